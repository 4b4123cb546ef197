"""Rockets: a mission that no unit flies."""

from msgspec.structs import replace

from rules.campaign.hooks import BUSY
from rules.campaign.position import turn_of
from rules.dice.modes import MODES
from rules.dice.quoting import quoted
from rules.errors import Illegal
from rules.events import Note
from rules.hooks import Setting
from rules.missions import sortie
from rules.missions.damage import Harm, average
from rules.play import Play
from rules.requests import Roll, Task
from rules.state import Attack, Mission, State
from rules.technology.advances import ROCKETS, has, rule
from rules.technology.flights import AdvanceKind, in_range
from rules.turn.missions import KINDS, Kind
from rules.wording import counted, listed
from rules.zones import facilities, works


class Rockets(AdvanceKind):
    advance = ROCKETS
    aimed = counted = overhead = unanswered = True
    aliases = ("rockets", "rocket")

    def check(self, state: State, attack: Attack, mission: Mission) -> tuple[Mission, ...]:
        power, terms = self.mover(state), self.setting.params["rockets"]
        if not mission.count:
            raise Illegal("Fire at least one rocket. units: takes their number.")
        mission = replace(mission, target=self._target(state, attack.zone, mission.target))
        same = (m for m in attack.missions if (m.kind, m.target) == (self.id, mission.target))
        if (most := terms.get("most")) and mission.count + sum(m.count for m in same) > most:
            raise Illegal(f"A factory takes {counted(most, 'rocket')} a turn. Aim at another.")
        if state.board.places and not self._launchable(state, power, attack.zone, mission.count):
            kind = (state.ruleset.units | state.ruleset.facilities)[terms["from"]]
            raise Illegal(
                f"Each rocket needs a territory within {terms['range']} of {attack.zone} with a "
                f"working {kind.name} of yours, and each fires one a turn. Fire fewer, or nearer."
            )
        return (mission,)

    def _target(self, state: State, zone: str, wanted: str) -> str:
        kinds, allowed = state.ruleset.facilities, self.setting.params["rockets"]["at"]
        there = facilities(state, zone)
        if not state.board.places:  # with no map, the player's word will do
            there = (*there, *([wanted] if wanted else [] if there else allowed))
        for id in allowed:
            if id in there and wanted.partition("_")[0] in ("", id.partition("_")[0]):
                return str(id)
        raise Illegal(
            f"{zone} has {listed(kinds[id].name for id in there) or 'no facility'}, and rockets "
            f"hit {listed(kinds[id].plural for id in allowed)}. Check the zone and target:."
        )

    def _site(self, state: State, power: str, zone: str) -> bool:
        assert state.turn is not None
        launcher, owner = self.setting.params["rockets"]["from"], state.owner(zone)
        if state.zone(zone).sea or zone in state.turn.taken:
            return False
        if launcher in state.ruleset.facilities:
            return owner == power and works(state, zone, launcher)
        if not state.holds_board:  # only its owner can see where his guns are
            return state.ruleset.allied(owner, power)
        guns = (g for g in state.zone(zone).units if (g.owner, g.type) == (power, launcher))
        return any(not gun.hold for gun in guns)

    def _launchable(self, state: State, power: str, zone: str, count: int) -> bool:
        """Whether these and the turn's other rockets can each have a site of their own."""
        assert state.turn is not None
        declared = [
            target.zone
            for target in state.turn.targets
            for mission in target.missions
            for _ in range(mission.count * (mission.kind == self.id))
        ]
        flown = (entry.partition("/") for entry in state.turn.raided)
        goals = [*declared, *(at for kind, _, at in flown if kind == self.id), *[zone] * count]
        steps = self.setting.params["rockets"]["range"]
        sites = {
            goal: [z for z in in_range(state, power, goal, steps) if self._site(state, power, z)]
            for goal in dict.fromkeys(goals)
        }
        firing: dict[str, str] = {}

        def assign(goal: str, tried: set[str]) -> bool:
            for site in (site for site in sites[goal] if site not in tried):
                tried.add(site)
                if site not in firing or assign(firing[site], tried):
                    firing[site] = goal
                    return True
            return False

        return all(assign(goal, set()) for goal in goals)

    def fly(self, play: Play, attack: Attack, missions: tuple[Mission, ...]) -> None:
        sortie.begin(play, self.id, attack.zone, (play.turn.power, attack.against), (), ())
        for target in dict.fromkeys(mission.target for mission in missions):
            play.push(Launch(target, sum(m.count for m in missions if m.target == target)))
        play.push(sortie.Close())


@rule.on(KINDS)
def kinds(setting: Setting, state: State, kinds: dict[str, Kind]) -> dict[str, Kind]:
    return {**kinds, ROCKETS.id: Rockets(setting)}


@rule.on(BUSY)
def busy(setting: Setting, about: tuple[State, str], busy: bool) -> bool:
    """Rockets may be the only attack that a power has."""
    state, power = about
    return busy or (turn_of(state).phase == "combat_move" and has(state, power, ROCKETS))


class Launch(Task, frozen=True, tag="launch-rockets"):
    facility: str
    count: int

    def run(self, play: Play) -> None:
        roll = RocketRoll(self.facility, count=self.count)
        if MODES[play.ruleset.dice.id].rolls_damage:
            play.request(roll)
        else:
            total = average((1,) * roll.count, roll.sides)
            roll.land(play, f"{total} by average dice", total)


class RocketRoll(Roll, frozen=True, tag="rocket-roll"):
    facility: str

    def rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        dice = " + ".join(quoted(play.events)) + f" = {sum(faces)}" * (len(faces) > 1)
        self.land(play, dice, sum(faces))

    def land(self, play: Play, dice: str, total: int) -> None:
        play.emit(Note(f"{counted(self.count, 'rocket')}: {dice}", rule=ROCKETS.id))
        play.push(Harm(self.facility, total=total))
