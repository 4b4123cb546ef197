"""TripleA's territories, borders, canals and set-up, as a board's zones."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any

from bot.imports.attachments import Options
from bot.imports.game_file import GameFile
from bot.imports.outlines import read_centres, read_outlines
from bot.imports.players import Players
from bot.imports.sources import Source
from bot.imports.units import Units
from rules import limits
from rules.board.model import NEUTRAL
from rules.custom.places import can_carry, sea_name
from rules.notation.text import fold
from rules.notation.zones import sea_number
from rules.units import Group, UnitType

BASES = {"airbase": "air_base", "navalbase": "naval_base"}
READ = {
    *("production", "victorycity", "capital", "isimpassable", "originalowner", "originalfactory"),
    *("blockadezone", "convoyroute", "convoyattached"),
}
SHARING = {"changeunitowners", "whencapturedbygoesto"}  # how TripleA makes two players one
PLAYED_BY = {"zone": "convoy-disruption", "centre": "convoy-routes", "route": "convoy-routes"}


class Zones:
    def __init__(self, game: GameFile, players: Players) -> None:
        self._game, self._players = game, players
        self._sea = {name for name, element in game.territories.items() if element.flag("water")}
        self.names: dict[str, str] = {}  # what the board calls each
        taken: set[str] = set()
        for name in game.territories:
            ours = " ".join(name.split())[: limits.ZONE_NAME].strip()
            if name in self._sea:
                ours = sea_name(ours)
            elif sea_number(ours) is not None:
                ours = f"Territory {sea_number(ours)}"
            if fold(ours) in taken or not fold(ours):
                ours = f"{ours[: limits.ZONE_NAME - 7]} ({len(taken) + 1}a)"
            if fold(ours) != fold(name) and sea_number(ours) is None:
                game.leave_out("Names that players could not type", f"{name} is {ours}")
            taken.add(fold(ours))
            self.names[name] = ours
        self._entries = {name: self._entry(name, o) for name, o in game.zone_options.items()}
        self._join()

    def section(self, sea: bool) -> dict[str, dict[str, Any]]:
        entries = self._entries.items()
        return {self.names[name]: entry for name, entry in entries if (name in self._sea) == sea}

    def _entry(self, name: str, options: Options) -> dict[str, Any]:
        game, players = self._game, self._players
        value = options["production"].number() if "production" in options else 0
        if value < 0:
            game.leave_out("Values below zero", name)
        entry: dict[str, Any] = {"value": max(0, value), "theatre": players.theatres.get(name)}
        entry |= self._convoy(name, options, value) if name in self._sea else self._land(options)
        owner = players.owners.get(name, "")
        # Open sea and wasteland have no owner here, whatever TripleA needs one for.
        held = (
            entry["convoy"] in ("centre", "route")
            if name in self._sea
            else "isimpassable" not in options
        )
        if owner and (held or value > 0):
            entry |= self._ownership(name, owner, options)
        read = READ | BASES.keys() | (SHARING if players.purses or players.together else set())
        for key in sorted(options.keys() - read):
            if not (key == "unitproduction" and options[key].number() == value):
                game.leave_out("Options of territories", options[key]["name"])
        return entry | {"impassable": "isimpassable" in options, "borders": []}

    def _ownership(self, name: str, owner: str, options: Options) -> dict[str, Any]:
        players, first = self._players, owner
        if option := options.get("originalowner"):
            first = self._game.players.find(option["value"])
        entry = {"owner": players.names[owner], "original": players.names.get(first, NEUTRAL)}
        if entry["original"] == entry["owner"]:
            del entry["original"]
        theatres = {(t["power"], t["theatre"]) for t in players.treasuries.values()}
        if (
            first in players.purses
            or (players.names.get(first), players.theatres.get(name)) in theatres
        ):
            entry["pays"] = players.named(first)
        if name not in self._sea and (leaning := players.leanings.get(owner)):
            entry["neutral"] = leaning
            if "neutrals" not in self._game.rules:
                self._game.leave_out("The leanings of neutrals, which only the 1940 rules play")
        return {key: value for key, value in entry.items() if (key, value) != ("owner", NEUTRAL)}

    def _convoy(self, name: str, options: Options, value: int) -> dict[str, Any]:
        kind = "route" * ("convoyroute" in options) or "zone" * ("blockadezone" in options)
        kind = "centre" if value > 0 else kind
        if kind and PLAYED_BY[kind] not in self._game.rules:
            self._game.leave_out("Attacks on convoys, which this edition lacks", name)
        return {"convoy": kind}

    def _land(self, options: Options) -> dict[str, Any]:
        game, have = self._game, self._game.edition.facilities
        city = "victorycity" in options and options["victorycity"]["value"] != "0"
        bases = [BASES[key] for key in BASES if key in options]
        if not set(bases) <= have.keys():
            game.leave_out("Air and naval bases, which this edition lacks")
        entry = {"victory-city": city, "facilities": [id for id in bases if id in have]}
        if option := options.get("convoyattached"):
            route, *more = (game.territories.named(option, n) for n in option["value"].split(":"))
            if more or route not in self._sea:
                game.leave_out("Convoy routes of several zones", option["value"])
            return entry | {"route": self.names[route] * (route in self._sea)}
        return entry

    def _join(self) -> None:
        game = self._game
        pairs: dict[tuple[str, str], None] = {}
        for link in game.root.all("connection"):
            one, other = (game.territories.named(link, link[key]) for key in ("t1", "t2"))
            pairs |= {(one, other): None, (other, one): None} if one != other else {}
        for one, other in pairs:
            self._entries[one]["borders"].append(self.names[other])

    def place(self, units: Units, types: Mapping[str, UnitType]) -> None:
        game = self._game
        forces: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        for entry in game.root.all("unitplacement"):
            zone = game.territories.named(entry, entry["territory"])
            unit, count = game.units.named(entry, entry["unittype"]), entry.number("quantity")
            player = entry["owner"] and game.players.named(entry, entry["owner"])
            sea = zone in self._sea
            if not 0 <= count <= limits.UNITS_A_SIDE:
                entry.fail(f"quantity takes a number from 0 to {limits.UNITS_A_SIDE:,}. Change it.")
            if any(entry[key].strip("0") for key in ("hitstaken", "unitdamage")):
                game.leave_out("Damage at the start", zone)
            if unit in units.facilities and not sea:
                built = self._entries[zone]["facilities"]
                built += [units.facilities[unit]] * (
                    units.facilities[unit] not in built and count > 0
                )
            elif unit in units.ids and (sea or types[units.ids[unit]].domain != "sea"):
                forces[zone, self._players.names.get(player, NEUTRAL)][unit] += count
            else:
                game.leave_out("Opening units with no place here", f"{unit} in {zone}")
        for (zone, owner), counts in forces.items():
            fleet = tuple(Group(owner, units.ids[unit], count) for unit, count in counts.items())
            if zone in self._sea and not can_carry(fleet, types):
                game.leave_out("Troops at sea without transports of their own", zone)
                counts = Counter(
                    {u: n for u, n in counts.items() if types[units.ids[u]].domain != "land"}
                )
            named = {units.names[unit]: count for unit, count in counts.items() if count}
            self._entries[zone].setdefault("units", {})[owner] = named
        for entry in game.root.all("heldunits"):
            game.leave_out("Units that wait to be placed at the start", entry["player"])

    def canals(self, units: Units) -> dict[str, dict[str, Any]]:
        """TripleA attaches a canal to each of its two ends."""
        game = self._game
        ends: dict[str, dict[str, Options]] = defaultdict(dict)
        for end in game.attachments["canal"]:
            name = end.options["canalname"]["value"] if "canalname" in end.options else end.name
            ends[name[: limits.ZONE_NAME]][game.territories.named(end.source, end.to)] = end.options
        canals = {}
        for name, found in ends.items():
            seas, options = list(found), next(iter(found.values()))
            land, exempt = (options.get(key) for key in ("landterritories", "excludedunits"))
            banks = (
                [game.territories.named(land, n) for n in land["value"].split(":")] if land else []
            )
            joined = len(seas) == 2 and self.names[seas[1]] in self._entries[seas[0]]["borders"]
            if not (
                joined and self._sea.issuperset(seas) and banks and self._sea.isdisjoint(banks)
            ):
                game.leave_out("Canals that are not one border between two seas", name)
                continue
            if "conditions" in options:
                game.leave_out("The conditions of canals", name)
            passing = [game.units.find(n) for n in exempt["value"].split(":")] if exempt else []
            ships = (n for n in passing if n in units.names and "issea" in game.unit_options[n])
            canals[name] = {
                "seas": [self.names[sea] for sea in seas],
                "land": [self.names[bank] for bank in banks],
                "exempt": [units.names[ship] for ship in ships],
            }
        return canals

    def draw(self, source: Source) -> None:
        """A map's geometry may hold names that are no territories."""
        find, outlines = self._game.territories.find, read_outlines(source.polygons)
        for name, centre in read_centres(source.centres).items():
            # With no outlines, our positions count upwards.
            if zone := find(name):
                self._entries[zone]["position"] = [centre[0], centre[1] * (1 if outlines else -1)]
        for name, rings in outlines.items():
            if zone := find(name):
                self._entries[zone]["outline"] = rings
