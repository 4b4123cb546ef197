from msgspec.structs import replace

from rules.campaign.moves.marching import alter
from rules.campaign.moves.selecting import cargo_of, troops_of
from rules.campaign.moves.voyages import BOARDED, UNLOADS
from rules.combat.cargo import fits, stow
from rules.combat.refuges import air_way, next_door
from rules.combat.retreat import RETREATS, UNNAMED, Way
from rules.combat.scene import Scene
from rules.events import Retreated
from rules.hooks import Layer, Rule, Setting
from rules.play import REACT, Happening, Play
from rules.requests import Task
from rules.standard.retreat import ways_back
from rules.state import State
from rules.turn.retreating import defenders_retreat
from rules.units import ABOARD, MOVED, SEABORNE, Group, join, merge, split

rule = Rule(
    "land-retreats",
    "Land retreats",
    "After any round the defender, and then the attacker, may withdraw some or all of his units, "
    "split as he likes. Defenders go to adjacent friendly territories, or into one under attack "
    "if there is no other, and fight there. Attackers go to territories that the attack came "
    "from; a winner may too, if one land unit stays. Infantry that came by sea may go back aboard. "
    "Defending aircraft fly up to two zones to friendly territory, and attacking ones fly home.",
    rulings=(
        "AA guns do not retreat.",
        "Marines go back aboard as infantry do.",
        "Without orders, units stay. Ordered back with no place named, each attacker goes the way "
        "it came, and defenders go together.",
    ),
    conflicts=("mobile-retreat",),
    switch=True,
    sees=("anti-air", "infantry", "marine"),
)

ON_FOOT = ("infantry", "marine")
BACK_ABOARD = "back aboard in"

defenders_retreat(rule)


@rule.on(RETREATS, Layer.OVERRIDE)
def ways(setting: Setting, scene: Scene, ways: tuple[Way, ...]) -> tuple[Way, ...]:
    if scene.battle.sea:
        return ways
    ruleset = scene.ruleset
    troops = (
        g for g in scene.fighting if ruleset.domain(g) == "land" and not ruleset.has(g, "anti-air")
    )
    landed, marched = split(troops, lambda group: SEABORNE in group.marks)
    others = tuple(way for way in ways if way.partial)
    aircraft = air_way(scene, rule.id, scene.aircraft)
    if scene.role == "defender":
        return (*others, Way(rule.id, marched, next_door(scene), partial=True), aircraft)
    boats = (
        Way(rule.id, (group,), (group.origin or UNNAMED,), True, True, how=BACK_ABOARD)
        for group in landed
        if group.type in ON_FOOT
    )
    return (*others, Way(rule.id, marched, ways_back(scene), True, True), *boats, aircraft)


@rule.on(REACT)
def react(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    event = now.event
    if isinstance(event, Retreated) and event.how == BACK_ABOARD and event.to:
        return (*tasks, FindBerths(event) if now.state.holds_board else Reembark(event))
    return tasks


class Reembark(Task, frozen=True, tag="reembark"):
    """The transports are on record only if their sea zone was declared too."""

    retreat: Retreated

    def run(self, play: Play) -> None:
        state, sea, power = play.state, self.retreat.to, self.retreat.power
        units = state.zone(sea).units
        holds = {
            g.hold
            for g in units
            if ABOARD in g.marks and (g.bound or state.ruleset.domain(g) == "air")
        }
        own, rest = split(units, lambda g: g.owner == power and g.hold not in holds)
        cargo, ships = split(own, lambda group: ABOARD in group.marks)
        troops = merge(group.bare() for group in (*cargo, *self.retreat.units))
        ships = merge(replace(ship, hold=0) for ship in ships)
        if fits(state, troops, ships):
            play.update_zone(sea, units=join(rest, stow(state, ships, troops)))


class FindBerths(Task, frozen=True, tag="find-berths"):
    """On the board each goes to a ship with room, first to those that took part in a landing."""

    retreat: Retreated

    def run(self, play: Play) -> None:
        sea = self.retreat.to
        for group in self.retreat.units:
            soldier = group.bare().times(1).marked(MOVED, BOARDED)
            for _ in range(group.count):
                ship = min(_with_room(play.state, sea, soldier), key=_uninvolved)
                alter(play, sea, ship, ship, (*cargo_of(play.state, sea, ship), soldier))


def _with_room(state: State, sea: str, soldier: Group) -> list[Group]:
    ships = (g.times(1) for g in state.zone(sea).units if state.ruleset.domain(g) == "sea")
    return [
        ship
        for ship in ships
        if state.ruleset.allied(ship.owner, soldier.owner)
        and fits(state, (*troops_of(state, sea, ship), soldier), [ship])
    ]


def _uninvolved(ship: Group) -> tuple[bool, bool]:
    """A sea battle wipes out the mark of unloading, and leaves that of having fought."""
    return not any(mark.startswith(UNLOADS) for mark in ship.marks), MOVED not in ship.marks
