# Croatian. Copy this file, edit it, and name the copy in the `language_file` setting. en.yml explains each part.

has_cases: true
words:
  times: >-
    ponedjeljak ponedjeljka utorak utorka srijeda srijedu srijede četvrtak četvrtka petak petka subota subotu subote
    nedjelja nedjelju nedjelje siječanj siječnja siječnju veljača veljače veljači ožujak ožujka ožujku travanj travnja
    travnju svibanj svibnja svibnju lipanj lipnja lipnju srpanj srpnja srpnju kolovoz kolovoza kolovozu rujan rujna
    rujnu listopad listopada listopadu studeni studenog studenoga studenom prosinac prosinca prosincu danas jučer sutra
    vrijeme vremena trenutak trenutku sekunda sekunde sekundi minuta minute minutu sat sata sati dan dana danu dani dane
    tjedan tjedna tjednu tjedana vikend vikenda mjesec mjeseca mjesecu mjeseci godina godine godini godinu godinama
    stoljeće stoljeća stoljeću jutro podne poslijepodne večer večeri noć noći
  vague: >-
    stvar stvari način načina hrpa vrsta vrste ljudi ljudima čovjek čovjeka osoba osobe primjer činjenica činjenicu
    posto hvala bok pozdrav slučaj slučaju dio par
  titles: gospodin gospodina gospođa gđa dr prof mr
  abbreviations: npr. itd. tj. tzv. sl. br. str. god. odn. sv. tis. mil.

# The case endings of nouns and adjectives.
inflections:
  - "": a e i o u om em og eg oj ih im ama ima oga ome omu ovi ova ove ovima evi eva evima
    ost: ošću
  - {k: ak, c: ac, "n": an, problem: probl, sistem: sist, program: progr}
