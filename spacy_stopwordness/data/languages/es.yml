# Spanish. Copy this file, edit it, and name the copy in the `language_file` setting. en.yml explains each part.

words:
  genitives: de del
  times: >-
    lunes martes miércoles jueves viernes sábado sábados domingo domingos enero febrero marzo abril mayo junio julio
    agosto septiembre setiembre octubre noviembre diciembre hoy ayer anoche mañana mañanas tiempo vez veces momento
    momentos segundo segundos minuto minutos hora horas día días dia dias semana semanas finde mes meses año años década
    décadas siglo siglos mediodía tarde tardes noche noches madrugada medianoche
  vague: >-
    cosa cosas manera maneras forma formas modo montón poco tipo tipos gente persona personas ejemplo ejemplos hecho
    ciento gracias hola saludo saludos caso casos parte par verdad favor vez embargo
  titles: ee sr sra srta sres señor señora señores señorita don doña dr dra prof
  abbreviations: etc. p.ej. ej. pág. págs. núm. aprox. fig. vol. cap. art. ud. uds. vd. vs. a.m. p.m. a.c. d.c.
  negations: no ni nunca jamás jamas sin tampoco nada nadie ningún ningun ninguno ningunos ninguna ningunas apenas

# Number only: a noun fixes its adjectives' gender, and "puerto" is not "puerta".
same_letters: {a: á, e: é, i: í, o: ó, u: ú ü}
inflections:
  - {
    a: as, e: es, o: os, i: is, u: us, sis: sis, "y": "yes", ing: ings, er: ers, et: ets, el: els, il: ils, ot: ots,
    ip: ips, b: bs,
  }
  - {
    l: le, r: re, "n": ne, d: de, z: ce, j: je, ble: ble, lle: lle, ple: ple, tre: tre, bre: bre, dre: dre, rre: rre,
    aje: aje, nce: nce, rde: rde, nde: nde, rne: rne,
  }
irregular: {
  mes: meses, país: países, interés: intereses, inglés: ingleses, francés: franceses, portugués: portugueses,
  japonés: japoneses, autobús: autobuses, bus: buses, gas: gases, dios: dioses, virus: virus, parís: parís,
  club: clubes clubs,
}
