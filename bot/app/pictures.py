"""How a picture gets to the players.

Commands import `bot.pictures` inside their slow work, so that Pillow is not loaded until then.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from bot.app.context import Context
from bot.app.later import Extra, Result
from bot.render.cards import Card, File
from bot.render.event_lines import event_lines
from bot.render.reports import battles
from rules.events import BattleEnded, Began, Bombed, Event, Fired, MissionEnded
from rules.ruleset import Ruleset
from rules.state import Battle
from rules.wording import HEADING

if TYPE_CHECKING:
    from bot.pictures.canvas import Picture

NOT_DRAWN = "This table draws no pictures. Start it without --json or --no-pictures to see them."


def showing(card: Card, *pictures: Picture) -> Card:
    return replace(card, files=(*card.files, *(File(p.name, p.content, p.alt) for p in pictures)))


def illustrate(context: Context, number: int, draw: Callable[[], Picture]) -> None:
    """Add a picture to one of this command's posts, which goes out at once without it."""
    slot = f"picture {context.call.id} {len(context.work)}"
    context.posts[number] = replace(context.posts[number], slot=slot)
    context.later(Extra(partial(_joining, slot, draw)))


def _joining(slot: str, draw: Callable[[], Picture]) -> Result:
    return Result(posts=(showing(Card(joins=slot), draw()),))


def add_battle_cards(
    context: Context, ruleset: Ruleset, events: Sequence[Event], resumed: Battle | None = None
) -> None:
    """To the reports of these events, which must be among the command's posts."""
    for report, part in battles(ruleset, events) if context.pictures and context.extras else ():
        sides = (e for e in part if isinstance(e, Began | BattleEnded | MissionEnded))
        before = (resumed.attacker, resumed.defender) if resumed else None
        powers = next(((e.power, e.defender) for e in sides), before)
        posted = [n for n, card in enumerate(context.posts) if replace(card, notice="") == report]
        if powers and posted and any(isinstance(event, Fired | Bombed) for event in part):
            illustrate(context, posted[0], partial(_battle_card, ruleset, part, powers, report))


def _battle_card(
    ruleset: Ruleset, events: Sequence[Event], powers: tuple[str, str], report: Card
) -> Picture:
    from bot.pictures.battle import draw_battle

    ends = (event for event in events if isinstance(event, BattleEnded))
    verdict = next((event_lines(ruleset, end, events)[0] for end in ends), "")
    return draw_battle(
        ruleset, events, powers, report.title, verdict.lstrip(HEADING), report.footer
    )
