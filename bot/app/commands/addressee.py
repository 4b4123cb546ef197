"""What a typed `/answer` is meant for, when several things are open to one player."""

from collections.abc import Sequence
from enum import Enum
from urllib.parse import quote_plus

from bot.app.commands.game import ENDS, GOES_ON
from bot.app.commands.turn import moving
from bot.app.commands.undo import is_asked
from bot.app.context import Context
from bot.app.forms import NO, YES
from bot.app.seats import may_answer, powers_of
from bot.app.turn_form import drafts
from bot.app.turn_form.rehearsing import at_leisure
from bot.render.cards import Action, Button, Card
from bot.render.questions import key
from rules.engine import Answer, advance, questions
from rules.errors import Refusal
from rules.notation.text import fold
from rules.requests import DEFAULT, Choice, Question
from rules.view import view

LONGEST_CARRIED = 50  # of a typed answer, as it is encoded in a button's id
MOST_OFFERED = 10
VAGUE = (*YES, *NO, "none")  # which a player may well say to a card that needs more


class Matter(Enum):
    """What takes a yes without being a question of the rules."""

    ENDING = "Ending the game"
    UNDO = "The request to undo"
    DRAFT = "Declaring your turn form"


Addressee = Question | Matter


def open_to(context: Context) -> list[Question]:
    """Those that he may answer, the most pressing first, and among equals the oldest."""
    game, player = context.game, context.player
    own = powers_of(game, player)
    return sorted(
        (q for q in questions(game.state) if may_answer(game, player, q.power)),
        key=lambda q: (q.optional or q.by_name, not q.blocking, q.power not in own),
    )


def addressees(context: Context) -> Sequence[Addressee]:
    """All that his words can fairly be meant for. With more than one, he must be asked."""
    mine, matters = open_to(context), _matters(context)
    if fold(context["choice"]) == DEFAULT:
        # It fits everything, so it must never end a game or strike a bargain in passing.
        fitting = mine[:1]
        if not all(question.optional for question in mine):
            return fitting
    elif len(mine) == 1 and not matters:
        return mine
    else:
        fitting = [question for question in mine if _fits(context, question)]
    if Matter.ENDING in matters:  # any play drops it, so it is newer than every question
        return matters
    awaited = _foremost(context, [question for question in fitting if not question.optional])
    if not (matters or awaited) and fold(context["choice"]) in VAGUE:
        awaited = [question for question in mine if not question.optional][:1]
    optional = [question for question in fitting if question.optional]
    # An optional question is passed over only if it is known to be further up the channel.
    if Matter.UNDO in matters:
        optional = []
    elif awaited:
        optional = [question for question in optional if question.id > awaited[-1].id]
    elif not matters:
        optional = _own_first(context, optional)
    if matters or awaited or optional:
        return [*matters, *awaited, *optional]
    if _declares(context) and all(question.optional for question in mine):
        return [Matter.DRAFT]  # whose reading says what it waits for
    return mine[:1]  # whose refusal says what it takes


def _matters(context: Context) -> list[Matter]:
    game, player, word = context.game, context.player, fold(context["choice"])
    fits = {
        Matter.ENDING: game.ending == player and word in ENDS + GOES_ON,
        Matter.UNDO: is_asked(game, player) and word in YES + NO,
        Matter.DRAFT: _declares(context) and _draft_is_due(context),
    }
    return [matter for matter in Matter if fits[matter]]


def _declares(context: Context) -> bool:
    text = drafts.draft(context)
    # A `default` too many for a battle must not send moves that he has yet to look over.
    words = ("yes", "declare", "fight", *[DEFAULT] * (not text.startswith(drafts.LATER)))
    return bool(text) and context["choice"].casefold() in words


def _draft_is_due(context: Context) -> bool:
    game, state = context.game, context.game.state
    if moving(state) and not any(may_answer(game, context.player, p) for p in moving(state)):
        return False
    if drafts.draft(context).startswith(drafts.LATER):
        return at_leisure(state)
    # With attacks declared, `fight` is for their own card.
    declared = state.turn and state.turn.targets and fold(context["choice"]) == "fight"
    return not (declared or any(question.blocking for question in questions(state)))


def _foremost(context: Context, awaited: list[Question]) -> list[Question]:
    """A card that holds up play, and prints these very words, has the first claim on them."""
    awaited = _own_first(context, awaited)
    printed = [q for q in awaited if q.blocking and typed_choice(context, q)]
    return sorted(printed or awaited, key=lambda question: question.id)


def _own_first(context: Context, asked: list[Question]) -> list[Question]:
    own = powers_of(context.game, context.player)
    return [question for question in asked if question.power in own] or asked


def _fits(context: Context, question: Question) -> bool:
    """Whether the typed answer is one to this question. Trying it rolls nothing."""
    if typed_choice(context, question):
        return True
    try:
        advance(context.game.state, Answer(question.id, context["choice"]))
    except Refusal:
        return False
    return True


def typed_choice(context: Context, question: Question) -> Choice | None:
    """The button whose words were typed."""
    typed = fold(context["choice"])
    choices = question.choices(view(context.game.state, [question.power]))
    same = (
        c for c in choices if typed and typed in (fold(c.value), "" if c.menu else fold(c.label))
    )
    return next(same, None)


def ask_which(context: Context, rivals: Sequence[Addressee]) -> None:
    """Nothing is answered, and one tap sends his words where he meant them."""
    matters = [rival for rival in rivals if isinstance(rival, Matter)]
    asked = sorted((r for r in rivals if isinstance(r, Question)), key=lambda q: -q.id)
    ways = [_for_matter(context, matter) for matter in matters]
    ways += [_for_question(context, question) for question in asked[:MOST_OFFERED]]
    lines = [f"· {label}: {typed}" for label, typed, _ in ways]
    lines += ["/game status shows the older ones."] * (len(asked) > MOST_OFFERED)
    notice = "Which is that answer for? Nothing is answered yet."
    notice += " The newest question is listed first." * (len(asked) > 1)
    buttons = tuple(Button(label, action) for label, _, action in ways if action)
    context.reply.append(Card(notice=notice, lines=tuple(lines), buttons=buttons))
    context.fault = "\n".join((notice, *lines))


Way = tuple[str, str, Action | None]  # its name, the line to type, and what a button sends


def _for_matter(context: Context, matter: Matter) -> Way:
    game = context.game
    word = "no" if fold(context["choice"]) in GOES_ON else "yes"
    command, guard = {
        Matter.ENDING: ("game end", {}),
        Matter.UNDO: ("game undo", {"proposal": str(game.proposal and game.proposal.id)}),
        Matter.DRAFT: ("turn", {"draft": drafts.digest(context)}),
    }[matter]
    word = "fight" if fold(context["choice"]) == "fight" else word
    action = Action(command, {"game": str(game.id), **guard, "confirm": word})
    return matter.value, f"/{command} confirm:{word}", action


def _for_question(context: Context, question: Question) -> Way:
    game, text = context.game, context["choice"]
    options = {"game": str(game.id), "question": str(question.id)}
    action = None
    if choice := typed_choice(context, question):
        action = Action("answer", {**options, "pick": key(choice)})
    elif len(quote_plus(text)) <= LONGEST_CARRIED:
        action = Action("answer", {**options, "choice": text})
    label = f"Question {question.id}, “{question.title(view(game.state, [question.power]))}”"
    return label, f"/answer {text if action else '…'} question:{question.id}", action
