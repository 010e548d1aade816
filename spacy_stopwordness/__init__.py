"""Learned stop words, keyphrases and keywords for spaCy.

spaCy imports this package whenever anyone makes a pipeline, so it loads nothing here.
"""
