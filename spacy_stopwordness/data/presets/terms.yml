# Knowledge maps: repeated n-grams of any shape, such as "cannot uninstall the program".
# Settings not named here are general.yml's.
ranker: rules
candidates: repeats
group_by: form
min_count: 2
min_count_long: 1
max_length: 10
join_acronyms: false
fragment_boost: 1  # a maximal repeat is no piece of another
nested_deduction: 0.9
length_preference: 1
position_boost: 0
pattern_boosts: []
unmatched_boost: 1
