"""Spending command points on dice that missed."""

from itertools import groupby
from string import ascii_lowercase

from msgspec import Struct
from msgspec.structs import replace

from rules.combat import hits
from rules.combat.scene import AFTER_ROLL, Scene
from rules.dice.rows import rows
from rules.dice.volley import Reroll, Second
from rules.dice.wording import limit, pool_lines
from rules.errors import Malformed
from rules.hooks import Setting
from rules.officers.corps import Allotment, Officer, corps, update_corps
from rules.officers.definitions import OFFICERS
from rules.play import Play
from rules.requests import Choice, Prompt, Question, Roll, Task, keyword
from rules.state import State
from rules.wording import counted


class Miss(Struct, frozen=True):
    pool: int
    line: int
    at: int


def commanding(state: State, zone: str) -> list[tuple[Officer, Allotment]]:
    """The officers whose points a battle has, unstarred first."""
    found = []
    for allotment in corps(state).allotments:
        officer = corps(state).officer(allotment.officer)
        if officer and allotment.zone == zone and allotment.points and not officer.captor:
            found.append((officer, allotment))
    return sorted(found, key=lambda pair: pair[0].starred)


def _with_points(state: State, power: str = "") -> list[tuple[Officer, Allotment]]:
    scene = _firing(state)
    return [
        (officer, allotment)
        for officer, allotment in commanding(state, scene.battle.zone)
        if allotment.spent < allotment.points
        and not scene.battle.mission
        and (officer.starred or officer.zone == allotment.zone)  # he may have retreated
        and state.ruleset.allied(officer.power, scene.power)
        and power in ("", officer.power)
    ]


def points_left(state: State) -> int:
    """Those that the side now firing has yet to spend in this battle."""
    return sum(allotment.points - allotment.spent for _, allotment in _with_points(state))


def _firing(state: State) -> Scene:
    return Scene(state, Scene(state).battle.firing)


def _misses(state: State, power: str) -> list[Miss]:
    """The power's misses for which a further hit would have a target, the best first."""
    scene = _firing(state)
    pools = scene.battle.pools
    wounds = hits.wounds(state.ruleset, scene.enemy.exposed)
    landing = hits.count(hits.place(state.ruleset, pools, wounds))
    found = []
    for index, pool in enumerate(pools):
        better = [*pools[:index], replace(pool, sure=pool.sure + 1), *pools[index + 1 :]]
        if hits.count(hits.place(state.ruleset, better, wounds)) > landing:
            found += [
                Miss(index, line, dice.at)
                for line, dice in enumerate(pool.dice)
                if pool.line_hits(line) < dice.count
                and any(own.power == power for own in pool.summed or (dice,))
            ]
    return sorted(found, key=lambda miss: -miss.at)


@OFFICERS.on(AFTER_ROLL)
def plan(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    powers = dict.fromkeys(officer.power for officer, _ in _with_points(state))
    return (*tasks, *(Spend(power) for power in powers))


class Spend(Task, frozen=True, tag="spend-point"):
    power: str
    asking: bool = True

    def run(self, play: Play) -> None:
        state = play.state
        if not _with_points(state, self.power) or not (misses := _misses(state, self.power)):
            return
        if self.asking and state.orders_for(self.power, play.battle.zone).ask:
            play.request(Spending(power=self.power))
        else:
            _reroll(play, self, misses[0])


def _reroll(play: Play, then: Spend, miss: Miss) -> None:
    officer, used = _with_points(play.state, then.power)[0]
    allotments = corps(play.state).allotments
    update_corps(
        play,
        allotments=tuple(replace(a, spent=a.spent + 1) if a is used else a for a in allotments),
    )
    play.request(RollAgain(officer.label, miss, count=1))
    play.push(then)


class RollAgain(Roll, frozen=True, tag="roll-again"):
    by: str
    miss: Miss

    def rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        pools = list(play.battle.pools)
        pool = pools[self.miss.pool]
        again = Reroll(OFFICERS.id, self.by, self.miss.line, faces[0])
        pools[self.miss.pool] = replace(pool, rerolls=(*pool.rerolls, again))
        play.update_battle(pools=tuple(pools))


def _options(state: State, power: str) -> dict[str, Miss]:
    """The misses whose re-rolls would differ, by the word that picks each: 3, 3b, 2."""
    pools = _firing(state).battle.pools
    unlike: dict[tuple[int, int, Second | None], Miss] = {}
    for miss in _misses(state, power):
        unlike.setdefault((miss.pool, miss.at, pools[miss.pool].dice[miss.line].second), miss)
    return {
        f"{at}{letter}": miss
        for at, misses in groupby(unlike.values(), lambda miss: miss.at)
        for letter, miss in zip(("", *ascii_lowercase[1:]), misses, strict=False)
    }


def _label(state: State, miss: Miss) -> str:
    ruleset, pool = state.ruleset, _firing(state).battle.pools[miss.pool]
    dice = pool.dice[miss.line]
    unit = ruleset.units.get(dice.unit)
    earned = any(row.earned and row.dice.rules == dice.rules for row in rows(pool))
    name = "second die" if earned else unit.name if unit else "die"
    return f"One {name} at {miss.at}{limit(ruleset, pool)}"


class Spending(Question, frozen=True, tag="spending"):
    def prompt(self, view: State) -> Prompt:
        scene = _firing(view)
        pools = scene.battle.pools
        lines = [line for pool in pools for line in pool_lines(view.ruleset, scene.power, pool)]
        left = sum(a.points - a.spent for _, a in _with_points(view, self.power))
        options = _options(view, self.power)
        scored = counted(sum(pool.hits for pool in pools), "hit")
        return Prompt(
            f"re-roll a miss? You have {counted(left, 'point')}.",
            f"{scene.battle.zone}: {scored} so far",
            (*lines, *scene.standing()),
            (
                Choice("spend", "Spend on the best misses"),
                *(Choice(f"reroll {name}", _label(view, miss)) for name, miss in options.items()),
                Choice("save", "Save them"),
            ),
        )

    def answer(self, play: Play, text: str) -> None:
        word, rest = keyword(text.replace("-", ""))
        options = _options(play.state, self.power)
        misses = [miss for name, miss in options.items() if rest.casefold() in ("", name)]
        if word in ("spend", "yes", "all"):
            play.push(Spend(self.power, asking=False))
        elif word == "reroll" and misses:
            _reroll(play, Spend(self.power), misses[0])
        elif word not in ("save", "no"):
            raise Malformed("Answer spend, save, or reroll with the number that a miss needed.")
