"""Functions on NumPy arrays: no spaCy objects, no files."""
