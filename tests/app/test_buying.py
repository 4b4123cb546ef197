"""`/buy` at a table, and the reminders that rules give there."""

from rules.campaign.economy.purchasing import bought
from tests.support.table import started


def test_a_purchase_is_priced_counted_and_logged_with_no_money_held():
    channel = started("board:global-1940")
    text = channel.ok("@allies /buy units:3 inf, 1 minor factory power:uk_pacific")
    assert "UK Pacific buys 3 infantry, 1 minor factory for 21 IPCs." in text
    assert "That makes 27 this turn" in channel.ok("@allies /buy units:1 tank power:uk pacific")
    assert not (channel.state.ipcs or channel.state.reserve)
    assert "buys 1 tank for 6" in channel.ok("@axis /game log")
    assert "UK pays 27 IPCs" in channel.ok("@allies /done")


def test_none_takes_it_back():
    channel = started()
    assert "nothing this turn" in channel.refused("@axis /buy units:none power:japan")
    channel.ok("@axis /buy units:2 tanks power:japan")
    assert "worth 10 IPCs" in channel.ok("@axis /buy none")
    assert not bought(channel.state, "japan")
    assert "pays" not in channel.ok("@axis /done")


def test_it_is_the_open_turns_and_never_guessed():
    channel = started()
    assert "Which of your powers" in channel.refused("@axis /buy 1 inf")
    channel.ok("@axis /buy units:1 inf power:italy")
    assert "Italy's turn is open" in channel.refused("@allies /buy units:1 inf power:uk")


def test_the_turn_form_counts_towards_the_same_purchases():
    channel = started("rules:manpower", ann="germany", bob="allies")
    channel.ok("@ann /buy 4 inf")
    text = channel.ok("@ann /turn text:buy 4 inf")
    assert "for 18 IPCs (manpower)" in text


def test_the_board_needs_no_reminders():
    channel = started("style:board rules:capital-shipyards")
    assert "Capital shipyards" not in channel.ok("@axis /buy 1 carrier")


def test_the_edition_says_who_buys_what():
    channel = started("board:pacific-2001")
    assert "Only US buys marines" in channel.refused("@axis /buy 1 marine")
    channel.ok("@allies /buy units:1 marine power:us")
    channel = started("board:pacific-1940")
    assert "China buys only" in channel.refused("@allies /buy units:1 tank power:china")
    channel.ok("@allies /buy units:1 art power:china")
    channel.ok("@gm /edit zone:Yunnan owner:japan reason:test")
    assert "Burma Road is closed" in channel.refused("@allies /buy units:1 art power:china")
    started("board:open edition:1940").ok("@allies /buy units:1 art power:china")
    started("board:pacific-1940 rules:burma-road-aid").ok("@allies /buy units:1 tank power:china")


def test_in_a_shared_turn_each_power_pays_for_its_own():
    channel = started("board:pacific-1940 rules:joint-allied-turn")
    channel.ok("@allies /buy units:1 inf power:china")
    channel.ok("@allies /buy units:1 tank power:uk")
    text = channel.ok("@allies /done")
    assert "China pays 3 IPCs" in text and "UK pays 6 IPCs" in text and "US pays" not in text
