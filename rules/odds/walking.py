"""Exact odds by playing every result of every roll in the real engine.

Whatever state the fast path can finish is handed to it, so a plain battle is walked only through
its AA fire and bombardment, and one with officers until their points are spent.
"""

from collections import defaultdict
from collections.abc import Hashable
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from rules.dice.modes import MODES
from rules.dice.volley import ROLES
from rules.engine import Faces
from rules.odds import fast
from rules.odds.budget import Budget, GiveUp, Timer
from rules.odds.endings import Ending, Endings, Method
from rules.odds.rolls import cases
from rules.odds.stepping import Forecast, Goal, before_a_round, roll_due
from rules.odds.watching import Sightings, WatchedRound, dormant, fire_is_unwatched
from rules.state import State
from rules.units import merge

SPECK = 1e-13  # of chance, too small to follow

_encode = msgspec.msgpack.Encoder(enc_hook=int).encode

H = TypeVar("H", bound=Hashable)
Place = tuple[int, int]  # a state's number, and the round that its battle is in
Flow = dict[Place, float]
# Where a step leads: a state's number; its round, and whether that is added to this one; a chance.
Exit = tuple[int, int, bool, float]


class Walk:
    def __init__(self, goal: Goal, budget: Budget) -> None:
        self._goal = goal
        self._budget = budget
        self._timer = Timer(budget.clock, budget.walk or budget.fast)
        self._fast_left = budget.fast
        self._states: list[State | Ending] = []
        self._numbers: dict[Hashable, int] = {}
        self._waits: set[int] = set()  # the states that are about to begin a round
        self._lasting: dict[int, tuple[int, list[Exit]]] = {}  # from the round given on
        self._timed: dict[Place, list[Exit]] = {}
        self._settings: dict[int, Hashable | None] = {}
        self._unwatched: dict[Hashable, bool] = {}
        self._refused: set[Hashable] = set()
        self._packed: dict[int, tuple[object, bytes]] = {}
        self._parts: dict[Hashable, Any] = {}
        self._ended: dict[Ending, float] = defaultdict(float)
        self._solved: list[Endings] = []

    def run(self, state: State) -> tuple[Endings, Method]:
        """Raises `GiveUp` if the budget runs out."""
        flow: Flow = {self._place(Forecast(state, self._goal, True).step()): 1.0}
        parked: dict[Hashable, Flow] = defaultdict(lambda: defaultdict(float))
        while flow or parked:
            if not flow:
                flow = self._hand_over(*parked.popitem())
            for place in list(flow):
                if (setting := self._setting(place[0])) is not None:
                    parked[setting][place] += flow.pop(place)
            flow = self._play_a_round(flow)
        walked = [Endings.of(self._ended)] if self._ended else []
        return Endings.joined(self._solved + walked), "fast" if self._solved else "walked"

    def _play_a_round(self, flow: Flow) -> Flow:
        waiting: Flow = defaultdict(float)
        while flow:
            self._timer.check()
            before, flow = flow, defaultdict(float)
            for (number, round), chance in before.items():
                state = self._states[number]
                if isinstance(state, Ending):
                    self._ended[state] += chance
                elif chance > SPECK:
                    for to, then, relative, share in self._exits(number, round, state):
                        onward = waiting if to in self._waits else flow
                        onward[to, then + round * relative] += chance * share
        return waiting

    def _exits(self, number: int, round: int, state: State) -> list[Exit]:
        since, exits = self._lasting.get(number, (0, []))
        if exits and since <= round:
            return exits
        if (number, round) in self._timed:
            return self._timed[number, round]
        seen = Sightings()
        state = _in_round(state, WatchedRound.of(round, seen))
        roll = roll_due(state)
        found: dict[tuple[int, int, bool], float] = defaultdict(float)
        for chance, faces in cases(roll, state) if roll else [(1.0, ())]:
            self._timer.check()
            play = Forecast(state, self._goal, True).step(Faces(roll.id, faces) if roll else None)
            to, then = self._place(play)
            battle = play.state.battle
            relative = bool(battle and isinstance(battle.round, WatchedRound) and not play.ending)
            found[to, then - round * relative, relative] += chance
        exits = [(*where, chance) for where, chance in found.items()]
        if seen.timed or not round:
            self._timed[number, round] = exits
        else:
            self._lasting[number] = round, exits
        return exits

    def _place(self, play: Forecast) -> Place:
        state = play.state
        if play.ending:
            return self._number(play.ending, play.ending), 0
        return self._at(state)

    def _at(self, state: State) -> Place:
        number = self._number(self._key(state), state)
        if before_a_round(state):
            self._waits.add(number)
        return number, int(state.battle.round) if state.battle else 0

    def _number(self, key: Hashable, state: State | Ending) -> int:
        number = self._numbers.setdefault(key, len(self._states))
        if number == len(self._states):
            self._states.append(state)
        return number

    def _key(self, state: State) -> Hashable:
        """All that the rest of the fight depends on, but for the round."""
        requests = [replace(request, id=0) for request in state.requests]
        key = self._world(state), self._once(state.zones), self._pack((state.agenda, requests))
        if (battle := state.battle) is None:
            return key
        forces = battle.attackers, battle.defenders, merge(battle.retreated), merge(battle.lost)
        fire = (battle.firing, battle.pools) if battle.pools else ()
        memoryless = MODES[state.ruleset.dice.id].memoryless
        carried = () if memoryless else (battle.remainders, battle.last_hit, battle.round)
        rest = battle.zone, battle.mission, battle.transports, battle.last_round, fire, carried
        return key, tuple([self._shared(frozenset(force)) for force in forces]), self._pack(rest)

    def _world(self, state: State) -> Hashable:
        return tuple(map(self._once, (state.records, state.totals, state.turn, state.orders)))

    def _shared(self, part: H) -> H:
        """One copy for all the keys that have it, which more than halves the memory."""
        found: H = self._parts.setdefault(part, part)
        return found

    def _pack(self, part: object) -> bytes:
        return self._shared(_encode(part))

    def _once(self, part: object) -> bytes:
        """Most steps leave these parts the very objects that they were."""
        if id(part) not in self._packed:
            self._packed[id(part)] = part, self._pack(part)
        return self._packed[id(part)][1]

    def _setting(self, number: int) -> Hashable | None:
        """What this shares with states that the fast path solves with it; None if it may not."""
        if number not in self._waits or self._fast_left <= 0:
            return None
        if number not in self._settings:
            state = self._states[number]
            assert isinstance(state, State) and state.battle is not None
            # Where the battle is the last, nothing will come of what stands in other zones.
            zones = None if self._is_goal(state) else self._once(state.zones)
            idle = dormant(state)
            world, lean = (self._world(state), idle), _without(state, idle)
            if (key := (world, self._once(state.zones), state.battle.zone)) not in self._unwatched:
                self._unwatched[key] = fire_is_unwatched(lean, *ROLES)
            shared = fast.common_ground(lean) if self._unwatched[key] else None
            self._settings[number] = shared and (world, zones, shared)
        setting = self._settings[number]
        if setting is None and not self._budget.walk:
            raise GiveUp("the fast path does not apply")
        return None if setting in self._refused else setting

    def _is_goal(self, state: State) -> bool:
        return state.battle is not None and Goal(state.battle.zone) == replace(
            self._goal, after=frozenset()
        )

    def _hand_over(self, setting: Hashable, flow: Flow) -> Flow:
        """Have the fast path finish these battles. Returns what is still to be walked."""
        starts = []
        for (number, round), chance in flow.items():
            state = self._states[number]
            assert isinstance(state, State)
            starts.append((_in_round(_without(state, dormant(state)), round), chance))
            ruleset = state.ruleset
        timer = Timer(self._budget.clock, self._fast_left)
        onward: Flow = defaultdict(float)
        try:
            solved = fast.Solver(starts, timer).solve()
            if self._is_goal(starts[0][0]):
                self._solved.append(solved.endings())
            else:
                for state, chance in solved.last_states():
                    onward[self._at(replace(state, ruleset=ruleset))] += chance
        except GiveUp:
            if not self._budget.walk:
                raise
            self._refused.add(setting)
            onward = flow
        self._timer.extend(self._fast_left - timer.left)
        self._fast_left = timer.left
        return onward


def _without(state: State, rules: frozenset[str]) -> State:
    return replace(state, ruleset=state.ruleset.without(rules)) if rules else state


def _in_round(state: State, round: int) -> State:
    return replace(state, battle=replace(state.battle, round=round)) if state.battle else state
