"""The summary that ends a turn, and the net change to a real board."""

import random
import re
from collections import Counter

import pytest

from rules.notation.units import read_units
from tests.support.table import started

KAR = "Karelia S.S.R."


def table(options="board:aa50-1942", **seats):
    return started(options, **(seats or {"ann": "germany", "bob": "allies"}))


def changes(summary):
    """The lines under each heading of the second card."""
    card = summary.partition("On your board, since the turn began ==\n")[2]
    card = re.split(r"\n.*(?: ends its turn| the game waits)", card)[0]
    blocks = (block.splitlines() for block in card.split("\n\n"))
    return {zone: lines for zone, *lines in filter(None, blocks)}


def test_a_turn_that_buys_fights_moves_and_places_lists_every_step():
    channel = table("board:global-1940")
    channel.ok(
        "@ann /turn confirm:fight text:buy 2 tanks, 1 air base; 3 inf 1 ftr holland -> france vs "
        "2 inf; 1 inf ger -> w germany; land 1 ftr france -> holland; place 2 tanks 1 ab in holland"
    )
    channel.ok("@bob /answer default", 1, 1, 6, 6, 1, 6)
    summary = channel.ok("@ann /turn confirm:end")
    steps = [
        "Germany buys 2 tanks, 1 air base for 27 IPCs.",
        "To France: 3 infantry, 1 fighter from Holland Belgium.",
        "Germany takes France.",
        "Germany moves 1 infantry from Germany to Western Germany.",
        "Germany places 2 tanks, 1 air base in Holland Belgium.",
    ]
    assert sorted(steps, key=summary.index) == steps
    board = changes(summary)
    assert board["France"] == [
        "Owner: Germany, was France",
        "The major factory becomes a minor factory",
        "Remove: 2 French infantry",
        "Add: 2 infantry",
        "That leaves: 2 infantry",
    ]
    assert board["Holland Belgium"] == ["Build: air base", "Remove: 3 infantry", "Add: 2 tanks"]
    assert board["IPCs"][:2] == [
        "Germany pays 27 IPCs.",
        "France has lost France, and hands over its IPCs there.",
    ]
    assert "Income: Germany 34, was 30" in board["IPCs"]


def test_a_retreat_nets_out_to_its_losses():
    channel = table()
    channel.ok("@ann /attack zone:kar units:3 inf 1 ftr from:baltic defenders:3 inf")
    channel.ok("@ann /answer retreat after round 1")
    channel.ok("@bob /answer default", 1, 6, 6, 6, 1, 6, 6)
    summary = channel.ok("@ann /done")
    assert f"Germany retreats from {KAR} to Baltic States" in summary
    assert changes(summary) == {
        KAR: [
            "Remove: 1 Soviet infantry",
            "Still to land: 1 fighter",
            "That leaves: 2 Soviet infantry",
        ],
        "Baltic States": ["Remove: 1 infantry, 1 fighter"],
    }


def test_troops_whose_transport_turns_back_never_reach_the_shore():
    channel = table()
    channel.ok("@ann /attack zone:kar units:2 inf from:ger via:sz5 defenders:1 inf")
    channel.ok("@ann /attack zone:sz5 units:1 dd 1 trn (2 inf) from:sz6 defenders:1 UK bb")
    channel.ok("@ann /fight")
    board = changes(channel.ok("@bob /answer default", 6, 1) + channel.ok("@ann /done"))
    assert board == {
        "Germany": ["Remove: 2 infantry"],
        "6 Sea Zone": ["Remove: 1 destroyer", "Add: 2 infantry"],
    }


def test_damage_and_repairs():
    channel = table(ann="germany", bob="uk")
    channel.ok("@ann /mission kind:raid zone:UK units:1 bmb from:germany defenders:none")
    channel.ok("@ann /fight")
    channel.ok("@bob /answer default", 5)
    assert (
        changes(channel.ok("@ann /done"))["United Kingdom"][0] == "Damage on the factory: 5, was 0"
    )
    channel.ok("@bob /repair zone:UK points:3")
    assert changes(channel.ok("@bob /done")) == {
        "United Kingdom": ["Damage on the factory: 2, was 5"],
        "IPCs": ["UK pays 3 IPCs."],
    }


def test_a_raid_that_is_paid_in_cash():
    channel = table("board:pacific-2001", ann="japan", bob="allies")
    channel.ok("@ann /mission kind:raid zone:India units:1 bmb defenders:none")
    channel.ok("@ann /fight")
    channel.ok("@bob /answer default", 4)
    assert changes(channel.ok("@ann /done"))["IPCs"] == ["India pays 4 IPCs."]


def test_officers_and_camps():
    channel = table("board:aa50-1942 rules:chain-of-command", ann="germany", bob="ussr")
    channel.ok("@gm /officer appoint power:ussr rank:1 zone:kar")
    channel.ok("@gm /officer appoint power:germany rank:1 zone:poland")
    channel.ok("@bob /done")
    channel.ok("@ann /officer move zone:baltic")
    channel.ok("@ann /attack zone:kar units:2 tanks from:finland defenders:1 inf")
    channel.ok("@ann /fight")
    channel.ok(
        "@bob /answer default", 1, 1, 6, 6, 3, 3, 3
    )  # his re-roll misses, and he is captured
    board = changes(channel.ok("@ann /done"))
    assert board["Poland"] == ["Remove: Germany's Captain #2"]
    assert "Remove: USSR's Captain #1" in board[KAR]
    assert board["Germany"] == [
        "Add: USSR's Captain #1, a prisoner",
        "Add: Germany's POW camp, with an infantry as its guard",
    ]


def test_ships_into_port():
    channel = table("board:aa50-1942 rules:ports")
    channel.ok("@ann /port enter zone:germany units:1 ca from:sz5")
    assert changes(channel.ok("@ann /done")) == {
        "Germany": ["Add in port: 1 cruiser"],
        "5 Sea Zone": ["Remove: 1 cruiser"],
    }


def test_a_correction_is_listed_but_is_no_change_to_the_real_board():
    channel = table()
    channel.ok("@ann /turn confirm:yes text:buy 1 inf")
    channel.ok("@gm /edit zone:kar owner:germany reason:taken last week")
    summary = channel.ok("@ann /done")
    assert "taken last week" in summary
    assert list(changes(summary)) == ["IPCs"]


def test_an_empty_turn_has_no_summary_and_nothing_carries_over():
    channel = table(ann="germany", bob="uk")
    channel.ok("@ann /turn confirm:end text:buy 1 inf")
    assert "==" not in channel.ok("@bob /done")


START = {
    "Baltic States": "4 inf, 1 art, 2 tanks",
    "Germany": "2 inf, 2 ftr, 1 bmb",
    "5 Sea Zone": "1 german trn, 1 german ca, 1 german sub",
    KAR: "3 inf, 1 aa, 1 UK ftr",
    "Archangel": "1 inf",
    "4 Sea Zone": "1 USSR sub, 1 UK dd",
}
LINES = (
    "4 inf 1 art baltic -> kar vs 3 inf, 1 aa, 1 UK ftr; 2 tanks baltic -> kar; "
    "2 ftr ger -> kar (land baltic); 1 ca 1 sub 1 trn sz5 -> sz4 vs 1 USSR sub, 1 UK dd; "
    "2 inf ger -> sz5 -> sz4 -> kar; 1 bmb ger sbr caucasus (land poland)"
)


def pieces(state):
    found = Counter()
    for name, zone in state.zones.items():
        for group in zone.units:
            found[name, group.owner, group.type] += group.count
    return found


@pytest.mark.parametrize("rules", ["", "rules:land-retreats,sea-retreats,combat-zones"])
@pytest.mark.parametrize("seed", range(6))
def test_the_start_and_the_net_change_make_the_end(seed, rules):
    """With every unit on record, the record is a real board to check the lines against."""
    chance = random.Random(seed)
    channel = started(
        f"board:aa50-1942 {rules}",
        source=lambda count, sides: [chance.randint(1, sides) for _ in range(count)],
    )
    for zone, units in START.items():
        channel.ok(f"@gm /edit zone:{zone} units:{units}")
    board = pieces(channel.state)
    channel.ok(f"@allies /orders text:retreat after round {chance.randint(1, 3)}")
    channel.ok(f"@axis /orders text:retreat after round {chance.randint(1, 4)}")
    channel.ok(f"@axis /turn confirm:fight text:{LINES}")
    while channel.state.turn.targets:
        for player in ("allies", "axis"):
            channel.send(f"@{player} /answer default")
    for zone, lines in changes(channel.ok("@axis /turn confirm:end")).items():
        for verb, _, units in (line.partition(": ") for line in lines):
            sign = {"Add": 1, "Remove": -1}.get(verb)
            for group in read_units(units, channel.state.ruleset, "germany").force if sign else ():
                board[zone, group.owner, group.type] += sign * group.count
    assert {key: count for key, count in board.items() if count} == dict(pieces(channel.state))
