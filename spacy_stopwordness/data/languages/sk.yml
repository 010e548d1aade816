# Slovak. Copy this file, edit it, and name the copy in the `language_file` setting. en.yml explains each part.

has_cases: true
words:
  times: >-
    pondelok utorok streda stredu štvrtok piatok sobota sobotu nedeľa nedeľu január januára januári február februára
    februári marec marca marci apríl apríla apríli máj mája máji jún júna júni júl júla júli august augusta auguste
    september septembra septembri október októbra októbri november novembra novembri december decembra decembri dnes
    včera zajtra čas času čase chvíľa chvíľu sekúnd minút minúta minútu minúty hodina hodinu hodiny hodín deň dňa dni
    dní týždeň týždňa týždňe týždňov víkend mesiac mesiaca mesiace mesiacov rok roka roku roky rokov rokoch rokmi
    storočie storočia storočí ráno poludnie popoludní večer noc noci
  vague: >-
    vec veci vecí spôsob spôsobom kopa trochu druh ľudia ľudí človek človeka osoba osoby príklad fakt percent percentá
    percento vďaka ďakujem ahoj prípad prípade časť pár
  titles: pán pána pani slečna dr prof ing mgr mudr judr doc
  abbreviations: napr. atď. tzv. t.j. tzn. resp. príp. č. str. obr. tab. ods. cca. mil. tis.

# The case endings of nouns and adjectives.
same_letters: {t: ť, "n": ň, l: ľ, d: ď}
inflections:
  - "": >-
      a á e é i í o u ú y ý ia ie iu ii ou om ov ej ím ým ám iam ách iach och ích ých ami mi iami ími ými ého ieho ému
      iemu ovi ovia
  - k: ok ek
    c: ec
