from msgspec.structs import replace

from rules.combat.scene import Scene, destroy
from rules.errors import Illegal
from rules.events import Note
from rules.hooks import Layer, Rule, Setting
from rules.missions import sortie
from rules.missions.air_fight import AirFight, Flak, Intercept, ground_defences, offer_interception
from rules.play import Play
from rules.requests import Task
from rules.state import Attack, Mission, State
from rules.stats import STATS, Measure, Rating
from rules.turn.missions import Kind, adds, having, only
from rules.turn.movements import enter
from rules.units import ABOARD, Group, merge, size, split, take, without
from rules.wording import describe

rule = Rule(
    "paradrop",
    "Paradrop",
    "A bomber carries one infantry into a battle. It faces AA guns and one round against any "
    "interceptors, at dogfight values, and if it is hit the infantry is lost too. It takes no "
    "further part. The infantry attacks at 2 for the first three rounds.",
    rulings=(
        "Both start in the same territory. Artillery adds nothing to that 2.",
        "A drop opens no line of retreat. It may go into a contested territory of one's own.",
        "Only AA guns fire, apart from their fire in the battle, which interceptors still join.",
    ),
    table="The referee rolls the AA fire, the interception and the battle, with the forces "
    "declared.",
    switch=True,
)

PARATROOP, TROOPS = "paratroop", "infantry"
ELAN, ELAN_ROUNDS = 2, 3


class Drop(Kind):
    escorted = carries = True
    turn = 2

    def complete(self, state: State, mission: Mission) -> Mission:
        troops, bombers = split(mission.units, lambda group: group.type == TROOPS)
        only(state, bombers, having(state, "bomber"), "drop paratroops")
        cargo = merge(mission.cargo + troops) or (Group(bombers[0].owner, TROOPS, size(bombers)),)
        only(state, cargo, [TROOPS], "can be dropped")
        if size(cargo) != size(bombers):
            raise Illegal("Each bomber carries one infantry. List as many of one as of the other.")
        return replace(mission, units=bombers, cargo=cargo)

    def check(self, state: State, attack: Attack, mission: Mission) -> tuple[Mission, ...]:
        return (mission,)

    def fly(self, play: Play, attack: Attack, missions: tuple[Mission, ...]) -> None:
        troops = tuple(group.marked(ABOARD) for mission in missions for group in mission.cargo)
        defenders = ground_defences(play.state, attack.zone)
        powers = (play.turn.power, attack.against)
        sortie.begin(
            play, self.id, attack.zone, powers, sortie.flight(missions) + troops, defenders
        )
        play.push(Flak(at_facilities=False), Intercept(AirFight()), Jump(), sortie.Close())


adds(rule, Drop)
offer_interception(rule)


class Jump(Task, frozen=True, tag="jump"):
    def run(self, play: Play) -> None:
        scene = Scene(play.state)
        troops = tuple(group for group in scene.force if ABOARD in group.marks)
        jumping = take(troops, size(scene.having("bomber")))
        if lost := without(troops, jumping):
            destroy(play, "attacker", lost, rule.id)
        if jumping:
            zone = scene.battle.zone
            play.set_force("attacker", without(play.battle.attackers, jumping))
            # Having come from nowhere next door, they add no way back.
            down = (g.unmarked(ABOARD).marked(PARATROOP) for g in jumping)
            enter(play, zone, tuple(replace(group, origin=zone, hold=0) for group in down))
            play.emit(
                Note(f"Dropped into {zone}: {describe(play.ruleset, jumping)}.", rule=rule.id)
            )


@rule.on(STATS, Layer.BASE)
def elan(setting: Setting, measure: Measure, ratings: list[Rating]) -> list[Rating]:
    battle = measure.state.battle
    dropped = any(PARATROOP in rating.group.marks for rating in ratings)
    if measure.stat != "attack" or not (dropped and battle) or battle.round > ELAN_ROUNDS:
        return ratings
    return [
        replace(r.changed(ELAN, rule.id), alone=True) if PARATROOP in r.group.marks else r
        for r in ratings
    ]
