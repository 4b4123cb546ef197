import pytest

from rules.errors import Illegal
from tests.support.board import Board, Do
from tests.support.table import started

RULE = "chinese-factories"


def taken_by(power, rules=RULE, board="aa50-1941", factory="factory", source="Suiyuan"):
    """Japan has built in Manchuria, and loses it."""
    game = Board(board, rules).put("Manchuria").change("Manchuria", facilities=(factory,))
    game.change(source, owner=power).put(source, "1 inf", power).start(power)
    game.send(Do(lambda play: play.update(peace=())))
    if power == "us":
        game.buy("1 tank", "us")
    game.until("combat_move").attack("Manchuria", "1 inf", source, power=power).fight()
    assert game.owner("Manchuria") == "china"
    return game


def us_places(game, units="1 tank", zone="Manchuria"):
    game.next_turn_of("us").buy(units, "us").until("mobilize").place(units, zone, "us")
    return game.units(zone, "us")


@pytest.mark.parametrize("captor", ["us", "uk", "china"])
def test_the_us_places_at_a_factory_taken_from_the_axis(captor):
    assert us_places(taken_by(captor))["tank"] == 1
    with pytest.raises(Illegal, match="no factory"):
        us_places(taken_by(captor, ""))


def test_not_at_one_that_another_ally_took():
    with pytest.raises(Illegal, match="no factory"):
        us_places(taken_by("ussr"))


def test_no_other_ally_places_there():
    game = taken_by("uk").next_turn_of("uk").buy("1 tank").until("mobilize")
    with pytest.raises(Illegal, match="no factory"):
        game.place("1 tank", "Manchuria")


def test_not_in_the_turn_that_it_is_taken():
    with pytest.raises(Illegal, match="no factory"):
        taken_by("us").until("mobilize").place("1 tank", "Manchuria", "us")


def test_it_has_its_usual_output_and_builds_ships():
    with pytest.raises(Illegal, match="Manchuria places 3"):
        us_places(taken_by("uk"), "4 inf")
    assert us_places(taken_by("uk"), "1 destroyer", "sz62")["destroyer"] == 1


def test_the_us_builds_no_factory_in_china():
    def build(rules):
        game = Board(switches=rules).own("us", "Manchuria")
        game.start("us").buy("factory", "us").until("mobilize").place("factory", "Manchuria", "us")
        return game.state.zone("Manchuria").facilities

    assert build("") == ("factory",)
    with pytest.raises(Illegal, match="no factory in a Chinese territory"):
        build(RULE)


def test_in_1940_the_factory_is_no_longer_removed():
    setting = {"board": "pacific-1940", "factory": "factory_minor", "source": "Jehol"}
    assert taken_by("china", "", **setting).state.zone("Manchuria").facilities == ()
    assert us_places(taken_by("china", **setting))["tank"] == 1


def test_a_table_is_reminded():
    channel = started(f"rules:{RULE}")
    assert "not go in a Chinese territory" in channel.ok("@allies /buy units:1 factory power:us")
    channel.ok("@gm /edit zone:Manchuria facilities:factory")
    channel.ok("@allies /attack zone:Manchuria units:1 inf defenders:none")
    text = channel.ok("@allies /fight")
    text += channel.ok("@axis /answer ready") if channel.state.turn.targets else ""
    assert "the US may place units at the factory in Manchuria" in text
