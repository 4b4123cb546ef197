from rules.campaign.victory import win
from rules.events import Note, TurnEnded
from rules.hooks import Param, Rule, Setting
from rules.house.pacific_1940 import atomic_bomb
from rules.house.pacific_1940.incomes import IncomeDeclared, counts_incomes, declared, income_of
from rules.play import REACT, Happening, Play
from rules.requests import Task
from rules.state import State
from rules.turn.hooks import STATUS

rule = Rule(
    "economic-victory",
    "Economic victory",
    "The Allies win when their incomes together reach a set sum at the end of a turn, or when the "
    "US has the atomic bomb and Japan's income is below another. Both are unset until the group "
    "sets them.",
    rulings=(
        "An income is what the power would collect now, with its objectives and before convoy "
        "losses. A power that has lost its capital has none.",
        "Both are checked at the end of every turn. The US has the bomb from its first, even "
        "after dropping it.",
    ),
    params={
        "allied-income": Param(
            None, "what the Allies must reach together", (None,), (1, 999), threshold=True
        ),
        "japan-income": Param(
            None,
            f"what Japan must fall below; setting it brings in {atomic_bomb.rule.id}",
            (None,),
            (1, 999),
            threshold=True,
            needs=atomic_bomb.rule.id,
        ),
    },
    table="The referee checks each power's income as declared with /income, or else its "
    "territories on record. A win is announced, and the game stays open.",
    switch=True,
    sees=(),
)

ALLIES, JAPAN = "allies", "japan"
ANNOUNCED = f"{rule.id}/announced"

counts_incomes(rule)


def _allies(state: State) -> list[str]:
    return [power for power in state.ruleset.powers if state.ruleset.side(power) == ALLIES]


def _allied_income(state: State) -> int:
    return sum(income_of(state, power) or 0 for power in _allies(state))


def _reason(setting: Setting, state: State) -> str:
    enough, ruin = setting.params["allied-income"], setting.params["japan-income"]
    if enough and (total := _allied_income(state)) >= enough:
        return f"their incomes come to {total}."
    income = income_of(state, JAPAN) if ruin and atomic_bomb.developed(state) else None
    if income is not None and income < ruin:
        return f"the US has the atomic bomb, and Japan's income is down to {income}."
    return ""


@rule.on(REACT)
def react(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    event = now.event
    due = isinstance(event, TurnEnded) or (isinstance(event, IncomeDeclared) and event.late)
    return (*tasks, Audit(setting)) if due and any(setting.params.values()) else tasks


class Audit(Task, frozen=True, tag="audit-incomes"):
    setting: Setting

    def run(self, play: Play) -> None:
        state, why = play.state, _reason(self.setting, play.state)
        if bool(why) == bool(state.totals.get(ANNOUNCED)):
            return
        play.update(totals=state.totals | {ANNOUNCED: int(bool(why))})
        if not why:
            play.emit(Note("The Allies' economic victory no longer stands.", rule=rule.id))
            return
        if not (state.holds_board or all(declared(state, p) for p in (JAPAN, *_allies(state)))):
            why += " An income that is not declared is the territories on record; see /income."
        win(play, ALLIES, why, rule.id)


@rule.on(STATUS)
def status(setting: Setting, state: State, lines: tuple[str, ...]) -> tuple[str, ...]:
    enough, ruin = setting.params["allied-income"], setting.params["japan-income"]
    if enough:
        lines += (f"The Allies' incomes come to {_allied_income(state)} of the {enough} needed.",)
    if ruin and (income := income_of(state, JAPAN)) is not None:
        lines += (f"Japan's income is {income}. Below {ruin} it loses, once the US has the bomb.",)
    return lines
