"""One seeded player of every power, who plays whole games on the board through the core's inputs.

    RandomPlayer("global-1940", seed=1, rules="technology").play(rounds=3)

A subclass adds an action with `@action`, and hands its inputs to `attempt`:

    class Miser(RandomPlayer):
        @action("purchase", weight=0.5)
        def save(self, power):
            self.attempt(Buy(power, "none"))

It may also extend `audit`, which sees each input's events, and `fill_in`, which types in forms.
"""

from collections import Counter
from random import Random

from bot.render.phases import GUIDE, phase_card
from bot.render.reports import reports
from rules.board.paths import distances
from rules.campaign.economy.placing import Place, sites
from rules.campaign.economy.purchasing import Buy, PayForRepair, affordable
from rules.campaign.economy.treasury import purses
from rules.campaign.finishing import EndPhase
from rules.campaign.moves.moving import Move, SendMission
from rules.campaign.opening import Start
from rules.engine import Answer, advance, questions, roll_out
from rules.errors import Refusal
from rules.events import TurnEnded
from rules.game import new_game
from rules.standing import SetOrders, read_standing_orders
from rules.turn.attacks import Declaration
from rules.turn.declaring import Confirm
from rules.turn.missions import kinds
from rules.units import ABOARD, MOVED, tally
from rules.view import view
from rules.zones import coast
from tests.campaign.audit import Ledger, check_position, check_saving

BOARDS = (
    *("aa50-1941", "aa50-1942", "1942", "pacific-2001"),
    *("pacific-1940", "europe-1940", "global-1940"),
)
ACTIONS = {"purchase": 5, "combat_move": 16, "noncombat_move": 16, "mobilize": 6}  # in a phase
MOST_STEPS = 3_000  # in a turn, past which it is stuck
ORDERS = ["ask me", "ask me", "never ask", "none", "retreat after round 1", "submerge"]


def action(*phases, weight=1.0):
    """Make a method `(self, power)` something that a power may try in these phases."""

    def mark(method):
        method.weights = dict.fromkeys(phases, weight)
        return method

    return mark


def seeded_dice(seed):
    random = Random(f"dice {seed}")
    return lambda count, sides: [random.randint(1, sides) for _ in range(count)]


class RandomPlayer:
    def __init__(self, board, seed=0, rules="", dice="", effort=1.0):
        """`effort` scales how many actions are tried in a phase."""
        self.name = f"{board}, seed {seed}, rules {rules!r}, dice {dice!r}"
        self.random = Random(f"{board} {seed}")
        self.pick = self.random.choice
        self.dice, self.effort = seeded_dice(seed), effort
        self.state = new_game(board, style="board", dice=dice, rules=rules)
        self.ledger = Ledger(self.state)
        self.inputs, self.events = [], []  # all that were accepted, and all that they led to
        self.tried = []  # every input, with its round and whether it was accepted
        self.seen = Counter()  # each action that worked, and each kind of question, by name
        self.refusal = None
        members = (getattr(type(self), name) for name in dir(type(self)))
        self.actions = [member for member in members if hasattr(member, "weights")]

    def play(self, rounds):
        """Until the end of that round, or of the game. A later call goes on from there."""
        if not self.inputs:
            self.must(Start())
        while self.state.turn and self.state.round <= rounds:
            self.play_turn()
        assert self.state.turn or self.state.winner, f"{self.name}: nobody is to move"
        return self

    def play_turn(self):
        turn = (self.state.round, self.state.played)
        for _ in range(MOST_STEPS):
            if not self.state.turn or turn != (self.state.round, self.state.played):
                return
            if not self.answer():
                self.play_phase()
        raise AssertionError(f"{self.name}: the turn does not end: {self.inputs[-5:]}")

    def play_phase(self):
        turn = self.state.turn
        assert turn.phase in ACTIONS and turn.awaited, f"{self.name}: stuck in {turn}"
        power, phase = self.pick(turn.awaited), turn.phase
        options = [each for each in self.actions if phase in each.weights]
        weights = [each.weights[phase] for each in options]
        for each in self.random.choices(options, weights, k=round(ACTIONS[phase] * self.effort)):
            sent = len(self.inputs)
            each(self, power)
            self.seen[each.__name__] += len(self.inputs) > sent
            while self.answer():
                pass
            if not (self.state.turn and self.state.turn.phase == phase):
                return
        assert phase not in GUIDE or phase_card(view(self.state), 1, [], ping=False).title
        check_saving(self.state)
        self.finish(power)

    def finish(self, power):
        """A combat move that cannot close is taken back, a zone at a time. That must do it."""
        if self.state.turn.phase == "mobilize" and self.chance(0.9):
            for _ in range(4):
                self.place(power, everything=True)
        if self.reading(power) and self.chance(0.5):
            text = self.pick(["end", "ask", "retreat after round 2"])
            if self.attempt(Answer(self.reading(power).id, text)):
                return
        while not self.attempt(EndPhase((power,))):
            why, reading = str(self.refusal), self.reading(power)
            zones = [order.to for order in self.state.turn.orders if order.power == power]
            assert reading and zones, f"{self.name}: {power} cannot end its phase: {why}"
            zone = self.pick([zone for zone in zones if zone in why] or zones)
            self.seen["unfinished"] += 1
            if not self.attempt(Answer(reading.id, f"cancel {zone}")):
                self.must(Answer(reading.id, "cancel"))

    def attempt(self, input):
        """Play an input and its rolls, and say whether it was accepted."""
        try:
            try:
                state, events = advance(self.state, input)
            except Refusal as refusal:
                self.refusal = refusal
                self.tried.append((self.state.round, input, False))
                assert str(refusal).strip(), "a refusal gives no reason"
                return False
            self.tried.append((self.state.round, input, True))
            self.state, rolled = roll_out(state, lambda *dice: (self.dice(*dice), 0))
            self.inputs.append(input)
            self.events += events + rolled
            self.audit(events + rolled)
        except Exception as error:
            error.add_note(f"{self.name}, round {self.state.round}: {input}")
            raise
        return True

    def must(self, input):
        assert self.attempt(input), f"{self.name}: {input} was refused: {self.refusal}"

    def audit(self, events):
        state = self.state
        self.ledger.enter(state, events)
        self.ledger.check(state)
        reports(state.ruleset, events)
        if any(isinstance(event, TurnEnded) for event in events) and not state.agenda:
            check_position(state)

    def answer(self):
        """Answer a question, if one holds the game up, and now and then one that does not."""
        asked = [q for q in questions(self.state) if not isinstance(q, Confirm)]
        if not (asked := [q for q in asked if q.blocking or self.chance(0.3)]):
            return False
        question = self.pick(asked)
        self.seen[question.__struct_config__.tag] += 1
        if self.chance(0.1):
            check_saving(self.state)
        choice = self.pick(question.prompt(view(self.state, question.powers)).choices)
        text = f"{choice.value} {self.fill_in(question, choice)}" if choice.form else choice.value
        if self.chance(0.3) or not self.attempt(Answer(question.id, text)):
            self.must(Answer(question.id))
        return True

    def fill_in(self, question, choice):
        return "; ".join(choice.form.text.splitlines()) or "after round 1"

    def chance(self, share):
        return self.random.random() < share

    def reading(self, power):
        readings = (q for q in questions(self.state) if isinstance(q, Confirm))
        return next((q for q in readings if q.power == power), None)

    def forces(self, power, *domains, aboard=False):
        """The zones with units of these kinds that may yet move, each with those units."""
        domain, found = self.state.ruleset.domain, []
        for name, zone in self.state.zones.items():
            units = [
                g
                for g in zone.units
                if g.owner == power
                and domain(g) in domains
                and (ABOARD in g.marks) == aboard
                and (MOVED not in g.marks or (g.moves and domain(g) == "air"))
            ]
            found += [(name, units)] * bool(units)
        return found

    def some(self, units, most=99):
        """Part of a force, as a player would type it."""
        counts = list(tally(units).items())
        chosen = [pair for pair in counts if self.chance(0.8)] or counts[:1]
        return ", ".join(
            f"{min(most, n if self.chance(0.6) else self.random.randint(1, n))} {type}"
            for type, n in chosen[:most]
        )

    def near(self, zone, steps, sea=None):
        found = distances(self.state.board, zone, steps, passable_only=True)
        return [name for name in found if sea in (None, self.state.zone(name).sea)]

    def hostile(self, power, zone):
        record = self.state.zone(zone)
        holders = {record.owner, *(group.owner for group in record.units)} - {""}
        return any(self.state.at_war(power, holder) for holder in holders)

    def goal(self, power, zones):
        """Mostly one that suits the phase."""
        combat = self.state.turn.phase == "combat_move"
        suitable = [zone for zone in zones if self.hostile(power, zone) == combat]
        if suitable and self.chance(0.95):
            return self.pick(suitable)
        return self.pick(zones) if zones and self.chance(0.3) else ""

    def move(self, power, units, source, goal, via=""):
        if not goal:
            return False
        attack = self.state.turn.phase == "combat_move" and self.chance(0.7)
        typed = Declaration(goal, units, source * self.chance(0.9), via)
        return self.attempt(Move(power, typed, attack))

    def send_some(self, power, domain, steps, sea=None):
        """Move units of one kind. For an attack, those with an enemy in reach."""
        combat, forces = self.state.turn.phase == "combat_move", self.forces(power, domain)
        for source, units in self.random.sample(forces, min(len(forces), 6)):
            zones = self.near(source, steps, sea)[1:]
            if not combat or any(self.hostile(power, zone) for zone in zones):
                if combat:
                    units = [g for g in units if g.type != "aa_gun"] or units
                via = self.pick(self.near(source, 1, sea)) * self.chance(0.1)
                self.move(power, self.some(units), source, self.goal(power, zones), via)
                return

    @action("purchase", weight=10)
    def buy(self, power):
        purse = self.pick(purses(self.state, power))
        if items := affordable(self.state, purse):
            item = self.pick([*items, *[i for i in items if i in ("infantry", "transport")] * 2])
            self.attempt(Buy(purse, f"{self.pick([1, 1, 2, 3])} {item}"))

    @action("purchase", weight=0.3)
    def take_back(self, power):
        self.attempt(Buy(self.pick(purses(self.state, power)), "none"))

    @action("purchase", weight=2)
    def repair(self, power):
        zones = self.state.zones.items()
        if damaged := [(name, id) for name, z in zones if z.owner == power for id in z.damage]:
            zone, facility = self.pick(damaged)
            self.attempt(PayForRepair(power, zone, self.pick(["", "1"]), facility))

    @action("purchase")
    def give_orders(self, power):
        orders, _ = read_standing_orders(self.state, self.pick(ORDERS))
        self.attempt(SetOrders(power, orders))

    @action("combat_move", "noncombat_move", weight=5)
    def march(self, power):
        self.send_some(power, "land", 1, sea=False)

    @action("combat_move", "noncombat_move", weight=2)
    def drive(self, power):
        """Two moves, which in the combat move may be a blitz."""
        fast = ("tank", "mech_infantry")
        forces = [(z, [g for g in us if g.type in fast]) for z, us in self.forces(power, "land")]
        if forces := [force for force in forces if force[1]]:
            source, units = self.pick(forces)
            via = self.goal(power, self.near(source, 1, sea=False)[1:]) or source
            goal = self.pick(self.near(via, 1, sea=False))
            self.move(power, self.some(units), source, goal, via * self.chance(0.6))

    @action("combat_move", "noncombat_move", weight=3)
    def sail(self, power):
        self.send_some(power, "sea", self.pick([1, 2, 2, 3]), sea=True)

    @action("combat_move", "noncombat_move", weight=2)
    def fly(self, power):
        self.send_some(power, "air", self.pick([1, 2, 3, 4]))

    @action("combat_move", weight=3)
    def support(self, power):
        """Add to an attack, or escort a landing."""
        if targets := self.state.turn.targets:
            zone = self.pick(targets).zone
            near = self.near(zone, 3)
            forces = self.forces(power, self.pick(["air", "air", "sea", "land"]))
            if forces := [force for force in forces if force[0] in near]:
                source, units = self.pick(forces)
                self.move(power, self.some(units), source, zone)

    @action("combat_move", "noncombat_move", weight=4)
    def ferry(self, power):
        """Board a transport, and mostly land from it too."""
        state = self.state
        seas = [z for z, us in self.forces(power, "sea") if any(g.type == "transport" for g in us)]
        seas += [z for z, r in state.zones.items() if r.sea and r.units and self.chance(0.02)]
        if not seas:
            return
        sea = self.pick(seas)
        near = {
            land for at in self.near(sea, self.pick([0, 0, 1]), True) for land in coast(state, at)
        }
        if troops := [force for force in self.forces(power, "land") if force[0] in near]:
            source, units = self.pick(troops)
            seas = self.near(sea, self.pick([1, 2]), sea=True)
            shores = [land for at in seas for land in coast(state, at) if land != source]
            goal = self.pick(seas) if self.chance(0.2) else self.goal(power, shores)
            beach = self.pick([at for at in seas if goal in state.neighbours(at)] or [""])
            self.move(power, self.some(units, 2), source, goal, beach * self.chance(0.5))

    @action("combat_move", "noncombat_move", weight=1.5)
    def unload(self, power):
        if cargo := self.forces(power, "land", aboard=True):
            sea, units = self.pick(cargo)
            seas = self.near(sea, self.pick([0, 1, 2]), sea=True)
            shores = [land for at in seas for land in coast(self.state, at)]
            self.move(power, self.some(units), sea, self.goal(power, shores))

    @action("combat_move", "noncombat_move", weight=0.7)
    def send_all(self, power):
        if forces := self.forces(power, "land", "sea", "air"):
            source, _ = self.pick(forces)
            goal = self.goal(power, self.near(source, 1)[1:]) or source
            self.attempt(Move(power, Declaration(goal, "all", source)))

    @action("combat_move", "noncombat_move", weight=2)
    def mission(self, power):
        state, combat = self.state, self.state.turn.phase == "combat_move"
        known = [kind for kind in kinds(state).values() if kind.combat == combat]
        forces = self.forces(power, *self.pick([["air"], ["air"], ["air"], ["sea", "land"]]))
        if not (known and forces):
            return
        kind = self.pick(known)
        for source, units in self.random.sample(forces, min(len(forces), 4)):
            zones = self.near(source, self.pick([1, 3]), kind.at_sea)
            zones = [z for z in zones if state.zone(z).facilities or not kind.aimed]
            if not (zone := self.goal(power, zones)):
                continue
            bombers = [g for g in units if g.type == "bomber" and self.chance(0.8)]
            named = "1" if kind.counted else self.some([self.pick(bombers or units)])
            extras = {
                "escorts": "1 fighter" * (kind.escorted and self.chance(0.3)),
                "cargo": "1 infantry" * kind.carries,
                "target": self.pick(["", *state.zone(zone).facilities]) * kind.aimed,
            }
            typed = Declaration(zone, named, source * self.chance(0.8))
            if self.attempt(SendMission(power, kind.id, typed, **extras)):
                self.seen[kind.id] += 1
                return

    @action("combat_move")
    def reconsider(self, power):
        """Cancel or change an order, by what the reading offers."""
        if reading := self.reading(power):
            choices = reading.prompt(view(self.state, [power])).choices
            choice = self.pick([c for c in choices if c.value.startswith(("cancel", "change"))])
            typed = self.fill_in(reading, choice) if choice.form else ""
            self.attempt(Answer(reading.id, f"{choice.value} {typed}"))

    @action("mobilize")
    def place(self, power, everything=False):
        state = self.state
        waiting = [(p, item) for p in purses(state, power) for item in state.reserve.get(p, ())]
        if waiting:
            purse, item = self.pick(waiting)
            if zones := sites(state, purse, item):
                self.attempt(Place(power, "all" if everything else f"1 {item}", self.pick(zones)))
