"""Turning a TripleA map into a board in our YAML."""
