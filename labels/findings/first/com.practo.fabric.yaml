app: com.practo.fabric
is_policy: false
