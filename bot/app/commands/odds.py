"""`/odds`, and the odds that follow each declaration. Both are worked out after the commit."""

import random
import time
from dataclasses import replace
from functools import partial
from typing import Any

from msgspec import structs

from bot.app import completions
from bot.app.commands.rolling import battle_as_typed, battle_ruleset
from bot.app.context import Context
from bot.app.declarations import COMMANDS, Option, command
from bot.app.forms import lacks
from bot.app.later import Extra, Result
from bot.app.pictures import showing
from bot.app.reactions import Played, after_play
from bot.render.cards import Card
from bot.render.odds import OUTCOMES, forecast_card, odds_card, outcomes, percent
from bot.store.records import Game
from rules.engine import Roller, questions
from rules.errors import Ambiguous, Illegal
from rules.odds.asking import battle_odds, declared_odds, fights, seas_before
from rules.odds.budget import Budget
from rules.odds.endings import Odds
from rules.officers.corps import corps
from rules.ruleset import Ruleset
from rules.single_battle import SingleBattle
from rules.state import Attack, State
from rules.turn.declaring import Confirm
from rules.units import OFFSHORE, tally
from rules.view import view
from rules.wording import listed
from rules.zones import read_place

# The worker's own processor time, so that a busy host gives the same answer as an idle one.
BUDGET = Budget(time.thread_time)
BATTLE = tuple(replace(option, required=False) for option in COMMANDS["battle"].options)


def _dice() -> Roller:
    """Not the game's dice, which are numbered. Seeded, so that asking again changes little."""
    generator = random.Random(0)
    return lambda count, sides: (generator.choices(range(1, sides + 1), k=count), 0)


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
    pictures = context.pictures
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
    found = battle_odds(ruleset, typed, BUDGET, _dice())
    return Result(reply=(_charted(odds_card(found), found, pictures),), data=_data(found))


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
    if attack.battle and not _known(attack):
        raise Illegal(
            f"Nobody has said what defends {zone}. Give defenders: in /attack, or give /odds "
            "attacker: and defender: instead."
        )
    return attack


def _known(attack: Attack) -> bool:
    return attack.stated or bool(attack.defenders)


def _in_zone(seen: State, attack: Attack, pictures: bool) -> Result:
    kinds = fights(attack)
    found = [declared_odds(seen, attack, k, BUDGET.shared(len(kinds)), _dice()) for k in kinds]
    remarks = ["Orders that you cannot see are left out: the referee chooses for those powers."]
    if corps(seen).officers:
        remarks += ["Officers count. Points that you cannot see are allotted as the referee would."]
    if seas := [sea for sea in seas_before(attack) if seen.turn and seen.turn.attack(sea)]:
        remarks += [f"The battle in {listed(seas)} comes first. Its losses are not counted here."]
    if not _known(attack):
        remarks += [
            f"Nobody has said what defends {attack.zone}. These odds count no AA gun, aircraft or "
            "ship there: give defenders: in /mission."
        ]
    elif not attack.stated:
        remarks += ["The defenders are those on record."]
    cards = (
        _charted(odds_card(each, attack.zone, remarks * (each is found[-1])), each, pictures)
        for each in found
    )
    missions = [_data(each) for each in found if each.mission]
    return Result(reply=tuple(cards), data=_data(found[-1]) | {"missions": missions})


def _charted(card: Card, odds: Odds, pictures: bool) -> Card:
    if not pictures:
        return card
    from bot.pictures.odds import draw_odds

    told = [(id, *both) for id, both in zip(OUTCOMES, outcomes(odds), strict=True) if both[1] > 0]
    return showing(card, draw_odds(odds, card.title, told, partial(percent, odds), card.footer))


def _data(odds: Odds) -> dict[str, Any]:
    # A sum of floats can pass 1 by a hair, which no chance may.
    figures = {key: n if "ipc" in key else min(n, 1.0) for key, n in odds.figures().items()}
    data: dict[str, Any] = {**figures, "exact": odds.exact, "margin": odds.margin}
    for role, side in (("attacker", odds.attacker), ("defender", odds.defender)):
        counts = tally(group for group in side.force if OFFSHORE not in group.marks)
        data[role] = {unit: counts[unit] for unit in odds.ruleset.units if counts[unit]}
    if odds.mission:
        data |= {"kind": odds.mission, "damage": odds.mean(odds.endings.damage)}
    return data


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
        if _known(attack) and (not changed or changed & {attack.zone, *seas_before(attack)})
        for kind in fights(attack)
        if kind or attack.defenders or attack.missions  # a walk-over has no odds worth a message
    ]
    if due:
        context.later(Extra(partial(_work_out, context.game.id, view(after), due)))


def _work_out(game: int, seen: State, due: list[tuple[Attack, str]]) -> Result:
    budget = BUDGET.shared(len(due))
    found = [
        (attack, forecast_card(attack.zone, declared_odds(seen, attack, kind, budget, _dice())))
        for attack, kind in due
    ]
    return Result(then=partial(_post, game, found))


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
