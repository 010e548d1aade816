"""The pipeline components: spaCy's protocol, settings, saving and extensions."""
