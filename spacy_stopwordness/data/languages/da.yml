# Danish. Copy this file, edit it, and name the copy in the `language_file` setting. en.yml explains each part.

# Adjectives stand before their noun.
patterns:
  - ADJ|NOUN|PROPN|X* NOUN|PROPN|X NUM?
  - ADJ? NOUN|PROPN|X+ ADP DET? ADJ|NOUN|PROPN|X* NOUN|PROPN|X

words:
  genitives: af
  times: >-
    mandag tirsdag onsdag torsdag fredag lørdag søndag januar februar marts april maj juni juli august september oktober
    november december tid tiden gang gange sekund sekunder minut minutter time timer dag dagen dage døgn uge ugen uger
    weekend weekenden måned måneden måneder år året årene morgen morgenen formiddag eftermiddag aften aftenen nat natten
    nætter
  vague: >-
    ting tingen tingene måde måden måder masse slags folk mennesker person personer eksempel eksempler faktum procent
    tak hej tilfælde del delen par
  titles: hr fru frk dr prof
  abbreviations: f.eks. fx. bl.a. dvs. osv. m.m. m.fl. mv. etc. ca. kl. nr. pga. evt. inkl. ekskl. jf. pct. mio. mia.

closed_compounds: true
# Number, definiteness and the genitive.
inflections:
  - "": s
    ss: ss
    is: is
    us: us
  - "": e en et er ene erne
    tet: tet
    ig: igt
  - {k: kk, l: ll, m: mm, "n": nn, p: pp, s: ss, t: tt}
