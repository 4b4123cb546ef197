import pytest

from rules.campaign.economy.income import holdings
from rules.turn.retreating import OrderRetreat
from tests.house.clashes import ashore
from tests.house.fronts import Front
from tests.support.board import Board, arranged, refusal
from tests.support.core import battle, outcomes, survivors

RULE = "combat-zones"
ZONE = "East Poland"


def contested(rules=RULE, defenders="2 inf"):
    war = Front(rules).east(defenders=defenders)
    war.fight("66 66 " * 3)
    war.done()
    return war


def test_a_battle_stops_after_three_rounds():
    assert outcomes(battle("1 inf", "1 inf", "6 6 6 6 6 6 1 6")) == ["taken"]
    on = battle("1 inf", "1 inf", "6 6 6 6 6 6", switches=RULE)
    assert (outcomes(on), survivors(on)) == (["contested"], ({"infantry": 1}, {"infantry": 1}))


def test_the_number_of_rounds_can_be_set():
    assert outcomes(battle("1 inf", "1 inf", "6 6", switches=f"{RULE} rounds=1")) == ["contested"]


def test_aircraft_fly_home_the_rest_stay_and_the_owner_keeps_it():
    war = Front(RULE).east("1 inf, 1 ftr", "1 inf, 1 ftr")
    assert "combat zones" in war.fight("66 66 " * 3).lower()
    war.done()
    assert war.has(ZONE, "germany") == {"infantry": 1}
    assert (war.has(ZONE, "ussr"), war.state.owner(ZONE)) == ({"infantry": 1, "fighter": 1}, "ussr")
    assert f"Contested: {ZONE}" in war.ok("/game status")


def test_aircraft_alone_contest_nothing():
    war = Front(RULE).east("1 ftr", "1 inf")
    war.fight("6 6 " * 3)
    assert not war.state.zone(ZONE).contested


def test_the_invader_reinforces_and_fights_on():
    war = contested()
    war.ok(f"@axis /attack zone:{ZONE} units:1 tank from:Poland power:germany")
    war.fight("116 66")
    assert (war.units(ZONE), war.state.owner(ZONE)) == ({"infantry": 2, "tank": 1}, "germany")
    assert not war.state.zone(ZONE).contested


def counterattack(war):
    war.ok(f"@allies /attack zone:{ZONE} units:2 inf from:{ZONE} power:ussr")
    return war


def test_the_owner_fights_on_as_the_attacker():
    war = counterattack(contested())
    assert "drives the enemy from" in war.fight("22 66 11 66")  # attacking, a 2 misses
    assert (war.units(ZONE), war.state.zone(ZONE).contested) == ({"infantry": 2}, False)


def test_an_owner_who_is_destroyed_loses_it_and_his_gun():
    war = counterattack(contested(defenders="2 inf, 1 aa"))
    war.fight("66 22")
    assert war.state.owner(ZONE) == "germany"
    assert war.has(ZONE, "germany") == {"infantry": 2, "aa_gun": 1}


def test_units_that_began_there_retreat_to_any_friendly_neighbour():
    war = contested()
    war.ok(f"@axis /attack zone:{ZONE} units:2 inf from:{ZONE} power:germany")
    war.fight("66 66", "ask")
    assert war.choices("retreat")[2:] == ["retreat to Bulgaria Romania", "retreat to Poland"]


def test_the_invader_leaves_in_parts():
    war = contested()
    assert "(combat zones)" in war.ok("@axis /retreat units:1 inf to:Poland")
    assert war.state.zone(ZONE).contested
    war.ok("@axis /retreat to:Bulgaria Romania")
    assert [war.units(z) for z in ("Poland", "Bulgaria Romania")] == [{"infantry": 1}] * 2
    assert (war.state.zone(ZONE).contested, war.state.owner(ZONE)) == (False, "ussr")


def test_an_owner_who_leaves_gives_it_up_with_what_he_leaves_behind():
    war = contested(defenders="2 inf, 1 aa")
    assert "Germany takes East Poland" in war.ok("@allies /retreat units:2 inf to:Ukraine")
    assert war.state.owner(ZONE) == "germany"
    assert war.has(ZONE, "germany") == {"infantry": 2, "aa_gun": 1}


@pytest.mark.parametrize("place", ["Ukraine", "Germany", "sz 5"])
def test_units_leave_only_for_a_friendly_neighbour(place):
    assert "no friendly neighbour" in contested().refused(f"@axis /retreat to:{place}")


def test_nobody_leaves_in_the_turn_of_the_battle():
    war = Front(RULE).east()
    war.fight("66 66 " * 3)
    for order in ("@axis /retreat to:Poland", "@allies /retreat to:Ukraine"):
        assert "own turn" in war.refused(order)


def test_attacking_out_of_it_draws_a_warning_and_gives_it_up():
    war = contested()
    assert "only for friendly zones" in war.attack(
        "Poland", "2 inf", "1 inf", f"from:{ZONE}", "ussr"
    )
    war.fight("11 6")
    assert (war.state.owner(ZONE), war.state.zone(ZONE).contested) == ("germany", False)


def test_at_sea_only_the_moving_powers_ships_attack():
    war = Front(RULE).at_sea("1 dd", "1 dd, 1 us cruiser")
    war.fight("6 66 " * 3)
    war.done()
    war.ok("@allies /attack zone:sz 6 units:1 dd from:sz 6 power:uk")
    war.fight("6 1")
    assert war.units("6 Sea Zone") == {"destroyer": 1, "cruiser": 1}
    assert war.state.zone("6 Sea Zone").contested


def test_a_transport_that_leaves_takes_its_share_of_the_cargo():
    war = Front(RULE).at_sea("1 dd", "1 dd, 2 trn (4 inf)")
    war.fight("6 6 " * 3)
    war.done()
    war.ok("@allies /retreat units:1 trn to:sz 3")
    assert war.units("3 Sea Zone") == {"transport": 1, "infantry": 2}


def test_a_landing_there_has_neither_bombardment_nor_coastal_fire():
    war = Front(f"{RULE}, coastal-defence")
    war.attack("Baltic States", "1 inf", "1 art", "from:Poland")
    war.fight("6 6 " * 3)
    war.done()
    war.attack("Baltic States", "1 inf", "1 art", "via:sz 5 bombard:1 bb")
    assert "may fire at" not in war.card()
    war.answer("defend", "ready", "16 6")
    assert war.units("Baltic States") == {"infantry": 2}


def stalled(rules="combat-zones rounds=1", zone="Baltic States", source="Poland", **more):
    forces = {source: ("germany", "1 inf"), zone: ("ussr", "1 inf, 1 ftr"), **more}
    board = arranged(rules, forces).own("germany", source).put(source, "1 inf")
    return board.start("germany", "combat_move").attack(zone, "1 inf", source).fight("6 66")


def test_on_the_board_both_sides_stay_and_so_do_the_owners_aircraft():
    board = stalled().next_turn_of("ussr").end_turn()
    assert board.units("Baltic States") == {"infantry": 2, "fighter": 1}
    assert board.state.zone("Baltic States").contested


def test_on_the_board_the_owner_keeps_the_income_and_the_factory():
    board = stalled(zone="Karelia", source="Finland").next_turn_of("ussr")
    board.buy("1 inf").until("mobilize").place("1 inf", "Karelia").end_turn()
    assert board.units("Karelia", "ussr") == {"infantry": 2, "fighter": 1}
    assert board.state.turn.power == "japan"
    assert "Karelia S.S.R." in holdings(board.state, "ussr")


def test_on_the_board_reinforcements_fight_beside_those_who_are_there():
    board = stalled().put("Poland", "1 tank").next_turn_of("germany").until("combat_move")
    board.attack("Baltic States", "1 tank", "Poland").fight("11 66")
    assert board.owner("Baltic States") == "germany"


def test_on_the_board_they_can_come_in_non_combat_with_no_battle_and_go_no_further():
    board = stalled().put("Belorussia", "2 tanks").next_turn_of("ussr").until("noncombat_move")
    assert "contested" in refusal(board.move, "1 tank", "Belorussia", "Karelia", "Baltic States")
    assert board.move("1 tank", "Belorussia", "Baltic States").units("Baltic States")["tank"] == 1


def test_on_the_board_nobody_blitzes_through_or_attacks_out_of_it():
    board = stalled().put("Poland", "1 tank").next_turn_of("germany").until("combat_move")
    assert "stops a blitz" in refusal(board.attack, "Karelia", "1 tank", "Poland", "Baltic States")
    assert "only for friendly" in refusal(board.attack, "Belorussia", "1 inf", "Baltic States")


@pytest.mark.parametrize("phase", ["combat_move", "noncombat_move"])
def test_on_the_board_an_owner_who_leaves_gives_the_territory_up(phase):
    board = stalled().put("Baltic States", "1 Soviet inf, 1 German inf").next_turn_of("ussr")
    board.until(phase).send(OrderRetreat("ussr", to="Belorussia")).end_turn()
    assert (board.owner("Baltic States"), board.units("Belorussia")) == ("germany", {"infantry": 1})
    assert not board.state.zone("Baltic States").contested


def test_on_the_board_those_who_began_there_retreat_to_a_real_neighbour():
    board = stalled("combat-zones rounds=1").own("germany", "East Poland").next_turn_of("germany")
    board.until("combat_move").orders("germany", "retreat after round 1")
    board.attack("Baltic States", "1 inf", "Baltic States").fight("6 66")
    assert [board.units(z) for z in ("East Poland", "Poland")].count({"infantry": 1}) == 1


def test_an_ally_in_the_zone_takes_it_when_attacker_and_owner_destroy_each_other():
    game = Board(switches="combat-zones").own("germany", "Caucasus")
    game.put("Caucasus", "1 tank, 1 aa, 1 Soviet inf").change("Caucasus", contested=True)
    game.put("Persia", "1 inf").start("uk", "combat_move").attack("Caucasus", "1 inf", "Persia")
    game.fight("1 1")
    assert (game.owner("Caucasus"), game.state.zone("Caucasus").contested) == ("ussr", False)
    assert game.units("Caucasus", "ussr") == {"infantry": 1, "aa_gun": 1}


@pytest.mark.parametrize(
    ("rules", "dice", "left"), [("combat-zones", "6 6 " * 3, 2), ("", "6 6 " * 3 + "6 1", 1)]
)
def test_on_the_board_a_battle_stops_after_three_rounds(rules, dice, left):
    board = ashore(rules, "1 inf", "1 inf").fight(dice)
    assert board.units("East Poland") == {"infantry": left}
    assert board.state.zone("East Poland").contested == bool(rules)
