"""Playing a copy of an export on, with the suggested answers, to the start of the next turn."""

from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import UTC, datetime
from random import Random

from bot.app.by_post.status import status_card
from bot.app.context import Context
from bot.app.dice.luck import tally
from bot.app.exports import Export
from bot.app.vetting.position import LARGEST_STACK, loose_ends
from bot.render.reports import reports
from bot.render.rule_sheet import rules_line
from bot.store.database import Store
from bot.store.records import Call, Game
from rules.campaign.finishing import EndPhase
from rules.engine import Answer, Input, questions
from rules.errors import Refusal
from rules.state import State
from rules.turn.turns import EndTurn
from rules.view import view

STEPS = 40
MOST_DICE = 10 * LARGEST_STACK


def faults(export: Export) -> Iterator[str]:
    state, doing = export.state, "its log cannot be shown"
    random = Random(0)  # these dice decide nothing

    def roll(count: int, sides: int) -> list[int]:
        if count > MOST_DICE:
            raise OverflowError
        return random.choices(range(1, sides + 1), k=count)

    try:
        for entry in export.log:
            reports(state.ruleset, entry.events, log=True)
            tally(entry.events, {})
        doing = "its position cannot be shown"
        game = Game("", "", export.master, state, export.status, export.seats)
        rules_line(state)
        status_card(game)
        for question in questions(state):
            doing = f"question {question.id} is about something that is not there"
            question.prompt(view(state))
        doing = "its turn cannot be played to the end"
        with closing(Store(None)) as store:
            call = Call("", "", "", "game import", {}, datetime.now(UTC))
            for _ in range(STEPS * (export.status == "playing")):
                if not (after := _step(Context(call, store, roll), game)):
                    break
                game = after
                status_card(game)
                yield from loose_ends(game.state)
                if (game.state.round, game.state.played) != (state.round, state.played):
                    break
    except Exception:
        yield doing


def _step(context: Context, game: Game) -> Game | None:
    """The game after the first input that is legal, if any is."""
    for input in _inputs(game.state):
        context.latest = game
        with suppress(Refusal):
            context.play(input)
            return context.latest
    return None


def _inputs(state: State) -> Iterator[Input]:
    for question in questions(state):
        yield Answer(question.id)
    if state.turn and state.holds_board:
        yield EndPhase(state.turn.awaited)
    elif state.turn:
        yield EndTurn(state.turn.power, state.turn.partners)
