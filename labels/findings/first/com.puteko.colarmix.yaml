app: com.puteko.colarmix
is_policy: false
