"""Ships: hostile zones, submarines, canals, and naval bases."""

import pytest

from rules.events import BattleBegan
from rules.units import tally
from tests.campaign.moves import COMBAT, NONCOMBAT, at, begin, position, refused, targets
from tests.support.core import of

GLOBAL, PACIFIC = "global-1940", "pacific-2001"


def attackers(game):
    return dict(tally(of(BattleBegan, game)[0].attackers))


@pytest.mark.parametrize("warship", ["dd", "ca", "cv", "bb"])
def test_surface_warships_make_a_zone_hostile(warship):
    game = at(COMBAT, {"sz5": "1 ca", "sz6": f"1 UK {warship}", "sz7": "1 UK dd"})
    with refused("1 cruiser in 5 Sea Zone", "from 6 Sea Zone to 7 Sea Zone", "hostile sea zone"):
        game.attack("sz7", "1 ca", "sz5")
    with refused("1 cruiser", "cannot enter 6 Sea Zone", "non-combat"):
        game.done().move("1 ca", "sz5", "sz6")


@pytest.mark.parametrize("enemy", ["2 sub", "1 trn"])
def test_submarines_and_transports_block_nothing(enemy):
    game = at(NONCOMBAT, {"sz6": "2 UK dd", "sz7": enemy}, "uk")
    game.move("1 dd", "sz6", "sz8", "sz7").move("1 dd", "sz6", "sz7")
    assert game.units("sz8") == game.units("sz7", "uk") == {"destroyer": 1}


def test_lone_transports_may_be_attacked_and_stay_until_the_battle():
    game = at(COMBAT, {"sz12": "1 UK ca, 1 UK dd", "sz13": "1 trn"}, "uk")
    game.move("1 ca 1 dd", "sz12", "sz13")
    assert (targets(game), game.units("sz13", "germany")) == (["13 Sea Zone"], {"transport": 1})
    assert game.fight().units("sz13") == {"cruiser": 1, "destroyer": 1}


def test_ships_that_share_a_zone_with_a_submarine_choose_whether_to_fight():
    game = at(COMBAT, {"sz5": "2 dd, 1 UK sub"})
    assert targets(game) == []
    game.attack("sz5", "1 dd").move("1 dd", "sz5", "sz6").fight("1 6")
    assert (attackers(game), game.units("sz5")) == ({"destroyer": 1}, {"destroyer": 1})


def test_submarines_and_transports_beside_warships_join_the_battle():
    game = at(COMBAT, {"sz5": "1 dd", "sz6": "1 UK dd, 1 UK sub, 1 UK trn"})
    (attack,) = game.move("1 dd", "sz5", "sz6").state.turn.targets
    assert tally(attack.defenders) == {"destroyer": 1, "submarine": 1, "transport": 1}


def test_a_ship_with_no_battle_waits_for_non_combat():
    game = at(COMBAT, {"sz5": "1 ca", "Poland": "1 inf"})
    with refused("1 cruiser cannot stop in 6 Sea Zone", "hostile zone"):
        game.move("1 ca", "sz5", "sz6")


def test_ships_that_fought_make_no_non_combat_move():
    game = at(COMBAT, {"sz5": "1 ca, 1 UK dd", "Poland": "1 inf"}).fight("1 6")
    with refused("1 cruiser", "moved or fought"):
        game.move("1 ca", "sz5", "sz6")


@pytest.mark.parametrize("flees", [False, True])
def test_ships_that_start_among_warships_fight_unless_they_leave(flees):
    units = {"sz5": "1 sub, 1 dd, 1 ca, 1 trn, 1 USSR bb", "sz7": "1 sub"}
    game = at(COMBAT, units, board="aa50-1942").attack("sz5", "1 sub", "sz7", "sz6")
    if flees:
        game.move("1 trn", "sz5", "sz6")
    game.fight("11")
    assert sum(attackers(game).values()) == 5 - flees
    assert game.units("sz6") == ({"transport": 1} if flees else {})


def test_a_ship_that_leaves_may_come_back_to_fight_and_then_has_a_retreat():
    game = at(COMBAT, {"sz5": "1 ca, 1 UK dd"}).move("1 ca", "sz5", "sz5", "sz6")
    game.orders("germany", "retreat after round 1").fight("6 6")
    assert game.units("sz6") == {"cruiser": 1}


@pytest.mark.parametrize("attacked", [False, True])
def test_a_zone_with_a_submarine_is_a_retreat_unless_it_is_attacked(attacked):
    game = at(COMBAT, {"sz5": "2 dd", "sz6": "1 UK sub", "sz7": "1 UK ca"})
    game.attack("sz7", "1 dd", "sz5")
    if attacked:
        game.attack("sz6", "1 dd", "sz5")
    game.orders("germany", "retreat after round 1")
    game.fight("6 6 6 1 1 6" if attacked else "6 6")
    assert game.units("sz7", "germany") == {}
    assert game.units("sz6", "germany") == {"destroyer": 1}


@pytest.mark.parametrize("phase", [COMBAT, NONCOMBAT])
def test_submarines_pass_under_warships_and_stop_for_a_destroyer(phase):
    game = at(phase, {"sz5": "2 sub", "sz6": "1 UK bb", "sz7": "1 UK bb"})
    assert game.move("1 sub", "sz5", "sz7").units("sz7", "germany") == {"submarine": 1}
    with refused("1 submarine", "from 6 Sea Zone to 7 Sea Zone", "destroyer"):
        game.put("sz6", "1 UK dd").move("1 sub", "sz5", "sz7")


CANALS = [
    ("aa50-1941", "sz15", "sz34", ["Egypt", "Trans-Jordan"]),
    ("aa50-1941", "sz19", "sz20", ["Panama"]),
    ("1942", "sz17", "sz34", ["Egypt", "Trans-Jordan"]),
    ("1942", "sz18", "sz19", ["Central America"]),
    (GLOBAL, "sz81", "sz98", ["Egypt", "Trans-Jordan"]),
    (GLOBAL, "sz64", "sz89", ["Central America"]),
    (GLOBAL, "sz91", "sz92", ["Gibraltar"]),
    (GLOBAL, "sz112", "sz113", ["Denmark"]),
    (GLOBAL, "sz99", "sz100", ["Turkey"]),
]


@pytest.mark.parametrize(("board", "start", "end", "banks"), CANALS)
def test_a_canal_needs_all_its_banks_and_aircraft_need_none(board, start, end, banks):
    game = position({start: "1 cv, 1 ftr", end: "1 cv"}, board).own("germany", *banks)
    begin(game.own("uk", banks[-1]), NONCOMBAT)
    with refused("1 carrier", "cannot enter", game.name(banks[-1]), "since the turn began"):
        game.move("1 cv", start, end, end)
    game.move("1 ftr", start, end).own("japan", banks[-1]).move("1 cv", start, end)
    assert game.units(end) == {"carrier": 2, "fighter": 1}


def test_a_canal_that_was_taken_this_turn_stays_shut():
    game = position({"Libya": "1 inf", "sz15": "1 Italian dd"}).own("italy", "Trans-Jordan")
    begin(game, COMBAT, "italy").attack("Egypt", "1 inf", "Libya").fight()
    with refused("Suez Canal needs Egypt held since the turn began"):
        game.move("1 dd", "sz15", "sz34")


def test_submarines_slip_through_gibraltar_and_no_other_strait():
    game = position({"sz91": "1 sub", "sz112": "1 sub"}, GLOBAL).own("uk", "Denmark")
    assert begin(game, NONCOMBAT).move("1 sub", "sz91", "sz92").units("sz92") == {"submarine": 1}
    with refused("Danish Straits"):
        game.move("1 sub", "sz112", "sz113")


@pytest.mark.parametrize(("start", "end"), [("sz12", "sz13"), ("sz6", "sz5"), ("sz15", "sz16")])
def test_the_straits_are_open_in_anniversary(start, end):
    game = position({start: "1 UK dd"}).own("germany", "Gibraltar")
    assert begin(game, NONCOMBAT, "uk").move("1 dd", start, end).units(end) == {"destroyer": 1}


@pytest.mark.parametrize(
    ("damage", "owner", "works"),
    [(2, "germany", 1), (3, "germany", 0), (0, "italy", 1), (0, "uk", 0)],
)
def test_a_working_friendly_naval_base_adds_a_move_and_repairs(damage, owner, works):
    game = position({"sz113": "1 damaged bb"}, GLOBAL)
    game.change("Western Germany", owner=owner, damage={"naval_base": damage})
    begin(game, NONCOMBAT)
    assert game.state.zone("113 Sea Zone").units[0].damage == (not works)
    if works:
        assert game.move("1 bb", "sz113", "sz109").units("sz109") == {"battleship": 1}
    else:
        with refused("needs 3 moves", "range is 2"):
            game.move("1 bb", "sz113", "sz109")


FLEET = "1 US sub, 1 US trn, 1 US dd, 1 US cv"


@pytest.mark.parametrize(
    ("phase", "way", "fault"),
    [
        (COMBAT, "7 8 20", "range is 2"),
        (NONCOMBAT, "7 8 20", ""),
        (NONCOMBAT, "7 8 21", "range is 2"),
        (NONCOMBAT, "4 10 14", ""),
        (NONCOMBAT, "4 10 14 30", "range is 3"),
    ],
)
def test_pacific_2001_ships_move_three_from_base_to_base_in_non_combat(phase, way, fault):
    game = position({"sz5": FLEET, "sz9": "1 dd"}, PACIFIC).change(
        "Canada", facilities=("naval_base",)
    )
    begin(game, phase, "us")
    *via, goal = (f"sz{number}" for number in way.split())
    if fault:
        with refused(fault):
            game.move(FLEET, "sz5", goal, ", ".join(via))
    else:
        assert sum(game.move(FLEET, "sz5", goal, ", ".join(via)).units(goal).values()) == 4


@pytest.mark.parametrize("enemy", ["1 US sub", "1 US trn"])
@pytest.mark.parametrize("ship", ["1 dd", "1 sub"])
def test_every_ship_blocks_in_pacific_2001(enemy, ship):
    game = at(COMBAT, {"sz23": ship, "sz22": enemy, "sz21": "1 US dd"}, board=PACIFIC)
    with refused("cannot go on from 22 Sea Zone"):
        game.attack("sz21", ship, "sz23")


def test_a_submarine_that_has_submerged_blocks_no_longer():
    game = at(COMBAT, {"sz23": "2 dd", "sz22": "1 US sub"}, board=PACIFIC).orders("us", "submerge")
    game.attack("sz22", "1 dd", "sz23").fight("6 6").move("1 dd", "sz23", "sz21")
    assert (game.units("sz21"), game.units("sz22", "us")) == ({"destroyer": 1}, {"submarine": 1})


def patrolled(more):
    game = at(NONCOMBAT, {"Midway": "1 ftr", **more}, "us", PACIFIC)
    return game.mission("patrol", "sz20", "1 ftr", "Midway")


def test_a_patrol_blocks_surface_ships_and_not_submarines():
    game = patrolled({"sz22": "1 dd, 1 sub"}).next_turn_of("japan").until(NONCOMBAT)
    with refused("1 destroyer", "cannot enter 20 Sea Zone"):
        game.move("1 dd", "sz22", "sz17", "sz20")
    assert game.move("1 sub", "sz22", "sz17", "sz20").units("sz17") == {"submarine": 1}


def test_a_patrol_defends_and_then_lands_to_fight_again():
    game = patrolled({"sz22": "2 dd"}).next_turn_of("japan").until(COMBAT)
    game.attack("sz20", "1 dd", "sz22").fight("6 4").next_turn_of("us").until(COMBAT)
    assert (game.units("sz20"), game.units("Midway")) == ({}, {"fighter": 1})
    assert targets(game.attack("sz22", "1 ftr", "Midway")) == ["22 Sea Zone"]


def test_a_patrol_is_flown_from_land_by_a_fighter_that_has_not_moved_to_an_empty_zone():
    units = {"Hawaiian": "1 ftr", "sz9": "1 US cv, 1 US ftr", "Midway": "1 ftr", "sz20": "1 dd"}
    game = at(NONCOMBAT, units, "us", PACIFIC).move("1 ftr", "Hawaiian", "Johnston")
    for zone, base in [
        ("sz10", "Johnston"),
        ("sz8", "sz9"),
        ("sz20", "Midway"),
        ("sz21", "Midway"),
    ]:
        with refused():
            game.mission("patrol", zone, "1 ftr", base)


def test_a_patrol_that_lands_on_a_carrier_has_its_whole_range():
    game = patrolled({"sz20": "1 US cv"}).own("japan", "Midway").next_turn_of("us")
    game.until(NONCOMBAT).move("1 ftr", "sz20", "United States")
    assert game.units("United States") == {"fighter": 1}
