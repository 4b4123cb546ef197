"""Without orders, a carrier takes no damage that would strand its aircraft."""

import pytest

from rules.campaign.politics.war import DeclareWar
from tests.support.board import arranged


@pytest.mark.parametrize(("aircraft", "destroyers"), [("1 ftr", 1), ("", 2)])
def test_a_deck_stays_open_for_aircraft_that_are_over_the_landing(aircraft, destroyers):
    forces = {
        "sz19": ("japan", "1 cv, 2 dd, 1 trn (1 inf)" + f", {aircraft}" * bool(aircraft)),
        "sz35": ("us", "1 dd"),
        "philippines": ("us", "1 inf"),
    }
    game = arranged("", forces, "pacific-1940").start("japan", "combat_move")
    game.send(DeclareWar("japan", "us"))
    game.attack("sz35", "1 cv 2 dd", "sz19").attack("philippines", f"1 inf {aircraft}", "sz19")
    game.fight(f"11 1 1{'1' * bool(aircraft)} 6")
    assert game.units("sz35")["destroyer"] == destroyers
    assert any(g.damage for g in game.state.zone("35 Sea Zone").units) == (not aircraft)
