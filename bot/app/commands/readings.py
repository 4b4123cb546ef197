"""Every order brings the reading back, so it repeats only the attacks that need a fresh look."""

from msgspec.structs import replace

from bot.app.context import Context
from bot.app.reactions import Played, after_play
from bot.render.cards import Action, Button, Card
from bot.render.questions import asks
from rules.engine import questions
from rules.state import State
from rules.turn.declaring import Confirm
from rules.turn.reading import reading
from rules.view import view
from rules.wording import heading, listed

FEWEST = 2  # one attack is hardly longer than the words that would stand for it
SHOW_ALL = Button("Show all", Action("game status"), "/game status")


@after_play
def shorten_reading(context: Context, played: Played) -> None:
    if not any(isinstance(question, Confirm) for question in questions(played.before)):
        return
    asked = [q for q in questions(played.after) if isinstance(q, Confirm)]
    for at, card in enumerate(context.posts):
        if any(asks(card, question) for question in asked):
            context.posts[at] = _shortened(card, _readings(played.before), _readings(played.after))


def _readings(state: State) -> dict[str, tuple[str, ...]]:
    seen = view(state)
    targets = seen.turn.targets if seen.turn else ()
    return {attack.zone: tuple(reading(seen, attack, warn=True)) for attack in targets}


def _shortened(
    card: Card, before: dict[str, tuple[str, ...]], now: dict[str, tuple[str, ...]]
) -> Card:
    same = [zone for zone, lines in now.items() if lines == before.get(zone)]
    same = [zone for zone in same if not any(line.startswith("⚠") for line in now[zone])]
    if len(same) < FEWEST:
        return card
    fresh = [line for zone, lines in now.items() if zone not in same for line in lines]
    rest = card.lines[sum(map(len, now.values())) :]
    lines = (*fresh, heading("As before"), listed(same), *rest)
    return replace(card, lines=lines, buttons=(*card.buttons, SHOW_ALL))
