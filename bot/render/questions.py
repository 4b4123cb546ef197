"""A question as a card with buttons."""

from collections.abc import Sequence
from hashlib import sha256

from bot.render.cards import Action, Button, Card, mention
from rules.requests import Choice, Question
from rules.state import State


def key(choice: Choice) -> str:
    """What a button holds of its answer, which may be longer than a button can carry."""
    return sha256(choice.value.encode()).hexdigest()[:10]


def asks(card: Card, question: Question) -> bool:
    """Whether this is the question's card."""
    return any(button.action.options.get("question") == str(question.id) for button in card.buttons)


def question_card(view: State, question: Question, game: int, players: Sequence[str]) -> Card:
    prompt = question.prompt(view)
    name = view.ruleset.power_name(question.power)
    who = " ".join(map(mention, players)) or f"{name} has no player; /game join to answer:"
    options = {"game": str(game), "question": str(question.id)}
    return Card(
        notice=f"{who} {prompt.ask}",
        title=prompt.title,
        lines=prompt.lines,
        footer=f"Question {question.id}",
        power=question.power,
        buttons=tuple(
            Button(
                choice.label,
                Action("answer", {**options, "pick": key(choice)}),
                typed=f"/answer {choice.value}{' …' * bool(choice.form)}",
                style="main" if choice is prompt.choices[0] else "plain",
                menu=choice.menu,
            )
            for choice in prompt.choices
        ),
        pings=() if question.optional else tuple(players),
    )
