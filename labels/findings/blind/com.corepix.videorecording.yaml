app: com.corepix.videorecording
is_policy: false
