# What a language has unless its own file says otherwise. en.yml explains all that a file can hold.

# Steps are universal tags joined by "|", and may end in ?, * or +.
patterns:
  - ADJ|NOUN|PROPN|X* NOUN|PROPN|X ADJ|NOUN|PROPN|X* NUM?
  - ADJ? NOUN|PROPN|X+ ADJ? ADP DET? ADJ|NOUN|PROPN|X* NOUN|PROPN|X ADJ*

words:
  # Like a bare "of", these never open a phrase.
  genitives: de du des d' del da do dos das von av af
