"""A game that is kept decoded is always the one in the file."""

from contextlib import closing, suppress

import pytest
from msgspec.structs import replace

from bot.app.dice.source import scripted
from bot.app.referee import Referee
from bot.store.database import Store
from bot.store.open_games import OpenGames
from bot.store.records import Game
from rules.game import new_game
from tests.store.snapshot import GAMES, OWN_BOARD, START, carry_out


@pytest.fixture
def stores(tmp_path):
    path = tmp_path / "referee.db"
    with closing(Store(path, kept_open=10**6)) as keeping, closing(Store(path)) as reading:
        yield keeping, reading


@pytest.mark.parametrize("name", GAMES)
def test_after_every_command(stores, name):
    keeping, reading = stores
    faces, new, *lines = GAMES[name]
    referee = Referee(keeping, scripted(faces) if faces else None)
    for number, line in enumerate([new, *START, *lines]):
        carry_out(referee, name, line, str(number), upload=OWN_BOARD * ("file:board" in line))
        assert keeping.game(name) == reading.game(name)
    assert (keeping.game(name) is keeping.game(name)) == (name != "own")


def test_after_a_rollback_and_another_s_write(stores):
    keeping, other = stores
    keeping.save(Game("9", "", "ann", new_game()))
    with suppress(ZeroDivisionError), keeping.transaction():
        keeping.save(replace(keeping.game("9"), dice_rolled=5))
        raise ZeroDivisionError
    assert keeping.game("9").dice_rolled == 0
    other.save(replace(other.game("9"), dice_rolled=7))
    assert keeping.game("9").dice_rolled == 7


def test_the_least_lately_played_makes_way():
    kept = OpenGames(room=4)
    games = [Game("9", "", "ann", new_game(), id=id) for id in range(3)]
    for id in (0, 1, 1):
        kept.keep(games[id], b"ab")
    assert kept.get(0, b"ab") is games[0]
    kept.keep(games[2], b"ab")
    assert [kept.get(id, b"ab") for id in range(3)] == [games[0], None, games[2]]
