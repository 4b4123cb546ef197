from msgspec.structs import replace

from rules.campaign.events import PhaseOpened
from rules.campaign.hooks import AFTER_BATTLES, ENTRY, Entry, Trip
from rules.campaign.moves.confirming import show_reading
from rules.campaign.moves.orders import give
from rules.campaign.moves.routes import Router
from rules.campaign.moves.selecting import free_to_move
from rules.campaign.position import access, act
from rules.combat.battle import flying_home, in_port
from rules.combat.capture import hand_over
from rules.combat.picking import pick
from rules.combat.retreat import with_cargo
from rules.combat.scene import BOMBARDMENT, LANDING, ROUNDS, Scene
from rules.errors import Ambiguous, Illegal
from rules.events import Note, Retreated
from rules.hooks import Layer, Param, Rule, Setting
from rules.play import REACT, Happening, Play, Tell
from rules.requests import Task
from rules.state import Attack, Order, State, Wave
from rules.turn.attacks import store
from rules.turn.fighting import FINISHED
from rules.turn.hooks import ANSWERED, BEFORE_BATTLES, REMARKS, REMINDERS, STATUS
from rules.turn.movements import enter
from rules.turn.muster import declared
from rules.turn.retreating import LEAVING, OrderRetreat
from rules.turn.turns import open_turn
from rules.units import ABOARD, Force, join, merge, split, without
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
        "On the board, /move also brings land units in or out in non-combat, with no battle. "
        "Land units leave only for friendly territory; aircraft fly where they like.",
        "If the owner's side leaves or is destroyed, enemy land units there take the territory.",
    ),
    params={"rounds": Param(3, "the rounds after which a battle stops", between=(1, 20))},
    table="The referee stops the battle and keeps the zone on record as contested. It warns when "
    "a declaration takes units out of one.",
    switch=True,
)

rule.on(ROUNDS)(lambda setting, scene, _: int(setting.params["rounds"]))


NO_BOMBARDMENT = "Ships do not bombard a contested territory (combat zones)."


@rule.on(BOMBARDMENT, Layer.CAP)
def silent_guns(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    if tasks and state.zone(Scene(state).battle.zone).contested:
        return (Tell(Note(NO_BOMBARDMENT, rule=rule.id)),)
    return tasks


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
    record = state.zone(zone)
    own = tuple(
        g
        for g in record.units
        if g.owner == order.power and ABOARD not in g.marks and not in_port(state, record, g)
    )
    units = (
        pick(
            state.ruleset,
            own,
            tuple(g for g in order.named(state) if ABOARD not in g.marks),
            order.power,
        )
        or own
    )
    return (*tasks, Disengage(order.power, zone, units, place))


class Disengage(Task, frozen=True, tag="disengage"):
    power: str
    zone: str
    units: Force
    to: str

    def run(self, play: Play) -> None:
        if play.state.holds_board:
            act(play, self.power, "combat_move", "noncombat_move")
            combat = play.turn.phase == "combat_move"
            free = (g.bare() for g in self.units if free_to_move(play.state, g, combat))
            give(play, Order(self.power, merge(free) or self.units, self.zone, (), self.to))
            show_reading(play)
            return
        open_turn(play, self.power)
        zone = play.state.zone(self.zone)
        leaving = with_cargo(play.state, zone.units, self.units)
        play.update_zone(self.zone, units=join(without(zone.units, leaving), ()))
        play.update_zone(self.to, sea=zone.sea)
        enter(play, self.to, leaving)
        play.emit(Retreated(self.zone, self.power, leaving, self.to, rule=rule.id))
        Settle(self.zone).run(play)  # at once, so that freed prisoners find it friendly


@rule.on(REMARKS)
def goes_on(_: Setting, about: tuple[State, Attack], lines: tuple[str, ...]) -> tuple[str, ...]:
    state, attack = about
    if state.zone(attack.zone).contested:
        lines += ("The zone is contested, and the battle there goes on (combat zones).",)
        lines += (NO_BOMBARDMENT,) * bool(attack.bombard)
    return lines


@rule.on(REMINDERS)
def warn(setting: Setting, about: tuple[State, Attack], lines: tuple[str, ...]) -> tuple[str, ...]:
    state, attack = about
    for source in dict.fromkeys(wave.source for wave in attack.waves):
        if source != attack.zone and state.zone(source).contested and not state.holds_board:
            lines += (f"⚠ Units leave contested {source} only for friendly zones (combat zones).",)
    return lines


@rule.on(ENTRY, Layer.OVERRIDE)
def in_and_out(setting: Setting, step: tuple[Trip, str], entry: Entry) -> Entry:
    trip, zone = step
    state, power = trip.state, trip.group.owner
    if trip.domain != "land" or zone == trip.source:
        return entry
    record, there = state.zone(zone), access(state, power, zone).kind
    if state.zone(trip.source).contested and (record.contested or there == "hostile"):
        return Entry(f"units leave contested {trip.source} only for friendly territory ({rule.id})")
    holding = there == "friendly" or any(state.ruleset.allied(g.owner, power) for g in record.units)
    if record.contested and holding and there != "closed" and not trip.combat:
        # Whatever else bars the way, such as a border that this power may not cross, still does.
        calm = replace(record, contested=False, owner=power, units=())
        quiet = replace(trip, state=replace(state, zones=state.zones | {zone: calm}))
        return replace(Router(quiet).entry(zone), stop="it is contested")
    return entry


rule.on(ANSWERED)(lambda setting, state, tasks: (*tasks, KeepGarrison()))


class KeepGarrison(Task, frozen=True, tag="keep-garrison"):
    """No list of attackers can name AA guns or ships in port, and yet they are still there."""

    def run(self, play: Play) -> None:
        state = play.state
        for attack in play.turn.attacks:
            zone = state.zone(attack.zone)
            if state.holds_board or not zone.contested:
                continue
            named = declared(attack)
            kept = tuple(
                g
                for g in zone.units
                if g.owner == play.turn.power
                and g not in named
                and (
                    in_port(state, zone, g) or (state.ruleset.has(g, "noncombat") and not zone.sea)
                )
            )
            if kept:
                store(play, replace(attack, waves=(*attack.waves, Wave(kept, attack.zone))))


@rule.on(REACT)
def after_moves(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    over = isinstance(now.event, PhaseOpened) and now.event.phase == "mobilize"
    return vacated(setting, now.state, tasks) if over else tasks


@rule.on(AFTER_BATTLES)
@rule.on(BEFORE_BATTLES)
def vacated(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    attacked = {attack.zone for attack in state.turn.attacks} if state.turn else set()
    quiet = (name for name, zone in state.zones.items() if zone.contested and name not in attacked)
    return (*tasks, *map(Settle, quiet))


@rule.on(FINISHED)
def left_to_allies(
    setting: Setting, about: tuple[State, str], tasks: tuple[Task, ...]
) -> tuple[Task, ...]:
    state, zone = about
    return (*tasks, Settle(zone)) if state.zone(zone).contested else tasks


class Settle(Task, frozen=True, tag="settle-contest"):
    """A zone that one side has left is no longer contested."""

    zone: str

    def run(self, play: Play) -> None:
        state, ruleset, zone = play.state, play.ruleset, play.state.zone(self.zone)
        guns, rest = split(zone.units, lambda group: ruleset.has(group, "infrastructure"))
        holding = [g for g in rest if not (flying_home(state, g) or in_port(state, zone, g))]
        if not zone.contested or len({ruleset.side(group.owner) for group in holding}) > 1:
            return
        play.update_zone(self.zone, contested=False)
        troops = [group.owner for group in holding if ruleset.domain(group) == "land"]
        if (
            not zone.sea
            and troops
            and troops[0] in ruleset.powers
            and not ruleset.allied(zone.owner, troops[0])
        ):
            seized = hand_over(play, self.zone, troops[0], guns)
            play.update_zone(self.zone, units=join(rest, seized))
