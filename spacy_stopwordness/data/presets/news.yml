# News: names and single words. Settings not named here are general.yml's.
weights: news
length_preference: -0.5
nested_deduction: 0
