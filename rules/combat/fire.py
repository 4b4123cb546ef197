"""A side's fire: declared, rolled, scored, and handed to the enemy to assign."""

from itertools import islice

from msgspec.structs import replace

from rules.combat.casualties import Assign
from rules.combat.scene import AFTER_ROLL, EXCHANGE, TARGETS, VOLLEYS, Plan, Scene, mark
from rules.combat.second_dice import Seconds
from rules.dice.modes import MODES, DiceMode, Stock
from rules.dice.volley import Dice, Pool, Remainder, Role, Shot, Volley, other
from rules.events import Fired
from rules.play import Play
from rules.requests import Roll, Task
from rules.units import FIRED


class Fire(Task, frozen=True, tag="fire"):
    role: Role
    step: str = ""

    def run(self, play: Play) -> None:
        scene = Scene(play.state, self.role)
        ready = (group for group in scene.present if FIRED not in group.marks)
        fire(play, self.role, self.step, *([] if self.step else [Volley(scene.shots(ready))]))


class Exchange(Task, frozen=True, tag="exchange-fire"):
    def run(self, play: Play) -> None:
        play.push(*play.ruleset.apply(EXCHANGE, play.state, (Fire("attacker"), Fire("defender"))))


def fire(play: Play, role: Role, step: str, *volleys: Volley) -> None:
    """Throw these volleys, with whatever the rules in play make of the step."""
    scene = Scene(play.state, role)
    mode = MODES[play.ruleset.dice.id](play.ruleset.dice)
    volleys = tuple(v for v in play.ruleset.apply(VOLLEYS, (scene, step), volleys) if v.shots)
    pools = tuple(
        _throw(play, scene, mode, volley, shots)
        for volley in volleys
        for shots in mode.pools(volley)
    )
    if not pools:
        return
    play.update_battle(firing=role, pools=pools, rounds_of_fire=play.battle.round)
    for volley in volleys:
        mark(play, role, volley.spends, FIRED)
    if count := sum(line.count for pool in pools for line in pool.dice):
        play.request(RollToHit(count=count))
        seconds = [Seconds()] * any(line.second for pool in pools for line in pool.dice)
        # A re-roll can turn a miss into a hit that earns a second die.
        play.push(*seconds, Plan(AFTER_ROLL.name), *seconds)
    play.push(Score(role), Assign(other(role)))


def _throw(play: Play, scene: Scene, mode: DiceMode, volley: Volley, shots: list[Shot]) -> Pool:
    """Pool some shots, drawing on their stock of points and putting back what is left."""
    pool = _pool(scene, volley, shots)
    if name := mode.total(volley, shots[0].power if volley.one_off else scene.power, scene.role):
        pool = mode.throw(volley, pool, Stock(play.state.totals.get(name, 0)))
        play.update(totals={**play.state.totals, name: pool.left})
        return pool
    if volley.one_off:
        return replace(mode.throw(volley, pool, Stock()), left=None)
    battle = play.battle
    units = tuple(dict.fromkeys(shot.unit for shot in shots))
    mine = [
        r
        for r in battle.remainders
        if r.role == scene.role and r.round < battle.round and set(r.units) & set(units)
    ]
    unbroken = [r for r in mine if r.round == battle.round - 1 and r.round not in battle.last_hit]
    stock = Stock(sum(r.points for r in mine), sum(r.points for r in unbroken))
    pool = mode.throw(volley, pool, stock)
    if mine or pool.left:
        kept = [r for r in battle.remainders if r not in mine]
        left = [Remainder(scene.role, battle.round, units, pool.left)] if pool.left else []
        play.update_battle(remainders=(*kept, *left))
    return pool


def _pool(scene: Scene, volley: Volley, shots: list[Shot]) -> Pool:
    order = ["", *scene.ruleset.units]
    counts: dict[Dice, int] = {}
    for shot in sorted(shots, key=lambda shot: (shot.at, order.index(shot.unit))):
        line = Dice(shot.power, shot.unit, 0, shot.at, shot.rules, second=shot.second)
        counts[line] = counts.get(line, 0) + shot.count
    targets = shots[0].targets
    enemies = frozenset(group.type for group in scene.enemy.exposed)
    among = volley.terms.among
    spared = (enemies if among is None else {group.type for group in among}) - targets
    firers = (
        [g for g in scene.present if g.type in {s.unit for s in shots}]
        if spared and among is None
        else []
    )
    causes = (id for g in firers for id in scene.ruleset.blame(TARGETS, (scene, g), enemies))
    return Pool(
        targets=tuple(unit for unit in order if unit in targets),
        rule=volley.rule,
        name=volley.name,
        terms=volley.terms,
        spared=tuple(unit for unit in order if unit in spared),
        limited_by=tuple(dict.fromkeys(causes)),
        dice=tuple(replace(line, count=count) for line, count in counts.items()),
    )


class RollToHit(Roll, frozen=True, tag="roll-to-hit"):
    def rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        rest = iter(faces)
        pools = tuple(
            replace(
                pool, dice=tuple(replace(d, faces=tuple(islice(rest, d.count))) for d in pool.dice)
            )
            for pool in play.battle.pools
        )
        play.update_battle(pools=pools)


class Score(Task, frozen=True, tag="score"):
    role: Role

    def run(self, play: Play) -> None:
        battle = play.battle
        fired = Fired(
            battle.zone,
            battle.power(self.role),
            self.role,
            battle.round,
            battle.pools,
            rule=battle.pools[0].rule,
        )
        if fired.hits and battle.round not in battle.last_hit:
            play.update_battle(last_hit=(*battle.last_hit[-1:], battle.round))
        play.emit(fired)
