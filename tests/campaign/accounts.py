"""Short cuts for tests of money, capture and politics."""

import pytest

from rules.campaign.events import Collected
from rules.campaign.politics.war import DeclareWar
from rules.errors import Refusal
from tests.campaign.audit import check_saving
from tests.support.board import Board
from tests.support.core import of


def refused(why):
    return pytest.raises(Refusal, match=why)


class Saved(Board):
    def send(self, input, dice=""):
        super().send(input, dice)
        check_saving(self.state)
        return self


def bare(board="aa50-1941", switches="", mode=""):
    """The printed owners and facilities, and no units. Every step is saved and loaded."""
    return Saved(board, switches, mode, empty=True)


def collect(board, purse, dice=""):
    """End the turn, and say what a treasury collected in it."""
    seen = len(of(Collected, board))
    board.end_turn(dice)
    return next((e.ipcs for e in of(Collected, board)[seen:] if e.purse == purse), None)


def take(board, power, zone, source, **start):
    """Start a power's turn, in which one infantry walks into an empty territory.

    Another stays behind, or the rest of the turn would pass by itself.
    """
    board.put(source, "2 inf", power).start(power, "combat_move", **start)
    return board.attack(zone, "1 inf", source, power=power).fight()


def war(board, against):
    return board.send(DeclareWar(board.power, against))
