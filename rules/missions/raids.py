"""What every bombing raid has in common."""

from msgspec.structs import replace

from rules.errors import Illegal
from rules.hooks import Hook
from rules.missions import sortie
from rules.missions.air_fight import ground_defences
from rules.missions.damage import Bomb
from rules.play import Play
from rules.requests import Task
from rules.state import Attack, Mission, State
from rules.turn.missions import Kind
from rules.units import Group
from rules.wording import listed
from rules.zones import facilities

# The facilities that a type of aircraft may raid, the likeliest first.
RAID_TARGETS: Hook[tuple[State, str], tuple[str, ...]] = Hook("options", "raid-targets")


def factories(state: State) -> tuple[str, ...]:
    return tuple(id for id in reversed(state.ruleset.facilities) if id.startswith("factory"))


class Raid(Kind):
    escorted = aimed = overhead = True

    def targets(self, state: State, unit: str) -> tuple[str, ...]:
        """The facilities that this kind of raid lets a type of aircraft bomb."""
        bomber = "bomber" in state.ruleset.units[unit].traits
        return state.ruleset.apply(RAID_TARGETS, (state, unit), factories(state) * bomber)

    def steps(self, state: State) -> list[Task]:
        """What the raiders must get through."""
        raise NotImplementedError

    def bomb(self, facility: str) -> Bomb:
        return Bomb(facility)

    def check(self, state: State, attack: Attack, mission: Mission) -> tuple[Mission, ...]:
        if not mission.units:
            raise Illegal("A raid needs bombers. List them in units:.")
        aimed: dict[str, list[Group]] = {}
        for group in mission.units:
            target = self._target(state, attack.zone, group.type, mission.target)
            aimed.setdefault(target, []).append(replace(group, bound=target))
        parts = [replace(mission, units=tuple(u), target=t, escorts=()) for t, u in aimed.items()]
        return (replace(parts[0], escorts=mission.escorts), *parts[1:])

    def _target(self, state: State, zone: str, unit: str, wanted: str) -> str:
        kinds, plural = state.ruleset.facilities, state.ruleset.units[unit].plural
        allowed = self.targets(state, unit)
        if not allowed:
            raise Illegal(f"{plural.capitalize()} cannot raid. Fighters go in escorts:.")
        there = facilities(state, zone)
        named = factories(state) if wanted in factories(state) else (wanted,)
        if not state.board.places and not set(there) & set(named if wanted else allowed):
            there = (wanted,) if wanted else allowed  # with no map, the raider's word will do
        for facility in allowed:
            if facility in there and (not wanted or facility in named):
                return facility
        raise Illegal(
            f"{zone} has {listed(kinds[id].name for id in there) or 'no facility'}, and {plural} "
            f"can raid only {listed(kinds[id].plural for id in allowed)}. Check the zone and "
            "target:, or /edit its facilities."
        )

    def fly(self, play: Play, attack: Attack, missions: tuple[Mission, ...]) -> None:
        defenders = ground_defences(play.state, attack.zone)
        powers = (play.turn.power, attack.against)
        sortie.begin(play, self.id, attack.zone, powers, sortie.flight(missions), defenders)
        targets = dict.fromkeys(mission.target for mission in missions if mission.units)
        play.push(*self.steps(play.state), *map(self.bomb, targets), sortie.Close())
