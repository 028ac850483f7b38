# Payments, subscriptions and fraud checks. What a user types into a payment form is not collected by default.
# The fields are those of `Sdk` in entries.py.

sdks:
  google_play_billing:
    name: Google Play Billing
    company: google
    families: [google_play_services]
    names: [Google Play In-App Billing]
    roles: [payment_processor]
    packages: [com.android.billingclient, com.android.vending.billing, com.google.android.gms.internal.play_billing]
    wrappers: [io.flutter.plugins.inapppurchase, com.dooboolab.rniap]
    components: [com.android.billingclient.api.ProxyBillingActivity]
    maven: [com.android.billingclient:billing*, com.revenuecat.purchases:purchases, io.adapty:android-sdk]
    npm:
      - react-native-iap
      - expo-iap
      - expo-in-app-purchases
      - cordova-plugin-purchase
      - react-native-purchases
      - "@revenuecat/purchases-capacitor"
      - react-native-adapty
    pub: [in_app_purchase, in_app_purchase_android, flutter_inapp_purchase, purchases_flutter, adapty_flutter]
    unity: [com.unity.purchasing, UnityEngine.Purchasing*, Unity.Purchasing]
    sends_through_app: true
    example: com.android.billingclient.api.BillingClient

  google_pay:
    name: Google Pay
    company: google
    families: [google_play_services]
    names: [Google Wallet]
    roles: [payment_processor]
    packages: [com.google.android.gms.wallet]
    needs_call: true
    maven: [com.google.android.gms:play-services-wallet]
    pub: [pay, pay_android]
    domains: [pay.google.com]
    sends_through_app: true
    example: com.google.android.gms.wallet.PaymentsClient

  revenuecat:
    name: RevenueCat
    company: revenuecat_company
    names: [Revenue Cat]
    roles: [payment_processor]
    packages: [com.revenuecat.purchases]
    wrappers: [com.revenuecat.purchases_flutter]
    strings: ["https://api.revenuecat.com/"]
    maven: [com.revenuecat.purchases:purchases*]
    npm: [react-native-purchases, "@revenuecat/purchases-capacitor", cordova-plugin-purchases]
    pub: [purchases_flutter]
    unity: [com.revenuecat.purchases-unity, RevenueCat]
    domains: [revenuecat.com]
    hosts: [api.revenuecat.com]
    collects:
      - data: [purchase_history]
        purposes: [app_functionality, analytics]
    collects_if:
      - data: [email_address]
        purposes: [app_functionality]
        calls: [setEmail]
      - data: [phone_number]
        purposes: [app_functionality]
        calls: [setPhoneNumber]
      - data: [name]
        purposes: [app_functionality]
        calls: [setDisplayName]
      - data: [advertising_id]
        purposes: [analytics]
        calls: [collectDeviceIdentifiers]
    source: https://www.revenuecat.com/docs/platform-resources/google-platform-resources/google-plays-data-safety
    artifact: com.revenuecat.purchases:purchases:10.19.1
    checked: [docs, artifact]
    checked_on: 2026-12-31
    example: com.revenuecat.purchases.Purchases

  adapty:
    name: Adapty
    company: adapty_company
    roles: [payment_processor]
    packages: [com.adapty]
    strings: ["https://api.adapty.io/api/v1/sdk/"]
    maven: [io.adapty:android-sdk]
    npm: [react-native-adapty]
    pub: [adapty_flutter]
    domains: [adapty.io]
    collects:
      - data: [purchase_history, device_id]
        purposes: [app_functionality, analytics]
    collects_if:
      - data: [user_id]
        purposes: [app_functionality, analytics]
        calls: [identify]
    source: https://adapty.io/docs/google-play-data-safety
    checked: [docs]
    checked_on: 2026-12-31
    example: com.adapty.Adapty

  qonversion:
    name: Qonversion
    company: qonversion_company
    roles: [payment_processor]
    packages: [com.qonversion.android]
    strings: ["https://api.qonversion.io/"]
    maven: [io.qonversion.android.sdk:sdk]
    npm: [react-native-qonversion]
    pub: [qonversion_flutter]
    domains: [qonversion.io]
    collects:
      - data: [purchase_history]
        purposes: [app_functionality]
    example: com.qonversion.android.sdk.Qonversion

  superwall:
    name: Superwall
    company: superwall_company
    roles: [payment_processor]
    packages: [com.superwall.sdk]
    components: [com.superwall.sdk.paywall.view.SuperwallPaywallActivity]
    maven: [com.superwall.sdk:superwall-android]
    npm: [expo-superwall, "@superwall/react-native-superwall"]
    pub: [superwallkit_flutter]
    domains: [superwall.com, superwall.me]
    collects:
      - data: [app_interactions]
        purposes: [analytics]
    example: com.superwall.sdk.Superwall

  stripe:
    name: Stripe
    company: stripe_company
    common_names: [Stripe]
    roles: [payment_processor]
    packages: [com.stripe.android]
    wrappers: [com.reactnativestripesdk, com.flutter.stripe]
    strings: ["https://q.stripe.com"]
    maven: [com.stripe:stripe-android, com.stripe:paymentsheet, com.stripe:payments-core]
    npm: ["@stripe/stripe-react-native", "@stripe/stripe-js", "@capacitor-community/stripe"]
    pub: [flutter_stripe, stripe_android]
    domains: [stripe.com]
    hosts: [api.stripe.com, js.stripe.com]
    collects:
      - data: [app_interactions, device_properties]
        purposes: [fraud_prevention, analytics]
    source: https://support.stripe.com/questions/stripe-mobile-sdk-privacy-details
    artifact: com.stripe:stripe-core:20.47.3
    checked: [artifact]
    example: com.stripe.android.core.networking.ApiRequest

  braintree:
    name: Braintree
    company: paypal_company
    roles: [payment_processor]
    packages: [com.braintreepayments]
    strings: ["https://api.braintreegateway.com/"]
    maven: [com.braintreepayments.api:*]
    pub: [flutter_braintree]
    domains: [braintreepayments.com, braintreegateway.com]
    artifact: com.braintreepayments.api:braintree-core:4.50.0
    checked: [artifact]
    example: com.braintreepayments.api.BraintreeClient

  paypal:
    name: PayPal
    company: paypal_company
    roles: [payment_processor]
    packages: [com.paypal, lib.android.paypal.com]
    maven: [com.paypal.android:*, com.paypal.checkout:android-sdk, com.paypal.sdk:paypal-android-sdk]
    pub: [flutter_paypal*]
    domains: [paypal.com]
    hosts: [api.paypal.com, api-m.paypal.com]
    example: com.paypal.checkout.PayPalCheckout

  razorpay:
    name: Razorpay
    company: razorpay_company
    roles: [payment_processor]
    packages: [com.razorpay]
    components: [com.razorpay.CheckoutActivity]
    maven: [com.razorpay:checkout]
    npm: [react-native-razorpay, capacitor-razorpay]
    pub: [razorpay_flutter]
    domains: [razorpay.com]
    hosts: [api.razorpay.com, checkout.razorpay.com]
    example: com.razorpay.Checkout

  adyen:
    name: Adyen
    company: adyen_company
    roles: [payment_processor]
    packages: [com.adyen]
    maven: [com.adyen.checkout:*]
    npm: ["@adyen/react-native"]
    pub: [adyen_checkout]
    domains: [adyen.com]
    artifact: com.adyen.checkout:components-core:4.8.0
    checked: [artifact]
    example: com.adyen.checkout.components.analytics.AnalyticsDispatcher

  alipay:
    name: Alipay
    company: alipay_company
    roles: [payment_processor]
    packages: [com.alipay]
    components: [com.alipay.sdk.app.H5PayActivity]
    maven: [com.alipay.sdk:alipaysdk-android]
    pub: [tobias]
    domains: [alipay.com]
    example: com.alipay.sdk.app.PayTask

  plaid:
    name: Plaid
    company: plaid_company
    common_names: [Plaid]
    roles: [payment_processor]
    packages: [com.plaid]
    components: [com.plaid.internal.link.LinkActivity]
    maven: [com.plaid.link:sdk-core]
    npm: [react-native-plaid-link-sdk]
    pub: [plaid_flutter]
    domains: [plaid.com]
    hosts: [production.plaid.com]
    artifact: com.plaid.link:sdk-core:6.4.0
    checked: [artifact]
    example: com.plaid.link.Plaid

  sift:
    name: Sift
    company: sift_company
    names: [Sift Science]
    common_names: [Sift]
    roles: [fraud_prevention_provider]
    packages: [siftscience.android, com.sift.api]
    strings: ["https://api3.siftscience.com/v3/accounts/%s/mobile_events"]
    maven: [com.siftscience:sift-android]
    npm: [sift-react-native]
    domains: [sift.com, siftscience.com]
    collects:
      - data: [device_id]
        purposes: [fraud_prevention]
    artifact: com.siftscience:sift-android:1.3.1
    checked: [artifact]
    example: siftscience.android.Sift

  recaptcha:
    name: reCAPTCHA
    company: google
    names: [Google reCAPTCHA]
    roles: [fraud_prevention_provider]
    packages: [com.google.android.recaptcha, com.google.android.gms.recaptcha]
    strings: ["https://www.recaptcha.net/recaptcha/api3"]
    maven: [com.google.android.recaptcha:recaptcha, com.google.android.gms:play-services-recaptcha]
    npm: ["@google-cloud/recaptcha-enterprise-react-native"]
    pub: [recaptcha_enterprise_flutter]
    domains: [recaptcha.net]
    collects_if:
      - data: [ip_address, app_interactions, installed_apps, device_id]
        purposes: [fraud_prevention]
        calls: [fetchClient, fetchTaskClient, getTasksClient]
    source: https://cloud.google.com/recaptcha/docs/disclosure-requirements-android
    checked: [docs]
    checked_on: 2026-12-31
    example: com.google.android.recaptcha.Recaptcha

  play_integrity:
    name: Play Integrity
    company: google
    families: [google_play_services]
    names: [SafetyNet]
    roles: [fraud_prevention_provider]
    packages:
      - com.google.android.play.core.integrity
      - com.google.android.play.integrity
      - com.google.android.gms.safetynet
    strings: [com.google.android.play.core.integrityservice.BIND_INTEGRITY_SERVICE]
    maven: [com.google.android.play:integrity, com.google.android.gms:play-services-safetynet]
    sends_through_app: true
    example: com.google.android.play.core.integrity.IntegrityManager
