"""The chances of a battle or a mission, worked out from the rules that would play it."""
