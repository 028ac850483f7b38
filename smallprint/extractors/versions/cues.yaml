# Wording that the comparison of versions relies on. `any` lists regular expressions, matched as whole words in either
# case. A test checks that each cue is found in its `example`.

# What must differ between two wordings before a difference in their reading is believed.
turns:
  negation: {example: We don't, any: ['not|no|never|none|neither|nor|cannot|\w+n[''’]t']}
  sale: {example: We sell it, any: ['sell\w*(?<!seller)(?<!sellers)|sold|sales?|rent(s|ed|ing)?|trade[sd]?|moneti[sz]e\w*']}
  sharing:
    example: We disclose it
    any: ['shar(e[sd]?|ing)|disclos\w+|transfer\w*|send\w*|sent|transmit\w*|pass(es|ed)?|give[sn]?|visible|public(ly)?']
  collection:
    example: We upload it
    any: ['collect\w*|gather\w*|receive[sd]?|obtain\w*|upload\w*|servers?|locally|leaves?|on your (own )?(device|phone)']
  condition:
    example: unless you agree
    any: ['consent\w*|permission|agree[sd]?|opt(ed)?[- ]in|unless|except\w*|other than|without|apart from|only (if|when)']
  channel: {example: on our website, any: ['(web ?)?sites?|apps?|applications?|offline|in[- ]store']}
  children: {example: minors, any: ['child(ren)?|kids?|minors?|teen(ager)?s?|under the age|years (of age|old)|under[- ]1\ds?']}

# Each topic's own cues add to the sentences that the reader found. `values` are what is compared within them.
topics:
  retention:
    example: Logs are kept for a month
    any:
      - '(retain\w*|retention|ke(ep|pt)s?|stor(e[sd]?|age)|h[eo]lds?|saved)\b.{0,120}\b(hours?|days?|weeks?|months?|years?(?! (of age|old))|indefinite\w*|permanently|forever|as long as)'
      - '(deleted?|erased?|purged?|removed|anonymi[sz]ed?)\b.{0,80}\b(after|within) .{0,30}(hours?|days?|weeks?|months?|years?)'
    values:
      indefinitely: {example: forever, any: ['indefinite\w*|forever|in perpetuity|unlimited (period|time)|(kept|stored|retained) permanently|permanently (ke|stor|retain)\w+|without( any| a)? time limit|no time limit']}
      as long as needed: {example: as long as necessary, any: ['(as long as|longer than)( \w+){0,3} (necessary|need(ed)?|required)']}
      while the account lasts: {example: until you close your account, any: ['(as long as|while|until|life of|duration of)( \w+){0,4} account']}
  rights:
    example: You have the right to
    any: ['(have|has) (the|a) right|rights? (to|of)(?! (change|modify|update|amend this))|you (can|may)( also)? (ask|request)']
    refusal:
      example: You cannot delete it
      any: ['(can ?not|can[''’]t|may not|not be able to|unable to|no longer|no right|not have (the|a) right)(?! (be )?discriminat)']
    values:
      access: {example: a copy of your data, any: ['access|cop(y|ies)|to know|review']}
      correction: {example: rectification, any: ['correct(ion|ed|ing)?|rectif\w+|amend\w*|updat(e|ing)']}
      deletion: {example: erasure, any: ['delet\w+|eras\w+|forgotten|remov(e|ed|al)']}
      portability: {example: data portability, any: ['port(ab\w+)?|export|machine-readable']}
      objection: {example: to object, any: ['object(ion)?|opt(ing)?[- ]out']}
      restriction: {example: to restrict processing, any: ['restrict(ion)?|limit (the|our) (use|processing)']}
      withdrawal of consent: {example: withdraw it, any: ['withdraw\w*|revo[kc]\w+']}
      complaint: {example: lodge a complaint, any: ['complain\w*']}
      appeal: {example: appeal our decision, any: ['appeal']}
      non-discrimination: {example: discriminate, any: ['discriminat\w+|retaliat\w+']}
      review of automated decisions: {example: automated decisions, any: ['automated (\w+ )?decision\w*|human (review|intervention)']}
  sale:
    example: We do not sell your data
    any: ['(sell(s|ing)?|sale of)\W+(\w+\W+){0,5}(data|information)|(data|information)\W+(\w+\W+){0,3}sold']
  ai_training:
    example: to train our language models
    any:
      - '(train\w*|fine-?tun\w+|develop\w*|improv\w+)\b.{0,80}\b(AI|artificial intelligence|machine[- ]learning|(language|generative|foundation(al)?) models?|LLMs?)'
      - '(AI|artificial intelligence|machine[- ]learning|models?|algorithms?)\b.{0,40}\btrain\w*|train\w*\b.{0,40}\b(models?|algorithms?)'
  children:
    example: You must be at least 16 years old
    any: ['under the age|years (of age|old)|minimum age|parental consent|(children|minors?) (under|below|younger)']
  abroad:
    example: transferred outside the EEA
    any: ['transfer\w*\b.{0,80}\b(outside|abroad|overseas|countr(y|ies))|contractual clauses|privacy shield|data privacy framework']
    values:
      standard contractual clauses: {example: SCCs, any: ['(standard|model) (contract(ual)? |data protection )?clauses|SCCs?']}
      Privacy Shield: {example: Privacy Shield, any: ['privacy shield']}
      Safe Harbor: {example: Safe Harbour, any: ['safe harbou?r']}
      Data Privacy Framework: {example: the DPF, any: ['data privacy framework|DPF']}
      adequacy decisions: {example: an adequacy decision, any: ['adequacy']}
      binding corporate rules: {example: BCRs, any: ['binding corporate rules|BCRs?']}
      derogations: {example: Article 49, any: ['derogations?|art(icle|\.)? 49']}
      the United States: {example: the USA, any: ['united states|(?-i:USA?|U\.S)']}
      # These three are more often where data comes from.
      the United Kingdom: {example: to the UK, any: ['(to|(stored|processed|servers) in) the (united kingdom|UK)']}
      the EU or EEA: {example: stored in the EU, any: ['(to|within|(stored|processed|servers) in) the (european (union|economic area)|EU|EEA)']}
      Switzerland: {example: to Switzerland, any: ['(to|(stored|processed|servers) in) switzerland']}
    names: >-
      Argentina, Australia, Austria, Bangladesh, Belarus, Belgium, Brazil, Bulgaria, Canada, Chile, China, Colombia, Cyprus,
      Denmark, Egypt, Estonia, Finland, France, Germany, Greece, Hong Kong, Hungary, Iceland, India, Indonesia, Iran, Ireland,
      Israel, Italy, Japan, Kazakhstan, Kenya, Korea, Latvia, Lithuania, Luxembourg, Malaysia, Malta, Mexico, Morocco,
      Netherlands, New Zealand, Nigeria, Norway, Pakistan, Philippines, Poland, Portugal, Romania, Russia, Saudi Arabia, Serbia,
      Singapore, South Africa, Spain, Sweden, Taiwan, Thailand, Turkey, Ukraine, United Arab Emirates, Vietnam
  legal_basis:
    example: Our legal basis is
    any: ['(legal|lawful) (bas[ie]s|grounds?)|legitimate interests?']
    values:
      consent: {example: Art. 6(1)(a), any: ['consent|6\W{1,3}1\W{1,3}(lit\W+)?a']}
      contract: {example: to perform our contract, any: ['contract(ual (necessity|obligations?))?|6\W{1,3}1\W{1,3}(lit\W+)?b']}
      legal obligation: {example: a legal duty, any: ['legal (obligations?|dut(y|ies))|6\W{1,3}1\W{1,3}(lit\W+)?c']}
      vital interests: {example: vital interests, any: ['vital interests?|6\W{1,3}1\W{1,3}(lit\W+)?d']}
      public interest: {example: a public task, any: ['public (interest|task)|6\W{1,3}1\W{1,3}(lit\W+)?e']}
      legitimate interests: {example: our legitimate interest, any: ['legitimate (\w+ )?interests?|6\W{1,3}1\W{1,3}(lit\W+)?f']}

# Capitals do not make these a name.
common_names: >-
  account agreement app application apps company content customer customers data date effective game games group information last
  member members modified notice page personal platform policy privacy product products revised service services site sites
  software statement terms updated user users web webpage website websites

# Words that do not tell two sentences, or two phrases, apart.
fillers: >-
  a about above additional all also an any are as at be been below but by can certain could data details do does e example
  following for from g has have how i if in include includes including info information into is it its like may might more of on
  or other others our personal relevant s some such that the their them these they this those through to us use used various we
  when where which who will with you your
