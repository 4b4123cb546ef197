"""Every order brings the reading back, so it repeats only the attacks that need a fresh look."""

from msgspec.structs import replace

from bot.app.context import Context
from bot.app.reactions import Played, after_play
from bot.render.cards import Action, Button, Card
from bot.render.questions import asks
from rules.engine import questions
from rules.turn.cautions import readings
from rules.turn.declaring import Confirm
from rules.view import view
from rules.wording import heading, listed

FEWEST = 2  # one attack is hardly longer than the words that would stand for it
SHOW_ALL = Button("Show all", Action("game status"), "/game status")


@after_play
def shorten_reading(context: Context, played: Played) -> None:
    if not any(isinstance(question, Confirm) for question in questions(played.before)):
        return
    asked = [q for q in questions(played.after) if isinstance(q, Confirm)]
    earlier = played.before.turn.targets if played.before.turn else ()
    for at, card in enumerate(context.posts) if len(earlier) >= FEWEST else ():
        if any(asks(card, question) for question in asked):
            before, now = readings(view(played.before)), readings(view(played.after))
            context.posts[at] = _shortened(card, before, now)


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
