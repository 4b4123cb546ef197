"""`/retreat`: now if the player is being asked, and otherwise at his next chance."""

from msgspec import Struct
from msgspec.structs import replace

from rules.combat import forces
from rules.combat.choosing import unordered
from rules.combat.departures import (
    check_destination,
    free_to_go,
    main_ways,
    movable,
    open_ways,
    retreat_now,
)
from rules.combat.retreat import RETREATS, ways_out
from rules.combat.retreat_orders import FALL_BACK, gone
from rules.combat.scene import RETREAT, Scene
from rules.combat.withdrawing import Retreat, defender_first
from rules.dice.volley import Role
from rules.errors import Ambiguous, Illegal
from rules.events import Note
from rules.hooks import Hook, Layer, Rule, Setting
from rules.notation.text import fold
from rules.orders import RetreatOrder
from rules.play import Play
from rules.requests import Task
from rules.standing import amend_orders, book
from rules.state import Attack, State
from rules.turn import attacks
from rules.turn.decisions import DECISIONS, Decision
from rules.turn.muster import preview
from rules.units import Force, size, tally
from rules.wording import describe, listed
from rules.zones import read_place


class OrderRetreat(Struct, frozen=True):
    """Every field but `power` is as typed."""

    power: str
    units: str = ""
    to: str = ""
    zone: str = ""

    def named(self, state: State) -> Force:
        whole = fold(self.units) in ("", "all", "everything")
        return () if whole else forces.read(state, "units", self.units, self.power).force

    def apply(self, play: Play) -> None:
        state = play.state
        if tasks := play.ruleset.apply(LEAVING, (state, self), ()):
            play.push(*tasks)
            return
        scene = self._scene(state)
        zone = scene.battle.zone
        if not ways_out(scene):
            raise Illegal(_why_not(scene))
        named, place = self.named(state), read_place(state, self.to) if self.to else ""
        if not place:
            check_destination(scene, open_ways(scene), named)
        asked = [r for r in state.requests if isinstance(r, Retreat) and r.role == scene.role]
        if asked and state.battle and state.battle.zone == zone:
            retreat_now(play, scene.role, named, place)
            # After sending some, he may want to send others elsewhere.
            play.withdraw(*asked)
            if named and free_to_go(Scene(play.state, scene.role)):
                play.request(Retreat(scene.role, power=self.power))
        else:
            self._order(play, scene, named, place)

    def _order(self, play: Play, scene: Scene, named: Force, place: str) -> None:
        trial = Play(scene.state)
        retreat_now(trial, scene.role, named, place)
        zone, round = scene.battle.zone, max(1, scene.battle.round)
        # The defender chooses first, so this round's chance is gone once the attacker is asked.
        waiting = [r.role for r in scene.state.requests if isinstance(r, Retreat)]
        if scene.battle.round and scene.role == "defender" and "attacker" in waiting:
            round += 1
        order = RetreatOrder(after_round=round, to=place)
        who = ""
        if named and ways_out(Scene(trial.state, scene.role)):
            mine = book(play.state, self.power).battles.get(zone)
            parts = (mine and mine.withdrawals) or ()
            # Orders count over the whole battle, so this one must count those that left unordered.
            left, wanted = gone(scene), tally(named)
            for type in wanted:
                ordered = sum(dict(part.units).get(type, 0) for part in parts)
                wanted[type] += max(0, left[type] - ordered)
            parts += (replace(order, units=tuple(wanted.items())),)
            amend_orders(play, self.power, zone, withdrawals=parts)
            who = f" {describe(play.ruleset, named, self.power)}"
        else:
            amend_orders(play, self.power, zone, retreat=order)
        text = (
            f"You will retreat{who} from {zone} after round "
            f"{round}{f', to {place}' if place else ''}."
        )
        play.emit(Note(text, audience=(self.power,)))

    def _scene(self, state: State) -> Scene:
        turn = state.turn
        if turn is None or not turn.attacks:
            raise Illegal("There is no battle to retreat from. For later ones, use /orders.")
        role: Role = "attacker" if self.power in turn.movers else "defender"
        mine = [a for a in turn.attacks if self.power in (*turn.movers, a.against)]
        if not mine:
            raise Illegal("You have no battle this turn to retreat from.")
        under_way = state.battle.zone if state.battle and not state.battle.mission else ""
        if self.zone:
            attack = attacks.find(state, self.zone)[0]
        else:
            attack = next(
                (a for a in mine if a.zone == under_way or len(mine) == 1), None
            ) or _which(mine)
        if attack not in mine:
            raise Illegal(f"You decide no battle in {attack.zone}. Name one of your own.")
        if attack.zone != under_way:
            return preview(state, attack, role)
        if (decider := Scene(state, role).power) != self.power:
            raise Illegal(f"{state.ruleset.power_name(decider)} decides the battle in {under_way}.")
        return Scene(state, role)


def _why_not(scene: Scene) -> str:
    zone = scene.battle.zone
    if scene.role == "attacker":
        return (
            f"Nothing in {zone} can retreat. Seaborne units never can, unless a rule lets them "
            "back aboard, and others need a friendly zone that one of them came from."
        )
    if not scene.ruleset.apply(RETREATS, scene, ()):
        return f"Only the attacker, {scene.ruleset.power_name(scene.battle.attacker)}, may retreat."
    if not scene.force:
        return f"No defenders are declared in {zone}. Declare them first, on your card."
    return f"Nothing in {zone} can retreat: no unit that may has a friendly zone to go to."


def defenders_retreat(rule: Rule) -> None:
    """Give a rule that lets defenders leave their step in the round, and its line on their card."""

    rule.on(RETREAT, Layer.ADD)(defender_first)

    @rule.on(DECISIONS, Layer.ADD)
    def card(setting: Setting, state: State, found: tuple[Decision, ...]) -> tuple[Decision, ...]:
        if state.turn is None or any(decision.word == FALL_BACK for decision in found):
            return found
        scenes = (preview(state, attack, "defender") for attack in state.turn.attacks)
        return (*found, *(_decision(scene) for scene in scenes if ways_out(scene)))


def _decision(scene: Scene) -> Decision:
    ways = ways_out(scene)
    able = movable(ways)
    havens = [place for way in main_ways(scene, ways) for place in way.places if place]
    to = f" to {havens[0]}" if havens else ""
    who = "all" if size(able) == size(scene.force) else describe(scene.ruleset, able, scene.power)
    zone, text = scene.battle.zone, f"{who} may retreat after any round."
    text += f" {unordered(scene.ruleset, scene.power, able, ())}"
    how = f'Write "{FALL_BACK} all" for round 1, or as in "{zone}: retreat at 1 unit{to}".'
    return Decision(scene.power, zone, FALL_BACK, text, able, (), how=how)


def _which(mine: list[Attack]) -> Attack:
    raise Ambiguous(f"Say which battle, with zone: {listed((a.zone for a in mine), 'or')}.")


# A rule's own way of leaving a zone where no battle is declared.
LEAVING: Hook[tuple[State, OrderRetreat], tuple[Task, ...]] = Hook("plan", "leaving")
