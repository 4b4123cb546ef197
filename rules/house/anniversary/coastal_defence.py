from functools import partial

from msgspec.structs import replace

from rules.campaign.events import Removed
from rules.campaign.hooks import UNLOADING
from rules.campaign.moves.selecting import cargo_of
from rules.campaign.moves.targets import BOMBARDS
from rules.campaign.moves.voyages import UNLOADS
from rules.campaign.position import lift, own
from rules.combat.cargo import fewest_transports
from rules.combat.casualties import Remove
from rules.combat.choosing import Chosen, unordered
from rules.combat.fire import fire
from rules.combat.scene import LANDING, Scene
from rules.dice.volley import Terms, Volley
from rules.events import Note
from rules.hooks import Rule, Setting
from rules.orders import stance
from rules.play import Play
from rules.requests import Task
from rules.state import Battle, State
from rules.stored import Tagged
from rules.turn.decisions import DECISIONS, Decision, settle
from rules.turn.fighting import FINISHED
from rules.turn.movements import leave
from rules.turn.muster import preview
from rules.units import (
    ABOARD,
    HIT,
    MOVED,
    OFFSHORE,
    SEABORNE,
    Force,
    Group,
    join,
    size,
    split,
    take,
    tally,
    without,
)
from rules.wording import describe

rule = Rule(
    "coastal-defence",
    "Coastal defence",
    "A landing opens with the transports still loaded. After any bombardment the defender names "
    "artillery to fire at the ships, and fighters too if no aircraft support the landing. The "
    "attacker takes the hits on loaded transports or bombarding destroyers; spare hits are wasted. "
    "Both sides then remove their losses, and a sunk transport takes its cargo down. Units that "
    "fired at the ships do not fire in round 1.",
    rulings=(
        "Coastal fire uses normal defence values. Without orders, all that may fire do.",
        "At a table, troops are in as few transports as hold them, unless the attack lists more.",
        "A destroyer that carries troops can be hit, and a cruiser that does cannot.",
        "Units that the bombardment hit may fire, and do so first if orders give only a number.",
    ),
    requires=("artillery",),
    switch=True,
)

COASTAL_FIRE = stance("coastal fire", "artillery and fighters fire at a landing's ships")
GUNS, IMMUNE = "artillery", ("battleship", "cruiser")


def _decision(scene: Scene) -> Decision:
    landing = any(SEABORNE in group.marks for group in scene.enemy.force)
    unsupported = not scene.enemy.aircraft
    able = tuple(
        g
        for g in sorted(scene.present, key=lambda g: HIT not in g.marks)
        if landing and (g.type == GUNS or (unsupported and scene.ruleset.has(g, "fighter")))
    )
    text = f"{describe(scene.ruleset, able, scene.power)} may fire at the landing's ships."
    text += f" {unordered(scene.ruleset, scene.power, able, able)}"
    return Decision(scene.power, scene.battle.zone, COASTAL_FIRE, text, able, able)


@rule.on(DECISIONS)
def card(setting: Setting, state: State, found: tuple[Decision, ...]) -> tuple[Decision, ...]:
    attacks = (
        [a for a in state.turn.attacks if not state.zone(a.zone).contested] if state.turn else []
    )
    offers = (_decision(preview(state, attack, "defender")) for attack in attacks if not attack.sea)
    return (*found, *(offer for offer in offers if offer.able))


@rule.on(LANDING)
def plan(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    landing = any(SEABORNE in group.marks for group in Scene(state).present)
    return (*tasks, ManTheGuns(), Remove(), GoAshore()) if landing else tasks


class ManTheGuns(Task, frozen=True, tag="man-the-guns"):
    def run(self, play: Play) -> None:
        settle(play, _decision(Scene(play.state, "defender")), CoastalFire())


class Boats(Tagged, frozen=True, tag="landing-boats"):
    """The ships that a landing came in, each with its own hold and its sea zone for an origin."""

    fleet: Force = ()


def _boats(state: State) -> Force:
    record = state.records.get(rule.id)
    return record.fleet if isinstance(record, Boats) else ()


@rule.on(UNLOADING)
def watch(
    setting: Setting, at: tuple[State, str, str], tasks: tuple[Task, ...]
) -> tuple[Task, ...]:
    state, sea, zone = at
    if not state.holds_board:
        return tasks
    units = state.zone(sea).units
    holds = {group.hold for group in units if group.bound == zone}
    return (*tasks, NoteBoats(tuple(replace(g, origin=sea) for g in units if g.hold in holds)))


class NoteBoats(Task, frozen=True, tag="note-boats"):
    fleet: Force

    def run(self, play: Play) -> None:
        boats = Boats(join(_boats(play.state), self.fleet))
        play.update(records={**play.state.records, rule.id: boats})


@rule.on(FINISHED)
def tidy(setting: Setting, about: tuple[State, str], tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    return (*tasks, ForgetBoats()) if _boats(about[0]) else tasks


class ForgetBoats(Task, frozen=True, tag="forget-boats"):
    def run(self, play: Play) -> None:
        play.update(records={id: kept for id, kept in play.state.records.items() if id != rule.id})


def _supposed(state: State, battle: Battle) -> Force:
    """The attackers, with the troops in the transports that they need or were said to have."""
    troops, rest = split(battle.attackers, lambda group: SEABORNE in group.marks)
    boats = fewest_transports(state, troops, ())
    count = max(boats.count, min(battle.transports, size(troops)))
    boats = replace(boats.marked(OFFSHORE), count=count, hold=1, origin=troops[0].origin)
    return (*rest, boats, *(replace(group.marked(ABOARD), hold=1) for group in troops))


def _real(state: State, battle: Battle) -> Force:
    """The attackers, with the troops back in their own ships."""
    force = tuple(group for group in battle.attackers if SEABORNE not in group.marks)
    for group in _boats(state):
        marks = group.marks & {ABOARD, MOVED} | {SEABORNE if group.bound else OFFSHORE}
        force += (replace(group, bound="", moves=None, marks=marks),)
    # A ship that both carries and bombards is there once.
    for ship in (g for g in force if g.hold and ABOARD not in g.marks):
        alike = partial(_alike, ship)
        afloat = (g for g in state.zone(ship.origin).units if g.type == ship.type)
        spare = size(filter(alike, force)) - size(g for g in afloat if g.owner == ship.owner)
        force = without(force, take((g for g in force if alike(g) and not g.hold), spare))
    return force


def _alike(ship: Group, other: Group) -> bool:
    return (ship.owner, ship.type, ship.origin) == (other.owner, other.type, other.origin)


class CoastalFire(Chosen, frozen=True, tag="coastal-fire"):
    def run(self, play: Play) -> None:
        if not self.units:
            return
        embarked = _real if play.state.holds_board else _supposed
        play.set_force("attacker", embarked(play.state, play.battle))
        afloat = [g for g in play.battle.attackers if g.marks & {OFFSHORE, ABOARD} == {OFFSHORE}]
        ships = tuple(ship for ship in afloat if ship.type not in IMMUNE)
        boats = describe(play.ruleset, (ship.bare() for ship in afloat if ship.hold))
        play.emit(Note(f"The landing is in {boats}.", rule=rule.id))
        if not ships:
            return
        shots = Scene(play.state, "defender").shots(self.units, at=ships)
        terms = Terms(among=ships, unscreened=True)
        fire(
            play, "defender", rule.id, Volley(shots, rule.id, True, terms=terms, spends=self.units)
        )


class GoAshore(Task, frozen=True, tag="go-ashore"):
    def run(self, play: Play) -> None:
        battle = play.battle
        landed = (
            replace(g.unmarked(ABOARD), hold=0) for g in battle.attackers if OFFSHORE not in g.marks
        )
        play.set_force("attacker", tuple(landed))
        lost = (group for group in battle.lost if OFFSHORE in group.marks)
        cargo, ships = split(lost, lambda group: ABOARD in group.marks)
        for ship in ships:
            if not play.state.holds_board:
                leave(play, ship.origin, (ship,))
                continue
            for _ in range(ship.count):
                _sink(play, ship, tuple(group for group in cargo if group.hold == ship.hold))


def _sink(play: Play, ship: Group, kept: Force) -> None:
    """Take the real ship off the board: the one that had kept these troops aboard."""
    state, sea = play.state, ship.origin

    def unlike(real: Group) -> tuple[bool, bool, bool]:
        told = any(mark.startswith((UNLOADS, BOMBARDS)) for mark in real.marks)
        return (
            tally(cargo_of(state, sea, real)) != tally(kept),
            real.damage != ship.damage,
            not told,
        )

    same = (group for group in own(state, ship.owner, sea) if group.type == ship.type)
    real = min(same, key=unlike).times(1)
    aboard = cargo_of(state, sea, real)
    lift(play, sea, (real, *aboard))
    if aboard and not kept:  # a destroyer that bombarded, with troops for elsewhere
        text = f"Down with it: {describe(play.ruleset, map(Group.bare, aboard))}."
        play.emit(Removed(text=text, units=aboard, at=sea, rule=rule.id))
