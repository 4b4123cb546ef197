"""Sizes past which the answer is a quick refusal."""

UNITS_A_SIDE = 1_000
DICE_A_ROLL = 1_000
TEXT = 4_000
ZONE_NAME = 60
ZONES_A_BOARD = 2_000
