"""Ships that are sent to a landing already ordered, among the `units:` or in `bombard:`."""

from msgspec.structs import replace

from rules.campaign.moves.marching import in_combat_move
from rules.campaign.moves.sailing import bombard, bring, escort, sail
from rules.campaign.moves.targets import beaches
from rules.errors import Illegal
from rules.play import Play
from rules.state import Order, State
from rules.units import Force, size, take, without
from rules.wording import describe

AFTER_GUNS = 'After the ships that bombard, add "from" and'


def named_once(state: State, order: Order) -> Order:
    """A ship that is both among the units and bombarding is one ship, if it can be."""
    units, guns = order.units, order.bombard
    at_sea = bool(order.source) and state.zone(order.source).sea
    for gun in order.bombard:
        same = take((g for g in units if g.type == gun.type), gun.count)
        if gun.origin in ("", order.source):
            guns = without(guns, [gun.times(size(same))])
        elif not at_sea:
            units = without(units, same)
    return replace(order, units=units, bombard=guns)


def add_guns(play: Play, order: Order) -> None:
    # Those with a source go first, which leaves less doubt about the rest.
    for source in sorted({ship.origin for ship in order.bombard}, reverse=True):
        guns = tuple(ship for ship in order.bombard if ship.origin == source)
        if unarmed := _guns_from(play, order, guns, source):
            raise Illegal(f"{describe(play.ruleset, unarmed)} cannot bombard. Leave it out.")


def _shore(play: Play, order: Order, ships: Force) -> list[str]:
    """The sea zones from which troops land in the order's territory."""
    attack = play.turn.attack(order.to) if in_combat_move(play) else None
    if not (shore := beaches(attack) if attack else []):
        raise Illegal(
            f"{describe(play.ruleset, ships)} cannot enter {order.to}. To bombard it, land troops "
            "there in the combat move first. To sail, name a sea zone."
        )
    return shore


def _beach(play: Play, order: Order, ships: Force) -> tuple[str, str]:
    """The sea zone that the order starts in, if any, and the one that it lands from."""
    shore, start = _shore(play, order, ships), order.source * play.state.zone(order.source).sea
    return start, next((sea for sea in shore if sea in (*order.via, start)), shore[-1])


def join_landing(play: Play, order: Order, ships: Force) -> None:
    """Ships named in an attack on a territory sail to its beach."""
    start, beach = _beach(play, order, ships)
    if start and start != beach:
        sail(play, Order(order.power, ships, start, order.via, beach))
    else:
        escort(play, order.power, ships, start, beach)
    bombard(play, order.power, ships, beach, order.to)


def _guns_from(play: Play, order: Order, ships: Force, source: str) -> Force:
    """Have ships bombard, from anywhere if `source` is empty. Returns those with no guns."""
    start, beach = _beach(play, order, ships)
    if source:
        beach = source if source in _shore(play, order, ships) else beach
        bring(play, order.power, ships, source, beach)
    else:
        escort(play, order.power, ships, start, beach, AFTER_GUNS)
    return bombard(play, order.power, ships, beach, order.to)
