"""`/odds` at the table, and the odds that follow a declaration."""

from datetime import UTC, datetime

import pytest

from bot.app.commands import odds
from bot.app.outcomes import attempt
from bot.store.records import Call
from rules.odds import rolls
from tests.odds.methods import FAST, WALK, samples
from tests.support.table import Channel, started

DUEL = "/odds attacker:1 inf defender:1 inf"
KARELIA = "@axis /attack zone:Karelia units:{} from:Finland defenders:{}"


def game(options=""):
    return started(f"board:aa50-1941 {options}", axis="germany", allies="allies")


def test_the_data_of_a_duel():
    assert Channel().data(DUEL) == {
        "attacker_wins": pytest.approx(1 / 4),
        "defender_wins": pytest.approx(5 / 8),
        "both_destroyed": pytest.approx(1 / 8),
        "both_survive": 0,
        "takes_territory": pytest.approx(1 / 4),
        "attacker_ipc_loss": pytest.approx(3 * 3 / 4),
        "defender_ipc_loss": pytest.approx(3 * 3 / 8),
        "exact": True,
        "margin": 0,
        "attacker": {"infantry": 1},
        "defender": {"infantry": 1},
    }


def test_the_card_gives_outcomes_losses_survivors_and_orders():
    text = Channel().ok("/odds attacker:1 inf 1 ftr defender:1 inf defender-orders:lose inf")
    for part in (
        "Attacker takes the territory: ",
        "IPCs lost on average: Attacker ",
        "Likely survivors\nAttacker, if any (",
        "Attacker: lose fighters, infantry; fight to the end\nDefender: lose infantry",
        "Exact · Anniversary",
    ):
        assert part in text


def test_a_near_certainty_is_not_called_certain():
    assert "takes the territory: over 99.9%" in Channel().ok("/odds attacker:5 tank defender:1 inf")
    assert "takes the territory: 100%" in Channel().ok("/odds attacker:1 tank defender:1 aa")


def test_a_sample_says_so(monkeypatch):
    monkeypatch.setattr(odds, "BUDGET", samples(100))
    result = Channel().send(DUEL)
    assert "Sampled from 100 fights: each chance is within 10 points" in result["text"]
    assert (result["data"]["exact"], result["data"]["margin"]) == (False, pytest.approx(0.098))


def test_it_plays_by_the_channels_rules_and_changes_nothing():
    channel = game("dice:no-luck")
    before = channel.store.game("terminal")
    assert channel.data("/odds attacker:1 tank defender:1 inf")["attacker_wins"] == 1
    assert channel.store.game("terminal") == before


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("/odds attacker:3 inf defender:2 dragons", "In defender:"),
        ("/odds attacker:1001 inf defender:1 inf", "1,000"),
        ("/odds attacker:3 inf", "defender:"),
        ("/odds zone:Karelia", "No attack is declared on Karelia S.S.R."),
        ("/odds zone:Karelia dice:low-luck", "takes no dice:"),
    ],
)
def test_refusals_name_the_cause(line, reason):
    assert reason in game().refused(line)


def test_a_declaration_is_followed_by_its_odds():
    channel = game()
    text = channel.ok(KARELIA.format("1 inf", "1 inf"))
    assert "Karelia S.S.R.: the odds\nGermany takes the territory: 25.0%\nUSSR holds: 62.5%" in text
    text = channel.ok("@axis /attack zone:East Poland units:1 tank from:Poland defenders:1 inf")
    assert "East Poland: the odds" in text
    assert "Karelia S.S.R.: the odds" not in text
    assert "Say which attack" in channel.refused("/odds")
    assert channel.data("/odds zone:east poland")["takes_territory"] == pytest.approx(1 / 2)


def test_unknown_defenders_have_no_odds_until_they_are_declared():
    channel = game()
    assert "odds" not in channel.ok("@axis /attack zone:Karelia units:1 tank from:Finland")
    assert "Nobody has said what defends" in channel.refused("/odds zone:Karelia")
    channel.ok("@axis /fight")
    assert "Germany takes the territory: 50.0%" in channel.ok("@allies /answer correct 1 inf")


def test_odds_that_come_too_late_are_not_posted():
    channel = game()
    referee = channel.table.referee
    options = {"zone": "Karelia", "units": "1 inf", "from": "Finland", "defenders": "1 inf"}
    call = Call("1", "terminal", "axis", "attack", options, datetime.now(UTC))
    (work,) = referee.handle(call).work
    channel.ok("@axis /answer cancel")
    assert not referee.finish(call, 0, attempt(work)).error
    assert channel.store.next_letter("terminal") is None


def test_only_ones_own_orders_count():
    channel = game()
    attack = KARELIA.format("2 inf 1 tank", "1 inf 1 ftr")
    public = channel.ok(attack).split("the odds")[1]
    plain = channel.send("@axis /odds")
    channel.ok("@allies /orders text:lose ftr, inf")
    assert channel.send("@axis /odds") == plain
    assert channel.data("@allies /odds")["defender_ipc_loss"] > plain["data"]["defender_ipc_loss"]
    channel.ok("@axis /orders text:retreat after round 1")
    assert channel.data("@axis /odds")["both_survive"] > 0
    assert channel.data("@onlooker /odds") == plain["data"]
    channel.ok("@axis /answer cancel")
    assert channel.ok(attack).split("the odds")[1] == public


def test_an_officers_re_roll_counts():
    channel = game("rules:officers")
    channel.ok("@gm /officer appoint power:germany rank:1 zone:Finland")
    channel.ok(KARELIA.format("1 tank", "1 inf"))
    data = channel.data("@axis /odds")
    # With the re-roll round 1 hits 3/4. If all miss, it is the plain duel, which a tank wins 1/2.
    assert data["takes_territory"] == pytest.approx(2 / 3 * (3 / 4 + 1 / 4 * 1 / 2))
    assert data["exact"]


def test_handing_over_once_points_are_spent_changes_nothing(monkeypatch):
    channel = game("rules:officers")
    channel.ok("@gm /officer appoint power:germany rank:2 zone:Finland")
    channel.ok("@gm /officer appoint power:ussr rank:1 zone:Karelia")
    channel.ok("@axis /orders text:retreat at 1 unit")
    channel.ok(KARELIA.format("2 inf 1 tank", "3 inf"))
    mixed = channel.data("@axis /odds")
    monkeypatch.setattr(odds, "BUDGET", WALK)
    assert figures(channel.data("@axis /odds")) == pytest.approx(figures(mixed), abs=1e-9)


def figures(data):
    return {name: value for name, value in data.items() if isinstance(value, float)}


def test_a_defenders_sealed_points_do_not_show():
    channel = game("rules:officers")
    channel.ok("@gm /officer appoint power:ussr rank:5 zone:Archangel")
    channel.ok(KARELIA.format("1 tank", "1 inf"))
    channel.ok("@axis /attack zone:Baltic States units:1 tank from:Poland defenders:1 inf")
    ask = "/odds zone:Karelia"
    before = channel.data(f"@axis {ask}")
    channel.ok("@axis /answer ask")
    channel.ok("@allies /officer assign officer:1 zone:Baltic States points:2")
    assert channel.data(f"@axis {ask}") == before
    assert channel.data(f"@allies {ask}")["takes_territory"] == pytest.approx(1 / 2)
    assert before["takes_territory"] < 0.45


def test_between_rounds_the_odds_are_those_of_what_is_left():
    channel = game()
    channel.ok(KARELIA.format("2 inf", "1 inf"))
    channel.ok("@axis /answer ask")
    channel.ok("@allies /answer ready", 6, 6, 1)
    data = channel.data("@axis /odds")
    assert (data["attacker"], data["attacker_wins"]) == ({"infantry": 1}, pytest.approx(1 / 4))


def test_a_landing_must_first_win_at_sea(monkeypatch):
    channel = game()
    channel.ok("@axis /attack zone:sz6 units:1 dd 1 trn from:sz5 defenders:1 dd against:uk")
    channel.ok("@axis /attack zone:United Kingdom units:1 tank via:sz6 defenders:1 inf")
    for method in (FAST, WALK):
        monkeypatch.setattr(odds, "BUDGET", method)
        data = channel.data("@axis /odds zone:United Kingdom")
        # The way is clear unless the British destroyer alone survives, 2/5 of such duels.
        assert data["takes_territory"] == pytest.approx(3 / 5 * 1 / 2)


def test_a_raid_has_its_damage_and_losses():
    channel = game()
    raid = "@axis /mission kind:raid zone:Russia units:1 bmb from:Germany defenders:1 aa"
    assert "Damage on average: 2.9 (none at all: 16.7%)" in channel.ok(raid)
    data = channel.data("@axis /odds zone:Russia")
    assert data["damage"] == pytest.approx(5 / 6 * 3.5)
    assert data["attacker_ipc_loss"] == pytest.approx(12 / 6)


def test_a_factory_holds_only_so_much():
    channel = game()
    channel.ok("@axis /mission kind:raid zone:Karelia units:1 bmb from:Germany defenders:none")
    assert channel.data("/odds")["damage"] == pytest.approx((1 + 2 + 3 + 4 + 4 + 4) / 6)


def test_a_raid_paid_in_cash_has_no_limit():
    channel = started("board:open edition:pacific2001")
    channel.ok("@axis /mission kind:raid zone:Here units:3 bmb defenders:none against:us")
    assert channel.data("/odds")["damage"] == pytest.approx(3 * 3.5)


def test_interceptors_are_in_a_raids_odds():
    channel = game()
    channel.ok("@axis /mission kind:raid zone:Russia units:1 bmb from:Germany defenders:1 ftr")
    assert channel.data("@axis /odds")["damage"] == pytest.approx(4 / 6 * 3.5)
    channel.ok("@allies /orders text:no intercept")
    assert channel.data("@axis /odds")["damage"] == pytest.approx(4 / 6 * 3.5)
    assert channel.data("@allies /odds")["damage"] == pytest.approx(3.5)


def test_a_landing_that_is_sunk_never_arrives():
    channel = game()
    channel.ok("@axis /attack zone:sz6 units:1 trn from:sz5 defenders:1 bb against:uk")
    text = channel.ok("@axis /attack zone:United Kingdom units:1 tank via:sz6 defenders:1 inf")
    assert "The attack never arrives: 100%" in text


def test_on_a_held_board_the_defenders_are_those_that_stand_there():
    channel = game("style:board")
    channel.ok("@axis /done")
    assert "the odds" in channel.ok("@axis /attack zone:Karelia units:1 inf from:Finland")
    there = channel.data("/zone name:Karelia")["units"]["ussr"]
    declared = channel.data("@axis /odds zone:Karelia")
    listed = ", ".join(f"{count} {unit}" for unit, count in there.items())
    typed = channel.data(f"/odds attacker:1 inf defender:{listed}")
    assert declared["defender"] == there
    assert figures(declared) == pytest.approx(figures(typed))


def test_merging_rolls_by_their_best_misses_changes_nothing(monkeypatch):
    channel = game("rules:officers")
    channel.ok("@gm /officer appoint power:germany rank:2 zone:Finland")
    channel.ok("@gm /officer appoint power:ussr rank:2 zone:Karelia")
    channel.ok(KARELIA.format("2 inf 1 art 1 tank", "2 inf 1 tank 1 ftr"))
    merged = channel.data("@axis /odds")
    monkeypatch.setattr(rolls, "_only_officers_watch", lambda state: False)
    assert figures(channel.data("@axis /odds")) == pytest.approx(figures(merged), abs=1e-9)


def test_a_raid_on_unstated_defenders_has_no_public_odds_and_private_ones_say_so():
    channel = game()
    assert "odds" not in channel.ok("@axis /mission kind:raid zone:Russia units:1 bmb from:Germany")
    assert "Nobody has said what defends Russia" in channel.ok("@axis /odds zone:Russia")
    channel.ok("@axis /fight")
    assert "Damage on average: 2.9" in channel.ok("@allies /answer correct 1 aa")
    assert "Nobody has said" not in channel.ok("@axis /odds zone:Russia")


def test_no_chance_passes_one():
    channel = game()
    channel.ok("@axis /mission kind:raid zone:Russia units:2 bmb from:Germany defenders:none")
    assert 1 - 1e-9 < channel.data("@axis /odds")["attacker_wins"] <= 1
