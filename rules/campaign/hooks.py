"""Where rules act in a game on a board that the referee holds."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from rules.combat.scene import slot
from rules.hooks import Hook
from rules.play import Play
from rules.requests import Task
from rules.state import Earning, Order, State, Yard
from rules.units import Force, Group

Path = tuple[str, ...]  # from the first zone to the last, both included
Lot = Literal["free", "submerges", "fights"]  # one that submerges makes no non-combat move


class Access(Struct, frozen=True):
    """What a territory is to a power. A `claimable` one is taken by walking in, in non-combat."""

    kind: Literal["friendly", "hostile", "claimable", "closed"]
    why: str = ""  # that it is closed, or that nothing may pass through or over it


class Trip(Struct, frozen=True):
    """Like units, about to move."""

    state: State
    group: Group
    source: str
    combat: bool  # whether it is the combat move
    company: Force = ()  # all that move in the same order

    @property
    def domain(self) -> str:
        return self.state.ruleset.domain(self.group)

    @property
    def fresh(self) -> bool:
        return self.group.moves is None


class Entry(Struct, frozen=True):
    """What entering a zone means for a trip. Each text is a reason, as a refusal gives it."""

    bar: str = ""
    stop: str = ""  # it may enter, and go no further
    no_stay: str = ""  # it may only pass through
    takes: bool = False  # entering captures the zone
    hazard: int = 0  # among routes of one length, the least is chosen


class Sale(Struct, frozen=True):
    """A unit, a facility or an upgrade that a treasury would buy."""

    state: State
    power: str
    purse: str
    item: str


class Siting(Struct, frozen=True):
    """The same, bought and about to be placed."""

    state: State
    power: str
    purse: str
    item: str
    zone: str
    with_it: int = 0  # how many that same order has just placed there


# options: the order of play, as groups of powers that take their turn together.
TURNS: Hook[State, tuple[tuple[str, ...], ...]] = Hook("options", "turns")
# options: whether a power has something to do in its turn's present phase.
BUSY: Hook[tuple[State, str], bool] = Hook("options", "busy")
# options: further lines for a power's card in the present phase.
ADVICE: Hook[tuple[State, str], tuple[str, ...]] = Hook("options", "advice")

# options: a territory, to a power; a zone, to a trip; reasons why a combat move may not close.
ACCESS: Hook[tuple[State, str, str], Access] = Hook("options", "access")
ENTRY: Hook[tuple[Trip, str], Entry] = Hook("options", "entry")
UNFINISHED: Hook[tuple[State, str], tuple[str, ...]] = Hook("options", "unfinished")
# options: what becomes of a submarine that stays in a sea zone through the combat move.
LOT: Hook[tuple[State, str, Group], Lot] = Hook("options", "lot")
# options: steps that carry out a rule's own part of an order, and each return the rest of it.
DETOURS: Hook[State, tuple[Callable[[Play, Order], Order], ...]] = Hook("options", "detours")
# plan: when the troops in a sea zone are about to be put ashore in a territory.
UNLOADING: Hook[tuple[State, str, str], tuple[Task, ...]] = Hook("plan", "unloading")
# options: whether a power's transports may load in a sea zone.
LOADING: Hook[tuple[State, str, str], bool] = Hook("options", "loading")
# options: whether a ship may carry a unit.
CARRIES: Hook[tuple[State, Group, Group], bool] = Hook("options", "carries")
# amount: the moves that a trip has for a path; those that it has left after it.
RANGE: Hook[tuple[Trip, Path], int] = Hook("amount", "range")
RANGE_LEFT: Hook[tuple[Trip, Path], int] = Hook("amount", "range-left")

# amount: the price of one; of all of that kind that a treasury buys in one turn, by their count.
PRICE: Hook[Sale, int] = Hook("amount", "price")
BILL: Hook[tuple[Sale, int], int] = Hook("amount", "bill")
# options: reasons why it is not for sale; the treasuries that pay for it, the first first.
UNSOLD: Hook[Sale, tuple[str, ...]] = Hook("options", "unsold")
FUNDS: Hook[Sale, tuple[str, ...]] = Hook("options", "funds")
# amount: what a power pays to repair so many points of damage.
REPAIR_COST: Hook[tuple[State, str, int], int] = Hook("amount", "repair-cost")

# options: what could produce it there, which is at sea or in a territory that its side holds;
# reasons why it may not go there.
YARDS: Hook[Siting, tuple[Yard, ...]] = Hook("options", "yards")
UNFIT: Hook[Siting, tuple[str, ...]] = Hook("options", "unfit")
# amount: how many units a territory's factory places, before its damage is taken off.
OUTPUT: Hook[tuple[State, str, str], int] = Hook("amount", "output")

# amount: a territory's value; all that a treasury is due, known without a roll.
VALUE: Hook[tuple[State, str], int] = Hook("amount", "value")
COLLECTS: Hook[tuple[State, str], bool] = Hook("options", "collects")  # at all
INCOME: Hook[tuple[State, str], tuple[Earning, ...]] = Hook("amount", "income")

# plan: once the opening position is set; when a combat move opens with a battle already due; when
# the battles are over; while income is counted.
SET_UP = slot("set-up")
CORNERED = slot("cornered")
AFTER_BATTLES = slot("after-battles")
COLLECTING = slot("collecting")
