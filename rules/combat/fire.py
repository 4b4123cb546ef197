"""A side's fire: declared, rolled, scored, and handed to the enemy to assign."""

from itertools import islice

from msgspec.structs import replace

from rules.combat.casualties import Assign
from rules.combat.scene import AFTER_ROLL, VOLLEYS, Plan, Scene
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
        volleys: tuple[Volley, ...] = ()
        if not self.step:
            volleys = (Volley(scene.shots(g for g in scene.present if FIRED not in g.marks)),)
        mode = MODES[play.ruleset.dice.id](play.ruleset.dice)
        pools = tuple(
            _throw(play, scene, mode, volley, shots)
            for volley in play.ruleset.apply(VOLLEYS, (scene, self.step), volleys)
            if volley.shots
            for shots in mode.pools(volley)
        )
        if not pools:
            return
        play.update_battle(firing=self.role, pools=pools, rounds_of_fire=play.battle.round)
        if count := sum(line.count for pool in pools for line in pool.dice):
            play.request(RollToHit(count=count))
            play.push(Plan(AFTER_ROLL.name))
        play.push(Score(self.role), Assign(other(self.role)))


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
    order = list(scene.ruleset.units)
    counts: dict[tuple[str, str, int, tuple[str, ...]], int] = {}
    for shot in sorted(shots, key=lambda shot: (shot.at, order.index(shot.unit))):
        key = (shot.power, shot.unit, shot.at, shot.rules)
        counts[key] = counts.get(key, 0) + shot.count
    targets = shots[0].targets
    spared = {group.type for group in scene.enemy.exposed} - targets
    return Pool(
        targets=tuple(unit for unit in order if unit in targets),
        rule=volley.rule,
        spared=tuple(unit for unit in order if unit in spared),
        dice=tuple(
            Dice(power, unit, n, at, rules) for (power, unit, at, rules), n in counts.items()
        ),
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
