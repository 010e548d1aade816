# Essays, speeches and chronicles: abstract concepts, wherever they occur. Settings not named here are general.yml's.
ranker: rules
group_by: lemma
min_count_long: 1
length_preference: 1
position_boost: 0
unmatched_boost: 0.5
pattern_boosts:
  - [NOUN ADJ+, 1.5]
  - [NOUN ADP NOUN, 1.5]
  - [ADJ|NOUN|PROPN* VERB ADJ|NOUN|PROPN+, 0.3]
suffix_boosts: {ismo: 3, itudine: 3, ism: 3, isme: 3, ismus: 3, ità: 1.5, ity: 1.5}
specificity: 0.3
