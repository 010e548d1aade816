# English. Copy this file, edit it, and name the copy in the `language_file` setting.
# Words are tokens of spaCy's tokenizer: "cannot" is "can not", and "won't" is "wo n't".

# Steps are universal tags joined by "|", and may end in ?, * or +.
patterns:
  - ADJ|NOUN|PROPN* NOUN|PROPN
  - ADJ|NOUN|PROPN* VERB ADJ|NOUN|PROPN* NOUN|PROPN
  - ADJ? NOUN|PROPN ADP|PART ADJ|NOUN|PROPN? NOUN|PROPN
  - ADJ|NOUN|PROPN* NOUN|PROPN NUM

words:
  # Stop words that never stand at an edge.
  articles: a an the
  genitives: of 's
  conjunctions: and or but nor so yet because although though while whereas unless if than as that whereby
  determiners: this these those my your his her its our their such another thy
  pronouns: >-
    i me myself we us ourselves you yourself yourselves yours he him himself she hers herself it itself they them
    themselves theirs ours mine there someone something anyone anything everyone everything thou thee ye 'em
  numbers: >-
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion
  fillers: also very too just then thus hence however therefore e.g. i.e. etc etc. et al al. cf. vs. viz. oh ah yes

  # Stop words that may open a phrase under `trim` and the "terms" preset.
  prepositions: >-
    about above across after against along amid among amongst around at before behind below beneath beside between
    beyond by despite down during except for from in inside into near off on onto out outside over per since through
    throughout till to toward towards under underneath unlike until up upon versus via with within without
  auxiliaries: >-
    am is are was were be been being have has had having do does did doing can cannot ca could will wo would shall sha
    should may might must ought 'm 're 've 'll 'd can't won't don't doesn't didn't isn't aren't wasn't weren't hath
  negations: not n't never no
  interrogatives: how why when where what which who whom whose
  correlatives: both either neither whether
  indefinites: all any each every few many much more most less nobody none nothing one other several some

  # Adjectives may open a phrase, and adverbs may open or close one, even where a stop list has them.
  adverbs: >-
    again ahead alone already always away back early everywhere fast forever here immediately late later now often
    once quickly seldom slowly sometimes somewhere soon together twice well almost mostly really
  adjectives: >-
    slow fast empty full intermittent first last next former latter same own whole various serious top bottom front
    third new good better best large larger small smaller high higher low lower long short big great simple recent
    certain different important main possible previous novel efficient significant current present relevant
    appropriate accurate sufficient necessary able due easy hard old young little real strong poor similar particular

  # With a tagger, these count as nouns where it says so: "trash can".
  doubtful: can will may might mine being

  # No keyphrase alone.
  titles: mr mrs ms dr prof sir madame monsieur

  # The rest only guesses tags when there is no tagger.
  before_verbs: i we he she they it you can could will would shall should may might must
  verbs: >-
    accept accepts achieve achieves add adds addresses adopt adopts affect affects aims allow allows allowing analyse
    analyses analyze analyzes appear appears apply applies applying argue argues arise arises arising ask asks assess
    assesses assume assumes avoid avoids become becomes became began begin begins believe believes belong belongs bring
    brings brought build builds built calculate calculates came carry carries choose chooses chose chosen combine
    combines combining come comes coming compare compares comparing comprise comprises compute computes conclude
    concludes concerning confirm confirms consider considers considering consist consists consisting construct
    contain contains containing continue continues create creates creating define defines demonstrate demonstrates
    depend depends depending derive derives describe describes describing detect detects determine determines
    determining develop develops developing discuss discusses drawn employ employs employing enable enables enabling
    enhance enhances ensure ensures establish establishes evaluate evaluates examine examines exhibit exhibits exist
    exists existing expect explain explains exploit exploits explore explores extend extends facilitate facilitates
    feel feels felt find finds finding follow follows following found gave generate generates generating get gets
    getting give gives given giving go goes going gone got happen happens held help helps hold holds identify
    identifies identifying illustrate illustrates implement implements imply implies improve improves improving
    include includes including incorporate incorporates indicate indicates introduce introduces introducing
    investigate investigates involve involves involving keep keeps kept knew know known knows lead leads led let like
    look looks made maintain maintains make makes making maximize meet meets minimize need needs obtain obtains occur
    occurs offer offers outperform outperforms overcome perform performs permit permits predict predicts presents
    prevent prevents produce produces propose proposes prove proves proven provide provides providing put reach
    reaches receive receives reduce reduces reducing reflect reflects regarding relate relates rely relies remain
    remains represent represents representing require requires requiring resulting reveal reveals said satisfy
    satisfies saw say says saying see sees seem seems seen select selects sent serve serves show shows showing shown
    solve solves solving specify suggest suggests supports take takes taken taking tell tells think thinks thought
    told took try tries trying understand use uses using utilize utilizes utilizing verify want wants went write
    writes written wrote yield yields
  nouns: >-
    speed breed greed creed family supply assembly anomaly monopoly italy july signal journal hospital animal capital
    material interval retrieval proposal approval arrival removal survival terminal portal crystal metal tutorial
    logic traffic music topic fabric clinic republic arithmetic metric heuristic table cable variable objective
    archive drive derivative executive initiative alternative perspective
  generic_nouns: >-
    advantage advantages amount analysis application applications approach approaches area areas article aspect
    aspects author authors basis case cases change changes class condition conditions context day days definition
    detail details effect effects example examples experiment experiments fact factor factors feature features figure
    form framework function goal idea issue issues kind lemma level lot method methods month months need number order
    paper part people percent performance place point points problem problems process proof properties property
    purpose question range reason research result results role section set size solution solutions step steps study
    studies technique techniques term terms theorem thing things time times today type types value values variety
    way ways week weeks work year years

# Of two to five letters.
endings:
  ADV: ly
  VERB: ed ize izes ify ifies
  ADJ: al ic ive ous able ible ful less ular ish

# Signs that the learned ranker reads: a plural, and up to six kinds of ending of two to four letters.
plural_ending: s
ending_kinds: [ing, ed, ion ment, ity ance ence nes ism ogy, er or, al ic ive]

# Applied before stemming, so that two spellings or an irregular plural are one phrase.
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
