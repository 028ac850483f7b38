app: video.player.audio.player.music
is_policy: true
discloses: []
denies:
  - {type: PSL_AUDIO, party: first, action: collect}
  - {type: PSL_AUDIO, party: third, action: share}
  - {type: PSL_MUSIC, party: first, action: collect}
  - {type: PSL_MUSIC, party: third, action: share}
  - {type: PSL_OTHER_AUDIO, party: first, action: collect}
  - {type: PSL_OTHER_AUDIO, party: third, action: share}
general_purposes: {collect: [], share: []}
shares_in_general: false
sdks: []
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: false, retention: false}
