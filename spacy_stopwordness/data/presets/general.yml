# Any kind of text. Copy this file, edit it, and give its path as `preset`. See docs/reference/keyphrases.md.
ranker: learned
weights: general  # what the learned ranker loads: a shipped name or a path

candidates: patterns
patterns: null  # the language's
extra_patterns: []
group_by: stem
min_count: 1
min_count_long: 2
min_length: 1
max_length: 5
join_acronyms: true
fragment_boost: 0

# For ranker="rules".
nested_deduction: 0.8
idf: lucene
length_preference: 1
position_boost: 5
pattern_boosts:
  - [ADJ|NOUN|PROPN* VERB ADJ|NOUN|PROPN+, 0.3]
unmatched_boost: 0.2
suffix_boosts: {}
acronym_boost: 1
specificity: 0
