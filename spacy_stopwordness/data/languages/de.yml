# German. Copy this file, edit it, and name the copy in the `language_file` setting. en.yml explains each part.

# Adjectives stand before their noun.
patterns:
  - ADJ|NOUN|PROPN|X* NOUN|PROPN|X NUM?
  - ADJ? NOUN|PROPN|X+ ADP DET? ADJ|NOUN|PROPN|X* NOUN|PROPN|X

words:
  genitives: von vom der des
  times: >-
    montag dienstag mittwoch donnerstag freitag samstag sonnabend sonntag januar jänner februar märz april mai juni juli
    august september oktober november dezember heute gestern morgen vorgestern übermorgen zeit zeiten mal moment sekunde
    sekunden minute minuten stunde stunden tag tage tagen tages woche wochen wochenende wochenenden monat monate monaten
    monats jahr jahre jahren jahres jahrzehnt jahrzehnte jahrzehnten jahrhundert jahrhunderte jahrhunderten jahrhunderts
    vormittag mittag nachmittag abend abende nacht nächte nächten mitternacht uhr
  vague: >-
    ding dinge dingen sache sachen zeug art weise menge bisschen leute leuten mensch menschen person personen beispiel
    beispiele tatsache prozent dank danke hallo gruß grüße grüßen fall fälle fällen teil paar etwas hinsicht
  titles: herr herrn frau hr fr dr prof
  abbreviations: >-
    z.b. bzw. usw. etc. d.h. u.a. ca. vgl. ggf. evtl. inkl. zzgl. bzgl. bspw. nr. abb. abs. sog. z.t. u.ä. o.ä. u.u.
    i.d.r. v.a. mio. mrd. vs.
  negations: >-
    nicht nichts nix kein keine keinen keinem keiner keines keins keinerlei keineswegs keinesfalls nie niemals niemand
    niemanden niemandem nirgends nirgendwo ohne weder kaum

closed_compounds: true
# Number, gender and case. "-er" is dropped only where it seldom makes a new word: "Spieler" is not "Spiel".
same_letters: {a: ä, o: ö, u: ü, ss: ß}
inflections:
  - {
    "": e en ens em es s, er: ern, el: eln, ss: ss, nis: nis nisse nissen nisses, us: us, eis: eis, in: innen, ismus: ismen,
    um: ums,
  }
  - {
    ig: iger, lich: licher, isch: ischer, bar: barer, sam: samer, haft: hafter, los: loser, voll: voller, end: ender,
    iv: iver, al: aler, ell: eller, ent: enter, ant: anter, iert: ierter, kind: kinder, bild: bilder, land: lander,
    haus: hauser, buch: bucher, mann: manner, feld: felder, glied: glieder, blatt: blatter, dorf: dorfer, wald: walder,
    wort: worter, geld: gelder, licht: lichter, kleid: kleider, amt: amter, rad: rader, glas: glaser, tuch: tucher,
    schloss: schlosser, system: syst, problem: probl,
  }
base_words: kurs glas gas hals puls vers
base_endings: e en es
irregular: {
  gut: guter gute guten gutem gutes, neu: neuer neue neuen neuem neues, gross: grosser grosse grossen grossem grosses,
  klein: kleiner, schlecht: schlechter, schnell: schneller, hoch: hohe hoher hohen hohem hohes, lang: langer,
  kurz: kurzer, stark: starker, schön: schöne schöner schönen schönem schönes, nett: netter, toll: toller,
  lecker: leckere leckerer leckeren leckerem leckeres, teuer: teure teurer teuren teurem teures, deutsch: deutscher,
  ei: eier eiern, thema: themen themas, firma: firmen, konto: konten kontos, museum: museen museums,
  zentrum: zentren zentrums, risiko: risiken risikos, bus: busse bussen busses, material: materialien materials,
  menü: menüs, akku: akkus, kuchen: kuchens,
}
