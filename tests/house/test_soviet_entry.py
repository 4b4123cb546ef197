import pytest

from rules.events import TurnOpened
from rules.game import new_game
from tests.campaign.accounts import bare, collect, refused
from tests.support.core import notes, of
from tests.support.table import started

ON = "soviet-entry"
FORCE = {"infantry": 6, "mech_infantry": 2, "artillery": 2, "tank": 2, "fighter": 2}
MAINLAND = ("Jehol", "Kiangsi", "Kiangsu", "Korea", "Kwangsi", "Shantung", "Siam")


def offered(rules=ON, round=11, game=None):
    return (game or bare("pacific-1940", rules)).start("anzac", round=round).end_turn()


def test_they_are_offered_in_the_round_of_the_bomb_and_move_first():
    assert offered(round=10).power == offered("atomic-bomb").power == "japan"
    assert offered(f"{ON}, atomic-bomb round=3", round=2).power == "ussr"
    game = offered().answer("default")
    assert game.units("Amur") == FORCE
    while game.state.round < 13:
        game.end_turn()
    order = [event.power for event in of(TurnOpened, game)][1:]
    assert order == ["ussr", "japan", "us", "china", "uk", "anzac", "ussr"]
    assert not game.asked


def test_their_player_spreads_the_whole_force_over_soviet_territories():
    game = offered()
    for text, why in (
        ("enter Amur: 7 inf, 2 mech, 2 art, 2 tanks, 2 ftr", "Place exactly"),
        ("enter Korea: 6 inf, 2 mech, 2 art, 2 tanks, 2 ftr", "not Soviet"),
        ("maybe", "a line for each zone"),
    ):
        with refused(why):
            game.answer(text)
    game.answer("enter amur: 6 inf, 2 art\r\nSakha: 2 mech, 2 tanks; Siberia: 2 ftr")
    assert (game.units("Sakha"), game.units("Siberia")) == (
        {"mech_infantry": 2, "tank": 2},
        {"fighter": 2},
    )


def test_they_may_stay_out():
    game = offered().answer("no")
    assert (game.power, game.phase, game.state.round) == ("japan", "purchase", 12)
    assert "ussr" not in game.state.ruleset.powers
    assert game.next_turn_of("anzac").end_turn().power == "japan"


def test_they_fight_collect_and_place_without_factories():
    game = offered().answer("yes")
    assert game.state.ipcs["ussr"] == 0
    assert game.attack("Korea", "1 inf", "Amur").fight().owner("Korea") == "ussr"
    assert collect(game, "ussr") == 9 + 3
    game.next_turn_of("ussr").buy("4 inf").until("mobilize")
    with refused("Soviet territories"):
        game.place("1 inf", "Korea")
    assert game.place("4 inf", "Sakha").units("Sakha") == {"infantry": 4}


def test_their_victory_is_announced_once_and_the_game_goes_on():
    game = offered(game=bare("pacific-1940", ON).own("china", *MAINLAND)).answer("yes").end_turn()
    assert "their victory" not in notes(game)
    game.next_turn_of("ussr").until("combat_move").attack("Manchuria", "1 inf", "Amur").fight()
    assert notes(game.end_turn().end_turn()).count("their victory") == 1
    assert game.state.turn and not game.state.winner


@pytest.mark.parametrize("board", ["global-1940", "europe-1940", "open"])
def test_it_is_for_the_pacific_board_only(board):
    with refused("needs the board pacific-1940"):
        new_game(board, "1940", rules=ON)


def seats():
    return {"jap": "japan", "yank": "us, china, uk", "digger": "anzac"}


def test_anzacs_player_has_them_through_undo_and_a_change_of_player():
    channel = started(f"board:pacific-1940 style:board rules:{ON}, atomic-bomb round=1", **seats())
    assert channel.waiting == ["ussr"]
    channel.refused("@yank /answer yes")
    channel.ok("@digger /answer no")
    assert "ussr" not in channel.game.seats
    channel.ok("@digger /game undo")
    channel.ok("@digger /answer yes")
    assert channel.data("/game status")["income"]["ussr"] == 9
    assert "whoever plays ANZAC" in channel.refused("@digger /game leave power:ussr")
    channel.ok("@digger /game leave")
    channel.ok("@kiwi /game join anzac")
    channel.ok("@kiwi /attack zone:Korea units:2 tanks")
    assert ("ussr", "anzac") in channel.state.teams


def test_at_a_table_they_enter_by_taking_the_first_turn_of_that_round():
    channel = started(f"board:pacific-1940 rules:{ON}, atomic-bomb round=2", **seats())
    channel.ok("@jap /done")
    channel.refused("@digger /done power:ussr")
    assert "The Soviets may enter" in channel.ok("@digger /done")
    assert "any Soviet territory" in channel.ok("@digger /buy 1 inf power:ussr")
    assert channel.state.round == 2
