# Swedish. Copy this file, edit it, and name the copy in the `language_file` setting. en.yml explains each part.

# Adjectives stand before their noun.
patterns:
  - ADJ|NOUN|PROPN|X* NOUN|PROPN|X NUM?
  - ADJ? NOUN|PROPN|X+ ADP DET? ADJ|NOUN|PROPN|X* NOUN|PROPN|X

words:
  genitives: av
  times: >-
    måndag måndags tisdag tisdags onsdag onsdags torsdag torsdags fredag fredags lördag lördags söndag söndags januari
    februari mars april maj juni juli augusti september oktober november december idag igår imorgon tid tiden gång
    gången gånger sekund sekunder minut minuter timme timmar dag dagen dagar dagarna dygn vecka veckan veckor helg
    helgen månad månaden månader år året åren morgon morgonen förmiddag eftermiddag eftermiddagen kväll kvällen natt
    natten nätter
  vague: >-
    sak saken saker grej grejen grejer ting sätt sättet massa slag sort folk människor person personer exempel faktum
    procent tack hej fall fallet del delen par
  titles: herr fru fröken dr prof
  abbreviations: >-
    t.ex. bl.a. dvs. d.v.s. osv. o.s.v. m.m. m.fl. s.k. etc. ca. kl. nr. p.g.a. pga. t.o.m. fr.o.m. resp. inkl.

closed_compounds: true
# Number, definiteness and the genitive.
inflections:
  - "": s
    ss: ss
    is: is
    us: us
  - {"": a e an en et ar er or arna erna orna ena, het: het, tet: tet, are: are aren, ig: igt, sk: skt, el: eln}
