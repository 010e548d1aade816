# Czech. Copy this file, edit it, and name the copy in the `language_file` setting. en.yml explains each part.

has_cases: true
words:
  times: >-
    pondělí úterý středa středu čtvrtek pátek sobota sobotu neděle neděli leden ledna lednu únor února únoru březen
    března březnu duben dubna dubnu květen května květnu červen června červnu červenec července červenci srpen srpna
    srpnu září říjen října říjnu listopad listopadu prosinec prosince prosinci dnes včera zítra čas času doba doby dobu
    době chvíle chvíli sekund sekundy minut minuta minutu minuty hodin hodina hodinu hodiny den dne dny dní dnů dnech
    týden týdne týdny týdnu týdnů víkend víkendu měsíc měsíce měsíci měsíců měsících rok roku roky rokem roce let letech
    lety století ráno dopoledne poledne odpoledne večer noc noci
  vague: >-
    věc věci věcí způsob způsobem spousta spoustu trochu druh lidé lidí lidi člověk člověka osoba osoby příklad fakt
    procent procenta procento díky děkuji ahoj případ případě případu část řada pár
  titles: pan pana paní slečna dr prof ing mgr mudr judr doc
  abbreviations: např. atd. apod. tj. tzv. tzn. mj. resp. popř. aj. č. str. obr. tab. odst. cca. mil. tis.

# The case endings of nouns and adjectives.
inflections:
  - "": a á e é ě i í o u ů y ý ou em ěm ém ím ým ám ům ách ech ích ých ami emi ěmi ími ými ého ího ému ímu ovi ové
  - k: ek
    c: ec
    systém: syst
    problém: probl
