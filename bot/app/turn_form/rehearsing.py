"""Trying a form's commands on a scratch copy of the game, where no die is ever rolled."""

from copy import copy, deepcopy
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from bot.app.context import Context
from bot.app.declarations import COMMANDS
from bot.app.seats import may_answer
from bot.app.turn_form.deeds import AFTER_BATTLES, PHASES, Deed
from bot.app.turn_form.planning import Plan
from rules.campaign.advice import advice
from rules.engine import Faces, Input, advance
from rules.errors import Illegal, Malformed, Refusal
from rules.events import TurnEnded
from rules.notation.turn import WHERE_PLACED
from rules.notation.units import read_units
from rules.play import Play
from rules.requests import Roll
from rules.state import State
from rules.technology.advances import setting_of
from rules.turn.ledger import ledger
from rules.turn.net import Net
from rules.turn.recording import RecordMove, RecordPlacement, Remark
from rules.units import tally
from rules.wording import counted, describe
from rules.zones import read_place

MOST_REFUSED = 20  # lines; more would not be read, and each takes a search to explain


@dataclass(frozen=True)
class Batch:
    """Several inputs as one, so that only what is open at the end of them is posted."""

    inputs: tuple[Input, ...]

    def apply(self, play: Play) -> None:
        for input in self.inputs:
            play.state, events = advance(play.state, input)
            play.events += events


class Scratch(Context):
    """A context that notes what a command would play, and leaves any roll unmade."""

    def __init__(self, context: Context) -> None:
        self.__dict__ |= {
            name: copy(value) if isinstance(value, list | dict) else value
            for name, value in vars(context).items()
        }
        self.inputs: tuple[Input, ...] = getattr(context, "inputs", ())

    def play(self, input: Input, *_: Any, **__: Any) -> None:
        state, events = advance(self.game.state, input)
        self.update(state=state)
        self.events += events
        self.inputs += (input,)

    def roll(self, count: int, sides: int) -> tuple[list[int], int]:
        raise Illegal("That rolls dice by itself. Send it as a command of its own.")


def at_leisure(state: State) -> bool:
    """Whether no battle, roll or question stands before the rest of a turn."""
    turn = state.turn
    fighting = turn is not None and (bool(turn.targets) or turn.phase == "combat")
    return not (fighting or any(request.blocking for request in state.requests))


def _in_form(error: str) -> str:
    """A command's advice, in the words of a line."""
    for option, words in (
        ("Add against: with", 'End the line with "against" and'),
        ("name the sea zone in via:", 'add "via" and the sea zone'),
        ("Name the sea zone in via:", 'Add "via" and the sea zone'),
        ("Add from: with", 'After the units, add "from" and'),
        ("Add via: with", 'Add "via" and'),
        ("in bombard:", 'after "bombard"'),
        ("In units: ", ""),
    ):
        error = error.replace(option, words)
    return error


class Rehearsal:
    """`done` can be played now, as `scratch.inputs`. `waiting` must wait for battles or dice."""

    def __init__(self, context: Context, plan: Plan, named: bool, in_turn: bool = True) -> None:
        """`named` if the player has said which of his powers moves."""
        self.plan, self.errors = plan, dict(plan.errors)
        self.scratch = Scratch(context)
        self.scratch.reply, self.scratch.events = [], []
        self.scratch.update(drafts={})  # or this one would hold up its own /done
        self.advice: list[str] = []  # what the card of the purchase phase would have said
        self.done: list[Deed] = []
        self.waiting: list[Deed] = []
        self._power = {"power": plan.power} if named or not plan.state.holds_board else {}
        for deed in plan.deeds:
            if not in_turn or self.waiting or self._must_wait(deed):
                self.waiting.append(deed)
                continue
            try:
                self._try(deed)
            except Refusal as refusal:
                self.errors.setdefault(deed.lines[0], _in_form(str(refusal)))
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
    def acts(self) -> bool:
        """Whether there is anything to declare. In a shared turn, ending a phase is something."""
        turn = self.state.turn
        return bool(self.done or (self.scratch.inputs and turn and turn.partners))

    @property
    def allies_awaited(self) -> tuple[str, ...]:
        """Who has yet to end a shared phase that the writer has ended."""
        turn, scratch = self.state.turn, self.scratch
        if not (self.state.holds_board and turn and turn.partners):
            return ()
        mine = [power for power in turn.awaited if may_answer(scratch.game, scratch.player, power)]
        busy = self.plan.power in turn.awaited if self._power else bool(mine)
        return () if busy else turn.awaited

    def after_the_dice(self) -> "Rehearsal | None":
        """The waiting lines, tried as if the roll before them, such as research, were all ones."""
        roll = next((r for r in self.state.requests if isinstance(r, Roll)), None)
        turn = self.state.turn
        if self.errors or not (roll and self.waiting) or (turn and turn.targets):
            return None
        scratch, plan = Scratch(self.scratch), copy(self.plan)
        scratch.play(Faces(roll.id, (1,) * roll.count))
        plan.deeds = deepcopy(self.waiting)
        return Rehearsal(scratch, plan, bool(self._power))

    def _look_over_purchases(self) -> None:
        state, game = self.state, self.scratch.game
        buying = state.holds_board and state.turn and state.turn.phase == "purchase"
        if state.turn and buying and any(deed.command == "buy" for deed in self.done):
            mine = (p for p in state.turn.movers if may_answer(game, self.scratch.player, p))
            self.advice = [line for power in mine for line in advice(state, power)]

    def _must_wait(self, deed: Deed) -> bool:
        if len(self.errors) - len(self.plan.errors) == MOST_REFUSED:
            return True
        if self.done and any(request.blocking for request in self.state.requests):
            return True
        # After a faulty line, a later phase would be judged on the wrong position.
        doubtful = self.errors and any(d.phase != deed.phase for d in self.plan.deeds)
        return deed.phase in AFTER_BATTLES and bool(doubtful or not at_leisure(self.state))

    def _try(self, deed: Deed) -> None:
        if self.state.holds_board and not self._reach(deed):
            self.waiting.append(deed)
            return
        if deed.survivors and not self._count_survivors(deed):
            self.done.append(deed)
            return
        word = self._word(deed) if not self.state.holds_board else None
        if word:
            self.scratch.play(word)
        elif deed.command != "done" or not self.ended:
            self._call(deed.command, deed.options)
        self.done.append(deed)

    def _call(self, name: str, options: dict[str, str]) -> None:
        if name not in COMMANDS:
            raise Illegal(f"This referee has no /{name}. Take the line out.")
        trial = Scratch(self.scratch)
        given = self._power | {option: value for option, value in options.items() if value}
        if name == "orders":
            given["power"] = self.plan.power
        trial.call = replace(trial.call, command=name, options=given)
        COMMANDS[name].run(trial)
        if trial.form and name == "place" and given.get("units"):
            raise Malformed(WHERE_PLACED)
        if trial.form:
            raise Malformed(f"Something is missing. In full it is: {trial.form.typed}.")
        if name == "orders":  # whose reply lists all his orders
            trial.reply = self.scratch.reply
        self.scratch = trial

    def _reach(self, deed: Deed) -> bool:
        """End phases until it is the deed's own. False if that has to wait for someone."""
        while not self.ended:
            turn = self.state.turn
            now = "combat_move" if turn is None or turn.phase == "combat" else turn.phase
            wanted = "purchase" if deed.phase == "research" else deed.phase
            if now not in PHASES or PHASES.index(now) >= PHASES.index(wanted):
                return True
            # The attacks are tried whatever else is wrong, so that one reading marks every fault.
            if (self.errors and wanted != "combat_move") or not at_leisure(self.state):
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
        if not state.holds_board:
            flying = Net(state, (*ledger(state).events, *self.scratch.events)).flying[zone]
            left = {type: count for (owner, type), count in flying.items() if owner == power}
        else:
            left = tally(group for group in state.zone(zone).units if group.owner == power)
        named = read_units(deed["units"], state.ruleset, power).force
        aircraft = [g.bare() for g in named if state.ruleset.domain(g) == "air"]
        going = [g.times(min(g.count, left[g.type])) for g in aircraft if left.get(g.type)]
        deed.options["units"] = describe(state.ruleset, going, power)
        if not going:
            self.scratch.say(f"No aircraft is left in {zone} to land in {deed['to']}.")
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
            case "war" if deed["against"] in state.ruleset.powers:
                return Remark(power, f"declares war on {state.ruleset.power_name(deed['against'])}")
        return None
