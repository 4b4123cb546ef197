"""Escorts and bombarding ships that start elsewhere than the rest of their order."""

import pytest

from rules.engine import Answer, questions
from rules.errors import Malformed
from tests.campaign.moves import COMBAT, asked, at, refused
from tests.support.table import started

NWE = "Northwestern Europe"
BASES = {"Germany": "1 bomber, 1 ftr", NWE: "1 ftr", "Norway": "1 ftr"}


def raid(escorts, units=BASES, **options):
    return at(COMBAT, units).mission("raid", "uk", "1 bomber", escorts=escorts, **options)


def escorts(state):
    missions = state.turn.target("United Kingdom").missions
    return {m.source: sum(g.count for g in m.escorts) for m in missions if m.escorts}


@pytest.mark.parametrize(
    ("text", "bases"),
    [
        ("1 ftr from nwe", {NWE: 1}),
        ("1 ftr from nwe, 1 ftr from norway", {NWE: 1, "Norway": 1}),
        ("1 ftr FROM Northwestern Europe and 1 ftr from: norway", {NWE: 1, "Norway": 1}),
        ("1 ftr from norway, 1 ftr", {NWE: 1, "Norway": 1}),
    ],
)
def test_escorts_come_from_the_bases_named(text, bases):
    assert escorts(raid(text).state) == bases


def test_the_question_offers_the_bases_from_which_they_could_land_again():
    """From Germany it is three moves to London, and one more reaches no Axis ground."""
    with asked(f'After the escorts, add "from" and {NWE} or Norway.'):
        raid("1 ftr", source="Germany")


def test_escorts_start_with_the_bombers_if_they_can():
    game = raid("1 ftr", {NWE: "1 bomber, 1 ftr", "Norway": "1 ftr"})
    assert escorts(game.state) == {NWE: 1}


def test_the_bombers_way_does_not_bind_escorts_from_elsewhere():
    assert escorts(raid("1 ftr from norway", via="France").state) == {"Norway": 1}


def test_a_named_base_is_never_swapped_for_another():
    with refused("from France, where it has none"):
        raid("1 ftr from France")


@pytest.mark.parametrize("text", ["from nwe", "1 ftr from", "1 ftr from nwe from norway"])
def test_from_needs_units_and_a_zone(text):
    with refused("In escorts", "between the units and their zone", kind=Malformed):
        raid(text)


def test_a_table_takes_the_bases_on_the_players_word():
    channel = started("board:aa50-1941")
    order = "kind:raid zone:uk units:1 bomber from:germany defenders:1 aa"
    channel.ok(f"@axis /mission {order} escorts:1 ftr from nwe, 2 ftr")
    assert escorts(channel.state) == {"Germany": 2, NWE: 1}


def landing(**more):
    ships = {"sz14": "1 Italian trn", "sz13": "1 Italian ca", "sz15": "1 Italian ca"}
    game = at(COMBAT, {"Italy": "1 inf"} | ships | more, "italy")
    return game.own("uk", "Libya").put("Libya", "1 inf")


def cruisers(game):
    return [game.units(sea).get("cruiser", 0) for sea in ("sz13", "sz14", "sz15")]


@pytest.mark.parametrize(
    ("units", "guns", "left"),
    [
        ("1 inf", "1 ca from sz15", [1, 1, 0]),
        ("1 inf", "1 ca from 13", [0, 1, 1]),
        ("1 inf", "1 ca from sea zone 13 and 1 ca from 15 Sea Zone", [0, 2, 0]),
        ("1 inf, 1 ca", "1 ca from sz15", [1, 1, 0]),
    ],
)
def test_ships_bombard_from_the_zones_named(units, guns, left):
    game = landing().attack("Libya", units, "Italy", bombard=guns)
    assert cruisers(game) == left
    assert sum(g.count for g in game.state.turn.attack("Libya").bombard) == left[1]


def test_each_question_about_ships_names_a_way_to_answer_it():
    with asked('After the ships that bombard, add "from" and 13 Sea Zone or 15 Sea Zone'):
        landing().attack("Libya", "1 inf", "Italy", bombard="1 ca")
    with asked("an order of their own, from 13 Sea Zone or 15 Sea Zone"):
        landing().attack("Libya", "1 inf, 1 ca", "Italy")


def test_a_named_ship_comes_though_another_lies_at_the_beach():
    game = landing(sz14="1 Italian trn, 1 Italian ca")
    assert cruisers(game.attack("Libya", "1 inf", "Italy", bombard="1 ca from 15")) == [1, 2, 0]


@pytest.mark.parametrize("sea", ["14", "12"])
def test_a_zone_without_the_ship_is_refused(sea):
    with refused(f"from {sea} Sea Zone, where it has none"):
        landing().attack("Libya", "1 inf", "Italy", bombard=f"1 ca from {sea}")


def test_the_form_that_changes_an_attack_keeps_the_ships_zones():
    game = landing().attack("Libya", "1 inf", "Italy", bombard="1 ca from 15")
    (confirm,) = questions(game.state)
    text = confirm.form(game.state, game.state.turn.attack("Libya")).text
    assert cruisers(game.send(Answer(confirm.id, f"change Libya: {text}"))) == [1, 1, 0]
