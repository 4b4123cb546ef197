"""Opening and ending a turn. At a table any power may move when no other's turn is open."""

from msgspec import Struct
from msgspec.structs import replace

from rules.combat.cargo import find_room
from rules.errors import Illegal
from rules.events import Note, TurnEnded, TurnOpened
from rules.play import Play
from rules.state import Turn
from rules.units import ABOARD, AIRBORNE, SPENT, merge, split
from rules.wording import listed


def open_turn(play: Play, power: str, tentative: bool = False) -> None:
    """Make it this power's turn, if it is not already."""
    state = play.state
    if state.holds_board:
        if not (state.turn and power in state.turn.movers):
            raise Illegal(f"It is not {play.ruleset.power_name(power)}'s turn. See /game status.")
        play.update_turn(power=power, partners=tuple(p for p in state.turn.movers if p != power))
    elif state.turn is None:
        play.update(turn=Turn(power, tentative=tentative))
        if power in state.played:
            play.update(round=state.round + 1, played=())
            play.update_turn(last_round=state.played)
        name = play.ruleset.power_name(power)
        play.emit(Note(f"Round {play.state.round}: {name}'s turn begins.", quiet=True))
        play.emit(TurnOpened(power))
    elif state.turn.power != power:
        name = play.ruleset.power_name(state.turn.power)
        raise Illegal(f"{name}'s turn is open. It ends when its player sends /done.")
    elif not tentative:
        play.update_turn(tentative=False)


def give_back_turn(play: Play) -> None:
    """Close a turn in which nothing has happened, as if it had never opened."""
    if played := play.turn.last_round:
        play.update(round=play.state.round - 1, played=played)
    play.update(turn=None)


class EndTurn(Struct, frozen=True):
    power: str

    def apply(self, play: Play) -> None:
        open_turn(play, self.power)
        turn = play.turn
        if turn.targets:
            zones = listed(attack.zone for attack in turn.targets)
            way = "/fight, or cancel" if turn.phase == "combat_move" else "See /game status"
            raise Illegal(f"The turn cannot end before the fighting in {zones}. {way} first.")
        if any(request.blocking for request in play.state.requests):
            raise Illegal("A question must be answered before the turn ends. See /game status.")
        _land_aircraft(play)
        play.update(turn=None, played=(*play.state.played, self.power))
        play.emit(TurnEnded(self.power, play.state.round, turn.fought, turn.taken))


def _land_aircraft(play: Play) -> None:
    """Attacking aircraft leave the record, unless a carrier in their zone has room for them."""
    for name, zone in play.state.zones.items():
        if any(SPENT in group.marks for group in zone.units):
            zone = replace(zone, units=merge(group.unmarked(SPENT) for group in zone.units))
            play.update_zone(name, units=zone.units)
        flying, rest = split(zone.units, lambda group: AIRBORNE in group.marks)
        if flying:
            friends = tuple(g for g in rest if play.ruleset.allied(g.owner, play.turn.power))
            guests = tuple(
                g for g in friends if ABOARD in g.marks and play.ruleset.domain(g) == "air"
            )
            aboard = find_room(play.state, guests + flying, friends)
            landed = (g.unmarked(AIRBORNE) for g in aboard if AIRBORNE in g.marks)
            play.update_zone(name, units=merge((*rest, *landed)))
