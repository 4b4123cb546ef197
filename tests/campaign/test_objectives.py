"""National objectives: what each pays, and each proviso."""

import pytest
from msgspec.structs import replace

from rules.campaign.economy.objectives import met
from rules.engine import questions
from rules.turn.hooks import STATUS
from tests.campaign.accounts import bare, collect, refused, take, war

GLOBAL, PACIFIC, EUROPE, AA50 = "global-1940", "pacific-1940", "europe-1940", "aa50-1941"


def pays(board, id, at_war=True):
    state = board.start().state if not board.state.turn else board.state
    state = replace(state, peace=()) if at_war else state
    return sum(met(state, purse).get(id, 0) for purse in state.ipcs)


# The board, the objective, its pay, who holds the zones, and the zones: all are needed.
ALL_OF = f"""
{AA50}|germany-heartland|5|italy|France, Northwestern Europe, Germany, Czechoslovakia Hungary, Bulgaria Romania, Poland
{AA50}|germany-east|5|italy|Baltic States, East Poland, Ukraine
{AA50}|germany-east|5|germany|Eastern Ukraine, Belorussia, Ukraine
{AA50}|germany-soviet-cities|5|germany|Karelia
{AA50}|germany-soviet-cities|5|japan|Caucasus
{AA50}|japan-mainland|5|japan|Manchuria, Kiangsu, French Indo-China Thailand
{AA50}|japan-south|5|japan|Kwangtung, East Indies, Borneo, Philippine Islands
{AA50}|japan-south|5|japan|New Guinea, Solomon Islands, Borneo, Kwangtung
{AA50}|japan-allied-cities|5|japan|Hawaiian Islands
{AA50}|japan-allied-cities|5|japan|Australia
{AA50}|japan-allied-cities|5|italy|India
{AA50}|italy-mediterranean|5|italy|Italy, Balkans, Morocco Algeria, Libya
{AA50}|italy-empire|5|germany|Egypt, Trans-Jordan, France
{AA50}|italy-empire|5|germany|Egypt, Gibraltar, France
{AA50}|us-homeland|5|us|Western United States, Central United States, Eastern United States
{AA50}|us-philippines|5|us|Philippine Islands
{AA50}|us-france|5|uk|France
{AA50}|uk-empire|5|uk|Eastern Canada, Western Canada, Gibraltar, Egypt, Australia, Union of South Africa
{AA50}|uk-japanese-land|5|us|Iwo Jima
{AA50}|uk-second-front|5|us|France
{AA50}|uk-second-front|5|ussr|Balkans
{AA50}|ussr-advance|10|uk|Norway, Finland, Poland
{AA50}|ussr-advance|10|ussr|Bulgaria Romania, Czechoslovakia Hungary, Balkans
{AA50}|ussr-archangel|5|ussr|Archangel
{GLOBAL}|germany-caucasus|5|italy|Caucasus
{GLOBAL}|germany-iron-ore|5|germany|Denmark, Norway
{GLOBAL}|ussr-lend-lease|5|ussr|Archangel
{GLOBAL}|japan-perimeter|5|japan|Guam, Midway, Wake Island, Gilbert Islands, Solomon Islands
{GLOBAL}|japan-east-indies|5|japan|Sumatra, Java, Borneo, Celebes
{GLOBAL}|us-homeland|10|us|Western United States, Central United States, Eastern United States
{GLOBAL}|us-outposts|5|us|Alaska, Aleutian Islands, Hawaiian Islands, Johnston Island, Line Islands
{GLOBAL}|us-neighbours|5|us|Mexico, Southeast Mexico, Central America, West Indies
{GLOBAL}|us-philippines|5|us|Philippines
{GLOBAL}|china-burma-road|6|uk|India, Burma, Yunnan, Szechwan
{GLOBAL}|uk-empire|5|uk|Malta, Quebec, British Columbia, Kenya
{GLOBAL}|uk-far-east|5|uk|Kwangtung, Malaya
{GLOBAL}|italy-empire|5|germany|Gibraltar, Southern France, Greece
{GLOBAL}|italy-empire|5|italy|Egypt, Southern France, Greece
{GLOBAL}|italy-north-africa|5|italy|Morocco, Algeria, Tunisia, Libya, Tobruk, Alexandria
{GLOBAL}|anzac-homeland|5|anzac|Malaya, New Britain, Victoria
{GLOBAL}|anzac-new-guinea|5|us|Dutch New Guinea, New Guinea, New Britain, Solomon Islands
{PACIFIC}|us-west-coast|30|us|Western United States
{PACIFIC}|us-pacific-islands|5|us|Aleutian Islands, Hawaiian Islands, Johnston Island, Line Islands
{PACIFIC}|us-alaska-and-mexico|5|us|Alaska, Mexico
{PACIFIC}|us-philippines|5|us|Philippines
{EUROPE}|us-east-and-centre|20|us|Eastern United States, Central United States
{EUROPE}|us-caribbean|5|us|Southeast Mexico, Central America, West Indies
{EUROPE}|ussr-novosibirsk|9|ussr|Novosibirsk
"""  # noqa: E501


@pytest.mark.parametrize("row", ALL_OF.strip().splitlines())
def test_an_objective_needs_its_zones(row):
    id, goal, ipcs, holder, zones = row.split("|")
    board = bare(id).start().own(holder, *zones.split(", "))
    assert pays(board, goal) == int(ipcs)
    for zone in zones.split(", "):
        board.own(board.state.ruleset.enemies(holder)[0], zone)
        assert pays(board, goal) == 0, zone
        board.own(holder, zone)


def test_three_of_four_islands_pay_the_us():
    board = bare().own("japan", "Midway")
    assert pays(board, "us-pacific-islands") == 5
    assert pays(board.own("japan", "Solomon Islands"), "us-pacific-islands") == 0


@pytest.mark.parametrize(
    ("goal", "power", "zones", "ipcs"),
    [
        ("germany-soviet-cities", "germany", ["Novgorod", "Volgograd", "Russia"], 15),
        ("germany-soviet-cities", "italy", ["Novgorod"], 0),
        ("germany-oil", "germany", ["Iraq", "Persia", "Northwest Persia"], 6),
        ("italy-oil", "italy", ["Iraq", "Persia"], 4),
        ("italy-oil", "germany", ["Iraq"], 0),
        ("ussr-advance", "ussr", ["Finland", "Poland", "Albania", "Korea", "Greece"], 9),
        ("japan-allied-cities", "japan", ["Hawaiian Islands", "Western United States"], 10),
        ("japan-allied-cities", "japan", ["India", "New South Wales"], 10),
        ("uk-empire", "japan", ["India", "West India"], 5),
        ("anzac-new-guinea", "dutch", ["Dutch New Guinea"], 0),
    ],
)
def test_objectives_that_count_zones_or_care_who_holds_them(goal, power, zones, ipcs):
    assert pays(bare(GLOBAL).own(power, *zones), goal) == ipcs


@pytest.mark.parametrize(
    ("id", "goal", "zone", "units", "power", "ipcs"),
    [
        (AA50, "italy-mediterranean", "sz15", "1 dd", "uk", 0),
        (AA50, "italy-mediterranean", "sz13", "1 sub 1 transport", "uk", 5),
        (AA50, "italy-mediterranean", "sz12", "1 dd", "uk", 5),
        (AA50, "ussr-archangel", "Urals", "1 ftr", "uk", 0),
        (AA50, "ussr-archangel", "sz4", "1 dd", "uk", 5),
        (GLOBAL, "italy-mediterranean", "sz92", "1 cv", "uk", 0),
        (GLOBAL, "italy-mediterranean", "sz99", "1 sub 1 transport", "uk", 5),
        (GLOBAL, "ussr-lend-lease", "sz125", "1 sub", "germany", 0),
        (GLOBAL, "ussr-lend-lease", "sz125", "1 transport", "germany", 5),
        (GLOBAL, "ussr-lend-lease", "Amur", "1 ftr", "us", 0),
        (GLOBAL, "us-france", "France", "1 inf", "us", 5),
        (GLOBAL, "us-france", "France", "1 ftr", "us", 0),
        (GLOBAL, "germany-egypt", "Egypt", "1 inf", "germany", 5),
        (GLOBAL, "germany-egypt", "Egypt", "1 inf", "italy", 0),
        (GLOBAL, "germany-egypt", "Egypt", "1 ftr", "germany", 0),
    ],
)
def test_provisos_about_units(id, goal, zone, units, power, ipcs):
    assert pays(bare(id).own("italy", "Egypt").put(zone, units, power), goal) == ipcs


@pytest.mark.parametrize(
    ("id", "goals"),
    [
        (GLOBAL, "ussr-lend-lease us-homeland us-outposts us-neighbours us-philippines"),
        (GLOBAL, "uk-far-east anzac-homeland anzac-new-guinea"),
        (PACIFIC, "us-west-coast us-pacific-islands us-alaska-and-mexico"),
        (EUROPE, "us-east-and-centre us-caribbean ussr-novosibirsk"),
    ],
)
def test_objectives_that_need_war(id, goals):
    board = bare(id) if id == EUROPE else bare(id).own("anzac", "Dutch New Guinea")
    for goal in goals.split():
        assert pays(board, goal) and not pays(board, goal, at_war=False), goal


def test_trade_with_the_ussr_needs_peace():
    assert collect(bare(GLOBAL).start(), "germany") == 30 + 5 + 5
    assert collect(war(bare(GLOBAL).start("germany", "combat_move"), "ussr"), "germany") == 30 + 5


def test_iron_ore_stops_when_sweden_leans_to_the_allies_or_is_theirs():
    board = take(bare(GLOBAL), "germany", "Switzerland", "Western Germany")
    assert pays(board, "germany-iron-ore") == 0
    assert pays(bare(GLOBAL).own("uk", "Sweden"), "germany-iron-ore") == 0
    assert pays(bare(GLOBAL).own("germany", "Sweden"), "germany-iron-ore") == 5


@pytest.mark.parametrize(("against", "ipcs"), [("ussr", 10), ("us", 0), ("uk", 0), ("anzac", 0)])
def test_japans_trade_ends_with_its_own_declaration(against, ipcs):
    board = war(bare(GLOBAL).start("japan", "combat_move"), against)
    assert collect(board, "japan") == 26 + ipcs


def test_japans_trade_outlasts_a_british_declaration_but_not_an_attack_on_indo_china():
    board = war(bare(GLOBAL).start("uk", "combat_move"), "japan")
    assert collect(board.next_turn_of("japan"), "japan") == 26 + 10
    assert collect(take(bare(GLOBAL), "japan", "French Indo China", "Siam"), "japan") == 26 + 2


def test_berlin_pays_its_10_once():
    board = bare(EUROPE).own("ussr", "Germany").start("ussr")
    assert collect(board, "ussr") == 28 + 5 + 3 + 10
    assert collect(board.next_turn_of("ussr"), "ussr") == 28 + 5 + 3


def test_nothing_is_paid_without_the_capital_or_with_the_rule_off():
    assert collect(bare().start(), "germany") == 31 + 5
    assert collect(bare(switches="-national-objectives").start(), "germany") == 31
    assert (
        collect(bare().own("germany", "Russia").put("Urals", "1 inf").start("ussr"), "ussr") is None
    )


def free_paris():
    return take(bare(GLOBAL).own("germany", "France"), "uk", "France", "Normandy Bordeaux")


def test_freeing_paris_raises_12_ipcs_of_units_once():
    board = free_paris()
    assert board.units("France", "france") == {"infantry": 4}
    board.own("germany", "France").put("Southern France", "1 inf", "uk").next_turn_of("uk")
    board.until("combat_move").attack("France", "1 inf", "Southern France").fight()
    assert (board.owner("France"), board.units("France", "france")) == ("france", {})


def test_france_may_swap_them_until_an_enemy_moves():
    board = free_paris()
    with refused("12 IPCs at most"):
        board.answer("swap 3 tanks")
    assert board.answer("swap 2 tanks").units("France", "france") == {"tank": 2}
    assert not questions(free_paris().end_turn().state)


def test_the_status_lists_the_movers_objectives_with_their_provisos():
    state = bare().put("Russia", "1 ftr", "uk").start("ussr").state
    line = "✗ 5: The Allies hold Archangel, if no other Ally has units on land that the USSR holds."
    assert line in state.ruleset.apply(STATUS, state, ())
