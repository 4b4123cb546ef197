"""What happened. Every event names the rule behind it and who may see it."""

from typing import Literal

from rules.dice.volley import Pool, Role
from rules.orders import Orders
from rules.stored import Tagged
from rules.units import Force

Outcome = Literal[
    "taken", "cleared", "relieved", "held", "retreated", "destroyed", "stalemate", "contested"
]


class Event(Tagged, frozen=True, kw_only=True):
    rule: str = ""  # empty for the plain course of the game
    audience: tuple[str, ...] = ()  # the powers that may see it; empty for everyone


class Note(Event, frozen=True, tag="note"):
    """Something that needs telling, and that no rule reacts to."""

    text: str
    zone: str = ""  # of the battle that it leads up to, if it does
    quiet: bool = False  # for the log only, because a question already shows it
    passing: bool = False  # it says who is awaited, and is no step for a turn's summary
    shows: tuple[tuple[int, int], ...] = ()  # each die whose face is in the text, and where


class DiceRolled(Event, frozen=True, tag="dice-rolled"):
    first: int  # the number of the first die
    faces: tuple[int, ...]
    sides: int = 6


class OrdersSet(Event, frozen=True, tag="orders-set"):
    power: str
    zone: str
    orders: Orders


class Edited(Event, frozen=True, tag="edited"):
    """The referee has been told what stands on the real board."""

    zone: str  # empty if the zones are as they were


class BattleEvent(Event, frozen=True):
    zone: str
    power: str


class Began(BattleEvent, frozen=True):
    defender: str
    attackers: Force
    defenders: Force


class BattleBegan(Began, frozen=True, tag="battle-began"):
    pass


class MissionBegan(Began, frozen=True, tag="mission-began"):
    pass


Repriced = tuple[tuple[str, str, int], ...]  # owner, unit and price, where it is not as printed


class MissionEnded(BattleEvent, frozen=True, tag="mission-ended"):
    defender: str
    attackers: Force  # those that get away
    lost: Force
    prices: Repriced = ()


class Bombed(BattleEvent, frozen=True, tag="bombed"):
    """Damage dice, which count their faces."""

    units: Force
    faces: tuple[int, ...]  # empty if no die was rolled
    bonus: int
    total: int
    throws: tuple[int, ...] = ()  # each face is the best of so many, if any is of more than one


class Fired(BattleEvent, frozen=True, tag="fired"):
    role: Role
    round: int  # 0 before the first
    pools: tuple[Pool, ...]

    @property
    def hits(self) -> int:
        return sum(pool.hits for pool in self.pools)


class Lost(BattleEvent, frozen=True, tag="lost"):
    units: Force
    damaged: Force = ()
    by_fire: bool = True


class TurnedBack(BattleEvent, frozen=True, tag="turned-back"):
    units: Force


class Submerged(BattleEvent, frozen=True, tag="submerged"):
    units: Force


class Retreated(BattleEvent, frozen=True, tag="retreated"):
    units: Force
    to: str  # empty when nobody has named the place
    how: str = ""  # as in "into port at"


class Captured(BattleEvent, frozen=True, tag="captured"):
    owner: str  # differs from `power` in a liberation
    previous: str
    seized: Force = ()


class BattleEnded(BattleEvent, frozen=True, tag="battle-ended"):
    defender: str
    sea: bool
    attackers: Force  # those still in the zone
    defenders: Force
    retreated: Force
    lost: Force
    rounds: int
    outcome: Outcome
    cut_off: bool = False  # only some of the attackers retreated, and the rest were destroyed
    prices: Repriced = ()


class TurnOpened(Event, frozen=True, tag="turn-opened"):
    power: str


class TurnEnded(Event, frozen=True, tag="turn-ended"):
    power: str
    round: int
    fought: tuple[str, ...]
    taken: tuple[str, ...]
    team: tuple[str, ...] = ()  # at a table, all who have shared the turn
