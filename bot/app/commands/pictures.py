"""`/map` and `/officer tokens`, and the pictures that go with reports and summaries."""

from __future__ import annotations

import re
from functools import partial
from typing import TYPE_CHECKING

from bot.app import completions
from bot.app.commands import summary as _summary  # noqa: F401  (its cards must be posted first)
from bot.app.commands.officers import FREE
from bot.app.context import Context
from bot.app.declarations import Option, command
from bot.app.later import Result
from bot.app.pictures import NOT_DRAWN, add_battle_cards, illustrate, showing
from bot.app.reactions import Played, after_play
from bot.render.cards import Action, Button, Card
from bot.render.event_lines import event_lines
from bot.store.records import Game
from rules.errors import Illegal, Malformed, Refusal
from rules.events import TurnEnded
from rules.game import new_game
from rules.notation.text import fold, quoted
from rules.officers.corps import Officer, corps, named
from rules.officers.naming import read_officer, refers_to
from rules.officers.reach import in_reach
from rules.ruleset import Ruleset
from rules.state import State
from rules.view import view, visible
from rules.wording import listed
from rules.zones import known_zones, read_place

if TYPE_CHECKING:
    from bot.pictures.canvas import Picture

WHOLE = "Whole board"
ALL = {"wholeboard", "board", "world", "all"}
MOST_CHOICES, MOST_NAME = 25, 40  # in one menu, and of a name that fits in a choice's id
CHIP, SMALLEST, LARGEST = 19, 12, 40  # millimetres


def _regions(state: State) -> list[str]:
    from bot.pictures.map import regions

    return regions(state)


def _places(game: Game | None, typed: str) -> list[str]:
    regions = completions.matching(typed, _regions(game.state if game else new_game()))
    return [*regions, *completions.zones(game, typed)]


@command(
    "map",
    "Draw the board, a theatre, a front, or the zones around one",
    Option("zone", "a zone, theatre or front, as in Karelia or Pacific", complete=_places),
    Option("officer", "shade this officer's reach", complete=FREE.complete),
)
def map_(context: Context) -> None:
    seen = context.view if context.latest else new_game(style="board")
    if not (seen.board.places or known_zones(seen)):
        raise Illegal(
            "The open board has no map, and this game has named no zone yet. Declare an attack, "
            "or give a zone its neighbours with /edit."
        )
    officer = _officer(seen, context["officer"])
    context.later(partial(_map_card, seen, context["zone"], officer, context.pictures))


def _map_card(seen: State, typed: str, officer: Officer | None, pictures: bool) -> Result:
    zone, region = _read_part(seen, typed)
    reach = sorted(in_reach(seen, officer), key=_naturally) if officer else []
    lines = [f"{named(seen, officer)} reaches {listed(reach)}."] if officer else []
    card = Card(lines=tuple(lines), buttons=_close_ups(seen, zone or region, officer))
    data = {"zone": zone or None, "region": region or None, "reach": reach}
    if not pictures:
        return Result((Card(lines=(*lines, NOT_DRAWN)),), data=data)
    return Result((showing(card, _map(seen, zone, region, officer)),), data=data)


def _naturally(zone: str) -> tuple[int, str]:
    return len(zone) * zone[0].isdigit(), zone  # 9 Sea Zone before 10


def _map(seen: State, zone: str = "", region: str = "", officer: Officer | None = None) -> Picture:
    from bot.pictures.map import draw_map

    return draw_map(seen, zone, region, officer)


def _officer(seen: State, typed: str) -> Officer | None:
    if not typed:
        return None
    everyone = corps(seen).officers
    free = [officer for officer in everyone if officer.on_duty]
    if not refers_to(seen, typed, free):
        for meant in refers_to(seen, typed, everyone):
            why = "is a prisoner" if meant.captor else "has yet to be given a place"
            raise Illegal(f"{named(seen, meant)} {why}, and has no reach. See /officer list.")
    return read_officer(seen, typed, free)


def _read_part(seen: State, typed: str) -> tuple[str, str]:
    """A zone or a region, or neither for the whole board."""
    key, zones = fold(typed), seen.board.places or known_zones(seen)
    if not typed:
        return "", ""
    regions = _regions(seen)
    if key not in map(fold, zones):
        for region in (
            region for region in regions if key in (fold(region), fold(f"{region} theatre"))
        ):
            return "", region
        if key in ALL:
            return "", ""
    try:
        zone = read_place(seen, typed)
    except Refusal as refusal:
        if len(begun := [region for region in regions if fold(region).startswith(key)]) == 1:
            return "", begun[0]
        wider = f" Wider views: {listed(regions, 'or')}." * bool(regions)
        raise type(refusal)(f"{refusal}{wider}") from None
    if zone not in zones:
        raise Illegal(f"This game has not named {quoted(zone)}. /map alone shows those it has.")
    return zone, ""


def _close_ups(seen: State, shown: str, officer: Officer | None) -> tuple[Button, ...]:
    attacked = [attack.zone for attack in seen.turn.targets] if seen.turn else []
    beside = seen.neighbours(shown) if shown in seen.board.places else ()
    names = dict.fromkeys([*[WHOLE] * bool(shown or officer), *attacked, *beside, *_regions(seen)])
    return tuple(
        Button(name, Action("map", {"zone": name}), menu="Show…")
        for name in names
        if name != shown and len(name) <= MOST_NAME and name.isascii()
    )[:MOST_CHOICES]


@command(
    "officer tokens",
    "A sheet of officers' tokens to print, for a game on a table",
    Option("size", f"how wide your chips are, as in 22 mm or 7/8 in. Default: {CHIP} mm"),
)
def tokens(context: Context) -> None:
    ruleset = (context.view if context.latest else new_game()).ruleset
    chip = _millimetres(context["size"]) if context["size"] else CHIP
    context.data = {"size": chip}
    if not context.pictures:
        context.say(NOT_DRAWN)
        return
    context.later(partial(_token_sheet, ruleset, chip))


def _token_sheet(ruleset: Ruleset, chip: float) -> Result:
    from bot.pictures.tokens import draw_tokens

    text = f"Print the PDF at 100%, on A4 or Letter. Each token is {chip:g} mm across."
    return Result((showing(Card(lines=(text,)), *draw_tokens(ruleset, chip)),))


def _millimetres(typed: str) -> float:
    number = r"(\d{1,3}(?:[.,]\d{1,3})?|[.,]\d{1,3})(?:\s*/\s*([1-9]\d?))?"
    found = re.fullmatch(rf'{number}\s*(mm|cm|in(?:ch(?:es)?)?|["”″]|)', typed.casefold())
    if found:
        unit = {"": 25.4 if found[2] else 1, "mm": 1, "cm": 10}.get(found[3], 25.4)
        size = round(float(found[1].replace(",", ".")) / int(found[2] or 1) * unit, 1)
        if SMALLEST <= size <= LARGEST:
            return size
    raise Malformed(
        f"size: takes a chip's width, from {SMALLEST} to {LARGEST} mm, as in 22 mm or 7/8 in."
    )


@after_play
def add_pictures(context: Context, played: Played) -> None:
    if not (context.pictures and context.extras):
        return
    events, seen = visible(played.events), view(played.after)
    add_battle_cards(context, seen.ruleset, events, played.before.battle)
    ends = [event for event in events if isinstance(event, TurnEnded)]
    if ends and seen.board.places:
        (line,) = event_lines(seen.ruleset, ends[0])
        told = [n for n, card in enumerate(context.posts) if line in (card.notice, *card.lines)]
        if told and not context.posts[told[-1]].slot:
            illustrate(context, told[-1], partial(_map, seen))
