"""Reading a list of units: `3 inf, 1 UK ftr, 2 trn (2 inf, 1 art)`."""

import re
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from rules.errors import Ambiguous, Illegal, Malformed
from rules.notation.entries import Entry, read_entries
from rules.notation.terms import EXAMPLE, read_terms
from rules.notation.text import Cursor, quoted, within_limit
from rules.notation.vocabulary import Vocabulary
from rules.ruleset import Ruleset
from rules.units import ABOARD, SEABORNE, Force, Group, merge, size

_NOTHING = r"(?:\W )*(?:mt|empty|none|nothing|nil|no (?:units|defenders)|0)(?: \W)*(?= $)"
_MOST_MOVES = 99
UPGRADES = re.compile(r"(?:(\d{1,3})\s*(?:x\s*)?)?(?:(?:factory|ic)[ _]?)?upgrades?\b", re.I)
_BRACKETS = 'Put cargo in brackets after its ship, as in "1 transport (1 inf, 1 art)".'


class Reading(Struct, frozen=True):
    force: Force
    facilities: tuple[str, ...] = ()  # an id for each one


def besides_upgrades(text: str) -> str:
    """A list of goods without its factory upgrades, which are neither units nor facilities."""
    rest = UPGRADES.sub("", text)
    return rest.strip(" ,;+&") if re.search(r"\w", re.sub(r"\band\b", "", rest)) else ""


def read_units(text: str, ruleset: Ruleset, owner: str) -> Reading:
    """The units and facilities of a list. Those that name no owner belong to `owner`.

    Raises Malformed, Ambiguous, or Illegal for what the edition lacks or no game could hold.
    """
    cursor = Cursor(text)
    if cursor.peek(_NOTHING):
        return Reading(())
    entries = read_entries(read_terms(cursor, Vocabulary(ruleset)), owner)
    if not entries:
        raise Malformed(f'No units are named. {EXAMPLE} For no units, write "none".')
    entries = _stow(entries, ruleset)

    groups: list[Group] = []
    facilities: list[str] = []
    for entry, hold in zip(entries, _holds(entries, ruleset), strict=True):
        if entry.thing.kind == "facility":
            facilities += _facilities(entry, ruleset)
            within_limit(len(facilities))
            continue
        groups += _groups(entry, hold, ruleset)
        for load in entry.cargo:
            groups += (group.marked(ABOARD) for group in _groups(load, hold, ruleset))
    within_limit(size(groups))
    return Reading(merge(groups), tuple(facilities))


def _domain(entry: Entry, ruleset: Ruleset) -> str:
    return ruleset.units[entry.thing.id].domain if entry.thing.kind == "unit" else ""


def _stow(entries: list[Entry], ruleset: Ruleset) -> list[Entry]:
    """The entries, with cargo written by `with` or `on` moved into its ship's entry."""

    def alike(entry: Entry, load: Entry) -> bool:
        domain = _domain(entry, ruleset)
        fits = domain in ("land", "air") and bool(ruleset.units[entry.thing.id].load)
        return fits and domain == _domain(load, ruleset)

    def joined(entry: Entry, load: Entry, joint: str) -> bool:
        if not alike(entry, load):
            return False
        # Aircraft often fly beside a loaded carrier, but troops beside a transport may be aboard.
        if joint == "comma" and _domain(entry, ruleset) == "land":
            raise Ambiguous(f"Is {quoted(entry.thing.typed)} aboard too? {_BRACKETS}")
        return joint != "comma"

    stowed: list[Entry] = []
    loading = False
    for entry in entries:
        if entry.joint == "on":
            cargo = [stowed.pop()]
            while stowed and joined(stowed[-1], cargo[0], cargo[0].joint):
                cargo.insert(0, stowed.pop())
            entry.cargo[:0] = cargo
        elif entry.joint == "with" or (
            loading and joined(entry, stowed[-1].cargo[-1], entry.joint)
        ):
            stowed[-1].cargo.append(entry)
            loading = True
            continue
        stowed.append(entry)
        loading = False
    return stowed


def _holds(entries: list[Entry], ruleset: Ruleset) -> list[int]:
    """Each entry's hold, or 0. Ships joined by `&` share the cargo that follows the last."""
    holds = [0] * len(entries)
    hold = 0
    for at, entry in enumerate(entries):
        if not entry.cargo:
            continue
        _check_cargo(entry, ruleset)
        if not any(load.count for load in entry.cargo):
            continue
        hold += 1
        holds[at], first = hold, at
        while first and entries[first].joint == "amp":
            first -= 1
            if entries[first].cargo or _domain(entries[first], ruleset) != "sea":
                break
            holds[first] = hold
    return holds


def _check_cargo(ship: Entry, ruleset: Ruleset) -> None:
    if _domain(ship, ruleset) != "sea":
        raise Illegal(
            f"Only ships carry cargo, and {quoted(ship.thing.typed)} is not one. "
            "Put a comma between units that stand together."
        )
    for load in ship.cargo:
        if _domain(load, ruleset) not in ("land", "air") or load.cargo:
            raise Illegal(
                f"{quoted(load.thing.typed)} cannot be cargo here: ships carry only land units "
                "and aircraft, which carry nothing. Put a comma between units that sail together."
            )
    if "empty" in ship.said or not ship.count:
        raise Malformed(f"That cargo has no ship with room for it. {_BRACKETS}")


def _count(entry: Entry) -> int:
    if entry.thing.plural and "count" not in entry.said:
        typed = entry.thing.typed
        raise Ambiguous(f"How many {quoted(typed)}? Give a count, as in {quoted(f'2 {typed}')}.")
    return within_limit(entry.count)


def _facilities(entry: Entry, ruleset: Ruleset) -> list[str]:
    for kind, term in entry.said.items():
        if kind not in ("count", "power"):
            plural = ruleset.facilities[entry.thing.id].plural
            raise Illegal(f"{quoted(term.typed)} is for units, not {plural}. Leave it out.")
    return [entry.thing.id] * _count(entry)


def _groups(entry: Entry, hold: int, ruleset: Ruleset) -> Iterator[Group]:
    unit, said, count = ruleset.units[entry.thing.id], entry.said, _count(entry)
    if "damaged" in said and ruleset.most_hits(unit.id) < 2:
        raise Illegal(
            f"{unit.plural[:1].upper()}{unit.plural[1:]} take only one hit in this edition, so "
            f"they cannot be damaged. Leave out {quoted(said['damaged'].typed)}."
        )
    if "seaborne" in said and unit.domain != "land":
        raise Illegal(
            f"Only land units are seaborne, not {unit.plural}. "
            f"Leave out {quoted(said['seaborne'].typed)}."
        )
    if "empty" in said and unit.domain != "sea":
        raise Malformed(f"Only ships can be empty. Leave out {quoted(said['empty'].typed)}.")
    if "moves" in said and said["moves"].number > _MOST_MOVES:
        raise Illegal(f"No unit has {quoted(said['moves'].typed)}. Give the moves it has left.")
    damaged = count if "damaged" in said else 0
    if entry.some_damaged is not None:
        damaged = entry.some_damaged
    if damaged > count:
        raise Illegal(f"More {unit.plural} are damaged than are listed. Check the two counts.")
    group = Group(
        said["power"].id if "power" in said else entry.owner,
        unit.id,
        count - damaged,
        hold=hold,
        moves=said["moves"].number if "moves" in said else None,
        marks=frozenset({SEABORNE} if "seaborne" in said else ()),
    )
    yield group
    yield replace(group, count=damaged, damage=1)
