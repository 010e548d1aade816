# French. Copy this file, edit it, and name the copy in the `language_file` setting. en.yml explains each part.

words:
  genitives: de du des d'
  times: >-
    lundi lundis mardi mardis mercredi mercredis jeudi jeudis vendredi vendredis samedi samedis dimanche dimanches
    janvier février mars avril mai juin juillet août septembre octobre novembre décembre aujourd'hui hier demain
    lendemain veille temps fois moment moments seconde secondes minute minutes heure heures jour jours journée journées
    semaine semaines week-end week-ends weekend weekends mois an ans année années décennie décennies siècle siècles
    matin matins matinée midi après-midi soir soirs soirée soirées nuit nuits minuit
  vague: >-
    chose choses truc trucs machin façon façons manière manières tas peu sorte sortes genre gens personne personnes
    exemple exemples fait cent pourcent merci bonjour bonsoir salut cordialement cas partie plupart
  titles: m mr mme mmes mlle mm monsieur madame mademoiselle messieurs dr pr
  abbreviations: etc. p.ex. ex. cf. c.-à-d. c.à.d. env. fig. chap. pp. éd. av. apr. j.-c. vs. n.b. p.s.
  negations: ne n' pas jamais aucun aucune aucuns aucunes sans ni non rien guère nullement

# Number, and the gender of endings that mostly adjectives have: "port" is not "porte".
same_letters: {oe: œ, ae: æ, i: î}
inflections:
  - {"": s, al: aux, eau: eaux, eu: eux, ou: oux, ss: ss, ès: ès}
  - {al: ale, tif: tive, sif: sive, eu: euse, ien: ienne, nel: nelle, iel: ielle, uel: uelle, ai: aise}
base_words: >-
  temps corps fonds cours pays paris taux faux avis repas colis souris poids mois bois fois frais dos succès processus
  virus morale capitale fraise chaise
base_endings: s
irregular: {
  travail: travaux, vitrail: vitraux, bail: baux, corail: coraux, oeil: yeux, ciel: cieux, tuyau: tuyaux, noyau: noyaux,
  matériau: matériaux,
}
