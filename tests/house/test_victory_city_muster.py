import pytest

from rules.errors import Illegal
from tests.support.board import Board
from tests.support.table import started

RULE = "victory-city-muster"


def placing(units, rules=RULE, game=None):
    game = game or Board(switches=rules)
    return game.start("germany", ipcs={"germany": 99}).buy(units).until("mobilize")


def test_one_purchased_infantry_goes_in_each_city():
    game = placing("3 inf")
    before = game.units("Poland")["infantry"]
    game.place("1 inf", "Poland").place("1 inf", "France")
    assert game.units("Poland")["infantry"] == before + 1
    assert game.state.reserve == {"germany": {"infantry": 1}}
    with pytest.raises(Illegal, match="Warsaw's muster places 1"):
        game.place("1 inf", "Poland")


@pytest.mark.parametrize(
    ("rules", "unit", "zone"),
    [
        ("", "1 inf", "Poland"),
        (RULE, "1 art", "Poland"),
        (RULE, "1 inf", "Norway"),
        (RULE, "1 inf", "Italy"),
        (f"{RULE} except=France, Poland", "1 inf", "Poland"),
    ],
)
def test_nothing_else_is_mustered(rules, unit, zone):
    with pytest.raises(Illegal, match="no factory"):
        placing(unit, rules).place(unit, zone)


def test_it_is_on_top_of_a_factorys_output():
    game = placing("11 inf, 1 art").place("11 inf", "Germany")
    with pytest.raises(Illegal, match="room for 0"):
        game.place("1 art", "Germany")
    with pytest.raises(Illegal, match="room for 10"):
        placing("11 inf", "").place("11 inf", "Germany")


def test_a_wrecked_factory_does_not_stop_it():
    wrecked = Board(switches=RULE).change("Germany", damage={"factory": 20})
    assert not placing("1 inf", game=wrecked).place("1 inf", "Germany").state.reserve


def test_a_city_taken_this_turn_has_none():
    game = Board(switches=RULE).put("Karelia").put("Finland", "1 inf").start("germany")
    game.buy("1 inf").done().attack("Karelia", "1 inf", "Finland").fight().until("mobilize")
    assert game.owner("Karelia") == "germany"
    with pytest.raises(Illegal, match="since the turn began"):
        game.place("1 inf", "Karelia")


def test_an_edition_with_no_victory_cities_cannot_play_it():
    with pytest.raises(Illegal, match="needs victory cities"):
        Board("pacific-2001", RULE)


def test_a_table_is_reminded_of_its_cities():
    channel = started(f"rules:{RULE} except=France")
    assert "muster" not in channel.ok("@axis /buy units:1 tank power:germany")
    assert "each victory city: Germany and Poland." in channel.ok("@axis /buy 2 inf")
