"""Fire, and the dice modes that turn it into hits."""
