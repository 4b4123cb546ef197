from collections.abc import Iterator

from msgspec.structs import replace

from rules.campaign.hooks import ENTRY, Entry, Trip
from rules.campaign.moves.targets import keep
from rules.campaign.position import foes, lift, turn_of
from rules.combat.casualties import Remove
from rules.combat.fire import Fire
from rules.combat.retreat import fly_off
from rules.combat.scene import destroy
from rules.hooks import Layer, Rule, Setting
from rules.missions import sortie
from rules.play import Play
from rules.requests import Task
from rules.standard import aa_fire
from rules.state import Attack, Mission, State, Wave
from rules.turn.hooks import ANSWERED, REMARKS
from rules.units import Force, Group, merge, size, take, without

rule = Rule(
    "overflight",
    "AA fire at overflights",
    "An AA gun fires once at each enemy aircraft that crosses its territory in the combat move, "
    "and hits on 1. An aircraft that is hit never reaches its battle.",
    rulings=(
        "Aircraft draw no fire in the non-combat move.",
        "Of the shortest ways, the referee takes one with no guns. via: can name a longer one.",
        "The dice are rolled when the combat move is closed, so no order can change after them.",
    ),
    needs=(aa_fire.rule.id,),
)


def _guns(state: State, power: str, zone: str) -> Force:
    enemies = () if state.zone(zone).sea else foes(state, power, zone)
    return tuple(group for group in enemies if state.ruleset.has(group, "anti-air"))


def _flights(attack: Attack) -> tuple[Wave | Mission, ...]:
    return (*attack.waves, *attack.missions)


def _aircraft(state: State, flight: Wave | Mission) -> Force:
    units = flight.units + (flight.escorts if isinstance(flight, Mission) else ())
    return tuple(g for g in units if state.ruleset.domain(g) == "air" and not g.hold)


def _crossings(state: State, attack: Attack) -> Iterator["Flak"]:
    for number, flight in enumerate(_flights(attack)):
        for group in _aircraft(state, flight)[:1]:
            guarded = (zone for zone in flight.via if _guns(state, group.owner, zone))
            yield from (Flak(zone, attack.zone, number) for zone in guarded)


@rule.on(ENTRY, Layer.ADD)
def avoid(setting: Setting, step: tuple[Trip, str], entry: Entry) -> Entry:
    trip, zone = step
    guarded = trip.combat and trip.domain == "air" and _guns(trip.state, trip.group.owner, zone)
    return replace(entry, hazard=entry.hazard + 10) if guarded else entry


@rule.on(REMARKS)
def warn(setting: Setting, about: tuple[State, Attack], lines: tuple[str, ...]) -> tuple[str, ...]:
    zones = dict.fromkeys(flak.over for flak in _crossings(*about))
    return (
        *lines,
        *(f"The AA gun in {zone} fires at the aircraft that cross it." for zone in zones),
    )


@rule.on(ANSWERED)
def plan(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    return (*tasks, *(flak for a in turn_of(state).targets for flak in _crossings(state, a)))


class Crossing(Task, frozen=True):
    """One flight, by its place among its attack's waves and missions, over one territory."""

    over: str
    target: str
    number: int

    def attack(self, play: Play) -> Attack:
        attack = play.turn.target(self.target)
        assert attack is not None
        return attack


class Flak(Crossing, frozen=True, tag="overflight-flak"):
    def run(self, play: Play) -> None:
        if aircraft := _aircraft(play.state, _flights(self.attack(play))[self.number]):
            guns = _guns(play.state, power := aircraft[0].owner, self.over)
            sides, flying = (power, guns[0].owner), merge(map(Group.bare, aircraft))
            sortie.begin(play, rule.id, self.over, sides, flying, guns, from_zone=False)
            fly_on = FlyOn(self.over, self.target, self.number)
            play.push(Fire("defender", aa_fire.rule.id), Remove(("attacker",)), fly_on)


class FlyOn(Crossing, frozen=True, tag="overflight-fly-on"):
    def run(self, play: Play) -> None:
        attack = self.attack(play)
        flight = _flights(attack)[self.number]
        waves, missions = list(attack.waves), list(attack.missions)
        if isinstance(flight, Wave):
            lift(play, self.target, gone := _shot_down(play, flight.units))
            waves[self.number] = replace(flight, units=without(flight.units, gone))
        else:
            missions[self.number - len(waves)] = self._thinned(play, flight)
        keep(play, replace(attack, waves=tuple(waves), missions=tuple(missions)))
        sortie.close(play, returning=False)

    def _thinned(self, play: Play, mission: Mission) -> Mission:
        """Passengers go down with their bombers, and escorts with nobody to escort turn back."""
        gone = _shot_down(play, mission.escorts + mission.units)
        escorts = tuple(g for g in without(mission.escorts, gone) if g.count > 0)
        units = without(mission.escorts + mission.units, gone + escorts)
        if fallen := take(mission.cargo, size(mission.units) - size(units)):
            play.set_force("attacker", play.battle.attackers + fallen)
            destroy(play, "attacker", fallen, mission.kind)
        if not units:
            fly_off(play, self.target, escorts)
        cargo = without(mission.cargo, fallen)
        return replace(mission, units=units, escorts=escorts * bool(units), cargo=cargo)


def _shot_down(play: Play, flight: Force) -> Force:
    lost = merge(map(Group.bare, play.battle.lost))
    return tuple(
        g for name in lost for g in take((g for g in flight if g.type == name.type), name.count)
    )
