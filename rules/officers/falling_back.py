"""Officers going along with units that retreat."""

from rules.combat.battle import decided
from rules.combat.scene import Scene
from rules.events import Retreated
from rules.officers.corps import Officer, corps, named, station, tell, update_officer
from rules.officers.definitions import OFFICERS
from rules.officers.limits import may_stand
from rules.officers.placing import ask_where, forget, nearest, send
from rules.play import Play
from rules.requests import Task
from rules.state import State
from rules.stats import total
from rules.units import SEABORNE, Force, Group


def there(state: State, zone: str, power: str) -> list[Officer]:
    """The officers of a power's side in a zone."""
    allied = state.ruleset.allied
    return [
        o for o in corps(state).officers if o.on_duty and o.zone == zone and allied(o.power, power)
    ]


def carries(state: State, group: Group, officer: Officer) -> bool:
    return group.owner == officer.power and total(state, [group], "troops") > 0


class FallBack(Task, frozen=True, tag="officers-fall-back"):
    retreat: Retreated

    def run(self, play: Play) -> None:
        state, retreat = play.state, self.retreat
        battle = state.battle
        if (battle and battle.mission) or not _afoot(state, retreat.units):
            return
        defending = battle is not None and not state.ruleset.allied(retreat.power, battle.attacker)
        for officer in there(state, retreat.zone, retreat.power):
            if not (defending or officer.power in (retreat.power, *_partners(state, retreat))):
                continue
            to = "" if officer.branch == "navy" and retreat.how else retreat.to  # never into port
            if not self._stays(state, officer, defending):
                go_back(play, officer, to, "retreats")
            elif to and may_stand(state, officer, to):
                update_officer(play, officer.id, came_from=to)  # he follows if the rest are lost

    def _stays(self, state: State, officer: Officer, defending: bool) -> bool:
        """He stays while any of his side still fight, and aboard he stays with a transport."""
        retreat = self.retreat
        if state.battle:
            left = Scene(state, "defender" if defending else "attacker").fighting
        else:
            left = tuple(g for g in state.zone(retreat.zone).units if g.owner == officer.power)
        left = _afoot(state, left)
        if officer.branch == "army" and any(carries(state, g, officer) for g in retreat.units):
            return any(carries(state, group, officer) for group in left)
        if retreat.how or (state.battle and decided(state)):
            return bool(left)
        # He does not wait with a landing that is cut off when the others march away.
        return any(SEABORNE not in group.marks for group in left)


def _partners(state: State, retreat: Retreated) -> list[str]:
    """The powers that share the turn, and whose units are in the same retreat."""
    movers = state.turn.movers if state.turn else ()
    return [group.owner for group in retreat.units if group.owner in movers]


def _afoot(state: State, force: Force) -> Force:
    ruleset = state.ruleset
    return tuple(
        g for g in force if ruleset.domain(g) != "air" and not ruleset.has(g, "infrastructure")
    )


def go_back(play: Play, officer: Officer, zone: str, verb: str) -> None:
    state = play.state
    zone = zone or officer.came_from
    if zone and may_stand(state, officer, zone):
        forget(play, officer)
        station(play, officer, zone, heading="")
        tell(play, f"{named(state, officer)} {verb} to {zone}.")
    elif places := [z for z in nearest(state, officer, officer.zone) if z != officer.zone]:
        send(play, officer, places, verb, OFFICERS.id)
    elif not state.board.places:
        ask_where(play, officer, [], fleeing=False)
