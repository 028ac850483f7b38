# Wording that the document reader relies on. `any` lists regular expressions, matched as whole words in either case;
# `words` lists plain lower-case words. A test checks that each cue is found in its `example`.

# Page furniture

furniture_class:
  example: site-footer
  any:
    - nav(bar|igation)?|(main|top|sub|side|mega|mobile)?menu|breadcrumbs?|(site|page|global)?footer|masthead|sidebar
    - (site|global|main|top)[-_]?header|skip[-_]?(link|to)|social[-_]?(links|icons|share)|share[-_]?buttons|sharedaddy
    - newsletter[-_]?(form|signup)|language[-_]?(selector|switcher|picker)|comment[-_]?(form|respond|list)|sr-only
banner_class:
  example: cookie-banner
  any: ['cookie\w*', 'consent\w*', 'gdpr', 'cc', 'cmp', 'cky', 'cli', 'onetrust', 'cookiebot', 'didomi', 'osano', 'usercentrics', 'cmplz', 'truste']
consent_button:
  example: Accept all cookies
  any: ['(i )?(accept|agree|understand)', 'allow( all)?( cookies)?$', 'reject|decline|deny|dismiss|got it|ok(ay)?|(confirm|save) (my )?(choices|preferences|settings)']
heading_class:
  example: section-title
  any: ['(sub|section)?(head(ing|line|er)?|title)\d?', 'h[1-6]', 'question']
bold_class:
  example: font-semibold
  any: ['(semi|extra)?bold', 'strong']
menu:
  example: Skip to main content
  any:
    - home(page)?|menu|(main|open|close|toggle) (menu|navigation)|search( this (site|blog))?|skip to [\w ]{3,20}|(back|go|scroll|return) to (the )?top
    - log ?in|sign ?(in|up)|register|blog|news(room)?|careers|jobs|pricing|shop|cart|press|faqs?|about|help( cent(er|re))?|site ?map
    - report abuse|page (details|updated)|google sites|powered by [\w. ]{3,30}|follow us( on \w+)?|share( this| to \w+| on \w+)?:?
    - terms( of (use|service)| (and|&) conditions)?|get link|other apps|comments|post a comment|popular posts.{0,20}|subscribe
control:
  example: Back to top
  any:
    - (back|go|scroll|return) to (the )?top( of (the )?page)?|top( of page)?|skip to [\w ]{3,20}|search this site|report abuse
    - ((expand|collapse)( all| sidebar)? ?)+|(view summary )?(read|show|learn|see) (more|less)|print( this page)?|copy link
    - (accept|reject)( all)?( cookies)?|got it
banner:
  example: This site uses cookies from Google to deliver its services and to analyze traffic.
  any:
    - this site uses cookies from google to deliver its services
    - (clicking|click|selecting) (on )?.?(accept|allow)( all)?( cookies)?.?,? you (agree|consent) to (the|our) (use|storing) of (all )?(the )?cookies
contents:
  example: Table of contents
  any: ['(table of )?contents?', 'index', 'on this page', 'in this (article|policy|notice)', 'jump to( section)?', 'quick links']
about_the_policy:
  example: This notice covers
  any: ['policy', 'notice', 'statement', 'sections?', 'topics?', 'contents', 'links? below']
title:
  example: Privacy Notice
  any: ['privacy', 'data (protection|policy)']

# Structure

dangling:
  example: write to us at
  words: >-
    a an the of to at in on by for from with and or our your their its as that which is are be may will not via under
    see visit including into such than between through if we
hyphenated:
  example: third-party
  words: third first non e opt sign log self cross anti in up wi real long short interest
announces_list:
  example: We use the following services
  any: ['the following', 'as follows', 'listed below', 'links? to .{0,40}polic(y|ies)', 'includes?$', 'such as$']
uses_services:
  example: The app uses third-party services.
  any: ['(uses?|includes?|integrates?|works? with) (some |several )?(third.party )?(services|sdks|libraries|(ad )?networks|providers|partners)']
clause:
  example: We never sell your data
  any:
    - (we|i|(this|the|our) (app|application|game|service|company)) (\w+ly )?(do|does|don.t|doesn.t|will|won.t|may|never|can|also|collects?|uses?|shares?|sells?|stores?|access(es)?|keeps?|needs?|requires?|process(es)?)
    - no [\w ]{3,40} (is|are) \w+ed
    - (your|all) [\w ]{3,30} (is|are|stays?|never)
column_header:
  example: Legal basis
  any:
    - purposes?|categor(y|ies)|types?|examples?|(legal|lawful) bas[ie]s|recipients?|sources?|retention|duration|description
    - collected|shared|disclosed|sold|providers?|why|what|how|who|permissions?|sdks?|third.part(y|ies)|^(personal )?(data|information)$|^name$
field_name:  # a header that cannot be mistaken for a kind of data, a purpose or a company
  example: Shared with
  any:
    - ^(the |processing |business )?purposes?( of| for|$)|^(legal|lawful) (bas[ie]s|grounds?)|^(data )?(retention|storage) ?(period|time|duration)?$|^duration$
    - ^(categor(y|ies) of )?(recipients?|sources?)\b|^(shared|disclosed|sold|sent) (with|to)$|^(provider|company|sdk( name)?)$
    - ^(why|what|which|who|whom|where|how( long)?|with whom)\b
    - ^((categor(y|ies)|types?|kinds?) of )?(personal )?(data|information)( (we |that we )?(collect|process|use|share)(e?d)?| categor(y|ies)| types?)?$
abbreviation:
  example: e.g
  words: >-
    e.g eg i.e ie cf viz vs mr mrs ms dr prof st approx incl excl esp resp sec sect para paras art arts lit ch fig vol
    dept ave blvd rd ste apt tel ext attn cal civ bus stat rev reg seq jan feb apr jun jul aug sep sept oct nov dec
    a.k.a d.b.a p.o pvt pte pty sdn
closing_abbreviation:
  example: etc
  words: etc inc ltd co corp llc llp plc gmbh bhd jr sr al
sentence_opener:
  example: we
  words: >-
    we you the this these that those it they if in our your i my a an for when please however such some any all by to as
    there no with where while also each

# Dates

date_label:
  example: Last updated
  any:
    - effective|updated?|revised|revision|modified|amended|in (effect|force)|valid from|last (changed?|edited|reviewed)
    - published|dated?|as of|version

# Refusals

english:
  example: the
  words: >-
    the and of to you your we our that this with for is are or not by from be may will any it if have use data
    information which does about when how what us privacy policy collect
only_english:
  example: the
  words: the and you your our that this with or not from any it if which does about when how what collect
practice:
  example: collected
  any:
    - collect\w*|gather\w*|shar(e[sd]?|ing)|sell\w*|sold|disclos\w+|stor(e[sd]?|ing|age)|sav(e[sd]?|ing)|process(e[sd]|ing)?
    - access\w*|us(e[sd]?|ing)|receiv\w+|obtain\w*|record(s|ed)?|log(s|ged)?|track\w*|transmit\w*|transfer\w*|upload\w*|sen(d|ds|t|ding)
    - retain\w*|keeps?|kept|delet\w+|reads?|provid(e[sd]?|ing)|asks?|request\w*|requir\w+|needs?|stays?|leaves?|remains?|protect\w*
    - gives?|given|gets?|takes?|taken|holds?|captur\w+|encrypt\w*|rent|pass(es|ed)?|sync\w*|scans?|monitor\w*|submit\w*|sees?|knows?|wants?|go(es)?
personal_data:
  example: your email address
  any:
    - data|(?<!more )(?<!further )info(rmation)?|passwords?|usernames?|biometrics?|fingerprints?|pii|permissions?|cookies?|identifiers?|\w+ ids?|imei|(ip|mac|e-?mail|postal|home) address(es)?
    - (geo)?locations?|gps|contacts|address book|(phone|card|mobile) numbers?|date of birth|crash \w+|logs|analytics|diagnostics|statistics
    - camera|microphone|photos?|recordings?|(browsing|purchase|search|call) history|installed apps|(personal|card|payment) details|telemetry
    - (your|users?.s?) (\w+ )?(names?|e-?mails?|age|gender|messages|files|calendar|videos|voice|audio|position|address|passwords?|purchases|details|notes|activity)
plain_practice:
  example: Nothing is collected.
  any:
    - (we|i|apps?|application|game|sdks?|partners?|providers?|networks?|not|never|\w+n.t) (\w+,? |\w+n.t ){0,3}(collect|gather|disclose|transmit)s?
    - (we|i|(the|this|our) (app|application|game)) (\w+ |\w+n.t ){0,3}(share|sell|track|store|access|record|upload|log|receive|process|retain|read|send|keep)(s|es)? (\w+ ){0,2}(your|any|anything|no|nothing|personal|users?|data|information)
    - (is|are|be) (\w+ ){0,2}(collected|gathered|shared with|disclosed|transmitted|sent to us)|collects|(collect|gather|disclose) (your|user|personal)
    - nothing [\w ]{0,40}(collected|sent|shared|stored|leaves|uploaded)|(collects?|sends?|stores?|shares?) nothing
    - no (\w+ ){0,2}(data|information) (collect\w+|stored|shared)|no tracking|stays? on your (device|phone)|(use|uses|using) (\w+ ){0,2}(admob|crashlytics|firebase|analytics)
asserts:
  example: We use it
  any:
    - we|i|us|(the|this|our) (\w+ )?(apps?|applications?|games?|servers?|partners?|software)|may|never|only|does|\w+n.t|will not|permissions?
    - (is|are|be) (\w+ )?(\w+ed|sent|kept|sold|read)|stays?|remains?|(share|store|use|receive|record|send|log|read|need|require|keep|get|upload|see|obtain|access)s? (\w+ )?(your|the|user|device)
bare_practice:
  example: We share step counts with Fitbit.
  any:
    - (we|i|apps?) (\w+ |\w+n.t ){0,2}((record|track|log|store|retain|access|receive|process)(s|es)?|(use|keep|need|sell|read)s? (your|anything))
    - (shares?|sends?|sells?|pass(es)?|gives?) [\w ]{3,40} (with|to) (?-i:[A-Z]\w+|(our )?(partners|advertisers|third))|your [\w ]{3,30} (is|are) (\w+ )?(sent|stored|shared|used|kept)
    - give us your
privacy_topic:  # what a short policy may speak of besides kinds of data
  example: has no ads
  any:
    - ads?|adverts?|advertis\w+|track(s|ed|ing|ers?)?|collect\w*|spy\w*|third.part(y|ies)|sdks?|(an|no|user) (account|login|sign.?up|registration)
    - offline|locally|(internet|network) (access|connections?|requests?)|(to|use|uses|access|accesses) the (internet|network)|servers?|phones? home
    - (on|off|leaves?) (your|the) (own )?(device|phone|tablet|watch)|about you|who you are|shar(e[sd]?|ing)|sells?|sold|retention
stray_remark:  # of a page, not of an app
  example: Please update your browser
  any: ['your browser', 'javascript', 'redirecting', 'not redirect(ed)?', 'reload', 'newsletters?', 'coming soon', 'lorem ipsum']
denial:
  example: has no ads
  any: ['no', 'not', 'never', 'none', 'nothing', 'nobody', 'neither', 'without', 'zero', 'cannot', '\w+n[''’]t', 'free of', '(ad|tracker).free', 'offline', 'stays?', 'only']
about_you:
  example: your
  any: ['your?', 'users?', 'personal(ly)?', 'anonym\w+', 'device', 'phone', 'any', 'no', 'third.part\w+', 'permissions?', 'ads?', 'advertis\w+']
signpost:
  example: This privacy policy describes how we collect data
  any:
    - (policy|notice|statement|page|policies)[\w ()“”"]{0,30} (describes?|explains?|applies|covers|governs?|sets out|informs?|is used to inform)
    - (read|see|review|visit) (our|the|this) [\w ]{0,20}(policy|notice|statement)|(learn|find out|view) more|by (clicking|continuing|submitting|signing)
    - do not (sell|share)[/\w ]{0,10} my|(site|website|we) uses? (\w+ )?cookies
gathering:
  example: What we collect
  any: ['collect\w*', 'gather\w*', 'shar(e[sd]?|ing)', 'permissions?', 'access\w*', 'process\w*', 'stored?', 'purposes?', 'data', 'information']
error_page:
  example: 404 Not Found
  any:
    - (error|http|status|code) ?:? ?[45]\d\d|40[0-4]|50[0-4]|not found|forbidden|access (is )?denied|bad gateway|service (temporarily )?unavailable
    - internal server error|(page|file|site|blog|url|document) [\w ']{0,40}(not|n.t|no longer) (be )?(exists?|found|available)
    - domain [\w. ]{0,40}(for sale|expired|parked)|(account|site|website) (has been|is) (suspended|disabled|removed)|under (construction|maintenance)
    - just a moment|checking your browser|verify (that )?you are (a )?human|attention required|you need (access|permission)|sign in to continue
    - too many requests|you have been blocked|(don.t|do not) have permission|something went wrong
needs_script:
  example: You need to enable JavaScript to run this app.
  any: ['(enable|requires?|turn on|without) javascript', 'javascript (is|must be|isn.t) (required|disabled|enabled|not)']
label_page:
  example: Here's more information the developer has provided about the kinds of data this app may collect and share
  any:
    - more information the developer has provided about the kinds of data
    - psl_data_\w+|d_prac|(shared|collected)data|data(shared|collected)
terms:
  example: Terms of Service
  any: ['terms', 'licen[cs]e', 'eula', 'agreement', 'conditions']
