"""What every attack on ships in port has in common."""

from msgspec.structs import replace

from rules.combat import forces
from rules.combat.battle import at_rest
from rules.errors import Illegal
from rules.events import Note
from rules.missions import sortie
from rules.missions.harbours import berths, is_port, moored, on_deck
from rules.play import Play
from rules.requests import Task
from rules.state import Attack, Mission, State
from rules.turn.missions import Kind, recall
from rules.turn.movements import defenders_in, enter, leave
from rules.units import ABOARD, AIRBORNE, MOVED, OFFING, SPENT, Force, split
from rules.wording import describe
from rules.zones import coast


def approach(state: State, attack: Attack, mission: Mission) -> str:
    """The sea zone that a mission's ships fight from, if that is known."""
    route = reversed((mission.source, *mission.via))
    named = next((zone for zone in route if zone in coast(state, attack.zone)), "")
    seas = berths(state, attack.zone, moored(state, attack.zone, attack.defenders), named)
    return named if named in seas else next(iter(seas), named)


class PortAttack(Kind):
    def check_port(self, state: State, attack: Attack, mission: Mission) -> None:
        assert state.turn is not None
        if not is_port(state, attack.zone):
            raise Illegal(f"{attack.zone} is no port in this game. Name the territory of one.")
        if attack.stated and not moored(state, attack.zone, attack.defenders):
            way = "Choose another port" if state.holds_board else "List them in defenders:"
            raise Illegal(f"No ship is in port at {attack.zone}. {way}.")
        forces.check_attack(state, mission.units, sea=True)
        for ship in (group for group in mission.units if state.ruleset.domain(group) == "sea"):
            sea = ship.origin if state.holds_board else approach(state, attack, mission)
            if forces.has_ships(state, defenders_in(state, sea)):
                way = " If they have left, /edit it." * (not state.holds_board)
                raise Illegal(f"Enemy ships are in {sea}, which must be clear.{way}")

    def engage(
        self, play: Play, attack: Attack, missions: tuple[Mission, ...], ashore: Force, *steps: Task
    ) -> None:
        """Fight by these steps. `ashore` are the land-based defenders."""
        ships = moored(play.state, attack.zone)
        if not ships:
            play.emit(Note(f"No ship is in port at {attack.zone} to attack.", rule=self.id))
            recall(play, attack.zone, missions)
            return
        sea = approach(play.state, attack, missions[-1])
        for mission in missions:
            if not mission.source and forces.has_ships(play.state, mission.units):
                leave(play, sea, mission.units)
        force = tuple(
            replace(g, origin=sea)
            if play.ruleset.domain(g) == "sea" and OFFING not in g.marks
            else g
            for g in sortie.flight(missions)
        )
        defenders = ships + tuple(group for group in ashore if SPENT not in group.marks)
        powers = (play.turn.power, attack.against)
        sortie.begin(play, self.id, attack.zone, powers, force, defenders, sea=True)
        play.push(*steps, StandOff(sea))


class StandOff(Task, frozen=True, tag="stand-off"):
    """The attacker's ships stay in the sea zone, and the defender's go back to their berths."""

    sea: str

    def run(self, play: Play) -> None:
        battle, state = play.battle, play.state
        flying, fleet = _by_element(state, battle.attackers)
        above = tuple(g.bare().marked(AIRBORNE) for g in flying if MOVED not in g.marks)
        for sea, ships in berths(state, battle.zone, fleet, self.sea).items():
            if sea:
                play.update_zone(sea, sea=True)
                enter(play, sea, at_rest(ships) + above)
                above = ()
        flying, rest = _by_element(state, battle.defenders)
        launched, based = split(flying, lambda group: group.origin == battle.zone)
        berthed = tuple(replace(at_rest((g,))[0], origin=g.origin) for g in rest)
        ships, deckless = on_deck(state, berthed, launched)
        enter(play, battle.zone, ships + at_rest(based + deckless))
        sortie.close(play, returning=False)
        lying = moored(play.state, battle.zone)
        who = describe(play.ruleset, lying, battle.defender)
        text = f"Still in port: {who}." if lying else "No ship is left in port."
        play.emit(Note(text, rule=battle.mission))


def _by_element(state: State, force: Force) -> tuple[Force, Force]:
    """Aircraft in the air, and all the rest."""
    return split(force, lambda g: state.ruleset.domain(g) == "air" and ABOARD not in g.marks)
