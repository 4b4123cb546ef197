import pytest

from rules.campaign.advice import advice
from rules.campaign.events import Placed, Removed
from rules.engine import Answer
from rules.officers.corps import corps
from rules.officers.exchanges import OfferExchange
from rules.officers.interning import Transfer
from rules.officers.moving import Move
from rules.officers.roster import Appoint
from rules.units import Group
from tests.support.board import arranged, refusal
from tests.support.core import notes, of

RULES = "chain-of-command"


def staffed(forces, *officers, rules=RULES, board="aa50-1941"):
    game = arranged(rules, forces, board)
    for power, rank, zone in officers:
        game.send(Appoint(power, str(rank), zone))
    return game


def places(board):
    return [officer.zone for officer in corps(board.state).officers]


def with_a_camp(prisoners=1, rules=RULES):
    """Germany walks in on Soviet Captains, who are held in Germany."""
    forces = {"Poland": ("germany", "1 inf, 1 tank")}
    board = staffed(forces, *[("ussr", 1, "East Poland")] * prisoners, rules=rules)
    board.start("germany", "combat_move").attack("East Poland", "1 inf")
    return board.fight("3 " * prisoners)


def test_an_officer_moves_only_in_a_move_phase_of_his_own_turn():
    board = staffed({}, ("germany", 4, "Germany"), ("ussr", 4, "Russia")).start("germany")
    assert "this is the purchase phase" in refusal(board.send, Move(1, "Poland"))
    board.until("noncombat_move")
    assert "turn of Germany" in refusal(board.send, Move(2, "Urals"))
    assert places(board.send(Move(1, "Poland"))) == ["Poland", "Russia"]


def test_he_flies_only_in_non_combat():
    forces = {"Holland Belgium": ("germany", "1 inf")}
    board = staffed(forces, ("germany", 4, "Western Germany"), board="europe-1940")
    board.change("Norway", facilities=("air_base",)).start("germany", "combat_move")
    assert "non-combat" in refusal(board.send, Move(1, "Norway"))
    assert places(board.until("noncombat_move").send(Move(1, "Norway"))) == ["Norway"]


def test_he_does_not_enter_an_ally_that_is_at_peace():
    board = staffed({}, ("uk", 4, "Northwest Persia"), board="europe-1940")
    board.own("uk", "Northwest Persia").start("uk", "noncombat_move")
    assert "not friendly" in refusal(board.send, Move(1, "Caucasus"))


def test_he_rides_only_a_transport_that_made_the_voyage():
    board = staffed({"sz5": ("germany", "1 trn")}, ("germany", 4, "Germany"))
    board.own("germany", "United Kingdom").start("germany", "noncombat_move")
    assert "No transport of yours" in refusal(board.send, Move(1, "United Kingdom"))
    board.move("1 trn", "sz5", "sz6").send(Move(1, "United Kingdom"))
    assert (places(board), "word" in notes(board)) == (["United Kingdom"], False)


def test_he_stays_aboard_when_his_transport_sails():
    board = staffed({"sz5": ("germany", "1 trn")}, ("germany", 4, "sz5"))
    board.send(Appoint("germany", "4", "sz5", "army")).start("germany", "noncombat_move")
    assert places(board.move("1 trn", "sz5", "sz7").end_turn()) == ["5 Sea Zone", "7 Sea Zone"]


def test_he_rolls_for_his_fate_when_a_kamikaze_sinks_it():
    board = staffed({"sz60": ("us", "1 trn")}, rules="officers, kamikaze")
    board.send(Appoint("us", "4", "sz60", "army")).start("japan", "combat_move")
    assert places(board.mission("kamikaze", "sz60", "1").fight("1 6")) == []


@pytest.mark.parametrize(("friends", "found"), [("1 dd", ["7 Sea Zone"]), ("none", [])])
def test_a_navy_officer_withdraws_to_real_ships_unasked(friends, found):
    forces = {"sz5": ("germany", "1 ca"), "sz6": ("uk", "1 dd"), "sz7": ("us", friends)}
    board = staffed(forces, ("uk", 4, "sz6")).start("germany", "combat_move")
    board.attack("sz6", "1 ca").fight("1 6 6 1" if found else "1 6 6 1 66")
    assert [o.zone for o in corps(board.state).officers if o.power == "uk"] == found
    assert board.asked == []


@pytest.mark.parametrize(
    ("behind", "dice", "officers"), [("none", "1 6 23", 1), ("1 inf", "1 6", 0)]
)
def test_the_last_units_within_two_zones_are_counted_and_not_asked_about(behind, dice, officers):
    forces = {"Poland": ("germany", "1 inf"), "East Poland": ("ussr", "1 inf")}
    board = staffed(forces | {"Russia": ("ussr", behind)}).start("germany", "combat_move")
    board.attack("East Poland", "1 inf").fight(dice)
    assert (len(places(board)), board.asked) == (officers, [])


@pytest.mark.parametrize(("switch", "dice"), [("", "23"), (", -national-objectives", "")])
def test_an_objective_earns_an_award_only_where_it_pays(switch, dice):
    board = staffed({"Poland": ("germany", "1 inf")}, rules=RULES + switch)
    board.own("germany", "Ukraine", "Baltic States").start("germany", "combat_move")
    board.attack("East Poland", "1 inf").fight(dice)
    assert (len(places(board)), board.asked) == (len(dice.split()), [])


def test_a_captain_goes_with_nobody_into_a_zone_that_a_tank_only_passes():
    board = staffed(
        {"Poland": ("germany", "1 tank")}, ("germany", 1, "Poland"), ("ussr", 1, "East Poland")
    )
    board.start("germany", "combat_move").attack("Belorussia", "1 tank", "Poland", "East Poland")
    assert places(board.fight("6")) == ["Poland"]
    assert board.units("East Poland") == {}


def test_a_neutral_army_earns_no_award_and_keeps_no_prisoner():
    forces = {"Romania": ("germany", "4 inf"), "Yugoslavia": ("neutral", "none")}
    board = staffed(forces, ("germany", 1, "Romania"), board="europe-1940")
    board.change("Yugoslavia", units=(Group("neutral", "infantry", 4),))
    board.start("germany", "combat_move").attack("Yugoslavia", "4 inf").fight("6666 6 1111 3")
    (officer,) = corps(board.state).officers
    assert (officer.on_duty, corps(board.state).camps) == (True, ())
    assert "Award" not in notes(board)


def test_a_new_camp_gets_a_real_guard_who_goes_when_it_closes():
    board = with_a_camp()
    assert (board.units("Germany"), len(of(Placed, board))) == ({"infantry": 1}, 1)
    board.answer("to France")
    assert (board.units("Germany"), board.units("France")) == ({}, {"infantry": 1})
    assert [event.at for event in of(Removed, board)] == ["Germany"]
    assert with_a_camp(rules="officers").units("Germany") == {}


def test_prisoners_are_transferred_only_in_non_combat():
    board = with_a_camp(2).end_turn().next_turn_of("germany").until("combat_move")
    assert "non-combat move" in refusal(board.send, Transfer(1, "France"))
    assert places(board.until("noncombat_move").send(Transfer(1, "France"))) == [
        "France",
        "Germany",
    ]


@pytest.mark.parametrize("relieved", [False, True])
def test_a_guard_who_leaves_brings_a_warning_and_can_be_relieved(relieved):
    board = with_a_camp().put("France", "1 inf").next_turn_of("germany").until("noncombat_move")
    board.move("1 inf", "Germany", "Poland")
    assert any("The guard has left Germany" in line for line in advice(board.state, "germany"))
    if relieved:
        board.move("1 inf", "France", "Germany")
    assert bool(corps(board.end_turn().state).camps) == relieved


def test_a_guard_who_attacks_is_warned_of_and_neither_asked_about_nor_replaced():
    board = with_a_camp().own("uk", "Balkans").answer("to Germany").next_turn_of("germany")
    board.until("combat_move").attack("Balkans", "1 inf", "Germany")
    assert any("If the guard leaves Germany" in line for line in board.prompt.lines)
    board.fight("6")  # he is freed into the nearest friendly territory, which then falls
    assert (board.units("Germany"), corps(board.state).camps) == ({}, ())


def test_a_guard_is_not_taken_away_under_a_combat_move():
    board = with_a_camp().put("Germany", "1 inf, 1 tank").next_turn_of("germany")
    board.until("combat_move").attack("Baltic States", "1 tank", "Germany")
    board.send(OfferExchange("germany", (1,), ()))
    assert "combat move touches" in refusal(board.send, Answer(board.state.last_request, "accept"))


def test_each_power_of_a_shared_turn_sends_its_own_officer():
    forces = {"Szechwan": ("china", "1 inf"), "Sikang": ("us", "1 inf")}
    board = staffed(forces, ("china", 1, "Szechwan"), ("us", 1, "Sikang"), board="pacific-2001")
    board.own("japan", "Kweichow", "Shansi").start("us", "combat_move")
    board.attack("Kweichow", "1 inf", power="china").attack("Shansi", "1 inf", power="us")
    assert places(board.fight()) == ["Kweichow", "Shansi"]
