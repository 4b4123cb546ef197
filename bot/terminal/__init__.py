"""The terminal table: the same commands, store and results, a line at a time."""
