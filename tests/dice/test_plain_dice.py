import pytest

import rules
from rules.engine import Faces, advance, pending
from rules.errors import Illegal, Malformed, Stale
from rules.events import DiceRolled
from rules.state import State
from tests.support.core import ONE_ROUND, battle, hits, of, survivors, thrown, volleys


@pytest.mark.parametrize(("face", "scored"), [(1, 1), (2, 1), (3, 1), (4, 0), (5, 0), (6, 0)])
def test_a_unit_hits_on_its_number_or_less(face, scored):
    result = battle("1 tank", "2 inf", f"{face} 66", attacker_orders=ONE_ROUND)
    assert hits(result, "attacker") == [scored]


def test_dice_go_to_units_in_rising_order_of_hit_number():
    result = battle("1 bomber, 1 tank, 2 inf", "3 inf", "2434 666", attacker_orders=ONE_ROUND)
    assert thrown(volleys(result)[0]) == "2@1 1@3 1@4"
    assert hits(result) == [2, 0]


@pytest.mark.parametrize("attacker", ["1 bomber, 1 cruiser", "1 cruiser, 1 bomber"])
def test_the_order_of_separate_pools_does_not_depend_on_how_the_force_was_typed(attacker):
    result = battle(attacker, "1 sub, 1 carrier", "6 66 6", attacker_orders=ONE_ROUND)
    assert thrown(volleys(result, "attacker")[0]) == "1@3 1@4"


def test_every_face_is_reported():
    result = battle("2 inf", "1 inf", "15 4")
    assert [roll.faces for roll in of(DiceRolled, result)] == [(1, 5), (4,)]


def test_casualties_fire_before_they_are_removed():
    result = battle("1 inf", "1 inf", "1 2")
    assert (result.winner, result.rounds, *survivors(result)) == ("none", 1, {}, {})


def test_rounds_are_unlimited():
    result = battle("1 inf", "1 inf", "6 6 " * 40 + "6 1")
    assert (result.winner, result.rounds) == ("defender", 41)


def test_faces_that_never_hit_are_refused_rather_than_rolled_for_ever():
    with pytest.raises(Illegal, match="never end"):
        rules.fight(rules.resolve(), rules.SingleBattle("1 inf", "1 inf"), lambda n, _: ([6], 0))


@pytest.mark.parametrize("faces", [(1,), (1, 1, 1), (0, 1), (1, 7)])
def test_a_roll_takes_only_the_faces_it_asked_for(faces):
    state, _ = advance(State(rules.resolve()), rules.SingleBattle("2 inf", "1 inf"))
    with pytest.raises(Malformed, match="2 faces from 1 to 6"):
        advance(state, Faces(pending(state)[0].id, faces))


def test_a_roll_cannot_be_made_twice():
    state, _ = advance(State(rules.resolve()), rules.SingleBattle("1 inf", "1 inf"))
    roll = pending(state)[0]
    state, _ = advance(state, Faces(roll.id, (6,)))
    with pytest.raises(Stale):
        advance(state, Faces(roll.id, (1,)))


def test_a_game_has_one_dice_mode():
    with pytest.raises(Illegal, match="one dice mode"):
        rules.resolve("aa50", "low-luck", "no-luck")


@pytest.mark.parametrize(
    "mode", ["low-luck aa=some", "no-luck-carry hit-cost=2", "no-luck aa=pooled"]
)
def test_a_parameter_that_the_mode_does_not_take_is_refused(mode):
    with pytest.raises(Malformed):
        rules.resolve("aa50", mode)
