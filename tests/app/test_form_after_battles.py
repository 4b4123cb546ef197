"""A form's later lines, against what its own battles and blitzes make of the board."""

import pytest

from rules.units import tally
from tests.support.table import started

FORESEEN = "this will be refused"
AA50 = "board:aa50-1941 style:board"


@pytest.fixture
def joint():
    seats = {"ann": "japan", "bob": "us", "cat": "uk, anzac"}
    options = "board:pacific-1940 style:board rules:joint-allied-turn"
    channel = started(options, source=lambda count, _: [6] * count, **seats)
    channel.ok("@ann /turn confirm:yes text:war on all; end turn")
    return channel


def own(channel, zone, power="germany"):
    return tally(group for group in channel.state.zone(zone).units if group.owner == power)


def test_a_blitz_is_a_combat_move_though_others_follow_it_after_the_battles():
    channel = started(AA50)
    channel.ok("@gm /edit zone:baltic units:none reason:left open")
    form = "1 tank poland -> baltic -> poland; ncm; 2 inf poland -> baltic"
    assert FORESEEN not in channel.ok(f"@axis /turn {form}")
    channel.ok("@axis /turn confirm:fight")
    channel.ok("@axis /turn confirm:yes")
    assert own(channel, "Baltic States") == {"infantry": 2}


def test_so_is_one_through_a_power_on_which_the_form_declares_war():
    channel = started("board:europe-1940 style:board")
    channel.ok("@gm /edit zone:baltic units:none reason:left open")
    channel.ok("@axis /turn confirm:fight text:war on ussr; 1 tank poland -> baltic -> poland")
    assert channel.state.owner("Baltic States") == "germany"


@pytest.mark.parametrize("sent", [1, 2])
def test_aircraft_that_are_shot_down_need_no_mending_of_their_way_home(sent):
    """Every die is a 1, so the destroyer is sunk and takes one fighter with it."""
    channel = started(AA50, source=lambda count, _: [1] * count)
    channel.ok("@gm /edit zone:norway units:2 ftr reason:a pair")
    form = f"{sent} ftr norway -> sz6; ncm; {sent} ftr sz6 -> sz7 -> france"
    channel.ok(f"@axis /turn confirm:fight text:{form}")
    channel.ok("@allies /answer default")
    text = channel.ok("@axis /turn confirm:yes")
    assert own(channel, "France")["fighter"] == sent - 1
    assert ("No fighter is left in 6 Sea Zone" if sent == 1 else "via 7 Sea Zone") in text


def test_aircraft_may_be_told_to_stay_with_their_carrier():
    channel = started(AA50, source=lambda count, _: [1] * count)
    channel.ok("@gm /edit zone:sz5 units:1 cv 1 ftr reason:a fleet")
    channel.ok("@gm /edit zone:sz6 units:1 UK trn reason:no defence")
    channel.ok("@axis /turn confirm:fight text:1 cv 1 ftr sz5 -> sz6; 1 bmb ger -> sz6")
    channel.ok("@allies /answer default")
    assert "keeps 1 fighter in 6 Sea Zone" in channel.ok("@axis /move 1 ftr from:sz6 to:sz6")
    assert "No carrier can take 1 bomber" in channel.refused("@axis /move 1 bmb from:sz6 to:sz6")


def test_china_may_place_in_what_an_ally_is_to_free():
    seats = {"ann": "japan", "bob": "us, uk, anzac"}
    options = "board:pacific-1940 style:board rules:joint-allied-turn"
    channel = started(options, source=lambda count, _: [6] * count, **seats)
    channel.ok("@ann /turn confirm:yes text:war on all; end turn")
    form = "@bob /turn China buys 4 inf; 2 inf kwangtung -> kwangsi; place 4 inf in"
    assert FORESEEN not in channel.ok(f"{form} kwangsi")
    assert FORESEEN in channel.ok(f"{form} kiangsi")


def test_ending_a_shared_turn_before_an_ally_leaves_no_draft(joint):
    joint.ok("@cat /buy 1 inf power:uk")
    joint.ok("@bob /buy 1 inf power:us")
    for _ in range(3):
        joint.ok("@bob /done")
        joint.ok("@cat /done")
    joint.ok("@cat /turn confirm:end text:place all")
    assert "uk" not in joint.state.turn.awaited
    assert not joint.game.drafts


def test_placing_all_of_nothing_asks_for_no_place():
    channel = started(AA50)
    channel.ok("@axis /turn confirm:yes text:buy 1 inf; place all")
    assert "Nothing is left" in channel.refused("@axis /place all")


def test_a_suggestion_never_drops_units():
    channel = started(AA50)
    channel.marked("@axis /turn 2 inf poland + 1 ftr -> baltic")
    assert "+ 1 ftr" in channel.marked("@axis /turn confirm:mend")


def test_a_landing_with_no_origin_is_told_its_form():
    text = started(AA50).marked("@axis /turn land bomber in france")
    assert "as in: land 2 ftr kar -> baltic" in text


def test_orders_typed_on_one_line_are_not_all_called_line_two():
    channel = started(AA50)
    channel.ok("@axis /turn confirm:fight text:4 inf poland -> baltic")
    channel.ok("@axis /turn 9 inf ger -> poland; 1 inf france -> ger")
    assert "✗ 9 inf ger -> poland" in channel.ok("@axis /turn")


def test_undoing_an_empty_combat_move_names_it():
    channel = started(AA50)
    channel.ok("@axis /done")
    channel.ok("@axis /done")
    assert "Germany: the combat move is done" in channel.ok("@axis /game undo")
