"""At a table, whoever is next hears of it, and an old question takes no stray word."""

from tests.support.table import started

SEATS = {"ann": "axis", "bob": "ussr", "cat": "uk, us"}


def with_officers():
    return started("board:aa50-1941 rules:chain-of-command", **SEATS)


def test_an_open_award_does_not_hide_a_turn():
    channel = with_officers()
    channel.ok("@gm /officer appoint power:ussr rank:3 zone:Baltic")
    channel.ok("@ann /attack zone:Baltic units:1 inf from:Poland defenders:1 inf")
    channel.ok("@ann /fight")
    channel.ok("@bob /answer ready", 6, 1)
    assert "waits for you to play USSR's turn" in channel.ok("@ann /done")
    assert len(channel.data("@bob /waiting")["waiting"]) == 2


def test_a_player_is_told_when_the_next_turn_is_his_too():
    channel = started("board:aa50-1941", **SEATS)
    assert "The next turn is yours too: China" in channel.ok("@cat /done power:us")
    assert "yours too" not in channel.ok("@cat /done")


def test_a_bare_yes_to_a_card_does_not_claim_an_old_award():
    channel = with_officers()
    landing = "zone:Morocco units:1 tank from:Gibraltar via:sz13 defenders:1 inf power:uk"
    channel.ok(f"@cat /attack {landing}")
    channel.ok("@cat /fight")
    assert "An award for Morocco" in channel.ok("@ann /answer ready", 1, 6)
    channel.ok("@cat /done")
    channel.ok("@ann /attack zone:Burma units:3 inf from:French Indo power:japan")
    channel.ok("@ann /fight")
    assert "Burma" in channel.refused("@cat /answer yes")
