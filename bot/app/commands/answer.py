"""Answering a question, by button or by typing."""

from bot.app import completions
from bot.app.commands.game import settle_ending
from bot.app.commands.turn_form import settle_draft
from bot.app.commands.undo import is_asked, settle_undo
from bot.app.context import Context
from bot.app.declarations import Option, command
from bot.app.seats import may_answer, not_yours
from bot.render.cards import Action, Field, FormCard
from bot.render.questions import key
from bot.store.records import Game
from rules.engine import Answer, advance, questions
from rules.errors import Illegal, Malformed, Refusal, Stale
from rules.notation.text import fold
from rules.requests import DEFAULT, Choice, Question
from rules.view import view
from rules.wording import listed

CLOSED = "That has been answered or replaced already. /game status shows what is open."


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
    if _about_ending(context) and settle_ending(context, context["choice"]):
        return
    if _about_undoing(context) and settle_undo(context, context["choice"]):
        return
    if _about_draft(context) and settle_draft(context, context["choice"]):
        return
    question = _question(context)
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
        # He was not pinged for it, and may have forgotten that it is open.
        title = question.prompt(view(context.game.state, [question.power])).title
        raise Malformed(f"Nothing waits for you. If that is for “{title}”: {refusal}") from None
    context.spent = True


def _about_ending(context: Context) -> bool:
    """A `default` that may be meant for a battle must not end the game."""
    game = context.game
    if game.ending != context.player or context["question"]:
        return False
    asked = (q for q in questions(game.state) if may_answer(game, context.player, q.power))
    return fold(context["choice"]) != DEFAULT or all(question.optional for question in asked)


def _about_draft(context: Context) -> bool:
    game = context.game
    asked = (q for q in questions(game.state) if may_answer(game, context.player, q.power))
    return not (context["question"] or any(not q.optional or _fits(context, q) for q in asked))


def _about_undoing(context: Context) -> bool:
    """A word that fits one of his questions is meant for that."""
    game = context.game
    if context["question"] or not is_asked(game, context.player):
        return False
    asked = (q for q in questions(game.state) if may_answer(game, context.player, q.power))
    return not any(_fits(context, question) for question in asked)


def _question(context: Context) -> Question:
    game = context.playing
    asked = questions(game.state)
    if number := context["question"].lstrip("#"):
        if not number.isdecimal():
            raise Malformed("question: takes a question's number, which /game status shows.")
        asked = [question for question in asked if str(question.id) == number]
        if not asked:
            raise Stale(CLOSED)
    if not asked:
        raise Illegal("No question is open. /game status shows where the game stands.")
    mine = [q for q in asked if may_answer(game, context.player, q.power)]
    mine.sort(key=lambda question: question.optional or question.by_name)
    if not mine:
        if not number and all(question.optional for question in asked):
            raise Illegal("Nothing is asked of you. /game status shows where the game stands.")
        if len(asked) == 1:
            raise not_yours(game, asked[0].power)
        names = listed(dict.fromkeys(game.state.ruleset.power_name(q.power) for q in asked))
        raise Illegal(f"Nothing is asked of you. The referee waits for {names}.")
    if len(mine) == 1:
        return mine[0]
    return next(
        (q for q in mine if _fits(context, q)), next((q for q in mine if q.blocking), mine[0])
    )


def _fits(context: Context, question: Question) -> bool:
    """Whether the typed answer is one to this question. Trying it rolls nothing."""
    if _choice(context, question):
        return True
    try:
        advance(context.game.state, Answer(question.id, context["choice"]))
    except Refusal:
        return False
    return True


def _choice(context: Context, question: Question) -> Choice | None:
    """The button that was pressed, or whose words were typed."""
    choices = question.choices(view(context.game.state, [question.power]))
    if context["pick"]:
        for choice in choices:
            if key(choice) == context["pick"]:
                return choice
        raise Stale(CLOSED)
    typed = fold(context["choice"])
    same = (
        c for c in choices if typed and typed in (fold(c.value), "" if c.menu else fold(c.label))
    )
    return next(same, None)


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
