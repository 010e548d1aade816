# For languages without a file of their own. Tags stand in for word lists: see en.yml for all that a file can hold.

# Steps are universal tags joined by "|", and may end in ?, * or +.
patterns:
  - ADJ|NOUN|PROPN* NOUN|PROPN ADJ*
  - NOUN|PROPN ADP NOUN|PROPN+ ADJ?
  - NOUN|PROPN+ NUM

words:
  # Like a bare "of", these never open a phrase.
  genitives: de du des d' del da do dos das von av af
