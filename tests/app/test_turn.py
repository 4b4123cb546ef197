"""`/attack`, `/fight`, `/answer`, `/retreat` and `/done`, and who is asked."""

from datetime import UTC, datetime

import pytest

from bot.store.records import Call
from tests.support.table import started

KIEV = "@ann /attack zone:Kiev units:2 tank from:Poland defenders:2 inf against:ussr"
EGYPT = "@ann /attack zone:Egypt units:1 tank from:Libya defenders:1 inf against:uk"


@pytest.fixture
def channel():
    return started(ann="germany", bob="ussr, uk")


def both_attacked(channel):
    channel.ok(KIEV)
    channel.ok(EGYPT)
    return channel.ok("@ann /fight")


def test_the_reading_comes_first_and_a_conquest_changes_the_owner(channel):
    assert "Germany: 2 tanks from Poland\nUSSR: 2 infantry" in channel.ok(KIEV)
    assert "@bob USSR is attacked in Kiev." in channel.ok("@ann /fight")
    channel.ok("@bob /answer default", 1, 1, 2, 6)
    zone = channel.data("/zone Kiev")
    assert (zone["owner"], zone["units"]) == ("germany", {"germany": {"tank": 1}})
    assert "Taken: Kiev." in channel.ok("@ann /done")


def test_omitted_defenders_are_asked_and_shown_to_the_attacker(channel):
    channel.ok("@ann /attack zone:Kiev units:2 tank against:ussr")
    assert "What defends Kiev?" in channel.ok("@ann /fight")
    assert "USSR: 5 infantry" in channel.ok("@bob /answer 5 inf")
    assert channel.waiting == ["germany"]
    assert "calls off" in channel.ok("@ann /answer cancel")


def test_refusals_around_a_turn(channel):
    assert "No attack is declared" in channel.refused("@ann /fight")
    assert "No question is open" in channel.refused("@ann /answer default")
    assert "no battle to retreat from" in channel.refused("@ann /retreat")
    assert "needs units:" in channel.refused("@ann /attack zone:Kiev")
    assert "Add against:" in channel.refused("@ann /attack zone:Kiev units:1 inf")
    assert "/game join" in channel.refused(KIEV.replace("@ann", "@cat"))
    assert "played by @bob" in channel.refused(f"{KIEV} power:uk")
    channel.ok(KIEV)
    for line in ("/fight", "/done", "/attack zone:Rome units:1 inf against:italy power:uk"):
        assert "Germany's turn" in channel.refused(f"@bob {line}")
    assert "Only the attacker" in channel.refused("@bob /retreat")
    assert "played by @ann" in channel.refused("@bob /answer default")
    assert "before the fighting in Kiev" in channel.refused("@ann /done")
    channel.ok("@ann /fight")
    assert "waits for USSR" in channel.refused("@ann /fight")
    assert "Answer ready" in channel.refused("@bob /answer perhaps")
    assert "answered or replaced" in channel.refused("@bob /answer default question:1")
    assert "number" in channel.refused("@bob /answer default question:last")


def test_a_retreat_ordered_early_is_taken_at_the_first_chance(channel):
    channel.ok(KIEV)
    channel.ok("@ann /fight")
    assert "after round 1" in channel.ok("@ann /retreat")
    assert "retreats to Poland: 2 tanks" in channel.ok("@bob /answer default", 6, 6, 6, 6)


def test_an_attacker_who_is_asked_can_retreat_now(channel):
    channel.ok(KIEV)
    channel.ok("@ann /answer ask")
    assert "fight on or retreat?" in channel.ok("@bob /answer default", 6, 6, 6, 6)
    assert "not open to this retreat" in channel.refused("@ann /retreat to:Rome")
    assert "must go together" in channel.refused("@ann /retreat units:1 tank")
    channel.ok("@ann /retreat to:Poland")
    assert channel.data("/zone Poland")["units"] == {"germany": {"tank": 2}}


def test_a_player_with_several_powers_names_one_only_when_it_is_unclear():
    channel = started("board:aa50-1942")
    assert "Add power:" in channel.refused("@axis /attack zone:egypt units:1 inf")
    assert "Italy declares" in channel.ok("@axis /attack zone:egypt units:1 inf from:libya")


def test_an_option_typed_into_the_one_before_it_is_still_read(channel):
    def attack(**options):
        call = Call(str(options), "terminal", "ann", "attack", options, datetime.now(UTC))
        return channel.table.referee.handle(call)

    assert "given twice" in attack(zone="Kiev", units="2 tank zone:Minsk").error
    assert attack(zone="Kiev", units="2 tank From: Poland against:uk").error is None
    assert "2 tanks from Poland\nUK:" in channel.ok("@ann /game status")


def test_a_player_gets_one_card_for_all_his_powers(channel):
    text = both_attacked(channel)
    assert text.count("@bob") == 1
    assert "USSR and UK are attacked in 2 places" in text
    assert channel.waiting == ["ussr", "uk"]
    assert "Waiting for USSR and UK" in channel.ok("/game status")
    assert channel.ok("@bob /answer default", *[1] * 6).count("Round 1") == 2


def test_no_die_is_rolled_until_every_defender_has_answered():
    channel = started(ann="germany", bob="ussr", cat="uk")
    both_attacked(channel)
    channel.ok("@cat /answer default")
    assert "played by @bob" in channel.refused("@cat /answer default")
    channel.ok("@bob /answer default", *[1] * 6)


def test_a_card_is_split_when_a_seat_changes_hands(channel):
    both_attacked(channel)
    channel.ok("@bob /game leave uk")
    assert "@cat UK is attacked in Egypt." in channel.ok("@cat /game join uk")
    channel.ok("@bob /answer default")
    assert channel.waiting == ["uk"]
    channel.refused("@bob /answer default")
    channel.ok("@cat /answer default", *[1] * 6)


def test_cards_are_joined_when_one_player_takes_both_seats():
    channel = started(ann="germany", bob="ussr", cat="uk")
    both_attacked(channel)
    channel.ok("@cat /game leave")
    assert channel.ok("@bob /game join uk").count("USSR and UK are attacked") == 1
    channel.ok("@bob /answer default", *[1] * 6)


def test_its_side_answers_for_a_power_with_no_player():
    channel = started(ann="germany", bob="ussr")
    channel.ok(EGYPT)
    assert "@bob UK is attacked" in channel.ok("@ann /fight")
    channel.refused("@ann /answer default")
    channel.ok("@bob /answer default", 1, 6)


def test_at_a_table_moves_and_placements_go_into_the_summary():
    channel = started("board:aa50-1941")
    channel.ok("@axis /move units:2 inf from:Germany to:Poland")
    channel.ok("@axis /place units:1 tank zone:Germany")
    summary = channel.ok("@axis /done")
    assert "Germany moves 2 infantry from Germany to Poland." in summary
    assert "Germany places 1 tank in Germany." in summary


def test_a_draft_is_not_fought_until_it_is_declared():
    channel = started("board:aa50-1941")
    channel.ok("@axis /turn 2 inf poland -> baltic")
    assert "/turn" in channel.refused("@axis /fight")


def test_on_the_board_a_move_waits_for_the_battles():
    channel = started("style:board")
    for line in ("/done", "/attack zone:baltic units:2 inf from:Poland", "/fight"):
        channel.ok(f"@axis {line}")
    assert "wait for their defenders" in channel.refused("@axis /move 1 inf from:France to:Germany")
