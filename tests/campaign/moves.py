"""Shorthand for the tests of movement."""

from contextlib import contextmanager

import pytest
from msgspec.structs import replace

from rules.errors import Ambiguous, Illegal
from tests.support.board import Board

COMBAT, NONCOMBAT = "combat_move", "noncombat_move"


def position(units, board="aa50-1941", switches=""):
    """An empty board but for these: `{"Poland": "2 tank", "sz5": "1 UK dd"}`.

    Units that name no power are the territory's owner's, and at sea Germany's or Japan's.
    """
    game = Board(board, switches, empty=True)
    navy = "germany" if "germany" in game.state.ruleset.powers else "japan"
    for zone, force in units.items():
        game.put(zone, force, navy * game.state.zone(game.name(zone)).sea)
    return game


def at(phase, units, power="", board="aa50-1941", switches=""):
    """That position, in a move phase of the first round, with every power at war."""
    game = position(units, board, switches)
    return begin(game, phase, power or ("japan" if "pacific" in board else "germany"))


def begin(game, phase, power="germany"):
    game.start(power)
    game.state = replace(game.state, peace=())
    return game.until(phase)


@contextmanager
def refused(*words, kind=Illegal):
    """The refusal must say all of these."""
    with pytest.raises(kind) as refusal:
        yield
    assert all(word in str(refusal.value) for word in words), refusal.value


def asked(*words):
    return refused(*words, kind=Ambiguous)


def reading(game):
    return "\n".join(game.prompt.lines)


def targets(game):
    return [attack.zone for attack in game.state.turn.targets]
