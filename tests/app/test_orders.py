"""`/orders`: they are followed, and nobody else sees them."""

from datetime import UTC, datetime

import pytest

from bot.store.records import Call
from tests.support.table import started

ATTACK = "@ann /attack zone:Kiev units:1 tank from:Poland defenders:1 inf 1 art against:ussr"


@pytest.fixture
def channel():
    channel = started(ann="germany", bob="ussr, uk", cat="us")
    channel.ok("@bob /orders lose bomber, art")
    return channel


def fight(channel):
    """One hit each, which ends it."""
    channel.ok(ATTACK)
    channel.ok("@ann /fight")
    return channel.ok("@bob /answer default", 1, 1, 6)


def test_orders_cover_all_a_players_powers_and_are_followed(channel):
    assert "USSR, UK\nlose bomber, artillery" in channel.ok("@bob /orders")
    assert "USSR loses 1 artillery." in fight(channel)


@pytest.mark.parametrize("line", ["none", "text:lose inf zone:Kiev", "text:lose inf power:ussr"])
def test_orders_can_be_cleared_or_narrowed(channel, line):
    channel.ok(f"@bob /orders {line}")
    assert "USSR loses 1 infantry." in fight(channel)


def test_orders_that_cannot_be_read_leave_the_old_ones(channel):
    assert "wombats" in channel.refused("@bob /orders lose wombats")
    assert "/game join" in channel.refused("@gm /orders lose inf")


def test_changing_one_powers_orders_by_form_leaves_the_others(channel):
    def send(id, options):
        call = Call(id, "terminal", "bob", "orders", options, datetime.now(UTC))
        return channel.table.referee.handle(call)

    button = send("1", {"power": "uk"}).reply[0].buttons[0]
    form = send("2", button.action.options).form
    send("3", form.action.options | {"text": "submerge"})
    assert "USSR\nlose bomber, artillery\nUK\nsubmerge" in channel.ok("@bob /orders")


@pytest.mark.parametrize("player", ["ann", "cat", "gm"], ids=["enemy", "ally", "master"])
def test_orders_reach_no_other_player(channel, player):
    seen = [channel.send(ATTACK), channel.send("@ann /fight")]
    lines = ["/orders", "/orders power:ussr", "/game status", "/game log", "/zone Kiev"]
    lines += ["/answer orders", "/answer correct"]
    seen += [channel.send(f"@{player} {line}") for line in lines]
    assert "bomber" not in str(
        [*seen, channel.table.referee.suggest("terminal", "answer", "choice", "")]
    )


def test_orders_do_not_pass_on_with_a_seat(channel):
    channel.ok("@bob /game leave")
    channel.ok("@cat /game join ussr")
    assert "bomber" not in channel.ok("@cat /orders")


def test_orders_given_for_an_empty_seat_do_not_reach_whoever_takes_it():
    channel = started(ann="germany", bob="uk")
    channel.ok(ATTACK)
    channel.ok("@ann /fight")
    channel.ok("@bob /answer orders lose bomber", 1, 1, 6)
    channel.ok("@cat /game join ussr")
    assert "bomber" not in channel.ok("@cat /orders")
