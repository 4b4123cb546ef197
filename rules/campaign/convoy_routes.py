from msgspec.structs import replace

from rules.campaign.hooks import ENTRY, INCOME, Entry, Trip
from rules.campaign.income import holdings
from rules.campaign.position import value
from rules.events import BattleEnded, Note
from rules.hooks import Layer, Rule, Setting
from rules.play import REACT, Happening, Play
from rules.requests import Task
from rules.state import Earning, State
from rules.units import ABOARD, SUBMERGED, Group

rule = Rule(
    "convoy-routes",
    "Convoy centres and routes",
    "A convoy centre pays its original owner until the enemy takes it, and then pays nobody. A "
    "territory with a convoy route pays only while its side holds the route too. Any ship but a "
    "transport takes a centre or route by entering or crossing it in the combat move, or by "
    "destroying its defenders. Britain's centres pay into a fund that India and Australia share.",
    rulings=(
        "India and Australia draw on the fund when their own money runs out, so Britain need not "
        "divide it beforehand.",
    ),
)


def _warship(state: State, group: Group) -> bool:
    return state.ruleset.has(group, "surface") or state.ruleset.has(group, "submarine")


def _enemy_lane(state: State, power: str, sea: str) -> bool:
    owner = state.owner(sea)
    return state.zone(sea).sea and bool(owner) and state.at_war(power, owner)


@rule.on(ENTRY, Layer.ADD)
def take(setting: Setting, step: tuple[Trip, str], entry: Entry) -> Entry:
    trip, zone = step
    able = trip.combat and _warship(trip.state, trip.group) and not entry.stop
    return (
        replace(entry, takes=True)
        if able and _enemy_lane(trip.state, trip.group.owner, zone)
        else entry
    )


@rule.on(INCOME, Layer.ADD)
def cut_off(
    setting: Setting, about: tuple[State, str], lines: tuple[Earning, ...]
) -> tuple[Earning, ...]:
    state, purse = about
    return lines + tuple(
        Earning(purse, -value(state, zone), f"for {zone}, cut off", rule.id)
        for zone in (holdings(state, purse) if lines else ())
        if (route := state.board.places[zone].route)
        and _enemy_lane(state, state.owner(zone), route)
    )


@rule.on(REACT)
def react(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    end, state = now.event, now.state
    if (
        isinstance(end, BattleEnded)
        and end.outcome == "cleared"
        and _enemy_lane(state, end.power, end.zone)
    ):
        ships = (g for g in end.attackers if g.marks.isdisjoint({ABOARD, SUBMERGED}))
        if any(_warship(state, ship) for ship in ships):
            return (*tasks, TakeLane(end.zone, end.power))
    return tasks


class TakeLane(Task, frozen=True, tag="take-convoy"):
    sea: str
    power: str

    def run(self, play: Play) -> None:
        place = play.state.board.places[self.sea]
        owner = place.original if play.ruleset.allied(place.original, self.power) else self.power
        play.update_zone(self.sea, owner=owner)
        name = play.ruleset.power_name(self.power)
        play.emit(Note(f"{name} takes the convoy {place.convoy} in {self.sea}.", rule=rule.id))
