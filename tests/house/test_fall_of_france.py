import pytest

from rules.campaign.politics.neutrals import leaning
from rules.campaign.position import foes
from rules.game import new_game
from rules.officers.corps import commission, corps
from rules.units import Group, merge
from tests.app.test_summary import changes
from tests.campaign.accounts import bare, collect, refused
from tests.support.board import Do
from tests.support.table import started

ON = "fall-of-france"
VICHY = (
    *("Southern France", "Morocco", "Algeria", "Tunisia", "Syria", "French West Africa"),
    *("French Madagascar", "French Indo China"),
)
FREE, PETAIN, SCUTTLED, NEUTRAL = "1", "3", "5", "6"


def france(rules=ON):
    return bare("global-1940", rules).put("Western Germany", "3 inf")


def fall(game, dice=""):
    game.start("germany", "combat_move")
    return game.attack("France", "1 inf", "Western Germany").fight(dice)


def owners(game, zone):
    units = merge(map(Group.bare, game.state.zone(game.name(zone)).units))
    return {(g.owner, g.type): g.count for g in units}


def test_the_listed_territories_turn_vichy_or_neutral_and_the_rest_stay_french():
    game = fall(france())
    assert {leaning(game.state, zone) for zone in VICHY} == {"axis"}
    assert leaning(game.state, "French Guiana") == "strict"
    assert game.owner("French Equatorial Africa") == game.owner("Normandy") == "france"
    assert fall(france("")).owner("Algeria") == "france"


def test_conquered_land_is_unaffected_even_if_taken_in_that_turn():
    game = france().own("italy", "Tunisia").put("Northern Italy", "1 German inf")
    game.start("germany", "combat_move").attack("France", "1 inf", "Western Germany")
    game.attack("Southern France", "1 inf", "Northern Italy").fight()
    assert (game.owner("Tunisia"), game.owner("Southern France")) == ("italy", "germany")


def test_the_lists_and_the_roll_can_be_set():
    rules = f"{ON} vichy=Normandy neutral=none roll=vichy/vichy/vichy/vichy/vichy/vichy"
    game = fall(france(rules).put("Syria", "1 inf"), "1")
    assert owners(game, "Normandy") == {("neutral", "infantry"): 1}
    assert game.owner("Syria") == game.owner("French Guiana") == "france"
    with refused("a list of 6 of"):
        new_game("global-1940", rules=f"{ON} roll=free, vichy")


def test_aircraft_are_removed_unrolled():
    assert not fall(france().put("United Kingdom", "1 French ftr")).units("United Kingdom")
    assert fall(france("").put("United Kingdom", "1 French ftr")).units("United Kingdom")


def test_each_land_unit_rolls_and_goes_to_the_nearest_territory_of_its_kind():
    game = fall(france().put("Normandy", "6 inf"), "123456")
    assert owners(game, "Normandy") == {("france", "infantry"): 2}
    assert owners(game, "Southern France") == {("neutral", "infantry"): 2}
    game = fall(france().put("Southern France", "1 art"), FREE)
    assert (game.units("Southern France"), game.units("Normandy")) == ({}, {"artillery": 1})
    game = fall(france().put("Southern France", "1 inf").put("Normandy", "1 inf"), FREE + FREE)
    assert game.units("Normandy") == {"infantry": 2}


def test_each_ship_rolls_and_stays_put():
    game = fall(france().put("sz93", "6 destroyers", "france"), "123456")
    assert owners(game, "sz93") == {
        ("france", "destroyer"): 2,
        ("vichy", "destroyer"): 2,
        ("interned", "destroyer"): 1,
    }


def with_fleet(face):
    return fall(france().put("sz93", "1 destroyer", "france"), face)


@pytest.mark.parametrize("face", [PETAIN, NEUTRAL])
def test_laid_up_ships_block_nothing_and_raid_no_convoys(face):
    game = with_fleet(face).put("sz92", "1 cruiser, 1 sub", "uk").own("uk", "Southern France")
    game.next_turn_of("uk").until("noncombat_move")
    assert game.move("1 cruiser, 1 sub", "sz92", "sz95", via="sz93").units("sz95")
    assert collect(game, "uk")  # with no die


@pytest.mark.parametrize("face", [PETAIN, NEUTRAL])
def test_they_defend_if_attacked_and_then_lie_quiet_again(face):
    game = with_fleet(face).put("sz92", "2 cruisers", "uk").next_turn_of("uk").until("combat_move")
    game.orders("uk", "retreat after round 1").attack("sz93", "2 cruisers", "sz92").fight("66 2")
    assert (game.units("sz92"), game.units("sz93")) == ({"cruiser": 1}, {"destroyer": 1})
    assert not foes(game.state, "uk", "93 Sea Zone")


def test_they_stay_out_of_other_powers_battles():
    game = with_fleet(PETAIN).put("sz92", "1 cruiser", "uk")
    there = game.state.zone("93 Sea Zone").units
    game.put("sz93", "1 cruiser", "italy")
    game.change("sz93", units=there + game.state.zone("93 Sea Zone").units)
    game.next_turn_of("uk").until("combat_move").attack("sz93", "1 cruiser", "sz92").fight("1 6")
    assert owners(game, "sz93") == {("vichy", "destroyer"): 1, ("uk", "cruiser"): 1}


def test_vichys_army_and_ships_join_the_first_axis_power_to_claim_the_coast():
    game = france().put("sz93", "2 destroyers", "france").put("Southern France", "1 inf")
    fall(game.put("Northern Italy", "1 inf"), PETAIN + NEUTRAL + PETAIN)
    game.next_turn_of("italy").until("noncombat_move")
    game.move("1 inf", "Northern Italy", "Southern France")
    assert owners(game, "Southern France") == {("italy", "infantry"): 2}
    assert owners(game, "sz93") == {("italy", "destroyer"): 1, ("interned", "destroyer"): 1}


def test_allies_leave_the_new_neutrals_and_french_ships():
    game = france().put("French Guiana", "1 UK tank").put("sz72", "1 French transport (1 UK inf)")
    fall(game, SCUTTLED)
    assert not (game.units("French Guiana") or game.units("sz72"))
    left = [(z, g.type) for z, r in game.state.zones.items() for g in r.units if g.owner == "uk"]
    assert sorted(type for _, type in left) == ["infantry", "tank"]
    assert {game.state.ruleset.side(game.owner(zone)) for zone, _ in left} == {"allies"}


def test_it_happens_once():
    game = fall(france()).own("france", "France", "Algeria").put("Algeria", "1 inf")
    game.next_turn_of("germany").until("combat_move")
    assert game.attack("France", "1 inf", "Western Germany").fight().owner("Algeria") == "france"


@pytest.mark.parametrize(
    ("board", "goal"), [("europe-1940", "Southern France"), ("open edition:1940", "the nearest")]
)
def test_at_a_table_the_referee_asks_for_the_units_and_rolls(board, goal):
    channel = started(f"board:{board} rules:{ON}")
    channel.ok("@axis /attack zone:France units:1 inf defenders:none against:france power:germany")
    channel.ok("@axis /fight")
    channel.ok("@allies /answer ready")
    assert "which French units are left" in channel.ok("@axis /done")
    assert channel.state.owner("Algeria") == ""
    channel.refused("@allies /answer Normandy 2 inf")
    text = channel.ok("@allies /answer Normandy: 2 inf, 1 ftr; sz93: 1 cruiser", 3, 6, 5)
    assert f"1 infantry (3) Vichy, to {goal}" in text and "1 fighter removed" in text
    assert "1 infantry (6) neutral, and removed" in text and "1 cruiser (5) scuttled" in text
    told = changes(channel.ok("@allies /done power:uk"))
    assert "Add: 1 infantry (Vichy)" in told.get(goal, told.get("Zone not stated"))
    assert told["93 Sea Zone"] == ["Remove: 1 cruiser (French, rolled scuttled)"]


def test_an_officer_leaves_a_territory_that_turns_vichy():
    game = france(f"{ON}, officers").start("germany", "combat_move")
    game.send(Do(lambda play: commission(play, "uk", "army", 2, "Syria", "test")))
    game.attack("France", "1 inf", "Western Germany").fight("11")  # for the officer it earns
    assert corps(game.state).officer(1).zone == "Trans-Jordan"
