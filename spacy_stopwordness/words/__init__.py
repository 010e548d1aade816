"""Bottom layer: text or Docs become flat arrays of ids, and counts that add up."""
