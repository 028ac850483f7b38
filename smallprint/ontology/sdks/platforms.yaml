# Sign-in, back ends and consent tools. Most receive only what the app hands them.
# The fields are those of `Sdk` in entries.py.

sdks:
  firebase_auth:
    name: Firebase Authentication
    company: google
    families: [firebase]
    names: [Firebase Auth]
    roles: [identity_provider]
    packages:
      - com.google.firebase.auth.FirebaseAuth
      - com.google.firebase.auth.FirebaseUser
      - com.google.android.gms.internal.firebase-auth-api
      - com.google.android.gms.internal.firebase_auth
    stubs: [com.google.firebase.auth]
    wrappers:
      - io.flutter.plugins.firebase.auth
      - io.invertase.firebase.auth
      - io.capawesome.capacitorjs.plugins.firebase.authentication
    components: [com.google.firebase.auth.FirebaseAuthRegistrar]
    needs_call: true
    maven:
      - com.google.firebase:firebase-auth
      - com.google.firebase:firebase-auth-ktx
      - com.firebaseui:firebase-ui-auth
      - dev.gitlive:firebase-auth*
    npm:
      - "@react-native-firebase/auth"
      - "@capacitor-firebase/authentication"
      - firebase/auth
      - firebase/compat/auth
      - "@angular/fire/auth"
    pub: [firebase_auth, firebase_ui_auth]
    unity: [com.google.firebase.auth, Firebase.Auth]
    domains: [identitytoolkit.googleapis.com]
    hosts: [identitytoolkit.googleapis.com]
    collects:
      - data: [ip_address]
        purposes: [security]
      - data: [user_id]
        purposes: [account_management, app_functionality]
    collects_if:
      - data: [email_address]
        purposes: [account_management, app_functionality]
        calls:
          - createUserWithEmailAndPassword
          - signInWithEmailAndPassword
          - sendSignInLinkToEmail
          - signInWithEmailLink
          - sendPasswordResetEmail
        endpoints: [accounts:signInWithPassword]
      - data: [phone_number]
        purposes: [account_management, app_functionality]
        calls: [verifyPhoneNumber, signInWithPhoneNumber]
      - data: [name]
        purposes: [account_management, app_functionality]
        calls: [updateDisplayName, setDisplayName]
      - data: [email_address]
        purposes: [account_management, app_functionality]
        calls: [signInWithCredential]
        lead: the code does not show whether the sign-in provider gives an email address
    source: https://firebase.google.com/docs/android/play-data-disclosure
    checked: [docs]
    checked_on: 2026-12-31
    example: com.google.firebase.auth.FirebaseAuth

  google_sign_in:
    name: Google Sign-In
    company: google
    families: [google_play_services]
    names: [Google Sign In, Sign in with Google, Google Login]
    roles: [identity_provider]
    packages:
      - com.google.android.gms.auth.api.signin.GoogleSignIn
      - com.google.android.gms.auth.api.signin.GoogleSignInClient
      - com.google.android.gms.auth.api.signin.GoogleSignInApi
      - com.google.android.gms.auth.api.identity
      - com.google.android.libraries.identity.googleid
    wrappers: [io.flutter.plugins.googlesignin, com.reactnativegooglesignin]
    components: [com.google.android.gms.auth.api.signin.internal.SignInHubActivity]
    needs_call: true
    maven: [com.google.android.gms:play-services-auth, com.google.android.libraries.identity.googleid:googleid]
    npm:
      - "@react-native-google-signin/google-signin"
      - "@codetrix-studio/capacitor-google-auth"
      - cordova-plugin-googleplus
    pub: [google_sign_in, google_sign_in_android]
    unity: [com.google.signin]
    domains: [accounts.google.com]
    sends_through_app: true
    example: com.google.android.gms.auth.api.signin.GoogleSignIn

  play_games:
    name: Google Play Games
    company: google
    families: [google_play_services]
    names: [Google Play Games Services, Google Play Game Services, Play Games Services]
    roles: [identity_provider]
    packages: [com.google.android.gms.games]
    components: [com.google.android.gms.games.provider.PlayGamesInitProvider]
    needs_call: true
    started_by: [com.google.android.gms.games.APP_ID]
    maven: [com.google.android.gms:play-services-games*]
    pub: [games_services]
    unity: [com.google.play.games, GooglePlayGames, Google.Play.Games]
    sends_through_app: true
    source: https://developer.android.com/games/pgs/data-collection
    example: com.google.android.gms.games.PlayGames

  facebook_login:
    name: Facebook Login
    company: meta
    names: [Facebook Connect, Facebook Sign-In]
    roles: [identity_provider, social_network]
    packages: [com.facebook.login]
    stubs: [com.facebook.login.DefaultAudience, com.facebook.login.LoginTargetApp]
    wrappers: [app.meedu.flutter_facebook_auth]
    strings: [fb_mobile_login_method_complete]
    needs_call: true
    maven: [com.facebook.android:facebook-login, com.facebook.android:facebook-android-sdk]
    npm: [react-native-fbsdk-next, react-native-fbsdk, "@capacitor-community/facebook-login"]
    pub: [flutter_facebook_auth, flutter_login_facebook]
    shares: true
    artifact: com.facebook.android:facebook-login:17.0.0
    checked: [artifact, app]
    exodus: [67]
    example: com.facebook.login.widget.LoginButton

  facebook_share:
    name: Facebook Share
    company: meta
    roles: [social_network]
    packages: [com.facebook.share, com.facebook.messenger]
    needs_call: true
    maven: [com.facebook.android:facebook-share, com.facebook.android:facebook-android-sdk]
    shares: true
    artifact: com.facebook.android:facebook-share:16.0.0
    checked: [artifact, app]
    exodus: [70]
    example: com.facebook.share.ShareApi

  auth0:
    name: Auth0
    company: okta
    roles: [identity_provider]
    packages: [com.auth0.android]
    stubs: [com.auth0.android.jwt]
    components: [com.auth0.android.provider.AuthenticationActivity]
    maven: [com.auth0.android:auth0, com.auth0.android:lock]
    npm: [react-native-auth0, "@auth0/auth0-react", "@auth0/auth0-spa-js"]
    pub: [auth0_flutter]
    domains: [auth0.com]
    hosts: ["*.us.auth0.com", "*.eu.auth0.com", "*.au.auth0.com"]
    artifact: com.auth0.android:auth0:2.10.2
    checked: [artifact]
    example: com.auth0.android.Auth0

  microsoft_identity:
    name: Microsoft Authentication Library
    company: microsoft
    names: [Microsoft Entra, Azure Active Directory]
    roles: [identity_provider]
    packages: [com.microsoft.identity]
    components: [com.microsoft.identity.client.BrowserTabActivity]
    maven: [com.microsoft.identity.client:msal]
    npm: [react-native-msal, "@azure/msal-browser"]
    pub: [msal_auth, aad_oauth]
    domains: [login.microsoftonline.com]
    artifact: com.microsoft.identity.client:msal:8.5.0
    checked: [artifact]
    example: com.microsoft.identity.client.PublicClientApplication

  wechat:
    name: WeChat
    company: tencent
    names: [WeChat Pay, Weixin]
    roles: [identity_provider, social_network]
    packages: [com.tencent.mm.opensdk]
    maven: [com.tencent.mm.opensdk:*]
    pub: [fluwx]
    domains: [wechat.com, weixin.qq.com]
    hosts: [api.weixin.qq.com]
    shares: true
    sends_through_app: true
    example: com.tencent.mm.opensdk.openapi.WXAPIFactory

  vk:
    name: VKontakte
    company: vk_company
    names: [VK ID]
    roles: [identity_provider, social_network]
    packages: [com.vk.api.sdk, com.vk.sdk, com.vk.id]
    maven: [com.vk:android-sdk-*, com.vk.id:vkid]
    domains: [vk.com]
    hosts: [api.vk.com]
    shares: true
    exodus: [382]
    example: com.vk.api.sdk.VK

  kakao:
    name: Kakao
    company: kakao_company
    names: [KakaoTalk]
    roles: [identity_provider, social_network]
    packages: [com.kakao.sdk]
    components: [com.kakao.sdk.auth.TalkAuthCodeActivity]
    maven: [com.kakao.sdk:*]
    npm: ["@react-native-seoul/kakao-login"]
    pub: [kakao_flutter_sdk*]
    domains: [kakao.com]
    hosts: [kapi.kakao.com, dapi.kakao.com]
    shares: true
    example: com.kakao.sdk.common.KakaoSdk

  line:
    name: LINE SDK
    company: ly_corporation
    names: [LINE Login]
    roles: [identity_provider, social_network]
    packages: [com.linecorp.linesdk]
    components: [com.linecorp.linesdk.auth.internal.LineAuthenticationActivity]
    maven: [com.linecorp.linesdk:linesdk]
    npm: ["@xmartlabs/react-native-line"]
    pub: [flutter_line_sdk]
    domains: [line.me]
    shares: true
    example: com.linecorp.linesdk.auth.LineLoginApi

  snap_kit:
    name: Snap Kit
    company: snap_inc
    names: [Snapchat]
    roles: [identity_provider, social_network]
    packages: [com.snap.loginkit, com.snap.creativekit, com.snapchat.kit.sdk]
    maven: [com.snap.loginkit:loginkit, com.snap.creativekit:creativekit, com.snapchat.kit.sdk:*]
    domains: [snapchat.com, snap.com]
    shares: true
    exodus: [413]
    example: com.snap.loginkit.SnapLogin

  firebase_firestore:
    name: Cloud Firestore
    company: google
    families: [firebase]
    names: [Firestore, Firebase Firestore]
    roles: [cloud_provider]
    packages: [com.google.firebase.firestore]
    wrappers: [io.flutter.plugins.firebase.firestore, io.invertase.firebase.firestore]
    components: [com.google.firebase.firestore.FirestoreRegistrar]
    maven:
      - com.google.firebase:firebase-firestore*
      - com.firebaseui:firebase-ui-firestore
      - dev.gitlive:firebase-firestore*
    npm:
      - "@react-native-firebase/firestore"
      - "@capacitor-firebase/firestore"
      - firebase/firestore
      - firebase/firestore/lite
      - firebase/compat/firestore
      - "@angular/fire/firestore"
    pub: [cloud_firestore]
    unity: [com.google.firebase.firestore, Firebase.Firestore]
    domains: [firestore.googleapis.com]
    hosts: [firestore.googleapis.com]
    source: https://firebase.google.com/docs/android/play-data-disclosure
    checked: [docs]
    checked_on: 2026-12-31
    example: com.google.firebase.firestore.FirebaseFirestore

  firebase_database:
    name: Firebase Realtime Database
    company: google
    families: [firebase]
    names: [Firebase Database]
    roles: [cloud_provider]
    packages: [com.google.firebase.database, com.google.android.gms.internal.firebase_database, com.firebase.client]
    stubs: [com.google.firebase.database.collection]
    wrappers: [io.flutter.plugins.firebase.database, io.invertase.firebase.database]
    components: [com.google.firebase.database.DatabaseRegistrar]
    needs_call: true
    maven:
      - com.google.firebase:firebase-database
      - com.google.firebase:firebase-database-ktx
      - com.firebaseui:firebase-ui-database
      - dev.gitlive:firebase-database*
    npm: ["@react-native-firebase/database", firebase/database, firebase/compat/database, "@angular/fire/database"]
    pub: [firebase_database]
    unity: [com.google.firebase.database, Firebase.Database]
    domains: [firebaseio.com, firebasedatabase.app]
    collects:
      - data: [ip_address]
        purposes: [analytics]
    source: https://firebase.google.com/docs/android/play-data-disclosure
    checked: [docs, app]
    checked_on: 2026-12-31
    example: com.google.firebase.database.FirebaseDatabase

  firebase_storage:
    name: Cloud Storage for Firebase
    company: google
    families: [firebase]
    names: [Firebase Storage, Firebase Cloud Storage]
    roles: [cloud_provider]
    packages: [com.google.firebase.storage]
    wrappers: [io.flutter.plugins.firebase.storage, io.invertase.firebase.storage]
    components: [com.google.firebase.storage.StorageRegistrar]
    maven:
      - com.google.firebase:firebase-storage
      - com.google.firebase:firebase-storage-ktx
      - com.firebaseui:firebase-ui-storage
      - dev.gitlive:firebase-storage*
    npm:
      - "@react-native-firebase/storage"
      - "@capacitor-firebase/storage"
      - firebase/storage
      - firebase/compat/storage
      - "@angular/fire/storage"
    pub: [firebase_storage]
    unity: [com.google.firebase.storage, Firebase.Storage]
    domains: [firebasestorage.googleapis.com]
    collects_if:
      - data: [files]
        purposes: [app_functionality]
        calls: [putFile, putBytes, putData, putStream, uploadBytes, uploadBytesResumable, uploadString]
        lead: the code does not show which kind of file is uploaded
    source: https://firebase.google.com/docs/android/play-data-disclosure
    checked: [docs]
    checked_on: 2026-12-31
    example: com.google.firebase.storage.FirebaseStorage

  firebase_functions:
    name: Cloud Functions for Firebase
    company: google
    families: [firebase]
    names: [Firebase Cloud Functions, Firebase Functions]
    roles: [cloud_provider]
    packages: [com.google.firebase.functions]
    wrappers: [io.flutter.plugins.firebase.functions, io.invertase.firebase.functions]
    components: [com.google.firebase.functions.FunctionsRegistrar]
    maven: [com.google.firebase:firebase-functions*]
    npm: ["@react-native-firebase/functions", firebase/functions]
    pub: [cloud_functions]
    unity: [com.google.firebase.functions, Firebase.Functions]
    domains: [cloudfunctions.net]
    collects:
      - data: [ip_address, push_token]
        purposes: [app_functionality]
    source: https://firebase.google.com/docs/android/play-data-disclosure
    checked: [docs]
    checked_on: 2026-12-31
    example: com.google.firebase.functions.FirebaseFunctions

  firebase_app_check:
    name: Firebase App Check
    company: google
    families: [firebase]
    roles: [fraud_prevention_provider]
    packages: [com.google.firebase.appcheck]
    stubs: [com.google.firebase.appcheck.interop, com.google.firebase.appcheck.AppCheckTokenResult]
    wrappers: [io.flutter.plugins.firebase.appcheck, io.invertase.firebase.appcheck]
    components: [com.google.firebase.appcheck.FirebaseAppCheckRegistrar]
    maven:
      - com.google.firebase:firebase-appcheck
      - com.google.firebase:firebase-appcheck-ktx
      - com.google.firebase:firebase-appcheck-playintegrity
    npm: ["@react-native-firebase/app-check", firebase/app-check]
    pub: [firebase_app_check]
    unity: [com.google.firebase.app-check, Firebase.AppCheck]
    source: https://firebase.google.com/docs/android/play-data-disclosure
    checked: [docs]
    checked_on: 2026-12-31
    example: com.google.firebase.appcheck.FirebaseAppCheck

  google_ml_kit:
    name: Google ML Kit
    company: google
    names: [ML Kit, Firebase ML]
    roles: [service_provider]
    packages: [com.google.mlkit]
    components: [com.google.mlkit.common.internal.MlKitInitProvider]
    maven:
      - com.google.mlkit:*
      - com.google.android.gms:play-services-mlkit-*
      - com.google.android.gms:play-services-code-scanner
    npm: ["@react-native-ml-kit/*", "@capacitor-mlkit/*"]
    pub: [google_mlkit_*, google_ml_kit, mobile_scanner]
    collects:
      - data: [diagnostics, device_properties, installation_id]
        purposes: [analytics]
    source: https://developers.google.com/ml-kit/android-data-disclosure
    checked: [docs]
    checked_on: 2026-12-31
    example: com.google.mlkit.common.MlKit

  aws_amplify:
    name: AWS Amplify
    company: amazon
    names: [Amazon Cognito, Amazon Pinpoint]
    roles: [cloud_provider]
    packages: [com.amplifyframework, com.amazonaws]
    maven: [com.amplifyframework:*, com.amazonaws:aws-android-sdk-*]
    npm: [aws-amplify, "@aws-amplify/react-native", amazon-cognito-identity-js]
    pub: [amplify_flutter]
    hosts: [cognito-idp.*.amazonaws.com, "*.appsync-api.*.amazonaws.com"]
    artifact: com.amplifyframework:core:2.21.1
    checked: [artifact]
    exodus: [423]
    example: com.amplifyframework.core.Amplify

  supabase:
    name: Supabase
    company: supabase_company
    roles: [cloud_provider]
    packages: [io.github.jan.supabase]
    maven: [io.github.jan-tennert.supabase:*]
    npm: ["@supabase/supabase-js"]
    pub: [supabase_flutter, supabase]
    unity: [Supabase]
    domains: [supabase.com, supabase.co]
    hosts: ["*.supabase.co", "*.supabase.in"]
    collects_if:
      - data: [email_address, user_id]
        purposes: [account_management, app_functionality]
        calls: [signUp, signInWithPassword, resetPasswordForEmail, signUpWith]
      - data: [files]
        purposes: [app_functionality]
        calls: [upload, uploadBinary]
        lead: the code does not show which kind of file is uploaded
    example: io.github.jan.supabase.SupabaseClient

  playfab:
    name: PlayFab
    company: microsoft
    roles: [cloud_provider]
    packages: [com.playfab]
    maven: [com.playfab:*]
    npm: [playfab-sdk]
    unity: [PlayFab*]
    domains: [playfab.com, playfabapi.com]
    hosts: ["*.playfabapi.com"]
    example: com.playfab.PlayFabClientAPI

  google_ump:
    name: Google User Messaging Platform
    company: google
    names: [Funding Choices]
    roles: [service_provider]
    packages: [com.google.android.ump, com.google.android.gms.internal.consent_sdk, com.google.ads.consent]
    strings: ["https://fundingchoicesmessages.google.com/a/consent"]
    maven: [com.google.android.ump:user-messaging-platform, com.google.android.ads.consent:consent-library]
    domains: [fundingchoicesmessages.google.com]
    example: com.google.android.ump.UserMessagingPlatform

  onetrust:
    name: OneTrust
    company: onetrust_company
    roles: [service_provider]
    packages: [com.onetrust.otpublishers]
    strings: [com.onetrust.otpublishers.headless.preferenceOTT_DEFAULT_USER]
    maven: [com.onetrust.cmp:native-sdk]
    npm: [react-native-onetrust-cmp]
    pub: [onetrust_publishers_native_cmp]
    domains: [onetrust.com, cookielaw.org]
    example: com.onetrust.otpublishers.headless.Public.OTPublishersHeadlessSDK

  didomi:
    name: Didomi
    company: didomi_company
    roles: [service_provider]
    packages: [io.didomi.sdk]
    strings: ["https://api.privacy-center.org/v1/"]
    maven: [io.didomi.sdk:android]
    npm: ["@didomi/react-native"]
    pub: [didomi_sdk]
    domains: [didomi.io]
    exodus: [342]
    example: io.didomi.sdk.Didomi

  usercentrics:
    name: Usercentrics
    company: usercentrics_company
    roles: [service_provider]
    packages: [com.usercentrics.sdk]
    maven: [com.usercentrics.sdk:*]
    npm: ["@usercentrics/react-native-sdk"]
    pub: [usercentrics_sdk]
    domains: [usercentrics.com, usercentrics.eu]
    example: com.usercentrics.sdk.Usercentrics

  firebase_ai:
    name: Firebase AI Logic
    company: google
    families: [firebase]
    roles: [service_provider]
    packages: [com.google.firebase.ai, com.google.firebase.vertexai]
    components: [com.google.firebase.ai.FirebaseAIRegistrar, com.google.firebase.vertexai.FirebaseVertexAIRegistrar]
    maven: [com.google.firebase:firebase-ai, com.google.firebase:firebase-vertexai]
    npm: ["@react-native-firebase/ai", firebase/ai]
    pub: [firebase_ai, firebase_vertexai]
    unity: [Firebase.AI]
    hosts: [firebasevertexai.googleapis.com]
    collects_if:
      - data: [user_content]
        purposes: [app_functionality]
        calls: [generateContent, generateContentStream]
        endpoints: [generateContent, GenerateContent]
        lead: the code does not show whether the prompts hold what users write
    source: https://firebase.google.com/docs/android/play-data-disclosure
    example: com.google.firebase.ai.FirebaseAI

  firebase_data_connect:
    name: Firebase Data Connect
    company: google
    families: [firebase]
    roles: [cloud_provider]
    packages: [com.google.firebase.dataconnect]
    components: [com.google.firebase.dataconnect.FirebaseDataConnectRegistrar]
    maven: [com.google.firebase:firebase-dataconnect]
    npm: [firebase/data-connect]
    pub: [firebase_data_connect]
    hosts: [firebasedataconnect.googleapis.com]
    source: https://firebase.google.com/docs/android/play-data-disclosure
    checked: [docs]
    checked_on: 2026-12-31
    example: com.google.firebase.dataconnect.FirebaseDataConnect

  firebase_installations:
    name: Firebase Installations
    company: google
    families: [firebase]
    roles: [cloud_provider]
    packages: [com.google.firebase.installations]
    needs_call: true
    maven: [com.google.firebase:firebase-installations, com.google.firebase:firebase-installations-ktx]
    npm: ["@react-native-firebase/installations"]
    pub: [firebase_app_installations]
    collects_if:
      - data: [installation_id]
        purposes: [app_functionality]
        calls: [getId, getToken]
    source: https://firebase.google.com/docs/android/play-data-disclosure
    checked: [docs]
    checked_on: 2026-12-31
    example: com.google.firebase.installations.FirebaseInstallations
