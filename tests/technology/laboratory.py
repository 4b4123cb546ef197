"""Games in which a power already has an advance."""

from rules.technology.researching import SetAdvances
from tests.support.board import Board, Do
from tests.support.core import Table

BOARDS = {"aa50": "aa50-1941", "1940": "europe-1940"}
EDITIONS = tuple(BOARDS)


def table(edition, advance, power="germany", rules="", mode=""):
    game = Table(edition, mode, switches=f"technology, {rules}")
    return game.send(SetAdvances(power, advance or "none"))


def board(edition, advance, power="germany", rules="", mode=""):
    """An empty board, with everyone at war."""
    game = Board(BOARDS[edition], f"technology, -national-objectives, {rules}", mode, empty=True)
    return game.send(SetAdvances(power, advance or "none"))


def at_war(game):
    return game.send(Do(lambda play: play.update(peace=())))
