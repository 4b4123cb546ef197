"""On the board, an army officer crosses the sea only in a real transport of his power."""

from msgspec.structs import replace

from rules.campaign.events import PhaseOpened
from rules.campaign.hooks import AFTER_BATTLES
from rules.campaign.moves.marching import wake
from rules.campaign.position import turn_of
from rules.errors import Illegal
from rules.events import BattleEnded, MissionEnded
from rules.hooks import Setting
from rules.officers import points
from rules.officers.corps import Officer, corps, named, station, tell
from rules.officers.definitions import OFFICERS
from rules.officers.falling_back import carries, go_back
from rules.officers.fate import Fate
from rules.officers.limits import may_stand
from rules.officers.placing import forget
from rules.play import REACT, Happening, Play
from rules.requests import Task
from rules.state import State
from rules.stats import total
from rules.turn.hooks import ANSWERED
from rules.units import Force, Group
from rules.zones import coast


def _transports(state: State, officer: Officer, zone: str) -> Force:
    return tuple(group for group in state.zone(zone).units if carries(state, group, officer))


def _waters(state: State, zone: str) -> list[str]:
    return [zone] if state.zone(zone).sea else coast(state, zone)


def check_ride(state: State, officer: Officer, zone: str) -> None:
    """A transport must have made the voyage this turn, or lie between the two shores."""
    if turn_of(state).phase != "noncombat_move":
        raise Illegal(
            "In the combat move he sails only with a landing. Name its territory, or wait for "
            "the non-combat move."
        )
    start = set(_waters(state, officer.zone))
    for sea in _waters(state, zone):
        if any(start.intersection(wake(ship, sea)) for ship in _transports(state, officer, sea)):
            return
    raise Illegal(
        f"No transport of yours has gone from {officer.zone} to {zone} this turn. /move one "
        "first, and then he can ride it. On foot he moves one zone."
    )


def _adrift(state: State) -> list[Officer]:
    return [
        o
        for o in corps(state).officers
        if o.on_duty
        and o.branch == "army"
        and state.zone(o.zone).sea
        and not _transports(state, o, o.zone)
    ]


@OFFICERS.on(ANSWERED)
@OFFICERS.on(AFTER_BATTLES)
def sail(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    return (*tasks, StayAboard()) if state.holds_board else tasks


@OFFICERS.on(REACT)
def react(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    state, event = now.state, now.event
    if not state.holds_board:
        return tasks
    if isinstance(event, PhaseOpened) and event.phase == "mobilize":
        return (*tasks, StayAboard())
    if isinstance(event, MissionEnded | BattleEnded):
        # A sea battle has its own reckoning. These are kamikaze, raids and coastal fire.
        sunk = (g for g in event.lost if total(state, [g], "troops"))
        if isinstance(event, MissionEnded) or not event.sea:
            return (*tasks, *(Founder(ship, event.power, event.defender) for ship in sunk))
    return tasks


class Founder(Task, frozen=True, tag="officers-founder"):
    ship: Group
    attacker: str
    defender: str

    def run(self, play: Play) -> None:
        owner = self.ship.owner
        enemy = self.defender if play.ruleset.allied(owner, self.attacker) else self.attacker
        play.push(*(Fate(o.id, enemy) for o in _adrift(play.state) if o.power == owner))


class StayAboard(Task, frozen=True, tag="officers-stay-aboard"):
    """He goes where the last transport in his sea zone has gone, unless he joins a landing."""

    def run(self, play: Play) -> None:
        state = play.state
        landing = points.postings(state)
        for officer in (o for o in _adrift(state) if o.id not in landing):
            followed = [
                zone
                for zone in state.zones
                for ship in _transports(state, officer, zone)
                if officer.zone in (*wake(ship, zone), ship.origin)
                and may_stand(state, officer, zone)
            ]
            if followed:
                forget(play, officer)
                station(play, officer, followed[0], moved="marched")
                tell(play, f"{named(state, officer)} sails with his transport to {followed[0]}.")
            else:
                go_back(play, replace(officer, came_from=""), "", "goes ashore")
