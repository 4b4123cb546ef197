"""The house rules: a module for each, which defines it on import."""
