# What a policy must contain. Each item is looked for in what the reader has read, by one of:
#   topics: sentences on any of these topics, affirmed or denied
#   claims: those that name `data`, give `purposes`, or tell of `recipients`; a denial of all of them will do
#   document: its `title` or its `date`
# An item with none of them cannot be looked for, and is reported as unchecked. So is one that is `often_missed`,
# unless it is found.
# `needs` narrows a topic that is wider than the item to the sentences with one of these beginnings of words.
# `prefers` only chooses the quote. A test finds each item in its `example`.
# `asked` gives the passage of each regime that asks for the item; after a semicolon, when it applies.

regimes:
  play:
    name: Google Play's User Data policy
    url: https://support.google.com/googleplay/android-developer/answer/10144311
  gdpr:
    name: GDPR Articles 13 and 14
    url: https://eur-lex.europa.eu/eli/reg/2016/679/oj
  ccpa:
    name: CCPA
    url: https://cppa.ca.gov/regulations/

items:
  title:
    title: A title that calls it a privacy policy
    document: title
    example: "# Privacy policy"
    asked: {play: Privacy Policy}
  controller:
    title: Who the developer or controller is
    topics: [controller]
    often_missed: true  # a bare name in a title or a greeting is enough
    prefers: [controller, responsible, operat, provided by, built, owned, inc, ltd, llc, gmbh]
    example: The data controller is Marshlight Ltd, 4 Quay Street, Cork.
    asked: {play: Privacy Policy, gdpr: "Art. 13(1)(a), 14(1)(a)"}
  contact:
    title: A way to make contact about privacy
    topics: [contact]
    prefers: [question, privacy, contact]
    example: Write to privacy@example.com with any question.
    asked: {play: Privacy Policy, gdpr: "Art. 13(1)(a), 14(1)(a)", ccpa: 11 CCR § 7011(e)(3)(J)}
  representative:
    title: The controller's representative
    asked: {gdpr: "Art. 13(1)(a), 14(1)(a); if there is one"}
  dpo:
    title: The data protection officer
    topics: [dpo]
    prefers: [officer, dpo, contact]
    example: You can reach our Data Protection Officer at dpo@example.com.
    asked: {gdpr: "Art. 13(1)(b), 14(1)(b); if there is one"}
  data:
    title: The types of data handled
    claims: data
    prefers: [collect, we]
    example: We collect your name and your email address.
    asked: {play: Privacy Policy, gdpr: Art. 14(1)(d), ccpa: Civ. Code § 1798.130(a)(5)(B)(i)}
  sources:
    title: Where the data comes from
    asked: {gdpr: Art. 14(2)(f); if it comes from others, ccpa: Civ. Code § 1798.130(a)(5)(B)(ii)}
  purposes:
    title: What the data is used for
    claims: purposes
    prefers: [we use, purpose]
    example: We use your email address to manage your account.
    asked: {play: Privacy Policy, gdpr: "Art. 13(1)(c), 14(1)(c)", ccpa: Civ. Code § 1798.130(a)(5)(B)(iii)}
  legal-basis:
    title: The legal basis
    topics: [legal_basis]
    needs: [basis, bases, ground, lawful, legitimate, legal oblig, contract, art]
    prefers: [basis, bases, ground, legitimate, contract, consent]
    example: Our legal basis for processing your data is the performance of our contract with you.
    asked: {gdpr: "Art. 13(1)(c), 14(1)(c)"}
  legitimate-interests:
    title: The legitimate interests pursued
    topics: [legal_basis]
    needs: [legitimate]
    prefers: [interest in, interests in, such as]
    example: We rely on our legitimate interest in preventing fraud.
    asked: {gdpr: "Art. 13(1)(d), 14(2)(b); if they are the basis"}
  recipients:
    title: Who else gets the data, or that nobody does
    claims: recipients
    prefers: [share, disclose, we]
    example: We share your email address with our payment processor.
    asked: {play: Privacy Policy, gdpr: "Art. 13(1)(e), 14(1)(e)", ccpa: Civ. Code § 1798.130(a)(5)(B)(iv)}
  sale:
    title: Whether data is sold
    topics: [sale]
    prefers: [sell, sold, not, never]
    example: We do not sell your personal information.
    asked: {ccpa: Civ. Code § 1798.130(a)(5)(C)}
  twelve-months:
    title: The categories sold, shared or disclosed in the last 12 months
    asked: {ccpa: Civ. Code § 1798.130(a)(5)(C)}
  transfers:
    title: Transfers to other countries
    topics: [abroad]
    prefers: [transfer, outside, countr, clauses, adequa]
    example: We transfer your data to the United States under standard contractual clauses.
    asked: {gdpr: "Art. 13(1)(f), 14(1)(f); if data is sent abroad"}
  security:
    title: How the data is kept secure
    topics: [security, encryption]
    prefers: [measures, safeguard, encrypt, protect, technical]
    example: We protect your data with encryption and access controls.
    asked: {play: Privacy Policy}
  retention:
    title: How long the data is kept
    topics: [retention]
    prefers: [as long as, retain, period, days, months, years]
    example: We keep your data for 30 days after you close your account.
    asked: {play: Privacy Policy, gdpr: "Art. 13(2)(a), 14(2)(a)"}
  deletion:
    title: Having data deleted
    topics: [deletion]
    prefers: [delet, eras, right, request]
    example: You can ask us to delete your data at any time.
    asked: {play: Privacy Policy, gdpr: "Art. 13(2)(b), 14(2)(c)", ccpa: Civ. Code § 1798.130(a)(5)(A)}
  access:
    title: The right to know and see the data
    topics: [access]
    prefers: [access, right, request, know]
    example: You have the right to access the data that we hold about you.
    asked: {gdpr: "Art. 13(2)(b), 14(2)(c)", ccpa: Civ. Code § 1798.130(a)(5)(A)}
  correction:
    title: The right to have data corrected
    topics: [correction]
    prefers: [correct, rectif, right, inaccura]
    example: You have the right to have inaccurate data corrected.
    asked: {gdpr: "Art. 13(2)(b), 14(2)(c)", ccpa: Civ. Code § 1798.130(a)(5)(A)}
  restriction:
    title: The right to restrict processing
    # A sentence that lists several rights is seldom given the topic of each.
    topics: &rights [access, correction, deletion, objection, portability, withdrawal, complaint]
    needs: [restrict]
    prefers: [right, processing]
    example: You have the right to restrict the processing of your data.
    asked: {gdpr: "Art. 13(2)(b), 14(2)(c)"}
  objection:
    title: The right to object
    topics: *rights
    needs: [object, oppos]
    prefers: [right, processing]
    example: You have the right to object to the processing of your data.
    asked: {gdpr: "Art. 13(2)(b), 14(2)(c)"}
  portability:
    title: The right to data portability
    topics: *rights
    needs: [portab, machine, structured, commonly used]
    prefers: [portab, right]
    example: You have the right to receive your data in a portable, machine-readable format.
    asked: {gdpr: "Art. 13(2)(b), 14(2)(c)"}
  withdrawal:
    title: The right to withdraw consent
    topics: *rights
    needs: [withdraw, revok, revoc]
    prefers: [withdraw, consent, right]
    example: You may withdraw your consent at any time.
    asked: {gdpr: "Art. 13(2)(c), 14(2)(d); if consent is the basis"}
  complaint:
    title: The right to complain to an authority
    topics: [complaint]
    prefers: [complain, authority, right]
    example: You have the right to lodge a complaint with a supervisory authority.
    asked: {gdpr: "Art. 13(2)(d), 14(2)(e)"}
  obligation:
    title: Whether the data must be given, and what follows if it is not
    asked: {gdpr: Art. 13(2)(e)}
  automated-decisions:
    title: Automated decisions and profiling
    topics: [automated_decisions]
    prefers: [automated, decision]
    example: We do not make decisions about you based solely on automated processing.
    asked: {gdpr: "Art. 13(2)(f), 14(2)(g); if there are any"}
  opt-out:
    title: The right to opt out of sale or sharing
    topics: [sale]
    needs: [opt, not sell my, not sell or share my]
    prefers: [right, opt out]
    example: You have the right to opt out of the sale of your personal information.
    asked: {ccpa: Civ. Code § 1798.135; if data is sold or shared for advertising}
  limit:
    title: The right to limit the use of sensitive data
    asked: {ccpa: Civ. Code § 1798.135; if it is used beyond what § 1798.121 allows}
  no-discrimination:
    title: The right not to be treated worse for using these rights
    topics: [no_discrimination]
    needs: [discriminat, nondiscriminat, retaliat, treat, deny]
    example: We will not discriminate against you for exercising your rights.
    asked: {ccpa: Civ. Code § 1798.130(a)(5)(A)}
  requests:
    title: The ways to make a request
    asked: {ccpa: Civ. Code § 1798.130(a)(5)(A)}
  signals:
    title: How opt-out preference signals are handled
    asked: {ccpa: 11 CCR § 7011(e)(3)(F)}
  agents:
    title: How an authorised agent can make a request
    asked: {ccpa: 11 CCR § 7011(e)(3)(H)}
  minors:
    title: How people under 16 opt in to a sale
    asked: {ccpa: 11 CCR § 7011(e)(3)(I); if their data is knowingly sold}
  date:
    title: The date of the last update
    document: date
    example: "Last updated: 14 September 2026"
    asked: {ccpa: 11 CCR § 7011(e)(4)}
