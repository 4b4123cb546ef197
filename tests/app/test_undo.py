"""`/game undo`."""

from msgspec.structs import replace

from bot.store import history
from tests.support.table import CHAIN, started

ATTACK = "@ann /attack zone:Kiev units:2 tank defenders:1 inf against:ussr power:germany"
WIN = (1, 1, 6)


def table(options="board:open", **how):
    return started(options, ann="germany", jon="japan", bob="ussr", cat="uk", **how)


def fought(channel=None, faces=WIN):
    channel = channel or table()
    channel.ok(ATTACK)
    channel.ok("@ann /fight")
    channel.ok("@bob /answer ready", *faces)
    return channel


def owner(channel):
    return channel.data("/zone Kiev")["owner"]


def test_ones_own_steps_are_free_until_a_roll_or_an_answer():
    channel = table()
    assert "nothing to undo" in channel.refused("@ann /game undo")
    start = channel.state
    channel.ok(ATTACK)
    channel.ok("@ann /answer ask")
    assert "from 1 to 2" in channel.refused("@ann /game undo 3")
    assert "check the reading" in channel.ok("@ann /game undo")
    assert "answered or replaced" in channel.refused("@bob /answer ready question:2")
    channel.ok("@ann /game undo")
    assert channel.state.orders_for("germany", "Kiev").ask is None
    assert replace(channel.state, last_request=0, orders={}) == start


def test_an_opponents_answer_needs_his_sides_consent():
    channel = table()
    channel.ok(ATTACK)
    channel.ok("@ann /fight")
    channel.ok("@bob /answer correct 3 inf")
    before = channel.state
    assert "@bob or @cat: do you agree" in channel.ok("@ann /game undo")
    for player in ("ann", "jon", "eve"):
        assert "waits for @bob or @cat" in channel.refused(f"@{player} /game undo confirm:yes")
    assert "refuses" in channel.ok("@cat /game undo confirm:no")
    assert channel.state == before
    assert "@bob undoes 1 step" in channel.ok("@bob /game undo")


def test_voided_rolls_stay_on_record_and_their_numbers_are_not_used_again():
    channel = fought()
    assert "do you agree" in channel.ok("@bob /game undo")
    assert owner(channel) == "germany"
    assert "with the consent of @jon" in channel.ok("@jon /answer yes")
    assert channel.waiting == ["ussr"]
    assert "dice 4–6" in channel.ok("@bob /answer ready", 2, 2, 5)
    log = channel.ok("/game log")
    assert "(undone) · 2 tanks at 3: [1] [1]" in log
    assert "\n· 2 tanks at 3: [2] [2]" in log


def test_an_undo_never_rewinds_the_chain():
    channel = fought(table(source=CHAIN), ())
    channel.ok("@gm /game undo reason:wrong zone")
    assert "Link 2:" in channel.ok("@bob /answer ready")
    assert channel.data("/dice verify")["verified"]


def test_a_roll_outside_a_battle_ends_the_free_undo():
    channel = table()
    channel.ok(ATTACK)
    channel.ok("@ann /roll 1d6", 3)
    assert "do you agree" in channel.ok("@ann /game undo")


def test_a_battle_without_dice_is_not_undone_for_free():
    channel = fought(table("board:open dice:no-luck"), ())
    assert "do you agree" in channel.ok("@bob /game undo")


def test_an_allys_step_needs_that_ally():
    channel = table()
    channel.ok(ATTACK)
    assert channel.ok("@jon /game undo").startswith("@ann: do you agree")
    channel.refused("@bob /game undo confirm:yes")
    channel.ok("@ann /game undo confirm:yes")
    assert channel.state.turn is None


def test_a_master_who_is_not_playing_rules_with_a_reason():
    channel = fought()
    assert "reason:" in channel.refused("@gm /game undo 3")
    channel.ok("@gm /game undo 3 reason:the map was wrong")
    assert channel.state.turn is None
    log = channel.ok("/game log")
    assert "The game master, @gm, rules an undo" in log
    assert "Reason: the map was wrong" in log


def test_he_can_also_settle_a_request():
    channel = fought()
    channel.ok("@ann /game undo")
    assert "the ruling of the game master" in channel.ok("@gm /game undo confirm:yes")


def test_a_master_who_plays_or_has_played_is_no_judge():
    channel = fought(started(gm="japan", ann="germany", bob="allies"))
    assert "do you agree" in channel.ok("@gm /game undo reason:bad dice")
    channel.ok("@gm /game leave")
    channel.refused("@gm /game undo reason:bad dice")
    assert owner(channel) == "germany"


def test_a_request_lapses_when_play_moves_on_and_silence_never_grants_it():
    channel = fought()
    channel.ok("@bob /game undo")
    assert "@jon a reminder to agree" in channel.later(days=9)
    assert "lapses" in channel.ok("@ann /done")
    assert "moved on" in channel.refused("@ann /game undo confirm:yes")
    assert owner(channel) == "germany"


def test_newer_orders_and_seats_outlast_an_undo_and_used_orders_come_back():
    channel = table()
    channel.ok(ATTACK)
    channel.ok("@bob /orders zone:Kiev text:lose bomber")
    channel.ok("@ann /fight")
    channel.ok("@bob /answer ready", *WIN)
    assert "bomber" not in channel.ok("@bob /orders")
    channel.ok("@bob /orders submerge")
    channel.ok("@dan /game join us")
    channel.ok("@gm /game undo 2 reason:again")
    orders = channel.ok("@bob /orders")
    assert "submerge" in orders
    assert "In Kiev: lose bomber" in orders
    assert ("us", "china") in channel.state.teams


def test_an_undo_does_not_hand_a_successor_old_orders():
    channel = table()
    channel.ok(ATTACK)
    channel.ok("@bob /orders zone:Kiev text:lose bomber")
    channel.ok("@ann /fight")
    channel.ok("@bob /answer ready", *WIN)
    channel.ok("@bob /game replace ussr player:dan")
    channel.ok("@gm /game undo reason:again")
    assert "bomber" not in channel.ok("@dan /orders")


def test_only_the_latest_positions_are_kept(monkeypatch):
    monkeypatch.setattr(history, "STEPS_KEPT", 3)
    channel = table()
    for _ in range(5):
        channel.ok("@ann /done")
    assert channel.ok("@ann /game undo list").count("ends its turn") == 3
    channel.ok("@ann /game undo 3")
    assert (channel.state.round, channel.state.played) == (2, ("germany",))
