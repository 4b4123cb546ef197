"""Land units under their own power."""

import pytest

from rules.turn.editing import Edit
from tests.campaign.moves import COMBAT, NONCOMBAT, asked, at, begin, position, refused, targets
from tests.support.core import outcomes

EUROPE = "europe-1940"


def test_an_empty_enemy_territory_is_hostile_and_stops_all_but_tanks():
    game = position({"Poland": "1 mech", "Belarus": "1 inf"}, EUROPE)
    begin(game, COMBAT)
    with refused("1 mechanized infantry in Poland", "from Baltic States to Novgorod", "blitz"):
        game.attack("Novgorod", "1 mech", "Poland")
    game.attack("Baltic States", "1 mech", "Poland").fight()
    assert game.owner("Baltic States") == "germany"


def test_no_hostile_territory_is_entered_in_non_combat():
    game = at(NONCOMBAT, {"Poland": "1 tank"})
    with refused("1 tank in Poland", "cannot enter East Poland", "non-combat move"):
        game.move("1 tank", "Poland", "East Poland")


def test_a_combat_move_ends_in_a_hostile_zone():
    game = at(COMBAT, {"Poland": "1 inf, 1 ftr"})
    for unit in ("1 infantry", "1 fighter"):
        with refused(unit, "cannot stop in Germany", "must end in a hostile zone"):
            game.move(unit, "Poland", "Germany")


def test_a_refusal_gives_the_moves_needed_and_the_range():
    game = at(COMBAT, {"Germany": "1 inf, 1 tank"})
    with refused("1 infantry in Germany needs 2 moves", "by Poland", "range is 1"):
        game.attack("East Poland", "1 inf 1 tank", "Germany")
    assert game.units("Germany") == {"infantry": 1, "tank": 1}


def test_no_reinforcement_follows_the_dice():
    game = at(COMBAT, {"Poland": "3 inf", "East Poland": "2 inf"})
    game.attack("East Poland", "2 inf", "Poland").orders("germany", "ask me").fight("66 66")
    with refused("battles have begun"):
        game.attack("East Poland", "1 inf", "Poland")


def test_units_that_made_a_combat_move_make_no_other():
    game = at(COMBAT, {"Poland": "2 tank"}).attack("East Poland", "1 tank", "Poland")
    with refused("1 tank", "is one order"):
        game.attack("Ukraine", "1 tank", "East Poland")
    game.fight().move("1 tank", "Poland", "East Poland")
    with refused("2 tanks", "has 1 tank free", "moved or fought"):
        game.move("2 tanks", "East Poland", "Poland")


def test_a_tank_spends_its_two_moves_over_two_orders():
    game = at(NONCOMBAT, {"Poland": "1 tank"})
    game.move("1 tank", "Poland", "Germany").move("1 tank", "Germany", "France")
    with refused("1 tank in France", "0 left"):
        game.move("1 tank", "France", "Italy")


@pytest.mark.parametrize("goal", ["Ukraine", "Bulgaria Romania", "Poland"])
def test_a_blitz_goes_on_to_any_neighbour_and_takes_what_it_crosses(goal):
    game = at(COMBAT, {"Poland": "1 tank"}).move("1 tank", "Poland", goal, "East Poland").fight()
    assert game.units(goal) == {"tank": 1}
    assert (game.owner("East Poland"), game.units("East Poland")) == ("germany", {})


def test_a_blitz_takes_a_territory_that_only_aircraft_stay_in():
    game = at(COMBAT, {"Poland": "1 tank, 1 ftr"}).attack("East Poland", "1 ftr", "Poland")
    game.move("1 tank", "Poland", "Poland", "East Poland").fight()
    assert game.owner("East Poland") == "germany"


@pytest.mark.parametrize("piece", [{"facilities": ("factory",)}, {}])
def test_a_factory_or_an_aa_gun_stops_a_blitz(piece):
    game = position({"Poland": "2 tank", "East Poland": "none" if piece else "1 aa"})
    begin(game.change("East Poland", **piece), COMBAT)
    with refused("2 tanks in Poland", "from East Poland to Ukraine", "stops a blitz"):
        game.attack("Ukraine", "2 tanks", "Poland", "East Poland")


def test_a_base_stops_a_blitz_in_1940():
    game = position({"Poland": "1 tank"}, EUROPE).change("Baltic States", facilities=("air_base",))
    with refused("from Baltic States to Belarus", "stops a blitz"):
        begin(game, COMBAT).attack("Belarus", "1 tank", "Poland", "Baltic States")


def test_each_tank_brings_one_mechanized_infantry_on_a_blitz():
    game = begin(position({"Poland": "1 tank, 2 mech", "Belarus": "1 inf"}, EUROPE), COMBAT)
    with refused("2 mechanized infantry", "blitz"):
        game.attack("Belarus", "1 tank 2 mech", "Poland", "Baltic States")
    game.attack("Belarus", "1 tank 1 mech", via="Baltic States")
    assert game.units("Belarus", "germany") == {"tank": 1, "mech_infantry": 1}


def test_the_way_is_asked_only_if_it_changes_what_is_taken():
    game = at(COMBAT, {"Poland": "2 tank", "Belorussia": "1 inf"})
    with asked("Baltic States (taking it)", "East Poland (taking it)"):
        game.attack("Belorussia", "1 tank", "Poland")
    game.put("Baltic States", "1 inf").attack("Belorussia", "1 tank", "Poland")
    assert targets(game) == ["East Poland", "Belorussia"]
    game = at(NONCOMBAT, {"Germany": "1 tank"}).move("1 tank", "Germany", "Bulgaria Romania")
    assert game.units("Bulgaria Romania") == {"tank": 1}


def test_a_territory_just_blitzed_is_a_retreat():
    game = at(COMBAT, {"Poland": "1 tank", "Ukraine": "1 inf"})
    game.attack("Ukraine", "1 tank", "Poland", "East Poland")
    game.orders("germany", "retreat after round 1").fight("6 6")
    assert game.units("East Poland") == {"tank": 1}


def test_a_territory_that_was_only_flown_over_is_no_retreat():
    game = at(COMBAT, {"Bulgaria Romania": "1 inf", "Poland": "1 ftr", "Ukraine": "1 inf"})
    game.attack("Ukraine", "1 inf", "Bulgaria Romania")
    game.attack("Ukraine", "1 ftr", "Poland", "East Poland")
    game.orders("germany", "ask me").fight("66 6")
    assert not any("East Poland" in choice for choice in game.choices)
    game.answer("retreat")
    assert (outcomes(game), game.units("Bulgaria Romania")) == (["retreated"], {"infantry": 1})


def test_aa_guns_move_only_in_non_combat():
    game = at(COMBAT, {"Poland": "1 inf, 1 aa"})
    with refused("AA guns move only in the non-combat move"):
        game.attack("East Poland", "1 inf 1 aa", "Poland")


def test_several_aa_guns_may_share_a_territory():
    game = position({"Germany": "1 aa", "Poland": "1 aa", "Finland": "1 aa", "sz5": "1 trn"})
    game.start("germany").buy("1 aa").until(NONCOMBAT)
    game.move("1 aa", "Poland", "Germany").move("1 aa", "Finland", "Germany")
    assert game.done().place("1 aa", "Germany").units("Germany") == {"aa_gun": 4}


def test_nothing_enters_an_impassable_territory_in_1940():
    game = begin(position({"Eastern Poland": "1 tank, 1 ftr"}, EUROPE), NONCOMBAT, "ussr")
    for unit in ("1 tank", "1 fighter"):
        with refused(unit, "cannot enter Pripet Marshes", "impassable"):
            game.move(unit, "Eastern Poland", "Bryansk", "Pripet Marshes")


def test_the_same_units_cannot_be_sent_to_two_battles():
    game = at(COMBAT, {"Poland": "3 inf"}).attack("East Poland", "2 inf", "Poland")
    with refused("2 infantry", "has 1 infantry free"):
        game.attack("Baltic States", "2 inf", "Poland")


def test_cancelling_puts_units_back_and_keeps_the_other_orders():
    game = at(COMBAT, {"Poland": "3 inf"}).attack("East Poland", "2 inf", "Poland")
    game.attack("Baltic States", "1 inf", "Poland").answer("cancel East Poland")
    assert (game.units("Poland"), targets(game)) == ({"infantry": 2}, ["Baltic States"])
    game.answer("change Baltic States: all from Poland")
    assert (game.units("Poland"), game.units("Baltic States")) == ({}, {"infantry": 3})


def test_a_correction_outlasts_a_cancelled_order():
    game = at(COMBAT, {"Poland": "3 inf"}).attack("East Poland", "2 inf", "Poland")
    game.send(Edit("Czechoslovakia", units="4 tanks", neighbours="-Poland")).answer("cancel")
    assert (game.units("Poland"), game.units("Czechoslovakia")) == ({"infantry": 3}, {"tank": 4})
    assert "Czechoslovakia Hungary" not in game.state.neighbours("Poland")


@pytest.mark.parametrize("closed", [False, True])
def test_units_that_an_order_has_moved_cannot_be_corrected_while_it_can_be_cancelled(closed):
    game = at(COMBAT, {"Poland": "3 inf", "East Poland": "1 inf"})
    game.attack("East Poland", "2 inf", "Poland")
    if closed:
        game.done()
    with refused("Poland", "Cancel"):
        game.send(Edit("Poland", units="9 inf"))
