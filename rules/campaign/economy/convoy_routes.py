from msgspec.structs import replace

from rules.campaign.economy.income import holdings
from rules.campaign.events import PhaseOpened
from rules.campaign.hooks import ADVICE, ENTRY, INCOME, Entry, Trip
from rules.campaign.moves.marching import wake
from rules.campaign.position import everywhere, foes, turn_of, value
from rules.events import BattleBegan, BattleEnded, Note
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
        "divide it beforehand. No raid or capture takes from the fund.",
        "A submarine that starts alone in an enemy centre or route spends a move to take it, "
        "without being told, unless it sails two zones.",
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


def _lurking(state: State, zone: str, group: Group) -> str:
    """The enemy lane that a submarine began its turn in, if it has had a move to spare."""
    start, *more = wake(group, zone)[1:] or (zone,)
    alone = not (more or foes(state, group.owner, start) or start in turn_of(state).fought)
    able = state.ruleset.has(group, "submarine") and alone
    return start * (able and _enemy_lane(state, group.owner, start))


def _lurked(state: State, power: str) -> list[str]:
    found = (_lurking(state, zone, group) for zone, group in everywhere(state, power))
    return list(dict.fromkeys(filter(None, found)))


@rule.on(ADVICE)
def advise(setting: Setting, about: tuple[State, str], lines: tuple[str, ...]) -> tuple[str, ...]:
    state, power = about
    return lines + tuple(
        f"Your submarine takes the convoy {state.board.places[sea].convoy} in {sea} this turn, "
        "unless it sails two zones."
        for sea in (_lurked(state, power) if turn_of(state).phase.endswith("_move") else ())
    )


@rule.on(REACT)
def lurk(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    event, state = now.event, now.state
    if isinstance(event, PhaseOpened) and event.phase == "mobilize":
        return (*tasks, *(TakeLane(sea, event.power) for sea in _lurked(state, event.power)))
    if isinstance(event, BattleBegan):  # next door, where it may be sunk
        arrivals = (Group(g.owner, g.type, 1, origin=g.origin) for g in event.attackers if g.origin)
        lanes = {_lurking(state, g.origin, g): g.owner for g in arrivals}
        return (*tasks, *(TakeLane(s, p) for s, p in lanes.items() if s not in ("", event.zone)))
    return tasks


class TakeLane(Task, frozen=True, tag="take-convoy"):
    sea: str
    power: str

    def run(self, play: Play) -> None:
        if not _enemy_lane(play.state, self.power, self.sea):
            return
        place = play.state.board.places[self.sea]
        owner = place.original if play.ruleset.allied(place.original, self.power) else self.power
        play.update_zone(self.sea, owner=owner)
        name = play.ruleset.power_name(self.power)
        verb = "wins back" if owner == place.original else "takes"
        play.emit(Note(f"{name} {verb} the convoy {place.convoy} in {self.sea}.", rule=rule.id))
