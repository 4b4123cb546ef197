from rules.combat.capture import hand_over
from rules.combat.picking import pick
from rules.combat.scene import BOMBARDMENT, LANDING, ROUNDS, Scene
from rules.errors import Ambiguous, Illegal
from rules.events import Note
from rules.hooks import Layer, Param, Rule, Setting
from rules.play import Play
from rules.requests import Task
from rules.state import State
from rules.turn.hooks import STATUS
from rules.turn.movements import enter
from rules.turn.retreating import LEAVING, OrderRetreat
from rules.turn.turns import open_turn
from rules.units import ABOARD, AIRBORNE, Force, without
from rules.wording import describe
from rules.zones import ZONE_REMARKS, friendly, is_sea, read_place

rule = Rule(
    "combat-zones",
    "Combat zones",
    "A battle stops after three rounds. Attacking aircraft fly home, the rest of both sides stay, "
    "and the zone is contested. Its owner keeps it. On its own turn a power with units there may "
    "reinforce and fight on as the attacker, with /attack, or leave, with /retreat. A landing in "
    "a contested territory has neither bombardment nor coastal fire.",
    rulings=(
        "The source only mentions combat zones and three rounds, so all of this is our reading.",
        "Only the moving power's units attack. Those that began there may retreat to any friendly "
        "neighbour.",
        "If the owner's side leaves or is destroyed, enemy land units there take the territory.",
    ),
    params={"rounds": Param(3, "the rounds after which a battle stops", between=(1, 20))},
    switch=True,
)

rule.on(ROUNDS)(lambda setting, scene, _: int(setting.params["rounds"]))


@rule.on(BOMBARDMENT, Layer.CAP)
@rule.on(LANDING, Layer.CAP)
def safe_beaches(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    return () if state.zone(Scene(state).battle.zone).contested else tasks


@rule.on(ZONE_REMARKS)
def in_zone(setting: Setting, about: tuple[State, str], lines: tuple[str, ...]) -> tuple[str, ...]:
    return (*lines, "It is contested.") if about[0].zone(about[1]).contested else lines


@rule.on(STATUS)
def status(setting: Setting, state: State, lines: tuple[str, ...]) -> tuple[str, ...]:
    return (*lines, *(f"Contested: {name}" for name, zone in state.zones.items() if zone.contested))


@rule.on(LEAVING)
def leaving(
    setting: Setting, asked: tuple[State, OrderRetreat], tasks: tuple[Task, ...]
) -> tuple[Task, ...]:
    state, order = asked
    turn = state.turn
    held = [
        name
        for name, zone in state.zones.items()
        if zone.contested
        and any(group.owner == order.power for group in zone.units)
        and not (turn and turn.target(name))
    ]
    if order.zone:
        held = [name for name in held if name == read_place(state, order.zone)]
    if not held or (turn and turn.attacks and not order.zone):
        return tasks
    if len(held) > 1 or not order.to:
        raise Ambiguous("Say which contested zone in zone:, and where to in to:.")
    zone, place = held[0], read_place(state, order.to)
    if turn and (zone in turn.fought or turn.rolling):
        raise Illegal(
            f"Units leave {zone} in the combat move of their own turn. Wait for your next."
        )
    beside = place in state.neighbours(zone) or not state.board.places
    wrong_element = bool(state.board.places) and is_sea(state, place) != is_sea(state, zone)
    if not beside or place == zone or wrong_element or not friendly(state, place, order.power):
        raise Illegal(f"{place} is no friendly neighbour of {zone}. Name one that is.")
    own = tuple(group for group in state.zone(zone).units if group.owner == order.power)
    units = pick(state.ruleset, own, order.named(state), order.power) or own
    return (*tasks, Disengage(order.power, zone, units, place))


class Disengage(Task, frozen=True, tag="disengage"):
    power: str
    zone: str
    units: Force
    to: str

    def run(self, play: Play) -> None:
        open_turn(play, self.power)
        ruleset, zone = play.ruleset, play.state.zone(self.zone)
        rest = without(zone.units, self.units)
        afloat = {group.hold for group in rest if ABOARD not in group.marks}
        cargo = tuple(g for g in rest if ABOARD in g.marks and g.hold not in afloat)
        rest = without(rest, cargo)
        holding = [
            g for g in rest if AIRBORNE not in g.marks and not ruleset.has(g, "infrastructure")
        ]
        stays = any(ruleset.allied(group.owner, self.power) for group in holding)
        play.update_zone(self.zone, units=rest, contested=stays)
        play.update_zone(self.to, sea=zone.sea)
        enter(play, self.to, self.units + cargo)
        name = ruleset.power_name(self.power)
        text = (
            f"{name} leaves {self.zone} for {self.to}: "
            f"{describe(ruleset, self.units + cargo, self.power)}."
        )
        play.emit(Note(text, rule=rule.id))
        invaders = [group.owner for group in holding if ruleset.domain(group) == "land"]
        if not stays and not zone.sea and invaders and ruleset.allied(zone.owner, self.power):
            hand_over(play, self.zone, invaders[0])
