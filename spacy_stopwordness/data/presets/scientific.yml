# Papers and abstracts: terms of two or three words, early in the text. Settings not named here are general.yml's.
weights: scientific
max_length: 5
length_preference: 1.5
