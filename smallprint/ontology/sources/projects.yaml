# How source projects spell what the other tables describe. The fields are those of extractors/project/code_tables.py.

# Python patterns in verbose form, each with a text that it matches and one that it passes.
patterns:
  policy:
    pattern: (?i)privacy|datenschutz|privacidad|confidentialit|privatlivs|gizlilik
    example: [PRIVACY_POLICY, terms]
  about_a_policy:
    pattern: >-
      (?i)guide|setup|audit|checklist|plan\b|template|todo|manifest|report|review|hosting|deploy|instruction|readme|
      implement|summary|fix|_url|-url|label|answers|questionnaire|design|spec\b|settings|component|\.page|draft|choices|check
    example: [PRIVACY_POLICY_SETUP, privacy-policy]
  others_documents:
    pattern: (?i)(^|/)(vendor|third[_-]?party|plugins|dist|tests?|fixtures|examples?|android/app/src/main/assets/public)/
    example: [Assets/Plugins/Ads/privacy.txt, docs/privacy.html]
  translation:
    pattern: >-
      (?i)[/_.-](ar|bg|bn|cs|da|de|el|es|fa|fi|fr|he|hi|hu|id|it|ja|ko|nl|pl|pt|ro|ru|sv|th|tr|uk|vi|zh|cn)
      ([_-][a-z]{2,4})?(/|\.\w+$)
    example: [docs/privacy-pt-BR.html, docs/privacy-en.html]
  play_flavour:
    pattern: (?i)play(?!ground)|google|gms|^prod|^store$
    example: [gplay, free]
  other_flavour:
    pattern: >-
      (?i)f_?droid|foss|floss|libre|^oss|amazon|huawei|hms|samsung|galaxy|xiaomi|rustore|github|sideload|^(no|non|without)_?(g|play)|
      ^dev|debug|^stag|^stg|^qa|^uat|test|mock|nightly|canary|^alpha|^beta|^internal|^local|^demo|benchmark|sandbox
    example: [noGms, paid]
  never_client:
    pattern: >-
      (^|/)(__\w+__|e2e|cypress|dist|vendor|bower)/|^(android|tests?|out|web-build|platforms|plugins/cordova[^/]*)/|
      \.(test|spec|stories|d|min|ios|server|e2e|example|bundle)\.\w+$|\+(api|server)\.\w+$|(^|/)api/(.*/)?route\.\w+$|
      (^|/)pages/api/|^[^/]*\.config\.\w+$|^www/lib/
    example: [src/Map.test.tsx, src/Map.tsx]
  seldom_client:
    pattern: >-
      (?i)^(api|server|backend|functions|cloud[_-]?functions|convex|supabase|netlify|amplify|firebase|workers?|lambdas?|
      scripts?|tools?|bin|hooks/(before|after)\w+|plugins|docs?|website|landing|marketing|admin|web|electron|prisma|migrations|examples?)/|
      (^|/)(server|mocks?|tests?)[/.]|\.web\.\w+$|^(?!index\.|app\.|main\.)[^/]+\.mjs$
    example: [supabase/functions/pay/index.ts, src/api/client.ts]
  client_package:
    pattern: (client|frontend|web|app|ui)/
    example: [frontend/src/main.ts, backend/main.ts]
  page:
    pattern: (?i)^(?!.*(privacy|terms))(index\.html$|(www|src|public)/)
    example: [www/map.html, report.html]
  server_code:
    pattern: >-
      (?:from\ |require\()["'](?:node:|(?:express|fastify|firebase-admin|firebase-functions|child_process|fs|@vercel/node|next/server)["'/])|
      Deno\.(?:serve|env)|use\ server["']
    example: ["const app = require('express')()", "import fs from 'react-native-fs'"]
  not_the_games:
    pattern: >-
      (?i)(^|/)(Editor|Tests?|Samples?|Examples?[^/]*|Demos?|Third\ ?_?Party|TextMesh\ Pro|[^/]*~)/|
      ^(Plugins|Standard\ Assets|Firebase|Photon|Parse|ExternalDependencyManager|PlayServicesResolver)/
    example: [Scripts/Editor/Menu.cs, Scripts/Player.cs]
  undefined_on_android:
    pattern: >-
      false|DEBUG|DEVELOPMENT_BUILD|UNITY_(EDITOR|STANDALONE|WSA|PS|XBOX|WP)\w*|UNITY_(IOS|IPHONE|TVOS|WEBGL|SERVER|SWITCH)|PLATFORM_IOS
    example: [UNITY_EDITOR_WIN, UNITY_2021_3_OR_NEWER]
  not_on_a_release:
    pattern: ^\(?\s*(BuildConfig\.DEBUG|kDebugMode|__DEV__|import\.meta\.env\.DEV|Debug\.isDebugBuild|kIsWeb|Platform\.isIOS|Platform\.OS\ ===?\ .(ios|web).)\s*(\)|&&|$)
    example: [(BuildConfig.DEBUG), (!BuildConfig.DEBUG)]
  # Members that tell of a value without holding it.
  measure:
    pattern: >-
      (?i)^(length|size|count|is[A-Z_]\w*|has\w+|status\w*|ok|success|cancell?ed|didCancel|granted|error\w*|exists\w*|contains\w*|includes|
      equals|startsWith|endsWith|mounted|width|height|accuracy|timestamp|time|type|mimeType|remove|dispose|cancel|close|catch\w*|
      addOnFailureListener|onFailure|onError)$
    example: [isEmpty, latitude]
  # Calls that put their arguments into the object that they are called on.
  adder:
    pattern: (?i)^(add\w*|put\w*|append\w*|push|set|write\w*|insert|accumulate)$
    example: [addFormDataPart, remove]

# A framework's own name for a manifest setting.
settings:
  analytics_auto_collection_enabled: firebase_analytics_collection_enabled
  analytics_collection_deactivated: firebase_analytics_collection_deactivated
  google_analytics_adid_collection_enabled: google_analytics_adid_collection_enabled
  crashlytics_auto_collection_enabled: firebase_crashlytics_collection_enabled
  perf_auto_collection_enabled: firebase_performance_collection_enabled
  perf_collection_deactivated: firebase_performance_collection_deactivated
  messaging_auto_init_enabled: firebase_messaging_auto_init_enabled
  FIREBASE_ANALYTICS_COLLECTION_ENABLED: firebase_analytics_collection_enabled
  ANALYTICS_COLLECTION_ENABLED: firebase_analytics_collection_enabled
  FIREBASE_CRASHLYTICS_COLLECTION_ENABLED: firebase_crashlytics_collection_enabled
  autoLogAppEventsEnabled: com.facebook.sdk.AutoLogAppEventsEnabled
  advertiserIDCollectionEnabled: com.facebook.sdk.AdvertiserIDCollectionEnabled

# The names that code gives to the sources' `arguments` and `beside`.
constants:
  GPS_PROVIDER: gps
  NETWORK_PROVIDER: network
  ANDROID_ID: android_id
  PROPERTY_DEVICE_UNIQUE_ID: deviceUniqueId
  CATEGORY_LAUNCHER: android.intent.category.LAUNCHER
  TYPE_STEP_DETECTOR: 18
  TYPE_STEP_COUNTER: 19
  TYPE_HEART_RATE: 21
  TYPE_HEART_BEAT: 31
  "true": 1

# The libraries whose own manifests add a permission, by the start of their names.
merged:
  INTERNET: [com.squareup.okhttp3, com.squareup.retrofit2, io.coil-kt, "io.ktor:ktor-client-okhttp", com.google.firebase, firebase_core, expo]
  com.android.vending.BILLING: [com.android.billingclient, in_app_purchase, com.unity.purchasing]
  com.google.android.gms.permission.AD_ID: ["com.google.android.gms:play-services-ads"]

# The calls that show where an app hands an SDK what that SDK collects anyway.
reports:
  app_interactions: [logEvent, logScreenView, track, trackEvent, capture, newDesignEvent, newProgressionEvent]
  crash_logs: [recordException, recordError, recordFlutterFatalError, captureException]
  purchase_history: [purchasePackage, purchaseProduct, purchaseStoreProduct, restorePurchases]

sends:
  fetch:
    calls: [fetch, sendBeacon, axios, ky, uploadAsync]
    receiver: ^(window|global|globalThis|navigator|FileSystem)?$
    only_in: [npm]
    example: {a.ts: "fetch(url, {body: data})"}
  http_client:
    calls: [get, post, put, patch, request, ajax, postUri, submitForm, submitFormWithBinaryData, GetAsync, PostAsync, PutAsync, GetStringAsync, PostAsJsonAsync, Get, Post, Put]
    receiver: (?i)(https?|dio|axios|api|client|webrequest|^\$|jquery)(client|service|instance|helper)?$
    example: {a.dart: "void f() { http.post(url, body: data); }", a.cs: "class A { void F() { UnityWebRequest.Post(url, data); } }"}
  request_body:
    calls: [send, emit]
    receiver: (?i)(xhr|xmlhttp|request|req|socket|ws|client)$
    example: {a.js: xhr.send(data)}
  built_request:
    calls: [send, openConnection, openStream, SendWebRequest]
    receiver: (^|\.)_?([a-z]\w*)?(?i:request|req|url|www)$|^URL$
    beside: [MultipartRequest, http, HttpURLConnection, HttpsURLConnection, URL, UnityWebRequest]
    of_receiver: true
    example: {a.dart: "void f() { final request = MultipartRequest(); request.files.add(data); request.send(); }"}
  unity_upload:
    calls: [UploadHandlerRaw, WWW]
    example: {a.cs: "class A { void F() { var body = new UploadHandlerRaw(data); } }"}
  okhttp:
    calls: [newCall, setBody, StringRequest, JsonObjectRequest]
    example: {a.kt: "fun f() { client.newCall(Request.Builder().post(data).build()) }"}
  connection:
    calls: [write, writeBytes]
    receiver: (?i)(stream|writer|^os|^out|^wr|^it)$
    beside: [HttpURLConnection, HttpsURLConnection]
    example: {a.java: "class A { void f(HttpURLConnection c) { c.getOutputStream().write(data); } }"}
  firestore_function:
    calls: [setDoc, addDoc, updateDoc]
    sdk: firebase_firestore
    stores: user_content
    example: {a.ts: "addDoc(collection(db, 'notes'), data)"}
  firestore:
    calls: [set, add, update, SetAsync, AddAsync, UpdateAsync]
    receiver: (?i)(collection|doc|document|ref|reference|batch|transaction|col)$
    sdk: firebase_firestore
    stores: user_content
    example: {a.dart: "void f() { db.collection('notes').add(data); }"}
  realtime_database:
    calls: [setValue, updateChildren, set, update, push, SetValueAsync, SetRawJsonValueAsync, UpdateChildrenAsync]
    receiver: (?i)(child|ref|reference|push|database|db)$
    sdk: firebase_database
    stores: user_content
    example: {a.kt: "fun f() { database.child(id).setValue(data) }"}
  realtime_database_function:
    calls: [set, update, push]
    receiver: ^$
    beside: [ref]
    only_in: [npm]
    sdk: firebase_database
    stores: user_content
    example: {a.ts: "set(ref(db, 'notes'), data)"}
  firebase_storage:
    calls: [putFile, putBytes, putData, putStream, uploadBytes, uploadBytesResumable, uploadString, PutFileAsync, PutBytesAsync]
    sdk: firebase_storage
    stores: files
    example: {a.dart: "void f() { storage.ref(name).putFile(data); }"}
  firebase_storage_reference:
    calls: [put, putString]
    receiver: (?i)(ref|reference|child)$
    sdk: firebase_storage
    stores: files
    example: {a.js: storage().ref(name).put(data)}
  firebase_functions:
    calls: [call, httpsCallable, CallAsync]
    receiver: (?i)callable$|functions$|^$
    made_by: httpsCallable
    beside: [httpsCallable, getHttpsCallable, GetHttpsCallable]
    sdk: firebase_functions
    example: {a.dart: "void f() { functions.httpsCallable('save').call(data); }"}
  firebase_profile:
    calls: [updateProfile, updateDisplayName, updateEmail]
    receiver: (?i)user$|^$
    sdk: firebase_auth
    example: {a.ts: "updateProfile(user, data)"}
  supabase_table:
    calls: [insert, upsert, update]
    receiver: (?i)(from|postgrest|table)$
    sdk: supabase
    stores: user_content
    example: {a.ts: "supabase.from('notes').insert(data)"}
  supabase_storage:
    calls: [upload, uploadBinary]
    receiver: (?i)storage|bucket
    sdk: supabase
    stores: files
    example: {a.ts: "supabase.storage.from('files').upload(name, data)"}
  supabase_call:
    calls: [rpc, invoke, signUp, updateUser, signInWithOtp]
    receiver: (?i)(supabase|client|functions|auth)$
    sdk: supabase
    example: {a.ts: "supabase.rpc('near', data)"}
  appwrite_document:
    calls: [createDocument, updateDocument, createRow]
    sdk: appwrite
    stores: user_content
    example: {a.ts: "databases.createDocument(db, table, id, data)"}
  amplify_storage:
    calls: [uploadData, uploadFile, put]
    receiver: (?i)storage$|^$
    sdk: aws_amplify
    stores: files
    example: {a.ts: "Storage.put(name, data)"}
  own_backend:
    calls: [create, update]
    receiver: (?i)\.collection$
    beside: [pocketbase]
    example: {a.js: "import P from 'pocketbase'; pb.collection('notes').create(data)"}
  convex:
    made_by: useMutation
    beside: [convex]
    sdk: convex
    example: {a.ts: "const save = useMutation(api.save); save(data)"}
  clerk_sign_up:
    calls: [create, update]
    receiver: ^(signUp|signIn|user)$
    only_in: [npm]
    sdk: clerk
    example: {a.ts: "signUp.create(data)"}
  sdk_call:
    calls: [logEvent, LogEvent, setUserProperty, setUserProperties, SetUserProperty, setCustomKey, track, identify, capture, setUser, addTags, addEmail, generateContent, generateContentStream]
    to_imported: true
    example: {a.dart: "import 'package:firebase_analytics/firebase_analytics.dart';\nvoid f() { analytics.logEvent(parameters: data); }"}

# Keys are written in snake case, and also match in camel case.
fields:
  - data: email_address
    keys: [email, email_address, user_email, customer_email]
    example: "{email: typed}"
  - data: phone_number
    keys: [phone, phone_number, mobile_number, telephone, customer_phone, telefono]
    example: "{phoneNumber: typed}"
  - data: name
    keys: [first_name, last_name, full_name, display_name, surname, customer_name, nickname, player_name]
    example: "{first_name: typed}"
  - data: name
    keys: [name, nombre]
    beside: (?i)e_?mail|phone|password
    example: "{name: typed, email: other}"
  - data: user_id
    keys: [user_id, uid, username, user_name]
    example: "{userId: id}"
  - data: postal_address
    keys: [street_address, shipping_address, delivery_address, billing_address, home_address, address_line1]
    example: "{shippingAddress: typed}"
  - data: postal_address
    keys: [address]
    beside: (?i)e_?mail|phone
    example: "{address: typed, phone: other}"
  - data: age
    keys: [date_of_birth, birth_date, birthdate, birthday, dob]
    example: "{dateOfBirth: typed}"
  - data: gender
    keys: [gender]
    example: "{gender: chosen}"
  - data: age
    keys: [age]
    beside: (?i)e_?mail|gender|name
    example: "{age: typed, name: other}"
  - data: health
    keys: [blood_pressure, blood_type, blood_group, heart_rate, glucose, symptoms, diagnosis, medications, allergies, bmi, weight_kg]
    example: "{symptoms: typed}"
  - data: search_history
    keys: [search_term, search_query, search_keyword, search_text]
    example: "{searchTerm: typed}"
  - data: other_app_activity
    keys: [score, high_score, best_score]
    example: "{highScore: points}"
  - data: other_financial_information
    keys: [income, salary, monthly_income]
    example: "{income: typed}"
  - data: support_messages
    keys: [message]
    beside: (?i)subject|e_?mail
    example: "{message: typed, subject: other}"
  - data: precise_location
    keys: [latitude, lat]
    example: "{lat: here.y, lng: here.x}"
  - data: in_app_messages
    keys: [message, text, content]
    beside: (?i)sender|recipient|receiver|chat_?id|conversation
    example: "{text: typed, senderId: id}"
  - data: user_content
    keys: [comment, review, bio, caption, notes, feedback, description]
    example: "{comment: typed}"
  - data: push_token
    keys: [fcm_token, push_token, device_token, expo_push_token]
    example: "{fcmToken: token}"
  - data: device_id
    keys: [device_id]
    example: "{deviceId: id}"
  - data: payment_information
    keys: [card_number, iban, bank_account_number, bank_details, account_number]
    example: "{cardNumber: typed}"

narrowings:
  - calls: [getUserMedia]
    sources: {sound_recorder: "audio\\W*:(?!\\s*false)|audio\\s*[,}]", camera_frames: "video\\W*:(?!\\s*false)|video\\s*[,}]"}
    example: {a.js: "navigator.mediaDevices.getUserMedia({audio: true, video: false})"}
  - calls: [launchImageLibraryAsync, launchCameraAsync, launchImageLibrary, launchCamera, openPicker]
    sources: {video_intents: "(?i)mediaTypes?\\W[^\\n]*(video|\\.All|mixed)", photo_intents: "(?i)mediaTypes?\\W[^\\n]*(image|photo|\\.All|mixed)"}
    example: {a.ts: "import * as P from 'expo-image-picker';\nP.launchCameraAsync({mediaTypes: ['videos']})"}
  - calls: [pickFiles, getDocumentAsync]
    sources: {photo_intents: "FileType\\.image|image/", video_intents: "FileType\\.video|video/", audio_chooser: "FileType\\.audio|audio/", document_chooser: "application/|text/"}
    example: {a.dart: "import 'package:file_picker/file_picker.dart';\nvoid f() { FilePicker.platform.pickFiles(type: FileType.image); }"}
  # A web page's file field, which no plugin lists.
  - calls: [input]
    only: true
    sources:
      photo_intents: "type=.file(?=[^<]*image/)|image/[^<]*type=.file"
      video_intents: "type=.file(?=[^<]*video/)|video/[^<]*type=.file"
      audio_chooser: "type=.file(?=[^<]*audio/)|audio/[^<]*type=.file"
      document_chooser: "^(?![^<]*(image|video|audio)/)[^<]*type=.file"
    example: {a.jsx: "const field = <input type=\"file\" accept=\"image/*\" />"}
