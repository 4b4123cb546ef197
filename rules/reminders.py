"""What only a board can enforce. In table style a rule says it at the right moment instead:

remind(rule, "purchase", "Battleships need a factory of the set-up.", units=("battleship",))
"""

from collections.abc import Callable, Collection
from typing import Literal

from msgspec import Struct

from rules.campaign.economy.table_purchases import Bought
from rules.events import Event, Note, TurnEnded, TurnOpened
from rules.hooks import Layer, Rule, Setting
from rules.play import REACT, Happening, Tell
from rules.requests import Task
from rules.state import Attack, State
from rules.turn.hooks import REMINDERS
from rules.units import Force

Moment = Literal["turn-start", "purchase", "reading", "turn-end"]
_EVENTS: dict[type[Event], Moment] = {
    TurnOpened: "turn-start",
    Bought: "purchase",
    TurnEnded: "turn-end",
}


class Occasion(Struct, frozen=True):
    setting: Setting
    state: State
    power: str
    items: Collection[str] = ()  # the types bought or declared
    attack: Attack | None = None  # of a reading


def remind(
    rule: Rule,
    moment: Moment,
    text: str | Callable[[Occasion], str],
    *,
    powers: Collection[str] = (),
    units: Collection[str] = (),
) -> None:
    """Say `text`, after the rule's name. A function may return "" to say nothing.

    `powers` limits it to those powers or sides, and `units` to a purchase or a declaration with
    one of those types. A turn's purchases of one type are remarked on once.
    """

    def line(now: Occasion) -> str:
        whose = {now.power, now.state.ruleset.side(now.power)}
        if now.state.holds_board or (powers and whose.isdisjoint(powers)):
            return ""
        if (units and set(now.items).isdisjoint(units)) or (moment == "purchase" and not now.items):
            return ""
        words = text if isinstance(text, str) else text(now)
        return words and f"{rule.name}: {words}"

    def read(
        setting: Setting, about: tuple[State, Attack], lines: tuple[str, ...]
    ) -> tuple[str, ...]:
        state, attack = about
        assert state.turn is not None
        types = {group.type for group in declared_in(attack)}
        words = line(Occasion(setting, state, state.turn.power, types, attack))
        return (*lines, words) if words else lines

    def react(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
        event, state = now.event, now.state
        if _EVENTS.get(type(event)) != moment:
            return tasks
        assert isinstance(event, TurnOpened | Bought | TurnEnded)
        words = line(Occasion(setting, state, event.power, _new_goods(state, event)))
        if any(words == line(Occasion(setting, state, p)) for p in _told_before(state, event)):
            return tasks
        return (*tasks, Tell(Note(words, rule=rule.id))) if words else tasks

    if moment == "reading":
        rule.on(REMINDERS, Layer.CAP)(read)
    else:
        rule.on(REACT, Layer.CAP)(react)


def declared_in(attack: Attack) -> Force:
    """All that an attack sends, its missions included."""
    flying = (group for m in attack.missions for group in m.units + m.escorts + m.cargo)
    return (*(group for wave in attack.waves for group in wave.units), *flying)


def _new_goods(state: State, event: Event) -> set[str]:
    if not (isinstance(event, Bought) and state.turn):
        return set()
    return set(event.goods).difference(*(p.goods for p in state.turn.purchases[:-1]))


def _told_before(state: State, event: TurnOpened | Bought | TurnEnded) -> tuple[str, ...]:
    """Powers that share a turn begin and end it together, and need each reminder once."""
    team = event.team if isinstance(event, TurnEnded) else ()
    if isinstance(event, TurnOpened) and state.turn:
        team = state.turn.movers
    return team[: team.index(event.power)] if event.power in team else ()
