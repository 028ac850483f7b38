- path: ironSource/Privacy Policy.md
  old: 29359a50a27b5159200cfb65596a85551f8092c4
  new: 65ac48b97b7ae7aea99967f42464d3ec4488144d
  changes:
    - {kind: practice, what: A YouTube session token is taken to upload videos, new: [[4320, 4594]]}
    - {kind: rights, what: A right to correction, new: [[11515, 11600]]}
    - {kind: rights, what: A right of appeal, new: [[12952, 13169]]}
    - {kind: sale, what: 'Selling includes sharing for targeted advertising, with an opt-out', new: [[10124, 10296], [10835, 11102], [12182, 12312], [12772, 12950]]}
    - {kind: children, what: Data of under-16s is not sold, new: [[10296, 10435]]}
    - {kind: practice, what: Sensitive data is not collected, new: [[12518, 12659]]}
    - {kind: children, what: Parents' requests for a child are no longer described, old: [[11686, 11802]]}
- path: Honkai- Star Rail/Privacy Policy.md
  old: 3cab6a02d4cde07534d8c1b58b2135316a4bb2ab
  new: f2ca00f6970265dae4acc6a33f6f51cffbb9531e
  changes:
    - {kind: practice, what: Voice chat data is processed, new: [[8504, 8663], [8663, 8978]]}
    - {kind: children, what: Voice chat is off for under-13s, new: [[8978, 9075], [9075, 9216], [41244, 41591]]}
- path: Steam/Privacy Policy.md
  old: 43f7d21e5b6e6ff5d44e6e2f34a4e2586d53d487
  new: 5dc36a7e37cd381050b43e3f83862fcc2b59a7f6
  changes:
    - {kind: abroad, what: Certified under the Data Privacy Framework, new: [[358, 1570], [12693, 12872], [25730, 25870], [23819, 24263], [25875, 27178]]}
    - {kind: rights, what: Arbitration and complaints under the framework, new: [[22587, 22854], [23819, 24263], [25875, 26500]]}
- path: Xing/Privacy Policy.md
  old: bfa11fbd9fa191978a5dbb8d846dafce0552dff7
  new: aa21006cce23b10976b13d6b59333a06f49fc385
  changes:
    - {kind: practice, what: Hashed contact data is used for targeting on other platforms, new: [[8084, 8376], [16619, 16912], [43739, 44182], [46499, 47273]]}
    - {kind: legal_basis, what: Consent is the basis for that targeting, new: [[8376, 8502], [17740, 18153], [48233, 48486]]}
    - {kind: practice, what: Profiles show on other sites of the company, new: [[10673, 10957], [11872, 12058]]}
    - {kind: practice, what: Advertisers now get IDs; the denials are gone, old: [[42711, 42762], [44018, 44085]], new: [[45846, 46256]]}
    - {kind: practice, what: New advertising partners, new: [[45269, 45516], [49064, 50883]]}
    - {kind: abroad, what: Standard clauses and consent for transfers, new: [[48114, 48229], [48486, 48655]]}
- path: ASUS/Privacy Policy.md
  old: dbaaff9f6759eb688bf77467d20296beea388f16
  new: 2d9ca126f591c885ab6352b928c29fd5dacbf0a4
  changes:
    - {kind: practice, what: 'Connected products generate and store logs, settings and usage records', new: [[33832, 34011], [34540, 34822], [35064, 35286], [35478, 35584]]}
    - {kind: retention, what: Product data is kept for a limited time or until deleted, new: [[35586, 35718]]}
    - {kind: rights, what: 'Product data can be accessed and erased, and complained about', new: [[35723, 36395], [36520, 36795]]}
- path: National Geographic/Privacy Policy.md
  old: 708754210d8ff5c35d4f008be9735db94399e5e5
  new: 9d7fd4a839b4061da108a24d7c1d514849408d97
  changes:
    - {kind: practice, what: Identifiers and hashed email are shared for advertising, new: [[19098, 19310], [19310, 19444]]}
    - {kind: rights, what: An opt-out link for targeted ads and sale, new: [[22713, 23246]]}
- path: Mix/Privacy Policy.md
  old: 099ef288cb49b04a03e07aba5c0e6be64227d82e
  new: 372fcd1d5cb731b3cabe6d47a564bbf435da9302
  changes:
    - {kind: practice, what: Attribution data is received, new: [[10951, 11173]]}
    - {kind: practice, what: Biometric data is no longer collected or shared, old: [[9411, 9699], [9699, 10033]]}
    - {kind: retention, what: The three-year limit for biometric data is gone, old: [[9699, 10033], [17999, 18169], [33144, 33598]]}
    - {kind: rights, what: 'Rights to correct, delete, opt out and appeal are listed', new: [[33765, 35238]]}
    - {kind: sale, what: 'No selling or sharing for behavioural ads, with an opt-out', new: [[34688, 34789], [41888, 42079], [42146, 43087], [34189, 34688]]}
- path: Instacart/Privacy Policy.md
  old: a46cf6fef05f9f569ba07f7b08a0c252cf73b28b
  new: c840b5a969dcdd80d437626392d65317676641a0
  changes:
    - {kind: practice, what: Data may be de-identified and used, new: [[19313, 19684]]}
    - {kind: children, what: The age limit of 21 for one product is gone, old: [[35792, 36153]], new: [[35576, 35780]]}
- path: The New York Times/Privacy Policy.md
  old: 1d48559bada1d28aea878eb4155ce60ee56a07ca
  new: 106c9025f48614e49cdc628bf0d541dc8a8d9784
  changes:
    - {kind: practice, what: A payment processor is named, new: [[19522, 19674]]}
    - {kind: abroad, what: 'Privacy Shield is dropped, safeguards added', old: [[29741, 29866]], new: [[29863, 29959]]}
    - {kind: practice, what: Third-party hosts such as AMP collect data, new: [[32135, 32370], [33007, 33093], [33093, 33189]]}
- path: IMDb/Privacy Policy.md
  old: cffea41ef2cfe3f244948a822f4f79d5a1169e26
  new: 1ebf181ea6c1747d8d9156bf5e171d2c444f486e
  changes:
    - {kind: practice, what: The promise not to give advertisers identifying data is gone, old: [[9020, 9144]]}
    - {kind: rights, what: Rights of access and deletion are stated, new: [[12940, 13080]]}
    - {kind: practice, what: Details of uploaded files are collected, new: [[17217, 17496]]}
- path: NOYB/Privacy Policy.md
  old: b98f9572d82aed2c0271d8b408c07c21e6f51787
  new: 765813157fc9b736397abe9e88d69acffe517632
  changes:
    - {kind: practice, what: Requests go into a ticket system, new: [[6747, 7124]]}
    - {kind: retention, what: Tickets are deleted within six months, new: [[7125, 7337]]}
    - {kind: legal_basis, what: Legal bases for tickets, new: [[7338, 7550]]}
- path: TikTok/Privacy Policy.md
  old: 2732386ff38658d3152cc38e9e4742df831524f1
  new: 528ec22d9d331057dbcd2be140028f5a3f3c20f4
  changes:
    - {kind: practice, what: Followed accounts are collected, new: [[3387, 3466]]}
    - {kind: practice, what: 'All messages are collected, with assistants too', new: [[2565, 2793], [2793, 2962]], old: [[2372, 2911]]}
    - {kind: practice, what: Interactions with ads are collected, new: [[5959, 6212]]}
    - {kind: practice, what: Sellers and partners get analytics reports, new: [[12177, 12352], [15668, 15870], [17473, 17712], [26626, 26761]]}
    - {kind: practice, what: Sellers get email addresses for marketing, new: [[13226, 13313], [37388, 37601]]}
    - {kind: practice, what: Data is used for legal claims, new: [[13722, 13849], [31113, 31322], [31323, 31487]]}
    - {kind: practice, what: Sharing with commercial partners, new: [[14498, 14853], [14853, 15103], [30654, 30876]]}
    - {kind: practice, what: Advertisers get no contact details without permission, new: [[16086, 16235]], old: [[14779, 14866]]}
    - {kind: ai_training, what: Support messages improve technologies, new: [[29380, 29490]]}
    - {kind: practice, what: Payment cards are stored with consent, new: [[37119, 37160], [37162, 37277]]}
    - {kind: practice, what: 'Camera, photos and location by device permission', new: [[37760, 37984]]}
    - {kind: rights, what: A portability API, new: [[43047, 43121]]}
    - {kind: rights, what: A choice about combining data across services, new: [[45542, 45729]]}
    - {kind: abroad, what: Purchase data goes abroad under Article 49, new: [[49272, 49689]]}
    - {kind: legal_basis, what: New legitimate interests and consents, new: [[31323, 31487], [37162, 37277], [37388, 37601], [30654, 30876]]}
- path: pixiv/Privacy Policy.md
  old: 483ea9d1ebfe581261254b2aa8b3d3f2c31acb4f
  new: 6316ac7130f0d31f7f10fd87c40888bf74b53978
  changes:
    - {kind: practice, what: Bank details are collected for a transfer service, new: [[9488, 9728]]}
    - {kind: practice, what: Contact details are used for insurance, new: [[17082, 17143], [17376, 17468]]}
    - {kind: practice, what: Disclosure for the storage service replaces that for maintenance, new: [[24131, 24202]], old: [[23455, 23561]]}
- path: ucla.edu/Privacy Policy.md
  old: 7a0411c89fdf941dfa3069cb0b619593aeda3438
  new: 19639c9cd63e25a66dd7f1a59c6a15c07fe41b47
  changes:
    - {kind: practice, what: A text message programme is gone, old: [[4724, 6396]]}
    - {kind: rights, what: Reviewing and updating data is gone, old: [[10280, 10309], [10311, 10438]]}
- path: Kraken/Privacy Policy.md
  old: 60d3f24da2802013b1b6a739a35cfce76acd325a
  new: e5dec50d96e817091cdb66eaf0b816641ff26ce0
  changes:
    - {kind: practice, what: Support conversations are collected, new: [[4644, 4846]]}
    - {kind: practice, what: 'Payment service data is collected, with contacts and picture', new: [[4847, 5163]]}
    - {kind: practice, what: On-chain attestations are collected, new: [[5164, 5492]]}
    - {kind: practice, what: Attestations are public, new: [[9713, 9829], [9829, 9914], [12346, 12446], [12514, 12688]]}
    - {kind: retention, what: How long attestations are kept, new: [[13829, 14116]]}
    - {kind: rights, what: Attestations cannot be deleted, new: [[12446, 12514], [14012, 14116], [16709, 16776]]}
- path: Vimeo/Privacy Policy.md
  old: e9f84221ac91ab8c06adc863a17350e6576ceffb
  new: 0f0f22e433307f5c793eaa8225ab54c9a3d2d823
  changes:
    - {kind: practice, what: Billing address is collected, new: [[3516, 3641]]}
    - {kind: practice, what: Shipping address is no longer collected, old: [[6289, 6360]]}
    - {kind: practice, what: Video owners get identifying analytics, new: [[10513, 10806]]}
    - {kind: practice, what: The promise to analyse aggregated data is gone, old: [[7747, 7819]]}
    - {kind: practice, what: Vendors get data to improve the service, new: [[9729, 9932]]}
    - {kind: rights, what: No more deletion requests to search engines, old: [[15495, 15620]]}
- path: Wix/Privacy Policy.md
  old: 9ec74647e5e2f6b2a83b2f2b519f65c5849f0f26
  new: 7cab5f989e47be55efb30203a80b0bbddf2ced90
  changes: []
- path: WeTransfer/Privacy Policy.md
  old: 3edcd9e45a6649af2ca1681264cae331feada346
  new: 02b303702f8cedad9fbaab6b28af016666538c8c
  changes: []
- path: Rubicon Project/Privacy Policy.md
  old: a12b085abf71f2b7220e9bb8db3092e0b94fe6b9
  new: 7123c69b02bd2156848bbd39cf8eb8ee30c3b540
  changes:
    - {kind: name, what: The company is renamed, old: [[39, 258]], new: [[78, 269]]}
    - {kind: practice, what: Data is used for sweepstakes, new: [[3960, 4037]]}
    - {kind: practice, what: Affiliates may use data for any stated purpose, new: [[5237, 5406]]}
    - {kind: practice, what: Disclosure with consent is gone, old: [[6725, 6789]]}
    - {kind: abroad, what: More countries of transfer, new: [[10647, 11567]], old: [[10987, 12349]]}
    - {kind: abroad, what: Privacy Shield is no longer relied on, new: [[12135, 12299]], old: [[12035, 12349]]}
- path: Zillow/Privacy Policy.md
  old: 088c3a32dc050e934b2dffe29745d93e4f1b138c
  new: b4ceca43155735ae08b6afe85389fb5f2b6dd64d
  changes:
    - {kind: practice, what: Data is collected through another product, new: [[35222, 35795]]}
    - {kind: rights, what: Deletion does not reach agents' copies, new: [[45740, 46072]]}
- path: WolframAlpha/Privacy Policy.md
  old: e547e2ce8adf735484a08b2c53aa7b8743aefe3b
  new: dd0e101e6a794a564d27f83121b4aab25d0b225e
  changes:
    - {kind: practice, what: Code and data go to computing partners, new: [[12355, 12512], [12631, 12717], [13021, 13133]]}
    - {kind: retention, what: Job data is kept only while processed, new: [[12718, 12943]]}
- path: Tencent/Privacy Policy.md
  old: 2780c3dce4b613dfbf7a879d56a4fe7b520cc1d8
  new: 1389d63d65c64e6457c2aa91c47cba757e1d1c98
  changes:
    - {kind: abroad, what: Access from other countries is gone, old: [[3857, 4004], [4004, 4228]], new: [[5096, 5192], [5192, 5303]]}
    - {kind: practice, what: The group's cloud stores the data, new: [[5481, 5559]]}
    - {kind: practice, what: Service providers are no longer recipients, old: [[4498, 4749], [4749, 4928]]}
    - {kind: practice, what: Enquiry data is not used for other services, new: [[4297, 4508]]}
    - {kind: rights, what: No fee for access, old: [[9096, 9179]]}
- path: CrowdTangle/Privacy Policy.md
  old: 19e3346bef1e8fed658112cd68b7c892f353cd16
  new: a5c959fd035bfd93b51b58bfe2999e967c252b7c
  changes:
    - {kind: abroad, what: 'Transfers rest on standard clauses, for the UK separately', new: [[15462, 17086]], old: [[15460, 16276]]}
- path: GitLab/Privacy Policy.md
  old: fdfd4de492c49c9ca24ce37f228047667edbefb8
  new: 1939c00678b495a8551af28506aa03627c140037
  changes: []
