from collections import Counter

from msgspec import Struct, field

from rules.campaign.hooks import TURNS
from rules.combat.casualties import Remove
from rules.combat.fire import Fire
from rules.combat.retreat_orders import due, hopeless, withdraws_parts
from rules.combat.scene import AFTER_FIRE, BEFORE_FIRE, EXCHANGE, MOP_UP, RETREAT, Plan, Scene, mark
from rules.combat.withdrawing import OfferRetreat
from rules.errors import Illegal
from rules.events import Note, TurnEnded
from rules.hooks import Layer, Rule, Setting
from rules.notation.names import read_powers
from rules.orders import RetreatOrder
from rules.play import REACT, Happening, Play
from rules.requests import Task
from rules.standard.submerge import OfferDive
from rules.state import AnyTask, Attack, State
from rules.stats import total
from rules.stored import Tagged
from rules.turn.hooks import REMARKS
from rules.turn.muster import declared
from rules.turn.turns import Teams, team_of
from rules.units import ABOARD, AWAY, Force
from rules.wording import listed
from rules.zones import read_place

JAPAN, ALLIES = "japan", "allies"

rule = Rule(
    "joint-allied-turn",
    "Joint Allied turn",
    "Japan moves first. All the others then take one turn together, phase by phase. They may "
    "attack the same zone; each rolls separately, and Japan rolls against each.",
    rulings=(
        "In every round the attacking powers exchange fire with the defender one after another. "
        "The defender's casualties come off after each exchange.",
        "They choose the order, and who of those with land units captures, with /joint. Otherwise "
        "the strongest fires first, and the one with the most land units left captures.",
        "Each takes its own casualties, submerges and retreats by its own orders, and may allot "
        "command points. Only its own units support it. A power with nothing that can fire "
        "shares the last exchange.",
        "AA fire, bombardment and surprise strikes come once for all, and the would-be captor "
        "chooses the losses.",
        "On a board with other Axis powers, those move after Japan, before the Allies.",
    ),
    requires=(JAPAN,),
    table="The Allies share one open turn. Its battles begin when all who have declared an attack "
    "have confirmed, and it ends when all have sent /done. The players keep to the phases.",
    switch=True,
    matters=lambda state: _joint(state),
)

WAITING = "waiting-to-exchange"  # on units that are away while an ally has the battle to itself


@rule.on(TURNS, Layer.OVERRIDE)
def together(setting: Setting, state: State, teams: Teams) -> Teams:
    powers = [power for team in teams for power in team if power != JAPAN]
    allies = tuple(power for power in powers if state.ruleset.side(power) == ALLIES)
    return ((JAPAN,), *((power,) for power in powers if power not in allies), allies)


class Accord(Struct, frozen=True):
    order: tuple[str, ...] = ()
    captors: tuple[str, ...] = ()


class Accords(Tagged, frozen=True, tag="joint-accords"):
    by_zone: dict[str, Accord] = field(default_factory=dict)  # "" holds for every battle


def _accords(state: State) -> dict[str, Accord]:
    record = state.records.get(rule.id)
    return record.by_zone if isinstance(record, Accords) else {}


def _agreed(state: State, zone: str) -> Accord:
    own, wider = (_accords(state).get(key, Accord()) for key in (zone, ""))
    return Accord(own.order + wider.order, own.captors + wider.captors)


def _by_power(state: State, force: Force) -> dict[str, Force]:
    movers = state.turn.movers if state.turn else ()
    powers = [power for power in state.ruleset.powers if power in movers]
    own = {p: tuple(g for g in force if g.owner == p and ABOARD not in g.marks) for p in powers}
    return {power: units for power, units in own.items() if units}


def _order(state: State, zone: str, force: Force) -> list[str]:
    """The powers that can fire, in the order that they do."""
    punch = Counter({p: total(state, own, "attack") for p, own in _by_power(state, force).items()})
    wanted = (*_agreed(state, zone).order, *(power for power, _ in punch.most_common()))
    return [power for power in dict.fromkeys(wanted) if punch[power]]


def _captor(state: State, zone: str, force: Force) -> str:
    ruleset, troops = state.ruleset, Counter[str]()
    for power, own in _by_power(state, force).items():
        on_foot = (g for g in own if ruleset.domain(g) == "land")
        troops[power] = sum(g.count for g in on_foot if not ruleset.has(g, "noncombat"))
    wanted = (*_agreed(state, zone).captors, *(power for power, _ in troops.most_common()))
    return next((power for power in wanted if troops[power]), "")


def _joint(state: State) -> bool:
    """By the declaration, so that a battle of one power keeps its fast odds."""
    turn, battle = state.turn, state.battle
    if not (turn and turn.partners and battle) or battle.mission:
        return False
    attack = turn.attack(battle.zone)
    return attack is not None and len(_by_power(state, declared(attack))) > 1


@rule.on(EXCHANGE, Layer.OVERRIDE)
def in_turn(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    if not _joint(state):
        return tasks
    scene = Scene(state)
    order = _order(state, scene.battle.zone, scene.present)
    unarmed = [power for power in _by_power(state, scene.present) if power not in order]
    steps: list[Task] = []
    for power in order:
        steps += [Step((power, *unarmed * (power == order[-1]))), Fire("attacker")]
        steps += [Fire("defender"), Rejoin(), Remove(("defender",))]
    return tuple(steps) or tasks


class Step(Task, frozen=True, tag="step-forward"):
    """These powers have the battle to themselves, and the first decides."""

    powers: tuple[str, ...]

    def run(self, play: Play) -> None:
        others = tuple(g for g in Scene(play.state).present if g.owner not in self.powers)
        mark(play, "attacker", others, AWAY, WAITING)
        play.update_battle(attacker=self.powers[0])


class Rejoin(Task, frozen=True, tag="rejoin-allies"):
    def run(self, play: Play) -> None:
        force = play.battle.attackers
        back = (g.unmarked(AWAY, WAITING) if WAITING in g.marks else g for g in force)
        play.set_force("attacker", tuple(back))


@rule.on(MOP_UP, Layer.CAP)
def lead(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    """Mopping up follows every change to the forces, and so comes before every ending."""
    if not _joint(state):
        return tasks
    apart = any(WAITING in group.marks for group in Scene(state).force)
    return () if apart else (*tasks, Lead())


class Lead(Task, frozen=True, tag="lead-allies"):
    def run(self, play: Play) -> None:
        state, battle, left = play.state, play.battle, Scene(play.state).fighting
        powers = (
            _captor(state, battle.zone, left),
            *_order(state, battle.zone, left),
            *_by_power(state, left or battle.retreated),
        )
        play.update_battle(attacker=next(filter(None, powers), battle.attacker))


def _each_its_own(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    if not _joint(state):
        return tasks
    planned: list[Task] = []
    for task in tasks:
        if isinstance(task, OfferRetreat | OfferDive) and task.role == "attacker":
            planned += [Consult(power, task) for power in _by_power(state, Scene(state).present)]
            planned += [GiveUp()] * isinstance(task, OfferRetreat)
        else:
            planned.append(task)
    return tuple(planned)


for _slot in (BEFORE_FIRE, AFTER_FIRE, RETREAT):
    rule.on(_slot, Layer.CAP)(_each_its_own)


class Consult(Task, frozen=True, tag="consult-ally"):
    power: str
    offer: AnyTask

    def run(self, play: Play) -> None:
        trial = Play(play.state)
        Step((self.power,)).run(trial)
        own = Scene(trial.state)
        told = own.orders.ask or withdraws_parts(own.orders)
        told = told or due(own, own.orders.retreat or RetreatOrder())
        # Ships that would be helpless alone do not flee while an ally covers them.
        if own.present and (told or isinstance(self.offer, OfferDive)):
            play.push(Step((self.power,)), self.offer, Rejoin(), Plan(MOP_UP.name))


class GiveUp(Task, frozen=True, tag="allies-give-up"):
    def run(self, play: Play) -> None:
        scene = Scene(play.state)
        if hopeless(scene) and not scene.orders.ask:
            play.push(OfferRetreat("attacker"))


@rule.on(REMARKS)
def remark(
    setting: Setting, about: tuple[State, Attack], lines: tuple[str, ...]
) -> tuple[str, ...]:
    state, attack = about
    force, name = declared(attack), state.ruleset.power_name
    if len(_by_power(state, force)) < 2:
        return lines
    order = ", then ".join(map(name, _order(state, attack.zone, force)))
    captor = "" if attack.sea else _captor(state, attack.zone, force)
    captures = f" As it stands, {name(captor)} captures." * bool(captor)
    return (*lines, f"Firing order: {order or 'nobody'}.{captures} /joint changes that.")


class Agree(Struct, frozen=True):
    """`/joint`. Every field but `power` is as typed."""

    power: str
    order: str = ""
    capture: str = ""
    zone: str = ""

    def apply(self, play: Play) -> None:
        state, name = play.state, play.ruleset.power_name
        if all(setting.id != rule.id for setting in play.ruleset.rules):
            raise Illegal(f"Allies fire in turn only under {rule.id}. /rules on switches it on.")
        if len(team_of(state, self.power)) == 1:
            raise Illegal(f"{name(self.power)} moves alone. The Allies who share a turn choose.")
        zone = read_place(state, self.zone) if self.zone else ""
        old = _accords(state).get(zone, Accord())
        new = Accord(
            self._read(state, self.order, old.order), self._read(state, self.capture, old.captors)
        )
        play.update(records=state.records | {rule.id: Accords(_accords(state) | {zone: new})})
        order = ", then ".join(map(name, new.order)) or "the usual"
        captors = ", or else ".join(map(name, new.captors)) or "the usual"
        where = f"{zone} this turn" if zone else "every joint attack"
        text = f"{name(self.power)} chooses for {where}. Firing first: {order}. Captor: {captors}."
        play.emit(Note(text, rule=rule.id))

    def _read(self, state: State, text: str, old: tuple[str, ...]) -> tuple[str, ...]:
        if text.strip().casefold() in ("default", "usual", "none"):
            return ()
        powers = read_powers(text, state.ruleset)
        if not set(powers) <= set(team := team_of(state, self.power)):
            raise Illegal(f"Name only {listed(map(state.ruleset.power_name, team), 'or')}.")
        return tuple(powers) or old


@rule.on(REACT)
def react(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    event = now.event
    if isinstance(event, TurnEnded) and any(_accords(now.state)):
        return (*tasks, Lapse()) if len(team_of(now.state, event.power)) > 1 else tasks
    return tasks


class Lapse(Task, frozen=True, tag="joint-accords-lapse"):
    def run(self, play: Play) -> None:
        standing = {"": _accords(play.state).get("", Accord())}
        play.update(records=play.state.records | {rule.id: Accords(standing)})
