# Makers, and the names that cover several of their products. A maker named as its product is has an id that ends in
# `_company`, and in a policy that name means the product.

families:
  firebase:
    name: Firebase
    company: google
    names: [Google Firebase]
    domains: [firebase.google.com, firebase.com]

  google_play_services:
    name: Google Play Services
    company: google
    names: [Play Services, Google Mobile Services]

  google_analytics:
    name: Google Analytics
    company: google
    names: [Google Analytics 4, GA4]
    domains: [analytics.google.com]

  app_center:
    name: Visual Studio App Center
    company: microsoft
    names: [App Center, AppCenter, Microsoft App Center]
    domains: [appcenter.ms]

companies:
  adapty_company: {name: Adapty}
  adjust_company: {name: Adjust}
  adobe:
    name: Adobe
    domains: [adobe.com]
    common_names: [Adobe]
  adyen_company: {name: Adyen}
  agora_company: {name: Agora}
  airbridge_company: {name: Airbridge}
  airship_company: {name: Airship}
  algolia_company: {name: Algolia}
  alibaba: {name: Alibaba}
  alipay_company: {name: Alipay}
  amazon:
    name: Amazon
    common_names: [Amazon]
    domains: [amazon.com]
  amplitude_company: {name: Amplitude}
  anthropic_company: {name: Anthropic}
  appbrain_company: {name: AppBrain}
  apple:
    name: Apple
    domains: [apple.com]
    common_names: [Apple]
  applovin_company: {name: AppLovin}
  appnext_company: {name: Appnext}
  appodeal_company: {name: Appodeal}
  appsflyer_company: {name: AppsFlyer}
  appwrite_company: {name: Appwrite}
  aptabase_company: {name: Aptabase}
  assemblyai_company: {name: AssemblyAI}
  aurora_mobile: {name: Aurora Mobile}
  baidu:
    name: Baidu
    domains: [baidu.com]
  batch_company: {name: Batch.com}
  bidmachine_company: {name: BidMachine}
  bigdatacloud_company: {name: BigDataCloud}
  bigo_ads_company: {name: BIGO Ads}
  branch_company: {name: Branch}
  braze_company: {name: Braze}
  brevo_company: {name: Brevo}
  bytedance:
    name: ByteDance
    domains: [bytedance.com]
  chartboost_company: {name: Chartboost}
  cisco: {name: Cisco}
  clerk_company: {name: Clerk}
  clevertap_company: {name: CleverTap}
  clicky_company: {name: Clicky}
  cloudflare_company: {name: Cloudflare}
  cloudinary_company: {name: Cloudinary}
  comscore_company: {name: Comscore}
  consoliads_company: {name: ConsoliAds}
  contentsquare: {name: Contentsquare}
  countly_company: {name: Countly}
  criteo_company: {name: Criteo}
  cuebiq_company: {name: Cuebiq}
  customer_io_company: {name: Customer.io}
  datadog_company: {name: Datadog}
  deepgram_company: {name: Deepgram}
  deepl_company: {name: DeepL}
  deepseek_company: {name: DeepSeek}
  didomi_company: {name: Didomi}
  digital_turbine:
    name: Digital Turbine
    domains: [digitalturbine.com]
  digitalocean_company: {name: DigitalOcean}
  dynatrace_company: {name: Dynatrace}
  elevenlabs_company: {name: ElevenLabs}
  emailjs_company: {name: EmailJS}
  embrace_company: {name: Embrace}
  expo_company: {name: Expo}
  fathom_company: {name: Fathom Analytics}
  foursquare_movement_company: {name: Foursquare}
  freshworks: {name: Freshworks}
  fullstory_company: {name: Fullstory}
  gameanalytics_company: {name: GameAnalytics}
  geoapify_company: {name: Geoapify}
  google:
    name: Google
    names: [Google LLC, Google Inc, Google Ireland]
    domains: [google.com, googleapis.com]
  groq_company: {name: Groq}
  helpshift_company: {name: Helpshift}
  here_maps_company: {name: HERE Technologies}
  hetzner_company: {name: Hetzner}
  huawei:
    name: Huawei
    domains: [huawei.com]
  hubspot_company: {name: HubSpot}
  hugging_face_company: {name: Hugging Face}
  huq_company: {name: Huq}
  hyprmx_company: {name: HyprMX}
  imgbb_company: {name: ImgBB}
  inmobi_company: {name: InMobi}
  instabug_company: {name: Instabug}
  intercom_company: {name: Intercom}
  intuit:
    name: Intuit
    common_names: [Intuit]
  ip_api_company: {name: IP-API}
  ipinfo_company: {name: IPinfo}
  iterable_company: {name: Iterable}
  kakao_company: {name: Kakao}
  kidoz_company: {name: Kidoz}
  klarna_company: {name: Klarna}
  klaviyo_company: {name: Klaviyo}
  kochava_company: {name: Kochava}
  launchdarkly_company: {name: LaunchDarkly}
  liftoff:
    name: Liftoff
    domains: [liftoff.io]
    common_names: [Liftoff]
  localytics_company: {name: Localytics}
  locationiq_company: {name: LocationIQ}
  ly_corporation: {name: LY Corporation}
  mailgun_company: {name: Mailgun}
  mapbox_company: {name: Mapbox}
  maptiler_company: {name: MapTiler}
  matomo_company: {name: Matomo}
  meta:
    name: Meta
    names: [Facebook, Meta Platforms]
    common_names: [Meta]
    domains: [facebook.com, meta.com]
  microsoft:
    name: Microsoft
    domains: [microsoft.com]
  mistral_company: {name: Mistral AI}
  mixpanel_company: {name: Mixpanel}
  mobvista: {name: Mobvista}
  moengage_company: {name: MoEngage}
  moloco_company: {name: Moloco}
  mongodb_company: {name: MongoDB}
  mparticle_company: {name: mParticle}
  mytarget_company: {name: myTarget}
  mytracker_company: {name: MyTracker}
  new_relic_company: {name: New Relic}
  nielsen_company: {name: Nielsen}
  nominatim_company: {name: OpenStreetMap}
  ogury_company: {name: Ogury}
  okta: {name: Okta}
  onesignal_company: {name: OneSignal}
  onetrust_company: {name: OneTrust}
  open_meteo_company: {name: Open-Meteo}
  openai_company: {name: OpenAI}
  opencage_company: {name: OpenCage}
  openrouter_company: {name: OpenRouter}
  openweather_company: {name: OpenWeather}
  optimizely_company: {name: Optimizely}
  outbrain_company: {name: Outbrain}
  paddle_company: {name: Paddle}
  paypal_company: {name: PayPal}
  paytm_company: {name: Paytm}
  pendo_company: {name: Pendo}
  pinterest_company: {name: Pinterest}
  plaid_company: {name: Plaid}
  posthog_company: {name: PostHog}
  pubmatic_company: {name: PubMatic}
  pushwoosh_company: {name: Pushwoosh}
  qonversion_company: {name: Qonversion}
  radar_company: {name: Radar.com}
  razorpay_company: {name: Razorpay}
  revenuecat_company: {name: RevenueCat}
  rollbar_company: {name: Rollbar}
  rudderstack_company: {name: RudderStack}
  salesforce:
    name: Salesforce
    domains: [salesforce.com]
  sendbird_company: {name: Sendbird}
  sentry_company: {name: Sentry}
  shopify_company: {name: Shopify}
  sift_company: {name: Sift}
  singular_company: {name: Singular}
  smartbear: {name: SmartBear}
  smartlook_company: {name: Smartlook}
  snap_inc: {name: Snap Inc}
  snowplow_company: {name: Snowplow}
  startapp_company: {name: Start.io}
  statsig_company: {name: Statsig}
  stripe_company: {name: Stripe}
  supabase_company: {name: Supabase}
  superwall_company: {name: Superwall}
  taboola_company: {name: Taboola}
  teads_company: {name: Teads}
  tealium_company: {name: Tealium}
  tencent:
    name: Tencent
    domains: [tencent.com, qq.com]
  tenjin_company: {name: Tenjin}
  tomtom_company: {name: TomTom}
  topon_company: {name: TopOn}
  twilio_company: {name: Twilio}
  unity:
    name: Unity
    names: [Unity Technologies, Unity3D]
    common_names: [Unity]
    domains: [unity.com, unity3d.com]
  usercentrics_company: {name: Usercentrics}
  uxcam_company: {name: UXCam}
  vercel_company: {name: Vercel}
  verve_group: {name: Verve Group}
  vk_company: {name: VKontakte}
  weatherapi_company: {name: WeatherAPI}
  webengage_company: {name: WebEngage}
  x_corp: {name: X Corp}
  xiaomi:
    name: Xiaomi
    domains: [mi.com]
  yahoo:
    name: Yahoo
    domains: [yahoo.com]
  yandex:
    name: Yandex
    domains: [yandex.com, yandex.ru]
  zendesk_company: {name: Zendesk}
