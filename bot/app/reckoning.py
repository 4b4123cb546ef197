"""The odds, worked out and put on cards."""

import random
from functools import partial
from typing import Any

from bot.app.later import Result
from bot.app.pictures import showing
from bot.render.cards import Card
from bot.render.odds import OUTCOMES, forecast_card, odds_card, outcomes, percent
from rules.engine import Roller
from rules.odds.asking import battle_odds, declared_odds
from rules.odds.budget import Budget
from rules.odds.endings import Odds
from rules.odds.fights import fights, seas_before
from rules.officers.corps import corps
from rules.ruleset import Ruleset
from rules.single_battle import SingleBattle
from rules.state import Attack, State
from rules.units import OFFSHORE, tally
from rules.wording import listed


def as_typed(ruleset: Ruleset, typed: SingleBattle, budget: Budget, pictures: bool) -> Result:
    found = battle_odds(ruleset, typed, budget, _dice())
    return Result(reply=(_charted(odds_card(found), found, pictures),), data=_data(found))


def in_zone(seen: State, attack: Attack, budget: Budget, pictures: bool) -> Result:
    kinds = fights(attack)
    found = [declared_odds(seen, attack, k, budget.shared(len(kinds)), _dice()) for k in kinds]
    remarks = ["Orders that you cannot see are left out: the referee chooses for those powers."]
    if corps(seen).officers:
        remarks += ["Officers count. Points that you cannot see are allotted as the referee would."]
    if seas := [sea for sea in seas_before(attack) if seen.turn and seen.turn.attack(sea)]:
        remarks += [f"The battle in {listed(seas)} comes first. Its losses are not counted here."]
    if attack.blank:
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


def forecasts(
    seen: State, due: list[tuple[Attack, str]], budget: Budget
) -> list[tuple[Attack, Card]]:
    share = budget.shared(len(due))
    return [
        (attack, forecast_card(attack.zone, declared_odds(seen, attack, kind, share, _dice())))
        for attack, kind in due
    ]


def _dice() -> Roller:
    """Not the game's dice, which are numbered. Seeded, so that asking again changes little."""
    generator = random.Random(0)
    return lambda count, sides: (generator.choices(range(1, sides + 1), k=count), 0)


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
