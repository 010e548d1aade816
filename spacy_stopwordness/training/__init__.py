"""Training the small networks that ship with the package, and users' own. Needs the `train` extra."""
