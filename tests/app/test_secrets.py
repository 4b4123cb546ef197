"""One player's orders never reach another, by any way at all."""

import logging
import re
from base64 import b64encode
from contextlib import chdir

import pytest
from msgspec.structs import replace

from bot.app.declarations import COMMANDS
from bot.app.dice.chain import spend
from rules.officers.corps import Camp, corps
from rules.view import view
from tests.support.table import CHAIN, Channel, started

SECRETS = (
    "@bob /orders lose bomber, art, inf; retreat at 97 units",
    "@bob /orders zone:Karelia text:lose cruiser; retreat after round 83",
    "@bob /officer assign officer:1 zone:Karelia points:1",
)
OTHER_SECRETS = (
    "@bob /orders never submerge",
    "@bob /orders zone:Karelia text:keep 1 land unit",
    "@bob /officer assign officer:1 zone:Karelia points:0",
)
TRIES = ("", "ussr", "Karelia", "list", "all")


def attacked(secrets):
    seats = {"ann": "axis", "bob": "ussr", "cat": "uk"}
    channel = started("board:aa50-1942 rules:officers", source=CHAIN, **seats)
    channel.ok("@gm /officer appoint power:ussr rank:5 zone:Karelia branch:army")
    channel.ok("@ann /attack zone:Karelia units:3 tank from:Baltic defenders:2 inf")
    channel.ok("@ann /fight")
    for line in secrets:
        channel.ok(line)
    return channel


def prying(channel, spy, folder):
    """Every reply, post, error and file that each command gets him, each tried on a fresh copy."""
    shown = {}
    copy = Channel(source=lambda count, sides: [1] * count)
    lines = [f"/{name} {typed}" for name in COMMANDS for typed in TRIES]
    lines += ["/orders power:ussr", "/game undo 2 reason:x", "/game replace ussr player:dan"]
    with chdir(folder):
        for line in lines:
            channel.store._db.conn.backup(copy.store._db.conn)
            seen = [copy.send(f"@{spy} {line}")]
            seen += [copy.send("@dan /orders")] * ("replace" in line)
            for file in folder.iterdir():
                seen.append(file.read_bytes())
                file.unlink()
            shown[line] = re.sub("[0-9a-f]{64}", "(a hash)", repr(seen))
    return shown


@pytest.mark.parametrize("spy", ["ann", "cat", "gm", "admin"])
def test_whatever_his_secrets_are_everyone_else_sees_the_same(spy, tmp_path, caplog):
    caplog.set_level(logging.DEBUG)
    one, other = (prying(attacked(each), spy, tmp_path) for each in (SECRETS, OTHER_SECRETS))
    assert "axis-allies-referee-game" in one["/game export "]
    assert [line for line in one if one[line] != other[line]] == []
    assert not caplog.records


def test_the_same_prying_does_find_a_players_own_orders(tmp_path):
    assert "97 units" in prying(attacked(SECRETS), "bob", tmp_path)["/orders "]


def test_a_fault_does_not_put_orders_in_the_hosts_log(caplog, monkeypatch):
    channel = attacked(SECRETS)
    monkeypatch.setattr(channel.store, "save", None)
    assert "fault of its own" in channel.send("@bob /orders retreat at 61 units")["error"]
    assert caplog.records
    assert not re.search("(61|97) units|bomber", caplog.text)


def test_sealed_points_are_in_no_other_view_until_their_battle():
    channel = attacked(SECRETS)
    seen = {who: corps(view(channel.state, [who])).allotments for who in ("ussr", "uk", "germany")}
    assert ([a.points for a in seen["ussr"]], seen["uk"], seen["germany"]) == ([1], (), ())


def test_a_guards_order_of_loss_is_in_no_other_view():
    state = attacked(()).state
    book = replace(corps(state), camps=(Camp("ussr", "Russia", guard_first=True),))
    state = replace(state, records={"officers": book})
    assert [corps(view(state, [p])).camps[0].guard_first for p in ("ussr", "uk")] == [True, False]


def test_an_export_foretells_no_die(tmp_path):
    channel = attacked(())
    channel.ok("/roll 1d6")
    channel.ok(f"@gm /game export {tmp_path / 'game.json'}")
    text, chain = (tmp_path / "game.json").read_text(), channel.game.chain
    assert chain.end in text
    for secret in (chain.seed, spend(chain)[0], spend(chain)[1].shortcut):
        assert secret.hex() not in text
        assert b64encode(secret).decode() not in text
    assert "seed" not in repr(channel.game)
