# News: names and single words. Settings not named here are general.yml's.
weights: {en: news, default: general}  # the news weights carry over to other languages less well
extra_patterns: [ADJ|VERB]
nested_deduction: 0.5
length_preference: -1.5
position_boost: 2
unmatched_boost: 0.6
acronym_boost: 0.5
