# Recipients that policies name, but that leave no SDK in an app.
# The fields are those of `Sdk` in entries.py.

sdks:
  google_cloud:
    name: Google Cloud
    company: google
    names: [Google Cloud Platform]
    roles: [cloud_provider]
    domains: [cloud.google.com]
    hosts: [vision.googleapis.com, speech.googleapis.com, translation.googleapis.com, texttospeech.googleapis.com]
    collects_if:
      - data: [photos]
        purposes: [app_functionality]
        endpoints: [images:annotate]
      - data: [voice_recordings]
        purposes: [app_functionality]
        endpoints: [speech:recognize]
        permissions: [RECORD_AUDIO]
    example: We share your data with Google Cloud.

  azure:
    name: Microsoft Azure
    company: microsoft
    names: [Azure]
    roles: [cloud_provider]
    domains: [azure.com, azure.microsoft.com]
    hosts:
      - "*.openai.azure.com"
      - "*.cognitiveservices.azure.com"
      - "*.api.cognitive.microsoft.com"
      - api.cognitive.microsofttranslator.com
    example: We share your data with Microsoft Azure.

  cloudflare:
    name: Cloudflare
    company: cloudflare_company
    roles: [cloud_provider]
    domains: [cloudflare.com]
    example: We share your data with Cloudflare.

  digitalocean:
    name: DigitalOcean
    company: digitalocean_company
    names: [Digital Ocean]
    roles: [cloud_provider]
    domains: [digitalocean.com]
    example: We share your data with DigitalOcean.

  heroku:
    name: Heroku
    company: salesforce
    roles: [cloud_provider]
    domains: [heroku.com]
    example: We share your data with Heroku.

  hetzner:
    name: Hetzner
    company: hetzner_company
    roles: [cloud_provider]
    domains: [hetzner.com]
    example: We share your data with Hetzner.

  mongodb:
    name: MongoDB
    company: mongodb_company
    names: [MongoDB Atlas]
    roles: [cloud_provider]
    domains: [mongodb.com]
    hosts: [data.mongodb-api.com, "*.data.mongodb-api.com"]
    example: We share your data with MongoDB.

  vercel:
    name: Vercel
    company: vercel_company
    roles: [cloud_provider]
    domains: [vercel.com]
    example: We share your data with Vercel.

  mailchimp:
    name: Mailchimp
    company: intuit
    names: [Mail Chimp]
    roles: [messaging_provider]
    domains: [mailchimp.com]
    hosts: ["*.api.mailchimp.com"]
    example: We share your data with Mailchimp.

  sendgrid:
    name: SendGrid
    company: twilio_company
    roles: [messaging_provider]
    domains: [sendgrid.com]
    hosts: [api.sendgrid.com]
    example: We share your data with SendGrid.

  mailgun:
    name: Mailgun
    company: mailgun_company
    roles: [messaging_provider]
    domains: [mailgun.com]
    hosts: [api.mailgun.net, api.eu.mailgun.net]
    example: We share your data with Mailgun.

  brevo:
    name: Brevo
    company: brevo_company
    names: [Sendinblue]
    roles: [messaging_provider]
    domains: [brevo.com, sendinblue.com]
    hosts: [api.brevo.com, api.sendinblue.com]
    example: We share your data with Brevo.

  klaviyo:
    name: Klaviyo
    company: klaviyo_company
    roles: [messaging_provider]
    maven: [com.github.klaviyo.klaviyo-android-sdk:*]
    npm: [klaviyo-react-native-sdk]
    domains: [klaviyo.com]
    hosts: [a.klaviyo.com]
    example: We share your data with Klaviyo.

  hubspot:
    name: HubSpot
    company: hubspot_company
    roles: [messaging_provider]
    domains: [hubspot.com]
    hosts: [api.hubapi.com, api.hsforms.com]
    example: We share your data with HubSpot.

  hotjar:
    name: Hotjar
    company: contentsquare
    roles: [analytics_provider]
    domains: [hotjar.com]
    hosts: [static.hotjar.com]
    example: We share your data with Hotjar.

  meta_pixel:
    name: Meta Pixel
    company: meta
    names: [Facebook Pixel]
    roles: [advertiser]
    hosts: [connect.facebook.net/en_US/fbevents.js]
    shares: true
    example: We share your data with Meta Pixel.

  apple_pay:
    name: Apple Pay
    company: apple
    roles: [payment_processor]
    example: We share your data with Apple Pay.

  paddle:
    name: Paddle
    company: paddle_company
    names: [Paddle.com]
    common_names: [Paddle]
    roles: [payment_processor]
    domains: [paddle.com]
    example: We share your data with Paddle.

  klarna:
    name: Klarna
    company: klarna_company
    roles: [payment_processor]
    domains: [klarna.com]
    example: We share your data with Klarna.

  paytm:
    name: Paytm
    company: paytm_company
    roles: [payment_processor]
    maven: [com.paytm.appinvokesdk:appinvokesdk]
    domains: [paytm.com]
    hosts: [securegw.paytm.in]
    example: We share your data with Paytm.

  shopify:
    name: Shopify
    company: shopify_company
    roles: [payment_processor]
    domains: [shopify.com]
    example: We share your data with Shopify.

  openai:
    name: OpenAI
    company: openai_company
    names: [ChatGPT]
    roles: [service_provider]
    maven: [com.aallam.openai:openai-client*, com.openai:openai-java*, com.theokanning.openai-gpt3-java:*]
    npm: [openai, "@ai-sdk/openai"]
    pub: [dart_openai, openai_dart, chat_gpt_sdk]
    unity: [com.openai.unity]
    domains: [openai.com]
    hosts: [api.openai.com]
    collects_if:
      - data: [user_content]
        purposes: [app_functionality]
        endpoints: [chat/completions, v1/responses]
        lead: the code does not show whether the prompts hold what users write
      - data: [voice_recordings]
        purposes: [app_functionality]
        endpoints: [audio/transcriptions, audio/translations]
        permissions: [RECORD_AUDIO]
    source: https://github.com/openai/openai-openapi
    checked: [docs]
    checked_on: 2026-12-31
    example: We share your data with OpenAI.

  anthropic:
    name: Anthropic
    company: anthropic_company
    roles: [service_provider]
    maven: [com.anthropic:anthropic-java*]
    npm: ["@anthropic-ai/sdk", "@ai-sdk/anthropic"]
    pub: [anthropic_sdk_dart]
    domains: [anthropic.com]
    hosts: [api.anthropic.com]
    collects_if:
      - data: [user_content]
        purposes: [app_functionality]
        endpoints: [v1/messages]
        lead: the code does not show whether the prompts hold what users write
    example: We share your data with Anthropic.

  google_gemini:
    name: Google Gemini
    company: google
    names: [Gemini API, Vertex AI]
    roles: [service_provider]
    maven: [com.google.ai.client.generativeai:generativeai, com.google.genai:google-genai]
    npm: ["@google/generative-ai", "@google/genai", "@ai-sdk/google"]
    pub: [google_generative_ai, flutter_gemini]
    hosts: [generativelanguage.googleapis.com]
    collects_if:
      - data: [user_content]
        purposes: [app_functionality]
        calls: [generateContent, generateContentStream]
        endpoints: [generateContent, GenerateContent]
        lead: the code does not show whether the prompts hold what users write
    example: We share your data with Google Gemini.

  youtube:
    name: YouTube
    company: google
    roles: [social_network]
    domains: [youtube.com]
    hosts: [www.googleapis.com/youtube, youtube.googleapis.com]
    shares: true
    example: We share your data with YouTube.

  instagram:
    name: Instagram
    company: meta
    roles: [social_network]
    domains: [instagram.com]
    shares: true
    example: We share your data with Instagram.

  twitter:
    name: Twitter
    company: x_corp
    roles: [social_network]
    domains: [twitter.com, x.com]
    shares: true
    example: We share your data with Twitter.

  linkedin:
    name: LinkedIn
    company: microsoft
    roles: [social_network]
    domains: [linkedin.com]
    shares: true
    example: We share your data with LinkedIn.

  tiktok:
    name: TikTok
    company: bytedance
    roles: [social_network]
    domains: [tiktok.com]
    shares: true
    example: We share your data with TikTok.

  pinterest:
    name: Pinterest
    company: pinterest_company
    roles: [social_network]
    domains: [pinterest.com]
    shares: true
    example: We share your data with Pinterest.

  clicky:
    name: Clicky
    company: clicky_company
    common_names: [Clicky]
    roles: [analytics_provider]
    domains: [clicky.com]
    example: We share your data with Clicky.

  fathom:
    name: Fathom Analytics
    company: fathom_company
    roles: [analytics_provider]
    domains: [usefathom.com]
    example: We share your data with Fathom Analytics.

  clerk:
    name: Clerk
    company: clerk_company
    common_names: [Clerk]
    roles: [identity_provider]
    maven: [com.clerk:clerk-android*]
    npm: ["@clerk/clerk-expo", "@clerk/expo", "@clerk/clerk-react"]
    pub: [clerk_flutter]
    domains: [clerk.com]
    hosts: ["*.clerk.accounts.dev"]
    example: We share your data with Clerk.

  consoliads:
    name: ConsoliAds
    company: consoliads_company
    roles: [advertiser]
    domains: [consoliads.com]
    shares: true
    example: We share your data with ConsoliAds.

  google_ads:
    name: Google Ads
    company: google
    names: [Google AdWords, AdWords, Google AdSense, AdSense, DoubleClick]
    roles: [advertiser]
    domains: [ads.google.com]
    shares: true
    example: We share your data with Google Ads.

  expo:
    name: Expo
    company: expo_company
    common_names: [Expo]
    roles: [cloud_provider]
    npm: [expo-updates, expo-insights]
    domains: [expo.io, expo.dev]
    hosts: [exp.host/--/api/v2/push, u.expo.dev]
    collects_if:
      - data: [push_token]
        purposes: [developer_communications]
        calls: [getExpoPushTokenAsync]
    example: We share your data with Expo.

  aws:
    name: Amazon Web Services
    company: amazon
    names: [AWS, Amazon AWS, Amazon S3]
    roles: [cloud_provider]
    domains: [aws.amazon.com, amazonaws.com]
    example: We share your data with Amazon Web Services.

  nominatim:
    name: OpenStreetMap
    company: nominatim_company
    names: [Nominatim]
    roles: [map_provider]
    domains: [openstreetmap.org, osmfoundation.org]
    hosts: [nominatim.openstreetmap.org, tile.openstreetmap.org, "*.tile.openstreetmap.org"]
    collects_if:
      - data: [location]
        purposes: [app_functionality]
        endpoints: [/reverse]
        permissions: [ACCESS_FINE_LOCATION, ACCESS_COARSE_LOCATION]
        lead: the code does not show whether the place asked about is the user's
    example: We share your data with OpenStreetMap.

  opencage:
    name: OpenCage
    company: opencage_company
    roles: [map_provider]
    domains: [opencagedata.com]
    hosts: [api.opencagedata.com]
    collects_if:
      - data: [location]
        purposes: [app_functionality]
        endpoints: [/geocode]
        permissions: [ACCESS_FINE_LOCATION, ACCESS_COARSE_LOCATION]
        lead: the code does not show whether the place asked about is the user's
    example: We share your data with OpenCage.

  geoapify:
    name: Geoapify
    company: geoapify_company
    roles: [map_provider]
    domains: [geoapify.com]
    hosts: [api.geoapify.com]
    collects_if:
      - data: [location]
        purposes: [app_functionality]
        endpoints: [/reverse]
        permissions: [ACCESS_FINE_LOCATION, ACCESS_COARSE_LOCATION]
        lead: the code does not show whether the place asked about is the user's
    example: We share your data with Geoapify.

  locationiq:
    name: LocationIQ
    company: locationiq_company
    roles: [map_provider]
    domains: [locationiq.com]
    hosts: [us1.locationiq.com, eu1.locationiq.com, api.locationiq.com]
    collects_if:
      - data: [location]
        purposes: [app_functionality]
        endpoints: [/reverse]
        permissions: [ACCESS_FINE_LOCATION, ACCESS_COARSE_LOCATION]
        lead: the code does not show whether the place asked about is the user's
    example: We share your data with LocationIQ.

  bigdatacloud:
    name: BigDataCloud
    company: bigdatacloud_company
    roles: [map_provider]
    domains: [bigdatacloud.com]
    hosts: [api.bigdatacloud.net]
    collects_if:
      - data: [location]
        purposes: [app_functionality]
        endpoints: [reverse-geocode]
        permissions: [ACCESS_FINE_LOCATION, ACCESS_COARSE_LOCATION]
        lead: the code does not show whether the place asked about is the user's
    example: We share your data with BigDataCloud.

  here_maps:
    name: HERE Technologies
    company: here_maps_company
    roles: [map_provider]
    domains: [here.com]
    hosts: ["*.hereapi.com"]
    collects_if:
      - data: [location]
        purposes: [app_functionality]
        endpoints: [revgeocode]
        permissions: [ACCESS_FINE_LOCATION, ACCESS_COARSE_LOCATION]
        lead: the code does not show whether the place asked about is the user's
    example: We share your data with HERE Technologies.

  tomtom:
    name: TomTom
    company: tomtom_company
    roles: [map_provider]
    domains: [tomtom.com]
    hosts: [api.tomtom.com]
    collects_if:
      - data: [location]
        purposes: [app_functionality]
        endpoints: [reverseGeocode]
        permissions: [ACCESS_FINE_LOCATION, ACCESS_COARSE_LOCATION]
        lead: the code does not show whether the place asked about is the user's
    example: We share your data with TomTom.

  maptiler:
    name: MapTiler
    company: maptiler_company
    roles: [map_provider]
    domains: [maptiler.com]
    hosts: [api.maptiler.com]
    collects_if:
      - data: [location]
        purposes: [app_functionality]
        endpoints: [/geocoding]
        permissions: [ACCESS_FINE_LOCATION, ACCESS_COARSE_LOCATION]
        lead: the code does not show whether the place asked about is the user's
    example: We share your data with MapTiler.

  openweather:
    name: OpenWeather
    company: openweather_company
    names: [OpenWeatherMap]
    roles: [service_provider]
    domains: [openweathermap.org]
    hosts: [api.openweathermap.org]
    collects_if:
      - data: [location]
        purposes: [app_functionality]
        endpoints: [/data/]
        permissions: [ACCESS_FINE_LOCATION, ACCESS_COARSE_LOCATION]
        lead: the code does not show whether the place asked about is the user's
    example: We share your data with OpenWeather.

  open_meteo:
    name: Open-Meteo
    company: open_meteo_company
    roles: [service_provider]
    domains: [open-meteo.com]
    hosts: [api.open-meteo.com, air-quality-api.open-meteo.com]
    collects_if:
      - data: [location]
        purposes: [app_functionality]
        endpoints: [/v1/]
        permissions: [ACCESS_FINE_LOCATION, ACCESS_COARSE_LOCATION]
        lead: the code does not show whether the place asked about is the user's
    example: We share your data with Open-Meteo.

  weatherapi:
    name: WeatherAPI
    company: weatherapi_company
    roles: [service_provider]
    domains: [weatherapi.com]
    hosts: [api.weatherapi.com]
    collects_if:
      - data: [location]
        purposes: [app_functionality]
        endpoints: [/v1]
        permissions: [ACCESS_FINE_LOCATION, ACCESS_COARSE_LOCATION]
        lead: the code does not show whether the place asked about is the user's
    example: We share your data with WeatherAPI.

  ipinfo:
    name: IPinfo
    company: ipinfo_company
    roles: [service_provider]
    domains: [ipinfo.io]
    hosts: [ipinfo.io/json, api.ipinfo.io]
    collects:
      - data: [ip_location]
        purposes: [app_functionality]
    example: We share your data with IPinfo.

  ip_api:
    name: IP-API
    company: ip_api_company
    roles: [service_provider]
    domains: [ip-api.com]
    hosts: [ip-api.com/json, pro.ip-api.com]
    collects:
      - data: [ip_location]
        purposes: [app_functionality]
    example: We share your data with IP-API.

  groq:
    name: Groq
    company: groq_company
    roles: [service_provider]
    npm: [groq-sdk]
    domains: [groq.com]
    hosts: [api.groq.com]
    collects_if:
      - data: [user_content]
        purposes: [app_functionality]
        endpoints: [chat/completions]
        lead: the code does not show whether the prompts hold what users write
      - data: [voice_recordings]
        purposes: [app_functionality]
        endpoints: [audio/transcriptions, audio/translations]
        permissions: [RECORD_AUDIO]
    example: We share your data with Groq.

  openrouter:
    name: OpenRouter
    company: openrouter_company
    roles: [service_provider]
    domains: [openrouter.ai]
    hosts: [openrouter.ai/api/]
    collects_if:
      - data: [user_content]
        purposes: [app_functionality]
        endpoints: [chat/completions]
        lead: the code does not show whether the prompts hold what users write
    example: We share your data with OpenRouter.

  deepseek:
    name: DeepSeek
    company: deepseek_company
    roles: [service_provider]
    domains: [deepseek.com]
    hosts: [api.deepseek.com]
    collects_if:
      - data: [user_content]
        purposes: [app_functionality]
        endpoints: [chat/completions]
        lead: the code does not show whether the prompts hold what users write
    example: We share your data with DeepSeek.

  mistral:
    name: Mistral AI
    company: mistral_company
    roles: [service_provider]
    npm: ["@mistralai/mistralai"]
    domains: [mistral.ai]
    hosts: [api.mistral.ai]
    collects_if:
      - data: [user_content]
        purposes: [app_functionality]
        endpoints: [chat/completions]
        lead: the code does not show whether the prompts hold what users write
    example: We share your data with Mistral AI.

  hugging_face:
    name: Hugging Face
    company: hugging_face_company
    roles: [service_provider]
    npm: ["@huggingface/inference"]
    domains: [huggingface.co]
    hosts: [api-inference.huggingface.co, router.huggingface.co]
    example: We share your data with Hugging Face.

  elevenlabs:
    name: ElevenLabs
    company: elevenlabs_company
    roles: [service_provider]
    domains: [elevenlabs.io]
    hosts: [api.elevenlabs.io]
    collects_if:
      - data: [voice_recordings]
        purposes: [app_functionality]
        endpoints: [speech-to-text]
        permissions: [RECORD_AUDIO]
    example: We share your data with ElevenLabs.

  deepgram:
    name: Deepgram
    company: deepgram_company
    roles: [service_provider]
    npm: ["@deepgram/sdk"]
    domains: [deepgram.com]
    hosts: [api.deepgram.com]
    collects_if:
      - data: [voice_recordings]
        purposes: [app_functionality]
        endpoints: [v1/listen]
        permissions: [RECORD_AUDIO]
    example: We share your data with Deepgram.

  assemblyai:
    name: AssemblyAI
    company: assemblyai_company
    roles: [service_provider]
    domains: [assemblyai.com]
    hosts: [api.assemblyai.com]
    collects_if:
      - data: [voice_recordings]
        purposes: [app_functionality]
        endpoints: [/upload, /transcript]
        permissions: [RECORD_AUDIO]
    example: We share your data with AssemblyAI.

  deepl:
    name: DeepL
    company: deepl_company
    roles: [service_provider]
    domains: [deepl.com]
    hosts: [api.deepl.com, api-free.deepl.com]
    example: We share your data with DeepL.

  cloudinary:
    name: Cloudinary
    company: cloudinary_company
    roles: [cloud_provider]
    maven: [com.cloudinary:cloudinary-android]
    pub: [cloudinary_public]
    domains: [cloudinary.com]
    hosts: [api.cloudinary.com]
    collects_if:
      - data: [photos]
        purposes: [app_functionality]
        endpoints: [image/upload]
      - data: [videos]
        purposes: [app_functionality]
        endpoints: [video/upload]
    example: We share your data with Cloudinary.

  imgbb:
    name: ImgBB
    company: imgbb_company
    roles: [cloud_provider]
    domains: [imgbb.com]
    hosts: [api.imgbb.com]
    collects_if:
      - data: [photos]
        purposes: [app_functionality]
        endpoints: [/upload]
    example: We share your data with ImgBB.

  appwrite:
    name: Appwrite
    company: appwrite_company
    roles: [cloud_provider]
    maven: [io.appwrite:sdk-for-android]
    npm: [appwrite, react-native-appwrite]
    pub: [appwrite]
    domains: [appwrite.io]
    hosts: [cloud.appwrite.io/v1, "*.cloud.appwrite.io"]
    example: We share your data with Appwrite.

  algolia:
    name: Algolia
    company: algolia_company
    roles: [cloud_provider]
    npm: [algoliasearch]
    pub: [algoliasearch]
    domains: [algolia.com]
    hosts: ["*.algolia.net"]
    example: We share your data with Algolia.

  emailjs:
    name: EmailJS
    company: emailjs_company
    roles: [messaging_provider]
    npm: ["@emailjs/browser", "@emailjs/react-native"]
    pub: [emailjs]
    domains: [emailjs.com]
    hosts: [api.emailjs.com]
    example: We share your data with EmailJS.

  aptabase:
    name: Aptabase
    company: aptabase_company
    roles: [analytics_provider]
    npm: ["@aptabase/react-native"]
    pub: [aptabase_flutter]
    domains: [aptabase.com]
    hosts: [us.aptabase.com, eu.aptabase.com]
    collects:
      - data: [app_interactions]
        purposes: [analytics]
    example: We share your data with Aptabase.
