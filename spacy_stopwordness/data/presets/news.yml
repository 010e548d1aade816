# News: names and single words. Settings not named here are general.yml's.
weights: news
nested_deduction: 0.5
length_preference: -1.5
position_boost: 2
unmatched_boost: 0.6
acronym_boost: 0.5
