"""Another power's units are named by its adjective, which reads back."""

import pytest

from rules.game import new_game
from rules.notation.units import read_units
from rules.units import Group
from rules.wording import describe


@pytest.mark.parametrize(
    ("board", "power", "word"),
    [
        ("global-1940", "germany", "German"),
        ("global-1940", "japan", "Japanese"),
        ("global-1940", "italy", "Italian"),
        ("global-1940", "ussr", "Soviet"),
        ("global-1940", "china", "Chinese"),
        ("global-1940", "france", "French"),
        ("global-1940", "uk", "UK"),
        ("global-1940", "anzac", "ANZAC"),
        ("pacific-2001", "india", "Indian"),
        ("pacific-2001", "australia", "Australian"),
    ],
)
def test_it_is_written_and_read(board, power, word):
    ruleset, force = new_game(board).ruleset, (Group(power, "fighter", 2),)
    assert describe(ruleset, force, "us") == f"2 {word} fighters"
    assert read_units(f"2 {word} fighters", ruleset, "us").force == force
