"""The zones of a group's own board, with their borders, outlines and opening forces."""

import math
import re
from collections.abc import Iterator, Mapping
from typing import cast, get_args

from msgspec.structs import replace

from rules import limits
from rules.board.building import embarked
from rules.board.model import NEUTRAL, Convoy, Leaning, Place, Point, sea_zone
from rules.custom.nodes import Node, offer
from rules.custom.powers import Parties
from rules.custom.spellings import slug, usual
from rules.custom.units import MOST_ALIASES, unit_names
from rules.editions import Edition
from rules.notation.text import fold, quoted
from rules.notation.zones import sea_number
from rules.units import Force, Group, UnitType, merge

_BOTH = (
    "borders",
    "value",
    "owner",
    "original",
    "pays",
    "theatre",
    "aliases",
    "impassable",
    "units",
    "position",
    "outline",
)
_LAND = (*_BOTH, "victory-city", "facilities", "neutral", "route")
_SEA = (*_BOTH, "convoy")


def sea_name(name: str) -> str:
    """A numbered sea zone is called as on our boards, however the file writes it."""
    return name if (number := sea_number(name)) is None else sea_zone(number)


class Atlas:
    def __init__(
        self,
        land: Node,
        sea: Node,
        parties: Parties,
        edition: Edition,
        units: Mapping[str, UnitType],
    ) -> None:
        if len(land.pairs()) + len(sea.pairs()) > limits.ZONES_A_BOARD:
            land.fail(f"That is past the limit of {limits.ZONES_A_BOARD:,} zones. List fewer.")
        self._parties, self._units, self._points = parties, units, 0
        self._unit_names = unit_names({id: unit for id, unit in units.items() if not unit.retired})
        self._facilities = usual("facilities", "facility", edition.facilities)
        self._names: dict[str, str] = {}
        entries = {self._enter(key, False): entry.fields(*_LAND) for key, entry in land.pairs()}
        for key, entry in sea.pairs():
            if not entry.is_mapping:  # its borders alone
                entry = Node(entry.line, {"borders": (Node(entry.line, "borders"), entry)})
            entries[self._enter(key, True)] = entry.fields(*_SEA)
        self.places = {name: self._place(name, fields) for name, fields in entries.items()}
        self._join(entries)
        self._crown()
        forces = {name: self._force(name, fields["units"]) for name, fields in entries.items()}
        self.setup = {name: force for name, force in forces.items() if force}

    def _enter(self, key: Node, sea: bool) -> str:
        name = sea_name(key.name()) if sea else key.name()
        if not sea and sea_number(name) is not None:
            key.fail(f"{quoted(name)} would read as a sea zone. Give the territory another name.")
        if fold(name) in self._names:
            key.fail(f"{quoted(name)} is given twice. Keep one.")
        self._names[fold(name)] = name
        return name

    def zone(self, node: Node, sea: bool | None = None) -> str:
        typed = node.name()
        if not (name := self._names.get(fold(typed)) or self._names.get(fold(sea_name(typed)))):
            node.fail(f"There is no zone {quoted(typed)}. {offer(fold(typed), self._names)}")
        if sea is not None and self.places[name].sea != sea:
            node.fail(f"A {'sea zone' if sea else 'territory'} is due here, and {name} is none.")
        return name

    def zones(self, node: Node, sea: bool | None = None) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.zone(item, sea) for item in node.items()))

    def _place(self, name: str, fields: dict[str, Node]) -> Place:
        owner = self._owner(fields["owner"])
        place = Place(
            name,
            value=fields["value"].number(0, 999),
            owner=owner,
            original=self._owner(fields["original"]) if fields["original"] else owner,
            treasury=self._parties.purses.read(fields["pays"]) if fields["pays"] else "",
            theatre=slug(fields["theatre"].text(30), " "),
            impassable=fields["impassable"].flag(),
            aliases=tuple(alias.name() for alias in fields["aliases"].items(MOST_ALIASES)),
            outline=tuple(self._outline(fields["outline"])),
            position=_position(fields["position"]),
        )
        if "convoy" in fields:
            kind = fields["convoy"].choice(get_args(Convoy)[1:]) if fields["convoy"] else ""
            return replace(
                place, sea=True, convoy=cast(Convoy, kind or "centre" * bool(place.value))
            )
        city, leaning = fields["victory-city"].text(), fields["neutral"]
        city = {"yes": name, "true": name, "no": "", "false": ""}.get(fold(city), city)
        return replace(
            place,
            victory_city=city,
            aliases=(*[city] * (city not in ("", name)), *place.aliases),
            facilities=self._facilities.read_all(fields["facilities"], 10),
            neutral=cast(Leaning, leaning.choice(get_args(Leaning)[1:]) if leaning else ""),
        )

    def _owner(self, node: Node) -> str:
        owner = self._parties.owners.read(node) if node else ""
        return "" if owner == NEUTRAL else owner

    def _join(self, entries: dict[str, dict[str, Node]]) -> None:
        """A border may be listed from either side."""
        beside: dict[str, dict[str, None]] = {name: {} for name in entries}
        borders = named = 0  # each may be named from both sides
        too_many = f"That is past the limit of {limits.BORDERS:,} borders."
        for name, fields in entries.items():
            if (named := named + len(fields["borders"].items())) > 2 * limits.BORDERS:
                fields["borders"].fail(too_many)
            for other in self.zones(fields["borders"]):
                if other == name:
                    fields["borders"].fail(f"{name} cannot border itself. Take it off the list.")
                borders += other not in beside[name]
                beside[name][other] = beside[other][name] = None
            if borders > limits.BORDERS:
                fields["borders"].fail(too_many)
        for name, place in self.places.items():
            seas = [self.places[other].sea for other in beside[name]]
            route = entries[name].get("route")
            self.places[name] = replace(
                place,
                neighbours=tuple(beside[name]),
                island=not place.sea and bool(seas) and all(seas),
                route=self.zone(route, sea=True) if route else "",
            )

    def _crown(self) -> None:
        for purse, node in self._parties.capitals.items():
            if node:
                place = self.places[self.zone(node, sea=False)]
                if place.capital:
                    node.fail(f"{place.name} is a capital already. Choose another.")
                self.places[place.name] = replace(place, capital=purse)

    def _force(self, zone: str, node: Node) -> Force:
        """Counts by unit are the owner's. Anyone else's stand under his name."""
        place, groups = self.places[zone], []
        for key, value in node.pairs():
            if value.is_mapping:
                owner, counts = self._parties.owners.read(key), value.pairs()
            elif place.sea and not place.owner:
                key.fail("Say whose ships these are, as in units: {Japan: {carrier: 1}}.")
            else:
                owner, counts = place.owner or NEUTRAL, [(key, value)]
            for name, count in counts:
                unit = self._units[self._unit_names.read(name)]
                if unit.domain == "sea" and not place.sea:
                    name.fail(f"A {unit.name} cannot stand in a territory. Put it in a sea zone.")
                groups.append(Group(owner, unit.id, count.number(0, limits.UNITS_A_SIDE, 1)))
        if not place.sea:
            return merge(groups)
        fleets = [merge(g for g in groups if g.owner == o) for o in {g.owner: 0 for g in groups}]
        if not all(can_carry(fleet, self._units) for fleet in fleets):
            node.fail(f"The land units in {zone} need their own transports. Add some.")
        return tuple(
            group for n, fleet in enumerate(fleets, 1) for group in embarked(fleet, self._units, n)
        )

    def _outline(self, node: Node) -> Iterator[tuple[Point, ...]]:
        for ring in node.value if isinstance(node.value, list) else [node] * bool(node):
            self._points += ring.raw().count(",")
            if self._points > limits.POINTS:
                ring.fail(
                    f"The outlines are past the limit of {limits.POINTS:,} points. Use fewer."
                )
            numbers = _numbers(ring, ring.raw())
            if len(numbers) < 6 or len(numbers) != 2 * ring.raw().count(","):
                ring.fail('An outline has three points or more, as in "0,0 40,0 40,30".')
            yield tuple(zip(numbers[::2], numbers[1::2], strict=True))


def can_carry(fleet: Force, units: Mapping[str, UnitType]) -> bool:
    troops = [(units[g.type].load, g.count) for g in fleet if units[g.type].domain == "land"]
    return all(
        sum(load.get(room, 0) * count for load, count in troops)
        <= sum(units[g.type].stats.get(room, 0) * g.count for g in fleet)
        for room in ("troops", "heavy")
    )


def _position(node: Node) -> Point | None:
    if not node:
        return None
    numbers = _numbers(node, " ".join(item.raw() for item in node.items(3)))
    if len(numbers) != 2:
        node.fail("A position is two numbers, as in [13, 52].")
    return numbers[0], numbers[1]


def _numbers(node: Node, text: str) -> list[float]:
    try:
        numbers = [
            float(word) for word in re.split(r"[\s,]+", text.strip(), maxsplit=2 * limits.POINTS)
        ]
    except ValueError:
        numbers = [math.nan]
    if not all(abs(number) <= limits.FARTHEST for number in numbers):
        node.fail(f"{node.label} takes numbers up to {limits.FARTHEST:,}. Check them.")
    return numbers
