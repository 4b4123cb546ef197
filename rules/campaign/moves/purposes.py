"""What a combat move may be for: an attack, a landing, or getting away."""

from rules.campaign.moves.selecting import troops_of
from rules.campaign.moves.targets import add_wave, beaches
from rules.campaign.moves.voyages import FURTHEST
from rules.campaign.position import access, everywhere, foes, own, turn_of
from rules.errors import Illegal
from rules.play import Play
from rules.state import Order, State, Wave
from rules.stats import total
from rules.units import Force, Group, merge, tally
from rules.wording import describe
from rules.zones import coast, hostile_sea, within


def hostile_land(state: State, power: str, zone: str) -> bool:
    return access(state, power, zone).kind == "hostile" or state.zone(zone).contested


def not_combat(state: State, units: Force, zone: str) -> Illegal:
    return Illegal(
        f"{describe(state.ruleset, map(Group.bare, units))} cannot stop in {zone}: no enemy holds "
        "it, and a combat move must end in a hostile zone. Make that move after the battles; "
        "/done ends the combat move."
    )


def check_hostile(state: State, order: Order, troops: Force) -> None:
    """Only troops in a contested zone may end a combat move on friendly ground."""
    friendly = access(state, order.power, order.to).kind == "friendly"
    if friendly and not (state.zone(order.to).contested or state.zone(order.source).contested):
        raise not_combat(state, troops, order.to)


def fleeing(state: State, order: Order) -> bool:
    """Whether the units leave a sea zone where they would have to fight."""
    fight = hostile_sea(state, order.source, order.power) or turn_of(state).attack(order.source)
    return state.zone(order.source).sea and bool(fight)


def supporting(state: State, order: Order) -> bool:
    """Whether they join a landing, or ships that have sailed for one or fled."""
    there = own(state, order.power, order.to)
    landing = any(order.to in beaches(attack) for attack in turn_of(state).attacks)
    return landing or any(g.moves is not None or troops_of(state, order.to, g) for g in there)


def could_land(state: State, order: Order) -> bool:
    """An escort may be ordered before its landing, which must then follow."""
    if not any(hostile_land(state, order.power, zone) for zone in coast(state, order.to)):
        return False
    near = {order.to, *within(state, order.to, FURTHEST - 1)}
    return (
        total(state, (g for zone, g in everywhere(state, order.power) if zone in near), "troops")
        > 0
    )


def stand_and_fight(play: Play, order: Order, units: Force) -> None:
    """Units that are in the zone with the enemy attack without moving."""
    state = play.state
    if play.turn.phase != "combat_move" or not foes(state, order.power, order.to):
        raise Illegal(f"They are in {order.to} already. Say where they go.")
    if missing := tally(units) - tally(own(state, order.power, order.to)):
        lacking = (Group(order.power, type, count) for type, count in missing.items())
        raise Illegal(f"{order.to} does not have {describe(state.ruleset, lacking)}. See /zone.")
    if not play.turn.attack(order.to):
        add_wave(play, order.to, Wave(merge(map(Group.bare, units)), order.to))
