"""`/odds`, and the odds that follow each declaration. Both are worked out after the commit.

Only that slow work imports `reckoning`, so the process that serves commands never loads NumPy.
"""

import time
from dataclasses import replace
from functools import partial

from msgspec import structs

from bot.app import completions
from bot.app.commands.rolling import battle_as_typed, battle_ruleset
from bot.app.context import Context
from bot.app.declarations import COMMANDS, Option, command
from bot.app.forms import lacks
from bot.app.later import Extra, Result
from bot.app.reactions import Played, after_play
from bot.render.cards import Card
from bot.store.records import Game
from rules.engine import questions
from rules.errors import Ambiguous, Illegal
from rules.odds.budget import Budget
from rules.odds.fights import fights, seas_before
from rules.ruleset import Ruleset
from rules.single_battle import SingleBattle
from rules.state import Attack, State
from rules.turn.declaring import Confirm
from rules.view import view
from rules.wording import listed
from rules.zones import read_place

# The workshop's own processor time, so that a busy host gives the same answer as an idle one.
BUDGET = Budget(time.thread_time)
BATTLE = tuple(replace(option, required=False) for option in COMMANDS["battle"].options)


def _declared(game: Game | None, typed: str) -> list[str]:
    turn = game.state.turn if game else None
    return completions.matching(typed, (attack.zone for attack in turn.targets) if turn else ())


@command(
    "odds",
    "The chances of a battle, or of a declared attack. Only you see them",
    *BATTLE,
    Option("zone", "a declared attack, in place of the other options", complete=_declared),
    secret=True,
)
def odds(context: Context) -> None:
    given = [f"{option.name}:" for option in BATTLE if context[option.name]]
    turn = context.live.state.turn if context.live else None
    pictures = context.pictures and context.extras  # a chart only repeats the figures
    if context["zone"] and given:
        raise Ambiguous(
            f"zone: asks about an attack as it is declared, and takes no {listed(given, 'or')} "
            "Leave out one or the other."
        )
    if context["zone"] or (turn and turn.targets and not given):
        seen = context.view
        attack = _attack(seen, context["zone"])
        context.later(partial(_in_zone, seen, attack, pictures))
    elif not lacks(context, "attacker", "defender", also=("attacker-orders", "edition", "dice")):
        context.later(
            partial(_as_typed, battle_ruleset(context), battle_as_typed(context), pictures)
        )


def _as_typed(ruleset: Ruleset, typed: SingleBattle, pictures: bool) -> Result:
    from bot.app import reckoning

    return reckoning.as_typed(ruleset, typed, BUDGET, pictures)


def _in_zone(seen: State, attack: Attack, pictures: bool) -> Result:
    from bot.app import reckoning

    return reckoning.in_zone(seen, attack, BUDGET, pictures)


def _attack(seen: State, typed: str) -> Attack:
    targets = seen.turn.targets if seen.turn else ()
    zones = listed((attack.zone for attack in targets), "or")
    if not typed and len(targets) > 1:
        raise Ambiguous(f"Say which attack in zone: {zones}.")
    zone = read_place(seen, typed) if typed else targets[0].zone
    attack = next((attack for attack in targets if attack.zone == zone), None)
    if attack is None:
        raise Illegal(
            f"No attack is declared on {zone}. {f'Name {zones}' if zones else 'Declare it first'}, "
            "or give attacker: and defender: instead."
        )
    if attack.battle and attack.blank:
        raise Illegal(
            f"Nobody has said what defends {zone}. Give defenders: in /attack, or give /odds "
            "attacker: and defender: instead."
        )
    return attack


@after_play
def forecast(context: Context, played: Played) -> None:
    """When the attacker is shown his reading, the odds of what is new in it follow."""
    before, after = played.before, played.after
    asked = (q for q in questions(after) if isinstance(q, Confirm) and q.id > before.last_request)
    if not (context.extras and any(asked) and after.turn):
        return
    old = before.turn.targets if before.turn else ()
    changed = {attack.zone for attack in after.turn.targets if attack not in old}
    changed |= {attack.zone for attack in old if attack not in after.turn.targets}
    changed |= {sea for a in after.turn.targets if a.zone in changed for sea in seas_before(a)}
    due = [
        (attack, kind)
        for attack in after.turn.targets
        if not attack.blank and (not changed or changed & {attack.zone, *seas_before(attack)})
        for kind in fights(attack)
        if kind or attack.defenders or attack.missions  # a walk-over has no odds worth a message
    ]
    if due:
        context.later(Extra(partial(_work_out, context.game.id, view(after), due)))


def _work_out(game: int, seen: State, due: list[tuple[Attack, str]]) -> Result:
    from bot.app import reckoning

    return Result(then=partial(_post, game, reckoning.forecasts(seen, due, BUDGET)))


def _post(game: int, found: list[tuple[Attack, Card]], context: Context) -> None:
    """Not if the attack has been changed or fought meanwhile."""
    turn = context.live.state.turn if context.live and context.live.id == game else None
    standing = turn.targets if turn and not turn.rolling else ()
    if cards := [card for attack, card in found if _among(attack, standing)]:
        lines = tuple(line for card in cards for line in card.lines)
        context.post(structs.replace(cards[0], lines=lines))


def _among(attack: Attack, attacks: tuple[Attack, ...]) -> bool:
    forces = attack.zone, attack.waves, attack.missions, attack.bombard, attack.defenders
    return any((a.zone, a.waves, a.missions, a.bombard, a.defenders) == forces for a in attacks)
