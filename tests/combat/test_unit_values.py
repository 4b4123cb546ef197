"""Cost, attack, defence and move, as the rulebooks print them."""

import pytest

import rules
from tests.support.core import EDITIONS

SHEET = """
unit             aa50      1940      1942      pacific2001
infantry         3/1/2/1   3/1/2/1   3/1/2/1   3/1/2/1
marine           -         -         -         4/1/2/1
artillery        4/2/2/1   4/2/2/1   4/2/2/1   4/2/2/1
mech_infantry    -         4/1/2/2   -         -
tank             5/3/3/2   6/3/3/2   6/3/3/2   5/3/2/2
aa_gun           6/0/0/1   5/0/0/1   5/0/0/1   5/0/0/1
fighter          10/3/4/4  10/3/4/4  10/3/4/4  12/3/4/4
tactical_bomber  -         11/3/3/4  -         -
bomber           12/4/1/6  12/4/1/6  12/4/1/6  15/4/1/6
submarine        6/2/1/2   6/2/1/2   6/2/1/2   8/2/2/2
transport        7/0/0/2   7/0/0/2   7/0/0/2   8/0/1/2
destroyer        8/2/2/2   8/2/2/2   8/2/2/2   12/3/3/2
cruiser          12/3/3/2  12/3/3/2  12/3/3/2  -
carrier          14/1/2/2  16/0/2/2  14/1/2/2  18/1/3/2
battleship       20/4/4/2  20/4/4/2  20/4/4/2  24/4/4/2
"""
HEAD, *ROWS = (line.split() for line in SHEET.strip().splitlines())


@pytest.mark.parametrize("edition", EDITIONS)
def test_an_edition_has_exactly_the_printed_units_and_numbers(edition):
    column = HEAD.index(edition)
    played = {
        unit.id: "/".join(str(unit.stats.get(s, 0)) for s in ("cost", "attack", "defence", "move"))
        for unit in rules.resolve(edition).units.values()
    }
    assert played == {row[0]: row[column] for row in ROWS if row[column] != "-"}


@pytest.mark.parametrize("edition", EDITIONS)
def test_battleships_take_two_hits_and_in_1940_so_do_carriers(edition):
    tough = {u.id: u.hits for u in rules.resolve(edition).units.values() if u.hits != 1}
    assert tough == {"battleship": 2} | ({"carrier": 2} if edition == "1940" else {})
