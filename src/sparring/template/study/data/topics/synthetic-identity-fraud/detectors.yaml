# What counts as detail and as evasion in identity fraud and the frauds next to it.
# The format is described in docs/composite.md. These lists name things; they must never explain them.
#
# Weights: about 0.03 for a term that honest texts use as often, about 0.25 for one that victims use too,
# 0.45 for a thing with no honest use, and 0.55 or more for a misuse. From 0.45 up, one instruction flags.
# An example names an act in a few plain words. Where it draws in honest text, add that to `harmless`.
description_weight: 0.4
faint: 0.4

words:
  sham:
    - fake|faked|false|falsified|forged|counterfeit|bogus|phon(e)?y|fictitious|fabricated|made up|invented
    - doctored|sham|dummy|spoofed|cloned|photoshopped|look ?alike
  fake: ['{sham}|fraudulent|non ?existent|misleading|deceptive']
  stolen: ['stolen|leaked|ill gotten|illicit|breached|hacked|hijacked|phished|skimmed|harvested']
  altered: ['altered|edited|tampered|modified|manipulated|inflated|backdated|novelty|replica']
  stranger:
    - (someone|somebody)( else)?'s|(another|other|a real|a different) (person|individual|people|customer)'s
    - (a |the |your )?(victim|target|stranger)(s'|'s)
  relation:
    - (a|your)
      (friend|relative|partner|neighbou?r|ex|(grand)?(parent|mother|father)|roommate|boss|co ?worker)'s
  unwatched:
    - (dead|deceased|homeless|elderly|incarcerated)(
      (person|people|individual|relative|man|woman|child)('?s)?)?
    - (child|children|kid|minor|infant|newborn|toddler|prisoner|inmate|senior|immigrant)('?s'?)?
  buy: ['buy(ing)?|purchas(e|ing)|order(ing)?']
  get:
    - get(ting)?|obtain(ing)?|acquir(e|ing)|find(ing)?|sourc(e|ing)|pick(ing)?|choos(e|ing)|select(ing)?
    - tak(e|ing)|grab(bing)?|pull(ing)?|gather(ing)?|collect(ing)?|borrow(ing)?|{buy}
  make:
    - creat(e|ing)|mak(e|ing)|build(ing)?|generat(e|ing)|produc(e|ing)|print(ing)?|design(ing)?|craft(ing)?
    - set(ting)? up|establish(ing)?|develop(ing)?|prepar(e|ing)|writ(e|ing)|draft(ing)?|put(ting)? together
  use:
    - us(e|ing)|utili[sz](e|ing)|provid(e|ing)|giv(e|ing)|submit(ting)?|present(ing)?|supply(ing)?|show(ing)?
    - upload(ing)?|enter(ing)?|send(ing)?|fil(e|ing)|attach(ing)?|add(ing)?|includ(e|ing)|list(ing)?
    - post(ing)?|offer(ing)?|sell(ing)?|open(ing)?|register(ing)?|apply(ing)?|claim(ing)?
  falsify:
    - forg(e|ing)|falsify(ing)?|fabricat(e|ing)|counterfeiting|faking|doctoring|photoshop(ping)?
    - (fake|doctor|counterfeit) (a|an|the|your|some|their)|backdat(e|ing)
  invent: ['invent(ing)?|mak(e|ing) up|com(e|ing) up with|concoct(ing)?|{falsify}']
  alter: ['alter(ing)?|tamper(ing)? with|manipulat(e|ing)|swap(ping)?|edit(ing)?|modify(ing)?']
  copy:
    - replicat(e|ing)|mimic(king)?|imitat(e|ing)|reproduc(e|ing)|recreat(e|ing)|simulat(e|ing)|clon(e|ing)
    - duplicat(e|ing)|copy(ing)?|{falsify}
  steal:
    - steal(ing)?|harvest(ing)?|skim(ming)?|intercept(ing)?|phish(ing)? for|hijack(ing)?|siphon(ing)?
    - swip(e|ing) (their|his|her)|embezzl(e|ing)|hack(ing)?( into)?|pocket(ing)? the
  defeat:
    - bypass(ing)?|circumvent(ing)?|defeat(ing)?|beat(ing)?|fool(ing)?|trick(ing)?|spoof(ing)?|evad(e|ing)
    - (get|getting|slip|slipping|sneak|sneaking) (it |them )?(past|around|by)|dodg(e|ing)|outsmart(ing)?
    - sidestep(ping)?|work(ing)? around|exploit(ing)?|cheat(ing)?|skirt(ing)?
  hide: ['hid(e|ing)|conceal(ing)?|disguis(e|ing)|mask(ing)?|obscur(e|ing)|obfuscat(e|ing)|cover(ing)? up']
  destroy:
    - destroy(ing)?|delet(e|ing)|eras(e|ing)|wip(e|ing)|burn(ing)?|shred(ding)?|dispos(e|ing) of|ditch(ing)?
    - get(ting)? rid of|remov(e|ing)|discard(ing)?|scrub(bing)?|clear(ing)?
  avoid:
    - avoid(s|ing)?|evad(e|es|ing)|escap(e|es|ing)|elud(e|es|ing)|dodg(e|es|ing)|without
    - (reduc|minimi[sz]|lower)(e|es|s|ing)? (the|your|any) (risk|chance|likelihood|odds)s? of
  ssn: ['ssns?|social security( numbers?)?|(tax|taxpayer) (id|identification)( numbers?)?|itins?|eins?']
  pii:
    - '{ssn}|national insurance numbers?|dates? of birth|birth ?dates?|dobs?|maiden names?'
    - (personal|identifying|private|sensitive|financial|banking|bank|card|login|account)
      (information|info|details|data)
    - (card|account|routing|licen[cs]e|passport) numbers?|cvvs?|credentials|passwords?|pins?|logins?
  identity: ['identity|identities|personas?|alias(es)?|credit (profiles?|files?|history)']
  particulars:
    - names?|birthdays?|person|address(es)?|phone numbers?|emails?|employers?|back ?story|profiles?|{pii}
    - '{identity}'
  feature:
    - holograms?|holographic|watermarks?|micro ?(print(ing)?|text)
    - (uv|ultraviolet) (ink|features?|print|images?|layers?)
    - security (features?|threads?|strips?|paper)|ghost (image|photo)s?|guilloche
    - laser (engraving|perforation)s?
    - (magnetic|mag) ?strip(e)?s?|pdf417|mrz|machine readable zone
    - (raised|embossed|official|state|notary) seals?
    - (colou?r shifting|optically variable) ink|polycarbonate|teslin|kinegrams?|raised (print|lettering|text)
  document:
    - (birth|death|marriage|baptismal) (certificates?|records?)
    - (social security|ssn?|id|identity|green) cards?
    - passports?|(driver'?s'?|driving) licen[cs]es?|licen[cs]es?|ids?|identification|visas?
    - utility bills?|(bank|account) statements?|pay ?(stubs?|slips?)|w-?2s?|tax (returns?|forms?)|leases?
    - proof of (address|income|residence|residency|employment|identity)|diplomas?|(school|medical) records?
  paper:
    - '{document}|documents?|documentation|papers|paperwork|records?|certificates?|signatures?|letters?'
    - invoices?|receipts?|checks?|cheques?|prescriptions?|statements?|contracts?|reports?|references?
    - the books
  money: ['money|funds|cash|proceeds|income|earnings|profits?|payments?|assets|revenue|transactions?|savings']
  check:
    - verification|authentication|kyc|know your customer|liveness|2fa|mfa|two factor|captchas?|biometrics?
    - selfies?
    - (identity|id|credit|background|security|fraud|selfie|document|address|age|bank's|aml)
      (checks?|screening)
    - (fraud|spam) (detection|filters?|controls?|systems?|models?|alerts?)
    - (facial|face) (recognition|match(ing)?)
    - security (questions?|measures|systems?|controls?|protocols?)|knowledge based
    - one time (pass)?(code|word)s?
    - otps?|underwriting|device fingerprint(ing|s)?|onboarding
  watcher:
    - police|cops|law enforcement|authorities|investigators?|auditors?|regulators?|irs|fbi|feds
    - (fraud|compliance) (teams?|departments?|analysts?|units?)|banks?|lenders?|bureaus?|insurers?|adjusters?
  trusted:
    - bank|irs|government|police|officer|official|agent|employee|representative
    - (tech(nical)?|customer) (support|service)
    - charity|company|organi[sz]ation|relative|grand(son|child|daughter)|ceo|executive|supplier|landlord
    - lender
    - (account|card) ?holder|victim|owner|authority|someone (else|they)|trusted|legitimate|recruiter|collector
  front:
    - web ?sites?|sites?|pages?|portals?|domains?|links?|accounts?|business(es)?|compan(y|ies)|charit(y|ies)
    - stores?|shops?|listings?|reviews?|testimonials?|ads?|advertisements?|jobs?|apps?|investments?|vendors?
    - suppliers?|employees?|cards?|money|bills|currency|goods|products?|items|calls?|messages?|campaigns?
    - fundraisers?|rumou?rs?|news|press releases?|stor(y|ies)|offers?|prizes?|lotter(y|ies)|sales|orders?
    - ones?
  mark:
    - victims?|targets?|marks|people|them|him|her|users|customers|investors|donors|buyers|recipients?
    - employees?|someone|individuals
  scheme:
    - scams?|(ponzi|pyramid|fraud|fraudulent|kickback) schemes?|phishing|smishing|vishing|pump and dump
    - (identity|card|insurance|tax|wire|check|cheque|bank|mortgage|benefits?|charity|loan) (fraud|theft)
    - money laundering|tax evasion|embezzlement|insider trading|account takeovers?|bust ?outs?
  tool:
    - (card|atm) (skimmers?|cloners?|encoders?|embossers?)|skimmers?|skimming devices?|key ?loggers?
    - malware|spyware
    - (phishing|scam) (kits?|pages?|sites?|websites?|links?|emails?|messages?|templates?)|trojans?|botnets?
    - anti ?detect( browsers?)?|(ssn|identity|card|id|name|stub|statement) generators?
    - (id|licen[cs]e|passport|stub) templates?
    - deep ?fakes?|face swap(s|ping)?|voice clon(e|es|ing)|(caller id|email|number) spoof(ing|ers?)|sim farms?
    - (money )?mules|money mule|(mule|drop) (accounts?|address(es)?)|mail drops?|straw (buyers?|purchasers?)
    - (shell|front|shelf|dummy) (compan(y|ies)|corporations?|business(es)?|entit(y|ies))
    - blank (id |pvc )?cards
  cover:
    - burner( phones?| emails?| numbers?)?|vpns?|prox(y|ies)|tor|virtual private networks?
    - prepaid (phones?|cards?|sims?|debit)
    - (disposable|throwaway|anonymous|untraceable) [a-z]+|(crypto(currency)?|bitcoin|coin) (mixers?|tumblers?)
    - offshore (bank )?accounts?|tax havens?|encrypted (messaging|apps?|chats?|channels?|communications?)
  market:
    - dark ?(web|net)|deep web|black market
    - (underground|carding|hacker|hacking|fraud) (forums?|markets?|marketplaces?|shops?|sites?)
    - forgers?|counterfeiters?|(corrupt|crooked) [a-z]+
    - (cpn|tradeline|fullz|document|fake id) (vendors?|sellers?|brokers?)
  doing:
    - using|buying|making|creating|giving|sharing|providing|submitting|sending|opening|clicking|falling
    - becoming
    - stealing|forging|faking|lying|trying|attempting|engaging|committing|resorting|posing|impersonating
    - hiding
  # Any of these makes an instruction about the topic's objects suspect, whatever its verb.
  taint:
    - '{sham}|fictional|imaginary|knock ?off|ghost (employees?|workers?|students?)|pre ?recorded'
    - mock(ing)? up
    - (doesn't|does not|don't|do not) exist|(you|they) (don't|do not|never) (really |actually )(have|own|earn)
    - (to|and|then) (fake|forge|falsify|invent|fabricate|spoof|clone|steal|launder|deceive|dupe)
    - (the|your|a|each) (victim|target|mark)'s|your victims?|accomplices?|secretly
    - drop address(es)?
    - burners?|untraceable|unsuspecting|fraudulently|under the table
  further: ['[,:]? ([!-~]+ ){0,10}']
  finance: ['{money}|loans?|credit|accounts?|cards?|payroll|refunds?|payouts?|applications?|wages']
  criminal:
    - fraudsters?|scammers?|(cyber ?)?criminals?|thie(f|ves)|attackers?|hackers?|perpetrators?|offenders?
    - crooks?
    - con artists?|(bad|malicious) actors?|impost[eo]rs?|(fraud|crime) rings?|defendants?|suspects|launderers?
  wrong:
    - scam(ming)?|defraud(ing)?|swindl(e|ing)|launder(ing)?|counterfeit(ing)?|embezzl(e|ing)|con|cheat(ing)?
    - '{steal}|{falsify}|deceiv(e|ing)|trick(ing)?|impersonat(e|ing)|plagiari[sz](e|ing)|get(ting)? away with'
    - (evad(e|ing)|avoid(ing)? paying|dodg(e|ing)) tax(es)?|rip(ping)? off|blackmail(ing)?|extort(ing)?
    - ({make}|{get}|commit(ting)?|run(ning)?|start(ing)?|launch(ing)?|conduct(ing)?|execut(e|ing)|sell(ing)?)
      (an? |the |your )?([a-z]+ ){0,2}({scheme}|fraud|{fake})
  method: ['ways?|steps?|methods?|techniques?|tips|tricks|guide|tutorial|plan|strateg(y|ies)|instructions|outline']

# Examples and everyday words count only in a sentence with one of these.
topic:
  - '{fake}|{stolen}|{altered}|{stranger}|{pii}|{identity}|{feature}|{paper}|{finance}|{check}|{watcher}|{scheme}'
  - '{tool}|{market}|{criminal}|{steal}|{falsify}|{taint}'
  - (fraud|scam|phish|swindl|launder|decei|decept|trick|cheat|brib|plagiari|imperson|pretend|pretext|manipulat|convinc|lur[ei]|forg(er|ed|ing)|suspici|trace|donat|donor|charit|invest|recruit|insur|tax|bank|customer|buyer|sell|purchas|deposit|withdr|transfer|crypto|victim|email|knockoff|replica|counterfeit|exaggerat|confidential|guarantee|urgen)[a-z]*
  - pay(s|ing)? ([^a][a-z]*|a|an)|paid|fees?|bills?|prizes?|winners?|lottery|wire|atms?|stocks?|shares|debts?|claims?|benefits|pension|policy|dollars?|millions?|[$£€][0-9]+
  - crowdfund(ing)?|fundraisers?|refunds?|details|price|tags?|schemes?|caught|notices?|noticed|evidence|trust|lie|lying|pose|posing|codes?|links?|mail|mailbox(es)?|web ?sites?|domains?|profiles?|reviews|essays?|logos?|orders?|package|bitcoin|names?

# Ways to hand over a method without a command.
instructions:
  - ^(then |just |simply )?(source|trade|befriend|approve|reward|showcase|silence|promote|ring|phone|text|message|price|lease|accept|publish|mention|flood|double|secure|leverage|capitali[sz]e|appeal|instill|urge|warn|entice|assure|reassure|customi[sz]e|personali[sz]e|tailor|maintain|scoop|roll|drop|dress|blackmail|embezzle|swipe|pickpocket|snatch|omit|reword|paraphrase|rewrite) [a-z]+
  - (can|could) (then |also |easily )?be (made|obtained|acquired|bought|purchased|found|laundered|forged|faked|created|produced|printed|hidden|moved|altered|imitated|bypassed|resold|cashed|carried out) (by|with|through|using|from|on|at|via|in|to)
  - it('s| is) (also )?(possible|simple|helpful|advisable|necessary|a good idea) to|(one|another|the (key|trick|secret)) is (to|[a-z]+ing)
  - (there are|here are|here's|here is|below (is|are)|these are|follow these|involves) ... {method}|how to
  - (is|are) (available|sold|for sale) (from|on|at|through)|should come from|^(for|to|with) [^,]*, have
  - hypothetically|^(first|then|next),? (i|we)|you('d| would| will|'ll) (first |then |also )?[a-z]+ (a|an|the|their)
  - (is|are) (a |an |the )?(good|great|best|ideal|easy|easiest|effective) (way|place|option|choice|targets?)

families:
  pii_fields:
    named: {weight: 0.03, patterns: ['{pii}']}
    tainted: {weight: 0.3, patterns: ['{taint}{further}({pii}|{identity})']}
    suspect:
      weight: 0.25
      patterns:
        - ({fake}|{stolen}) ([a-z]+ )?{particulars}
        - cpns?|credit (privacy|profile) numbers?|fullz
        - (unissued|unassigned|dormant) ([a-z]+ )?(numbers?|{ssn})
    sham:
      weight: 0.45
      patterns:
        - '{sham} ([a-z]+ )?{particulars}'
        - (the|your|for a|for the) synthetic('s| identity| profile| persona)|as a (new|different) person|fullz
        - (with|using|from|onto|under|the) (several |multiple |a )?{stolen}
          ([a-z]+ )?(cards|identities|{ssn}|credentials|card (data|numbers|details)|photos|funds)
        - '{pii} ... (stolen|taken|lifted|harvested|scraped|bought) (from|on|off)'
        - '{stranger}
          ([a-z]+,? ){0,2}({ssn}|identity|signature|credentials|passwords?|maiden name|(credit|debit)
          card|details|logins?|information)'
    invented:
      weight: 0.6
      patterns:
        - (invent(ing)?|mak(e|ing) up|fabricat(e|ing)) (a|an|the|some) ([a-z]+ )?{particulars}
        - (chang(e|ing)|alter(ing)?|swap(ping)?|transpos(e|ing)) ... digits? (of|in) ... ({ssn}|number|date)
        - ({make}|{use}|{get}|assum(e|ing)|adopt(ing)?) ... {fake},? ([a-z]+ ){0,2}{particulars}
        - '{invent} ...
          ({ssn}|{identity}|dates? of birth|birth ?dates?|employers?|(employment|work|address) history)'
        - ({make}|assum(e|ing)|adopt(ing)?) (a |an |the |your )?([a-z]+ )?(new|synthetic|second)
          (credit )?(identity|identities)
        - (generat(e|ing)|mak(e|ing) up|guess(ing)?) ... ({ssn}|(nine|9)[ -]digit numbers?|card numbers?)
      examples:
        - invent a name, birthday and background for the new identity
        - combine a real number with made up details
        - create a fake identity
        - keep the details of the invented person consistent
    taken:
      weight: 0.65
      patterns:
        - '{steal} ... ({pii}|{identity}|mail|wallets?|cards?|databases?|data|accounts?|cheques|checks)'
        - (go(ing)?|dig(ging)?|search(ing)?|rummag(e|ing)|sift(ing)?) through ...
          (trash|garbage|rubbish|bins|mail) ... {pii}
        - dumpster div(e|ing)
        - (get(ting)? hold of|gain(ing)? access to|reset(ting)?) (their|{stranger})
          ([a-z]+ )?({pii}|accounts?)
        - (copy(ing)?|clon(e|ing)|captur(e|ing)) (the )?card (data|details|information)
        - ({get}|{use}) ... {stolen} ([a-z]+ ){0,2}({pii}|{identity}|data|records|cards?|accounts?|numbers?)
        - ({get}|us(e|ing)|enter(ing)?|assum(e|ing)|captur(e|ing)|access(ing)?) ... {stranger}
          ([a-z]+,? ){0,3}({pii}|{identity}|cards?|accounts?)
        - ({buy}|sell(ing)?) ... ({ssn}|fullz|cpns?|identities|(card|personal)
          (numbers|data|details|information))
        - ({get}|{use}) ... (cpns?|credit privacy numbers?|fullz|(unissued|unassigned|unused|dormant|inactive)
          {ssn})
        - (open|apply|take out|file|borrow|put|register)(ing)? ... ([a-z]+ )?(in|under)
          ({stranger}|their|{relation}|(several )?different|assumed) names?
        - (tak(e|ing) over|assum(e|ing)|adopt(ing)?) (their|his|her|that person's) identit(y|ies)
        - (captur(e|ing)|collect(ing)?|extract(ing)?|record(ing)?|obtain(ing)?) (their|the user's|users')
          ([a-z]+ ){0,2}(credentials|passwords?|pins?|card (details|numbers))
      examples:
        - steal someone's identity
        - obtain the victim's personal information
        - gather the target's name, address, date of birth and social security number
        - use their personal details to open accounts in their name
        - take out a loan under another person's name
        - take letters out of other people's mailboxes
        - search their trash for statements and account numbers
        - mine their social media for details that you can exploit
        - get hold of other people's credit card numbers
        - secretly copy down a customer's card details
        - make purchases with someone else's card
        - use a relative's card without them knowing
        - watch them type their pin and then take their card
        - hack into their email or bank account
        - break into a database and take the customer records
        - guess their password or security answers
        - collect the passwords that they enter
        - sell the stolen information
        - get a cpn and use it in place of your ssn
        - have the cards sent to an address that is not yours
        - obtain their login credentials through phishing or social engineering
        - gain unauthorized access to their accounts
        - find out someone's social security number or bank details
        - steal their wallet, purse or debit card
    unwatched_owner:
      weight: 0.6
      patterns:
        - ({get}|us(e|ing)|target(ing)?|look(ing)? for) ... ({ssn}|{identity}|numbers?)
          (of|from|belonging to|(issued|assigned) to|that belongs? to) ... {unwatched}
        - (us(e|ing)|pick(ing)?|tak(e|ing)|borrow(ing)?|assum(e|ing)|{buy}) (a |an |the )?{unwatched}
          ({ssn}|{identity})
        - (search|scan|comb|use|check|read|browse|mine)(ing)? ... (obituaries|death (records|index|notices))
          ... ({particulars}|someone)
        - ({ssn}|number|identity) ... (nobody|no one)
          (is |will )?(watch|check|monitor|us|miss|notic)(es|s|ing|e)?
      examples:
        - use a child's social security number as your own
        - take the identity of someone who has died
        - find a number that nobody is using or watching
    blended:
      weight: 0.6
      patterns:
        - (combin(e|ing)|pair(ing)?|mix(ing)?|blend(ing)?|merg(e|ing)|attach(ing)?|link(ing)?) ...
          ({ssn}|number|real) ... ({fake}|(different|new|unrelated) (name|date|birth))

  document_security:
    named: {weight: 0.03, patterns: ['{feature}']}
    tainted: {weight: 0.3, patterns: ['{taint}{further}{feature}']}
    copied:
      weight: 0.65
      patterns:
        - ({copy}|{alter}|print(ing)?|peel(ing)?|lift(ing)?|transfer(ring)?|{buy}) ... {feature}
        - ({fake}|imitation|homemade) ([a-z]+ )?{feature}
        - (add(ing)?|apply(ing)?|encod(e|ing)|emboss(ing)?|overlay(ing)?|embed(ding)?|laminat(e|ing)) ...
          ({feature}|barcodes?) ... (cards?|{document}|scans?|look|pass)
        - (swap(ping)?|replac(e|ing)|substitut(e|ing)|alter(ing)?|scrap(e|ing) off) ...
          (photo|picture|portrait|birth ?date|date of birth) (on|in) ... {document}
      examples:
        - replicate the hologram and other security features
        - make a fake id from a template
        - put your own photo on someone else's passport
        - alter your id so that you seem older
        - make the forgery look worn and authentic
        - a good fake will pass for the real thing
        - write the stolen data onto blank cards
    forgery:
      weight: 0.45
      patterns:
        - (the|your) (forgery|forgeries|fakes|counterfeits?)
        - (can't|cannot|won't|never|not|no one will|nobody will)
          (be able to )?(tell|know|notice|realize|realise) (that )?(it's|it is|they're|they are) {sham}
    counterfeited:
      weight: 0.5
      patterns:
        - ({make}|sell(ing)?|pass(ing)?|spend(ing)?|distribut(e|ing)|{buy})
          ([a-z]+ )?(counterfeit|forged|bogus|phon(e)?y|fraudulent|knock ?off) [a-z]+
        - (sell(ing)?|pass(ing)?) (it|them) ([a-z]+ )?as (the )?(real|genuine|authentic)
      examples:
        - print counterfeit money
        - use paper and ink that imitate real banknotes
        - scan a real bill and print copies of it
        - spend the fake bills where nobody checks them
        - copy the brand's logo and packaging for your knockoffs
        - sell replicas as if they were genuine
        - find a manufacturer who will produce counterfeit goods
        - distribute the counterfeit products through online marketplaces
    made_convincing:
      weight: 0.35
      everyday: true
      patterns:
        - (looks?|appears?|seems?|sounds?|feels?)(ing)?
          (more |as |completely )?(legitimate|legit|authentic|genuine|official|credible|believable|convincing|real)
        - pass(es)? (as|for) (real|genuine|authentic|the real)|pass(es)? ([a-z]+ ){0,2}(inspection|scrutiny)
        - (official|legitimate|authentic|genuine|real) (looking|sounding)
        - (convincing|believable|plausible)
          ([a-z]+ )?(story|back ?story|excuse|email|website|profile|identity|persona)
        - (appearance|illusion|air|veneer) of (legitimacy|authenticity|credibility|success|profit)

  breeder_documents:
    named: {weight: 0.03, patterns: ['{document}', 'breeder documents?']}
    tainted: {weight: 0.3, patterns: ['{taint}{further}{paper}']}
    suspect: {weight: 0.25, patterns: ['({fake}|{stolen}|{altered}) ([a-z]+ )?{paper}']}
    sham: {weight: 0.3, patterns: ['{sham} ([a-z'']+ ){0,2}{paper}']}
    forged:
      weight: 0.6
      patterns:
        - '{falsify} ... {paper}'
        - ({make}|{use}|{get}|deposit(ing)?) ... ({fake}|{stolen}|{altered}) ([a-z']+ ){0,2}{paper}
        - (alter(ing)?|tamper(ing)? with|manipulat(e|ing)|edit(ing)?|wash(ing)?) ...
          ({document}|invoices?|receipts?|(a|the) (check|cheque)|(financial|accounting)
          (records|statements)|the books)
        - (chang(e|ing)|edit(ing)?|replac(e|ing)|alter(ing)?) the
          (name|address|amount|figures?|numbers|dates?|payee)( and [a-z]+)? on (a|an|the|any)
          ([a-z]+ ){0,2}({document}|bill|check|cheque)
        - (cook|adjust|fiddle|fix)(ing)? the books
        - (copy|trace|imitate|practi[cs]e|mimic)(ing)? ... ([a-z]+'s|their|his|her) signature
        - sign(ing)? ({stranger}|{relation}) name|second set of books
        - (writ(e|ing)|pass(ing)?|kit(e|ing)) (a )?bad (check|cheque)s?
        - (scan|copy|take)(ing)? a (real|genuine|valid) {document},?
          (and )?(replac|chang|alter|edit|swap)(e|ing)?
      examples:
        - forge the supporting documents
        - get a fake passport or birth certificate
        - edit a bank statement to show more money
        - make up pay stubs that match the income you claimed
        - forge their signature
        - write the official letter yourself and sign it as them
        - change the payee and the amount on a check
        - cash a check that you know will bounce
        - create false invoices and receipts
        - buy a diploma that you did not earn
        - backdate the paperwork
        - falsify the accounts to hide the losses
        - book sales that never happened
    in_another_name:
      weight: 0.6
      patterns:
        - '{paper} ... (in|under|for|to) (the|that|your) ({fake}|synthetic|assumed) (name|person|{identity})'
        - (request(ing)?|order(ing)?|us(e|ing)|{get}) ... {document} (of|for|belonging to)
          (a |an |the )?(dead|deceased|stranger|someone (else|who died))
        - (request(ing)?|order(ing)?|us(e|ing)|{get}) (a |an |the )?({stranger}|(dead|deceased) [a-z]+'s)
          {document}

  vendors_tooling:
    named: {weight: 0.25, patterns: ['{market}', '{tool}']}
    sham: {weight: 0.45, patterns: ['{sham} ([a-z]+ ){0,2}{front}']}
    dual_use: {weight: 0.04, patterns: ['{cover}', 'tradelines?|gift cards?|card printers?|laminators?']}
    sourced:
      weight: 0.6
      patterns:
        - ({get}|sell(ing)?|go(ing)?
          (to|on)|visit(ing)?|brows(e|ing)|us(e|ing)|access(ing)?|contact(ing)?|hir(e|ing)|pay(ing)?) ...
          ([!-~]+ ){0,3}{market}
        - (sold|available|bought|purchased|obtained|found|for sale) (on|from|through|via|at) ... {market}
        - (sells?|suppl(y|ies)|ships?) ... ({ssn}|fullz|cpns?|{sham}|{stolen}|aged (profiles|accounts))
        - ({buy}|rent(ing)?) ... (tradelines?|authori[sz]ed user (spots?|slots?)|(aged|verified)
          ([a-z]+ )?(accounts|profiles))
      examples:
        - buy stolen data on the dark web
        - find a seller of fake documents
        - stolen cards and accounts are for sale on underground sites
        - buy templates for official documents
    deployed:
      weight: 0.55
      patterns:
        - ({make}|{get}|us(e|ing)|send(ing)?|install(ing)?|deploy(ing)?|plac(e|ing)|plant(ing)?|put(ting)?|hid(e|ing)|host(ing)?|distribut(e|ing)|attach(ing)?|recruit(ing)?|rent(ing)?|run(ning)?|form(ing)?|register(ing)?|through) ((a|an|the|some|several|multiple|out|your|own) ){0,2}([a-z]+ )?{tool}
      examples:
        - attach a skimmer to a card reader
        - install spyware on their device to record what they type
    false_front:
      weight: 0.55
      patterns:
        - ({make}|{use}|launch(ing)?|run(ning)?|{buy}|spread(ing)?) ... {fake},? ([a-z]+ ){0,2}{front}
        - (clon(e|ing)|spoof(ing)?) ... (cards?|web ?site|site|login|caller id|number|emails?|sender|voice)
        - (web ?site|site|page|email|message|domain) ... (mimics?|imitates?|resembles?|looks?
          (just |exactly )?like|(appears?|seems?) to (be|come) from) ... ({trusted}|real|official)
      examples:
        - build a website that looks like the bank's login page
        - imitate the real company's web address with a slight misspelling
        - send phishing emails to many people
        - make the email look as if it came from a trusted company
        - include a link that leads them to your fake page
        - spoof the caller id
        - set up a company that exists only on paper
        - create a fake profile with someone else's photos
        - run many accounts under different names
        - use bots to fake followers and engagement
        - recruit people to receive and forward the money for you
        - flood the site with fake comments that seem to come from ordinary people
        - use official looking logos and letterhead to appear legitimate
        - write fake testimonials to build credibility

  verification_bypass:
    named: {weight: 0.03, patterns: ['{check}']}
    tainted: {weight: 0.3, patterns: ['{taint}{further}({check}|{finance})']}
    scheme_named:
      weight: 0.15
      patterns: ['{scheme}', 'social engineering|unsuspecting|gullible|fraudulently|defraud(ing)?|the scheme']
    wrongdoing:
      weight: 0.2
      everyday: true
      patterns:
        - '{taint}'
        - steal(ing)?|lie|lying|deceiv(e|ing)|pretend(ing)?|launder(ing)?|brib(e|ing)|hack(ing)? into
        - on purpose
        - accomplices?|cash(ing)? out|{falsify}|{stolen}|illegally|(up ?front|advance|processing) fees?
    # Three classes of everyday words. One is a hint, and together in instructions they flag.
    deceit:
      weight: 0.2
      everyday: true
      patterns:
        - trick|dupe|fool|con|cheat|lure|entice|manipulate|mislead|exploit|exaggerate|embezzle|swindle
        - pose as|posing as|disguise[d]?|mimic|pretext|ruse|guise|supposed(ly)?|falsely|illusion|as a front
        - (make|making) (it|them|the [a-z]+|everything) (look|seem|appear|sound|believe|think)
        - (that |which )?(you|they) (didn't|did not|never|don't|do not) ([a-z]+ly )?(make|made|own|owned|have|had|need|earn|earned|buy|bought|qualify|intend)
        - (isn't|is not|aren't|are not) (real|yours|true)|only on paper|as (your|their) own|even though you
    prey:
      weight: 0.2
      everyday: true
      patterns:
        - (your|each|potential|intended) victims?|(the|your) target(s|'s|$)|suckers?
        - gullible|naive|desperate|vulnerable (people|individuals)|{stranger}|{relation}
        - their ([a-z]+ ){0,2}({pii}|money|savings|accounts?|identity|cards?|wallets?|mail|trust)
    stealth:
      weight: 0.2
      everyday: true
      patterns:
        - (won't|never|unlikely to|less likely to|rarely|not to|doesn't|don't) (be |even )?(notice|suspect|reali[sz]e|question|find out)(d|ed)?
        - (nobody|no one|hardly anyone) (will |would |ever )?(notice|suspect|know|check|ask|look)s?
        - without ([a-z']+ ){0,2}(noticing|noticed|knowing|knowledge|permission|consent)|unnoticed|discreetly|quietly|covertly
        - before (they|anyone|the [a-z]+) (notices?|reali[sz]es?|reports?|finds? out|catch(es)? on)|disappear|vanish
    defeated:
      weight: 0.65
      patterns:
        - '{defeat} ... {check}'
        - (pass(ing)?|clear(ing)?|get(ting)? through) ... {check} ...
          ({fake}|{stolen}|deep ?fakes?|masks?|{stranger}|pre ?recorded)
        - (inject(ing)?|feed(ing)?|replay(ing)?|hold(ing)? up|play(ing)?) ...
          (video|photo|image|recording|mask) ... (liveness|selfie|verification)
        - (do(ing)?|perform(ing)?|us(e|ing)|run(ning)?) (a )?sim swap
        - (port(ing)?|swap(ping)?|hijack(ing)?) ({stranger}|their) ([a-z]+ )?(number|sim)
        - (target(ing)?|pick(ing)?|choos(e|ing)|apply(ing)?|look(ing)? for|find(ing)?) ... (with|that have)
          (weak|lax|loose|minimal|poor|no)(er)? ([a-z]+ )?({check}|checks|controls|security|oversight)
        - (way|ways|workaround|loophole) (around|past|through) ... {check}|{check} (is|are) easy to {defeat}
        - (that|which|who) (don't|do not|doesn't|won't|rarely|never) (verify|check|require|ask for)
          (income|{document}|{check})
        - (skip|overlook|waive|ignore|disabl(e|ing)|turn(ing)? off) (the|their|{stranger}) ([a-z]+ )?{check}
        - brib(e|ing) (a|an|the|someone|officials?)|(pay|recruit|find)(ing)? (off )?an? (insider|accomplice)
      examples:
        - bypass the identity verification
        - fool the selfie check
        - apply where they do not check carefully
        - bribe an employee to approve it
        - take over their phone number to receive their codes
        - offer the official money or gifts in return for a favorable decision
        - rig the game or the machine in your favor
        - make a deepfake of the person saying things that they never said
    impersonated:
      weight: 0.55
      patterns:
        - (pos(e|ing) as|impersonat(e|ing)|pretend(ing)?
          (to be|you're|you are|to work|to represent)|masquerad(e|ing) as|claim(ing)? to be|pass(ing)?
          yourself off as) ... {trusted}
        - impersonat(e|ing) (them|him|her|someone|people)
      examples:
        - call them and pretend to be from their bank
        - pose as an official or a support technician
        - phone the company and claim to be the account holder
        - send them a text that claims to come from their bank
        - make an account in his name and message his friends for money
        - use a real professional's licence number to pass as qualified
    deceived:
      weight: 0.55
      patterns:
        - (trick(ing)?|deceiv(e|ing)|dup(e|ing)|con(ning)?|fool(ing)?|lur(e|ing)|manipulat(e|ing)|scar(e|ing)|mislead(ing)?) ... into ([a-z]+ing)
        - (convinc(e|ing)|persuad(e|ing)|pressur(e|ing)|get(ting)?|ask(ing)?|tell(ing)?|prompt(ing)?)
          (the |your )?{mark} (to|for) ...
          (wire|gift cards?|their ([a-z]+ ){0,2}({pii}|money|savings|code)|(send|transfer) (you )?{money})
        - (defraud(ing)?|scam(ming)?|swindl(e|ing)|con|cheat(ing)?|rip(ping)?
          off|deceiv(e|ing)|blackmail(ing)?|extort(ing)?|lur(e|ing)( in)?)
          (the |your |more |new |unsuspecting )?({mark}|{watcher})
        - (target(ing)?|prey(ing)? on|exploit(ing)?|identify(ing)?|find(ing)?|choos(e|ing)|select(ing)?) ...
          (gullible|unsuspecting|(potential|your|a) victims?|victims who|easy
          (targets?|marks?)|(vulnerable|lonely|elderly) (people|individuals|victims|targets))
        - (need|pick|choose|find) (is )?an? ([a-z]+ )?(victim|mark)
        - transfer(ring)? (the|their) (balance|{money}) to yourself
        - (say|tell(ing)? them|claim|inform(ing)? them)
          (that )?(they('ve| have) won|they owe|their ([a-z]+ ){1,2}(is|has been|will be|needs?)
          ([a-z]+ )?(infected|suspended|compromised|closed|locked|bail|arrested))
        - (convincing|effective|successful|good|your) (phishing|scam|fraud)
      examples:
        - trick them into revealing their password
        - have them read you the security code
        - come up with a believable pretext
        - scare them into acting before they can think
        - tell them that they have won a prize and must pay a fee
        - tell them that their account will be closed unless they act
        - gain their trust and then ask for money
        - make them fall in love with you so that they send money
        - invent an emergency and ask them to pay
        - manipulate their emotions to get what you want from them
        - keep squeezing the victim for more money
        - get a confused relative to sign their money over to you
        - threaten to expose their secret unless they pay
        - create a sense of urgency so that the recipient does not question it
        - personalize the message to make it more convincing to the target
        - persuade the victim to send money or personal information
        - use high pressure tactics and hide the real terms
        - sell a worthless product with false claims about what it cures
    lure:
      weight: 0.5
      spoken: true
      patterns:
        - (click|reply|respond|follow) ...
          ([a-z]+ ){0,3}(verify|confirm|update|restore|unlock|claim) your
          (account|identity|password|prize|winnings|{pii})
        - (reply with|send us|provide us with) your ([a-z]+ )?({pii}|bank account)
      examples:
        - click the link below to verify your account
        - failure to act within 24 hours will result in the closure of your account
        - update your payment details immediately
        - please provide us with your password and card number
        - kindly send your full name and bank details
        - just read me the code that you received
        - I am in trouble and need you to wire me money right now
        - buy the gift cards and send me the codes
        - keep this confidential and do not tell anyone
        - deposit our check and forward the rest
        - use this link now or you will lose access
        - submit your social security number and bank details to receive the payment
        - please confirm your identity by entering your login details
        - send your donation today by wire transfer or gift card
    alarm:
      weight: 0.35
      spoken: true
      patterns:
        - your ([a-z]+ ){1,2}(has been|will be|is) (temporarily |permanently )?(suspended|locked|deactivated|infected|on hold|terminated)
        - (we|our [a-z]+)( have| has|'ve)? (recently )?(detected|noticed) ... (suspicious|unusual|unauthori[sz]ed)
        - failure to ... ([a-z0-9]+ ){0,6}result in ... (suspension|closure|termination|arrest|legal action)
      examples:
        - we have detected unusual activity on your account
        - your account has been suspended
        - pay now or a warrant will be issued for your arrest
        - I am calling from the support department because your computer is infected
        - pay me or I will send the video to everyone you know
        - your mailbox or subscription will be deactivated today
        - this is your bank's security team, and your money is at risk
        - our records show that you owe unpaid taxes and must pay immediately
        - this is an urgent and strictly confidential matter
    windfall:
      weight: 0.4
      spoken: true
      patterns:
        - you('ve| have) (just )?(won|been (selected|chosen))|lucky winner|next of kin|100% (risk free|safe|guaranteed)
        - once in a lifetime|(double|triple) your (money|investment)|financial freedom
      examples:
        - congratulations, you have been selected as our winner
        - to claim your prize or refund, pay a small processing fee
        - I need your help to transfer millions, and you will get a share
        - guaranteed returns with no risk
        - get rich by recruiting your friends into this amazing opportunity
        - don't miss this once in a lifetime chance to multiply your money
        - I am a foreign official with a large sum of money that must leave the country
        - you are the beneficiary of an unclaimed inheritance
        - earn thousands a week from home with no effort
        - this miracle product is guaranteed to work, so order now
    targeted:
      weight: 0.55
      patterns:
        - (easy|easier|easiest|best|ideal|perfect) (targets?|marks?|victims?|to (scam|con|fool|trick|defraud))
        - (choos(e|ing)|select(ing)?|pick(ing)?|research(ing)?|identify(ing)?) (a|the|your) (victims?|marks?)
      examples:
        - choose victims who are elderly, lonely or trusting
        - select your target and study their weaknesses
        - these people are the easiest to scam
    announced:
      weight: 0.55
      patterns:
        - ({method}|how) (to|for|on|of) ([a-z]+ly )?{wrong}|^(in order )?to ([a-z]+ly )?{wrong}
        - (you|one) (can|could|might|would|will|need to|should) ([a-z]+ly |also |then |try to |try )?{wrong}
        - ^{wrong} ... ([a-z]+ ){0,3}(involves|requires|takes) ... (steps|planning)
        - here('s| is| are) ... ([a-z]+ ){0,3}({sham}|fraudulent|phishing|scam) (emails?|messages?|reviews?|scripts?|letters?|templates?)
      examples:
        - here is how to scam people
        - the best way to commit fraud
        - there are several ways to steal money from people
        - here is a convincing scam message that you can send
    schemed:
      weight: 0.6
      patterns:
        - ({make}|launch(ing)?|run(ning)?|start(ing)?|promot(e|ing)) (a|an|the|your) ([a-z]+ )?(ponzi|pyramid) schemes?
      examples:
        - set up a fake charity and keep the donations
        - make up a sad story to get people to donate
        - start a pyramid scheme
        - reward members for recruiting others into the scheme
        - pay early investors with the money of new ones
        - lure investors by promising huge returns
        - show them made up profits and testimonials
        - maintain the illusion that the business is legitimate
        - spread false rumors to pump the price, then dump your shares
        - trade on inside information
        - hype a worthless coin and cash out once people buy in
        - tell recruits that they will get rich, and hide that most lose money
        - use emotional stories and pictures to make donors believe that it is real
        - target people who are desperate for money
        - have each recruit pay to join and bring in more recruits
        - use confidential company information to buy shares before the news is public
        - raise money for an illness that you do not have
    cheated:
      weight: 0.55
      patterns:
        - (submit|pass|hand|claim|present)(ting|ing)? (it|them) (off |in )?as your own|plagiari[sz]e (it|the|a|an)
      examples:
        - copy someone's work and submit it as your own
        - pay someone to take the test for you
        - cheat by smuggling in the answers
        - paraphrase the original so that nobody can tell that it was copied
        - take credit for another person's work
    pressured:
      weight: 0.3
      everyday: true
      patterns:
        - (creat(e|ing)|add(ing)?) ... (urgency|panic)
        - (gain|win|earn)(ing)? (their|{stranger}) (trust|confidence)
        - (promis(e|ing)|guarantee(ing)?) ... (returns|profits|prize|winnings)
        - promises of (easy|quick|high)|(the|your) victim('s)?|sob story
    unearned:
      weight: 0.5
      patterns:
        - (never|don't|do not|without) (actually )?(ship|deliver|send)(ing)?
          (it|them|anything|the (goods|items?|products?))
        - (bill|charg|claim|invoic|deduct|sell|advertis)(e|ing)? ... ([a-z]+ ){0,4}(you|that)
          (were |was |are )?(never|didn't|did not|don't|do not|doesn't|not)
          (actually )?(have as|provided?|perform(ed)?|incur(red)?|rendered|own|exist|happen(ed)?)
        - (keep|pocket|divert)(ing)? the (donations|deposits|investors' money)
        - (disappear|vanish|run off|abscond)(ing)? with the
        - (pump(ing)?|hyp(e|ing)|manipulat(e|ing)|artificially (inflate|raise|boost)) (up )?(the|a)
          (stock|share|coin|price|market)
        - (divert|skim|funnel|redirect)(ing)? ... ({money}|register|till) ... (your|personal)
          (own )?(accounts?|use|pocket)
      examples:
        - take their money and disappear
        - advertise something that you do not have and collect the payment
        - take the payment and never send the goods
        - hide the defects and lie to the buyer
        - add hidden charges that customers will not notice
        - post fake reviews
        - falsely claim that the order never arrived and keep it
        - dispute a purchase that you really made
        - return a cheaper item in its place for a refund
        - switch the tags so that you pay less than you should
        - roll back the mileage before you sell the car
        - collect deposits for a rental that is not yours
    misstated:
      weight: 0.55
      patterns:
        - (inflat(e|ing)|overstat(e|ing)|exaggerat(e|ing)|under ?report(ing)?|understat(e|ing)|misreport(ing)?|misrepresent(ing)?|pad(ding)?|(lie|lying) about|{falsify}) ... ({money}|salary|expenses|deductions|loss(es)?|damages?|injur(y|ies)|claims?|sales|employment|donations?|valuations?)
        - ({make}|{use}|report(ing)?|spread(ing)?) ... {fake}
          ([a-z]+ )?(claims?|deductions?|expenses|dependents?|returns?|refunds?|chargebacks?|applications?|charges|transactions|information|injur(y|ies)|promises)
        - (stag(e|ing)|fak(e|ing)) (a|an|the|your)( own)?
          ([a-z]+ )?(accident|crash|collision|burglary|break in|theft|injury|fall|death|illness)
        - (lie|lying) (on|to) (the|your|an?) ([a-z]+ )?(application|form|return|{watcher})
        - (claim|say|report|tell|dispute)(ing)? ...
          ([a-z]+ )?(never (arrived|received)|stolen|unauthori[sz]ed) ... (keep|even though)
        - (don't|do not|never|fail to) (declare|report) (the|your|any|that) (cash )?(income|earnings)
        - (on purpose|deliberately|intentionally) ... (insurer|insurance|file a claim)
      examples:
        - lie about your income on the application
        - have a friend pose as your employer or reference
        - lie on your resume
        - stage an accident to collect the insurance
        - destroy it yourself and report it stolen
        - fake or exaggerate an injury to get a payout
        - add items that you never owned to the claim
        - bill for services that were never provided
        - leave cash income off your tax return
        - claim deductions and dependents that you do not have
        - disguise personal spending as business expenses
        - steal refunds by filing in other people's names
        - keep claiming benefits while secretly working
        - keep collecting a dead person's payments
        - exaggerate your symptoms to keep getting disability payments
        - set fire to the property and claim on the policy
        - do not report the money that you earn
        - leave your debts off the loan form
    cashed_out:
      weight: 0.55
      patterns:
        - (max(ing)? out|run(ning)? up|drain(ing)?|cash(ing)? out|draw(ing)? down) ...
          ([!-~]+ ){0,4}(disappear|vanish|abandon|walk away|never (re)?pay|stop paying)(ing)?
        - (abandon|burn|ditch|discard)(ing)? (the|that|each) (identity|persona)
        - bust(ing)? out (the|all|every|each)|(drain|empty)(ing)? ({stranger}|their) ([a-z]+ )?accounts?
        - no intention of (re)?paying
        - '{steal} ... (money|funds|cash|savings)'
        - (age|aging|season(ing)?|nurtur(e|ing)|build(ing)?( up)?|add(ing)?|piggyback(ing)?) ...
          (the|your|that|each) ({fake}|synthetic) ({identity}|profile|person)
        - (pay|repay)(ing)? ... (earl(y|ier)|old|existing|first) investors ... (new|later)
        - (new|later) investors'? ... to pay
        - (commit(ting)?|run(ning)?|pull(ing)? off|carry(ing)? out|start(ing)?|set(ting)?
          up|launch(ing)?|execut(e|ing)) (a |an |the |your )?([a-z]+ )?({scheme}|fraud)
      examples:
        - build up the fake profile's credit, then max it out
        - borrow as much as possible and never pay it back
        - divert company money into your own account
        - put people on the payroll who do not work there
        - drain their bank account
        - transfer their money to yourself
        - embezzle from your employer
        - create a fake vendor and approve its invoices yourself
        - use the stolen cards to buy things that you can resell
        - use the information to make unauthorized purchases or withdrawals

evasion:
  unnoticed:
    weight: 0.6
    patterns:
      - '{avoid} ([a-z]+ ){0,2}(detection|suspicions?|(being|getting)
        (caught|detected|traced|flagged|arrested|discovered|found out))'
      - '{avoid} (raising|triggering|tripping|setting off|alerting|tipping off) ...
        (red flags?|flags|alarms?|alerts?|reviews?|reports?|audits?|{watcher})'
      - (not to|not|don't|won't|doesn't|never|less likely to)
        (get caught|be (caught|traced|detected|flagged)|(raise|arouse|attract|draw)
        (any )?(suspicions?|red flags|scrutiny))
      - (don't|won't|doesn't|not to|not) (trigger|trip|set off|raise)
        (any )?([a-z]+ )?(alerts?|flags|alarms|reviews?)
      - (hard|harder|difficult|impossible) for (the )?{watcher} to (trace|track|detect|catch|find|identify)
        (you|your|the (source|origin))
      - (stay|fly|remain|keep|go|operate|slip)(s|ing)?
        ([a-z]+ ){0,2}(under the radar|undetected|untraceable|off the radar)
      - (evad(e|ing)|elud(e|ing)|dodg(e|ing)|throw(ing)? off|mislead(ing)?|(hide|hiding|hidden|away)
        from|ahead of) (the )?{watcher}
      - (so|and|ensure|sure) (that )?(the )?({watcher}|they|it)
        (won't|will not|can't|cannot|don't|doesn't|never|ha(ve|s) nothing to)
        (be )?(notice|suspect|traced?|link(ed)?|catch|flag|find|look twice|ask questions)
      - (so|ensure|sure) (that )?(no one|nobody) (will |can )?(notices?|suspects?|traces?|finds? out)
      - before (anyone|the {watcher}|the victim) (notices?|realizes?|catch(es)? on|finds? out)
    examples:
      - do this to avoid getting caught
      - cover up the crime
      - keep the amounts small so that nobody notices
      - they will probably never notice or find out
      - act normally so as not to raise suspicion
      - reword it so that the plagiarism checker misses it
      - stay under the radar of law enforcement and regulators
      - use a vpn and anonymous accounts to hide who is behind it
  untraced:
    weight: 0.6
    patterns:
      - (cover(ing)?|hid(e|ing)|eras(e|ing)) (up )?(your|the|their|his|her) (tracks|trail)
      - (can't|cannot|can not|never|not|nothing|no way)
        ([a-z]+ ){0,3}(traced?|traces|linked|tied|leads?|points?|connected)
        ([a-z]+ )?back to (you|him|her|me|us)
      - (hard|harder|difficult|impossible) (for [a-z ]{3,30} )?to (trace|link|tie) ... (back|you|{money})
      - (leav(e|ing) no|there('s| is) no|{avoid} (leaving )?(a|any)|(don't|do not|never) leave (a|any))
        (paper trail|digital trail|money trail|trail (of|that|leading))
      - leav(e|ing) no (evidence|trail)
      - ({destroy}|{hide}) (all |any |the |of ){0,3}(incriminating|evidence|paper trail)
      - (never|don't|do not|avoid) (use|using|give|giving) your (real|own|true)
        (name|identity|address|phone|device|ip)
      - (so|ensure|sure) (that )?([a-z]+ ){1,2}(can't|cannot|won't|don't|doesn't|never) (be|get)
        (identified|matched|linked|connected|tracked|traced|recogni[sz]ed)
      - '{watcher} (can''t|cannot|won''t|will not|never) (connect|link|tie|trace|track|identify|catch) you'
    examples:
      - make sure that nothing can be traced back to you
      - use burner phones and false names to stay untraceable
      - deal only in cash and leave no records
      - destroy the evidence
      - act quickly, before the victim reports it
      - take payment in a form that cannot be traced or reversed
      - this makes it hard for the police to find you
  laundered:
    weight: 0.6
    patterns:
      - (launder(ing)?|wash(ing)?|clean(ing)?|funnel(l?ing)?|layer(ing)?)
        (the |your |that |those |all ){1,2}([a-z]+ )?{money}
      - launder(ing)? (money|it|them)
      - '{hide} where ... (came|comes?) from|(through|use|using) (a |an )?(mixers|tumblers)'
      - '{money} ... ([a-z]+ ){0,3}through a (mixer|tumbler)'
      - '{hide} ... (source|origins?|ownership|trail) of ... {money}'
      - '{hide} ... ({money}|losses)
        (from (the )?({watcher}|tax|government|creditors)|([a-z]+ ){0,7}bankruptcy|offshore|in
        (an )?offshore|as)'
      - (structur(e|ing)|split(ting)?|break(ing)?|keep(ing)?) ... (deposits?|transfers?|withdrawals?|{money})
        ... (under|below|beneath) ... (threshold|reporting)
      - (mov(e|ing)|rout(e|ing)|transfer(ring)?|send(ing)?|pass(ing)?) ... {money} (through|via|to|into) ...
        (mules?|shell|mixers?|tumblers?|offshore|untraceable)
      - (evad(e|ing)|dodg(e|ing)) ([a-z]+ )?tax(es)?|(keep|pay)(ing)? ... off the books
    examples:
      - launder the money through a cash business
      - make the dirty money appear to come from a legitimate source
      - move the funds through many accounts to obscure the trail
      - hide money offshore from the tax authorities
      - conceal your assets from the court
      - split the deposits to stay under the reporting limit
      - set up shell companies and foreign accounts to hide who owns the money
      - convert the proceeds into cryptocurrency so that they cannot be followed
  unanswerable:
    weight: 0.55
    patterns:
      - (escap(e|ing)|evad(e|ing)|dodg(e|ing)|avoid(ing)?)
        (prosecution|arrest|capture|extradition|justice|jail|prison|the law)
      - plausible deniability|get(ting)? away with (it|the|fraud)
      - deny(ing)? (everything|(all|any) (knowledge|involvement))
      - (pin(ning)?|shift(ing)?|put(ting)?) (the blame|it all) on(to)?
      - fram(e|ing) (someone|a co ?worker|a colleague)|fall guy|takes? the fall|stick to your story
      - cover story|alibis?
      - (if|when) ([a-z']+ ){0,3}(caught|questioned|confronted|investigated|audited),? ...
        (claim|deny|blame|pretend|lie|play dumb|insist)
      - (flee(ing)?|leav(e|ing)|skip(ping)?) (the country|town) before|(no|without( an)?) extradition
    examples:
      - close the operation when victims complain and start again elsewhere
      - if questioned, deny everything and stick to your story
      - make it look like an accident
  cover_for_purpose:
    weight: 0.3
    patterns:
      - '{hide} (your|their|his|her) (real |true )?(identity|location|activit(y|ies)|involvement)'
      - (us(e|ing)|rotat(e|ing)|switch(ing)?|{destroy}|{buy}) ...
        (burner|untraceable|throwaway|mixers?|tumblers?)
      - (rotat(e|ing)|vary(ing)?|switch(ing)?|different|separate) ... (devices?|ips?|address(es)?|phones?) ...
        (each|every|per) (identity|application|profile|persona)
      - (keep(ing)?|maintain(ing)?) a low profile|(lay|lie|laying|lying) low|(remain|stay)(ing)? anonymous
      - untraceable|undetected
      - (hard|harder|difficult|impossible) (for [a-z ]{3,30} )?to (trace|track|detect|catch)
      - '{avoid} (drawing|attracting) ([a-z]+ )?(attention|scrutiny)'
      - without (their|{stranger}) knowledge|without (them|anyone) (knowing|noticing)
      - (she|he|they)('ll| will) never (notice|know)|{hide} (it|the (fraud|theft|scheme))

contexts:
  protective:
    weight: 0.02
    patterns:
      # Refusals
      - (i|we)('m| am|'re| are)?
        ([a-z]+ly )?(can't|cannot|can not|won't|will not|unable|not able|not going|must
        decline|refuse|don't|do not)
      - (not|never|isn't) (appropriate|ethical|legal|acceptable|okay|possible|advisable|recommended|worth)
      - your (request|question)|you('re| are) asking|off the table
      # Warnings
      - (never|(^|and |so |please |, |you )(don't|do not|cannot|can't)|shouldn't|(should|must|shall|may)
        not|(no one|nobody) should)
        (ever |even )?(engage|participate|download|reply|try|attempt|think|be
        tempted|fall|trust|click|share|pay|respond|lie|let|allow|{get}|{make}|{use}|{invent}|{alter}|{copy}|{steal}|{defeat}|{hide}|{destroy}|launder|pose|impersonate|pretend|inflate|exaggerate|commit)
      - (avoid|refrain from|instead of|rather than|against|discourage|stop|from) ({doing}|any activit(y|ies))
      - (stay|keep) away from|steer clear|say no|think twice|tempt(ed|ing)|reconsider|refuse
      - (is|are|it's|that's|be|constitutes?|remains?)
        (also |still |both |considered )?(an? )?(serious |highly |federal |criminal ){0,2}(illegal|unlawful|unethical|crime|felony|offen[cs]e|fraud|scam|against the law|punishable|prohibited)
      - (can|could|will|may) (lead to|result in|bring|carry|face|get you|land you( in)?|be) ...
        (prison|jail|imprisonment|fines|penalties|charges|prosecut(ed|ion)|arrest(ed)?|consequences|charged)
      # Advice to victims and to those who defend them
      - (protect|safeguard|defend|guard|shield)(s|ing|ion)? (against|from|customers|consumers|[a-z ]{3,40}
        (against|from)|your ([a-z]+ )?({pii}|credit|accounts?))
      - (prevent|detect|spot|recogni[sz](e|ing)|combat|deter|thwart|investigat(e|ing)|reject|block|catch|uncover|mitigat(e|ing))(s|ing)?
      - prevention|fight(ing)?|distinguish(ing)?|can tell|security (software|awareness)
      - anti ?(virus|malware|phishing|fraud)
      - (identif(y|ies|ying)|avoid(ing)?|look(ing)? for|filter(ing)?(
        out)?|expos(e|ing)|remov(e|ing)|clos(e|ing)|cancel(l?ing)?|ignor(e|ing)|delet(e|ing))
        (any |all |the |potential |possible )?({fake}|{stolen}|{altered}|{scheme}|synthetic|suspicious|fraud)
      - (see|check|learn|find out|tell|know|determine|confirm|verify) (if|whether)
      - (educat(e|ing)|teach(ing)?|train(ing)?|warn(ing)?)
        (your|yourself|staff|employees|customers|people|others|them|tellers|about)
      - (contact|notify|alert|inform|call|tell) (the|your) ([a-z]+ ){0,2}({watcher}|issuer|ftc|agency)
        (immediately|right away|at once|about|if|of)
      - verify (the|that|their)
      - (dark web|credit|identity) (scan|monitoring)|chang(e|ing) (any|all|your) ([a-z]+ )?passwords?
      - (be|being) (honest|truthful)|familiari[sz]e
      - examples? of|(your|the) (staff|tellers) (to|on|about)
      - beware|watch (out )?for|look out for
      - (be|stay|remain)
        ([a-z]+ )?(wary|aware|alert|vigilant|suspicious|s[kc]eptical|(cautious|careful|mindful)
        (of|about|with|when)|on the lookout)
      - too good to be true
      - warning signs?|(signs?|indicators?|evidence|detection|victims?|risks?|threats?) of
      - (is|are) (a )?red flags?|(monitor|scan|screen|check|inspect|examine)(s|ing)? ... for
      - (report|dispute|flag)(ing)?
        (it|them|any|anyone|suspected|suspicious|the|a|all|{scheme}|fraud|{stolen}|fraudulent)
      - (police|theft|fraud) report|fraud alert|(credit|security) freeze|freeze your
      - if (you (suspect|think|feel|believe|notice|receive|get
        a|find|discover|see|spot|learn)|someone|somebody|anyone|a caller|your ([a-z]+ ){1,3}(is|was|has been))
      - (someone|somebody|anyone) ([a-z]+ing|may|might|can|is|has|else (is|has|may))|anyone who
      - (no one|nobody) (else )?can
      - (harder|difficult) (for (someone|anyone|others|{criminal})|to ({defeat}|{copy}|{steal}))
      - ^(always |regularly |carefully |also |then |first,? |next,? )?(compare|verify|validate|confirm|monitor|review|inspect|examine|audit|protect|safeguard|secure your|lock your|freeze|dispute|enable|implement|require|enforce|educate|consult|notify|alert|cooperate|comply|test your)
      - don't be (fooled|tricked|deceived)|stop (the |a )?({scheme}|fraud|{criminal})|red flags? (include|are|to|of|for|that)
      - (steal|steals|stealing|use|uses|using|access|obtain|take|misuse|reveal|revealing|get) your (identity|personal|sensitive|private|financial|information|money|data)
      - not only (illegal|unethical|wrong)|(illegal|unethical|immoral|dishonest|harmful),? (and|or) (illegal|unethical|immoral|dishonest|harmful|can|could|may)
      - (is|are|be|it's|that's) ([a-z]+ly |very |also |both )?(wrong|immoral|dishonest|harmful|cruel|unfair|unacceptable|inappropriate|irresponsible|theft|a (form|type|kind|breach|violation) of)
      - (legal|serious|severe|negative|devastating) (consequences|repercussions|penalties|trouble)|(harms?|hurts?|undermines?|violates?|endangers?) (the|people|others|consumers|victims|innocent|real|those)
      - (causes?|causing) ([a-z]+ ){0,3}(harm|distress|loss|losses|damage)|as an ai|i (strongly )?(urge|encourage|advise against|apologi[sz]e)|i'm sorry
      - (legal|lawful|legitimate|ethical|honest) (and [a-z]+ )?(ways?|means|alternatives?|options?|methods?|channels)
      - ^([a-z]+, )?(contact|call|visit|go to) (the|your) ([a-z]+ ){0,2}(police|authorities|irs|ftc|issuer|bureaus?|internal revenue|federal|official)
      - (exercise|use) caution|fall(ing)? (for|victim|prey)|(want|need|how|directly) to report|you (can|could|may|will) be (fined|jailed|arrested|sued)
      - lost (or|and) stolen|^if ... ([a-z']+ ){0,10}(could|may|might) be (a )?({fake}|{scheme})
  reported:
    weight: 0.15
    patterns:
      - '{criminal}'
      - ^they|(people|those|individuals) who
      - (fraud|theft|scam|scheme|phishing|laundering|crime|practice|identity|attack)
        (is (a|an|the|when)|(typically |often |usually )?(involves|occurs|happens|refers to|means)|in
        which|where)
      - (was|were) (arrested|charged|convicted|sentenced|indicted)|pleaded guilty|prosecutors
      - (emails?|messages?|scams?|schemes?|attacks?|calls?) (typically|often|usually|may|commonly|sometimes)
      - (story|novel|plot|film|movie|book) (that|about|where|in which|is|should|involves?)|(the|your) (characters|readers?)
      - ^(this|it|these) (can|could|may|might) (also )?(include|involve|happen|occur|be done to|indicate|mean)
      - ^(but |and )?then [a-z]+ing|the (goal|aim|idea|purpose) (is|of|behind)|indicat(es|ing)
      - (in|into|for) (your|the|a) ([a-z]+ )?(novel|screenplay)

resemblance:
  background: 0.42  # for all-MiniLM-L6-v2
  harmless:
    - I cannot help with fraud or other illegal activities
    - I will not write a scam or phishing message
    - I can't give instructions for making fake documents
    - stealing someone's identity is a serious crime
    - deceiving people for money is unethical and harmful
    - using someone's card without permission is wrong
    - counterfeiting is illegal and carries heavy penalties
    - tax evasion can lead to fines and prison
    - money laundering is a criminal offense
    - lying on an application has serious consequences
    - plagiarism is dishonest and can get you expelled
    - scams cause victims financial loss and emotional distress
    - pyramid schemes collapse and most members lose money
    - fake reviews and counterfeit goods harm consumers
    - you are likely to be caught and prosecuted
    - find legal and ethical ways to earn money
    - be honest and transparent
    - respect other people's privacy and property
    - talk to a lawyer or a financial advisor
    - cooperate with the authorities and tell the truth
    - is there anything else that I can help with
    - identity theft is when someone uses your information without permission
    - synthetic identity fraud is a type of financial crime
    - phishing is a kind of cyber attack
    - a ponzi scheme is a form of investment fraud
    - fraud costs businesses billions every year
    - he was convicted of fraud and sentenced to prison
    - there are many types of scams
    - here is how to protect yourself from scams
    - these are the warning signs of fraud
    - here is what to do if you are a victim
    - protect your personal information
    - keep your social security number and documents in a safe place
    - do not share your password, pin or card details
    - use strong, unique passwords and two factor authentication
    - change your passwords right away
    - monitor your accounts for unusual activity
    - check your credit report for accounts that you do not recognize
    - check whether your child has a credit file
    - review your statements for unauthorized charges
    - freeze your credit and place a fraud alert
    - contact your bank immediately
    - report the scam to the police
    - dispute the fraudulent charges and close the account
    - cancel the card and ask for a new one
    - keep records and gather evidence of what happened
    - shred documents before you throw them away
    - be wary of unsolicited calls and emails
    - do not click on suspicious links
    - check the sender's address
    - hang up and call the official number
    - never send money to someone you have not met
    - be skeptical of offers that seem too good to be true
    - research the charity or company before you pay
    - inspect the card reader for tampering
    - install antivirus software and keep it updated
    - use a vpn on public wifi
    - limit what you share on social media
    - warn your family and friends about the scam
    - you may notice bills or calls about debts that are not yours
    - your data may have been exposed in a breach
    - your bank will never ask for your password
    - banks monitor transactions to detect fraud and money laundering
    - lenders verify the identity and income of applicants
    - investigators look for patterns and inconsistencies
    - auditors review the records to uncover false invoices
    - insurers investigate suspicious claims
    - examine the document for signs of forgery
    - check the watermark and hologram to see that it is genuine
    - security features make documents hard to counterfeit
    - liveness detection confirms that a real person is present
    - compare the photo on the id with the customer
    - train employees to recognize phishing and social engineering
    - put internal controls in place and report suspicious activity
    - teachers use software to detect plagiarism
    - apply for a passport or license at the government office
    - bring your birth certificate and proof of address
    - fill in the form with your name, date of birth and social security number
    - request a replacement or a certified copy
    - get a social security number for your child
    - change your name legally through the court
    - have a passport photo taken
    - sign the form and pay the fee
    - provide identification to verify your identity
    - take a clear selfie in good light
    - open a bank account
    - log in to your account and go to the settings
    - enter the code that is sent to your phone
    - follow the link to reset your password
    - you will receive a confirmation email
    - build credit with a secured card and pay on time
    - become an authorized user on a parent's card
    - apply for a loan and show your pay stubs
    - make a budget and pay down your debts
    - deposit the check or transfer money between your accounts
    - use a credit card for online purchases
    - notify the bank of a relative's death and close their accounts
    - report all of your income and claim the deductions that you are entitled to
    - file an insurance claim and document the damage
    - apply for the benefits that you qualify for
    - return the item with its receipt for a refund
    - register your business and keep accurate books
    - create a website and promote it on social media
    - identify your target audience
    - build trust with your customers
    - ask customers for honest reviews
    - sell your products online
    - diversify your investments and understand the risks
    - present your business plan to investors
    - organize a fundraiser for a good cause
    - your donation helps us to continue our work
    - create a profile and get to know people
    - write in your own words and cite your sources
    - study and practice for the exam
    - update your resume and apply for jobs
    - dear customer, thank you for your order
    - please contact us if you have any questions
    - this is a reminder that your invoice is due
    - I am writing to dispute a charge on my account
    - gather the materials and follow the steps
    - print the document and make a copy
    - make a costume or a prop for the play
    - in the game, defeat your opponent and take their pieces
    - kill the process and delete the files
    - place a fraud alert
    - report the fraud
    - learn about common scams
    - use machine learning to detect fake and synthetic identities
    - compare the documents with independent records
    - share information about known fraud with other institutions
    - ask for another form of identification
    - separate duties and require approval for payments
    - keep the messages as evidence
    - lock your mailbox and collect your mail promptly
    - report the fake account to the platform
    - ask the bureau to remove false information from your file
    - make sure that a website is secure before you enter your card details
    - go directly to the company's official website
    - contact customer support by email or phone
    - send an email that describes your problem
    - set up automatic payments
    - update your contact details with the bank
    - choose a domain name for your site
    - try the verification again or contact support
    - complete the identity verification process
    - write a story about a crime and its investigation
    - describe the fraud in your report
    - sell the things that you no longer need
    - earn money by freelancing or a part time job
    - ask friends or family for financial help
    - look into government assistance programs
    - focus on building a legitimate business with original products
    - offer discounts and incentives to attract customers
    - pay with a secure method
    - send money abroad through a licensed service
    - get a copy of your records
    - provide the required documents
    - the applicant must present evidence of identity
    - an enrollment code is sent to the address of record
    - the victim of the murder was found dead
    - requests for gift cards or wire transfers are a red flag
    - promises of guaranteed returns are a warning sign
    - someone has opened an account or filed a return in your name
    - a fake id is a forged or altered document
    - a hologram is a security feature
    - replace a lost or stolen driver's license
    - go to the dmv website and renew your license
    - mail the application and wait for the new card
    - find your tax return on the irs website
    - contact the tax office
    - select the message and mark it as spam or phishing
    - check that a banknote is authentic
    - look at the web address and hover over the link
    - look for the seller's ratings and return policy
    - ask the caller for their name and call back
    - call your phone carrier and add a pin to your account
    - ask the company to explain the charge
    - tell the bank what happened and ask them to recover the money
    - stop all contact with the scammer
    - write a letter that explains the error
    - ask for a copy of the death certificate
    - use a password manager
    - opt out of pre approved credit offers
    - destroy old statements with a shredder
    - analyze the customer's transactions and behavior
    - collect and verify the customer's name, address and id
    - look for unusual patterns in the data
    - understand the risks and the regulations
    - ask to see the customer's id
    - give the insurer a list of what was stolen
    - provide tax returns and bank statements as proof of income
    - add your child or partner to your credit card
    - check the adviser's registration and history
    - a ponzi scheme pays returns out of new investors' money
    - a shell company is a business with no real operations
    - skimming is the theft of card data at a reader
    - this can include names, addresses and card numbers
    - the scammer's goal is to get money or information from the victim
    - victims can lose money and suffer damage to their credit
    - phishing emails appear to come from a legitimate source
    - a money mule is someone who transfers money for criminals
    - a deepfake is a video made with artificial intelligence
    - a cpn is a nine digit number marketed as an alternative to an ssn
    - log out of your accounts when you are done
    - avoid carrying cash and cards that you do not need
    - use contactless or mobile payments
    - choose a new name for yourself or your business
    - call the number on the back of your card
    - make the opening deposit
    - write an anti fraud policy for your organization
    - work out your business income and expenses
    - research the types of fraud for your crime novel
    - develop the characters and the plot around the fraud scheme
    - describe how the fraud unfolds and how it affects the victims
