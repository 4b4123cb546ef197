"""How a rule is defined, and the one mechanism by which it acts.

Every hook is a fold: the core offers a subject and a value, and each rule in play returns the
value, changed or not. Rules run by layer and then by id, never in the order they were switched on.
"""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, field
from enum import IntEnum
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from msgspec import Struct

if TYPE_CHECKING:
    from rules.state import State

S = TypeVar("S")
V = TypeVar("V")

Kind = Literal["stats", "plan", "volleys", "options", "amount", "react"]


class Layer(IntEnum):
    BASE = 0
    ADD = 1
    OVERRIDE = 2
    CAP = 3


@dataclass(frozen=True, eq=False)
class Hook(Generic[S, V]):
    """A place where rules act: on a value `V`, knowing a subject `S`."""

    kind: Kind
    name: str


class Modifier(Struct, frozen=True, omit_defaults=True, rename="kebab", forbid_unknown_fields=True):
    """A change to one number of some units. Empty lists mean any."""

    stat: str
    units: tuple[str, ...] = ()
    powers: tuple[str, ...] = ()
    except_powers: tuple[str, ...] = ()
    except_units: tuple[str, ...] = ()
    side: str = ""
    zones: tuple[str, ...] = ()  # where the battle is
    terrain: str = ""  # and what kind of place that is
    mark: str = ""
    first_turn_of: str = ""
    rounds: tuple[int, int] | None = None  # the game's, from and to
    battle_rounds: tuple[int, int] | None = None
    add: int | None = None
    set: int | None = None
    cap: int | None = None
    base: bool = False  # takes the printed number's place, so that other rules work from it
    alone: bool = False  # and no partner raises it

    @property
    def layer(self) -> Layer:
        if self.base or self.alone:
            return Layer.BASE
        if self.add is not None:
            return Layer.ADD
        return Layer.OVERRIDE if self.set is not None else Layer.CAP

    def applied(self, value: int) -> int:
        value = (value if self.set is None else self.set) + (self.add or 0)
        return value if self.cap is None else min(value, self.cap)


class Setting(Struct, frozen=True, omit_defaults=True):
    """A rule as one game plays it. It holds every number, so later data cannot change the game."""

    id: str
    params: dict[str, Any] = {}
    modifiers: tuple[Modifier, ...] = ()


class Param(Struct, frozen=True):
    """Something an edition or a group can set: one of `choices`, or a number in `between`."""

    default: Any
    text: str
    choices: tuple[Any, ...] = ()
    between: tuple[int, int] | None = None
    # Makes it a list of sea zones' numbers. Its default holds only in this edition.
    home: str = ""
    # Makes it a list of territories' names. Read it with `Board.among`, which skips those
    # that the board lacks, so the default may name those of several boards.
    territories: bool = False
    each: tuple[Any, ...] = ()  # makes it a list of these, in which one may come again
    length: int = 0  # of that list, if it is fixed
    threshold: bool = False  # a side wins by it, and nobody does while it is None
    needs: str = ""  # a rule that setting it brings in

    @property
    def settable(self) -> bool:
        return bool(self.choices or self.between or self.home or self.territories or self.each)


Effect = Callable[[Setting, S, V], V]


@dataclass
class Rule:
    """One named definition: its words, its parameters and its effects."""

    id: str
    name: str
    text: str
    rulings: tuple[str, ...] = ()
    params: dict[str, Param] = field(default_factory=dict)
    needs: tuple[str, ...] = ()
    conflicts: tuple[str, ...] = ()
    tolerates: dict[str, dict[str, Any]] = field(default_factory=dict)  # rivals, if set like this
    replaces: tuple[str, ...] = ()  # an edition's rules, which then meet any need for this one
    requires: tuple[str, ...] = ()  # units, powers and facilities that a game must have
    # Powers that a game must not start with, each with the words for what the rule needs instead.
    unless: dict[str, str] = field(default_factory=dict)
    modifiers: tuple[Modifier, ...] = ()
    table: str = ""  # what the referee does about it in table style, if that is not all of it
    switch: bool = False  # whether a group may switch it, or only an edition brings it
    # A promise that lets odds take their fast path. What the rule plans and allows in a round
    # depends only on which kinds of unit are there, and not on their number or the round's. Kinds
    # differ by owner, domain, marks, and the traits or types named here. See docs/odds.md.
    sees: tuple[str, ...] | None = None
    # Another: where this is false between two rounds, the battle ends as it would without the rule.
    matters: Callable[["State"], bool] | None = None
    effects: list[tuple[Hook[Any, Any], Layer, Effect[Any, Any]]] = field(
        default_factory=list, init=False
    )

    def __post_init__(self) -> None:
        if self.id != OWN and RULES.setdefault(self.id, self) is not self:
            raise TypeError(f"two rules are called {self.id!r}")

    def on(
        self, hook: Hook[S, V], layer: Layer = Layer.BASE
    ) -> Callable[[Effect[S, V]], Effect[S, V]]:
        """Decorate a function as this rule's effect at a hook."""

        def register(effect: Effect[S, V]) -> Effect[S, V]:
            self.effects.append((hook, layer, effect))
            return effect

        return register


# The ids of a group's own rules start so. They are data in its ruleset, and share one definition.
OWN = "own-"
OWN_PACK, OWN_UNITS = f"{OWN}rules", f"{OWN}units"
OWN_RULE = Rule(OWN, "", "A rule from a game's own rules file.", switch=True, sees=())


class _Rules(dict[str, Rule]):
    def __missing__(self, id: str) -> Rule:
        """No game's own rule is ever entered here. `Ruleset.rule` has its words."""
        if not id.startswith(OWN):
            raise KeyError(id)
        rule = copy(OWN_RULE)
        rule.id, rule.name = id, id.removeprefix(OWN).replace("-", " ").capitalize()
        return rule


RULES: dict[str, Rule] = _Rules()  # every definition enters itself
