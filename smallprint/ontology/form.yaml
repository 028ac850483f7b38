# The Data safety form, in the order of the Console's CSV. The fields are those of `Question` in form.py.
# A question without an `id` is not the Console's: it is put to a person, and the Console's answers follow from it.
general:
  collects:
    id: PSL_DATA_COLLECTION_COLLECTS_PERSONAL_DATA
    text: Is any user data collected or shared?
    is_derived: true
  encrypted:
    id: PSL_DATA_COLLECTION_ENCRYPTED_IN_TRANSIT
    text: Is all collected data encrypted in transit?
    asked_if: [collects, true]
  accounts:
    id: PSL_SUPPORTED_ACCOUNT_CREATION_METHODS
    text: Which methods of account creation does the app have?
    kind: many
    asked_if: [collects, true]
    choices:
      password: [PSL_ACM_USER_ID_PASSWORD, Username and password]
      other_auth: [PSL_ACM_USER_ID_OTHER_AUTH, Username and other authentication]
      password_and_other_auth: [PSL_ACM_USER_ID_PASSWORD_OTHER_AUTH, "Username, password and other authentication"]
      oauth: [PSL_ACM_OAUTH, OAuth]
      other: [PSL_ACM_OTHER, Other]
      none: [PSL_ACM_NONE, Users cannot create an account]
  accounts_other:
    id: PSL_ACM_SPECIFY
    text: What is the other method of account creation?
    kind: text
    asked_if: [accounts, other]
  account_deletion_url:
    id: PSL_ACCOUNT_DELETION_URL
    text: At which URL can users ask to have their account deleted?
    kind: url
    asked_if: [accounts, password, other_auth, password_and_other_auth, oauth, other]
  deletion:
    id: PSL_SUPPORT_DATA_DELETION_BY_USER
    text: Can users ask to have their data deleted?
    kind: one
    asked_if: [collects, true]
    choices:
      "yes": [DATA_DELETION_YES, "Yes"]
      "no": [DATA_DELETION_NO, "No"]
      automatic: [DATA_DELETION_NO_AUTO_DELETED, "No, but it is deleted within 90 days"]
  deletion_url:
    id: PSL_DATA_DELETION_URL
    text: At which URL can users ask to have their data deleted?
    kind: url
    asked_if: [deletion, "yes"]
  families:
    id: PSL_DATA_COLLECTION_COMPLIES_FAMILY_POLICY
    text: Does the app commit to Play's Families policy?
    is_required: false
  security_review:
    id: PSL_INDEPENDENTLY_VALIDATED
    text: Has the app passed an independent security review (MASA)?
    is_required: false
  upi_badge:
    id: PSL_UPI_BADGE_OPT_IN
    text: Should the store listing show the UPI badge?
    is_required: false
  outside_accounts:
    id: PSL_HAS_OUTSIDE_APP_ACCOUNTS
    text: Can users sign in with accounts that were made elsewhere?
    is_required: false
    asked_if: [accounts, none]
  outside_account_types:
    id: PSL_OUTSIDE_APP_ACCOUNT_TYPES
    text: Where do those accounts come from?
    kind: many
    asked_if: [outside_accounts, true]
    choices:
      identification: [PSL_LOGIN_WITH_OUTSIDE_APP_ID, "Identification outside the app, such as a SIM or a subscription"]
      enterprise: [PSL_LOGIN_THROUGH_EMPLOYMENT_OR_ENTERPRISE_ACCOUNT, An employer or enterprise]
      other: [PSL_OUTSIDE_APP_ACCOUNT_TYPE_OTHER, Other]
  outside_accounts_other:
    id: PSL_OUTSIDE_APP_ACCOUNT_TYPE_SPECIFY
    text: How else are those accounts made?
    kind: text
    asked_if: [outside_account_types, other]
  other_data:
    text: >-
      Which other data is collected? Code does not show what users type in or upload, what they sign in with, or what
      your servers work out.
    kind: many
    choices: types
    is_required: false
  policy.contact:
    text: Which email address should the policy give for privacy questions?
    kind: text
  policy.retention:
    text: 'How long is data kept? Finish the sentence "We keep your data for ..."'
    kind: text

# The questions in which data types are ticked, after PSL_DATA_TYPES_.
listings:
  PERSONAL:
    [PSL_NAME, PSL_EMAIL, PSL_USER_ACCOUNT, PSL_ADDRESS, PSL_PHONE, PSL_RACE_ETHNICITY, PSL_POLITICAL_RELIGIOUS,
     PSL_SEXUAL_ORIENTATION_GENDER_IDENTITY, PSL_OTHER_PERSONAL]
  FINANCIAL: [PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, PSL_PURCHASE_HISTORY, PSL_CREDIT_SCORE, PSL_OTHER]
  LOCATION: [PSL_APPROX_LOCATION, PSL_PRECISE_LOCATION]
  SEARCH_AND_BROWSING: [PSL_WEB_BROWSING_HISTORY]
  EMAIL_AND_TEXT: [PSL_EMAILS, PSL_SMS_CALL_LOG, PSL_OTHER_MESSAGES]
  PHOTOS_AND_VIDEOS: [PSL_PHOTOS, PSL_VIDEOS]
  AUDIO: [PSL_AUDIO, PSL_MUSIC, PSL_OTHER_AUDIO]
  HEALTH_AND_FITNESS: [PSL_HEALTH, PSL_FITNESS]
  CONTACTS: [PSL_CONTACTS]
  CALENDAR: [PSL_CALENDAR]
  APP_PERFORMANCE: [PSL_CRASH_LOGS, PSL_PERFORMANCE_DIAGNOSTICS, PSL_OTHER_PERFORMANCE]
  FILES_AND_DOCS: [PSL_FILES_AND_DOCS]
  APP_ACTIVITY:
    [PSL_USER_INTERACTION, PSL_IN_APP_SEARCH_HISTORY, PSL_APPS_ON_DEVICE, PSL_USER_GENERATED_CONTENT, PSL_OTHER_APP_ACTIVITY]
  IDENTIFIERS: [PSL_DEVICE_ID]

purposes:
  [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS, PSL_FRAUD_PREVENTION_SECURITY, PSL_ADVERTISING,
   PSL_PERSONALIZATION, PSL_ACCOUNT_MANAGEMENT]

# Asked of each type. The first is asked once the type is ticked.
usage:
  handling:
    id: PSL_DATA_USAGE_COLLECTION_AND_SHARING
    text: Is it collected, shared or both?
    kind: many
    is_derived: true
    choices:
      collected: [PSL_DATA_USAGE_ONLY_COLLECTED, Collected]
      shared: [PSL_DATA_USAGE_ONLY_SHARED, Shared]
  ephemeral:
    id: PSL_DATA_USAGE_EPHEMERAL
    text: "Is it processed ephemerally: held in memory for one request, and never stored?"
    asked_if: [handling, collected]
  control:
    id: DATA_USAGE_USER_CONTROL
    text: Is it required, or can users choose?
    kind: one
    is_derived: true
    asked_if: [handling, collected]
    choices:
      optional: [PSL_DATA_USAGE_USER_CONTROL_OPTIONAL, Users can choose]
      required: [PSL_DATA_USAGE_USER_CONTROL_REQUIRED, Required]
  collected_for:
    id: DATA_USAGE_COLLECTION_PURPOSE
    text: For which purposes is it collected?
    kind: many
    asked_if: [handling, collected]
    choices: purposes
  shared_for:
    id: DATA_USAGE_SHARING_PURPOSE
    text: For which purposes is it shared?
    kind: many
    asked_if: [handling, shared]
    choices: purposes
  collected:
    text: Is it sent off the device, by the app or an SDK?
  shared:
    text: Is it shared with another company that is not just your service provider?
  optional:
    text: Is it optional, so that users can use the app without giving it?
