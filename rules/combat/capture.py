"""A territory changes hands."""

from msgspec.structs import replace

from rules.events import Captured, Note
from rules.hooks import Rule
from rules.play import Play
from rules.state import State
from rules.wording import listed

LIBERATION = Rule(
    "liberation",
    "Liberation",
    "An ally's original territory goes back to that ally, unless its capital is in enemy hands. "
    "Then the captor keeps it until the capital is freed.",
    rulings=("The open board has no original owners, so there the captor always keeps it.",),
)


def capture(play: Play) -> None:
    """Give the battle's zone, and the infrastructure in it, to the attacker or his ally."""
    battle, state = play.battle, play.state
    zone = state.zone(battle.zone)
    owner = _rightful_owner(state, battle.zone, battle.attacker)
    kinds = state.ruleset.facilities
    facilities = tuple(kinds[id].captured_as or id for id in zone.facilities)
    seized = tuple(replace(group, owner=owner) for group in battle.defenders)
    play.update_zone(battle.zone, owner=owner, facilities=facilities)
    play.update_battle(defenders=seized)
    play.update_turn(taken=(*play.turn.taken, battle.zone))
    rule = LIBERATION.id if owner != battle.attacker else ""
    play.emit(Captured(battle.zone, battle.attacker, owner, zone.owner, seized, rule=rule))
    place = state.board.places.get(battle.zone)
    if place and place.capital and place.original == owner:
        _restore(play, owner)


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
