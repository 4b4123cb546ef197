"""One attack on a board that the referee holds, to be fought with a rule on and with it off."""

from tests.support.board import arranged
from tests.support.core import thrown, volleys


def clash(rules, attackers, defenders, board="aa50-1941", more=(), **orders):
    """The attack, ordered and not yet fought. Each side is a zone, a power and its units."""
    (source, power, units), (zone, *garrison) = attackers, defenders
    forces = {source: (power, units), zone: tuple(garrison), **dict(more)}
    game = arranged(rules, forces, board).start(power, "combat_move")
    for whose, text in orders.items():
        game.orders(whose, text)
    return game.attack(zone, units, source, power=power)


def ashore(rules, attackers, defenders, **how):
    return clash(rules, ("Poland", "germany", attackers), ("East Poland", "ussr", defenders), **how)


def afloat(rules, attackers, defenders, **how):
    return clash(rules, ("sz5", "germany", attackers), ("sz6", "uk", defenders), **how)


def thrown_in(game):
    """Every volley, in order, as `2@1 1@3`."""
    return [thrown(volley) for volley in volleys(game)]
