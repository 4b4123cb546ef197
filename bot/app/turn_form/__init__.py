"""A whole turn in one form: its lines become commands, are rehearsed, and are then played."""
