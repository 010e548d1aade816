# News: names and whole phrases. Settings not named here are general.yml's.
weights: news
position_boost: 2
unmatched_boost: 0.3
