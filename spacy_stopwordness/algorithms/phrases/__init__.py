"""From tokens to ranked phrases: forms, units, candidates, rankers, selection, in that order."""
