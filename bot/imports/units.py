"""TripleA's units, as the edition's with changed numbers, as new ones, or as facilities."""

import re
from collections import Counter, defaultdict
from functools import cache
from typing import Any

from msgspec.structs import replace

import data
from bot.imports.attachments import Options
from bot.imports.game_file import MONEY, GameFile
from rules.custom.spellings import slug, usual
from rules.custom.units import LONGEST, NUMBERS, is_readable
from rules.dice.modes import SIDES
from rules.editions import editions
from rules.notation.text import fold
from rules.resolving import resolve
from rules.units import UnitType

UNPRICED = NUMBERS["cost"][1]
TRAITS = {"issub": "submarine", "isdestroyer": "anti-submarine"}
AIR_TRAITS = {"isstrategicbomber": "bomber", "canescort": "fighter", "canintercept": "fighter"}
LIKE = {
    "isaa": "aa_gun",
    "isaaforcombatonly": "aa_gun",
    "artillery": "artillery",
    "artillerysupportable": "infantry",
}
READ = {
    *("attack", "defense", "movement", "hitpoints", "istwohit", "isair", "issea", "canblitz"),
    *("canbombard", "bombard", "transportcost", "transportcapacity", "carriercost"),
    *("carriercapacity", *TRAITS),
}


@cache
def lore() -> Any:
    return data.read("triplea")


def _number(options: Options, key: str, default: int = 0) -> int:
    return options[key].number() if key in options else default


def _domain(options: Options) -> str:
    return "sea" if "issea" in options else "air" if "isair" in options else "land"


class Units:
    def __init__(self, game: GameFile) -> None:
        self._game = game
        self.names: dict[str, str] = {}  # what the board calls each of TripleA's
        self.ids: dict[str, str] = {}
        self.facilities: dict[str, str] = {}
        self.section: dict[str, dict[str, Any]] = {}
        self._prices = self._read_prices()
        self._sides = next((e.number("value") for e in game.root.all("dicesides")), SIDES) or SIDES
        if self._sides != SIDES:
            game.leave_out(f"Its {self._sides}-sided dice. Numbers are rounded to six sides")
        rooms = (_number(o, "transportcost") for o in game.unit_options.values())
        self._light, self._heavy = [*sorted({room for room in rooms if room > 0}), 0, 0][:2]
        known = usual("units", "unit")
        # Our own names and TripleA's usual ones claim a unit before any other alias does.
        ours = {"armour", *map(fold, data.read("units"))}
        for name in sorted(game.units, key=lambda name: fold(name) not in ours):
            if not self._is_facility(name):
                self._add(name, known.get(name))
        self.lacks = [
            unit.name for id, unit in game.edition.units.items() if id not in self.ids.values()
        ]
        self._check_support()

    def _read_prices(self) -> dict[str, int]:
        """Each unit's usual price, in the lists that the players start with."""
        game, root, rules = self._game, self._game.root, {}
        for rule in root.all("productionrule"):
            costs, results = list(rule.all("cost")), list(rule.all("result"))
            money = sum(c.number("quantity") for c in costs if fold(c["resource"]) in MONEY)
            if len(results) == 1 and (unit := game.units.find(results[0]["resourceorunit"])):
                count = max(1, results[0].number("quantity"))
                rules[rule["name"]] = (unit, -(-money // count))
                if count > 1 or any(fold(c["resource"]) not in MONEY for c in costs):
                    game.leave_out("Prices for batches, or in other resources", unit)
        buyers = Counter(entry["frontier"] for entry in root.all("playerproduction"))
        seen: dict[str, Counter[int]] = defaultdict(Counter)
        for frontier in (f for f in root.all("productionfrontier") if f["name"] in buyers):
            for unit, price in {rules[e["name"]] for e in frontier.children if e["name"] in rules}:
                seen[unit][price] += buyers[frontier["name"]]
        for unit in sorted(seen):
            if len(seen[unit]) > 1:
                game.leave_out("Prices that differ by player. All pay the commonest", unit)
        if len(buyers) > 1:
            game.leave_out("Separate lists of what each player may buy", *buyers)
        return {unit: min(prices, key=lambda p: (-prices[p], p)) for unit, prices in seen.items()}

    def _is_facility(self, name: str) -> bool:
        game, options = self._game, self._game.unit_options[name]
        have = game.edition.facilities
        id = lore()["facilities"].get(fold(name)) or usual("facilities", "", have).get(name)
        if id not in have and options.keys() & {"isfactory", "canproduceunits"}:
            id = next(id for id in reversed(have) if id.startswith("factory"))
            game.leave_out(f"Factories of other kinds, which become a {have[id].name}", name)
        elif id in have and self._prices.get(name) not in (None, have[id].cost, have[id].upgrade):
            game.leave_out("The prices of facilities", name)
        if id in have:
            self.facilities[name] = id
        elif "isinfrastructure" in options and not options.keys() & LIKE:
            game.leave_out("Buildings and equipment that we do not have", name)
            return True
        return id in have

    def _add(self, name: str, id: str) -> None:
        game, options = self._game, self._game.unit_options[name]
        sheets = (game.edition, *editions().values())
        model = next((sheet.units[id] for sheet in sheets if id in sheet.units), None)
        numbers, carried = self._numbers(name), READ | set(lore()["idle"])
        if model and model.domain == _domain(options) and id not in self.ids.values():
            ours, entry = model.name, self._changes(model, numbers, options)
            abilities = lore()["abilities"].items()
            carried |= {k for k, a in abilities if a["rule"] in game.rules and id in a["units"]}
            listed = entry or id not in game.edition.units
        else:
            ours, entry, listed = self._new_name(name), self._new(name, numbers), True
            id = slug(ours, "_")
            carried |= {key for key, like in LIKE.items() if like == entry.get("like")}
            carried |= AIR_TRAITS.keys() if "isair" in options else set()
        self.names[name], self.ids[name] = ours, id
        self.section |= {ours: entry} if listed else {}
        for key in sorted(options.keys() - carried):
            game.leave_out("Unit abilities", f"{name} {options[key]['name']}")

    def _numbers(self, name: str) -> dict[str, int]:
        options = self._game.unit_options[name]

        def rolled(key: str, default: int = 0) -> int:
            value = _number(options, key, default)
            return max(int(value > 0), int(value * SIDES / self._sides + 0.5))

        numbers = {
            "attack": rolled("attack"),
            "defence": rolled("defense"),
            "move": _number(options, "movement"),
            "hits": _number(options, "hitpoints", 1 + ("istwohit" in options)),
        }
        # Older files leave this to a property.
        if fold(name) == "battleship" and self._game.is_on("two hit battleship"):
            numbers["hits"] = max(2, numbers["hits"])
        if name in self._prices:
            numbers["cost"] = self._prices[name]
        else:
            self._game.leave_out("Units that are not for sale there, and are here", name)
        if "issea" in options:
            room = max(0, _number(options, "transportcapacity"))
            bombards = "canbombard" in options
            numbers["bombard"] = rolled("bombard", _number(options, "attack")) * bombards
            numbers["troops"] = room // self._light if self._light else 0
            numbers["heavy"] = room // self._heavy if self._heavy else numbers["troops"]
            numbers["deck"] = max(0, _number(options, "carriercapacity"))
        bounded = {s: min(max(n, NUMBERS[s][0]), NUMBERS[s][1]) for s, n in numbers.items()}
        if bounded != numbers:
            self._game.leave_out("Numbers past our limits, which are cut to fit", name)
        return bounded

    def _changes(
        self, model: UnitType, numbers: dict[str, int], options: Options
    ) -> dict[str, Any]:
        printed = {"hits": 1} | model.stats
        entry: dict[str, Any] = {s: n for s, n in numbers.items() if n != printed.get(s, 0)}
        if ("canblitz" in options) != bool(printed.get("blitz")):
            entry["blitz"] = "canblitz" in options
        traits = (model.traits - {*TRAITS.values()}) | {TRAITS[k] for k in options.keys() & TRAITS}
        if traits != model.traits:
            entry["traits"] = sorted(traits)
        if model.domain == "air" and (_number(options, "carriercost") > 0) != bool(model.load):
            entry["load"] = "none" if model.load else "deck"
        return entry

    def _new(self, name: str, numbers: dict[str, int]) -> dict[str, Any]:
        options = self._game.unit_options[name]
        domain, room = _domain(options), _number(options, "transportcost")
        like = next((LIKE[key] for key in LIKE if key in options and domain == "land"), "")
        entry: dict[str, Any] = {"like": like} if like else {"domain": domain}
        entry |= {"cost": UNPRICED} | numbers | ({"blitz": True} if "canblitz" in options else {})
        meanings = TRAITS | (AIR_TRAITS if domain == "air" else {})
        traits = {meanings[key] for key in options.keys() & meanings}
        if domain == "sea" and "issub" not in options:
            unarmed = not (numbers["attack"] or numbers["defence"] or numbers["deck"])
            traits |= {"defenceless", "lost-last"} if unarmed else {"surface"}
        if domain == "land":
            entry["load"] = "light" if room == self._light else "heavy"
            if room <= 0 or room > max(self._light, self._heavy):
                self._game.leave_out("Room aboard other than a tank's or an infantry's", name)
        elif domain == "air" and _number(options, "carriercost") > 0:
            entry["load"] = "deck"
        return entry | ({"traits": sorted(traits)} if traits else {})

    def _new_name(self, name: str) -> str:
        """One that players can type, and that no other unit has."""
        spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name[: LONGEST - 15])
        words = " ".join(re.findall(r"[^\W_]+", spaced)).lower()
        ruleset = resolve(self._game.edition.id)
        taken = {fold(n).removesuffix("s") for n in (*self.names.values(), *data.read("units"))}
        taken |= {fold(unit.name) for unit in ruleset.units.values()}
        for ours in (words, f"special {words}"):
            trial = replace(
                ruleset, units=ruleset.units | {"?": UnitType("?", ours, ours, "land", {})}
            )
            if fold(ours).removesuffix("s") not in taken and is_readable(ours, "?", trial):
                return ours
        return f"special {''.join(chr(ord('a') + int(digit)) for digit in str(len(self.names)))}"

    def _check_support(self) -> None:
        game = self._game
        pairs = game.edition.rules["combined-arms"]["pairs"]
        printed = {(p, u) for pair in pairs for p in pair["partners"] for u in pair["units"]}
        for support in game.attachments["unitsupport"]:
            values = {key: option["value"] for key, option in support.options.items()}
            giver = self.ids.get(game.units.find(support.to))
            helped = [
                self.ids.get(game.units.find(n)) for n in values.get("unittype", "").split(":")
            ]
            usual_terms = (values.get("bonus"), values.get("number"), values.get("side"))
            ours = usual_terms == ("1", "1", "offence") and all(
                (giver, u) in printed for u in helped
            )
            if values.get("players") and not ours:
                game.leave_out(
                    "Support between units", f"{support.to} for {values.get('unittype')}"
                )
