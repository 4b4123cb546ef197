"""The working copy of a game while one input runs. Tasks act only through it."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rules.dice.quoting import MARK, tied
from rules.dice.volley import Role
from rules.events import Event, Note
from rules.hooks import Hook
from rules.requests import Request, Task
from rules.ruleset import Ruleset
from rules.state import Battle, State, Turn
from rules.units import Force, merge


class Happening(Struct, frozen=True):
    state: State
    event: Event


REACT: Hook[Happening, tuple[Task, ...]] = Hook("react", "react")


class Play:
    def __init__(self, state: State) -> None:
        self.state = state
        self.events: list[Event] = []
        self._last_request = state.last_request
        self._reactions: list[Task] = []
        self._pushed: list[Task] = []

    @property
    def ruleset(self) -> Ruleset:
        return self.state.ruleset

    @property
    def battle(self) -> Battle:
        assert self.state.battle is not None
        return self.state.battle

    @property
    def turn(self) -> Turn:
        assert self.state.turn is not None
        return self.state.turn

    def update(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def update_battle(self, **changes: Any) -> None:
        self.update(battle=replace(self.battle, **changes))

    def update_turn(self, **changes: Any) -> None:
        self.update(turn=replace(self.turn, **changes))

    def update_zone(self, name: str, **changes: Any) -> None:
        self.update(zones={**self.state.zones, name: replace(self.state.zone(name), **changes)})

    def set_force(self, role: Role, force: Force) -> None:
        self.update_battle(**{f"{role}s": merge(force)})

    def emit(self, event: Event) -> None:
        if isinstance(event, Note) and MARK in event.text:
            event = tied(event)
        self.events.append(event)
        self._reactions += self.ruleset.apply(REACT, Happening(self.state, event), ())

    def push(self, *tasks: Task) -> None:
        """Do these next, in this order, after any reactions to what this step emitted."""
        self._pushed += tasks

    def request(self, request: Request) -> None:
        number = self.state.last_request + 1
        opened = replace(request, id=number)
        self.update(requests=(*self.state.requests, opened), last_request=number)

    def withdraw(self, *requests: Request) -> None:
        self.update(requests=tuple(r for r in self.state.requests if r not in requests))

    def run(self) -> None:
        """Work through the agenda until it is empty or must wait.

        What this input has itself set off does not wait for questions that were open before it.
        """
        stack = list(reversed(self.state.agenda))
        waiting = len(stack)
        while True:
            stack += reversed(self._reactions + self._pushed)
            self._reactions, self._pushed = [], []
            waiting = min(waiting, len(stack))
            since = self._last_request if len(stack) > waiting else 0
            if not stack or any(r.blocking and r.id > since for r in self.state.requests):
                break
            stack.pop().run(self)
        self.update(agenda=tuple(reversed(stack)))


class Tell(Task, frozen=True, tag="tell"):
    """For a rule whose whole reaction is to say something."""

    note: Note

    def run(self, play: Play) -> None:
        play.emit(self.note)
