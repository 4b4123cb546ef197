"""Who is awaited, and what happens when he does not come. It is noon UTC on a Monday."""

from datetime import timedelta

import pytest

from tests.support.table import MONDAY_NOON, Channel, started

ATTACK = "@ann /attack zone:Kiev units:2 tank defenders:1 inf 1 art against:ussr power:germany"
WIN = (1, 1, 6, 6)


def table(path=None):
    return started(path=path, ann="axis", bob="ussr", cat="uk")


def attacked(channel=None, line=ATTACK):
    channel = channel or table()
    channel.ok(line)
    channel.ok("@ann /fight")
    return channel


def owed(channel, player):
    return channel.data(f"@{player} /waiting")["waiting"]


def test_status_says_who_owes_what_and_by_when():
    channel = attacked()
    assert (
        "Waiting for USSR (@bob) to answer “Germany attacks USSR”. "
        "Orders answer at 12:00 UTC on Tue 5 Jan."
    ) in channel.ok("/game status")
    assert [wait["due"] for wait in owed(channel, "bob")] == ["2027-01-05T12:00:00+00:00"]
    assert owed(channel, "cat") == owed(channel, "ann") == []


def test_a_defender_is_reminded_once_and_then_his_orders_answer():
    channel = table()
    channel.ok("@bob /orders lose art, inf")
    attacked(channel)
    assert channel.later(hours=19, minutes=59) == ""
    assert "@bob a reminder" in channel.later(minutes=1)
    assert channel.later(hours=3, minutes=59) == ""
    text = channel.later(1, 6, 6, 6, 1, 6, 6, minutes=1)
    assert text.index("loses 1 artillery") < text.index("loses 1 infantry")
    told = "Time has run out for @bob, so standing orders answer for USSR."
    assert told in text
    assert told in channel.ok("/game log")


def test_deadlines_survive_a_restart(tmp_path):
    attacked(table(tmp_path / "a.db")).store.close()
    assert "Germany takes Kiev" in Channel(tmp_path / "a.db").later(*WIN, hours=24)


def test_a_command_between_a_deadline_and_its_alarm_does_not_put_it_off():
    channel = attacked()
    channel.later(hours=23)
    channel.now += timedelta(hours=2)
    channel.table.catch_up, catch_up = str, channel.table.catch_up
    assert "run out" not in channel.ok("@cat /orders submerge")
    channel.table.catch_up = catch_up
    assert "Germany takes Kiev" in channel.later(*WIN, seconds=1)


def test_one_missed_deadline_settles_the_rest_of_his_battles():
    channel = table()
    channel.ok("@bob /orders ask me")
    channel.ok(ATTACK)
    channel.ok("@ann /answer ask")
    channel.later(1, 6, 6, 6, hours=24)
    assert channel.waiting == ["germany"]
    assert "Germany takes Kiev" in channel.ok("@ann /answer default", 1, 6, 6)


def test_he_is_asked_again_once_he_shows_up():
    channel = table()
    channel.ok("@bob /orders ask me")
    channel.ok(ATTACK)
    channel.ok("@ann /answer ask")
    channel.later(6, 6, 6, 6, hours=24)
    channel.ok("@bob /game status")
    channel.ok("@ann /answer default", 1, 6)
    assert channel.waiting == ["ussr"]


def test_a_new_attack_gets_its_whole_time_after_a_missed_one():
    channel = attacked()
    channel.ok(ATTACK.replace("Kiev", "Cairo").replace("ussr", "uk"))
    channel.ok("@ann /fight")
    channel.ok("@cat /away 3 days")
    assert "answer for USSR" in channel.later(hours=24)
    attacked(channel, ATTACK.replace("Kiev", "Minsk"))
    assert "ussr" in channel.waiting


@pytest.mark.parametrize("asked", [False, True])
def test_nobodys_own_turn_is_played_for_him(asked):
    channel = table()
    channel.ok(ATTACK)
    if asked:
        channel.ok("@ann /answer ask")
        channel.ok("@bob /answer ready", 6, 6, 6, 6)
    before = channel.state
    text = channel.later(days=60)
    assert channel.state == before
    assert (text.count("@ann a reminder"), text.count("has run out")) == (1, 3)
    assert "@bob" not in text
    assert channel.game.alarm is None


def test_orders_cannot_say_that_a_territory_is_empty():
    channel = attacked(line="@ann /attack zone:Kiev units:1 tank against:ussr power:germany")
    assert "cannot say what defends Kiev" in channel.later(hours=24)
    assert channel.waiting == ["ussr"]
    channel.ok("@ann /game undo")
    channel.ok("@ann /answer change Kiev: 1 tank; defenders: 1 inf")
    channel.ok("@ann /fight")
    assert "Germany takes Kiev" in channel.later(1, 6, hours=24)


def test_silence_is_not_consent():
    channel = table()
    channel.ok("@ann /rules on low-luck")
    channel.later(days=9)
    assert channel.state.ruleset.dice.id == "dice"


def test_the_next_power_is_told_when_a_turn_ends():
    channel = table()
    assert "@bob the game waits for you to play USSR's turn." in channel.ok("@ann /done germany")
    assert "Japan's turn" in channel.ok("@bob /done")
    channel.ok("@ann /done japan")
    channel.ok("@cat /done")
    assert "@ann" not in channel.ok("@ann /done italy")
    assert [wait["what"] for wait in owed(channel, "ann")] == ["play Germany's turn"]


def test_a_ping_waits_for_the_morning_and_so_does_the_clock():
    channel = table()
    channel.ok("@bob /me timezone:Sydney")  # where it is 23:00
    attacked(channel)
    assert channel.later(hours=8, minutes=59) == ""
    assert "@bob the game waits for you" in channel.later(minutes=1)
    assert channel.later(hours=12) == ""
    # At 04:00 he sleeps, and at 08:00 it is too late.
    assert "a reminder" in channel.later(hours=1)
    assert channel.later(hours=10, minutes=59) == ""
    assert "Time has run out" in channel.later(*WIN, minutes=1)


def test_a_deadline_in_the_night_moves_to_the_morning():
    channel = table()
    channel.ok("@gm /game settings deadline:12h")
    channel.ok("@bob /me timezone:UTC")
    attacked(channel)
    assert owed(channel, "bob")[0]["due"] == "2027-01-05T09:00:00+00:00"


def test_a_holiday_stops_the_clock_and_it_starts_afresh():
    channel = attacked()
    channel.later(hours=10)
    assert "away until 00:00 UTC on Fri 8 Jan" in channel.ok("@bob /away friday")
    assert channel.later(days=3, hours=1) == ""
    text = channel.later(hours=1)
    assert "@bob is back." in text
    assert "@bob the game waits" in text
    assert "Time has run out" in channel.later(*WIN, hours=24)


def test_a_player_can_come_back_early():
    channel = attacked()
    channel.ok("@bob /away 2 weeks")
    channel.later(days=1)
    assert "@bob is back." in channel.ok("@bob /away back")
    assert owed(channel, "bob")[0]["due"] == "2027-01-06T12:00:00+00:00"
    assert "not away" in channel.refused("@bob /away back")
    assert "60 days" in channel.refused("@bob /away 61 days")


def test_a_deputy_acts_until_the_player_is_back():
    channel = attacked()
    assert "Name an ally" in channel.refused("@bob /away 3d deputy:@ann")
    assert "@dan the game waits" in channel.ok("@bob /away 3d deputy:@Dan")
    assert (len(owed(channel, "dan")), owed(channel, "bob")) == (1, [])
    assert "only a deputy" in channel.refused("@dan /game leave")
    assert "your enemy" in channel.refused("@ann /game join us")
    channel.ok("@dan /answer ready", *WIN)
    channel.ok("@ann /done")
    assert "USSR ends its turn" in channel.ok("@dan /done")
    channel.later(days=3)
    assert "no power" in channel.refused("@dan /orders")


def test_a_deputys_own_orders_are_his_own_and_the_absent_player_may_still_answer():
    channel = attacked()
    channel.ok("@bob /away 3d deputy:cat")
    channel.ok("@cat /orders submerge")
    assert "submerge" not in channel.ok("@bob /orders")
    assert "Germany takes Kiev" in channel.ok("@bob /answer ready", *WIN)


def test_orders_can_defend_at_once_during_a_holiday():
    channel = attacked()
    text = channel.ok("@bob /away 3d defence:orders", *WIN)
    assert "Standing orders answer for USSR." in text
    channel.ok(ATTACK.replace("Kiev", "Minsk"))
    assert "Germany takes Minsk" in channel.ok("@ann /fight", *WIN)


def test_a_shorter_deadline_spares_a_running_clock_and_off_stops_it():
    channel = attacked()
    assert "Only the game master" in channel.refused("@ann /game settings deadline:1")
    assert "keep their time" in channel.ok("@gm /game settings deadline:1")
    assert channel.later(hours=22) == ""
    channel.ok("@gm /game settings deadline:off")
    assert channel.later(days=30) == ""
    channel.ok("@gm /game settings deadline:2 days")
    assert channel.game.waits[0].due == channel.now + timedelta(days=2)


def test_a_deadline_that_passed_while_the_referee_was_down_starts_afresh():
    channel = attacked()
    channel.now += timedelta(days=3)
    channel.table.referee.wake(channel.game.id, "terminal", channel.now, able_since=channel.now)
    assert "@bob the game waits" in channel.table.catch_up()
    assert channel.game.waits[0].due == MONDAY_NOON + timedelta(days=4)


def test_a_game_that_fails_at_its_deadline_is_put_off_and_not_harmed(caplog):
    channel = attacked()
    channel.later(hours=23)
    before = channel.game
    channel.now += timedelta(hours=1)
    assert channel.table.catch_up() == ""  # no dice are scripted
    assert "failed" in caplog.text
    assert channel.game == before
    assert channel.table.referee.due(channel.now + timedelta(minutes=29)) == []
    channel.now += timedelta(minutes=30)
    assert "Germany takes Kiev" in channel.later(*WIN, seconds=1)


def test_an_ended_game_has_no_alarm_and_waits_for_nobody():
    channel = attacked()
    channel.ok("@gm /game end yes")
    assert channel.table.referee.due(channel.now + timedelta(days=99)) == []
    assert owed(channel, "bob") == []
