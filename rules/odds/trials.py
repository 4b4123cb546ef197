"""What the rules do in one step of a round, found by running the engine on an example."""

from collections import Counter
from enum import IntEnum

from msgspec import Struct
from msgspec.structs import replace

from rules.combat.battle import End, Round
from rules.combat.casualties import Remove
from rules.combat.fire import Fire
from rules.combat.scene import FIRST_STRIKE, MOP_UP, VOLLEYS, Plan, Scene
from rules.dice.modes import MODES
from rules.dice.volley import ROLES, Role, Terms, Volley
from rules.events import BattleEnded, Event
from rules.odds.budget import GiveUp
from rules.odds.endings import OUTCOMES
from rules.odds.roster import GONE, HERE, UNDER, both_placed, marked_for_the_round, own
from rules.odds.sides import Kind, Side
from rules.odds.stepping import Halt, answer_by_default
from rules.play import Play, Tell
from rules.requests import Task
from rules.standard.surprise_strike import TellFoiled
from rules.state import State
from rules.units import size


class Step(IntEnum):
    OPEN = 0  # the battle ends if it is decided; submarines dive
    STRIKE = 1
    MOP_UP = 2
    FIRE = 3
    CLOSE = 4  # mopping up, and retreats


STEPS = tuple(Step)
FIRING = (Step.STRIKE, Step.FIRE)
ALL = 1 << 30
DESTROYED = -1

Signs = tuple[int, int]  # the attacker's and the defender's
# A kind of unit, the block of the row that it goes to, and how many go.
Fate = tuple[Kind, int, int]
# For each pool of a side's fire: the kinds that fire, and the enemy's kinds that they cannot hit.
Layout = tuple[tuple[frozenset[Kind], frozenset[Kind]], ...]


class Move(Struct, frozen=True):
    fates: tuple[tuple[Fate, ...], ...]  # by role
    outcome: int | None = None  # if the battle ends
    barred: str = ""  # why the fast path must give up, should any chance come this way

    @property
    def final(self) -> bool:
        return self.outcome is not None or bool(self.barred)


Result = Move | tuple[Layout, Layout] | None  # None if the step changes nothing


class Trial(Play):
    """Shows what a task pushes, and stops at the end of the battle, before anyone reacts."""

    ended: BattleEnded | None = None

    def plans(self, task: Task) -> list[Task]:
        task.run(self)
        pushed, self._pushed = self._pushed, []
        return pushed

    def emit(self, event: Event) -> None:
        if isinstance(event, BattleEnded):
            self.ended = event
            self.request(Halt())
        else:
            super().emit(event)

    def do(self, tasks: list[Task]) -> "Trial":
        self.push(*tasks)
        answer_by_default(self)
        if self.state.agenda and not self.ended:
            raise GiveUp("a rule rolls dice of its own")
        return self


class Trials:
    def __init__(self, sides: tuple[Side, Side], round: int, closing: list[Task]) -> None:
        self.sides = sides
        self._state = start = sides[0].start
        self._ruleset = sides[0].ruleset
        self._mode = MODES[start.ruleset.dice.id](start.ruleset.dice)
        self._empty = replace(Scene(start).battle, round=round)
        self._closing = closing  # filled as soon as a round has opened
        self._examples: dict[Signs, Scene] = {}
        self._strikers: dict[Signs, dict[Role, frozenset[Kind]]] = {}

    def run(self, step: Step, pair: Signs) -> Result:
        if pair not in self._examples:
            battle = both_placed(self._empty, self.sides, [*map(Side.example, self.sides, pair)])
            self._examples[pair] = Scene(replace(self._state, battle=battle))
        try:
            return self._try(step, pair)
        except GiveUp as reason:
            if step in FIRING:
                raise
            return Move((), barred=str(reason))

    def _try(self, step: Step, pair: Signs) -> Result:
        scene = self._examples[pair]
        state = scene.state
        match step:
            case Step.OPEN:
                return self._open(state)
            case Step.STRIKE:
                return self._strike(state, pair)
            case Step.FIRE:
                if pair not in self._strikers:
                    self._strike(state, pair)
                return self._fire(scene, self._strikers[pair])
            case Step.MOP_UP:
                return self._move(state, Trial(state).do([Plan(MOP_UP.name)]))
        return self._move(state, Trial(state).do(self._closing))

    def _open(self, state: State) -> Move | None:
        battle = Scene(state).battle
        trial = Trial(replace(state, battle=replace(battle, round=battle.round - 1)))
        tasks = trial.plans(Round())
        if Round() in tasks:
            opening, self._closing[:] = _around_fire(tasks)
            return self._move(state, trial.do(opening))
        trial.update(ruleset=self._ruleset)
        return self._move(state, trial.do([*tasks, End()]))

    def _move(self, state: State, trial: Trial) -> Move | None:
        before, end = Scene(state).battle, trial.ended
        after = end or trial.battle
        if not end and (after.attackers, after.defenders) == (before.attackers, before.defenders):
            return None
        if marked_for_the_round(after.attackers + after.defenders):
            raise GiveUp("a rule marks units for the round")
        fates: list[tuple[Fate, ...]] = []
        for side, force in zip(self.sides, (after.attackers, after.defenders), strict=True):
            scene = Scene(state, side.role)
            if force == scene.force:
                fates.append(())
                continue
            was = side.row(scene.force, own(scene, before.retreated))
            now = side.row(force, own(scene, after.retreated))
            fates.append(_fates(side, was, now))
        return Move(tuple(fates), OUTCOMES.index(end.outcome) if end else None)

    def _strike(self, state: State, pair: Signs) -> tuple[Layout, Layout] | None:
        planned = Trial(state).plans(Plan(FIRST_STRIKE.name))
        tasks = [task for task in planned if not isinstance(task, Tell | TellFoiled)]
        steps = {task.role: task.step for task in tasks if isinstance(task, Fire)}
        fires = [Fire(role, steps[role]) for role in ROLES if role in steps]
        if tasks and tasks != [*fires, Remove(), Plan(MOP_UP.name)]:
            raise GiveUp("the first strike is not one exchange of fire")
        layouts: list[Layout] = []
        self._strikers[pair] = {}
        if not steps:
            return None
        for side in self.sides:
            scene = Scene(state, side.role)
            step = steps.get(side.role)
            volleys = state.ruleset.apply(VOLLEYS, (scene, step), ()) if step else ()
            for volley in volleys:
                if sum(s.count + bool(s.second) for s in volley.shots) > size(volley.spends):
                    raise GiveUp("a first strike has extra dice")
            spent = (side.kind[side.column_of(g)] for v in volleys for g in v.spends)
            self._strikers[pair][side.role] = frozenset(spent)
            layouts.append(self._layout(scene, volleys))
        return layouts[0], layouts[1]

    def _fire(self, attack: Scene, spent: dict[Role, frozenset[Kind]]) -> tuple[Layout, Layout]:
        layouts = []
        for side, scene in zip(self.sides, (attack, attack.enemy), strict=True):
            done = spent.get(side.role)
            ready = [
                g for g in scene.present if not done or side.kind[side.column_of(g)] not in done
            ]
            volleys = scene.ruleset.apply(VOLLEYS, (scene, ""), (Volley(scene.shots(ready)),))
            layouts.append(self._layout(scene, volleys))
        return layouts[0], layouts[1]

    def _layout(self, scene: Scene, volleys: tuple[Volley, ...]) -> Layout:
        if len(volleys) > 1 or any(v.terms != Terms() or v.one_off for v in volleys):
            raise GiveUp("fire has terms of its own")
        if not volleys or not volleys[0].shots:
            return ()
        side, enemy = self.sides if scene.role == "attacker" else self.sides[::-1]
        kinds = [((g.owner, g.type), side.kind[side.column_of(g)]) for g in scene.present]
        pools = []
        exposed = [(g.type, enemy.kind[enemy.column_of(g)]) for g in scene.enemy.exposed]
        for shots in self._mode.pools(volleys[0]):
            firing = {(shot.power, shot.unit) for shot in shots}
            spared = frozenset([kind for unit, kind in exposed if unit not in shots[0].targets])
            pools.append((frozenset([kind for unit, kind in kinds if unit in firing]), spared))
        return tuple(sorted(pools, key=lambda pool: sorted(pool[1])))


def _fates(side: Side, was: list[int], now: list[int]) -> tuple[Fate, ...]:
    had: Counter[Kind] = Counter()
    went: Counter[tuple[Kind, int]] = Counter()
    for n, kind in side.kind.items():
        under, gone = (now[b * side.width + n] - was[b * side.width + n] for b in (UNDER, GONE))
        had[kind] += was[HERE + n]
        went[kind, UNDER] += under
        went[kind, GONE] += gone
        went[kind, DESTROYED] += was[n] - now[n] - under - gone
    fates = []
    for (kind, where), count in went.items():
        if count and count != had[kind] and not (side.counted and where == UNDER):
            raise GiveUp("a rule moves only some units of a kind")
        fates += [(kind, where, ALL if count == had[kind] else count)] * bool(count)
    return tuple(fates)


def _around_fire(course: list[Task]) -> tuple[list[Task], list[Task]]:
    """The steps of a round before its fire, and after."""
    middle = [Plan(FIRST_STRIKE.name), *map(Fire, ROLES), Remove(round_over=True)]
    at = course.index(middle[0])
    if course[at : at + len(middle)] != middle or course[-1] != Round():
        raise GiveUp("a round's fire is not one exchange")
    return course[:at], course[at + len(middle) : -1]
