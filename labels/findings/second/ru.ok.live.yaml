app: ru.ok.live
is_policy: false
