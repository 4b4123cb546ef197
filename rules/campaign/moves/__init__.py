"""Routes, transports and aircraft, and the combat move that they add up to."""
