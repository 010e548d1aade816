# English. Copy this file, edit it, and name the copy in the `language_file` setting.
# Words are in lower case and whole, as "won't" and "cannot" are. Only "'s" and elisions (French "l'") stand apart.
# The word lists and rules of all the language files are model-written.

# Steps are universal tags joined by "|", and may end in ?, * or +.
patterns:
  - ADJ|NOUN|PROPN|X* NOUN|PROPN|X NUM?
  - NOUN|PROPN+ NUM PROPN
  - ADV ADJ+ NOUN|PROPN+
  - ADJ? NOUN|PROPN+ ADP DET? ADJ|NOUN|PROPN* NOUN|PROPN

words:
  # Stop words that never stand at an edge.
  articles: a an the
  # Links that stand inside a term or a name: "Bank of England".
  genitives: of 's
  conjunctions: and or but nor so yet because although though while whereas unless if than as that whereby
  determiners: this these those my your his her its our their such another thy
  # A plural after one of these and a noun is a verb: "an ash glaze melts".
  singulars: a an each every another
  pronouns: >-
    i me myself we us ourselves you yourself yourselves yours he him himself she hers herself it itself they them
    themselves theirs ours mine there someone something anyone anything everyone everything thou thee ye 'em somebody
    anybody everybody i'm i've i'll i'd you're you've you'll you'd he'll he'd she'll she'd it'll it'd we're we've we'll
    we'd they're they've they'll they'd that'll that'd there'll there'd y'all im ive youre youve youll youd hes shes
    itll weve theyre theyve theyll theyd thats theres heres
  numbers: >-
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety dozen hundred thousand million billion
  fillers: also very too just then thus hence however therefore etc et oh ah yes eg ie please pls

  # Stop words that may open a phrase under `trim` and the "terms" preset.
  prepositions: >-
    about above across after against along amid among amongst around at before behind below beneath beside between
    beyond by despite down during except for from in inside into near off on onto out outside over per since through
    throughout till to toward towards under underneath unlike until up upon versus via with within without
  auxiliaries: >-
    am is are was were be been being have has had having do does did doing can could will would shall should may might
    must ought hath could've would've should've might've must've couldve wouldve shouldve gonna wanna gotta
  # What follows one of these is never given without it: "not good quality" is not "good quality".
  negations: >-
    not no never without neither nor none nothing nobody nowhere hardly barely scarcely cannot can't won't don't doesn't
    didn't isn't aren't wasn't weren't hasn't haven't hadn't couldn't wouldn't shouldn't mustn't mightn't needn't shan't
    ain't cant wont dont doesnt didnt isnt arent wasnt werent hasnt havent hadnt couldnt wouldnt shouldnt mustnt mightnt
    neednt shant aint
  interrogatives: >-
    how why when where what which who whom whose who'll who'd who've what're what'll how'd whats whos hows wheres
  correlatives: both either neither whether
  indefinites: all any each every few many much more most less nobody none nothing one other several some

  # Adjectives may open a phrase, and adverbs may open or close one, even where a stop list has them.
  adverbs: >-
    again ahead alone already always away back early everywhere fast forever here immediately late later now often
    once quickly seldom slowly sometimes somewhere soon together twice well almost mostly really
  adjectives: >-
    slow fast empty full intermittent first last next former latter same own whole various serious
    new good better best large larger small smaller high higher low lower long short big great simple recent
    certain different important main possible previous novel efficient significant current present relevant
    appropriate accurate sufficient necessary able due easy hard old young little real strong poor similar particular

  # No keyphrase alone.
  titles: mr mrs ms dr prof sir madame monsieur miss mister madam mme messrs
  vague: >-
    thing things stuff way ways lot lots bit bits kind kinds sort sorts people person everyone everybody example
    examples fact facts percent cent thanks thank hello hi hey regards guy guys folks couple bunch plenty instance okay
    ok
  # No keyphrase alone, or with only numbers and each other.
  times: >-
    monday tuesday wednesday thursday friday saturday sunday mondays tuesdays wednesdays thursdays fridays saturdays
    sundays january february march april may june july august september october november december jan feb apr jun jul
    aug sep sept oct nov dec today yesterday tomorrow tonight time times moment moments second seconds minute minutes
    min mins hour hours hr hrs day days week weeks weekend weekends weekday weekdays fortnight month months year years
    decade decades century centuries morning mornings noon afternoon afternoons evening evenings night nights midnight
    pm
  # They keep their full stop, and are no content.
  abbreviations: >-
    e.g. i.e. etc. al. cf. vs. viz. fig. figs. eq. eqs. ref. refs. vol. pp. approx. resp. incl. ibid. a.m. p.m. a.k.a.
    w.r.t. p.s. n.b.

  # Nouns that say little, which rank lower.
  generic_nouns: >-
    advantage advantages amount analysis application applications approach approaches area areas article aspect
    aspects author authors basis case cases change changes class condition conditions context day days definition
    detail details effect effects example examples experiment experiments fact factor factors feature features figure
    form framework function goal idea issue issues kind lemma level lot method methods month months need number order
    paper part people percent performance place point points problem problems process proof properties property
    purpose question range reason research result results role section set size solution solutions step steps study
    studies technique techniques term terms theorem thing things time times today type types value values variety
    way ways week weeks work year years

# Each of these is one noun, though a tagger reads a verb and a particle.
two_word_nouns: >-
  top up, top ups, sign up, sign ups, sign in, log in, log out, set up, check in, check out, pop up, pop ups, follow up,
  pick up, drop off, start up, warm up, opt out

# A verb that ends so may be part of a noun phrase: "machine learning", "a distributed system".
gerund_ending: ing
participle_ending: ed

# Signs that the learned ranker reads: a plural, and up to six kinds of ending of two to four letters.
plural_ending: s
ending_kinds: [ing, ed, ion ment, ity ance ence nes ism ogy, er or, al ic ive]

# The rest says which words are forms of one word. The next three also apply before the stemming that saved document
# frequencies rest on: fit again after changing them.
ignore_accents: true
same_words: {
  men: man, women: woman, children: child, mice: mouse, feet: foot, teeth: tooth, geese: goose, wives: wife,
  knives: knife, wolves: wolf, matrices: matrix, indices: index, vertices: vertex, criteria: criterion,
  phenomena: phenomenon, analyses: analysis, hypotheses: hypothesis, theses: thesis, crises: crisis, corpora: corpus,
  spectra: spectrum, nuclei: nucleus, stimuli: stimulus, metre: meter, metres: meters, litre: liter, litres: liters,
  fibre: fiber, fibres: fibers, grey: gray, programme: program, programmes: programs, defence: defense,
  defences: defenses, licence: license, licences: licenses, offence: offense, offences: offenses, ageing: aging,
  aluminium: aluminum, tyre: tire, tyres: tires, odour: odor, odours: odors,
}
# Endings, replaced after three letters or more.
spellings: {
  ise: ize, ises: izes, ised: ized, iser: izer, isers: izers, ising: izing, isation: ization, isations: izations,
  yse: yze, ysed: yzed, yser: yzer, ysing: yzing, our: or, ours: ors, oural: oral, oured: ored, ouring: oring,
  ourite: orite, ourhood: orhood, ourhoods: orhoods, tre: ter, tres: ters, ogue: og, ogues: ogs,
}

# Tables that apply in turn. In each, the longest listed ending becomes its key, if `shortest_stem` letters remain (3
# unless set). A language without `inflections` gets its Snowball stemmer.
inflections:
  - {
    "": s, "y": ies, ss: ss sses, sh: shes, ch: ches, x: xes, zz: zzes, tz: tzes, o: oes, us: us uses, ouse: ouses,
    ause: auses, fuse: fuses, cuse: cuses, pu: pus, eau: eaus, sis: sis, itis: itis, ysis: yses, thesis: theses,
    gnosis: gnoses, ics: ics, elf: elves, shoe: shoes, ache: aches, each: eaches, oach: oaches, tach: taches,
    woman: women, sman: smen, eman: emen, rman: rmen, child: children, orite: ourites, orful: ourful, orable: ourable,
    izational: isational,
  }
shortest_stem: 2
# Words that no rule changes or splits, and the endings that they may take.
base_words: >-
  news series species means goods customs odds headquarters diabetes herpes measles chaos ethos kudos bus gas lens bias
  alias atlas canvas christmas campus corpus octopus iris axis tennis chassis cannabis pelvis metropolis debris this his
  its has was does yes ios aws dns gps sms https css os paris texas kansas vegas dallas thomas james charles jones wales
  athens mars philippines use abuse misuse reuse muse movie cookie pie tie lie die calorie brownie smoothie selfie
  zombie rookie hoodie veggie foodie freebie newbie goalie genie prairie birdie auntie beanie bookie indie niche cliche
  quiche brioche avalanche tranche porsche toe foe hoe canoe oboe aloe woe menu guru tutu emu haiku tofu sku ecu icu mcu
  gnu topic metric clinic fabric critic comic classic mechanic republic picnic mic pic epic relic rubric tactic lyric
  graphic heuristic statistic characteristic antibiotic plastic ceramic cosmetic diagnostic demographic epidemic
  pandemic academic paramedic mosaic tonic exercise enterprise surprise promise premise cruise praise bruise franchise
  expertise merchandise compromise advertise advise revise devise supervise precise concise paradise sunrise otherwise
  likewise disguise tortoise contour detour carpet carton cartoon heron wagon lesson reason season button cotton person
  margin cabin robin startle understand offer office often network software hardware laptop breakfast airport passport
  airline leadership friendship upon sunday highlight background rainbow throughout upset facebook portland saas ddos
  pos cleric mnemonic narcotic collie restore forest legend homer justice notice message passage manage damage bargain
  cargo target kitten rampage mankind coupon piston patron
base_endings: s es
# Base forms with their other forms.
irregular: {
  test bed: testbed testbeds, leaf: leaves, loaf: loaves, half: halves, calf: calves, life: lives, thief: thieves,
  scarf: scarves, hoof: hooves, ox: oxen, quiz: quizzes, bus: busses, axis: axes, oasis: oases, emphasis: emphases,
  appendix: appendices, vortex: vortices, radius: radii, fungus: fungi, cactus: cacti, alumnus: alumni, locus: loci,
  syllabus: syllabi, bacterium: bacteria, curriculum: curricula, stratum: strata, maximum: maxima, minimum: minima,
  optimum: optima, equilibrium: equilibria, automaton: automata, formula: formulae, antenna: antennae, larva: larvae,
  vertebra: vertebrae, schema: schemata, genus: genera, modeling: modelling, modeled: modelled, labeling: labelling,
  labeled: labelled, traveling: travelling, traveled: travelled, traveler: traveller travellers travelers,
  canceled: cancelled, canceling: cancelling, signaling: signalling, counseling: counselling,
  counselor: counsellor counsellors counselors, jewelry: jewellery, judgment: judgement judgements judgments,
  enrollment: enrolment enrolments enrollments, fulfillment: fulfilment,
  installment: instalment instalments installments, artifact: artefact artefacts artifacts,
  check: cheque cheques checks, mold: mould moulds molds, practice: practise practices, pediatric: paediatric,
  anemia: anaemia, leukemia: leukaemia, anesthesia: anaesthesia, hemoglobin: haemoglobin, estrogen: oestrogen,
  fetus: foetus fetuses, sulfur: sulphur, cozy: cosy, pajamas: pyjamas, yogurt: yoghurt yoghurts yogurts,
  donut: doughnut doughnuts donuts, maneuver: manoeuvre manoeuvres maneuvers, skeptic: sceptic sceptics skeptics,
  air plane: aeroplane aeroplanes, x ray: xray xrays, t shirt: tshirt tshirts,
}
# A hyphen is a space, except after these: "e-mail" is "email".
prefixes: >-
  e non co re pre de un anti multi semi sub inter intra bi tri mis dis micro macro nano mini ultra hyper meta neuro bio
  geo eco cyber pseudo quasi trans
# A word made of two of these is the same as the two: "dataset" is "data set". "-in" only closes one, "wi-" only opens.
compound_parts: >-
  -in -on -off off- up down out over under on- by- wi- -fi after air arm back bag ball band bank bar base basket bath
  beat bed- bell belt bench bike bill bird birth bit black block blog blood blue board boat body bone book boot bottle
  bound bow bowl box brain bread break bridge broad brush bud buffer build burger burn buy cake call cam camp cap car
  card care cart case cash cast chain chair charge chat check cheese child chip class clean click clip clock cloth cloud
  club coat code coffee coin cook copy count counter course court cover craft crash cream cross crowd cup cut cycle dash
  data date day dead deal death desk dish dog door draw dress drive drop ear earth edge end eye face fall farm fast feed
  field fight file film finger fire fired fish flash flight flow fly follow food foot force form frame free fresh friend
  front fund game gate gear glass gold grade grand grass green grid ground group guard guest guide gun hair half hall
  hand handed hard hash head health heart heat help high hill hold holder hole home honey hook horse host hot house ice
  job key kick lace land lap law lay leader leg life lift light line link list live load lock log long look loop machine
  made mail main maker making man map mark market mass master mat match mate meal meat menu mid milk mind mock money
  moon motor mouse mouth name neck net news night note oil owner pack pad page pain pan paper park pass patch path pay
  peer pen phone pick piece pin pipe place plan plane plate play plug point pool pop port post pot power press price
  print proof pull push rail rain rate read real rest ride right ring- road roll roof room round run safe sales sand
  scale school score screen script sea seat sell set shake shape share sheet shelf shell shift ship shirt shoe shop
  short shot show shut side sight sign site size skin sky sleep slide slow smart snap snow soft song sound source space
  speaker speed sport spot spread staff stair stake stamp stand star start state station steak step stick stock stone
  stop storage store storm story stream street string stroke style suit sun super switch system table tag tail take talk
  tank tap task tea team term test- text thread ticket time tip tone tool tooth top touch tower town track trade train
  tree trip trouble tube turn type user video view voice wait walk wall ware warm wash washer waste watch water wave way
  wear weather web week weight well wheel white wide width wild wind window wine wire wood word work worker world wrist
  write yard zone away around through length shooting sharing working
# Other languages also use:
#   same_letters      letters and the letters that count as them: {е: ё}
#   clitics           what is dropped from the start of a word, as the Arabic article is
#   closed_compounds  true where a hyphen is nothing: "Online-Shop" is "Onlineshop"
#   doubled_plural    true where a word said twice is its plural: "buku-buku" is "buku"
#   has_cases         true where a phrase is best shown as it stands when no preposition, noun or verb governs it
#   never_alone       a regular expression for words that are no phrase by themselves
#   suffix_mark       a sign that is dropped with all after it: "Ankara'da" is "Ankara"
