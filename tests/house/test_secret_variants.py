import re
from collections import Counter
from functools import cache
from hashlib import sha256
from itertools import count

import pytest
from msgspec.structs import replace

from bot.app.commands import odds
from bot.app.dice import secret_draws
from rules.engine import advance
from rules.errors import Illegal
from rules.game import new_game
from rules.house.pacific_variants.playing import PlayVariant
from rules.house.pacific_variants.secret_variants import VARIANTS, Draw, hand, revealed
from rules.zones import coast
from tests.campaign.conspirator import Conspirator
from tests.support.board import Board
from tests.support.core import notes, thrown, volleys
from tests.support.table import Channel, started

P01 = "pacific-2001"
GAME = new_game(P01, rules="secret-variants")


def drawn(state, secret):
    state = advance(state, Draw(secret))[0]
    return tuple(card.id for side in VARIANTS for card in hand(state, side).cards)


@cache
def secret_for(axis, allies):
    return next(s for s in map(str, count()) if drawn(GAME, s) == (axis, allies))


def holding(axis="panama-canal", allies="atomic-strike"):
    return Board(P01, "secret-variants").send(Draw(secret_for(axis, allies)))


def test_each_side_draws_one_of_its_six_at_random():
    seen = Counter(id for secret in range(180) for id in drawn(GAME, str(secret)))
    assert seen.keys() == {*VARIANTS["axis"], *VARIANTS["allies"]}
    assert all(10 < times < 50 for times in seen.values())  # 30, give or take 4 sigma


def test_count_draws_more_and_never_one_twice_or_one_that_cannot_be_played():
    state = new_game(P01, rules="secret-variants count=6, night-raid, fortresses")
    unplayable = {"jets", "heavy-bombers", "fortresses"}
    assert sorted(drawn(state, "x")) == sorted(
        {*VARIANTS["axis"], *VARIANTS["allies"]} - unplayable
    )


def test_the_pack_switches_on_the_draw_and_not_the_variants():
    played = {setting.id for setting in new_game(P01, rules="pacific-variants").ruleset.rules}
    assert "secret-variants" in played
    assert played.isdisjoint({*VARIANTS["axis"], *VARIANTS["allies"]})


def submarine_attack(game, dice):
    game.put("22", "1 sub", "japan").put("21", "1 US transport").start("japan", "combat_move", 2)
    return game.attack("21", "1 sub", "22").fight(dice)


def test_a_variant_is_revealed_when_it_first_acts_and_then_applies():
    game = submarine_attack(holding("human-torpedoes"), "3")
    assert thrown(volleys(game)[0]) == "1@3"
    assert revealed(game.state, "axis") == ("human-torpedoes",)
    assert revealed(game.state, "allies") == ()
    other = submarine_attack(holding("jets"), "2")
    assert thrown(volleys(other)[0]) == "1@2"
    assert "revealed" not in notes(other)


def test_the_seed_shown_at_the_reveal_matches_the_commitment_and_gives_the_variant():
    told = notes(submarine_attack(holding("human-torpedoes"), "3"))
    (seed,) = re.findall(r"Seed: (\w+)", told)
    assert f"Commitment: {sha256(seed.encode()).hexdigest()}" in told
    assert VARIANTS["axis"][int(seed, 16) % 6] == "human-torpedoes"


def test_a_side_reveals_its_variant_by_doing_what_only_that_allows():
    game = holding(allies="flexible-deployment").start("us").buy("1 sub", "us").until("mobilize")
    assert revealed(game.state, "allies") == ()
    game.place("1 sub", coast(game.state, "Line")[0], "us")
    assert revealed(game.state, "allies") == ("flexible-deployment",)
    assert revealed(holding().start("japan").send(PlayVariant("japan")).state, "axis")
    with pytest.raises(Illegal):
        holding("jets").start("japan").send(PlayVariant("japan"))


def channel_holding(monkeypatch, axis, allies, style):
    monkeypatch.setattr(secret_draws, "token_hex", lambda _: secret_for(axis, allies))
    options = f"board:{P01} style:{style} rules:pacific-variants"
    return started(options, source=lambda dice, sides: [1] * dice)


LOOKS = (
    "/game status",
    "/variant",
    "/variant play:no",
    "/rules list",
    "/rules sheet",
    "/rules show secret-variants",
    "/zone Japan",
    "/zone 22",
    "/odds zone:Anhwe",
    "/odds attacker:2 sub defender:1 cv attacking-power:japan",
    "/game log",
    "/mission kind:atomic-strike zone:Japan units:1",
    "/attack zone:5 units:1 sub defenders:1 US cv (3 ftr)",
    "/dice luck",
)
PLAY = {
    "board": ("@axis /buy 2 inf", "@axis /done"),
    "table": (),
}


def seen_by(channel, player, style, tmp_path):
    """All that a player can see of a Japanese turn with one battle, the random text aside."""
    texts = []

    def look():
        texts.extend(str(channel.send(f"@{player} {line}")) for line in LOOKS)

    attack = "@axis /attack zone:Anhwe units:4 inf from:Shantung"
    attack += " defenders:1 inf" * (style == "table")
    for line in (*PLAY[style], attack, "@axis /fight", "@allies /answer default", "@axis /done"):
        texts.append(channel.ok(line) if line.startswith(f"@{player}") else channel.ok(line) * 0)
        if player == "allies" or line == attack:
            look()
    channel.ok(f"@{player} /game export file:{tmp_path / 'game.json'}")
    texts.append((tmp_path / "game.json").read_text())
    (tmp_path / "game.json").unlink()
    return [
        re.sub(
            r"[0-9a-f]{64}|\"(at|call|interaction)\":\"[^\"]*\"|\d\d:\d\d|(?<=\.\d{6})\d+", "", t
        )
        for t in texts
    ]


@pytest.mark.parametrize("style", ["board", "table"])
@pytest.mark.parametrize(
    ("player", "one", "other"),
    [
        ("allies", ("jets", "fortresses"), ("rockets", "fortresses")),
        ("allies", ("human-torpedoes", "fortresses"), ("occupation", "fortresses")),
        ("axis", ("jets", "super-carriers"), ("jets", "atomic-strike")),
    ],
)
def test_the_opponent_sees_the_same_whatever_is_hidden(
    monkeypatch, tmp_path, style, player, one, other
):
    # Whether a walk ends in time depends on the machine, and the two games must not differ by that.
    monkeypatch.setattr(odds, "BUDGET", replace(odds.BUDGET, walk=0))
    first, second = (
        seen_by(channel_holding(monkeypatch, *held, style), player, style, tmp_path)
        for held in (one, other)
    )
    assert first == second


def test_each_side_is_told_its_own(monkeypatch):
    channel = channel_holding(monkeypatch, "jets", "fortresses", "board")
    assert "Jets" in channel.ok("@axis /variant")
    assert "Jets" not in channel.ok("@allies /variant")
    assert "Your side's secret: fortresses" in channel.ok("@allies /game status")
    assert "secret:" not in channel.ok("@gm /game status")


def test_at_a_table_a_variant_about_placing_waits_for_its_owner_s_word(monkeypatch):
    channel = channel_holding(monkeypatch, "occupation", "fortresses", "table")
    assert "Occupation" not in channel.ok("@axis /buy 2 inf")
    assert "is revealed: Occupation" in channel.ok("@axis /variant play:yes")


def test_undo_cannot_draw_again(monkeypatch):
    channel = channel_holding(monkeypatch, "jets", "fortresses", "board")
    monkeypatch.setattr(secret_draws, "token_hex", lambda _: secret_for("rockets", "fortresses"))
    channel.ok("@axis /buy 1 inf")
    channel.ok("@axis /game undo")
    channel.send("@axis /game undo")
    assert "Jets" in channel.ok("@axis /variant")


def test_an_imported_game_draws_afresh(monkeypatch, tmp_path):
    file = tmp_path / "game.json"
    channel_holding(monkeypatch, "jets", "fortresses", "board").ok(
        f"@axis /game export file:{file}"
    )
    assert "jets" not in file.read_text().casefold()
    monkeypatch.setattr(secret_draws, "token_hex", lambda _: secret_for("rockets", "fortresses"))
    channel = Channel()
    assert "Commitment" in channel.ok(f"@gm /game import file:{file}")
    assert "Rockets" in channel.ok("@axis /variant")


@pytest.mark.parametrize("pack", ["pacific-variants", "pacific-variants-1.0"])
def test_the_random_player_plays_the_whole_pack(pack):
    player = Conspirator(P01, 1, f"{pack}, secret-variants count=3, chain-of-command", effort=0.5)
    player.play(rounds=2)
    assert revealed(player.state, "axis") or revealed(player.state, "allies")
