import re

import pytest

from bot.render.reports import reports
from tests.house.clashes import ashore
from tests.house.fronts import Front
from tests.support.board import arranged, refusal
from tests.support.core import ONE_ROUND, battle, outcomes, survivors
from tests.support.table import started

RULE = "land-retreats"
BEHIND = ["Baltic States", "Belorussia", "Eastern Ukraine", "Ukraine"]


def asked(defenders="2 inf", dice="66 66"):
    war = Front(RULE).east(defenders=defenders)
    war.fight(dice, defender="ask")
    return war


def two_fronts(rules=RULE):
    war = Front(rules).east("2 inf", "1 inf")
    war.attack("East Poland", "1 tank", "1 inf", "from:Bulgaria Romania")
    return war


def landing(units, rules=RULE):
    war = Front(rules)
    war.attack("Egypt", units, "1 inf", "via:sz 15")
    return war


def test_the_defender_may_retreat_only_with_the_rule():
    off = battle("1 tank", "1 inf", "6 6 1 6", defender_orders=ONE_ROUND)
    on = battle("1 tank", "1 inf", "6 6", switches=RULE, defender_orders=ONE_ROUND)
    assert (survivors(off), outcomes(off)) == (({"tank": 1}, {}), ["taken"])
    assert (survivors(on), outcomes(on)) == (({"tank": 1}, {"infantry": 1}), ["taken"])


def test_without_orders_everyone_stays():
    assert survivors(battle("1 tank", "1 inf", "6 6 1 6", switches=RULE)) == ({"tank": 1}, {})


def test_the_defender_chooses_before_the_attacker():
    war = Front(RULE).east()
    war.fight("66 66", "ask", "ask")
    assert war.question("retreat").power == "ussr"
    war.answer("retreat", "fight")
    assert war.question("retreat").power == "germany"


def test_a_button_for_each_friendly_neighbour_and_the_report_names_the_rule():
    war = asked()
    assert war.choices("retreat")[2:] == [*(f"retreat to {zone}" for zone in BEHIND), "retreat"]
    assert "to Ukraine: 2 infantry (land retreats)" in war.answer("retreat", "retreat to Ukraine")
    assert (war.units("Ukraine"), war.state.owner("East Poland")) == ({"infantry": 2}, "germany")


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        ("to:Poland", "not open"),
        ("to:Russia", "not open"),
        ("units:1 inf", "Say where to"),
        ("units:3 inf to:Ukraine", "Choose from: 2 infantry"),
    ],
)
def test_any_other_retreat_is_refused(order, reason):
    assert reason in asked().refused(f"@allies /retreat {order}")


def test_the_form_splits_a_force_and_the_rest_fight_on():
    war = asked("3 inf", "66 666")
    war.answer("retreat", "retreat 1 inf to Ukraine; 1 inf to Belorussia", "66 6")
    assert [war.has(z, "ussr") for z in ("Ukraine", "Belorussia")] == [{"infantry": 1}] * 2


def test_the_command_splits_a_force_one_place_at_a_time():
    war = asked()
    war.ok("@allies /retreat units:1 inf to:Ukraine")
    war.ok("@allies /retreat to:Belorussia")
    assert [war.has(z, "ussr") for z in ("Ukraine", "Belorussia")] == [{"infantry": 1}] * 2


def test_the_command_may_come_before_the_battle():
    war = Front(RULE).east()
    war.ok("@allies /retreat units:1 inf to:Ukraine")
    war.ok("@allies /retreat units:1 inf to:Belorussia")
    war.fight("66 66")
    assert [war.has(z, "ussr") for z in ("Ukraine", "Belorussia")] == [{"infantry": 1}] * 2


def test_a_defender_who_has_missed_this_rounds_chance_takes_the_next():
    war = Front(RULE).east(defenders="3 inf").orders("ussr", "retreat 1 inf to Ukraine")
    war.fight("66 666", "ask")
    assert "after round 2" in war.ok("@allies /retreat units:1 inf to:Belorussia")
    war.answer("retreat", "fight", "66 66")
    assert [war.has(z, "ussr") for z in ("Ukraine", "Belorussia")] == [{"infantry": 1}] * 2


def test_standing_orders_split_a_force_over_several_rounds():
    war = Front(RULE).east(defenders="2 inf, 1 tank")
    war.orders("ussr", "retreat tanks to Ukraine; retreat after round 2 to Belorussia")
    war.fight("66 666 66 66")
    assert (war.units("Ukraine"), war.units("Belorussia")) == ({"tank": 1}, {"infantry": 2})


def test_a_defenders_order_for_a_distant_zone_does_not_hold_up_the_turn():
    war = Front(RULE).east().orders("ussr", "retreat after round 1 to Russia")
    war.fight("66 66")
    assert (war.asked, war.units(BEHIND[0])) == ([], {"infantry": 2})


@pytest.mark.parametrize(
    "choice", ["fall back all; retreat to Ukraine", "retreat at 2 units to Ukraine"]
)
def test_the_choice_is_on_the_defenders_one_card(choice):
    assert "may retreat" not in Front().east().card()
    war = Front(RULE).east()
    assert "all may retreat after any round" in war.card()
    war.answer("defend", f"decide {choice}", "66 66")
    assert (war.asked, war.units("Ukraine")) == ([], {"infantry": 2})


def test_a_territory_under_attack_is_barred_while_there_is_another():
    war = Front(RULE).east()
    war.attack("Ukraine")
    war.fight("66 66", defender="ask")
    assert "not open" in war.refused("@allies /retreat to:Ukraine")


def test_with_no_other_they_enter_a_battle_still_to_come_and_fight_there():
    war = Front(RULE)
    war.give("germany", *BEHIND[:3])
    war.east().attack("Ukraine", "1 inf", "1 inf")
    war.ok("@allies /retreat zone:East Poland")
    war.fight("66 66  6 661")
    assert war.units("Ukraine") == {"infantry": 3}


def test_surrounded_defenders_cannot_retreat():
    war = Front(RULE)
    war.give("germany", *BEHIND)
    assert "friendly zone to go to" in war.east().refused("@allies /retreat")


def test_aa_guns_stay_and_are_captured():
    war = asked("2 inf, 1 aa")
    assert "cannot retreat" in war.refused("@allies /retreat units:1 aa to:Ukraine")
    war.ok("@allies /retreat to:Ukraine")
    assert war.has("East Poland", "germany") == {"infantry": 2, "aa_gun": 1}


def test_defending_aircraft_fly_up_to_two_zones_to_friendly_territory():
    war = asked("1 inf, 1 ftr")
    for barred in ("Urals", "Germany", "sz 5"):
        assert "not open" in war.refused(f"@allies /retreat units:1 ftr to:{barred}")
    war.ok("@allies /retreat units:1 ftr to:Russia")
    assert war.units("Russia") == {"fighter": 1}


def test_attackers_may_go_in_part_only_with_the_rule():
    off, on = two_fronts(""), two_fronts()
    for war in (off, on):
        war.fight("666 6", "ask")
    assert "must go together" in off.refused("@axis /retreat units:1 tank to:Poland")
    assert "not open" in on.refused("@axis /retreat units:1 tank to:Germany")
    on.ok("@axis /retreat units:1 tank to:Poland")
    on.ok("@axis /retreat units:1 inf to:Bulgaria Romania")
    on.answer("retreat", "end", "1 6")
    assert (on.units("Poland"), on.units("Bulgaria Romania")) == ({"tank": 1}, {"infantry": 1})
    assert on.has("East Poland", "germany") == {"infantry": 1}


def test_with_no_place_named_each_attacker_goes_back_the_way_it_came():
    war = two_fronts()
    war.fight("666 6", ONE_ROUND)
    assert (war.units("Poland"), war.units("Bulgaria Romania")) == ({"infantry": 2}, {"tank": 1})


def test_the_attacker_may_order_a_part_back_as_he_confirms():
    war = two_fronts()
    war.fight("666 6  16 6", "if 1 tank after round 1")
    assert (war.units("Bulgaria Romania"), war.state.owner("East Poland")) == (
        {"tank": 1},
        "germany",
    )


def test_fighting_to_the_end_cancels_orders_for_a_part():
    war = Front(RULE).east().orders("ussr", "retreat 1 inf after round 2")
    war.fight("66 66", defender="ask")
    war.answer("retreat", "end", "66 66 11 66")
    assert war.units(BEHIND[0]) == {}


def test_a_winner_may_withdraw_all_but_one_land_unit():
    war = Front(RULE).east("1 inf, 2 tanks", "1 inf")
    war.fight("611 6", "ask")
    assert "must stay" in war.refused("@axis /retreat units:1 inf, 2 tanks")
    war.ok("@axis /retreat")
    assert (war.units("Poland"), war.units("East Poland")) == ({"tank": 2}, {"infantry": 1})
    assert war.state.owner("East Poland") == "germany"


@pytest.mark.parametrize(("rules", "back"), [("", {}), (RULE, {"tank": 1})])
def test_a_winner_pulls_back_by_standing_order(rules, back):
    war = Front(rules).east("2 tanks", "1 inf").orders("germany", "pull back tanks")
    war.fight("66 6 11 6")
    assert (war.units("Poland"), war.state.owner("East Poland")) == (back, "germany")


def test_infantry_go_back_aboard_but_tanks_and_artillery_fight_on():
    assert "Seaborne units never can" in landing("1 inf", "").refused("@axis /retreat")
    war = landing("1 inf, 1 art, 1 tank")
    assert "cannot retreat" in war.refused("@axis /retreat units:1 tank")
    assert "back aboard in 15 Sea Zone: 1" in war.fight("666 6 11 6", ONE_ROUND)
    assert war.units("Egypt") == {"artillery": 1, "tank": 1}


def test_those_back_aboard_are_on_record_with_their_transport():
    war = landing("2 inf")
    war.attack("sz 15", "1 dd, 1 trn", "1 dd", "against:uk")
    war.ok("@axis /retreat zone:Egypt")
    war.fight("1 6  66 6")
    assert war.units("15 Sea Zone") == {"destroyer": 1, "transport": 1, "infantry": 2}


def test_on_the_open_board_the_defenders_word_is_taken():
    war = Front(RULE, "open")
    war.attack("Egypt", "1 inf", "2 inf, 1 ftr", "against:uk")
    war.fight("6 666", defender="ask")
    assert "not open" in war.refused("@allies /retreat units:1 ftr to:sz 15")
    war.answer("retreat", "retreat 2 inf to Sudan; 1 ftr to Persia")
    assert (war.units("Sudan"), war.units("Persia")) == ({"infantry": 2}, {"fighter": 1})


def test_it_changes_nothing_at_sea():
    result = battle("1 dd", "1 dd", "6 6 1 6", switches=RULE, defender_orders=ONE_ROUND)
    assert survivors(result) == ({"destroyer": 1}, {})


def test_on_the_board_infantry_go_back_aboard_the_ship_that_landed_them():
    forces = {"sz61": ("japan", "1 trn (2 inf), 1 trn (1 tank)"), "Kwangtung": ("uk", "1 inf")}
    board = arranged("land-retreats", forces).start("japan", "combat_move")
    board.orders("japan", "retreat after round 1").attack("Kwangtung", "2 inf", "sz61").fight(
        "66 6"
    )
    assert board.units("sz61") == {"transport": 2, "infantry": 2, "tank": 1}
    assert "No transport" in refusal(board.move, "1 inf", "sz61", "Formosa")
    assert board.move("1 tank", "sz61", "Formosa").units("sz61") == {"transport": 2, "infantry": 2}


def test_a_battle_is_lost_and_no_retreat_when_those_who_stayed_are_destroyed():
    forces = {"Poland": ("germany", "1 inf, 1 tank"), "East Poland": ("ussr", "1 inf")}
    board = arranged("land-retreats", forces).start("germany", "combat_move")
    board.orders("germany", "retreat 1 tank after round 1")
    board.attack("East Poland", "1 inf, 1 tank").fight("66 6 6 1")
    report = str(reports(board.state.ruleset, board.events))
    assert "USSR holds East Poland; part of the attack got away" in report
    assert "Germany retreats from" not in report
    assert board.units("Poland") == {"tank": 1}


def test_on_the_board_defenders_do_not_retreat_to_an_ally_that_is_at_peace():
    forces = {"Northwest Persia": ("uk", "1 inf"), "Iraq": ("germany", "1 inf")}
    board = arranged("land-retreats", forces, "europe-1940")
    board.own("germany", "Persia").change("Iraq", owner="germany")
    board.change("Northwest Persia", owner="uk").start("germany", "combat_move")
    board.orders("uk", "retreat after round 1").attack("Northwest Persia", "1 inf")
    assert board.fight("6 6 1 6").units("Caucasus") == {}


def test_on_the_board_they_go_back_aboard_an_allys_transport_too():
    forces = {"sz7": ("us", "1 trn (1 UK inf)"), "France": ("germany", "1 inf")}
    board = arranged("land-retreats", forces).start("uk", "combat_move")
    board.orders("uk", "retreat after round 1").attack("France", "1 inf", "sz7").fight("6 6")
    assert board.units("sz7") == {"transport": 1, "infantry": 1}


@pytest.mark.parametrize(
    ("rules", "dice", "away"), [("land-retreats", "6 666", 1), ("", "6 666 6 166", 0)]
)
def test_on_the_board_defenders_split_and_their_aircraft_fly_two_zones(rules, dice, away):
    orders = "retreat 1 inf to Ukraine; retreat 1 tank to Belorussia; retreat 1 ftr to Russia"
    board = ashore(rules, "1 inf", "1 inf, 1 tank, 1 ftr", ussr=orders).fight(dice)
    assert [len(board.units(z)) for z in ("Ukraine", "Belorussia", "Russia")] == [away] * 3


@pytest.mark.parametrize(("rules", "back"), [("land-retreats", {"tank": 1}), ("", {})])
def test_on_the_board_a_winner_pulls_back_all_but_one(rules, back):
    board = ashore(rules, "2 tanks", "1 inf", germany="pull back tanks").fight("11 6")
    assert (board.units("Poland"), board.owner("East Poland")) == (back, "germany")


@pytest.mark.parametrize(
    ("rules", "dice", "aboard"), [("land-retreats", "66 6 6 1", 1), ("", "66 6 66 1 6 1", 0)]
)
def test_on_the_board_infantry_go_back_aboard_and_tanks_do_not(rules, dice, aboard):
    forces = {"sz61": ("japan", "1 trn (1 inf, 1 tank)"), "Kwangtung": ("uk", "1 inf")}
    board = arranged(rules, forces).start("japan", "combat_move")
    board.orders("japan", "retreat after round 1").attack("Kwangtung", "1 inf, 1 tank", "sz61")
    assert board.fight(dice).units("sz61").get("infantry", 0) == aboard
    assert "tank" not in board.units("sz61")


@pytest.mark.parametrize(
    ("rules", "dice", "there"), [("land-retreats", "6 6 6 61", 2), ("", "6 6 1 6 6 1", 1)]
)
def test_on_the_board_cornered_defenders_join_a_battle_to_come(rules, dice, there):
    forces = {"Norway": ("germany", "1 inf"), "Finland": ("ussr", "1 inf")}
    forces |= {"Baltic States": ("germany", "1 inf"), "Karelia": ("ussr", "1 inf")}
    board = arranged(rules, forces).change("Finland", owner="ussr")
    board.change("Baltic States", owner="germany").start("germany", "combat_move")
    board.orders("ussr", "retreat after round 1", "Finland").attack("Finland", "1 inf", "Norway")
    board.attack("Karelia", "1 inf", "Baltic States").fight(dice)
    assert board.units("Karelia") == {"infantry": there}


def test_a_card_says_once_how_to_retreat_and_its_example_reads():
    channel = started(f"board:aa50-1941 style:board rules:{RULE}")
    form = "2 inf Poland -> Baltic States; 1 tank Poland -> East Poland confirm:fight"
    card = channel.ok(f"@axis /turn text:{form}")
    assert "Baltic States and East Poland: all may retreat" in card
    (example,) = re.findall(r'as in "(.+)"', card)
    assert channel.send(f"@allies /answer decide {example}", *[1] * 30)["ok"]
