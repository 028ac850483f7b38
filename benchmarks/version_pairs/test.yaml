- path: LibraryThing/Privacy Policy.md
  old: 9074558974d1e46b1e3f713b46321aec0b9fd3b2
  new: a848cd5fcab6cf69a16f41447851138e745a7b77
  changes:
    - {kind: rights, what: Deletion and export are described, new: [[2774, 4135]]}
    - {kind: retention, what: Shared contributions outlast deletion, new: [[3540, 3649]]}
- path: BankID/Privacy Policy.md
  old: 96fa12d3e2026de6f406cab0e320b4e0e503fec2
  new: 7b6f9b5dee430d4f437fef8b0091e94b8a89506f
  changes: []
- path: Evernote/Privacy Policy.md
  old: 02b5f692347695952c66100bcbec751ebe4a9124
  new: b2d568f3bc6484135b6ce6c7cb150b9fbbc65bad
  changes:
    - {kind: name, what: The parent company becomes the controller, new: [[350, 450], [2761, 2810]], old: [[455, 557]]}
    - {kind: legal_basis, what: A legal basis is given for each use, new: [[13415, 13502], [14350, 14821], [15455, 15583], [16354, 16431], [16774, 16955], [16955, 17160], [18587, 18651], [18651, 18863], [19291, 19463]]}
    - {kind: retention, what: Limits of three and five years, new: [[29740, 30553]]}
    - {kind: practice, what: Data is used to defend rights and for corporate deals, new: [[18865, 19108], [19108, 19289]]}
    - {kind: practice, what: The phone number is no longer used for two-step verification, old: [[6733, 6798], [6800, 6826]]}
- path: Firefox/Privacy Policy.md
  old: e6dc63ccd99414e3b60c2ac6124e3195f575dc6e
  new: 8e6537a85ff05aef1f6d8b469a650e970a36ba61
  changes:
    - {kind: practice, what: Page content is sent to a server to be summarised, new: [[2754, 2970], [2970, 3230]]}
    - {kind: practice, what: 'Search queries go to the developer by default, and de-identified to partners', new: [[5001, 5996], [6380, 6574]], old: [[6378, 6559], [6559, 6660]]}
    - {kind: practice, what: Search categories and location keywords are no longer described, old: [[5179, 6376]]}
    - {kind: practice, what: Users are grouped by models to personalise content, new: [[7651, 7992]]}
    - {kind: practice, what: 'Programmatic advertisers get device type, coarse location and content category', new: [[8072, 8430]]}
    - {kind: practice, what: The review checker and its data are gone, old: [[10502, 11501], [37355, 37419], [37420, 37532]]}
    - {kind: practice, what: 'History, queries and passwords are not shared with marketing partners', new: [[18762, 18896]]}
    - {kind: practice, what: Use of the help pages is collected, new: [[20477, 20827]]}
    - {kind: practice, what: Search and browsing data serve the new tab's content and ads, new: [[34346, 34551], [8505, 8918]]}
    - {kind: legal_basis, what: Consent is dropped as a basis for location and search, old: [[34344, 34569], [35071, 35330], [37533, 37589]], new: [[33792, 33938]]}
- path: Vanco Payment Solutions/Privacy Policy.md
  old: b302d17ac114f00dab3fe076788d523ed0c91e61
  new: 9c4e3af24bf96b7ab8ace782df23ff95157485d8
  changes: []
- path: W3Schools/Privacy Policy.md
  old: 975609d160c4858de14eed3b423823c1e50228b0
  new: b9fac9a63a14e16f724c3f19f0a1042d85875175
  changes:
    - {kind: practice, what: The mobile apps collect the same data, new: [[14518, 14789]]}
    - {kind: practice, what: 'App stores take payments, and full card details are never seen', new: [[14791, 14876], [14876, 14930]]}
    - {kind: practice, what: 'A subscription service gets user ID, device and purchase data', new: [[14932, 14999], [14999, 15123], [25950, 25962], [25969, 26015]]}
- path: timeanddate.com/Privacy Policy.md
  old: ccd57b5f002b9e040fbdc7bed6bb1674d3b9ef73
  new: bbfdbfb1f4dfd77c5524ba5f783f7e336d3974d7
  changes:
    - {kind: practice, what: An uploaded logo is stored, new: [[3694, 3860], [3862, 3973]]}
    - {kind: practice, what: An advertising partner is gone, old: [[7565, 8292]]}
- path: MediaFire/Privacy Policy.md
  old: 09b865b8895a00eebe56c50067acfe3fccb7e2db
  new: 86f8add5a068dddf6d136c93792485db0aa77bbd
  changes:
    - {kind: legal_basis, what: Four legal bases are named, new: [[5251, 5415]]}
    - {kind: practice, what: The promise not to track is gone, old: [[31329, 31485]]}
    - {kind: sale, what: 'An opt-out of sale, and a plain denial of selling', new: [[32794, 32996], [33310, 33396]], old: [[32843, 32933]]}
    - {kind: abroad, what: Access from other countries is gone and protection is promised, new: [[37053, 37201], [37201, 37388]], old: [[36508, 36894]]}
- path: Google Nest/Privacy Policy.md
  old: 1663c735849d54d8a95340b9ffe0a377a3048115
  new: 5179ee23682512b74cc3c8f08e69448a2a7871aa
  changes: []
- path: Gmail/Privacy Policy.md
  old: 0536a8a1a13632079ff0aa3fdf21bddae1297b31
  new: cd806f385ce7f6ec69a272a0116378feab156ffe
  changes:
    - {kind: practice, what: Business information comes from directories and websites, new: [[7910, 8335], [55774, 55878]]}
    - {kind: practice, what: 'No personalised ads from stored files, mail or photos', new: [[11536, 11625]]}
- path: Vodafone.ie/Privacy Policy.md
  old: 9b4627ec899fc213731975adc124170afe27355c
  new: 2ae2bb7427eae885e6e3d2356e7abc14ce46ad1b
  changes:
    - {kind: retention, what: The periods for business call and data usage records are gone, old: [[20506, 21787]]}
    - {kind: practice, what: Cookies are no longer described, old: [[21916, 22191]]}
- path: OPay/Privacy Policy.md
  old: 4d0918c2943fe6e0b9307c9638d54bc9ff33a241
  new: 0825883629b006c0b85df0947b7d98d4348dd274
  changes:
    - {kind: rights, what: Consent can be withdrawn, new: [[2069, 2126]]}
    - {kind: practice, what: The list of identity data gives way to open-ended categories, old: [[2278, 3075]], new: [[2339, 2839]]}
    - {kind: practice, what: Job applicants' data and its exchange are gone, old: [[5580, 6303]]}
    - {kind: children, what: Minors may use the service with consent; the denial is gone, old: [[6306, 6457]], new: [[5395, 5615]]}
    - {kind: abroad, what: Data may go abroad under standard clauses, new: [[11220, 11305], [11305, 11467]]}
- path: Aetna/Privacy Policy.md
  old: 29b7db1e342ca4910850fc34e508a3eba6681758
  new: cba8e0a2cbf80cabf340b64f83df35c5f0d17542
  changes: []
- path: Qwant/Privacy Policy.md
  old: 2814e91a2444424a98caa8d8cdd57cee59158e2a
  new: 543d46b0fef8cb4f8c605fdf334f83bbefcb5896
  changes:
    - {kind: practice, what: The partner gets the full IP address, new: [[7071, 7308]]}
    - {kind: practice, what: The partner gets a random token, new: [[6803, 6872]]}
    - {kind: practice, what: 'The partner gets the time after an ad click, to measure ads', new: [[7822, 8573]]}
    - {kind: retention, what: That data is kept up to 18 months, new: [[8575, 8794]]}
    - {kind: legal_basis, what: Contract is the basis of two more uses, new: [[8796, 8991], [11557, 11759]]}
- path: TP-Link/Privacy Policy.md
  old: 77d4420ae4a50d60a02926311384b3d97dc1a08b
  new: 8c4fc05b375053c7207b721a563e4ffe60a11804
  changes:
    - {kind: practice, what: Data is not used for automated decisions, new: [[9170, 9234]]}
    - {kind: rights, what: 'Rights to object, restrict, withdraw consent and complain', new: [[16950, 17262], [17761, 18609]]}
    - {kind: rights, what: 'Self-service download and deletion are gone, and refusals widen', old: [[16865, 18050]], new: [[17511, 17759]]}
- path: Bolt Drivers/Privacy Policy.md
  old: d25007bf9a711f5896a0d19f75316e64692ce2b8
  new: 062cc76a3ff96863e3259d3dd7b90a2265c5d8a9
  changes:
    - {kind: practice, what: 'Drivers'' engagement is scored, and the score can lead to suspension', new: [[2034, 2138], [4361, 5028]], old: [[2034, 2070]]}
    - {kind: practice, what: 'Chat and support messages are collected, for support and disputes', new: [[2512, 2737], [3997, 4134], [4140, 4355]]}
    - {kind: rights, what: A suspension can be appealed, new: [[5028, 5081], [5081, 5303]]}
- path: Mozilla/Privacy Policy.md
  old: 3e461c3f71c26a45ab1cf4e190226006c27ba762
  new: ef24b7cfbc256a174299fdebee8610edda22d044
  changes:
    - {kind: practice, what: Other email vendors, new: [[4327, 4810]], old: [[4190, 4562]]}
    - {kind: practice, what: Two advertising trackers are gone, old: [[6712, 6808], [6808, 6878]]}
    - {kind: practice, what: Other payment providers, new: [[10237, 10469]], old: [[10052, 10335]]}
    - {kind: practice, what: 'Billing address and card digits are received, where no financial data was', new: [[10469, 10726]], old: [[10052, 10335]]}
    - {kind: practice, what: More vendors hold donors' records, new: [[10819, 11189]]}
    - {kind: retention, what: 'Donation records are kept ten years, not four', new: [[10819, 11189]], old: [[10601, 10759]]}
    - {kind: rights, what: A portal for requests, new: [[11394, 11942]]}
- path: sourcehut/Privacy Policy.md
  old: c108649731c3f8b815b366b3be9a63d67365f0b9
  new: bf09a66618ba96391689f2ccf8c0dec7f430771c
  changes:
    - {kind: practice, what: Email headers are stored, new: [[2675, 2710]]}
    - {kind: practice, what: API keys are no longer said to be stored, old: [[2443, 2893]]}
    - {kind: retention, what: Billing records are kept seven years, new: [[2894, 3046]]}
    - {kind: abroad, what: 'Data is held in the Netherlands, with backups in the United States', new: [[3391, 4189]]}
    - {kind: practice, what: The promise to embed no third-party content is gone, old: [[3695, 3842], [3842, 3959]]}
    - {kind: practice, what: Any court with jurisdiction may get data, new: [[5286, 5442]], old: [[4755, 4856]]}
- path: Cloudant/Privacy Policy.md
  old: ec3fe71109ab308c4ab38467c922aba7175e10d7
  new: 300a6ad34c6839543dd1717bbbf98e08e9e1c31a
  changes:
    - {kind: practice, what: Data held under a contract is not used for marketing without consent, new: [[8005, 8168], [13648, 13806]]}
    - {kind: practice, what: Analytics providers join the advertising recipients, new: [[26249, 26554]], old: [[12473, 12746], [12746, 12852]]}
    - {kind: rights, what: Correction is named among the rights, new: [[31907, 32005]]}
- path: Gumb/Privacy Policy.md
  old: 24eda544808b1c1ef5928e8e2c7d03c5c9716590
  new: 9b5f4eb85b1e78d3563b51fa82c47a9e4f7a55cc
  changes:
    - {kind: practice, what: 'Admins can register others, whose name and email are stored', new: [[9431, 9686]]}
    - {kind: retention, what: Inactive accounts may be deleted after a time, new: [[10572, 10853]]}
    - {kind: rights, what: Such an account can be deleted, new: [[10404, 10572], [10853, 11012]]}
    - {kind: legal_basis, what: Legitimate interest for that registration, new: [[11014, 11176]]}
