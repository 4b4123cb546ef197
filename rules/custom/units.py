"""The `units` of a rules file or a board: changed ones, and new ones."""

from collections.abc import Mapping
from typing import cast

from msgspec.structs import replace

from rules.custom.nodes import Node
from rules.custom.spellings import Names, slug, usual, usual_spellings
from rules.editions import editions
from rules.errors import Refusal
from rules.notation.text import fold, quoted
from rules.notation.units import read_units
from rules.ruleset import Ruleset
from rules.units import Domain, Group, UnitType

MOST_UNITS = 100
MOST_ALIASES = 10
LONGEST = 40

NUMBERS = {
    "cost": (1, 999),
    "attack": (0, 6),
    "defence": (0, 6),
    "move": (0, 20),
    "hits": (1, 4),
    "bombard": (0, 6),
    "anti-air": (0, 6),
    "dogfight": (0, 6),
    "troops": (0, 10),
    "heavy": (0, 10),
    "deck": (0, 10),
}
SHIPS_ONLY = ("bombard", "troops", "heavy", "deck")
ROOM: dict[str, dict[str, dict[str, int]]] = {
    "land": {"light": {"troops": 1}, "heavy": {"troops": 1, "heavy": 1}},
    "air": {"deck": {"deck": 1}, "none": {}},
    "sea": {"none": {}},
}
_KEYS = ("like", "domain", "plural", "aliases", "traits", "load", "blitz", *NUMBERS)


def unit_names(units: Mapping[str, UnitType]) -> Names:
    names = Names("unit")
    for id, unit in units.items():
        names.add(
            id, unit.name, (unit.plural, *unit.aliases, *usual_spellings("units").get(id, ()))
        )
    return names


def read_unit_types(section: Node, printed: Mapping[str, UnitType]) -> dict[str, UnitType]:
    """The units that differ from the printed ones, by id."""
    found: dict[str, UnitType] = {}
    if len(section.pairs()) > MOST_UNITS:
        section.fail(f"That is past the limit of {MOST_UNITS} units. List fewer.")
    for key, entry in section.pairs():
        fields = entry.fields(*_KEYS)
        unit = _changed(_model(key, fields, {**printed, **found}), fields)
        if found.setdefault(unit.id, unit) is not unit:
            key.fail(f"{unit.name} is given twice. Keep one.")
    return found


def _model(key: Node, fields: dict[str, Node], units: dict[str, UnitType]) -> UnitType:
    """What an entry starts from: the unit that it names, the one it is like, or a blank."""
    name, names = key.name(LONGEST).replace("_", " "), unit_names(units)
    new = fields["like"] or fields["domain"]
    if id := names.get(name):
        unit = units[id]
        if not new:
            return replace(unit, retired=False)
        if fold(name) in map(fold, (id, unit.name, unit.plural)):
            new.fail(f"There is a {unit.name} already. Leave out {new.label}:, or rename yours.")
    if not new:
        id = usual("units", "unit").get(name)
        if other := next((e.units[id] for e in editions().values() if id in e.units), None):
            return other
        key.fail(
            f"There is no unit {quoted(name)} to change. A new one needs like: with a unit to "
            "start from, or domain: with land, sea or air."
        )
    id, plural = slug(name, "_"), name if name.endswith(("s", "try", "ery")) else f"{name}s"
    if fields["like"]:
        model = units[names.read(fields["like"])]
        if fields["domain"] and fields["domain"].choice(ROOM) != model.domain:
            fields["domain"].fail(f"A {model.name}'s domain is {model.domain}. Leave this out.")
        like = model.like or model.id
        return replace(model, id=id, name=name, plural=plural, like=like, aliases=(), retired=False)
    if not fields["cost"]:
        key.fail(f"{name} needs a cost:.")
    domain = cast(Domain, fields["domain"].choice(ROOM))
    stats = {"attack": 0, "defence": 0, "move": {"land": 1, "sea": 2, "air": 4}[domain]}
    load = ROOM["land"]["heavy"] if domain == "land" else {}
    return UnitType(
        id, name, plural, domain, stats, load, frozenset(["surface"] * (domain == "sea"))
    )


def _changed(unit: UnitType, fields: dict[str, Node]) -> UnitType:
    stats = {stat: fields[stat].number(*NUMBERS[stat]) for stat in NUMBERS if fields[stat]}
    for stat in (stat for stat in SHIPS_ONLY if stats.get(stat) and unit.domain != "sea"):
        fields[stat].fail(f"Only ships have {stat}. Leave it out.")
    if fields["blitz"]:
        stats["blitz"] = int(fields["blitz"].flag())
    traits = unit.traits
    if fields["traits"].value != "":
        known = {t for e in editions().values() for u in e.units.values() for t in u.traits}
        traits = frozenset(item.choice(sorted(known)) for item in fields["traits"].items())
    if stats.get("anti-air"):
        traits |= {"anti-air"}
    if (stats.get("attack") or stats.get("defence")) and fields["traits"].value == "":
        # Or an armed transport would sink without a shot.
        traits -= {"defenceless", "lost-last", "noncombat", "infrastructure"}
    aliases = fields["aliases"].items(MOST_ALIASES)
    room = ROOM[unit.domain]
    return replace(
        unit,
        plural=fields["plural"].text(LONGEST) or unit.plural,
        aliases=(*unit.aliases, *(alias.name(LONGEST) for alias in aliases)),
        stats=unit.stats | stats,
        traits=traits,
        load=room[fields["load"].choice(room)] if fields["load"] else unit.load,
    )


def check_readable(section: Node, units: Mapping[str, UnitType], ruleset: Ruleset) -> None:
    """Players must be able to type each new name, and no name may mean two things."""
    for (key, _), unit in zip(section.pairs(), units.values(), strict=True):
        for word in (unit.name, unit.plural, *unit.aliases):
            if not is_readable(word, unit.id, ruleset):
                key.fail(
                    f"{quoted(f'2 {word}')} would not read as this unit alone in a list of "
                    "units. Choose another, which starts with a letter."
                )


def is_readable(word: str, id: str, ruleset: Ruleset) -> bool:
    try:
        return word[:1].isalpha() and read_units(f"2 {word}", ruleset, "").force == (
            Group("", id, 2),
        )
    except Refusal:
        return False
