# Papers and abstracts: terms of two or three words, early in the text. Settings not named here are general.yml's.
weights: scientific
length_preference: 2.15
position_boost: 50
unmatched_boost: 0.05
acronym_boost: 2.5
suffix_boosts: {ing: 1.3}
