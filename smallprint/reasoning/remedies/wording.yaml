# How drafted sentences word things. Data that is not here goes by its concept's label.
data:
  race_ethnicity: race and ethnicity
  beliefs: political opinions and religious beliefs
  other_personal_information: personal details such as your date of birth
  other_financial_information: annual income and other financial information
  emails: email content
  sms: SMS messages
  in_app_messages: chat messages
  voice_recordings: voice recordings
  calendar: calendar events
  contacts: contact list
  search_history: search history
  installed_apps: list of installed apps
  other_app_activity: in-app actions such as likes and high scores
  diagnostics: diagnostic information
  device_id: device identifiers
purposes:
  PSL_APP_FUNCTIONALITY: to provide the service
  PSL_ANALYTICS: for analytics
  PSL_DEVELOPER_COMMUNICATIONS: to send you notifications
  PSL_ADVERTISING: for advertising
  PSL_FRAUD_PREVENTION_SECURITY: to prevent fraud
  PSL_PERSONALIZATION: to personalize your experience
  PSL_ACCOUNT_MANAGEMENT: to manage your account
# For a policy that has no section on the matter.
headings:
  introductory: About this policy
  first_party_collection: Information we collect
  third_party_sharing: Information we share
  data_retention: Keeping and deleting your data
  data_security: Security
  privacy_contact: Contact us
