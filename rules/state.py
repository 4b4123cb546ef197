"""A game, as frozen plain data."""

from typing import TYPE_CHECKING, Literal

from msgspec import Struct
from msgspec.structs import replace

from rules.board.loading import OPEN, load_board
from rules.board.model import Board
from rules.board.own import OwnBoard
from rules.dice.volley import Pool, Remainder, Role
from rules.memo import cached_property
from rules.orders import Orders
from rules.requests import Request, Task
from rules.ruleset import Ruleset
from rules.stored import Stored, Tagged
from rules.units import Force

if TYPE_CHECKING:
    AnyTask = Task
    AnyRequest = Request
    AnyRecord = Tagged
else:
    AnyTask = AnyRequest = AnyRecord = Stored


class Zone(Struct, frozen=True, omit_defaults=True, gc=False):
    sea: bool = False
    owner: str = ""
    units: Force = ()  # at a table, as last declared
    facilities: tuple[str, ...] = ()
    damage: dict[str, int] = {}  # by facility
    contested: bool = False  # both sides were left in it by a battle that ran out of rounds
    neighbours: tuple[str, ...] | None = None  # set only where players have corrected the board
    declared: bool = False  # at a table, whether `units` are all there, or only some that came


class Wave(Struct, frozen=True, omit_defaults=True, gc=False):
    """Attackers that came the same way."""

    units: Force
    source: str = ""
    via: tuple[str, ...] = ()
    transports: int = 0  # of a landing, if their number was declared


class Mission(Struct, frozen=True, omit_defaults=True):
    kind: str
    units: Force
    escorts: Force = ()
    cargo: Force = ()
    source: str = ""
    via: tuple[str, ...] = ()
    target: str = ""  # a facility
    count: int = 0  # of strikes that no unit on the board makes


class Attack(Struct, frozen=True, dict=True, omit_defaults=True):
    """All that is declared against one zone."""

    zone: str
    sea: bool
    against: str
    waves: tuple[Wave, ...] = ()
    missions: tuple[Mission, ...] = ()
    bombard: Force = ()
    defenders: Force = ()
    facilities: tuple[str, ...] = ()
    stated: bool = False  # whether a player gave the defenders, or they are only the last known
    accepted: bool = False  # whether the defender has answered it as it stands
    corrected: bool = False  # whether the attacker has yet to see the defender's correction
    seen: Force = ()  # some that defend, while nobody has declared them all

    @property
    def battle(self) -> bool:
        """Whether there is more to it than missions that fly in and out."""
        return bool(self.waves) or not self.missions or any(m.cargo for m in self.missions)

    @property
    def blank(self) -> bool:
        """Whether nobody has declared its defenders."""
        return not (self.stated or self.defenders)

    @property
    def at_least(self) -> "Attack":
        """As it would be if those that have been seen were all the defenders."""
        return replace(self, defenders=self.seen, seen=()) if self.seen else self


class Order(Struct, frozen=True, omit_defaults=True, gc=False):
    """A move on the board, as its player named it. With no `source`, the referee finds one."""

    power: str
    units: Force
    source: str
    via: tuple[str, ...]
    to: str
    attack: bool = False  # even where the enemy could be ignored
    bombard: Force = ()
    mission: Mission | None = None


class Purchase(Struct, frozen=True):
    purse: str
    goods: dict[str, int]
    paid: dict[str, int]  # by each treasury


class Yard(Struct, frozen=True):
    """Something that places new units, and how many in one turn."""

    name: str
    room: int


class Output(Struct, frozen=True):
    """Units that have been placed, and the yards that could have made them."""

    count: int
    yards: tuple[Yard, ...]


class Earning(Struct, frozen=True, omit_defaults=True):
    purse: str
    ipcs: int  # a loss is below zero
    label: str
    rule: str = ""


Phase = Literal["purchase", "combat_move", "combat", "noncombat_move", "mobilize", "income"]


class Turn(Struct, frozen=True, dict=True, omit_defaults=True):
    power: str  # of several that move together, the one acting now
    phase: Phase = "combat_move"
    targets: tuple[Attack, ...] = ()  # declared and not yet over
    heard: tuple[str, ...] = ()  # the powers that have answered the declarations as they stand
    rolling: bool = False  # whether their battles have begun, so that they can no longer change
    fought: tuple[str, ...] = ()
    disturbed: tuple[str, ...] = ()  # sea zones with no battle that nothing may bombard from
    raided: tuple[str, ...] = ()
    taken: tuple[str, ...] = ()
    tentative: bool = False  # whether it holds nothing but declarations, which can be taken back
    last_round: tuple[str, ...] = ()  # who played in it, if this turn began a new round
    # On a board that the referee holds:
    partners: tuple[str, ...] = ()  # the other powers that share the turn
    finished: tuple[str, ...] = ()  # the movers that are done with the phase
    orders: tuple[Order, ...] = ()  # of the combat move
    before: dict[str, Zone] = {}  # the zones that those orders changed, as they were
    ordered: tuple[Attack, ...] = ()  # the attacks that those orders alone make
    purchases: tuple[Purchase, ...] = ()
    outputs: tuple[Output, ...] = ()
    built: tuple[tuple[str, str], ...] = ()  # a zone, and a facility or an upgrade
    earnings: tuple[Earning, ...] = ()

    @cached_property
    def movers(self) -> tuple[str, ...]:
        return (self.power, *self.partners)

    @property
    def awaited(self) -> tuple[str, ...]:
        return tuple(power for power in self.movers if power not in self.finished)

    @cached_property
    def attacks(self) -> tuple[Attack, ...]:
        return tuple([target for target in self.targets if target.battle])

    def target(self, zone: str) -> Attack | None:
        for target in self.targets:
            if target.zone == zone:
                return target
        return None

    def attack(self, zone: str) -> Attack | None:
        target = self.target(zone)
        return target if target and target.battle else None


class Battle(Struct, frozen=True, omit_defaults=True, gc=False):
    """The battle being fought. Its units are here, not in the zone, until it ends."""

    zone: str
    sea: bool
    attacker: str
    defender: str  # the power that decides for all the defenders
    attackers: Force
    defenders: Force
    mission: str = ""  # the rule that it is fought under, if it is no ordinary battle
    transports: int = 0
    last_round: int | None = None
    round: int = 0
    rounds_of_fire: int = 0
    last_hit: tuple[int, ...] = ()  # the latest two rounds in which anyone hit
    firing: Role = "attacker"
    pools: tuple[Pool, ...] = ()  # fire that is declared and not yet assigned
    remainders: tuple[Remainder, ...] = ()
    retreated: Force = ()
    broke_off: bool = False  # whether the last of the attackers left by retreating
    lost: Force = ()

    def power(self, role: Role) -> str:
        return self.attacker if role == "attacker" else self.defender

    def force(self, role: Role) -> Force:
        return self.attackers if role == "attacker" else self.defenders


class PowerOrders(Struct, frozen=True, omit_defaults=True, gc=False):
    general: Orders = Orders()
    attacking: Orders = Orders()  # the choice last made when confirming an attack
    battles: dict[str, Orders] = {}


class State(Struct, frozen=True, dict=True, omit_defaults=True):
    ruleset: Ruleset
    board_id: str = OPEN
    style: str = "table"
    zones: dict[str, Zone] = {}  # only those that play has touched
    round: int = 1
    played: tuple[str, ...] = ()  # the powers that have ended a turn this round
    turn: Turn | None = None
    battle: Battle | None = None
    orders: dict[str, PowerOrders] = {}
    teams: tuple[tuple[str, ...], ...] = ()  # powers that share a player, and so a defender's card
    totals: dict[str, int] = {}  # running totals that outlast a battle
    records: dict[str, AnyRecord] = {}  # what a rule keeps for itself, under its id
    agenda: tuple[AnyTask, ...] = ()
    requests: tuple[AnyRequest, ...] = ()
    last_request: int = 0
    # On a board that the referee holds:
    ipcs: dict[str, int] = {}  # by treasury
    reserve: dict[str, dict[str, int]] = {}  # what each treasury has yet to place
    peace: tuple[tuple[str, str], ...] = ()  # opposed powers not yet at war, each pair sorted
    winner: str = ""  # a side
    own_board: OwnBoard | None = None

    @property
    def holds_board(self) -> bool:
        return self.style == "board"

    def at_war(self, one: str, other: str) -> bool:
        """A neutral army is at war with whoever attacks it."""
        if one == other or self.ruleset.allied(one, other):
            return False
        return (one, other) not in self.peace if one < other else (other, one) not in self.peace

    @cached_property
    def board(self) -> Board:
        return self.own_board.board if self.own_board else load_board(self.board_id)

    def zone(self, name: str) -> Zone:
        if name in self.zones:
            return self.zones[name]
        place = self.board.places.get(name)
        return Zone(place.sea, place.owner, (), place.facilities) if place else Zone()

    def owner(self, zone: str) -> str:
        found = self.zones.get(zone) or self.board.places.get(zone)
        return found.owner if found else ""

    @cached_property
    def owners(self) -> dict[str, str]:
        """Who holds each of the board's zones, in its order."""
        zones = self.zones
        return {name: zones.get(name, place).owner for name, place in self.board.places.items()}

    def neighbours(self, zone: str) -> tuple[str, ...]:
        if zone in self.zones and (corrected := self.zones[zone].neighbours) is not None:
            return corrected
        place = self.board.places.get(zone)
        return place.neighbours if place else ()

    def orders_for(self, power: str, zone: str) -> Orders:
        """A power's orders for the battle in a zone: the narrowest wins."""
        book = self.orders.get(power)
        if book is None:
            return Orders()
        orders = book.general
        if self.turn and power in self.turn.movers:
            orders = book.attacking.over(orders)
        return book.battles[zone].over(orders) if zone in book.battles else orders

    def attackers(self, zone: str) -> tuple[str, ...]:
        """The movers that fight in a zone. One that is at peace with its defender stands by."""
        if (turn := self.turn) is None:
            return ()
        against = target.against if turn.partners and (target := turn.target(zone)) else ""
        at_war = tuple(power for power in turn.movers if against and self.at_war(power, against))
        return at_war or turn.movers

    def attacker(self, zone: str) -> str:
        """The mover whose wars say who the enemy is in a zone. Partners' wars can differ."""
        assert self.turn is not None
        turn, record = self.turn, self.zone(zone)
        if not (turn.partners and self.peace):
            return turn.power
        senders = {
            group.owner
            for target in turn.targets
            for force in (*(w.units for w in target.waves), *(m.units for m in target.missions))
            for group in force
            if zone == target.zone or (record.sea and group.origin == zone)
        }
        holders = {record.owner, *(group.owner for group in record.units)} - {""}
        able = [power for power in self.attackers(zone) if power in senders] or self.attackers(zone)
        return max(able, key=lambda power: sum(self.at_war(power, other) for other in holders))

    def first_turn_of(self, power: str) -> bool:
        return self.round == 1 and self.turn is not None and self.turn.power == power
