"""A territory changes hands."""

from msgspec.structs import replace

from rules.dice.volley import Role, other
from rules.events import Captured, Note
from rules.hooks import Rule
from rules.play import Play
from rules.state import State
from rules.units import Force, split
from rules.wording import listed
from rules.zones import MOST_DAMAGE

LIBERATION = Rule(
    "liberation",
    "Liberation",
    "An ally's original territory goes back to that ally, unless its capital is in enemy hands. "
    "Then the captor keeps it until the capital is freed.",
    rulings=("The open board has no original owners, so there the captor always keeps it.",),
)


def capture(play: Play, role: Role) -> None:
    """Give the battle's zone, and the infrastructure in it, to one side."""
    battle = play.battle
    guns, rest = split(battle.force(other(role)), lambda g: play.ruleset.has(g, "infrastructure"))
    play.set_force(other(role), hand_over(play, battle.zone, battle.power(role), guns) + rest)
    if role == "attacker":
        play.update_turn(taken=(*play.turn.taken, battle.zone))


def hand_over(play: Play, name: str, captor: str, guns: Force = ()) -> Force:
    """Change a territory's owner. Returns the guns as his."""
    state = play.state
    zone, owner = state.zone(name), _rightful_owner(state, name, captor)
    becomes = {id: state.ruleset.facilities[id].captured_as or id for id in zone.facilities}
    damage = {becomes.get(id, id): points for id, points in zone.damage.items()}
    for facility, points in damage.items():
        damage[facility] = min(
            points, state.ruleset.apply(MOST_DAMAGE, (state, name, facility), None) or points
        )
    seized = tuple(replace(group, owner=owner) for group in guns)
    play.update_zone(name, owner=owner, facilities=tuple(becomes.values()), damage=damage)
    rule = LIBERATION.id if owner != captor else ""
    play.emit(Captured(name, captor, owner, zone.owner, seized, rule=rule))
    place = state.board.places.get(name)
    if place and place.capital and place.original == owner:
        _restore(play, owner)
    return seized


def _rightful_owner(state: State, zone: str, captor: str) -> str:
    place = state.board.places.get(zone)
    if place is None or not state.ruleset.allied(place.original, captor):
        return captor
    capital = state.board.capital(place.treasury or place.original)
    free = capital in ("", zone) or state.ruleset.allied(state.owner(capital), captor)
    return place.original if free else captor


def _restore(play: Play, power: str) -> None:
    """A freed capital brings back the territories that allies held for it."""
    state = play.state
    held = [
        name
        for name, place in state.board.places.items()
        if place.original == power
        and state.owner(name) != power
        and state.ruleset.allied(state.owner(name), power)
        and _rightful_owner(state, name, state.owner(name)) == power
    ]
    for name in held:
        play.update_zone(name, owner=power)
    if held:
        text = f"{state.ruleset.power_name(power)} gets back {listed(held)}."
        play.emit(Note(text, rule=LIBERATION.id))
