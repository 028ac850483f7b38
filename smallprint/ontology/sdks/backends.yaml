# Services that source projects often depend on. The fields are those of `Sdk` in entries.py.

companies:
  convex_company: {name: Convex}
  exit_games: {name: Exit Games}
  pusher_company: {name: Pusher}

sdks:
  convex:
    name: Convex
    company: convex_company
    common_names: [Convex]
    roles: [cloud_provider]
    npm: [convex]
    domains: [convex.dev]
    hosts: ["*.convex.cloud", "*.convex.site"]
    example: We share your data with Convex.

  photon:
    name: Photon Engine
    company: exit_games
    roles: [cloud_provider]
    unity: [Photon, Photon.Pun, Photon.Realtime]
    domains: [photonengine.com]
    example: We share your data with Photon Engine.

  pusher:
    name: Pusher
    company: pusher_company
    common_names: [Pusher]
    roles: [cloud_provider]
    maven: ["com.pusher:pusher-java-client"]
    npm: [pusher-js, "@pusher/pusher-websocket-react-native"]
    pub: [pusher_channels_flutter]
    domains: [pusher.com]
    example: We share your data with Pusher.
