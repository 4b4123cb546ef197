"""`/research`: paying, rolling, and choosing a chart."""

import re

from msgspec import Struct

from rules import limits
from rules.campaign.economy.table_purchases import Bought
from rules.campaign.economy.treasury import has_capital, pay, purse_name, purses, spendable
from rules.campaign.events import PhaseOpened
from rules.campaign.hooks import ADVICE
from rules.campaign.position import act, turn_of
from rules.dice.quoting import quoted
from rules.errors import Illegal, Malformed
from rules.events import Note, TurnEnded
from rules.hooks import Rule, Setting
from rules.notation.names import read_choice
from rules.notation.text import fold
from rules.play import REACT, Happening, Play
from rules.reminders import Occasion, remind
from rules.requests import Choice, Prompt, Question, Roll, Task
from rules.state import State
from rules.technology.advances import ADVANCES, CHARTS, known, progress, record, rule, setting_of
from rules.technology.briefs import brief
from rules.turn.hooks import STATUS
from rules.turn.turns import open_turn
from rules.wording import counted, listed

DIE_PRICE, SUCCESS = 5, 6


def _in_play(state: State) -> Setting:
    if setting := setting_of(state):
        return setting
    raise Illegal(f"This game has no research. /rules on {rule.id} switches it on.")


def _left(state: State, power: str, chart: int) -> list[Rule]:
    return [advance for advance in CHARTS[chart] if advance.id not in known(state, power)]


def _researchers(state: State, power: str) -> int:
    return progress(state).researchers.get(power, 0)


def objection(state: State, power: str) -> str:
    """Why a power may not research in this turn, or "" if it may."""
    name = state.ruleset.power_name(power)
    if power in _in_play(state).params["barred"]:
        return f"{name} does not research."
    if not any(has_capital(state, purse) for purse in purses(state, power)):
        return f"{name} researches nothing while its capital is lost."
    if len(known(state, power)) == len(ADVANCES):
        return f"{name} has every advance already."
    if any(isinstance(asked, WhichChart) and asked.power == power for asked in state.requests):
        return f"{name} has yet to choose a chart. Answer that first; see /game status."
    if progress(state).rolled.get(power) == state.round:
        return f"{name} has rolled for research this turn. It can again in its next."
    return ""


def can_research(state: State, power: str) -> bool:
    """On the board, with its researchers or its money."""
    money = sum(spendable(state, purse) for purse in purses(state, power))
    able = setting_of(state) is not None and not objection(state, power)
    return able and (money >= DIE_PRICE or _researchers(state, power) > 0)


def _read_chart(state: State, power: str, text: str) -> int:
    """A chart's number, or an advance that is on it."""
    word = fold(text).removeprefix("chart")
    aliases = {1: ("1", "one", "land"), 2: ("2", "two", "air", "sea", "naval")}
    for number, chart in CHARTS.items():
        if word in (*aliases[number], *(fold(name) for a in chart for name in (a.id, a.name))):
            if not _left(state, power, number):
                raise Illegal(f"You have all of chart {number}. Choose the other.")
            return number
    raise Malformed(f"The chart is 1 or 2. /rules show {rule.id} lists them.")


class Research(Struct, frozen=True):
    """`dice` and `chart` are as typed. With no chart, a success asks for one."""

    purse: str
    dice: str
    chart: str = ""

    def apply(self, play: Play) -> None:
        power = play.state.board.power(self.purse)
        _in_play(play.state)
        if play.state.holds_board:
            if not any(has_capital(play.state, purse) for purse in purses(play.state, power)):
                raise Illegal(objection(play.state, power))
            act(play, power, "purchase")
        else:
            open_turn(play, power)
            if play.turn.fought or play.turn.raided:
                raise Illegal("Research comes before a turn's battles. It can wait for your next.")
            if play.turn.targets:
                raise Illegal("Research comes before attacks. Cancel yours, and declare it again.")
        if why := objection(play.state, power):
            raise Illegal(why)
        chart = _read_chart(play.state, power, self.chart) if self.chart else 0
        if count := self._count(_researchers(play.state, power)):
            self._pay(play, power, count)
        record(play, power, researchers=_researchers(play.state, power) + count)
        play.push(Experiment(power, chart))

    def _count(self, kept: int) -> int:
        typed = re.fullmatch(r"([0-9]{1,6})[^\W\d]*", "".join(self.dice.split()))
        if not typed:
            raise Malformed(f"Say how many dice to buy, as in 2. Each costs {DIE_PRICE} IPCs.")
        if not 0 < (count := int(typed[1])) + kept <= limits.DICE_A_ROLL:
            raise Illegal(f"A roll has from 1 to {limits.DICE_A_ROLL:,} dice. Give another number.")
        return count

    def _pay(self, play: Play, power: str, count: int) -> None:
        state, cost = play.state, count * DIE_PRICE
        name = purse_name(state, self.purse)
        what = f"{name} buys {counted(count, 'research die', 'research dice')} for {cost} IPCs"
        if not state.holds_board:
            play.emit(
                Bought(
                    text=f"{what}.",
                    power=power,
                    goods={},
                    cost=cost,
                    phase="purchase",
                    rule=rule.id,
                )
            )
            return
        shares: dict[str, int] = {}
        for purse in dict.fromkeys((self.purse, *purses(state, power))):
            if share := min(spendable(state, purse), cost - sum(shares.values())):
                shares[purse] = share
        if (have := sum(shares.values())) < cost:
            raise Illegal(f"That costs {cost} IPCs, and {name} has {have}. Buy fewer dice.")
        helped = (
            f", {n} from {purse_name(state, p)}" for p, n in shares.items() if p != self.purse
        )
        pay(play, {p: -n for p, n in shares.items()}, f"{what}{''.join(helped)}.", rule.id)


class Experiment(Task, frozen=True, tag="experiment"):
    power: str
    chart: int = 0

    def run(self, play: Play) -> None:
        record(play, self.power, rolled=play.state.round)
        play.request(
            ResearchRoll(self.power, self.chart, count=_researchers(play.state, self.power))
        )


class ResearchRoll(Roll, frozen=True, tag="research-roll"):
    power: str
    chart: int

    def rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        state, found = play.state, SUCCESS in faces
        kept = len(faces) * (_in_play(state).params["keeps-dice"] and not found)
        record(play, self.power, researchers=kept)
        text = f"{play.ruleset.power_name(self.power)} researches: {' '.join(quoted(play.events))}."
        text += " A breakthrough!" if found else " No 6, so no advance."
        text += f" It keeps {counted(kept, 'researcher')} for its next turn." * bool(kept)
        play.emit(Note(text, rule=rule.id))
        if found:
            charts = [n for n in CHARTS if _left(state, self.power, n) and self.chart in (0, n)]
            if len(charts) == 1:
                _consult(play, self.power, charts[0])
            else:
                kind = WhichChart if state.holds_board else WhichChartAtTable
                play.request(kind(power=self.power))


def _consult(play: Play, power: str, chart: int) -> None:
    first, *others = _left(play.state, power, chart)
    if others:
        play.request(ChartRoll(power, chart, count=1))
    else:
        _gain(play, power, first, f"One advance is left on chart {chart}.")


def _gain(play: Play, power: str, advance: Rule, how: str) -> None:
    record(play, power, advances=(*known(play.state, power), advance.id))
    text = f"{how} {play.ruleset.power_name(power)} gains {advance.name.lower()}."
    does = brief(play.ruleset, _in_play(play.state), advance)
    play.emit(Note(f"{text}\n{does}", rule=advance.id))


class WhichChart(Question, frozen=True, tag="which-chart"):
    def prompt(self, view: State) -> Prompt:
        left = {number: _left(view, self.power, number) for number in CHARTS}
        lines = (f"Chart {n}: {listed((a.name.lower() for a in left[n]), 'or')}." for n in left)
        choices = (Choice(str(number), f"Chart {number}") for number in left)
        return Prompt("which chart do you roll on?", "A breakthrough", tuple(lines), tuple(choices))

    def answer(self, play: Play, text: str) -> None:
        _consult(play, self.power, _read_chart(play.state, self.power, text))


class WhichChartAtTable(WhichChart, frozen=True, tag="which-chart-at-table"):
    """It may come after the turn's end, and must outlast the next player's declarations."""

    blocking = False


class ChartRoll(Roll, frozen=True, tag="chart-roll"):
    power: str
    chart: int

    def rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        advance = CHARTS[self.chart][faces[0] - 1]
        how = f"Chart {self.chart}: {quoted(play.events)[0]}."
        if advance.id in known(play.state, self.power):
            play.emit(Note(f"{how} It has {advance.name.lower()}, and rolls again.", rule=rule.id))
            _consult(play, self.power, self.chart)
        else:
            _gain(play, self.power, advance, how)


class SetAdvances(Struct, frozen=True):
    """The game master's word, for a game that began elsewhere. `advances` is as typed."""

    power: str
    advances: str

    def apply(self, play: Play) -> None:
        _in_play(play.state)
        if (play.state.turn and play.state.turn.targets) or any(
            request.blocking for request in play.state.requests
        ):
            raise Illegal("Advances change only when no attack or question is open.")
        names = {id: advance.name for id, advance in ADVANCES.items()}
        typed = filter(fold, re.split(r"[,;/\n]| and ", self.advances))
        ids = [read_choice(name, names, "advance") for name in typed if fold(name) != "none"]
        record(play, self.power, advances=tuple(dict.fromkeys(ids)))
        now = _advances(play.state, self.power) or "no advance"
        play.emit(Note(f"Corrected: {play.ruleset.power_name(self.power)} has {now}."))


def _advances(state: State, power: str) -> str:
    return ", ".join(ADVANCES[id].name.lower() for id in known(state, power))


def _idle(state: State, power: str) -> int:
    """Researchers who have yet to roll in this turn."""
    return 0 if objection(state, power) else _researchers(state, power)


@rule.on(REACT)
def react(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    event, state = now.event, now.state
    bought = isinstance(event, PhaseOpened) and event.phase == "combat_move"
    if bought or (isinstance(event, TurnEnded) and not state.holds_board):
        assert isinstance(event, PhaseOpened | TurnEnded)
        return (*tasks, *[Experiment(event.power)] * bool(_idle(state, event.power)))
    return tasks


@rule.on(ADVICE)
def advise(setting: Setting, about: tuple[State, str], lines: tuple[str, ...]) -> tuple[str, ...]:
    state, power = about
    if turn_of(state).phase != "purchase" or not can_research(state, power):
        return lines
    line = f"/research buys dice at {DIE_PRICE} IPCs each."
    if idle := _idle(state, power):
        line += f" Yet to roll: {counted(idle, 'researcher')}, at /done or now with /research 0."
    return (*lines, line)


@rule.on(STATUS)
def status(setting: Setting, state: State, lines: tuple[str, ...]) -> tuple[str, ...]:
    for power in state.ruleset.powers:
        kept = _researchers(state, power)
        parts = (_advances(state, power), counted(kept, "researcher") * bool(kept))
        if said := "; ".join(filter(None, parts)):
            lines += (f"Technology, {state.ruleset.power_name(power)}: {said}.",)
    return lines


def _waiting(now: Occasion) -> str:
    idle = _idle(now.state, now.power)
    line = f"{counted(idle, 'researcher')} will roll with /research, or else when the turn ends."
    return line * bool(idle)


remind(rule, "turn-start", _waiting)
