"""Answering a question, by button or by typing."""

from collections.abc import Callable

from bot.app import completions
from bot.app.commands.addressee import Matter, addressees, ask_which, typed_choice
from bot.app.commands.game import settle_ending
from bot.app.commands.turn_form import settle_draft
from bot.app.commands.undo import is_asked, settle_undo
from bot.app.context import Context
from bot.app.declarations import Option, command
from bot.app.seats import may_answer, not_yours
from bot.render.cards import Action, Field, FormCard
from bot.render.questions import key
from bot.store.records import Game
from rules.engine import Answer, questions
from rules.errors import Illegal, Malformed, Stale
from rules.requests import DEFAULT, Choice, Question
from rules.view import view
from rules.wording import listed

CLOSED = "That has been answered or replaced already. /game status shows what is open."
SETTLE: dict[Matter, Callable[[Context, str], object]] = {
    Matter.ENDING: settle_ending,
    Matter.UNDO: settle_undo,
    Matter.DRAFT: settle_draft,
}


def _choices(game: Game | None, typed: str) -> list[str]:
    asked = questions(game.state) if game else []
    values = [c.value for q in asked if game for c in q.choices(view(game.state)) if not c.form]
    found = completions.matching(typed, [DEFAULT, *values])
    return list(dict.fromkeys([typed, *found])) if typed.strip() else found


@command(
    "answer",
    "Answer the referee's question, as a button would",
    Option("choice", "your answer; default takes the suggested one", True, _choices),
    Option("question", "which question's number, if you have several"),
    secret=True,
)
def answer(context: Context) -> None:
    meant = [_numbered(context)] if context["question"] else addressees(context)
    if not meant:
        raise _nothing_asked(context)
    if len(meant) > 1:
        ask_which(context, meant)
    elif isinstance(meant[0], Matter):
        SETTLE[meant[0]](context, context["choice"])
    else:
        _answer(context, meant[0])


def _answer(context: Context, question: Question) -> None:
    choice = _choice(context, question)
    if choice and choice.form and "text" not in context.call.options:
        context.form = _form(context, question, choice)
        return
    text = f"{choice.value} {context['text']}" if choice else context["choice"]
    try:
        context.play(Answer(question.id, text))
    except Malformed as refusal:
        if context["question"] or not question.optional:
            raise
        if is_asked(context.game, context.player):
            raise _nothing_asked(context) from None
        # He was not pinged for it, and may have forgotten that it is open.
        title = question.prompt(view(context.game.state, [question.power])).title
        raise Malformed(f"Nothing waits for you. If that is for “{title}”: {refusal}") from None
    context.spent = True


def _numbered(context: Context) -> Question:
    game, number = context.playing, context["question"].lstrip("#")
    if not number.isdecimal():
        raise Malformed("question: takes a question's number, which /game status shows.")
    question = next((q for q in questions(game.state) if str(q.id) == number), None)
    if question is None:
        raise Stale(CLOSED)
    if not may_answer(game, context.player, question.power):
        raise not_yours(game, question.power)
    return question


def _nothing_asked(context: Context) -> Illegal:
    game = context.playing
    if is_asked(game, context.player):
        return Illegal("A request to undo waits for you. Answer yes or no.")
    asked = questions(game.state)
    if not asked:
        return Illegal("No question is open. /game status shows where the game stands.")
    if all(question.optional for question in asked):
        return Illegal("Nothing is asked of you. /game status shows where the game stands.")
    if len(asked) == 1:
        return not_yours(game, asked[0].power)
    names = listed(dict.fromkeys(game.state.ruleset.power_name(q.power) for q in asked))
    return Illegal(f"Nothing is asked of you. The referee waits for {names}.")


def _choice(context: Context, question: Question) -> Choice | None:
    """The button that was pressed, or whose words were typed."""
    if not context["pick"]:
        return typed_choice(context, question)
    for choice in question.choices(view(context.game.state, [question.power])):
        if key(choice) == context["pick"]:
            return choice
    raise Stale(CLOSED)


def _form(context: Context, question: Question, choice: Choice) -> FormCard:
    assert choice.form is not None
    options = {"game": str(context.game.id), "question": str(question.id), "pick": key(choice)}
    form = choice.form
    example = "; ".join((form.text or form.hint).splitlines())
    return FormCard(
        choice.label.rstrip("…"),
        Action("answer", options),
        (Field("text", form.label, form.hint, form.text, long=True),),
        typed=f"/answer {choice.value} {example}",
    )
