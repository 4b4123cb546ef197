"""What a request to undo shows, and which cards an undo deals again."""

from rules.engine import questions
from tests.app.test_whose_answer import BOARD, CHINA, SIBERIA, WIN, numbers, with_a_claim
from tests.support.table import started


def test_a_request_names_an_unopposed_conquest():
    channel = started(BOARD, ann="axis", bob="allies")
    channel.ok("@ann /attack zone:Caucasus units:1 tank from:Ukraine")
    channel.ok("@ann /fight")
    channel.ok("@bob /answer default")
    assert "@bob: USSR is ready; Germany takes Caucasus\n" in channel.ok("@bob /game undo")


def test_a_request_names_conquests_beside_battles():
    channel = started(BOARD, ann="axis", bob="allies")
    channel.ok(CHINA)
    channel.ok("@ann /attack zone:Suiyuan units:1 inf from:Manchuria")
    channel.ok("@ann /fight")
    channel.ok("@bob /answer ready", *WIN)
    text = channel.ok("@bob /game undo")
    assert "Fukien: Japan v China; Japan takes Suiyuan and Fukien (dice 1–4)" in text


def test_an_unrelated_question_keeps_its_card_and_its_number():
    channel = with_a_claim()
    (claim,) = numbers(channel)
    channel.ok("@ann /done")
    channel.ok("@bob /attack zone:Manchuria units:1 inf from:Buryatia")
    assert "award" not in channel.ok("@bob /game undo")
    channel.ok(f"@ann /answer no question:{claim}")
    assert "An award for Fukien?" in channel.ok("@ann /game undo")
    assert "answered or replaced" in channel.refused(f"@ann /answer no question:{claim}")
    assert "award" not in channel.ok("@ann /game undo").partition("Further back")[2]


def test_an_allys_card_and_clock_outlive_an_undo():
    channel = started(BOARD, ann="axis", bob="ussr", cat="us")
    for line in (CHINA, SIBERIA, "@ann /fight", "@bob /answer ready"):
        channel.ok(line)
    (card,), (clock,) = questions(channel.state), channel.game.waits
    channel.later(hours=2)
    text = channel.ok("@bob /game undo")
    assert "USSR is attacked" in text
    assert "@cat" not in text
    assert card in questions(channel.state)
    assert clock in channel.game.waits
