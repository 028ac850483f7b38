app: net.omobio.airtelsc
is_policy: false
