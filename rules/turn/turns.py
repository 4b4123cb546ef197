"""Opening and ending a turn. At a table any power may move when no other's turn is open."""

from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import replace

from rules.campaign.hooks import TURNS
from rules.combat.cargo import find_room
from rules.errors import Illegal
from rules.events import Note, TurnEnded, TurnOpened
from rules.play import Play
from rules.state import Attack, State, Turn
from rules.units import ABOARD, AIRBORNE, SPENT, merge, split
from rules.wording import listed

Teams = tuple[tuple[str, ...], ...]


def table_order(state: State) -> Teams:
    """At a table each power moves alone, unless a rule joins some."""
    return state.ruleset.apply(TURNS, state, tuple((power,) for power in state.ruleset.powers))


def team_of(state: State, power: str) -> tuple[str, ...]:
    return next((team for team in table_order(state) if power in team), (power,))


def next_up(state: State, seated: Collection[str]) -> tuple[str, ...]:
    """Between turns at a table, those of the seated powers that the printed order has next."""
    if state.turn or state.holds_board or not state.played:
        return ()
    order = [power for team in table_order(state) for power in team]
    after = order.index(state.played[-1]) + 1
    waiting = [p for p in order[after:] + order[:after] if p in seated and p not in state.played]
    first = [power for power in order if power in seated]
    return tuple(p for due in (waiting or first)[:1] for p in team_of(state, due) if p in seated)


def _unseated(state: State, powers: tuple[str, ...]) -> tuple[str, ...]:
    """Nobody waits at a table for a power that has no player."""
    return tuple(p for p in powers if state.teams and all(p not in team for team in state.teams))


def table_turn(state: State, power: str) -> Turn:
    partners = tuple(other for other in team_of(state, power) if other != power)
    return Turn(power, partners=partners, finished=_unseated(state, partners))


def open_turn(play: Play, power: str, tentative: bool = False) -> None:
    """Make it this power's turn, if it is not already."""
    state, turn, name = play.state, play.state.turn, play.ruleset.power_name
    if turn and power in turn.movers:
        if state.holds_board or not turn.rolling:
            play.update_turn(power=power, partners=tuple(p for p in turn.movers if p != power))
        if not state.holds_board:
            finished = tuple(other for other in turn.finished if other != power)
            play.update_turn(tentative=turn.tentative and tentative, finished=finished)
    elif state.holds_board:
        raise Illegal(f"It is not {name(power)}'s turn. See /game status.")
    elif turn:
        who = "each of their players sends" if turn.partners else "its player sends"
        raise Illegal(f"{_whose(state)}'s turn is open. It ends when {who} /done.")
    else:
        play.update(turn=replace(table_turn(state, power), tentative=tentative))
        if power in state.played:
            play.update(round=state.round + 1, played=())
            play.update_turn(last_round=state.played)
        play.emit(
            Note(f"Round {play.state.round}: {_whose(play.state)}'s turn begins.", quiet=True)
        )
        for mover in play.turn.movers:
            play.emit(TurnOpened(mover))


def _whose(state: State) -> str:
    assert state.turn is not None
    return listed(
        power.name for id, power in state.ruleset.powers.items() if id in state.turn.movers
    )


def senders(attack: Attack) -> set[str]:
    """The powers that have declared units against a zone."""
    forces = (*(wave.units for wave in attack.waves), *(m.units for m in attack.missions))
    return {group.owner for force in forces for group in force if ABOARD not in group.marks}


def give_back_turn(play: Play) -> None:
    """Close a turn in which nothing has happened, as if it had never opened."""
    if played := play.turn.last_round:
        play.update(round=play.state.round - 1, played=played)
    play.update(turn=None)


class EndTurn(Struct, frozen=True):
    """A shared turn ends when all its powers have ended it."""

    power: str
    also: tuple[str, ...] = ()  # its player's other powers

    def apply(self, play: Play) -> None:
        open_turn(play, self.power)
        turn, name = play.turn, play.ruleset.power_name
        mine = (self.power, *(power for power in turn.partners if power in self.also))
        done = (*turn.finished, *mine, *_unseated(play.state, turn.partners))
        waiting = [power for power in turn.movers if power not in done]
        if open := [a.zone for a in turn.targets if not waiting or senders(a) & set(mine)]:
            way = "/fight, or cancel" if turn.phase == "combat_move" else "See /game status"
            raise Illegal(
                f"The turn cannot end before the fighting in {listed(open)}. {way} first."
            )
        if waiting:
            play.update_turn(finished=tuple(dict.fromkeys(done)))
            text = (
                f"Done: {listed(map(name, mine))}. The turn waits for {listed(map(name, waiting))}."
            )
            play.emit(Note(text, passing=True))
            return
        if any(request.blocking for request in play.state.requests):
            raise Illegal("A question must be answered before the turn ends. See /game status.")
        _land_aircraft(play)
        _forget_the_empty(play)
        movers = [power for power in play.ruleset.powers if power in turn.movers]
        play.update(turn=None, played=(*play.state.played, *movers))
        team = tuple(movers) if turn.partners else ()
        for power in movers:
            play.emit(TurnEnded(power, play.state.round, turn.fought, turn.taken, team))


def _forget_the_empty(play: Play) -> None:
    """An empty zone is asked about when attacked, and a stray arrival must not change that."""
    for name, zone in play.state.zones.items():
        if zone.declared and not zone.units:
            play.update_zone(name, declared=False)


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
