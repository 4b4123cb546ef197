"""The second dice that a rule gives for a hit, or for a miss."""

from itertools import islice

from msgspec.structs import replace

from rules.dice.volley import Dice, Pool, Reroll
from rules.hooks import RULES
from rules.play import Play
from rules.requests import Roll, Task


def due(pool: Pool, line: int) -> int:
    dice = pool.dice[line]
    if dice.second is None:
        return 0
    if dice.second.after == "hit":
        return pool.line_hits(line) - dice.seconds
    return 0 if dice.seconds else dice.count - pool.line_hits(line)


class Seconds(Task, frozen=True, tag="second-dice"):
    def run(self, play: Play) -> None:
        pools = play.battle.pools
        if count := sum(due(pool, line) for pool in pools for line in range(len(pool.dice))):
            play.request(RollSeconds(count=count))


class RollSeconds(Roll, frozen=True, tag="roll-seconds"):
    def rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        rest = iter(faces)
        pools = []
        for pool in play.battle.pools:
            lines, rerolls = list(pool.dice), list(pool.rerolls)
            for line, dice in enumerate(pool.dice):
                if dice.second and (rolled := tuple(islice(rest, due(pool, line)))):
                    rule, at = dice.second.rule, dice.second.at
                    lines[line] = replace(dice, seconds=dice.seconds + len(rolled))
                    if dice.second.after == "hit":
                        lines.append(Dice(dice.power, dice.unit, len(rolled), at, (rule,), rolled))
                    else:
                        rerolls += [Reroll(rule, RULES[rule].name, line, face) for face in rolled]
            pools.append(replace(pool, dice=tuple(lines), rerolls=tuple(rerolls)))
        play.update_battle(pools=tuple(pools))
