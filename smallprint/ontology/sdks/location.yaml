# Maps, and buyers of location data. They take a location only where the app holds a permission.
# The fields are those of `Sdk` in entries.py.

sdks:
  google_maps:
    name: Google Maps
    company: google
    families: [google_play_services]
    names: [Google Maps Platform, Google Maps API]
    roles: [map_provider]
    packages: [com.google.android.gms.maps, com.google.android.libraries.maps]
    wrappers: [io.flutter.plugins.googlemaps, com.rnmaps.maps, com.airbnb.android.react.maps]
    strings: [com.google.android.gms.maps.internal.CreatorImpl]
    needs_call: true
    maven:
      - com.google.android.gms:play-services-maps
      - com.google.maps.android:maps-compose*
      - com.google.maps.android:maps-ktx
    npm:
      - react-native-maps
      - expo-maps
      - "@capacitor/google-maps"
      - cordova-plugin-googlemaps
      - react-native-geocoding
      - react-native-maps-directions
    pub: [google_maps_flutter, google_maps_flutter_android]
    domains: [maps.googleapis.com, maps.google.com]
    hosts: [maps.googleapis.com, routes.googleapis.com]
    collects:
      - data: [ip_address, device_properties, crash_logs, installation_id]
        purposes: [product_improvement]
    collects_if:
      - data: [location]
        purposes: [app_functionality]
        endpoints: [api/geocode, api/directions, api/distancematrix]
        permissions: [ACCESS_FINE_LOCATION, ACCESS_COARSE_LOCATION]
        lead: the code does not show whether the place asked about is the user's
      - data: [app_interactions]
        purposes: [product_improvement]
        calls: [animateCamera, moveCamera]
    source: https://developers.google.com/maps/documentation/android-sdk/play-data-disclosure
    checked: [docs, app]
    checked_on: 2026-12-31
    example: com.google.android.gms.maps.GoogleMap

  google_places:
    name: Google Places
    company: google
    names: [Google Places API]
    roles: [map_provider]
    packages: [com.google.android.libraries.places]
    components: [com.google.android.libraries.places.widget.AutocompleteActivity]
    needs_call: true
    maven: [com.google.android.libraries.places:places*]
    npm: [react-native-google-places-autocomplete]
    pub: [flutter_google_places*, google_places_flutter]
    domains: [places.googleapis.com]
    hosts: [places.googleapis.com, maps.googleapis.com/maps/api/place]
    collects:
      - data: [ip_address, device_properties, crash_logs]
        purposes: [product_improvement]
    collects_if:
      - data: [location]
        purposes: [app_functionality]
        endpoints: [nearbysearch, searchNearby]
        permissions: [ACCESS_FINE_LOCATION, ACCESS_COARSE_LOCATION]
        lead: the code does not show whether the place asked about is the user's
      - data: [location]
        purposes: [app_functionality]
        calls: [findCurrentPlace]
        permissions: [ACCESS_FINE_LOCATION]
    source: https://developers.google.com/maps/documentation/places/android-sdk/play-data-disclosure
    checked: [docs]
    checked_on: 2026-12-31
    example: com.google.android.libraries.places.api.Places

  mapbox:
    name: Mapbox
    company: mapbox_company
    roles: [map_provider]
    packages: [com.mapbox]
    stubs: [com.mapbox.geojson, com.mapbox.turf, com.mapbox.android.gestures]
    components:
      - com.mapbox.common.MapboxSDKCommonInitializer
      - com.mapbox.android.telemetry.provider.MapboxTelemetryInitProvider
    maven: [com.mapbox.maps:android*, com.mapbox.mapboxsdk:mapbox-android-sdk, com.mapbox.navigation*]
    npm: ["@rnmapbox/maps", mapbox-gl]
    pub: [mapbox_maps_flutter, mapbox_gl]
    domains: [mapbox.com]
    hosts: [api.mapbox.com, events.mapbox.com]
    collects_if:
      - data: [location]
        purposes: [app_functionality]
        endpoints: [/geocod, /directions]
        permissions: [ACCESS_FINE_LOCATION, ACCESS_COARSE_LOCATION]
        lead: the code does not show whether the place asked about is the user's
    exodus: [171]
    example: com.mapbox.maps.MapView

  amap:
    name: Amap
    company: alibaba
    names: [AutoNavi, Gaode]
    roles: [map_provider]
    packages: [com.amap.api, com.autonavi]
    components: [com.amap.api.location.APSService]
    maven: [com.amap.api:*]
    pub: [amap_flutter_*]
    domains: [amap.com]
    hosts: [restapi.amap.com]
    exodus: [361]
    example: com.amap.api.location.AMapLocationClient

  baidu_maps:
    name: Baidu Maps
    company: baidu
    names: [Baidu Location]
    roles: [map_provider]
    packages: [com.baidu.mapapi, com.baidu.location, com.baidu.platform.comapi]
    components: [com.baidu.location.f]
    maven: [com.baidu.lbsyun:*]
    domains: [map.baidu.com]
    hosts: [api.map.baidu.com]
    exodus: [75, 97, 99]
    example: com.baidu.mapapi.SDKInitializer

  radar:
    name: Radar.com
    company: radar_company
    names: [Radar Labs]
    roles: [map_provider]
    packages: [io.radar.sdk]
    components: [io.radar.sdk.RadarLocationReceiver]
    maven: [io.radar:sdk]
    npm: [react-native-radar, capacitor-radar]
    pub: [flutter_radar]
    domains: [radar.com, radar.io]
    hosts: [api.radar.io]
    artifact: io.radar:sdk:3.37.0
    checked: [artifact]
    exodus: [288]
    example: io.radar.sdk.Radar

  foursquare_movement:
    name: Foursquare
    company: foursquare_movement_company
    roles: [data_broker]
    packages: [com.foursquare.movement, com.foursquare.pilgrim]
    maven: [com.foursquare:movementsdk, com.foursquare:pilgrimsdk]
    domains: [foursquare.com]
    shares: true
    exodus: [181]
    example: com.foursquare.movement.MovementSdk

  cuebiq:
    name: Cuebiq
    company: cuebiq_company
    roles: [data_broker]
    packages: [com.cuebiq]
    domains: [cuebiq.com]
    shares: true
    exodus: [57]
    example: com.cuebiq.cuebiqsdk.CuebiqSDK

  huq:
    name: Huq
    company: huq_company
    roles: [data_broker]
    packages: [io.huq.sourcekit]
    maven: [io.huq:sourcekit]
    domains: [huq.io]
    shares: true
    exodus: [408]
    example: io.huq.sourcekit.HISourceKit
