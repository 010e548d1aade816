# Reviews and tickets: things, and what is said of them, with its negation. Settings not named here are general.yml's.
ranker: rules
# NEG is a negator of the language file, such as "not", "won't" or "kein".
extra_patterns:
  - NOUN|PROPN+ AUX? ADV? VERB VERB? ADV?  # battery dies
  - NOUN|PROPN+ AUX ADV? ADV? ADJ  # screen is too dark
  - VERB VERB  # stopped working
  - NOUN|PROPN* AUX|PRON? NEG AUX|PRON* ADV? ADV? VERB|ADJ ADV|VERB|ADJ?  # won't charge
  - NEG AUX? ADV|DET|ADP* ADJ? NOUN|PROPN+ ADJ?  # no refund
  - NEG AUX? ADV? ADJ|VERB PART|ADP VERB  # not easy to use
  - NOUN? NEG AUX|PRON* VERB DET|PRON|ADP? ADJ? NOUN|PROPN+ ADJ?  # never received my card
  - NOUN|PROPN* NEG? PRON? VERB PRON|ADV? NEG ADV|ADJ|VERB?  # lädt nicht, ne marche pas
  - NEG AUX NEG ADV? ADJ|VERB  # n'est pas bon
max_length: 5
min_count_long: 1
position_boost: 0
pattern_boosts:
  - [NOUN|PROPN* VERB NEG, 0.8]  # so that "got no refund" gives "no refund"
