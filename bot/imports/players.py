"""TripleA's players, as powers, second treasuries, funds, neutrals and bystanders."""

from collections import Counter, defaultdict
from typing import Any

from bot.imports.game_file import MONEY, GameFile
from rules.board.model import NEUTRAL
from rules.custom.powers import LONGEST, RESERVED, usual_powers
from rules.custom.spellings import usual
from rules.notation.text import fold

LEANINGS = {"neutralaxis": "pro-axis", "neutralallies": "pro-allies", "neutraltrue": "strict"}
RENAMED = {"mongolians": "Mongolia"}  # as the rule on neutrals knows it


class Players:
    def __init__(self, game: GameFile) -> None:
        self._game = game
        self.owners = {
            game.territories.named(e, e["territory"]): game.players.named(e, e["owner"])
            for e in game.root.all("territoryowner")
        }
        self.names: dict[str, str] = {}  # what the board calls the owner of each one's land
        self.purses: dict[str, str] = {}  # of those that are only money
        self.leanings: dict[str, str] = {}
        self.theatres: dict[str, str] = {}  # by territory
        self.powers: dict[str, dict[str, Any]] = {}
        self.treasuries: dict[str, dict[str, Any]] = {}
        self.funds: dict[str, dict[str, Any]] = {}
        self.together: dict[str, list[str]] = {}
        self.bystanders: list[str] = []
        self._cash, self._sides, self._capitals = self._money(), self._alliances(), self._seats()
        self._steps = self._sequence()
        self._sort()

    def _money(self) -> Counter[str]:
        cash: Counter[str] = Counter()
        for given in self._game.root.all("resourcegiven"):
            if fold(given["resource"]) in MONEY:
                cash[self._game.players.named(given, given["player"])] += given.number("quantity")
            elif given.number("quantity") and fold(given["resource"]) != "suicideattacktokens":
                self._game.leave_out("Resources other than money", given["resource"])
        return cash

    def _alliances(self) -> dict[str, str]:
        sides: dict[str, str] = {}
        for entry in self._game.root.all("alliance"):
            player, side = self._game.players.named(entry, entry["player"]), entry.need("alliance")
            if sides.setdefault(player, side) != side:
                self._game.leave_out("Second alliances, as a power has one side", player)
        return {name: _tidy(sides.get(name, name)) for name in self._game.players}

    def _seats(self) -> dict[str, str]:
        """A capital on impassable land only keeps TripleA happy."""
        capitals: dict[str, str] = {}
        for zone, options in self._game.zone_options.items():
            if (option := options.get("capital")) and "isimpassable" not in options:
                player = self._game.players.named(option, option["value"])
                if capitals.setdefault(player, zone) != zone:
                    self._game.leave_out("Second capitals", zone)
        return capitals

    def _sequence(self) -> dict[str, list[str]]:
        """The players who take each kind of step, in order."""
        root = self._game.root
        classes = {d["name"]: d["javaclass"].rpartition(".")[2] for d in root.all("delegate")}
        steps = defaultdict(list)
        for step in (step for step in root.all("step") if step["player"]):
            kind = fold(classes.get(step["delegate"]) or step["delegate"]).removesuffix("delegate")
            steps[kind].append(self._game.players.named(step, step["player"]))
        return steps

    def _sort(self) -> None:
        game, steps = self._game, self._steps
        fighters = list(dict.fromkeys(steps["battle"]))
        if len(fighters) < len(steps["battle"]):
            game.leave_out("Extra turns in a round")
        fighters = fighters or [p for p, e in game.players.items() if not e.flag("optional")]
        # One that buys and never fights has its battles fought in an ally's turn.
        patrons = {
            player: self._patron(player, fighters)
            for player in dict.fromkeys(steps["purchase"])
            if player not in fighters
        }
        for fighter in fighters:
            self._add_power(fighter)
            for player in (player for player, patron in patrons.items() if patron == fighter):
                if not self._add_treasury(player, fighter):
                    self._add_power(player)
                    self.together.setdefault(fighter, [self.names[fighter]]).append(
                        self.names[player]
                    )
        for player in [player for player in game.players if player not in self.names]:
            self._add_other(player)

    def _patron(self, player: str, fighters: list[str]) -> str:
        allies = [other for other in fighters if self._sides[other] == self._sides[player]]
        buyers = self._steps["purchase"]
        earlier = [other for other in buyers[: buyers.index(player)] if other in allies]
        return (earlier[-1:] or allies[:1] or [""])[0]

    def _name(self, player: str) -> str:
        """Our name for it, if it is one of our powers."""
        known, edition = usual("powers", "power"), self._game.edition
        id, seat = known.get(player), known.get(self._capitals.get(player, ""))
        if id and id not in edition.powers and seat in edition.powers:
            id = seat  # the British of Pacific (2001) are India
        name = usual_powers()[id].name if id else RENAMED.get(fold(player), _tidy(player))
        if not name[:1].isalpha() or fold(name) in RESERVED:
            name = f"Power {name}"[:LONGEST]
        if fold(name) in map(fold, self.names.values()):
            name = f"{_tidy(player)[: LONGEST - 5]} {len(self.names) + 1}"
        return name

    def _add_power(self, player: str) -> None:
        self.names[player] = name = self._name(player)
        unpaid = player in self._steps["nopuendturn"] + self._steps["endturnnopu"]
        self.powers[name] = {"side": self._sides[player], **self._purse(player), "unpaid": unpaid}

    def _purse(self, player: str) -> dict[str, Any]:
        return {"cash": self._cash[player], "capital": self._capitals.get(player, "")}

    def _add_treasury(self, player: str, patron: str) -> bool:
        """It is one if its patron's conquests in some theatre go to it."""
        theatre = [
            zone
            for zone, options in self._game.zone_options.items()
            if (rule := options.get("whencapturedbygoesto"))
            and {player, patron} <= set(rule["value"].split(":"))
        ]
        if not theatre or not {player, patron} <= self._capitals.keys():
            return False
        name = _tidy(player)
        part = name.split()[-1].casefold()
        rest = "europe" if part == "pacific" else "home"
        self.theatres = dict.fromkeys(self._game.territories, rest) | self.theatres
        self.theatres |= dict.fromkeys((*theatre, self._capitals[player]), part)
        self.theatres[self._capitals[patron]] = rest
        self.names[player], self.purses[player] = self.names[patron], name
        self.treasuries[name] = {
            "power": self.names[patron],
            "theatre": part,
            **self._purse(player),
        }
        return True

    def _add_other(self, player: str) -> None:
        zones = [self._game.territories[z] for z, owner in self.owners.items() if owner == player]
        allies = [
            name for name, power in self.powers.items() if power["side"] == self._sides[player]
        ]
        if fold(player).startswith(NEUTRAL):
            self.names[player] = NEUTRAL
            self.leanings[player] = LEANINGS.get(fold(player), "")
        elif allies and all(zone.flag("water") for zone in zones):
            sharing = next(
                (group for group in self.together.values() if group[0] in allies), allies
            )
            self.names[player], self.purses[player] = sharing[0], _tidy(player)
            if zones or self._cash[player]:
                self.funds[_tidy(player)] = {"powers": list(sharing), "cash": self._cash[player]}
        else:
            self.names[player] = self._name(player)
            self.bystanders.append(self.names[player])
            self._game.leave_out("The diplomacy of players that take no turn", player)

    def named(self, player: str) -> str:
        """The purse that a player's money goes to."""
        return self.purses.get(player) or self.names[player]


def _tidy(name: str) -> str:
    return " ".join(name.replace("_", " ").replace(",", " ").split())[:LONGEST].strip()
