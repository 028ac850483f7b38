app: com.paktor
is_policy: false
