"""The cards that close a turn: every step of it, and what to change on a real board."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import partial

from bot.render.cards import Card
from bot.render.event_lines import event_lines
from rules.board.economy import income
from rules.campaign.economy.table_purchases import Bought
from rules.campaign.events import Altered, Removed
from rules.campaign.position import value
from rules.events import (
    BattleEnded,
    Began,
    Captured,
    Event,
    Lost,
    MissionBegan,
    MissionEnded,
    Note,
    Retreated,
    TurnEnded,
)
from rules.hooks import RULES
from rules.missions.harbours import is_port, moored
from rules.officers.corps import Officer, corps, named
from rules.officers.definitions import CAMPS
from rules.state import State
from rules.technology.advances import ADVANCES
from rules.technology.advances import rule as research
from rules.turn.ledger import Ledger
from rules.turn.net import UNNAMED, Net, force
from rules.turn.steps import Step
from rules.units import AIRBORNE, PATROL, Group
from rules.wording import HEADING, counted, describe, heading, listed

SECTIONS = {
    "purchase": "Purchases",
    "combat_move": "Combat move",
    "combat": "Battles",
    "noncombat_move": "Non-combat move",
    "mobilize": "Placement",
    "income": "Income",
}


def summary_cards(
    view: State, book: Ledger, ended: TurnEnded, movers: Collection[str]
) -> list[Card]:
    """`movers` are the powers that shared the turn."""
    names = (view.ruleset.power_name(p) for p in view.ruleset.powers if p in movers)
    title = f"{listed(names)}'s turn, round {ended.round}"
    changes = _board_lines(view, book, ended) if not view.holds_board else []
    parts = ((title, _steps(view, book)), ("On your board, since the turn began", changes))
    return [
        Card(title=name, lines=tuple(lines), power=ended.power) for name, lines in parts if lines
    ]


def _steps(view: State, book: Ledger) -> list[str]:
    lines: list[str] = []
    shown = ""
    for event, section in zip(book.events, _sections(book), strict=True):
        if told := _told(view, book, event):
            if section != shown:
                lines += ["", heading(SECTIONS[section])]
            shown = section
            lines += told
    return lines[1:] if lines[:1] == [""] else lines


def _sections(book: Ledger) -> list[str]:
    """The phase that each event is filed under."""
    sections: list[str] = []
    section, moved = "", False
    for event in book.events:
        section = "combat" if isinstance(event, Began) else getattr(event, "phase", "") or section
        sections.append(section)
        moved |= isinstance(event, Step) and event.phase == "combat_move"
        # Researchers left over from the last turn roll as the combat move opens.
        if section == "combat_move" and not moved and event.rule in (research.id, *ADVANCES):
            sections = ["purchase" if name == section else name for name in sections]
    return sections


def _ending(book: Ledger, zone: str) -> bool:
    return any(isinstance(event, BattleEnded) and event.zone == zone for event in book.events)


def _told(view: State, book: Ledger, event: Event) -> list[str]:
    ruleset = view.ruleset
    match event:
        case MissionBegan():
            return [f"{RULES[event.rule].name}, {event.zone}:"]
        case Began() | Lost() | TurnEnded():
            return []
        case Captured():
            return [] if _ending(book, event.zone) else event_lines(ruleset, event)
        case BattleEnded():
            taken = [e for e in book.events if isinstance(e, Captured) and e.zone == event.zone]
            verdict, *rest = event_lines(ruleset, event, taken)
            verdict = verdict.removeprefix(HEADING)
            if event.outcome == "retreated" and not event.cut_off:  # its retreat has just said so
                return [" ".join(rest)] * bool(rest)
            place = f" in {event.zone}" * (event.zone not in verdict)
            return [" ".join([f"{verdict}{place}.", *rest])]
        case Retreated():
            return [
                line.replace(" retreats", f" retreats from {event.zone}", 1)
                for line in event_lines(ruleset, event)
            ]
        case Note() | MissionEnded():
            return event_lines(ruleset, event)
    return [] if hasattr(event, "zone") else event_lines(ruleset, event)


def _board_lines(view: State, book: Ledger, ended: TurnEnded) -> list[str]:
    net = Net(view, [e for e in book.events if e.rule != CAMPS.id])  # a guard goes with his camp
    officers = _officer_lines(view, book)
    named_zones = (getattr(event, "to", "") or getattr(event, "zone", "") for event in book.events)
    changes = [change for e in book.events if isinstance(e, Altered) for change in e.changes]
    lines: list[str] = []
    zones = dict.fromkeys([*named_zones, *book.zones, *net.standing, *officers, *dict(changes)])
    for zone in sorted(zones, key=lambda zone: (zone not in ended.fought, zone == UNNAMED)):
        told = [
            *_zone_lines(view, book, zone),
            *(change for at, change in changes if at == zone),
            *_pieces(view, net, zone, ended.power),
            *officers.get(zone, ()),
        ]
        staying = [group for group in view.zone(zone).units if AIRBORNE not in group.marks]
        if told and zone in ended.fought and (staying or not view.zone(zone).sea):
            verb = "That leaves" if view.zone(zone).declared else "That leaves at least"
            told.append(f"{verb}: {describe(view.ruleset, staying, ended.power)}")
        lines += ["", heading(zone or "Zone not stated"), *told] * bool(told)
    money = list(_money(view, book, ended))
    return (lines + ["", heading("IPCs"), *money] * bool(money))[1:]


def _zone_lines(view: State, book: Ledger, zone: str) -> Iterator[str]:
    name, kinds = view.ruleset.power_name, view.ruleset.facilities
    old, new = book.zones.get(zone, view.zone(zone)), view.zone(zone)
    if old.owner != new.owner:
        yield f"Owner: {name(new.owner) or 'nobody'}, was {name(old.owner) or 'nobody'}"
        for id in (id for id in old.facilities if kinds[id].captured_as):
            yield f"The {kinds[id].name} becomes a {kinds[kinds[id].captured_as].name}"
    if old.contested != new.contested:
        yield "Contested" if new.contested else "No longer contested"
    for id in new.facilities:
        if (was := old.damage.get(id, 0)) != (now := new.damage.get(id, 0)):
            yield f"Damage on the {kinds[id].name}: {now}, was {was}"
    steps = [event for event in book.events if isinstance(event, Step) and event.to == zone]
    yield from (f"Build: {kinds[id].name}" for step in steps for id in step.facilities)
    # A player who has moved transports there himself has them under "Add".
    moved = (group for step in steps if step.phase == "combat_move" for group in step.units)
    if not any(view.ruleset.units[group.type].stats.get("troops") for group in moved):
        verb = f"Move {'here' if zone else 'to the coast'}, if not there yet"
        yield from (f"{verb}: {step.implied}" for step in steps if step.implied)


def _pieces(view: State, net: Net, zone: str, mover: str) -> Iterator[str]:
    gone, come = -net.standing[zone], +net.standing[zone]
    sailed, docked = _in_port(view, zone, gone), _in_port(view, zone, come)
    if docked:
        docked |= come & _counted(moored(view, zone))  # their cargo
    patrol = come & _counted(g for g in view.zone(zone).units if PATROL in g.marks)
    for verb, pieces in (
        ("Remove" if zone else "Remove from wherever they stood", gone - sailed),
        ("Remove from port", sailed),
        ("Add", come - docked - patrol),
        ("Add in port", docked),
        ("Add on patrol", patrol),
        ("Still to land", net.flying[zone] if zone != UNNAMED else Counter()),
    ):
        if units := force(pieces):
            yield f"{verb}: {describe(view.ruleset, units, mover)}"


def _counted(units: Iterable[Group]) -> Counter[tuple[str, str]]:
    return Counter((group.owner, group.type) for group in units for _ in range(group.count))


def _in_port(view: State, zone: str, pieces: Counter[tuple[str, str]]) -> Counter[tuple[str, str]]:
    ashore = zone != UNNAMED and is_port(view, zone)
    return _counted(g for g in force(pieces) if ashore and view.ruleset.domain(g) == "sea")


def _officer_lines(view: State, book: Ledger) -> dict[str, list[str]]:
    lines: dict[str, list[str]] = {}
    if book.corps is None:
        return lines
    before, after = book.corps, corps(view)

    def tell(zone: str, text: str) -> None:
        lines.setdefault(zone, []).append(text)

    def who(officer: Officer) -> str:
        return named(view, officer) + ", a prisoner" * bool(officer.captor)

    for old in before.officers:
        new = after.officer(old.id)
        if new is None or new.zone != old.zone:
            tell(old.zone, f"Remove: {who(old)}")
        elif (new.rank, new.captor) != (old.rank, old.captor):
            tell(old.zone, f"Replace {who(old)} with {who(new)}")
    for new in after.officers:
        was = before.officer(new.id)
        if was is None or was.zone != new.zone:
            tell(new.zone, f"Add: {who(new)}")
    had, has = ({(camp.zone, camp.power) for camp in c.camps} for c in (before, after))
    for verb, camps in (("Remove", had - has), ("Add", has - had)):
        for zone, power in sorted(camps):
            guard = ", with an infantry as its guard" * (verb == "Add")
            guard += ", and the infantry that guards it" * (verb == "Remove" and _shut(book, zone))
            tell(zone, f"{verb}: {view.ruleset.power_name(power)}'s POW camp{guard}")
    return lines


def _shut(book: Ledger, zone: str) -> bool:
    """Whether a camp closed for want of prisoners. Any other has lost its guard already."""
    return any(isinstance(e, Removed) and (e.rule, e.at) == (CAMPS.id, zone) for e in book.events)


def _money(view: State, book: Ledger, ended: TurnEnded) -> Iterator[str]:
    name = view.ruleset.power_name
    paid = Counter(book.paid)
    for step in (event for event in book.events if isinstance(event, Step)):
        paid[step.power if isinstance(step, Bought) else ended.power] += step.cost
    yield from (f"{name(power)} pays {counted(n, 'IPC')}." for power, n in (+paid).items())
    for taken in (event for event in book.events if isinstance(event, Captured)):
        place = view.board.places.get(taken.zone)
        if place and place.capital and taken.previous == place.original:
            yield f"{name(taken.previous)} has lost {taken.zone}, and hands over its IPCs there."
    revalued = [event.worth for event in book.events if isinstance(event, Altered)]
    was = income(
        view.board,
        lambda zone: book.zones.get(zone, view.zone(zone)).owner,
        lambda zone: value(view, zone) - sum(worth.get(zone, 0) for worth in revalued),
    )
    now = income(view.board, view.owner, partial(value, view))
    changes = [
        f"{' '.join([name(power), *map(str.capitalize, rest)])} {now[purse]}, was {was[purse]}"
        for purse in now
        for power, *rest in [purse.split("_")]
        if now[purse] != was[purse]
    ]
    yield from (f"Income: {change}" for change in changes)
