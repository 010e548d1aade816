# Slovenian. Copy this file, edit it, and name the copy in the `language_file` setting. en.yml explains each part.

has_cases: true
words:
  times: >-
    ponedeljek torek sreda sredo četrtek petek sobota soboto nedelja nedeljo januar januarja januarju februar februarja
    februarju marec marca marcu april aprila aprilu maj maja maju junij junija juniju julij julija juliju avgust avgusta
    avgustu september septembra septembru oktober oktobra oktobru november novembra novembru december decembra decembru
    danes včeraj jutri čas časa času trenutek trenutku sekund sekunde minut minuta minute minuto ur ura ure uro uri dan
    dne dni dneva dneh teden tedna tednu tedne tednov vikend mesec meseca mesecu mesece mesecev let leto leta letu leti
    letih stoletje stoletja stoletju jutro dopoldne popoldne večer noč noči
  vague: >-
    stvar stvari reč reči način načina kup vrsta vrste ljudje ljudi človek človeka oseba osebe primer primeru primerih
    dejstvo odstotek odstotka odstotke odstotkov hvala živjo pozdrav del par
  titles: gospod gospoda gospa ga dr prof mag
  abbreviations: npr. itd. ipd. tj. t.i. oz. idr. št. str. sl. gl. prim. pribl.

# The case endings of nouns and adjectives.
inflections:
  - "": a e i o u om em ov ev ah ih im am ami imi ama ima oma ema ega emu
    ost: ostjo
  - {k: ek, c: ec, "n": en, sistem: sist, problem: probl, program: progr}
