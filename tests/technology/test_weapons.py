"""The advances that change a battle, each with and without."""

import pytest

from rules import engine
from rules.amending import Amend
from rules.engine import Answer, questions, roll_out
from rules.turn.attacks import Declaration
from rules.turn.ordering import DeclareMission
from tests.support.core import ONE_ROUND, hits, thrown, volleys
from tests.support.table import started
from tests.technology.laboratory import EDITIONS, table

editions = pytest.mark.parametrize("edition", EDITIONS)


def missed(game):
    """Play on with dice that all miss."""
    while asked := questions(game.state):
        state, events = engine.advance(game.state, Answer(asked[0].id))
        game.state, rolled = roll_out(state, lambda count, _: ([6] * count, 0))
        game.events += events + rolled
    return game


def fire(game, attacker, defender, role="attacker", zone="Hill"):
    """A side's first dice."""
    game.orders("germany", ONE_ROUND).attack(zone, attacker, defender, source=f"Near {zone}")
    return thrown(volleys(missed(game), role)[0])


def raid(game, units="1 bomber", defenders="none", kind="raid", **extras):
    typed = Declaration("Hill", units, defenders=defenders, against="uk")
    return game.send(DeclareMission("germany", kind, typed, **extras))


def damage(game):
    return sum(game.state.zone("Hill").damage.values())


@editions
@pytest.mark.parametrize(
    ("advance", "attacker", "defender", "plain", "advanced"),
    [
        ("advanced-artillery", "5 inf 2 art", "1 inf", "3@1 2@2 2@2", "1@1 2@2 2@2 2@2"),
        ("super-submarines", "2 subs", "1 destroyer", "2@2", "2@3"),
        ("jet-fighters", "2 fighters", "1 inf", "2@3", "2@4"),
    ],
)
def test_attack_numbers(edition, advance, attacker, defender, plain, advanced):
    zone = "sz5" if "sub" in attacker else "Hill"
    assert fire(table(edition, ""), attacker, defender, zone=zone) == plain
    assert fire(table(edition, advance), attacker, defender, zone=zone) == advanced
    assert fire(table(edition, advance, "italy"), attacker, defender, zone=zone) == plain


@editions
def test_defence_is_unchanged(edition):
    def defence(attacker, defender, zone="Hill"):
        game = table(edition, "jet-fighters, super-submarines, heavy-bombing", "uk")
        return fire(game, attacker, defender, "defender", zone)

    assert defence("1 inf", "1 bomber, 1 fighter") == "1@1 1@4"
    assert defence("1 destroyer", "1 sub", "sz5") == "1@1"


def test_a_jet_hits_on_four_in_attack_and_misses_on_five_in_defence():
    """TripleA's scenario."""
    game = table("aa50", "jet-fighters").attack("Hill", "1 fighter", "1 inf").fight("4 6")
    assert hits(game, "attacker") == [1]
    game = table("aa50", "jet-fighters").attack(
        "Hill", "1 tank", "1 fighter", "uk", against="germany"
    )
    assert hits(game.fight("1 5"), "defender") == [0]


def test_switching_the_rule_off_takes_the_advances_away():
    game = table("aa50", "jet-fighters").send(Amend("-technology"))
    assert fire(game, "1 fighter", "1 inf") == "1@3"


def test_in_1940_artillery_supports_two_mechanized_infantry():
    assert fire(table("1940", "advanced-artillery"), "3 mech 1 art", "1 inf") == "1@1 1@2 1@2 1@2"


def test_in_1940_a_tank_supports_mechanized_infantry_and_leaves_the_artillery_for_others():
    force = "2 mech, 1 inf, 1 tank"
    assert fire(table("1940", ""), force, "1 inf") == "1@1 2@1 1@3"
    assert fire(table("1940", "mechanized"), force, "1 inf") == "1@1 1@1 1@2 1@3"
    assert (
        fire(table("1940", "mechanized"), "1 mech 1 inf 1 art 1 tank", "1 inf") == "1@2 1@2 1@2 1@3"
    )
    assert fire(table("aa50", "mechanized"), "1 inf 1 tank", "1 inf") == "1@1 1@3"


@editions
def test_jets_dogfight_at_three(edition):
    for advance, number in (("", 2), ("jet-fighters", 3)):
        for power, role in (("germany", "attacker"), ("uk", "defender")):
            game = table(edition, advance, power, "dogfights")
            assert fire(game, "1 fighter", "1 fighter", role) == f"1@{number}"


@pytest.mark.parametrize(
    ("edition", "advance", "escort", "interceptor"),
    [("1940", "", 1, 1), ("1940", "jet-fighters", 2, 2), ("aa50", "jet-fighters", 2, 2)],
)
def test_jets_in_the_printed_air_battle(edition, advance, escort, interceptor):
    for power, role, number in (("germany", "attacker", escort), ("uk", "defender", interceptor)):
        game = raid(table(edition, advance, power), defenders="1 fighter", escorts="1 fighter")
        dice = volleys(missed(game), role)[0].pools[0].dice
        assert [line.at for line in dice if line.unit == "fighter"] == [number]


@editions
def test_radar_hits_at_two_in_battles_and_raids(edition):
    for advance, dice in (("", "1@1"), ("radar", "1@2")):
        assert fire(table(edition, advance, "uk"), "1 fighter", "1 inf 1 aa", "defender") == dice
        game = raid(
            table(edition, advance, "uk"), defenders="1 aa" if edition == "aa50" else "none"
        )
        assert thrown(volleys(missed(game), "defender")[0]) == dice


@pytest.mark.parametrize(
    ("edition", "advance", "rules", "dice", "scored"),
    [
        ("aa50", "", "", "1 666", 1),
        ("aa50", "heavy-bombing", "", "14 666", 2),
        ("aa50", "heavy-bombing", "technology heavy-bombers=better", "1 666", 1),
        ("1940", "", "", "5 666", 0),
        ("1940", "heavy-bombing", "", "5 4 666", 1),
        ("1940", "heavy-bombing", "", "4 666", 1),
    ],
)
def test_heavy_bombers_in_battle(edition, advance, rules, dice, scored):
    game = table(edition, advance, rules=rules).orders("germany", ONE_ROUND)
    assert hits(game.attack("Hill", "1 bomber", "3 inf").fight(dice), "attacker") == [scored]


def test_heavy_bombers_dogfight_with_one_die():
    assert fire(table("aa50", "heavy-bombing", rules="dogfights"), "1 bomber", "1 fighter") == "1@1"


@pytest.mark.parametrize(
    ("edition", "advance", "mode", "dice", "points"),
    [
        ("aa50", "", "", "25", 7),
        ("aa50", "heavy-bombing", "", "2513", 11),
        ("aa50", "heavy-bombing", "no-luck", "", 14),
        ("1940", "", "", "66 25", 7 + 4),
        ("1940", "heavy-bombing", "", "66 2513", 5 + 3 + 4),
        ("1940", "heavy-bombing", "no-luck", "", 9 + 4),  # the better of two averages 161/36
    ],
)
def test_heavy_bombers_in_a_raid(edition, advance, mode, dice, points):
    game = raid(table(edition, advance, mode=mode), "2 bombers")
    assert damage(game.fight(dice)) == points


@pytest.mark.parametrize("board", ["aa50-1941", "europe-1940"])
def test_the_odds_know_of_advances(board):
    chance = 1 - (2 / 6) ** 2  # that one of two dice hits
    channel = started(f"board:{board} rules:technology")
    channel.ok("@gm /research advances:heavy bombers power:germany")
    channel.ok("@axis /attack zone:United Kingdom units:1 bomber defenders:1 inf power:germany")
    wins = chance * (2 / 3) / (1 - (1 - chance) * (2 / 3))
    odds = channel.data("@axis /odds zone:United Kingdom")
    assert odds["attacker_wins"] == pytest.approx(wins, abs=1e-6)
