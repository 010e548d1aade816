"""From the counts of a corpus to its stop list."""
