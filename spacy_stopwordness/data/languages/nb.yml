# Norwegian Bokmål. Copy this file, edit it, and name the copy in the `language_file` setting. en.yml explains each part.

# Adjectives stand before their noun.
patterns:
  - ADJ|NOUN|PROPN|X* NOUN|PROPN|X NUM?
  - ADJ? NOUN|PROPN|X+ ADP DET? ADJ|NOUN|PROPN|X* NOUN|PROPN|X

words:
  genitives: av
  times: >-
    mandag tirsdag onsdag torsdag fredag lørdag søndag januar februar mars april mai juni juli august september oktober
    november desember fjor tid tiden gang gangen ganger sekund sekunder minutt minutter time timer dag dagen dager
    dagene døgn uke uken uker uka helg helgen helga måned måneden måneder år året årene morgen morgenen formiddag
    ettermiddag kveld kvelden natt natten natta netter
  vague: >-
    ting tingen tingene greie greier måte måten måter masse slags folk mennesker person personer eksempel eksempler
    faktum prosent takk hei tilfelle tilfeller fall del delen par
  titles: herr hr fru frk dr prof
  abbreviations: f.eks. bl.a. dvs. osv. m.m. m.fl. mv. etc. ca. kl. nr. pga. evt. inkl. jf. mill. mrd.

closed_compounds: true
# Number, definiteness and the genitive.
inflections:
  - "": s
    ss: ss
    is: is
    us: us
  - "": e en et er ene a
    het: het
    tet: tet
    ig: igt
  - m: mm
