"""Rules that one side holds in secret.

A hidden rule is not in the ruleset, so nothing that is shown can depend on it. Each input is tried
both without it and with it, and the first that comes out differently reveals it.
"""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from rules.errors import Refusal
from rules.hooks import Hook, Setting
from rules.play import Play
from rules.requests import Task
from rules.state import State


class Hidden(Struct, frozen=True):
    settings: tuple[Setting, ...]  # the rule, and any that it needs
    side: str
    reveal: Task  # says so, and strikes it from the secrets


HIDDEN: Hook[State, tuple[Hidden, ...]] = Hook("options", "hidden")

Step = Callable[[State], Play]


def in_play(state: State, hidden: Hidden) -> State:
    settings = {setting.id: setting for setting in (*hidden.settings, *state.ruleset.rules)}
    rules = tuple(settings[id] for id in sorted(settings))
    return replace(state, ruleset=replace(state.ruleset, rules=rules))


def with_secrets(state: State, step: Step, actor: str) -> Play:
    """Take a step, under every hidden rule that it calls on. `actor` is the power taking it."""
    secrets = state.ruleset.apply(HIDDEN, state, ())
    if not secrets:
        return step(state)
    plain = _attempt(state, step)
    for hidden in secrets:
        # An enemy must not find a rule out by trying what only it would allow.
        if isinstance(plain, Refusal) and state.ruleset.side(actor) != hidden.side:
            continue
        trial = _attempt(in_play(state, hidden), step)
        if isinstance(trial, Play) and not (isinstance(plain, Play) and _alike(plain, trial)):
            revealing = Play(in_play(state, hidden))
            hidden.reveal.run(revealing)
            played = with_secrets(revealing.state, step, actor)
            played.events[:0] = revealing.events
            return played
    if isinstance(plain, Refusal):
        raise plain
    return plain


def _attempt(state: State, step: Step) -> Play | Refusal:
    try:
        return step(state)
    except Refusal as refusal:
        return refusal


def _alike(plain: Play, trial: Play) -> bool:
    same_state = plain.state == replace(trial.state, ruleset=plain.ruleset)
    return same_state and plain.events == trial.events
