"""Sizes past which the answer is a quick refusal."""

UNITS_A_SIDE = 1_000
DICE_A_ROLL = 1_000
TEXT = 4_000
ZONE_NAME = 60
ZONES_A_BOARD = 2_000
UPLOAD = 10 * 2**20
UNPACKED = 50_000_000
BORDERS = 20_000
POINTS = 300_000  # of a board's outlines
FARTHEST = 1_000_000  # of a point's coordinates
