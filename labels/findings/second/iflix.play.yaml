app: iflix.play
is_policy: false
