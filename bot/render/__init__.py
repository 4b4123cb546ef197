"""Events and positions as cards, which each front end then draws in its own way."""
