"""A rule speaks where it acts, and only to those whom it concerns."""

import pytest

from tests.house.fronts import Front
from tests.missions.flying import Game


def test_a_landing_in_a_contested_zone_says_why_no_ship_fires():
    game, why = Game(rules="combat-zones", power="uk"), "Ships do not bombard a contested territory"
    game.edit("Norway", "units:1 art, 1 UK tank contested:yes")
    assert why in game.attack("Norway", "2 inf from:UK via:sz6 bombard:1 bb")
    assert why in game.fight("111 6")


@pytest.mark.parametrize(
    ("source", "zone", "reminded"),
    [
        ("UK", "Norway", False),  # over water
        ("UK", "Germany", False),  # by Northwestern Europe, or as soon by the Baltic
        ("UK", "Czechoslovakia Hungary", True),
    ],
)
def test_a_flight_is_asked_for_its_way_only_if_it_must_cross_the_enemy(source, zone, reminded):
    game = Game(rules="interception", power="uk")
    assert (
        "Interception" in game.attack(zone, f"1 bomber from:{source} defenders:1 inf")
    ) == reminded
    assert "Interception" not in game.say("/fight").rpartition("is attacked")[2]


def test_a_reading_gives_each_reminder_once():
    game = Game(rules="half-range,no-allied-cargo", power="uk")
    game.attack("Norway", "1 inf 1 ftr from:UK via:sz6 defenders:1 inf")
    card = game.attack("France", "1 inf 1 ftr 1 bomber from:UK via:sz7 defenders:1 inf")
    for reminder in ("fighters 2 out", "bombers 3 out", "the transports must be your own"):
        assert card.count(reminder) == 1


@pytest.mark.parametrize(
    ("answer", "credited"),
    [
        ("retreat to Poland", False),
        ("retreat 1 inf to Poland", True),
        ("retreat 2 inf to Poland", True),  # the fighter stays
    ],
)
def test_a_retreat_that_the_printed_rules_allow_is_not_put_down_to_a_house_rule(answer, credited):
    war = Front("land-retreats").east("2 inf 1 ftr", "1 inf")
    war.fight("666 6", "ask")
    left = {"retreat to Poland": "", "retreat 1 inf to Poland": "66 6"}.get(answer, "6 6")
    text = war.answer("retreat", answer, left)
    assert "retreats to Poland" in text
    assert ("(land retreats)" in text) == credited


def test_a_whole_force_that_leaves_two_ways_needs_the_house_rule():
    war = Front("land-retreats").east("1 inf", "1 inf")
    war.attack("East Poland", "1 tank", "1 inf", "from:Bulgaria Romania")
    war.fight("66 6", "ask")
    assert war.answer("retreat", "retreat back").count("(land retreats)") >= 2


@pytest.mark.parametrize(
    ("attackers", "default", "dice", "told"),
    [
        ("1 destroyer", "all will", "6 1 11", "UK scrambles 2 fighters"),
        ("3 battleships", "none will", "111 6", "UK does not scramble to 110 Sea Zone."),
    ],
)
def test_a_scramble_s_default_is_on_the_card_and_in_the_report(attackers, default, dice, told):
    game = Game("global-1940")
    game.edit("United Kingdom", "units:2 fighters")
    game.attack("sz110", f"{attackers} defenders:1 destroyer against:uk")
    assert f"On record: 2 fighters. Without orders, {default}." in game.say("/fight")
    assert told in game.reply("/answer ready", dice)
