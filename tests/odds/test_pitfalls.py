"""Where other calculators go wrong. The expected chances are worked out by hand."""

import pytest

from tests.odds.methods import FAST, WALK, odds

pytestmark = pytest.mark.parametrize("method", [FAST, WALK], ids=["fast", "walked"])
ONE_ROUND = "retreat after round 1"


def test_infantry_loses_its_support_when_the_artillery_dies(method):
    found = odds("1 inf, 1 art", "1 inf", method, attacker_orders="lose art, inf")
    # Both hit on 2. If both miss (4/9) and the defender hits (1/3), the infantry goes on alone,
    # and at 1 it wins a quarter of such duels. Still at 2, it would win 2/5.
    wins = (5 / 9 + 4 / 9 * 1 / 3 * 1 / 4) / (1 - 4 / 9 * 2 / 3)
    assert found.figures()["attacker_wins"] == pytest.approx(wins)


def test_submarine_and_air_hits_are_assigned_together(method):
    # Placed first, the fighter's hit would take the destroyer, and the submarine's would be wasted
    # on a fighter that it cannot reach. Together, two hits sink both.
    found = odds(
        "1 sub, 1 ftr",
        "1 dd, 1 ftr",
        method,
        attacker_orders=ONE_ROUND,
        defender_orders="lose dd, ftr",
    )
    assert found.mean(~found.standing("defender")) == pytest.approx(2 / 6 * 3 / 6)


def test_nor_does_a_submarines_hit_take_the_only_ship_that_aircraft_can_hit(method):
    found = odds(
        "1 sub, 1 ftr",
        "1 dd, 1 sub",
        method,
        attacker_orders="lose ftr; " + ONE_ROUND,
        defender_orders="lose dd, sub",
    )
    # The defending submarine strikes first, and must miss (5/6).
    assert found.mean(~found.standing("defender")) == pytest.approx(5 / 6 * 2 / 6 * 3 / 6)


def test_casualties_of_a_bombardment_fire_back(method):
    found = odds("1 inf", "1 inf", method, bombard="1 bb").figures()
    # The ship hits (2/3), and its victim still hits back on 2. If it misses, it is the plain duel.
    assert found["both_destroyed"] == pytest.approx(2 / 3 * 1 / 3 + 1 / 3 * 1 / 8)
    assert found["takes_territory"] == pytest.approx(2 / 3 * 2 / 3 + 1 / 3 * 1 / 4)


def test_cargo_counts_among_the_losses(method):
    found = odds("1 ftr", "1 trn (1 inf, 1 tank)", method).figures()
    assert found["defender_ipc_loss"] == 7 + 3 + 6


def test_a_captured_gun_is_lost_to_the_defender(method):
    found = odds("1 tank", "1 inf, 1 aa", method, "aa50").figures()
    assert found["takes_territory"] == found["attacker_wins"] == pytest.approx(1 / 2)
    assert found["defender_ipc_loss"] == pytest.approx(3 * 3 / 4 + 6 * 1 / 2)
