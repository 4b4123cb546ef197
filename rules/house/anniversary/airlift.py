from itertools import pairwise

from msgspec.structs import replace

from rules.campaign.events import Moved
from rules.campaign.hooks import Path, Trip
from rules.campaign.moves.missions import check_arrival
from rules.campaign.moves.routes import Router
from rules.errors import Ambiguous, Illegal
from rules.hooks import Rule
from rules.play import Play
from rules.state import Attack, Mission, State
from rules.stats import rate
from rules.turn.missions import NO_CROSSING, Kind, adds, having, only
from rules.turn.movements import enter, leave
from rules.turn.steps import Step
from rules.units import AIRBORNE, MOVED, Group, merge, size, split
from rules.wording import counted, describe
from rules.zones import within

rule = Rule(
    "airlift",
    "Airlift",
    "In non-combat a bomber carries one infantry as far as its full range, or two as far as half "
    "of it, to friendly territory. They start together. The bomber may fly on with the range it "
    "has left.",
    rulings=(
        "As for any landing, the territory must have been friendly when the turn began.",
        "Nothing fires on an airlift, so it takes no escorts.",
    ),
    table="The referee checks the owners on record, and the range if it has a map, and records "
    "the move. The players land the bomber.",
    switch=True,
)


def _full_range(state: State, mission: Mission) -> int:
    return min(rating.value for rating in rate(state, mission.units, "move"))


def _range(state: State, mission: Mission) -> int:
    full = _full_range(state, mission)
    return full if size(mission.cargo) <= size(mission.units) else full // 2


def _distance(state: State, path: tuple[str, ...], reach: int) -> int:
    """The length of a flight through these zones. Each leg counts as `reach + 1` at most."""
    return sum(
        next((n for n in range(1, reach + 1) if end in within(state, start, n)), reach + 1)
        for start, end in pairwise(path)
        if start != end
    )


def _routes(state: State, mission: Mission, zone: str) -> list[tuple[Path, Group]]:
    """On the board: the way that each type of bomber takes, and the bombers as they arrive."""
    if state.zone(zone).contested:
        raise Illegal(f"{zone} is contested, and no aircraft lands there. Choose another.")
    check_arrival(state, mission.cargo, mission.source, zone, combat=False)
    found = []
    for bombers in mission.units:
        router = Router(Trip(state, bombers, mission.source, combat=False))
        path = router.route(*mission.via, zone)
        if size(mission.cargo) > size(mission.units) and len(path) - 1 > router.range(path) // 2:
            raise Illegal(
                f"With that load the range is {router.range(path) // 2}, and the way to {zone} is "
                f"{len(path) - 1}. Carry one infantry in each bomber, or go less far."
            )
        found.append((path, replace(bombers.marked(MOVED), moves=router.left(path))))
    return found


class Lift(Kind):
    carries = True
    combat = False

    def complete(self, state: State, mission: Mission) -> Mission:
        troops, bombers = split(mission.units, lambda group: group.type == "infantry")
        mission = replace(mission, units=bombers, cargo=merge(mission.cargo + troops))
        only(state, mission.units, having(state, "bomber"), "fly an airlift")
        only(state, mission.cargo, ["infantry"], "go in an airlift's cargo:")
        if size(mission.cargo) > 2 * size(mission.units):
            raise Illegal(
                "A bomber carries two infantry at most. Send more bombers, or less cargo."
            )
        return mission

    def check(self, state: State, attack: Attack, mission: Mission) -> tuple[Mission, ...]:
        assert state.turn is not None
        if not mission.source:
            raise Ambiguous("Say where they start, with from:.")
        if mission.source == attack.zone:
            raise Illegal(f"They are in {attack.zone} already. Say where they go, with zone:.")
        for zone in (mission.source, attack.zone):
            owner = state.owner(zone)
            known = bool(owner or state.board.places)
            if (
                known and not state.ruleset.allied(owner, state.turn.power)
            ) or zone in state.turn.taken:
                raise Illegal(f"{zone} has not been friendly since the turn began. Choose another.")
        if state.holds_board:
            _routes(state, mission, attack.zone)
            return (mission,)
        for zone in mission.via:
            if bars := state.ruleset.apply(NO_CROSSING, (state, zone), ()):
                raise Illegal(" ".join(bars))
        reach, path = _range(state, mission), (mission.source, *mission.via, attack.zone)
        if state.board.places and _distance(state, path, reach) > reach:
            raise Illegal(f"With that load the range is {reach}, and {attack.zone} is farther.")
        return (mission,)

    def fly(self, play: Play, attack: Attack, missions: tuple[Mission, ...]) -> None:
        state, power = play.state, play.turn.power
        for mission in missions:
            leave(play, mission.source, mission.units + mission.cargo)
            cargo, bombers = (
                describe(state.ruleset, f, power) for f in (mission.cargo, mission.units)
            )
            if (left := self._unload(play, state, mission, attack.zone)) is None:
                rest = f"With that load the range is {_range(state, mission)}."
            else:
                rest = f"Range left to fly on: {counted(left, 'zone')}."
            text = (
                f"{state.ruleset.power_name(power)} airlifts {cargo} from {mission.source} to "
                f"{attack.zone} in {bombers}. {rest}"
            )
            # At a table the players land the bombers.
            aloft = (g if state.holds_board else g.marked(AIRBORNE) for g in mission.units)
            units, source = (*aloft, *mission.cargo), mission.source
            play.emit(Step(text, units=units, source=source, to=attack.zone, rule=rule.id))

    def _unload(self, play: Play, before: State, mission: Mission, zone: str) -> int | None:
        """Set the troops down, and on the board the bombers. Returns their range, if known."""
        if before.holds_board:
            (path, bombers), *others = _routes(before, mission, zone)
            troops = (group.marked(MOVED) for group in mission.cargo)
            enter(play, zone, (*troops, bombers, *(group for _, group in others)))
            play.emit(Moved(bombers.owner, mission.units + mission.cargo, path))
            return bombers.moves
        enter(play, zone, mission.cargo)
        if not before.board.places:
            return None
        flown = _distance(before, (mission.source, *mission.via, zone), _range(before, mission))
        return _full_range(before, mission) - flown


adds(rule, Lift)
