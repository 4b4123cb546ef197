"""Fire as data: declared as a volley, thrown as pools."""

from fractions import Fraction
from typing import Literal

from msgspec import Struct

from rules.units import Force

Role = Literal["attacker", "defender"]
ROLES: tuple[Role, Role] = ("attacker", "defender")


def other(role: Role) -> Role:
    return "defender" if role == "attacker" else "attacker"


class Second(Struct, frozen=True):
    """One more die for each that hits, or for each that misses."""

    rule: str
    after: Literal["hit", "miss"]
    at: int


class Terms(Struct, frozen=True, omit_defaults=True):
    """What becomes of a volley's hits."""

    firer_chooses: bool = False
    turns_back: bool = False  # instead of destroying
    unscreened: bool = False  # transports can take them before the warships do
    among: Force | None = None  # the only units that can take them, in action or not


class Shot(Struct, frozen=True, gc=False):
    """Like units that fire at one number, at the same types of unit. A base's has no `unit`."""

    power: str
    unit: str
    count: int
    at: int
    targets: frozenset[str]
    rules: tuple[str, ...] = ()  # those that changed the number
    aim: str = ""  # AA fire: the type of aircraft these shots are for
    second: Second | None = None


class Volley(Struct, frozen=True):
    """One side's fire at one moment."""

    shots: tuple[Shot, ...]
    rule: str = ""
    one_off: bool = False  # comes once a battle, so it has no next round to carry points to
    name: str = ""  # for the report, if the rule's own would not say what step this is
    per_type: bool = False  # AA fire that no dice mode may pool
    terms: Terms = Terms()
    spends: Force = ()  # units that will not fire again this round


class Dice(Struct, frozen=True, omit_defaults=True, gc=False):
    """A line of a report. `unit` is empty for the one die that stands for a whole pool."""

    power: str
    unit: str
    count: int
    at: int
    rules: tuple[str, ...] = ()
    faces: tuple[int, ...] = ()
    second: Second | None = None
    seconds: int = 0  # how many second dice it has had

    @property
    def worth(self) -> Fraction:
        """Its points, with any second dice at their average."""
        each = Fraction(self.at)
        if self.second:
            chance = Fraction(self.at if self.second.after == "hit" else 6 - self.at, 6)
            each += chance * self.second.at
        return self.count * each


class Reroll(Struct, frozen=True):
    """A miss rolled again. `line` is its place among the pool's dice."""

    rule: str
    by: str
    line: int
    face: int


class Pool(Struct, frozen=True, omit_defaults=True, gc=False):
    """One side's fire with the same timing and the same legal targets."""

    targets: tuple[str, ...]
    rule: str = ""
    name: str = ""
    terms: Terms = Terms()
    spared: tuple[str, ...] = ()  # enemy types in the battle that it cannot hit
    limited_by: tuple[str, ...] = ()  # the house rules behind that
    dice: tuple[Dice, ...] = ()  # rolled
    rerolls: tuple[Reroll, ...] = ()
    summed: tuple[Dice, ...] = ()  # added up instead
    carried: int = 0  # points brought forward
    sure: int = 0  # hits that need no die
    left: int | None = None  # points that may be carried on

    @property
    def points(self) -> int:
        return int(sum(line.worth if line.second else line.count * line.at for line in self.summed))

    @property
    def hits(self) -> int:
        first = [face for line in self.dice for face in line.faces if face <= line.at]
        again = [reroll for reroll in self.rerolls if reroll.face <= self.dice[reroll.line].at]
        return self.sure + len(first) + len(again)

    def line_hits(self, line: int) -> int:
        dice = self.dice[line]
        again = (reroll.face for reroll in self.rerolls if reroll.line == line)
        return sum(face <= dice.at for face in (*dice.faces, *again))


class Remainder(Struct, frozen=True):
    """Points left over by a pool. They follow its units, because pools split and join."""

    role: Role
    round: int
    units: tuple[str, ...]
    points: int
