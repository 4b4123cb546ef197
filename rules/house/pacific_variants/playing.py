"""`/variant play`: what a side does by its own word."""

from collections.abc import Collection

from msgspec import Struct

from rules.errors import Illegal
from rules.events import Note
from rules.hooks import Hook, Rule, Setting
from rules.house.pacific_variants.secret_variants import secret
from rules.play import Play, Tell
from rules.reminders import Occasion, remind
from rules.requests import Task
from rules.state import State

# What happens when a power plays its side's variant.
PLAYED: Hook[tuple[State, str], tuple[Task, ...]] = Hook("plan", "variant-played")


def by_word(rule: Rule, side: str, units: Collection[str]) -> None:
    """At a table the referee never sees new units placed, so their owner must speak up.

    Once the variant is known, buying such units brings a reminder of it.
    """

    def reminder(now: Occasion) -> str:
        return "" if secret(now.state, rule.id) else rule.text

    remind(rule, "purchase", reminder, powers=(side,), units=units)

    @rule.on(PLAYED)
    def plan(setting: Setting, by: tuple[State, str], tasks: tuple[Task, ...]) -> tuple[Task, ...]:
        state, power = by
        if state.holds_board or state.ruleset.side(power) != side:
            return tasks
        text = f"{state.ruleset.power_name(power)} uses {rule.name}."
        return (*tasks, Tell(Note(text, rule=rule.id)))


class PlayVariant(Struct, frozen=True):
    power: str

    def apply(self, play: Play) -> None:
        tasks = play.ruleset.apply(PLAYED, (play.state, self.power), ())
        if not tasks:
            raise Illegal(
                "Your side has no variant that waits for its word. Most act by themselves."
            )
        for task in tasks:
            task.run(play)
