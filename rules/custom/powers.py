"""Who plays on a group's own board, and who else may own land or money there."""

from functools import cache

from rules.board.model import NEUTRAL, Fund, Treasury
from rules.custom.nodes import Node
from rules.custom.spellings import Names, slug, usual, usual_spellings
from rules.editions import Edition, editions
from rules.notation.text import fold
from rules.ruleset import Power

MOST_POWERS = 16  # with their sides, they fill one of Discord's menus
MOST_SIDES = 8
MOST_CASH = 99_999
LONGEST = 30
RESERVED = ("all", "attacker", "defender", NEUTRAL)


class Parties:
    """The powers, the bystanders that take no turn, and the purses."""

    def __init__(self, fields: dict[str, Node], edition: Edition) -> None:
        self.powers: dict[str, Power] = {}
        self.cash: dict[str, int] = {}
        self.capitals: dict[str, Node] = {}
        self.unpaid: list[str] = []
        self.treasuries: dict[str, Treasury] = {}
        self.funds: dict[str, Fund] = {}
        self.players, self.owners, self.purses = Names("power"), Names("power"), Names("treasury")
        self.owners.add(NEUTRAL, NEUTRAL)
        self._read_powers(fields["powers"], edition)
        for item in fields["bystanders"].items():
            self.owners.add(self._id(item), item.name())
        for key, entry in fields["treasuries"].pairs():
            self._read_treasury(key, entry)
        for key, entry in fields["funds"].pairs():
            fund = entry.fields("powers", "cash", needed=("powers",))
            id, name = f"fund_{slug(key.name(LONGEST))}", key.name()
            powers = self.players.read_all(fund["powers"])
            self.funds[id] = Fund(name, powers, fund["cash"].number(0, MOST_CASH))
            self.purses.add(id, name)
        self.together = tuple(self._partners(item) for item in fields["together"].items())

    @property
    def sides(self) -> list[str]:
        return list(dict.fromkeys(power.side for power in self.powers.values()))

    def _id(self, key: Node) -> str:
        """One of our powers keeps its id under any of its names, so that its house rules work."""
        name = key.name(LONGEST)
        id = usual("powers", "power").get(name) or slug(name)
        if id in RESERVED or id in self.powers or not name[0].isalpha():
            key.fail(f"{name} is taken, or does not start with a letter. Choose another name.")
        return id

    def _read_powers(self, section: Node, edition: Edition) -> None:
        if not section:
            self.powers = dict(edition.powers)
        entries = (
            section.pairs() if section.is_mapping else [(i, Node(i.line)) for i in section.items()]
        )
        if len(entries) > MOST_POWERS:
            section.fail(f"That is past the limit of {MOST_POWERS} powers. List fewer.")
        for key, entry in entries:
            self._read_power(key, entry)
        if not 2 <= len(self.sides) <= MOST_SIDES:
            section.fail(f"A board needs from 2 to {MOST_SIDES} sides. Check each power's side:.")
        for id, power in self.powers.items():
            self.cash.setdefault(id, 0)
            for names in (self.players, self.owners, self.purses):
                names.add(id, power.name, usual_spellings("powers").get(id, ()))

    def _read_power(self, key: Node, entry: Node) -> None:
        id, fields = self._id(key), entry.fields("side", "cash", "capital", "unpaid")
        ours = usual_powers().get(id)
        if not (fields["side"] or ours):
            key.fail(f"{key.name()} needs a side:.")
        side = ours.side if ours and not fields["side"] else fields["side"].name(LONGEST).casefold()
        side = next((known for known in self.sides if fold(known) == fold(side)), side)
        name, adjective = (ours.name, ours.adjective) if ours else (key.name(), "")
        self.powers[id] = Power(id, name, side, adjective)
        self.cash[id] = fields["cash"].number(0, MOST_CASH)
        self.capitals[id] = fields["capital"]
        self.unpaid += [id] * fields["unpaid"].flag()

    def _read_treasury(self, key: Node, entry: Node) -> None:
        fields = entry.fields("power", "theatre", "cash", "capital", needed=("power", "theatre"))
        power, theatre = self.players.read(fields["power"]), slug(fields["theatre"].name(), " ")
        if not (fields["capital"] and self.capitals.get(power)):
            key.fail("A second treasury and its power each need a capital:.")
        id = f"{power}_{slug(theatre, '_')}"
        self.treasuries[id] = Treasury(power, theatre)
        self.cash[id] = fields["cash"].number(0, MOST_CASH)
        self.capitals[id] = fields["capital"]
        self.purses.add(id, key.name())

    def _partners(self, item: Node) -> tuple[str, ...]:
        powers, order = self.players.read_all(item), tuple(self.powers)
        first = order.index(powers[0]) if powers else 0
        sides = {self.powers[power].side for power in powers}
        if len(powers) < 2 or order[first : first + len(powers)] != powers or len(sides) > 1:
            item.fail("List allies that follow each other in the turn order, as in [[US, China]].")
        return powers


@cache
def usual_powers() -> dict[str, Power]:
    return {id: power for edition in editions().values() for id, power in edition.powers.items()}
