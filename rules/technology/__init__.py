"""Research, and the twelve advances that it leads to."""
