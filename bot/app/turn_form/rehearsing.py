"""Trying a form's commands on a scratch copy of the game, where no die is ever rolled."""

from contextlib import suppress
from copy import copy, deepcopy

from msgspec.structs import replace

from bot.app.context import Context
from bot.app.declarations import COMMANDS
from bot.app.movers import RATHER, mover
from bot.app.seats import may_answer
from bot.app.turn_form.deeds import AFTER_BATTLES, PHASES, Deed
from bot.app.turn_form.planning import Plan
from bot.app.turn_form.scratch import Scratch
from rules.campaign.advice import warnings
from rules.campaign.finishing import EndPhase
from rules.campaign.position import in_order
from rules.campaign.supposing import SupposeVictory
from rules.engine import Faces, Input
from rules.errors import Illegal, Malformed, Refusal
from rules.events import TurnEnded
from rules.notation.names import read_powers
from rules.notation.units import read_units
from rules.requests import Roll
from rules.state import State
from rules.technology.advances import setting_of
from rules.turn.ledger import ledger
from rules.turn.net import Net
from rules.turn.recording import RecordMove, RecordPlacement, Remark
from rules.units import tally
from rules.wording import counted, describe, listed
from rules.zones import read_place

BY_UNITS = ("attack", "mission", "move", "place", "port enter")
MOST_REFUSED = 20  # lines; more would not be read, and each takes a search to explain


def at_leisure(state: State) -> bool:
    """Whether no battle, roll or question stands before the rest of a turn."""
    turn = state.turn
    fighting = turn is not None and (bool(turn.targets) or turn.phase == "combat")
    return not (fighting or _blocked(state))


def _blocked(state: State) -> bool:
    return any(request.blocking for request in state.requests)


def _foreseeable(deed: Deed) -> bool:
    """Where officers and prisoners will be is for the battles themselves to say."""
    return deed.command in BY_UNITS or deed.phase not in AFTER_BATTLES


def _in_form(error: str) -> str:
    """A command's advice, in the words of a line."""
    for option, words in (
        ("Add against: with", 'End the line with "against" and'),
        ("name the sea zone in via:", 'add "via" and the sea zone'),
        ("Name the sea zone in via:", 'Add "via" and the sea zone'),
        ("Add from: with", 'After the units, add "from" and'),
        ("Add via: with", 'Add "via" and'),
        ("in bombard:", 'after "bombard"'),
        ("Add power: with", "Start the line with"),
        ("In units: ", ""),
    ):
        error = error.replace(option, words)
    return error


class Rehearsal:
    """`done` can be played now, as `scratch.inputs`. `waiting` must wait for battles or dice."""

    def __init__(
        self, context: Context, plan: Plan, in_turn: bool = True, supposing: Input | None = None
    ) -> None:
        self.plan, self.errors, self.in_turn = plan, dict(plan.errors), in_turn
        self.scratch = Scratch(context)
        self.scratch.reply, self.scratch.events = [], []
        self.scratch.update(drafts={})  # or this one would hold up its own /done
        self.advice: list[str] = []  # what the card of the purchase phase would have said
        self.done: list[Deed] = []
        self.waiting: list[Deed] = []
        self._named = bool(plan.sheet.power) or not plan.state.holds_board
        moving = in_order(plan.state, plan.state.turn.movers if plan.state.turn else ())
        self._mine = [power for power in moving if may_answer(context.game, context.player, power)]
        # Whose phases it ends.
        self.powers = self._mine if plan.power in moving and not self._named else [plan.power]
        # After a fault before the battles, a later phase would be judged on the wrong position.
        self._doubtful = bool(self.errors)
        if supposing:
            self.scratch.play(supposing)
        held = not in_turn or (supposing and _blocked(self.state))
        for deed in plan.deeds:
            if held or self.waiting or self._must_wait(deed):
                self.waiting.append(deed)
                continue
            try:
                self._try(deed)
            except Refusal as refusal:
                self.errors.setdefault(self._at_fault(deed), _in_form(str(refusal)))
                self._doubtful |= deed.phase not in AFTER_BATTLES
        self._look_over_purchases()

    @property
    def state(self) -> State:
        return self.scratch.game.state

    @property
    def ended(self) -> bool:
        """Income may yet take a roll, but no order."""
        over = any(isinstance(event, TurnEnded) for event in self.scratch.events)
        return over or (self.state.turn is not None and self.state.turn.phase == "income")

    @property
    def _finished(self) -> bool:
        """Whether the writer's turn is over, though his allies may still be placing."""
        turn = self.state.turn
        return self.ended or bool(turn and turn.phase == "mobilize" and self.allies_awaited)

    @property
    def acts(self) -> bool:
        """Whether there is anything to declare. In a shared turn, ending a phase is something."""
        turn = self.state.turn
        return bool(self.done or (self.scratch.inputs and turn and turn.partners))

    @property
    def allies_awaited(self) -> tuple[str, ...]:
        """Who has yet to end a shared phase that the writer has ended."""
        turn = self.state.turn
        if not (self.state.holds_board and turn and set(self.powers).isdisjoint(turn.awaited)):
            return ()
        return turn.awaited

    def foreseen(self) -> dict[int, str]:
        """The faults that the waiting lines will have, even if every battle is won."""
        ahead, faults = self, dict[int, str]()
        with suppress(Refusal):  # a supposition that fails is no fault of the form's
            while self.in_turn and (step := ahead._supposition()):
                plan = copy(self.plan)
                plan.deeds = [deepcopy(deed) for deed in ahead.waiting if _foreseeable(deed)]
                ahead = Rehearsal(ahead.scratch, plan, supposing=step)
                faults |= ahead.errors
        return faults

    def _supposition(self) -> Input | None:
        """What stands in for the dice, the battles or the allies that the next line waits for."""
        state, turn = self.state, self.state.turn
        if not (turn and self.waiting) or turn.rolling or self._doubtful:
            return None
        roll = next((r for r in state.requests if isinstance(r, Roll)), None)
        if roll and not turn.targets:
            return Faces(roll.id, (1,) * roll.count)  # so research fails
        if state.holds_board and turn.phase in ("combat_move", "combat"):
            return SupposeVictory() if self.waiting[0].phase in AFTER_BATTLES else None
        return EndPhase(self.allies_awaited) if self.allies_awaited and at_leisure(state) else None

    def _look_over_purchases(self) -> None:
        state = self.state
        buying = state.holds_board and state.turn and state.turn.phase == "purchase"
        if buying and any(deed.command == "buy" for deed in self.done):
            self.advice = warnings(state, self.powers)

    def _must_wait(self, deed: Deed) -> bool:
        if len(self.errors) - len(self.plan.errors) == MOST_REFUSED:
            return True
        if (self.done and _blocked(self.state)) or (self.errors and deed.phase == "end"):
            return True
        doubtful = self._doubtful and any(d.phase != deed.phase for d in self.plan.deeds)
        return deed.phase in AFTER_BATTLES and (doubtful or not at_leisure(self.state))

    def _try(self, deed: Deed) -> None:
        if self.state.holds_board and not (
            self._reach(deed) or (deed.phase == "end" and self._finished)
        ):
            self.waiting.append(deed)
            return
        if deed.survivors and not self._count_survivors(deed):
            self.done.append(deed)
            return
        word = self._word(deed) if not self.state.holds_board else None
        if word:
            self.scratch.play(word)
        elif deed.command == "orders":
            self._give_orders(deed)
        elif deed.command != "done" or not self._finished:
            self._call(deed.command, deed.options)
        self.done.append(deed)

    def _at_fault(self, deed: Deed) -> int:
        """A line that adds escorts or the like, if the order is good without them."""
        for option, line in deed.added.items():
            with suppress(Refusal):
                COMMANDS[deed.command].run(self._trial(deed.command, deed.options | {option: ""}))
                return line
        return deed.lines[0]

    def _trial(self, name: str, options: dict[str, str]) -> Scratch:
        trial = Scratch(self.scratch)
        # Units or a factory that only a partner has say more than the form's heading does.
        option = RATHER if self.state.holds_board and name in BY_UNITS else "power"
        given = {option: self.plan.power} if self._named else {}
        given |= {option: value for option, value in options.items() if value}
        trial.call = replace(trial.call, command=name, options=given)
        return trial

    def _call(self, name: str, options: dict[str, str]) -> None:
        if name not in COMMANDS:
            raise Illegal(f"This referee has no /{name}. Take the line out.")
        trial = self._trial(name, options)
        COMMANDS[name].run(trial)
        if trial.form and name == "place" and options.get("units"):
            hint = next(field.hint for field in trial.form.fields if field.option == "zone")
            raise Malformed(f'Say where they are placed. Add "in" and {hint}.')
        if trial.form:
            raise Malformed(f"Something is missing. In full it is: {trial.form.typed}.")
        self.scratch = trial

    def _give_orders(self, deed: Deed) -> None:
        """They are for whichever of his powers attack there."""
        orders, reply = self.state.turn.orders if self.state.turn else (), self.scratch.reply
        senders = [
            p for p in self._mine if any((o.power, o.to) == (p, deed["zone"]) for o in orders)
        ]
        for power in senders or [self.plan.power]:
            deed.options["power"] = power
            self._call("orders", deed.options)
        self.scratch.reply = reply  # as that of /orders lists them all

    def _reach(self, deed: Deed) -> bool:
        """End phases until it is the deed's own. False if that has to wait for someone."""
        while not self.ended:
            turn = self.state.turn
            now = "combat_move" if turn is None or turn.phase == "combat" else turn.phase
            wanted = "purchase" if deed.phase == "research" else deed.phase
            if now not in PHASES or PHASES.index(now) >= PHASES.index(wanted):
                return True
            # The attacks are tried whatever else is wrong, so that one reading marks every fault.
            if (self._doubtful and wanted != "combat_move") or not at_leisure(self.state):
                return False
            if self.allies_awaited:
                return False
            self._look_over_purchases()
            self._call("done", {})
            after = self.state.turn
            if not self.ended and (
                after is None or after.phase == now or not at_leisure(self.state)
            ):
                return bool(after and after.phase == wanted and not self.state.agenda)
        if deed.phase != "end":
            raise Illegal("The turn is over before this, as nothing is left to do in it.")
        return True

    def _count_survivors(self, deed: Deed) -> bool:
        """Cut a landing down to the aircraft that are left. False if none is."""
        state, power, zone = self.state, self.plan.power, deed["from"]
        named = read_units(deed["units"], state.ruleset, "").force
        aircraft = [g.bare() for g in named if state.ruleset.domain(g) == "air"]
        if not state.holds_board:
            flying = Net(state, (*ledger(state).events, *self.scratch.events)).flying[zone]
            left = {type: count for (owner, type), count in flying.items() if owner == power}
        else:
            there = [g for g in state.zone(zone).units if g.type in tally(aircraft)]
            hints = [g.owner for g in aircraft], [g.owner for g in there] or [power]
            power = deed.options["power"] = mover(self._trial("move", {}), *hints)
            left = tally(group for group in there if group.owner == power)
        going = [g.times(min(g.count, left[g.type])) for g in aircraft if left.get(g.type)]
        deed.options["units"] = describe(state.ruleset, going)
        if not going:
            kinds = listed((state.ruleset.units[type].name for type in tally(aircraft)), "or")
            self.scratch.say(f"No {kinds} is left in {zone} to land in {deed['to']}.")
        return bool(going)

    def _word(self, deed: Deed) -> Input | None:
        """At a table, what the referee does not run is taken on the player's word."""
        state, power = self.state, self.plan.power

        def place(text: str) -> str:
            return read_place(state, text)

        match deed.command:
            case "place":
                return RecordPlacement(power, deed["units"], place(deed["zone"]))
            case "move":
                via = tuple(map(place, filter(str.strip, deed["via"].split(","))))
                source, early = deed["from"] and place(deed["from"]), deed.phase == "combat_move"
                return RecordMove(power, deed["units"], source, place(deed["to"]), via, early)
            case "research" if deed["dice"].isdecimal() and not setting_of(state):
                return Remark(
                    power, f"buys {counted(int(deed['dice'][:2]), 'research die', 'research dice')}"
                )
            case "war" if enemies := read_powers(deed["against"], state.ruleset):
                names = listed(map(state.ruleset.power_name, enemies))
                return Remark(power, f"declares war on {names}")
        return None
