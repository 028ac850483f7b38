app: com.sony.tvsideview.phone
is_policy: false
