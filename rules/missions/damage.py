"""Damage dice, and what they do to a facility or a treasury."""

from collections.abc import Collection
from fractions import Fraction
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from rules.campaign.economy.treasury import pay
from rules.campaign.hooks import REPAIR_COST
from rules.campaign.victory import add_points
from rules.combat.scene import Scene
from rules.dice.modes import MODES
from rules.dice.quoting import quoted
from rules.errors import Ambiguous, Illegal
from rules.events import Bombed, Note
from rules.hooks import Hook
from rules.missions.sortie import ESCORT
from rules.notation.names import read_choice
from rules.notation.text import fold
from rules.play import Play
from rules.requests import Roll, Task
from rules.state import AnyTask, State
from rules.turn.turns import open_turn
from rules.units import Force, Group
from rules.wording import counted, listed
from rules.zones import MOST_DAMAGE, OUT_OF_ORDER, read_place


class Load(Struct, frozen=True):
    """What one unit does: so many dice, and a bonus."""

    dice: int = 1
    sides: int = 6
    bonus: int = 0
    rules: tuple[str, ...] = ()
    best_of: int = 1  # how many are rolled for each die that counts


BOMB_LOAD: Hook[tuple[State, Group], Load] = Hook("amount", "bomb-load")
PAID_IN_CASH: Hook[State, bool] = Hook("options", "paid-in-cash")
# The victory points that a power loses with some IPCs, given those it has lost earlier this round.
POINTS_LOST: Hook[tuple[str, int, int], int] = Hook("amount", "points-lost")

LEVIED = "/levied/"  # in the name of the total that a power has paid in a round


class Total(Task, frozen=True, kw_only=True):
    """What follows damage dice. `total` is filled in."""

    total: int = 0


def roll_damage(play: Play, loads: list[tuple[Group, Load]], then: Total) -> None:
    """`then` gets the sum. Damage that needs no die is reported on a line of its own."""
    battle, sides = play.battle, loads[0][1].sides
    for group, load in loads:
        if not load.dice:
            points, rule = group.count * load.bonus, (*load.rules, battle.mission)[0]
            play.emit(Bombed(battle.zone, battle.attacker, (group,), (), points, points, rule=rule))
            then = replace(then, total=then.total + points)
    loads = [(group, load) for group, load in loads if load.dice]
    if not loads:
        play.push(then)
        return
    throws = tuple(load.best_of for g, load in loads for _ in range(g.count * load.dice))
    bonus = sum(group.count * load.bonus for group, load in loads)
    rule = next((rule for _, load in loads for rule in load.rules), play.battle.mission)
    roll = DamageRoll(
        tuple(group for group, _ in loads),
        bonus,
        rule,
        then,
        throws,
        count=sum(throws),
        sides=sides,
    )
    if MODES[play.ruleset.dice.id].rolls_damage:
        play.request(roll)
    else:
        roll.score(play, (), average(throws, sides))


def average(throws: tuple[int, ...], sides: int) -> int:
    """What dice count without luck, each being the best of so many. A half is rounded up."""
    short = sum(Fraction(face, sides) ** n for n in throws for face in range(1, sides))
    return int(len(throws) * sides - short + Fraction(1, 2))


class DamageRoll(Roll, frozen=True, tag="damage-roll"):
    units: Force
    bonus: int
    rule: str
    then: AnyTask
    throws: tuple[int, ...] = ()  # each is the best of so many faces

    def rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        throws = self.throws if len(self.throws) < len(faces) else ()
        if throws:
            rest, words = iter(faces), iter(quoted(play.events))
            shown = ", ".join(" or ".join(islice(words, count)) for count in throws)
            play.emit(Note(f"The better die counts: {shown}.", rule=self.rule))
            faces = tuple(max(islice(rest, count)) for count in throws)
        self.score(play, faces, sum(faces), throws)

    def score(
        self, play: Play, faces: tuple[int, ...], points: int, throws: tuple[int, ...] = ()
    ) -> None:
        battle, total = play.battle, points + self.bonus
        zone, power = battle.zone, battle.attacker
        play.emit(Bombed(zone, power, self.units, faces, self.bonus, total, throws, rule=self.rule))
        assert isinstance(self.then, Total)
        play.push(replace(self.then, total=self.then.total + total))


class Bomb(Task, frozen=True, tag="bomb"):
    """The raiders that got through to one facility drop their loads."""

    facility: str
    sides: int = 6
    bonus: int = 0  # for each bomber

    def run(self, play: Play) -> None:
        ruleset = play.ruleset
        raiders = [
            g
            for g in Scene(play.state).aircraft
            if ESCORT not in g.marks and g.bound == self.facility
        ]
        if not raiders:
            name = ruleset.facilities[self.facility].name
            play.emit(Note(f"Nothing gets through to the {name}.", rule=play.battle.mission))
            return
        printed = {g: Load(1, self.sides, self.bonus * ruleset.has(g, "bomber")) for g in raiders}
        loads = [
            (g, ruleset.apply(BOMB_LOAD, (play.state, g), load)) for g, load in printed.items()
        ]
        roll_damage(play, loads, Harm(self.facility))


class Harm(Total, frozen=True, tag="harm"):
    facility: str

    def run(self, play: Play) -> None:
        state, battle = play.state, play.battle
        if play.ruleset.apply(PAID_IN_CASH, state, False):
            levy(play, state.owner(battle.zone) or battle.defender, self.total, battle.zone)
            return
        zone = state.zone(battle.zone)
        most = play.ruleset.apply(MOST_DAMAGE, (state, battle.zone, self.facility), None)
        held = zone.damage.get(self.facility, 0) + self.total
        held = held if most is None else min(held, most)
        facilities = tuple(dict.fromkeys((*zone.facilities, self.facility)))
        play.update_zone(
            battle.zone, damage={**zone.damage, self.facility: held}, facilities=facilities
        )
        limit = "; it holds at most twice the territory's value" if most is None else ""
        limit = ", all it can hold" if held == most else limit
        play.emit(
            Note(
                f"{damage_line(play.state, battle.zone, self.facility)}{limit}.",
                rule=battle.mission,
            )
        )


def damage_line(state: State, zone: str, facility: str) -> str:
    points = state.zone(zone).damage.get(facility, 0)
    shut = " and is out of order" * (facility.endswith("_base") and points >= OUT_OF_ORDER)
    return f"The {state.ruleset.facilities[facility].name} in {zone} has {points} damage{shut}"


def levy(play: Play, power: str, ipcs: int, zone: str = "") -> None:
    """Take money from a power, or from its treasury for a zone. At a table, say what to pay."""
    state, short = play.state, ""
    purse = state.board.treasury(zone, power) if zone and state.holds_board else power
    if state.holds_board and ipcs > (cash := state.ipcs.get(purse, 0)):
        ipcs, short = cash, f", all that it has of the {ipcs} due"
    key = f"{power}{LEVIED}{play.state.round}"
    before = play.state.totals.get(key, 0)
    play.update(totals={**play.state.totals, key: before + ipcs})
    points = play.ruleset.apply(POINTS_LOST, (power, before, ipcs), 0)
    loses = f", and loses {counted(points, 'victory point')}" if points else ""
    if points > play.ruleset.apply(POINTS_LOST, (power, 0, ipcs), 0):
        loses += f", having paid {before + ipcs} this round"
    text = f"{play.ruleset.power_name(power)} pays {counted(ipcs, 'IPC')}{short}{loses}."
    if state.holds_board:
        pay(play, {purse: -ipcs}, text, play.battle.mission)
        if points:
            add_points(play, power, -points)
    else:
        play.emit(Note(text, rule=play.battle.mission))


def read_facility(state: State, text: str, among: Collection[str]) -> str:
    """`factory` stands for the largest kind of factory among them."""
    names = {id: kind.name for id, kind in state.ruleset.facilities.items() if id in among}
    factories = [id for id in names if id.startswith("factory")]
    if factories and fold(text) in ("factory", "ic"):
        return factories[-1]
    return read_choice(text, names, "facility")


class Repair(Struct, frozen=True):
    """`/repair`. Every field but `power` is as typed."""

    power: str
    zone: str
    points: str = ""
    facility: str = ""

    def read(self, state: State) -> tuple[str, str, int]:
        """The zone, the facility and the points."""
        name = read_place(state, self.zone)
        zone, kinds = state.zone(name), state.ruleset.facilities
        damaged = {id: kinds[id].name for id, points in zone.damage.items() if points}
        if zone.owner != self.power or not damaged:
            raise Illegal(f"You have nothing to repair in {name}. /game status lists the damage.")
        if len(damaged) > 1 and not self.facility:
            raise Ambiguous(f"Say which, with facility: {listed(damaged.values(), 'or')}.")
        facility = read_facility(state, self.facility or next(iter(damaged)), damaged)
        held = zone.damage[facility]
        if (self.points or str(held)) not in map(str, range(1, held + 1)):
            raise Illegal(f"It has {held} damage. Repair from 1 to {held}.")
        return name, facility, int(self.points or held)

    def mend(self, play: Play, name: str, facility: str, points: int) -> None:
        damage = play.state.zone(name).damage
        left = {id: n for id, n in {**damage, facility: damage[facility] - points}.items() if n}
        play.update_zone(name, damage=left)

    def apply(self, play: Play) -> None:
        name, facility, points = self.read(play.state)
        open_turn(play, self.power)
        if name in play.turn.taken:
            raise Illegal(f"{name} was taken this turn. Repair it when you next buy units.")
        self.mend(play, name, facility, points)
        who = play.ruleset.power_name(self.power)
        cost = play.ruleset.apply(REPAIR_COST, (play.state, self.power, points), points)
        play.emit(
            Note(
                f"{who} repairs {points}, for {counted(cost, 'IPC')}. "
                f"{damage_line(play.state, name, facility)}."
            )
        )
