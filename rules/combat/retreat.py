"""The ways out of a battle, and leaving by them."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from rules.combat.cargo import fill
from rules.combat.scene import MOP_UP, Plan, Scene
from rules.dice.volley import Role
from rules.events import Retreated
from rules.hooks import Hook
from rules.memo import remembered
from rules.play import Play
from rules.state import State
from rules.units import (
    ABOARD,
    DECKBORNE,
    MOVED,
    OFFING,
    SPENT,
    TURN,
    Force,
    Group,
    join,
    size,
    split,
    without,
)
from rules.zones import friendly, is_known, is_sea

FLEEING = f"{TURN}fleeing"  # aircraft whose flight home is a retreat
UNNAMED = ""  # home for aircraft; for others, a zone the referee has not been told of


class Way(Struct, frozen=True):
    """Units that may leave, and where to."""

    rule: str
    units: Force
    places: tuple[str, ...]  # the likeliest first
    partial: bool = False  # some may go while the rest fight on
    after_winning: bool = False
    how: str = ""  # for a way that is no plain move, as in "into port at"
    lands: bool = False  # aircraft go on record where they are sent
    spent: bool = False  # they will not fight again this turn


RETREATS: Hook[Scene, tuple[Way, ...]] = Hook("options", "retreats")


def ways_out(scene: Scene) -> tuple[Way, ...]:
    return _ways_out(scene.state, scene.role)


@remembered
def _ways_out(state: State, role: Role) -> tuple[Way, ...]:
    ways = state.ruleset.apply(RETREATS, Scene(state, role), ())
    return tuple([way for way in ways if way.units and way.places])


def in_the_air(scene: Scene, units: Iterable[Group]) -> bool:
    return all(scene.ruleset.domain(group) == "air" for group in units)


def leads_to(scene: Scene, way: Way, place: str) -> bool:
    if not place:
        return False
    if place in way.places:
        return True
    if UNNAMED not in way.places or place == scene.battle.zone or way.how:
        return False
    state = scene.state
    if in_the_air(scene, way.units):
        return not way.lands or (friendly(state, place, scene.power) and not is_sea(state, place))
    wrong_element = is_known(state, place) and is_sea(state, place) != scene.battle.sea
    return friendly(state, place, scene.power) and not wrong_element


def usual_place(scene: Scene, way: Way, group: Group) -> str:
    """An attacker goes back the way he came, which is left unnamed rather than guessed."""
    if scene.role == "defender" or len(way.places) == 1 or way.how:
        return way.places[0]
    if way.partial and group.origin in way.places:
        return group.origin
    battle = scene.battle
    came = any(g.origin == way.places[0] for g in (*scene.force, *battle.lost, *battle.retreated))
    return way.places[0] if came or scene.state.holds_board else UNNAMED


def withdraw(play: Play, scene: Scene, way: Way, units: Force, place: str) -> None:
    battle = scene.battle
    leaving = with_cargo(scene.state, scene.force, units)
    play.set_force(scene.role, without(scene.force, leaving))
    last = scene.role == "attacker" and not Scene(play.state).fighting
    play.update_battle(retreated=battle.retreated + leaving, broke_off=battle.broke_off or last)
    flying, arrived = split(
        leaving, lambda g: in_the_air(scene, [g]) and not (way.lands or ABOARD in g.marks)
    )
    fly_off(play, battle.zone, flying, *[FLEEING] * bool(scene.enemy.fighting))
    arriving = [
        Group(g.owner, g.type, g.count, g.damage, hold=g.hold, marks=g.marks & {ABOARD, MOVED})
        for g in arrived
    ]
    arriving = [group.marked(SPENT) if way.spent else group for group in arriving]
    # Whoever offers a special way records its ships or troops. Aircraft simply land.
    landing = [g for g in arriving if in_the_air(scene, [g]) and ABOARD not in g.marks]
    if place and (entering := landing if way.how else arriving):
        by_name = is_known(play.state, place) or entering == landing
        sea = is_sea(play.state, place) if by_name else battle.sea
        play.update_zone(place, sea=sea, units=join(play.state.zone(place).units, entering))
    to = place if arriving else UNNAMED
    play.emit(Retreated(battle.zone, scene.power, leaving, to, way.how, rule=way.rule))
    if way.partial:
        play.push(Plan(MOP_UP.name))


def fly_off(play: Play, zone: str, aircraft: Force, *marks: str) -> None:
    """Attackers land where their range allows. At a table only their owner can see where."""
    for group in aircraft if play.state.holds_board else ():
        over = group.origin if OFFING in group.marks else zone
        kept = group.marks & {DECKBORNE}
        waiting = replace(group.bare().marked(MOVED, SPENT, *kept, *marks), moves=group.moves)
        play.update_zone(over, units=join(play.state.zone(over).units, (waiting,)))


def with_cargo(state: State, force: Force, units: Force) -> Force:
    """Ships that leave a shared hold take as much as they carry, the dearest first."""
    cargo: list[Group] = []
    for hold in dict.fromkeys(group.hold for group in units if group.hold):
        aboard = tuple(g for g in force if g.hold == hold and ABOARD in g.marks)
        ships = tuple(g for g in force if g.hold == hold and ABOARD not in g.marks)
        going = tuple(replace(g, damage=0) for g in units if g.hold == hold)
        cargo += aboard if size(going) == size(ships) else fill(state, aboard, going)
    return (*units, *cargo)
