"""What is known of a language: its word classes, inflections, tagger and segmenter."""
