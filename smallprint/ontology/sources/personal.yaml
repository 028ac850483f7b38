# Who the user is, whom they know, and their messages, money and health.

phone_number:
  data: phone_number
  methods:
    - android.telephony.TelephonyManager.getLine1Number
    - android.telephony.SubscriptionManager.getPhoneNumber
    - android.telephony.SubscriptionInfo.getNumber
  permissions: [READ_PHONE_NUMBERS, READ_PHONE_STATE, READ_SMS]
  always_noted: true
  source: https://developer.android.com/reference/android/telephony/TelephonyManager#getLine1Number()
  example: invoke-virtual {v0}, Landroid/telephony/TelephonyManager;->getLine1Number()Ljava/lang/String;

signed_in_phone_number:
  data: phone_number
  methods:
    - com.google.android.gms.auth.api.identity.SignInClient.getPhoneNumberFromIntent
    - com.google.android.libraries.identity.googleid.GoogleIdTokenCredential.getPhoneNumber
    - com.google.firebase.auth.FirebaseUser.getPhoneNumber
  source: https://developer.android.com/identity/phone-number-hint
  example: invoke-interface {v0, v1}, Lcom/google/android/gms/auth/api/identity/SignInClient;->getPhoneNumberFromIntent(Landroid/content/Intent;)Ljava/lang/String;

device_accounts:
  data: device_accounts
  methods: [android.accounts.AccountManager.getAccounts]
  permissions: [GET_ACCOUNTS]
  since: 5
  source: https://developer.android.com/reference/android/accounts/AccountManager#getAccounts()
  example: invoke-virtual {v0}, Landroid/accounts/AccountManager;->getAccounts()[Landroid/accounts/Account;

# A Google account's name is its email address. Other types are usually the app's own.
google_accounts:
  data: email_address
  methods: [android.accounts.AccountManager.getAccountsByType, android.accounts.AccountManager.getAccountsByTypeAndFeatures]
  arguments: [com.google]
  permissions: [GET_ACCOUNTS]
  since: 5
  source: https://developer.android.com/reference/android/accounts/AccountManager#getAccountsByType(java.lang.String)
  example: |
    const-string v1, "com.google"
    invoke-virtual {v0, v1}, Landroid/accounts/AccountManager;->getAccountsByType(Ljava/lang/String;)[Landroid/accounts/Account;

signed_in_email:
  data: email_address
  methods:
    - com.google.android.gms.auth.api.signin.GoogleSignInAccount.getEmail
    - com.google.android.libraries.identity.googleid.GoogleIdTokenCredential.getId
    - com.google.firebase.auth.FirebaseUser.getEmail
  source: https://firebase.google.com/docs/auth/android/manage-users
  example: invoke-virtual {v0}, Lcom/google/firebase/auth/FirebaseUser;->getEmail()Ljava/lang/String;

signed_in_name:
  data: name
  methods:
    - com.google.android.gms.auth.api.signin.GoogleSignInAccount.getDisplayName
    - com.google.android.gms.auth.api.signin.GoogleSignInAccount.getGivenName
    - com.google.android.gms.auth.api.signin.GoogleSignInAccount.getFamilyName
    - com.google.android.gms.auth.api.identity.SignInCredential.getDisplayName
    - com.google.android.libraries.identity.googleid.GoogleIdTokenCredential.getDisplayName
    - com.google.android.libraries.identity.googleid.GoogleIdTokenCredential.getGivenName
    - com.google.android.libraries.identity.googleid.GoogleIdTokenCredential.getFamilyName
    - com.google.firebase.auth.FirebaseUser.getDisplayName
    - com.facebook.Profile.getName
    - com.facebook.Profile.getFirstName
    - com.facebook.Profile.getLastName
  source: https://firebase.google.com/docs/auth/android/manage-users
  example: invoke-virtual {v0}, Lcom/google/android/gms/auth/api/signin/GoogleSignInAccount;->getDisplayName()Ljava/lang/String;

signed_in_user_id:
  data: user_id
  methods:
    - com.google.android.gms.auth.api.signin.GoogleSignInAccount.getId
    - com.google.android.gms.games.Player.getPlayerId
    - com.google.firebase.auth.FirebaseUser.getUid
    - com.google.firebase.auth.FirebaseAuth.getUid
    - com.facebook.AccessToken.getUserId
    - com.facebook.Profile.getId
  source: https://firebase.google.com/docs/auth/android/manage-users
  example: invoke-virtual {v0}, Lcom/google/firebase/auth/FirebaseUser;->getUid()Ljava/lang/String;

saved_credential:
  data: user_id
  methods:
    - androidx.credentials.PasswordCredential.getId
    - androidx.credentials.PublicKeyCredential.getAuthenticationResponseJson
    - androidx.credentials.CreatePublicKeyCredentialResponse.getRegistrationResponseJson
    - com.google.android.libraries.identity.googleid.GoogleIdTokenCredential.getIdToken
  source: https://developer.android.com/identity/sign-in/credential-manager
  example: invoke-virtual {v0}, Landroidx/credentials/PasswordCredential;->getId()Ljava/lang/String;

saved_password:
  data: password
  methods: [androidx.credentials.PasswordCredential.getPassword]
  source: https://developer.android.com/identity/sign-in/credential-manager
  example: invoke-virtual {v0}, Landroidx/credentials/PasswordCredential;->getPassword()Ljava/lang/String;

typed_email_address:
  data: email_address
  input_types: [33, 209]  # textEmailAddress, textWebEmailAddress
  lead: &typed the code shows a field that asks for it, and not whose it is or what the user types
  source: https://developer.android.com/reference/android/text/InputType
  example: |
    const/16 v1, 33
    new-instance v0, Landroid/widget/EditText;
    invoke-virtual {v0, v1}, Landroid/widget/EditText;->setInputType(I)V

typed_phone_number:
  data: phone_number
  input_types: [3]  # phone
  lead: *typed
  source: https://developer.android.com/reference/android/text/InputType
  example: |
    const/16 v1, 3
    new-instance v0, Landroid/widget/EditText;
    invoke-virtual {v0, v1}, Landroid/widget/EditText;->setInputType(I)V

typed_postal_address:
  data: postal_address
  input_types: [113]  # textPostalAddress
  lead: *typed
  source: https://developer.android.com/reference/android/text/InputType
  example: |
    const/16 v1, 113
    new-instance v0, Landroid/widget/EditText;
    invoke-virtual {v0, v1}, Landroid/widget/EditText;->setInputType(I)V

google_sign_on:
  data: single_sign_on
  methods:
    - com.google.android.gms.auth.api.signin.GoogleSignInClient.getSignInIntent
    - com.google.android.gms.auth.api.signin.GoogleSignInApi.getSignInIntent
    - com.google.android.gms.auth.api.identity.SignInClient.beginSignIn
    - com.google.android.libraries.identity.googleid.GetGoogleIdOption$Builder.build
    - com.google.android.libraries.identity.googleid.GetSignInWithGoogleOption$Builder.build
  yields: nothing
  source: https://developer.android.com/identity/sign-in/credential-manager-siwg
  example: invoke-virtual {v0}, Lcom/google/android/gms/auth/api/signin/GoogleSignInClient;->getSignInIntent()Landroid/content/Intent;

facebook_sign_on:
  data: facebook_sign_on
  methods:
    - com.facebook.login.LoginManager.logIn*
    - com.facebook.login.LoginManager.registerCallback
    - com.facebook.login.widget.LoginButton.registerCallback
  yields: nothing
  source: https://developers.facebook.com/docs/facebook-login/android
  example: invoke-virtual {v0, v1, v2}, Lcom/facebook/login/LoginManager;->logInWithReadPermissions(Landroid/app/Activity;Ljava/util/Collection;)V

wallet_address:
  data: postal_address
  methods:
    - com.google.android.gms.identity.intents.model.UserAddress.getAddress*
    - com.google.android.gms.identity.intents.model.UserAddress.getPostalCode
  source: https://developers.google.com/android/reference/com/google/android/gms/identity/intents/model/UserAddress
  example: invoke-virtual {v0}, Lcom/google/android/gms/identity/intents/model/UserAddress;->getAddress1()Ljava/lang/String;

contacts:
  data: contacts
  fields:
    - android.provider.ContactsContract$Contacts.CONTENT_*
    - android.provider.ContactsContract$RawContacts.CONTENT_URI
    - android.provider.ContactsContract$Data.CONTENT_URI
    - android.provider.ContactsContract$PhoneLookup.CONTENT_FILTER_URI
    - android.provider.ContactsContract$Profile.CONTENT_URI
    - android.provider.ContactsContract$CommonDataKinds$Phone.CONTENT_*
    - android.provider.ContactsContract$CommonDataKinds$Email.CONTENT_*
    - android.provider.ContactsContract$CommonDataKinds$StructuredPostal.CONTENT_URI
    - android.provider.Contacts$People.CONTENT_URI
    - android.provider.Contacts$Phones.CONTENT_URI
  uris: ["content://com.android.contacts", "content://contacts", "content://icc/adn"]
  permissions: [READ_CONTACTS]
  source: https://developer.android.com/identity/providers/contacts-provider
  example: sget-object v0, Landroid/provider/ContactsContract$CommonDataKinds$Phone;->CONTENT_URI:Landroid/net/Uri;

contact_picker:
  data: contacts
  methods: [androidx.activity.result.contract.ActivityResultContracts$PickContact.<init>]
  yields: nothing
  source: https://developer.android.com/reference/androidx/activity/result/contract/ActivityResultContracts.PickContact
  example: invoke-direct {v0}, Landroidx/activity/result/contract/ActivityResultContracts$PickContact;-><init>()V

call_log:
  data: call_log
  methods: [android.provider.CallLog$Calls.getLastOutgoingCall]
  fields: [android.provider.CallLog$Calls.CONTENT_*]
  uris: ["content://call_log"]
  permissions: [READ_CALL_LOG]
  source: https://developer.android.com/reference/android/provider/CallLog.Calls
  example: sget-object v0, Landroid/provider/CallLog$Calls;->CONTENT_URI:Landroid/net/Uri;

calendar:
  data: calendar
  methods:
    - android.provider.CalendarContract$Instances.query
    - android.provider.CalendarContract$Attendees.query
  fields:
    - android.provider.CalendarContract$Events.CONTENT_URI
    - android.provider.CalendarContract$Instances.CONTENT_*
    - android.provider.CalendarContract$Calendars.CONTENT_URI
    - android.provider.CalendarContract$Attendees.CONTENT_URI
  uris: ["content://com.android.calendar", "content://calendar"]
  permissions: [READ_CALENDAR]
  source: https://developer.android.com/identity/providers/calendar-provider
  example: const-string v0, "content://com.android.calendar/events"

stored_sms:
  data: sms
  fields:
    - android.provider.Telephony$Sms.CONTENT_URI
    - android.provider.Telephony$Sms$Inbox.CONTENT_URI
    - android.provider.Telephony$Sms$Sent.CONTENT_URI
    - android.provider.Telephony$Sms$Conversations.CONTENT_URI
    - android.provider.Telephony$Mms.CONTENT_URI
    - android.provider.Telephony$Mms$Inbox.CONTENT_URI
    - android.provider.Telephony$MmsSms.CONTENT_*
  uris: ["content://sms", "content://mms", "content://mms-sms"]
  permissions: [READ_SMS]
  source: https://developer.android.com/reference/android/provider/Telephony.Sms
  example: const-string v0, "content://sms/inbox"

incoming_sms:
  data: sms
  methods:
    - android.telephony.SmsMessage.createFromPdu
    - android.telephony.gsm.SmsMessage.createFromPdu
    - android.provider.Telephony$Sms$Intents.getMessagesFromIntent
  permissions: [RECEIVE_SMS]
  source: https://developer.android.com/reference/android/telephony/SmsMessage
  example: invoke-static {v0}, Landroid/provider/Telephony$Sms$Intents;->getMessagesFromIntent(Landroid/content/Intent;)[Landroid/telephony/SmsMessage;

gmail:
  data: emails
  methods:
    - com.google.api.services.gmail.Gmail$Users$Messages.get
    - com.google.api.services.gmail.Gmail$Users$Messages.list
    - javax.mail.Folder.getMessages
  permissions: [INTERNET]
  source: https://developers.google.com/workspace/gmail/api/guides
  example: invoke-virtual {v0}, Ljavax/mail/Folder;->getMessages()[Ljavax/mail/Message;

notification_messages:
  data: in_app_messages
  methods:
    - android.app.RemoteInput.getResultsFromIntent
    - androidx.core.app.RemoteInput.getResultsFromIntent
  since: 20
  source: https://developer.android.com/develop/ui/views/notifications/build-notification#retrieve-user-reply
  example: invoke-static {v0}, Landroid/app/RemoteInput;->getResultsFromIntent(Landroid/content/Intent;)Landroid/os/Bundle;

notification_listener:
  data: in_app_messages
  methods: [android.service.notification.NotificationListenerService.getActiveNotifications]
  overrides: [android.service.notification.NotificationListenerService.onNotificationPosted]
  since: 18
  lead: the code does not show whether the notifications that it reads hold messages
  source: https://developer.android.com/reference/android/service/notification/NotificationListenerService
  example: invoke-virtual {v0}, Landroid/service/notification/NotificationListenerService;->getActiveNotifications()[Landroid/service/notification/StatusBarNotification;

purchases:
  data: purchase_history
  methods:
    - com.android.billingclient.api.BillingClient.queryPurchase*
    - com.android.billingclient.api.Purchase.getOriginalJson
    - com.android.billingclient.api.Purchase.getPurchaseToken
    - com.android.billingclient.api.Purchase.getOrderId
    - com.android.vending.billing.IInAppBillingService.getPurchase*
  markers: [purchaseToken]
  permissions: [com.android.vending.BILLING]
  callbacks: [onQueryPurchasesResponse, onPurchaseHistoryResponse]
  source: https://developer.android.com/google/play/billing/integrate
  example: invoke-virtual {v0}, Lcom/android/billingclient/api/Purchase;->getPurchaseToken()Ljava/lang/String;

# Not a payment service's checkout, which keeps the card from the app.
scanned_card:
  data: payment_information
  methods: [com.google.android.gms.wallet.PaymentCardRecognitionResult.getPan]
  source: https://developers.google.com/pay/payment-card-recognition/debit-credit-card-recognition
  example: invoke-virtual {v0}, Lcom/google/android/gms/wallet/PaymentCardRecognitionResult;->getPan()Ljava/lang/String;

health_records:
  data: health
  methods: &health_connect
    - android.health.connect.HealthConnectManager.readRecords
    - android.health.connect.HealthConnectManager.readMedicalResources
    - android.health.connect.HealthConnectManager.aggregate*
    - androidx.health.connect.client.HealthConnectClient.readRecord*
    - androidx.health.connect.client.HealthConnectClient.aggregate*
    - androidx.health.connect.client.HealthConnectClient.getChanges
  permissions:
    - health.READ_BASAL_BODY_TEMPERATURE
    - health.READ_BASAL_METABOLIC_RATE
    - health.READ_BLOOD_GLUCOSE
    - health.READ_BLOOD_PRESSURE
    - health.READ_BODY_FAT
    - health.READ_BODY_TEMPERATURE
    - health.READ_BODY_WATER_MASS
    - health.READ_BONE_MASS
    - health.READ_CERVICAL_MUCUS
    - health.READ_HEART_RATE
    - health.READ_HEART_RATE_VARIABILITY
    - health.READ_HEIGHT
    - health.READ_HYDRATION
    - health.READ_INTERMENSTRUAL_BLEEDING
    - health.READ_LEAN_BODY_MASS
    - health.READ_MEDICAL_DATA_ALLERGIES_INTOLERANCES
    - health.READ_MEDICAL_DATA_CONDITIONS
    - health.READ_MEDICAL_DATA_LABORATORY_RESULTS
    - health.READ_MEDICAL_DATA_MEDICATIONS
    - health.READ_MEDICAL_DATA_PERSONAL_DETAILS
    - health.READ_MEDICAL_DATA_PRACTITIONER_DETAILS
    - health.READ_MEDICAL_DATA_PREGNANCY
    - health.READ_MEDICAL_DATA_PROCEDURES
    - health.READ_MEDICAL_DATA_SOCIAL_HISTORY
    - health.READ_MEDICAL_DATA_VACCINES
    - health.READ_MEDICAL_DATA_VISITS
    - health.READ_MEDICAL_DATA_VITAL_SIGNS
    - health.READ_MENSTRUATION
    - health.READ_MINDFULNESS
    - health.READ_NUTRITION
    - health.READ_OVULATION_TEST
    - health.READ_OXYGEN_SATURATION
    - health.READ_RESPIRATORY_RATE
    - health.READ_RESTING_HEART_RATE
    - health.READ_SEXUAL_ACTIVITY
    - health.READ_SKIN_TEMPERATURE
    - health.READ_SLEEP
    - health.READ_WEIGHT
  since: 26
  through_libraries: true
  callbacks: [onResult]
  source: https://developer.android.com/health-and-fitness/health-connect/data-types
  example: &read_records invoke-virtual {v0, v1, v2, v3}, Landroid/health/connect/HealthConnectManager;->readRecords(Landroid/health/connect/ReadRecordsRequest;Ljava/util/concurrent/Executor;Landroid/os/OutcomeReceiver;)V

fitness_records:
  data: fitness
  methods: *health_connect
  permissions:
    - health.READ_ACTIVE_CALORIES_BURNED
    - health.READ_ACTIVITY_INTENSITY
    - health.READ_DISTANCE
    - health.READ_ELEVATION_GAINED
    - health.READ_EXERCISE
    - health.READ_FLOORS_CLIMBED
    - health.READ_PLANNED_EXERCISE
    - health.READ_POWER
    - health.READ_SPEED
    - health.READ_STEPS
    - health.READ_TOTAL_CALORIES_BURNED
    - health.READ_VO2_MAX
    - health.READ_WHEELCHAIR_PUSHES
  since: 26
  through_libraries: true
  callbacks: [onResult]
  source: https://developer.android.com/health-and-fitness/health-connect/data-types
  example: *read_records

exercise_routes:
  data: precise_location
  methods: *health_connect
  permissions: [health.READ_EXERCISE_ROUTES]
  since: 26
  through_libraries: true
  callbacks: [onResult]
  source: https://developer.android.com/health-and-fitness/health-connect/features/exercise-routes
  example: *read_records

heart_sensors:
  data: health
  methods: [android.hardware.SensorManager.getDefaultSensor]
  arguments: [21, 31]  # TYPE_HEART_RATE, TYPE_HEART_BEAT
  permissions: [BODY_SENSORS, health.READ_HEART_RATE]
  since: 20
  yields: nothing
  source: https://developer.android.com/reference/android/hardware/Sensor#TYPE_HEART_RATE
  example: |
    const/16 v1, 21
    invoke-virtual {v0, v1}, Landroid/hardware/SensorManager;->getDefaultSensor(I)Landroid/hardware/Sensor;

step_sensors:
  data: fitness
  methods: [android.hardware.SensorManager.getDefaultSensor]
  arguments: [18, 19]  # TYPE_STEP_DETECTOR, TYPE_STEP_COUNTER
  permissions: [ACTIVITY_RECOGNITION]
  permissions_from_target: 29
  since: 19
  yields: nothing
  source: https://developer.android.com/reference/android/hardware/Sensor#TYPE_STEP_COUNTER
  example: |
    const/16 v1, 19
    invoke-virtual {v0, v1}, Landroid/hardware/SensorManager;->getDefaultSensor(I)Landroid/hardware/Sensor;

activity_recognition:
  data: fitness
  methods:
    - com.google.android.gms.location.ActivityRecognitionClient.requestActivity*
    - com.google.android.gms.location.ActivityRecognitionResult.extractResult
    - com.google.android.gms.location.ActivityTransitionResult.extractResult
    - com.google.android.gms.fitness.HistoryClient.read*
    - com.google.android.gms.fitness.LocalRecordingClient.readData
  permissions: [ACTIVITY_RECOGNITION, com.google.android.gms.permission.ACTIVITY_RECOGNITION]
  source: https://developer.android.com/develop/sensors-and-location/location/transitions
  example: invoke-static {v0}, Lcom/google/android/gms/location/ActivityTransitionResult;->extractResult(Landroid/content/Intent;)Lcom/google/android/gms/location/ActivityTransitionResult;
