import pytest

from rules.errors import Illegal
from tests.support.board import Board, Do
from tests.support.table import started

P01 = "pacific-2001"


@pytest.mark.parametrize("style", ["board", "table"])
def test_the_pack_s_starting_incomes(style):
    plain = started(f"board:{P01} style:{style}").data("/game status")
    lean = started(f"board:{P01} style:{style} rules:lean-economy, chinese-economy")
    assert plain["income"] == {"japan": 19, "india": 15, "australia": 20, "us": 75, "china": 0}
    assert lean.data("/game status")["income"] == plain["income"] | {"us": 60, "china": 2}


def test_nobody_starts_with_convoy_money_or_collects_any():
    plain, lean = Board(P01).start("india"), Board(P01, "lean-economy").start("india")
    assert (plain.state.ipcs["us"], plain.state.ipcs["uk"]) == (75, 12)
    assert (lean.state.ipcs["us"], lean.state.ipcs["uk"]) == (60, 0)
    for game, us, britain in ((plain, 150, 24), (lean, 120, 0)):
        game.end_turn().end_turn()
        assert (game.state.ipcs["us"], game.state.ipcs["uk"]) == (us, britain)


def test_hawaii_and_szechwan_have_no_factories():
    plain = Board(P01).start("us").buy("1 inf", "us").until("mobilize")
    assert plain.place("1 inf", "Hawaiian", "us").state.reserve.get("us") is None
    lean = Board(P01, "lean-economy").start("us").buy("1 inf", "us").until("mobilize")
    assert "factory" not in lean.state.zone("Szechwan").facilities
    with pytest.raises(Illegal, match="no factory in Hawaiian"):
        lean.place("1 inf", "Hawaiian", "us")


def test_china_still_places_in_szechwan():
    game = Board(P01, "lean-economy").put("Szechwan", "none").start("us", "mobilize")
    assert game.place("3 inf", "Szechwan", "china").units("Szechwan") == {"infantry": 3}


@pytest.mark.parametrize("unit", ["1 bomber", "1 carrier", "1 battleship"])
def test_in_version_1_australia_builds_nothing_large(unit):
    def rich(rules):
        game = Board(P01, rules).start("india")
        return game.send(Do(lambda play: play.update(ipcs={"india": 24, "australia": 24})))

    assert rich("lean-economy").buy(unit, "australia").state.reserve["australia"]
    old = rich("pacific-variants-1.0")
    assert old.buy(unit, "india").state.reserve["india"]
    with pytest.raises(Illegal, match="Australia builds no"):
        old.buy(unit, "australia")
