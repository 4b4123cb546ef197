"""The parts that missions are made of, shared by the printed rules and the house rules."""
