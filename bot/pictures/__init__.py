"""Maps, battle cards, charts and tokens, drawn from what a player may see."""
