"""The printed rules. An edition is a list of these, with their parameters."""
