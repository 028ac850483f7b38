# Real projects, each with a model-labelled reading of its source. See projects.py.
jppaulus/matematicadivertida:
  commit: 3969c8d597e8d3ad04d12d32a7ebf22857588e88
  kind: Gradle
  sdks: [firebase_analytics, firebase_crashlytics, firebase_messaging, firebase_remote_config, google_admob, google_ump]
  types: [USER_INTERACTION, DEVICE_ID]
oMrBIGo/DepressionTherapyGame:
  commit: b4a2e9478fa3b477e0e9d3cff3c47bf94c027ef8
  kind: Gradle
  sdks: [firebase_analytics, firebase_auth, firebase_database, firebase_storage, firebase_firestore, firebase_messaging, google_admob]
  types: [EMAIL, NAME, PHONE, USER_ACCOUNT, OTHER_PERSONAL, PHOTOS, HEALTH, USER_GENERATED_CONTENT]
sanlalex/OpenSVPN:
  commit: 53aa7777d8a1de41ff1ade8c75b643b1e7902dd8
  kind: Gradle
  sdks: [google_admob, google_sign_in, firebase_analytics, firebase_messaging, google_ump, facebook_ads, facebook_login, facebook_app_events, onesignal, google_play_billing]
  types: [EMAIL, NAME, PHONE, USER_ACCOUNT, DEVICE_ID, PHOTOS, PURCHASE_HISTORY, CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, OTHER_MESSAGES, IN_APP_SEARCH_HISTORY]
gearnetwork07-coder/xtokens2:
  commit: f5ed63e370b0cdd823f5f462dfab706741409868
  kind: Gradle
  folder: AndroidRewardApp
  sdks: [google_sign_in, firebase_analytics, applovin, facebook_ads, unity_ads, google_admob, ironsource, vungle, inmobi, onesignal, startapp, firebase_messaging, cpx_research, youtube]
  types: [EMAIL, NAME, PHONE, USER_ACCOUNT, DEVICE_ID, PHOTOS]
smenaria2/wreadom-flutter:
  commit: 08f270e8c46ca33b589e2382fea552402205a816
  kind: Flutter
  sdks: [firebase_firestore, firebase_auth, firebase_storage, google_sign_in, firebase_app_check, firebase_messaging, firebase_functions, google_admob, firebase_analytics, youtube, cloudinary, google_cloud, unsplash]
  types: [EMAIL, NAME, USER_ACCOUNT, PHOTOS, AUDIO, OTHER_AUDIO, DEVICE_ID, USER_GENERATED_CONTENT, OTHER_MESSAGES, USER_INTERACTION, IN_APP_SEARCH_HISTORY]
YoussefGhonem1/snake_game:
  commit: ea63442160ccbbc64edba3a9c3f3a20618a47970
  kind: Flutter
  sdks: [firebase_firestore, firebase_auth, firebase_messaging]
  types: [DEVICE_ID]
Khareken/taskplanner_artem:
  commit: a0458bf06babdc86d417e98a2d2b88a46e42ca48
  kind: Flutter
  sdks: [firebase_remote_config, appsflyer, onesignal]
  types: [DEVICE_ID, USER_INTERACTION]
Pooh1017/todolist-app:
  commit: 8ddb79e2ece5c5f7df1df13ec182e035da744fb1
  kind: Flutter
  sdks: [firebase_auth, firebase_firestore, google_sign_in, facebook_login, facebook_app_events]
  types: [EMAIL, NAME, USER_ACCOUNT, USER_GENERATED_CONTENT]
Arthurfrc/TocaDoFrango:
  commit: 7c329bc396d08eb621ed57e134d4790eb5e94505
  kind: Expo
  sdks: [firebase_auth, firebase_firestore, firebase_storage]
  types: [PHOTOS, DEVICE_ID, USER_GENERATED_CONTENT]
sassyconsultingllc/Food-App:
  commit: f41d7c8858c6395be746e467ddb8b6ae37aa949b
  kind: Expo
  sdks: []
  types: [PRECISE_LOCATION, PHOTOS, EMAIL, USER_GENERATED_CONTENT, DEVICE_ID, IN_APP_SEARCH_HISTORY]
youssouphasba/Stockman:
  commit: c55bcedb93b687160557b3654b4a57b8037fb4e3
  kind: Expo
  folder: frontend
  sdks: [firebase_auth, google_sign_in, revenuecat, google_play_billing, expo]
  types: [EMAIL, NAME, PHONE, USER_ACCOUNT, ADDRESS, OTHER_PERSONAL, PHOTOS, AUDIO, FILES_AND_DOCS, DEVICE_ID, PURCHASE_HISTORY, USER_GENERATED_CONTENT, OTHER_MESSAGES]
0Pushpa/snapigo:
  commit: 9dc34ef4305d00d96f384d44c45a2cca59e8eac7
  kind: Expo
  sdks: [supabase]
  types: [EMAIL, NAME, USER_ACCOUNT, PHOTOS, PRECISE_LOCATION, USER_GENERATED_CONTENT]
jac92sal/riotsheets-app:
  commit: a4a99ee37eea0b4bb603aece55e0843aa375e6a0
  kind: Capacitor
  sdks: [stripe]
  types: [EMAIL, NAME, AUDIO, OTHER_AUDIO]
mhmalvi/elevate-mobile-experience:
  commit: 284eb1ad07541f2890e1d3e4bc3ffe005910a0b3
  kind: Capacitor
  sdks: [supabase, revenuecat, google_play_billing]
  types: [EMAIL, NAME, PHONE, ADDRESS, USER_ACCOUNT, PHOTOS, AUDIO, USER_GENERATED_CONTENT, PURCHASE_HISTORY, CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, OTHER]
00life/trackerR324:
  commit: 8ee050d300d058b263e55543160ba0fcd8a60835
  kind: Capacitor
  sdks: [firebase_auth, firebase_database]
  types: [EMAIL, USER_ACCOUNT, USER_GENERATED_CONTENT]
13Ankur/focus-frontend:
  commit: cd4d407b1f60a2937935858e00cd025e048e9ace
  kind: Capacitor
  sdks: [firebase_messaging]
  types: [EMAIL, USER_ACCOUNT, DEVICE_ID, APPS_ON_DEVICE, OTHER_APP_ACTIVITY]
dioveath/sudokumania:
  commit: 11244f3a1daa9ffefc03da68d01c2848a1975e8a
  kind: Unity
  sdks: [firebase_auth, firebase_database, firebase_analytics, google_admob, facebook_login, facebook_app_events, facebook_share]
  types: [USER_ACCOUNT, NAME, OTHER_APP_ACTIVITY]
FlexShashlik/ShashlikGo:
  commit: bc65fbacb80a81a69262d14ff820300928a2dae0
  kind: Unity
  sdks: [firebase_auth, firebase_database, firebase_analytics, google_admob, play_games, unity_ads, unity_analytics, google_play_billing]
  types: [USER_INTERACTION, USER_ACCOUNT, OTHER_APP_ACTIVITY]
MustafaSPN/Kelimetriks:
  commit: 86fd72911514931832438f334de535a5c4e4b610
  kind: Unity
  sdks: [firebase_auth, firebase_database, firebase_analytics, unity_ads]
  types: [EMAIL, USER_ACCOUNT, USER_INTERACTION, OTHER_APP_ACTIVITY]
Batooon/BadgeFactory:
  commit: 09ff496596860749c38abaace9ead73787b06102
  kind: Unity
  sdks: [unity_ads, gameanalytics, facebook_app_events, facebook_login, facebook_share]
  types: []
