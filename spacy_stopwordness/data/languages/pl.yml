# Polish. Copy this file, edit it, and name the copy in the `language_file` setting. en.yml explains each part.

has_cases: true
words:
  times: >-
    poniedziałek poniedziałku wtorek wtorku środa środę środy czwartek czwartku piątek piątku sobota sobotę soboty
    niedziela niedzielę niedzieli styczeń stycznia styczniu luty lutego lutym marzec marca marcu kwiecień kwietnia
    kwietniu maj maja maju czerwiec czerwca czerwcu lipiec lipca lipcu sierpień sierpnia sierpniu wrzesień września
    wrześniu październik października październiku listopad listopada listopadzie grudzień grudnia grudniu dziś dzisiaj
    wczoraj jutro czas czasu czasie raz razy razem chwila chwilę chwili sekund sekundy minut minuta minutę minuty godzin
    godzina godzinę godziny dzień dni dnia dniu dniach tydzień tygodni tygodnia tygodniu tygodnie weekend miesiąc
    miesiąca miesiącu miesiące miesiącach miesięcy rok roku rokiem lat lata latach wiek wieku rano popołudnie wieczór
    wieczorem noc nocy
  vague: >-
    rzecz rzeczy sposób sposoby sposobu mnóstwo trochę rodzaj rodzaju ludzie ludzi człowiek osoba osoby osób przykład
    fakt procent dzięki dziękuję cześć witam pozdrawiam przypadek przypadku część parę
  titles: pan pana pani państwo dr prof mgr inż
  abbreviations: np. itd. itp. tj. tzn. tzw. m.in. r. ul. nr. str. rys. tab. godz. proc. tys. ww. ds. por.

# The case endings of nouns and adjectives.
same_letters: {o: ó, "n": ń, c: ć}
inflections:
  - "": >-
      a ą e ę i o u y ia ią ie ię iu ii io em iem om iom ow owi ach iach ami iami ego iego emu iemu ej iej ym im ych ich
      ymi imi
    t: cie
    st: ście
    r: rze
    d: dzie
  - k: ek
    system: syst
    problem: probl
