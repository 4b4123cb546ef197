"""Finding out what a rule looks at, so that no shortcut is taken behind its back.

Effects are pure. One that hands back its value without having looked at it, or at anything that
changes during a battle, will do the same in every round. So it is called with stand-ins that raise
`GiveUp` at the first look.
"""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, NoReturn

from msgspec.structs import replace

from rules.combat.scene import AFTER_ROLL, Scene
from rules.dice.volley import Role
from rules.events import DiceRolled, Event, Fired, Lost
from rules.hooks import RULES, Hook
from rules.odds.budget import GiveUp
from rules.play import REACT, Happening
from rules.ruleset import Ruleset
from rules.state import Battle, State
from rules.stats import STATS

STEADY = ("zone", "sea", "attacker", "defender", "mission", "transports", "last_round", "power")
FIRING = (DiceRolled, Fired, Lost)  # the events of an exchange of fire


class Hidden:
    """Shows its class and the attributes it is given, and nothing else."""

    _kind: type | None

    def __init__(self, kind: type | None = None, **shown: object) -> None:
        self.__dict__.update(shown, _kind=kind)

    def _look(self, *_: object) -> NoReturn:
        raise GiveUp("a rule looks at more than the fast path keeps")

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        kind: type = self._kind or self._look()
        return kind

    __getattr__ = __iter__ = __len__ = __bool__ = __eq__ = __lt__ = __gt__ = __le__ = __ge__ = _look
    __add__ = __radd__ = __sub__ = __rsub__ = __and__ = __rand__ = __or__ = __ror__ = _look
    __hash__ = __getitem__ = __mul__ = __rmul__ = __index__ = _look


def blind(state: State, **shown: object) -> State:
    """The state, with all that changes during its battle hidden."""
    steady = {name: getattr(state.battle, name) for name in STEADY}
    return replace(state, battle=Hidden(Battle, **steady, **shown))


def _veiled(subject: Any, state: State) -> Any:
    match subject:
        case State():
            return state
        case Scene():
            return Scene(state, subject.role)
        case Happening():
            return Happening(state, _veiled(subject.event, state))
        case Event():
            return Hidden(type(subject))
        case tuple():
            return tuple(_veiled(part, state) for part in subject)
        case str():
            return subject
    return Hidden()


def _outline(subject: Any) -> Any:
    """All that its veil leaves of a subject."""
    kind = type(subject)
    if kind is tuple:
        return tuple([_outline(part) for part in subject])
    if kind is Happening:
        return type(subject.event)
    return subject.role if kind is Scene else subject if kind is str else kind


def _check_idle(effect: Callable[[Any, Any], Any], subject: Any, sequence: bool = True) -> None:
    item = Hidden()
    try:
        result = effect(subject, (item,) if sequence else item)
    except (TypeError, AttributeError):  # a stand-in was put to a use that it does not catch
        raise GiveUp("a rule looks at more than the fast path keeps") from None
    if not (len(result) == 1 and result[0] is item if sequence else result is item):
        raise GiveUp("a rule acts that does not say what it sees")


def is_idle(ruleset: Ruleset, hook: Hook[Any, Any], subject: Any) -> bool:
    """Whether no rule does anything at a hook whose value is a tuple."""
    return all(is_idle_effect(effect, subject) for effect in ruleset.effects(hook))


def is_idle_effect(effect: Callable[[Any, Any], Any], subject: Any) -> bool:
    try:
        _check_idle(effect, subject)
    except GiveUp:
        return False
    return True


def dormant(state: State) -> frozenset[str]:
    """The rules that promise to make no difference to the rest of the battle."""
    rules = (RULES[setting.id] for setting in state.ruleset.rules)
    return frozenset([rule.id for rule in rules if rule.matters and not rule.matters(state)])


def fire_is_unwatched(state: State, *roles: Role) -> bool:
    """Whether nothing comes of these sides' dice but their hits, from now to the battle's end."""
    idle = (is_idle(state.ruleset, AFTER_ROLL, blind(state, firing=role)) for role in roles)
    return all(idle) and nothing_reacts(state)


def nothing_reacts(state: State) -> bool:
    """Whether no rule reacts to dice, hits or casualties."""
    hidden = blind(state)
    events: Any = map(Hidden, FIRING)
    return all(is_idle(state.ruleset, REACT, Happening(hidden, event)) for event in events)


def guarded(state: State) -> Ruleset:
    """The ruleset, in which a rule that does not say what it `sees` must prove idle when called.

    Numbers are left alone, as the fast path always asks for those with a blind state.
    """
    hidden, proved = blind(state), set[Hashable]()

    def idle(effect: Callable[[Any, Any], Any], subject: Any, value: Any) -> Any:
        if (case := (effect, _outline(subject))) not in proved:
            _check_idle(effect, _veiled(subject, hidden), isinstance(value, tuple))
            proved.add(case)
        return value

    return state.ruleset.wrapped(
        lambda hook, id, effect: (
            effect if hook is STATS or RULES[id].sees is not None else partial(idle, effect)
        )
    )


class Sightings:
    """Whether a step of play did anything that it would not do in every later round."""

    def __init__(self) -> None:
        self.timed = False


class WatchedRound(int):
    """A round's number, which notes any use that a later round would answer differently."""

    seen: Sightings

    @staticmethod
    def of(number: int, seen: Sightings) -> "WatchedRound":
        watched = WatchedRound(number)
        watched.seen = seen
        return watched

    def __add__(self, other: int) -> "WatchedRound":
        return WatchedRound.of(int(self) + other, self.seen)

    def __sub__(self, other: int) -> "WatchedRound":
        return self + -other

    __hash__ = int.__hash__


def _watch(name: str, comparison: bool) -> None:
    def use(self: WatchedRound, other: Any) -> Any:
        fixed = isinstance(other, int) and not isinstance(other, WatchedRound)
        if not comparison or (fixed and other >= int(self)):
            self.seen.timed = True
        return getattr(int, name)(self, other)

    setattr(WatchedRound, name, use)


for _name in ("eq", "ne", "lt", "le", "gt", "ge"):
    _watch(f"__{_name}__", comparison=True)
for _name in ("mod", "mul", "rmul", "floordiv", "truediv", "and", "radd", "rsub", "divmod"):
    _watch(f"__{_name}__", comparison=False)
