from rules.combat.choosing import Chosen
from rules.combat.scene import ANTI_AIR, Scene, mark
from rules.hooks import Layer, Rule, Setting
from rules.orders import stance
from rules.play import Play
from rules.requests import Task
from rules.state import State
from rules.stats import STATS, Measure, Rating
from rules.turn.decisions import DECISIONS, Decision, settle
from rules.turn.muster import declared
from rules.units import SEABORNE, Force, Group

rule = Rule(
    "fortifications",
    "Fortifications",
    "Japanese infantry on islands defend at 3.",
    rulings=(
        "An island is a territory with no land border.",
        "With no map, a place that is attacked overland is none. Of any other the defender says "
        "`fortify` or `no fortify`, and the game remembers. Until he does, it is an island when "
        "troops land there.",
    ),
    requires=("japan",),
    switch=True,
)

FORTIFY = stance("fortify", "with no map, the territory attacked is an island")
FORTIFIED = "fortified"
BUILDER = "japan"


def _dug_in(group: Group) -> bool:
    return (group.owner, group.type) == (BUILDER, "infantry")


@rule.on(STATS, Layer.OVERRIDE)
def defence(setting: Setting, measure: Measure, ratings: list[Rating]) -> list[Rating]:
    battle = measure.state.battle
    if measure.stat != "defence" or battle is None:
        return ratings
    place = measure.state.board.places.get(battle.zone)
    return [
        r.changed(3, rule.id)
        if _dug_in(r.group) and (place.island if place else FORTIFIED in r.group.marks)
        else r
        for r in ratings
    ]


def _doubts(
    state: State, power: str, zone: str, attackers: Force, defenders: Force
) -> tuple[Decision, ...]:
    """The defender's say, where neither a map nor the attack shows what the place is."""
    troops = [group for group in attackers if state.ruleset.domain(group) == "land"]
    garrison = tuple(filter(_dug_in, defenders))
    undeclared = power == BUILDER and not defenders
    if state.board.places or any(SEABORNE not in group.marks for group in troops):
        return ()
    island = state.totals.get(f"island/{zone}", bool(troops))
    text = (
        f"Taken for an island, so infantry defend at 3 ({rule.id}). If it is none: no {FORTIFY}."
        if island
        else f"Not taken for an island. If it is one, {FORTIFY} to defend at 3 ({rule.id})."
    )
    decision = Decision(power, zone, FORTIFY, text, garrison, garrison if island else ())
    return (decision,) if garrison or undeclared else ()


@rule.on(DECISIONS)
def card(setting: Setting, state: State, found: tuple[Decision, ...]) -> tuple[Decision, ...]:
    for attack in (a for a in (state.turn.attacks if state.turn else ()) if not a.sea):
        found += _doubts(state, attack.against, attack.zone, declared(attack), attack.defenders)
    return found


rule.on(ANTI_AIR)(lambda setting, state, tasks: (*tasks, Survey()))


class Survey(Task, frozen=True, tag="survey-island"):
    def run(self, play: Play) -> None:
        scene = Scene(play.state, "defender")
        forces = scene.enemy.present, scene.present
        for decision in _doubts(play.state, scene.power, scene.battle.zone, *forces):
            settle(play, decision, Fortify())


class Fortify(Chosen, frozen=True, tag="fortify"):
    def run(self, play: Play) -> None:
        if self.commits:
            key = f"island/{play.battle.zone}"
            play.update(totals={**play.state.totals, key: int(bool(self.units))})
        if self.units:
            mark(play, "defender", tuple(filter(_dug_in, play.battle.defenders)), FORTIFIED)
