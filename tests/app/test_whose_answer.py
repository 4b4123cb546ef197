"""Who holds a power that has no seat of its own, and where a typed answer goes."""

import pytest

from rules.engine import questions
from tests.support.table import started

BOARD = "board:aa50-1942"
CHINA = "@ann /attack zone:Fukien units:3 inf from:Kiangsu defenders:1 inf"
SIBERIA = "@ann /attack zone:Buryatia units:1 inf from:Manchuria defenders:1 inf"
WIN = (1, 6, 6, 6)


def numbers(channel):
    return [question.id for question in questions(channel.state)]


def test_the_american_player_holds_a_free_china_in_every_respect():
    channel = started(BOARD, ann="axis", bob="ussr", cat="uk, us")
    assert "China: @cat" in channel.ok("/game status")
    channel.ok("@cat /orders lose ftr")
    assert "lose fighter" in channel.ok("@cat /orders power:china")
    channel.ok(CHINA)
    channel.ok(SIBERIA)
    channel.ok("@ann /attack zone:India units:1 inf power:japan defenders:1 inf")
    channel.ok("@ann /fight")
    his, bobs = questions(channel.state)
    assert (his.powers, bobs.powers) == (("china", "uk"), ("ussr",))
    assert "played by @cat" in channel.refused(f"@bob /answer ready question:{his.id}")
    assert "USSR is ready" in channel.ok("@bob /answer ready")


def test_china_can_still_be_taken_and_its_orders_stay_with_their_author():
    channel = started(BOARD, ann="axis", cat="us")
    channel.ok("@cat /orders lose ftr")
    assert "goes with US" in channel.refused("@cat /game leave china")
    channel.ok("@dan /game join china")
    assert "fighter" not in channel.ok("@dan /orders")
    channel.ok("@dan /orders lose art")
    assert "@cat has China too" in channel.ok("@dan /game leave")
    assert "artillery" not in channel.ok("@cat /orders")
    channel.ok("@cat /orders lose ftr")
    channel.ok("@cat /game replace us player:eve")
    assert "fighter" not in channel.ok("@eve /orders power:china")


def test_the_american_player_is_not_asked_whether_he_means_china():
    channel = started(ann="axis", cat="us")
    text = channel.ok("@cat /attack zone:Java units:1 inf against:japan")
    assert "US declares" in text
    channel.ok("@cat /answer cancel")
    assert "play China's turn" in channel.ok("@cat /done") + channel.ok("/game status")


@pytest.mark.parametrize("word", ["ready", "default"])
def test_his_own_card_comes_before_a_free_allys(word):
    channel = started(BOARD, ann="axis", bob="ussr")
    for line in (CHINA, SIBERIA, "@ann /fight"):
        channel.ok(line)
    assert "USSR is ready" in channel.ok(f"@bob /answer {word}")
    assert channel.waiting == ["china"]


def with_a_claim(how="fight"):
    """Japan has taken Fukien, and may claim an award for it."""
    channel = started(f"{BOARD} rules:officers", ann="axis", bob="allies")
    channel.ok(CHINA)
    channel.ok(f"@ann /answer {how}")
    assert "An award for Fukien?" in channel.ok("@bob /answer ready", *WIN)
    return channel


@pytest.mark.parametrize("word", ["yes", "default"])
def test_a_request_to_undo_comes_before_an_optional_question(word):
    channel = with_a_claim()
    channel.ok("@bob /game undo")
    assert "yes or no" in channel.refused("@ann /answer maybe")
    assert "with the consent of @ann" in channel.ok(f"@ann /answer {word}")


def test_a_yes_that_fits_a_draft_and_a_claim_is_asked_about():
    channel = with_a_claim()
    (claim,) = numbers(channel)
    channel.ok("@ann /done")
    channel.ok("@ann /turn text:1 tank Ukraine -> Caucasus vs 1 inf")
    error = channel.refused("@ann /answer yes")
    assert "/turn confirm:yes" in error
    assert f"/answer yes question:{claim}" in error
    assert "claims no award" in channel.ok("@ann /answer no")
    assert "Germany declares" in channel.ok("@ann /answer yes")


def test_a_card_that_awaits_him_comes_before_an_older_claim():
    channel = with_a_claim()
    channel.ok("@ann /done")
    channel.ok("@ann /attack zone:Caucasus units:1 tank from:Ukraine defenders:1 inf")
    channel.ok("@ann /answer yes")
    assert channel.waiting == ["ussr"]


def test_two_claims_are_told_apart_by_number():
    channel = started(f"{BOARD} rules:officers", ann="axis", bob="allies")
    channel.ok(CHINA)
    channel.ok(SIBERIA.replace("units:1", "units:3"))
    channel.ok("@ann /fight")
    channel.ok("@bob /answer ready", *WIN, *WIN)
    old, new = numbers(channel)
    error = channel.refused("@ann /answer yes")
    assert error.index(f"question:{new}") < error.index(f"question:{old}")
    channel.ok(f"@ann /answer no question:{new}")
    assert numbers(channel) == [old]


def test_default_goes_to_what_holds_up_a_battle_and_not_to_a_promotion():
    channel = with_a_claim("ask")
    assert "do you take the award?" in channel.ok("@ann /answer yes")
    (offer,) = numbers(channel)
    channel.ok("@ann /done")
    channel.ok("@bob /attack zone:Manchuria units:1 inf from:Buryatia defenders:1 inf")
    channel.ok("@bob /fight")
    assert "Which is that answer for?" in channel.refused("@ann /answer yes")
    assert "Japan is ready" in channel.ok("@ann /answer default", 1, 1)
    assert offer in numbers(channel)


def test_a_yes_to_an_undo_never_ends_the_game_unasked():
    channel = started(gm="axis", bob="allies")
    channel.ok("@gm /attack zone:Kiev units:1 tank against:ussr power:germany")
    channel.ok("@gm /game end")
    channel.ok("@bob /game undo")
    error = channel.refused("@gm /answer yes")
    assert "/game end confirm:yes" in error
    assert "/game undo confirm:yes" in error
