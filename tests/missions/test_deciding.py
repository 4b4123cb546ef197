"""The Decide form on the defender's card."""

import pytest

from tests.missions.flying import Game


def landing(defenders="defenders:1 inf"):
    game = Game("global-1940", power="us")
    game.edit("Japan", "units:2 fighters")
    game.attack("Korea", f"1 inf via:sz6 bombard:1 cruiser {defenders}")
    game.say("/fight")
    return game


@pytest.mark.parametrize(
    "answer",
    [
        "decide 6 Sea Zone: no scramble; 6 Sea Zone: kamikaze 1",
        "decide sz6: No Scramble; KAMIKAZE 1.",
        "Korea: no scramble; kamikaze 1",
        "kamikaze 1; don't scramble",
    ],
)
def test_one_answer_settles_every_choice_however_it_names_the_zone(answer):
    game = landing()
    report = game.reply(f"/answer {answer}", "6 1 6")
    assert "5 strikes left" in report
    assert "scrambles" not in report


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ("decide Siam: scramble 1", "not on your card"),
        ("decide scramble 1; no scramble", "contradict"),
        ("decide submerge", "Say which zone"),
    ],
)
def test_a_bad_answer_leaves_the_card_open(answer, reason):
    game = landing()
    assert reason in game.channel.refused(f"@axis /answer {answer}")
    assert game.channel.waiting == ["japan"]


def test_the_form_opens_with_what_would_be_done():
    state = landing().channel.state
    (form,) = (c.form for c in state.requests[0].prompt(state).choices if c.value == "decide")
    assert form.text == "6 Sea Zone: no kamikaze\n6 Sea Zone: scramble 2 fighters"


def test_a_choice_does_not_say_that_nothing_defends():
    game = landing(defenders="")
    assert "What defends Korea?" in game.reply("/answer no scramble")
    assert game.owner("Korea") == "japan"


def test_a_defender_who_wants_to_be_asked_is_asked():
    game = landing()
    assert "kamikaze?" in game.reply("/answer ask")
    assert "scramble?" in game.reply("/answer no kamikaze")
