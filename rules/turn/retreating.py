"""`/retreat`: now if the attacker is being asked, and otherwise at his next chance."""

from msgspec import Struct

from rules.combat import forces
from rules.combat.picking import pick
from rules.combat.retreat import Retreat, Way, check_place, way_out
from rules.combat.scene import Scene
from rules.engine import Answer
from rules.errors import Ambiguous, Illegal
from rules.events import Note
from rules.notation.text import fold
from rules.orders import RetreatOrder
from rules.play import Play
from rules.standing import amend_orders
from rules.state import State
from rules.turn import attacks
from rules.turn.muster import preview
from rules.units import without
from rules.wording import describe, listed
from rules.zones import read_place


class OrderRetreat(Struct, frozen=True):
    """Every field but `power` is as typed."""

    power: str
    units: str = ""
    to: str = ""
    zone: str = ""

    def apply(self, play: Play) -> None:
        state = play.state
        scene = self._scene(state)
        zone = scene.battle.zone
        way = way_out(scene)
        if way is None:
            raise Illegal(
                f"Nothing in {zone} can retreat. Seaborne units never can, and others need a "
                "friendly zone that one of them came from."
            )
        self._check_units(state, way)
        place = read_place(state, self.to) if self.to else ""
        if place:
            check_place(scene, way, place)
        elif len(way.places) > 1:
            raise Ambiguous(f"Say where to, with to: {listed(filter(None, way.places), 'or')}.")
        asked = next((r for r in state.requests if isinstance(r, Retreat)), None)
        if asked and state.battle and state.battle.zone == zone:
            Answer(asked.id, f"retreat to {place}").apply(play)
            return
        round = max(1, scene.battle.round)
        amend_orders(play, self.power, zone, retreat=RetreatOrder(after_round=round, to=place))
        text = (
            f"You will retreat from {zone} after round {round}{f', to {place}' if place else ''}."
        )
        play.emit(Note(text, audience=(self.power,)))

    def _scene(self, state: State) -> Scene:
        turn = state.turn
        if turn is None or not turn.attacks:
            raise Illegal("There is no battle to retreat from. For later ones, use /orders.")
        if turn.power != self.power:
            raise Illegal(
                f"Only the attacker, {state.ruleset.power_name(turn.power)}, may retreat."
            )
        if self.zone:
            attack, _ = attacks.find(state, self.zone)
        elif state.battle:
            return Scene(state)
        elif len(turn.attacks) == 1:
            attack = turn.attacks[0]
        else:
            zones = listed((attack.zone for attack in turn.attacks), "or")
            raise Ambiguous(f"Say which battle, with zone: {zones}.")
        if state.battle and state.battle.zone == attack.zone:
            return Scene(state)
        return preview(state, attack)

    def _check_units(self, state: State, way: Way) -> None:
        if fold(self.units) in ("", "all", "everything"):
            return
        named = forces.read(state, "units", self.units, self.power).force
        if without(way.units, pick(state.ruleset, way.units, named, self.power)):
            raise Illegal(
                "All that can retreat must go together: "
                f"{describe(state.ruleset, way.units, self.power)}. Leave out units:."
            )
