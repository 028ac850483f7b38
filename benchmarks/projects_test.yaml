# Real projects, each with a model-labelled reading of its source. See projects.py.
1-ARIjitS/SHIELD_WomenSafetyApp:
  commit: 934837ba7aff1835fdf8e8d3c3fcc7a6d6309367
  kind: Gradle
  sdks: [firebase_auth, firebase_firestore, firebase_database, firebase_storage, google_sign_in, google_maps]
  types: [EMAIL, NAME, PHONE, ADDRESS, USER_ACCOUNT, OTHER_PERSONAL, PRECISE_LOCATION, PHOTOS, USER_GENERATED_CONTENT, CONTACTS]
AhmadALSaffan/TAXI-APP:
  commit: 5f6acc270cfeb52170ed0b3e565dc70c347f17f2
  kind: Gradle
  sdks: [firebase_auth, firebase_database, firebase_storage, firebase_messaging, google_maps, google_places]
  types: [EMAIL, NAME, PHONE, USER_ACCOUNT, PRECISE_LOCATION, DEVICE_ID, IN_APP_SEARCH_HISTORY]
AlexKipkorir/GeoBuddy:
  commit: 14771b4c5fa9ccc51ec7b5a6d1ed65d6d5c6026c
  kind: Gradle
  sdks: [firebase_auth, firebase_storage, firebase_firestore, firebase_analytics, firebase_messaging, google_maps, universal_analytics]
  types: [EMAIL, NAME, PHONE, USER_ACCOUNT, PRECISE_LOCATION, PHOTOS, USER_GENERATED_CONTENT]
AhmedFai/Fuel-Driver:
  commit: abd0a6893219d595ac48f8bac9c45a3dba90a0da
  kind: Gradle
  sdks: [google_maps, google_places]
  types: [PHONE, USER_ACCOUNT, PRECISE_LOCATION, PHOTOS]
1arunjyoti/LastQuakes:
  commit: d6b20a70a8e2c034918376c862dfddd85dff8bdf
  kind: Flutter
  sdks: [firebase_messaging, firebase_crashlytics, firebase_analytics, firebase_performance, openstreetmap, carto, arcgis]
  types: [PRECISE_LOCATION, DEVICE_ID, USER_INTERACTION, CRASH_LOGS]
112kratoss/parentlock:
  commit: 1ee13c6c8927ccebd53d3f37b4982925b3507e55
  kind: Flutter
  sdks: [supabase, firebase_messaging, google_sign_in, openstreetmap]
  types: [EMAIL, USER_ACCOUNT, PRECISE_LOCATION, DEVICE_ID, APPS_ON_DEVICE, USER_GENERATED_CONTENT]
40125789/shelfaware_app:
  commit: 6214ecea3a447c0ff135c979bda100da5a493a7a
  kind: Flutter
  sdks: [firebase_auth, firebase_firestore, firebase_messaging, firebase_storage, firebase_analytics, firebase_functions, firebase_app_check, google_sign_in, google_maps, google_places, google_ml_kit, mapbox, wiredash, spoonacular, open_food_facts]
  types: [EMAIL, NAME, USER_ACCOUNT, PRECISE_LOCATION, PHOTOS, DEVICE_ID, USER_GENERATED_CONTENT, OTHER_MESSAGES]
32rohith/defenshe1:
  commit: 2f5d2a0d7379de3f0d8c820d75594262c18209f6
  kind: Flutter
  sdks: [appwrite, firebase_auth, firebase_firestore, google_maps, google_places]
  types: [PHONE, NAME, ADDRESS, OTHER_PERSONAL, USER_ACCOUNT, PRECISE_LOCATION, PHOTOS, USER_GENERATED_CONTENT, CONTACTS]
AlanPaccor/PickPalAI-APP:
  commit: c81e165680b751a51e9bbf545eddf722afe0e039
  kind: Expo
  sdks: [firebase_auth, firebase_firestore, stripe, google_ml_kit, openai, google_cloud, expo, the_odds_api]
  types: [EMAIL, USER_ACCOUNT, PHOTOS, DEVICE_ID, USER_GENERATED_CONTENT, PURCHASE_HISTORY]
Albertadi/FYP-SafeQR:
  commit: d030236248d230869625d09b960735c51e21de7f
  kind: Expo
  sdks: [supabase, google_safe_browsing]
  types: [EMAIL, USER_ACCOUNT, PHOTOS, USER_GENERATED_CONTENT]
AkbarFikri/FoodGuard-Frontend:
  commit: 956b172d5e2279a4ca5fac9d45821ca611621c6b
  kind: Expo
  sdks: []
  types: [PHOTOS]
3hird-K/osa-service-mobile:
  commit: a1b0c7838f1adb06f1bdb1824f9ed7be61a3d74f
  kind: Expo
  sdks: [clerk]
  types: [EMAIL, USER_ACCOUNT]
16madina/carflex:
  commit: 204690b32b97bda82c7a662a3c02eec851a3704a
  kind: Capacitor
  sdks: [supabase, firebase_messaging, nominatim]
  types: [EMAIL, NAME, PHONE, USER_ACCOUNT, PRECISE_LOCATION, PHOTOS, DEVICE_ID, USER_GENERATED_CONTENT, OTHER_MESSAGES, PURCHASE_HISTORY]
0xarchit/CodeArc:
  commit: 7ae62a9815a0f2620713af2f0f3a8fa69b33f03f
  kind: Capacitor
  sdks: [google_gemini]
  types: [USER_GENERATED_CONTENT, NAME, OTHER_PERSONAL]
1g0rrr/walkie-ai:
  commit: 858b4d2f2eaa77bcdc48d3166d16da8355a543d8
  kind: Capacitor
  sdks: [firebase_auth, firebase_firestore, firebase_storage, firebase_analytics, firebase_functions, google_sign_in]
  types: [AUDIO, NAME, EMAIL, USER_ACCOUNT, USER_GENERATED_CONTENT]
0Pablo00/app-ingen:
  commit: e9c6db3d2425b80fa72fa5919da172c28fcd510a
  kind: Capacitor
  sdks: [firebase_auth, firebase_firestore, firebase_analytics, firebase_messaging, ionic_live_updates]
  types: [EMAIL, NAME, USER_ACCOUNT, PHOTOS, USER_GENERATED_CONTENT]
MikaelahJ/ConnectFour:
  commit: 009f1cea348237cf3b4bd9ef18e34e4a5c3809fe
  kind: Unity
  sdks: [firebase_auth, firebase_database, firebase_analytics]
  types: [EMAIL, USER_ACCOUNT, OTHER_APP_ACTIVITY]
Teatree/Ballz2D:
  commit: 4013bb9c7f8d54b116bc318e40ffa8762897c5b6
  kind: Unity
  sdks: [unity_analytics, google_play_billing, unity_ads, facebook_app_events, facebook_login, facebook_share]
  types: [USER_INTERACTION, PURCHASE_HISTORY, USER_ACCOUNT]
Jinwook-Lee9709/ReStartup:
  commit: f7ac00bdb4f8541911704194901f1b66a073b92e
  kind: Unity
  sdks: [google_admob, google_ump]
  types: [USER_ACCOUNT, NAME, OTHER_APP_ACTIVITY]
IKaRus8/IdleSnake:
  commit: 5beb323b7050b7ad90bdcb0a060b26379ab0ac81
  kind: Unity
  sdks: [firebase_analytics, firebase_remote_config, google_admob, google_ump, appmetrica, google_play_billing]
  types: [USER_INTERACTION, PURCHASE_HISTORY]
