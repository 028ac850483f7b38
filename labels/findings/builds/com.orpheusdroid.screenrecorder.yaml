app: com.orpheusdroid.screenrecorder
policy: ScreenRecorder.html
build: ScreenRecorder-a25f7b-ScreenRecorder.apk
is_policy: true
discloses:
  - {type: PSL_VIDEOS, grade: named, party: first, action: access}
  - {type: PSL_PHOTOS, grade: named, party: first, action: access}
  - {type: PSL_USER_GENERATED_CONTENT, grade: named, party: first, action: access}
  - {type: PSL_AUDIO, grade: implied, party: first, action: access}
denies:
  - {type: any, party: first, action: collect}
  - {type: personal, party: first, action: collect}
  - {type: PSL_PRECISE_LOCATION, party: first, action: collect}
  - {type: PSL_PHOTOS, party: first, action: collect}
  - {type: PSL_VIDEOS, party: first, action: collect}
  - {type: PSL_USER_GENERATED_CONTENT, party: first, action: collect}
  - {type: any, party: third, action: share}
  - {type: personal, party: third, action: share}
  - {type: PSL_PHOTOS, party: third, action: share}
  - {type: PSL_VIDEOS, party: third, action: share}
  - {type: PSL_USER_GENERATED_CONTENT, party: third, action: share}
general_purposes: {collect: [], share: []}
shares_in_general: false
sdks: []
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: false, retention: false}
