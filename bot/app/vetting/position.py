"""An export's position: the names and numbers in it, and whether it waits for anyone."""

from collections.abc import Iterator
from typing import Any, get_args

from msgspec import Struct
from msgspec.structs import replace

from bot.app.exports import Export
from rules import limits
from rules.board.model import NEUTRAL
from rules.editions import editions
from rules.events import Event
from rules.hooks import RULES, Setting
from rules.house.pacific_1940.laid_up import INTERNED, VICHY
from rules.officers.corps import Officer, ranks
from rules.requests import Question, Task
from rules.ruleset import Ruleset
from rules.state import Phase, State, Zone
from rules.stored import Private
from rules.turn.ledger import ledger
from rules.units import Group, UnitType

LARGEST_STACK = 10 * limits.UNITS_A_SIDE  # moves can gather more than any one order may name
LARGEST = 10**9

# The fields of any stored struct that hold the names of each kind of thing, as values or as keys.
FIELDS = {
    "zone": "zone zones sea seas source via port origin path over beach heading came_from places "
    "taken fought disturbed neighbours before french guess setup land hold one_of",
    "power": "power powers owner original against attacker defender captor enemy victim heard "
    "previous peace war_with",
    "unit": "type unit",
    "facility": "facilities facility damage",
    "zone or power": "to",
    "zone or facility": "bound",
    "rule": "rule mission kind",
    "phase": "phase",
}
KINDS = {field: kind for kind, fields in FIELDS.items() for field in fields.split()}
SIGNED = ("totals", "carried", "left", "changes")
Path = tuple[str, ...]  # of fields, the innermost last


def _parts(value: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    """All that it is made of, but for rules, which have checks of their own."""
    yield path, value
    if isinstance(value, Struct) and not isinstance(value, Ruleset | Setting | UnitType):
        for field in value.__struct_fields__:
            yield from _parts(getattr(value, field), (*path, field))
    elif isinstance(value, dict):
        for key, item in value.items():
            yield path, key
            yield from _parts(item, path)
    elif isinstance(value, tuple | list | frozenset):
        for item in value:
            yield from _parts(item, path)


def _names(state: State) -> dict[str, set[str]]:
    board, ruleset = state.board, state.ruleset
    owners = {*editions()[ruleset.edition].powers, *ruleset.powers, NEUTRAL, VICHY, INTERNED}
    owners |= {owner for place in board.places.values() for owner in (place.owner, place.original)}
    owners |= {group.owner for force in board.setup.values() for group in force}
    owners |= {*board.treasuries, *board.funds}
    own = ruleset.own.rules if ruleset.own else {}
    names = {"power": owners, "unit": {*ruleset.units}, "facility": {*ruleset.facilities}}
    names |= {"rule": {*RULES, *own}, "phase": {*get_args(Phase)}}
    if board.places:
        names["zone"] = {*board.places}
        names |= {f"zone or {kind}": names[kind] | names["zone"] for kind in ("power", "facility")}
    return names


def strangers(export: Export) -> Iterator[str]:
    """Names of things that the game does not have, and numbers that nothing can be."""
    state, names = export.state, _names(export.state)
    board = state.own_board and replace(state.board, places={}, roster={})
    places = [replace(p, outline=(), position=None) for p in state.board.places.values() if board]
    for path, value in _parts((state, board, places)):
        field, past = path[-1] if path else "", "events" in path
        if isinstance(value, str) and value and (kind := KINDS.get(field)):
            if not value.isprintable() or (kind == "zone" and len(value) > 2 * limits.ZONE_NAME):
                yield f"a {kind} has no readable name"
            # The turn so far may name a rule of the group's that it has dropped since.
            elif value not in names.get(kind, (value,)) and not (past and kind == "rule"):
                yield f"it has no {kind} called {value}"
        elif type(value) is int:
            signed = (past and field != "count") or field in SIGNED or "earnings" in path
            most = LARGEST_STACK if field in ("count", "reserve", "goods") else LARGEST
            if not -most * signed <= value <= most:
                yield f"{'a number of units' if field == 'count' else field} cannot be {value}"
        elif isinstance(value, Group) and not (
            value.owner and value.type and (value.count or past)
        ):
            yield "some units have no owner, no type or no number"
        elif isinstance(value, Officer) and not (value.rank in ranks() and value.zone):
            yield f"officer {value.id} has no such rank, or is nowhere"
        elif isinstance(value, Private):
            yield "it holds a secret, and no export does"


def faults(export: Export) -> Iterator[str]:
    state, ruleset, turn = export.state, export.state.ruleset, export.state.turn
    if len(state.zones) > limits.ZONES_A_BOARD or "" in state.zones:
        yield f"it has a zone with no name, or more than {limits.ZONES_A_BOARD:,}"
    for name, zone in state.zones.items():
        yield from _zone(state, name, zone)
    players = [*export.seats, *state.played, *(power for team in state.teams for power in team)]
    players += [*turn.movers, *turn.finished, *turn.last_round] if turn else []
    yield from (f"{power} takes no turn in it" for power in players if power not in ruleset.powers)
    if turn and len(set(turn.movers)) < len(turn.movers):
        yield "a power shares its turn with itself"
    if state.winner not in ("", *map(ruleset.side, ruleset.powers)) or state.round < 1:
        yield "it has no such winner" if state.winner else "its round is before the first"
    goods = {*ruleset.units, *ruleset.facilities, "upgrade"}
    held = (
        *state.reserve.values(),
        *(purchase.goods for purchase in (turn.purchases if turn else ())),
    )
    yield from (f"it has no unit called {id}" for each in held for id in each if id not in goods)
    if state.holds_board:
        purses = (purse for purse in state.board.cash if purse not in state.ipcs)
        yield from (f"the treasury of {purse} is missing" for purse in purses)
        spent = (p for each in (turn.purchases if turn else ()) for p in (each.purse, *each.paid))
        known = {*state.ipcs, *ruleset.powers}
        yield from (f"it has no treasury called {purse}" for purse in spent if purse not in known)
    if not all(isinstance(event, Event) for event in ledger(state).events):
        yield "its record of the turn holds more than events"
    if not all(entry.at.tzinfo and 2000 < entry.at.year < 9000 for entry in export.log):
        yield "its log has a date that cannot be right"
    if export.status == "setup" and (turn or state.requests):
        yield "it has a turn or a question, and has not started"
    if export.status != "setup" or state.agenda or state.battle:
        yield from loose_ends(state)


def _zone(state: State, name: str, zone: Zone) -> Iterator[str]:
    place = state.board.places.get(name)
    if place and place.sea != zone.sea:
        yield f"{name} is taken for {'sea' if zone.sea else 'land'}"
    for group in zone.units:
        if group.damage >= state.ruleset.hits(group):
            yield f"{name} has a {group.type} that its damage would have sunk"


def loose_ends(state: State) -> Iterator[str]:
    """Between commands, a game that has anything left to do is waiting for a player."""
    if not all(isinstance(task, Task) for task in state.agenda):
        yield "its agenda holds more than steps"
    for request in state.requests:
        if not isinstance(request, Question):
            yield "it waits for something that is no question"
        elif not set(request.powers) <= set(state.ruleset.powers):
            yield f"question {request.id} is for no power in the game"
    ids = {request.id for request in state.requests}
    if len(ids) < len(state.requests) or not all(0 < id <= state.last_request for id in ids):
        yield "its questions are wrongly numbered"
    if not any(request.blocking for request in state.requests):
        if state.agenda or state.battle or (state.turn and state.turn.rolling):
            yield "a battle or a turn is under way, and waits for nobody"
        elif state.holds_board and not (state.winner or (state.turn and state.turn.awaited)):
            yield "it is nobody's turn"
