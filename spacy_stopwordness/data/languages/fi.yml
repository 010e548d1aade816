# Finnish. Copy this file, edit it, and name the copy in the `language_file` setting. en.yml explains each part.

# Adjectives stand before their noun.
patterns:
  - ADJ|NOUN|PROPN|X* NOUN|PROPN|X NUM?
  - ADJ? NOUN|PROPN|X+ ADP DET? ADJ|NOUN|PROPN|X* NOUN|PROPN|X

words:
  times: >-
    maanantai maanantaina tiistai tiistaina keskiviikko keskiviikkona torstai torstaina perjantai perjantaina lauantai
    lauantaina sunnuntai sunnuntaina tammikuu tammikuun tammikuussa tammikuuta helmikuu helmikuun helmikuussa helmikuuta
    maaliskuu maaliskuun maaliskuussa maaliskuuta huhtikuu huhtikuun huhtikuussa huhtikuuta toukokuu toukokuun
    toukokuussa toukokuuta kesäkuu kesäkuun kesäkuussa kesäkuuta heinäkuu heinäkuun heinäkuussa heinäkuuta elokuu
    elokuun elokuussa elokuuta syyskuu syyskuun syyskuussa syyskuuta lokakuu lokakuun lokakuussa lokakuuta marraskuu
    marraskuun marraskuussa marraskuuta joulukuu joulukuun joulukuussa joulukuuta tänään eilen huomenna aika aikaa
    aikaan aikana ajan kerta kertaa kerran hetki hetken sekuntia minuutti minuuttia minuutin tunti tuntia tunnin päivä
    päivän päivää päivänä viikko viikkoa viikon viikolla viikonloppu viikonloppuna kuukausi kuukauden kuukautta vuosi
    vuosia vuosina vuoden vuotta vuonna vuodesta vuoteen aamu aamulla iltapäivä iltapäivällä ilta illalla yö yön yöllä
  vague: >-
    asia asian asiaa asiat asiasta asioita juttu juttua jutut tapa tapaa tavalla ihminen ihmiset ihmisiä ihmisten
    henkilö esimerkki prosentti prosenttia prosentin kiitos hei moi tapauksessa osa pari
  titles: herra rouva neiti tri prof
  abbreviations: esim. mm. jne. ym. yms. ns. ks. vrt. n. klo. nro. tms. ts. milj.

closed_compounds: true
