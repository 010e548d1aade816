"""From words to ranked phrases: units and their tags, spans, candidates, features, a ranker, and selection."""
