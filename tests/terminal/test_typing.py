"""Reading a line, and completing one."""

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from bot.app.dice.source import scripted
from bot.terminal.lines import read_line
from bot.terminal.prompt import FIRST_BATTLE, LineCompleter, typed_lines
from rules.errors import Refusal
from tests.support.table import Channel


@pytest.mark.parametrize(
    ("line", "player", "command", "options"),
    [
        ("@Ann /game join power:uk", "ann", "game join", {"power": "uk"}),
        ("game join uk", "you", "game join", {"power": "uk"}),
        ("/attack Units: 1 inf zone:Kiev", "you", "attack", {"units": "1 inf", "zone": "Kiev"}),
        ('/zone name:"West Russia"', "you", "zone", {"name": "West Russia"}),
        ("/answer correct Kiev: 3 inf", "you", "answer", {"choice": "correct Kiev: 3 inf"}),
        (
            "/battle attacker-orders:lose inf; submerge attacker:1 sub",
            *("you", "battle", {"attacker-orders": "lose inf; submerge", "attacker": "1 sub"}),
        ),
    ],
)
def test_a_value_runs_to_the_next_option(line, player, command, options):
    who, found, given = read_line(line)
    assert (who, found.name, given) == (player, command, options)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("/atack", "Did you mean attack?"),
        ("/game", "new, start"),
        ("@ann", "/help"),
        ("/fight now", "no option"),
        ("/roll dise:2d6", "/roll dice:"),
        ("/roll dice:1d6 dice:2d6", "twice"),
    ],
)
def test_a_line_that_cannot_be_read_says_why(line, reason):
    with pytest.raises(Refusal) as refusal:
        read_line(line)
    assert reason in str(refusal.value)


def completed(typed):
    completer = LineCompleter(Channel().table.referee)
    found = completer.get_completions(Document(typed), CompleteEvent())
    return [typed[: len(typed) + c.start_position] + c.text for c in found]


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("/ba", "/battle "),
        ("ba", "/battle "),
        ("@ann /game j", "@ann /game join "),
        ("/attack z", "/attack zone:"),
        ("/attack zone:kare", "/attack zone:Karelia S.S.R."),
        ("/attack zone:kar units:2 inf 1 ta", "/attack zone:kar units:2 inf 1 tank"),
        ("/battle attacker:1 inf defe", "/battle attacker:1 inf defender:"),
        ("/game new board:glo", "/game new board:global-1940"),
        ("/zone mosc", "/zone Russia"),
    ],
)
def test_completion(typed, line):
    assert line in completed(typed)


def test_nonsense_completes_to_nothing():
    assert completed("/wombat zone:") == []


def test_the_prompt_outlasts_ctrl_c_and_ends_at_quit():
    with create_pipe_input() as keys, create_app_session(keys, DummyOutput()):
        keys.send_text("/help\r/oops\x03/roll 1d6\rquit\r")
        assert list(typed_lines(Channel().table.referee)) == ["/help", "/roll 1d6"]


def test_the_suggested_first_battle_can_be_fought():
    assert "Attacker takes" in Channel(source=scripted([1])).ok(FIRST_BATTLE)
