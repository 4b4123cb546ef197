"""What has happened since the last turn ended, kept for this one's summary."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from msgspec import field
from msgspec.structs import replace

from rules.campaign.hooks import REPAIR_COST
from rules.events import (
    BattleBegan,
    BattleEnded,
    Captured,
    DiceRolled,
    Edited,
    Event,
    Fired,
    Note,
)
from rules.officers.corps import Corps, corps
from rules.state import State, Zone
from rules.stored import Stored, Tagged
from rules.turn.steps import Step

if TYPE_CHECKING:
    AnyEvent = Event
else:
    AnyEvent = Stored

LEDGER = "ledger"


class Ledger(Tagged, frozen=True, tag="ledger"):
    """All of it is public."""

    events: tuple[AnyEvent, ...] = ()
    zones: dict[str, Zone] = field(default_factory=dict)  # as they were, less their units
    corps: Corps | None = None  # as it was, if it has changed
    paid: dict[str, int] = field(default_factory=dict)  # by power, for repairs and to raiders


def ledger(state: State) -> Ledger:
    record = state.records.get(LEDGER)
    return record if isinstance(record, Ledger) else Ledger()


def with_ledger(state: State, book: Ledger) -> State:
    others = {id: record for id, record in state.records.items() if id != LEDGER}
    return replace(state, records=others if book == Ledger() else {**others, LEDGER: book})


def entered(book: Ledger, before: State, after: State, events: Sequence[Event]) -> Ledger:
    """The ledger after one play."""
    book = replace(book, events=(*book.events, *_worth_keeping(before, events)))
    if after.holds_board:
        return book
    # A correction brings the referee into line with the real board, which needs no change.
    corrected = any(isinstance(event, Edited) for event in events)
    zones, paid = dict(book.zones), dict(book.paid)
    taken = {event.zone: event.previous for event in events if isinstance(event, Captured)}
    for name, new in after.zones.items():
        old = before.zone(name)
        if new is old or corrected:
            continue
        # On the open board a declaration only tells the referee who the owner is.
        old = replace(old, owner=taken.get(name, old.owner or new.owner), units=())
        if (old.owner, old.damage, old.contested) != (new.owner, new.damage, new.contested):
            zones.setdefault(name, old)
        repaired = sum(max(0, n - new.damage.get(id, 0)) for id, n in old.damage.items())
        if repaired and name not in taken:
            cost = after.ruleset.apply(REPAIR_COST, (after, old.owner, repaired), repaired)
            paid[old.owner] = paid.get(old.owner, 0) + cost
    for key, total in after.totals.items():
        power, levied, _ = key.partition("/levied/")
        if levied and not corrected and (more := total - before.totals.get(key, 0)):
            paid[power] = paid.get(power, 0) + more
    was = book.corps
    if corrected:
        was = was and _amended(was, _posts(corps(before)), _posts(corps(after)))
    elif was is None and _posts(corps(before)) != _posts(corps(after)):
        was = _posts(corps(before))
    return replace(book, zones=zones, paid=paid, corps=was)


def _amended(was: Corps, before: Corps, after: Corps) -> Corps:
    """The corps as it was, had a correction been made from the start."""
    changed = {o.id for o in set(before.officers) ^ set(after.officers)}
    sites = {camp.zone for camp in set(before.camps) ^ set(after.camps)}
    return Corps(
        (
            *(o for o in was.officers if o.id not in changed),
            *(o for o in after.officers if o.id in changed),
        ),
        camps=(
            *(camp for camp in was.camps if camp.zone not in sites),
            *(camp for camp in after.camps if camp.zone in sites),
        ),
    )


def _posts(book: Corps) -> Corps:
    """Who stands where, which is all that a real board shows."""
    officers = (replace(o, record=(), moved="", heading="", came_from="") for o in book.officers)
    return Corps(tuple(officers), camps=book.camps)


def _worth_keeping(before: State, events: Sequence[Event]) -> Iterator[Event]:
    """The dice and the course of a battle are in its own report. Answers to cards are no steps."""
    in_battle = bool(before.battle and not before.battle.mission)
    answering = bool(before.turn and before.turn.targets and not before.turn.rolling)
    for event in events:
        if isinstance(event, BattleBegan | BattleEnded):
            in_battle = isinstance(event, BattleBegan)
        answering &= not isinstance(event, Step)
        aside = isinstance(event, Note) and (
            event.quiet
            or event.passing
            or in_battle
            or (answering and type(event) is Note and not event.rule)
        )
        if isinstance(event, Step) or not (
            event.audience or aside or isinstance(event, DiceRolled | Fired)
        ):
            yield event
