"""The order of a round, and of the phases in a turn. A phase with nothing to do passes."""

from msgspec.structs import replace

from rules.campaign.economy.income import Collect
from rules.campaign.events import PhaseOpened, RoundEnded
from rules.campaign.hooks import AFTER_BATTLES, BUSY, CORNERED, TURNS
from rules.campaign.moves.landing import Resettle, land_all
from rules.campaign.moves.stowage import rest, stow_all
from rules.campaign.moves.targets import DIVED, survey
from rules.campaign.position import everywhere, own, turn_of
from rules.campaign.prospects import has_business
from rules.combat.scene import Plan
from rules.events import Note, TurnEnded, TurnOpened
from rules.play import Play
from rules.requests import Task
from rules.state import Phase, State, Turn
from rules.units import ABOARD, MOVED, PATROL, Group, merge
from rules.wording import listed

FOLLOWING: dict[str, Phase] = {
    "purchase": "combat_move",
    "noncombat_move": "mobilize",
    "mobilize": "income",
}


def turn_order(state: State) -> tuple[tuple[str, ...], ...]:
    together = {power: team for team in state.board.together for power in team}
    printed = tuple(dict.fromkeys(together.get(power, (power,)) for power in state.board.powers))
    return state.ruleset.apply(TURNS, state, printed)


class NextTurn(Task, frozen=True, tag="next-turn"):
    def run(self, play: Play) -> None:
        state = play.state
        if state.winner:
            return
        due = (tuple(p for p in team if p not in state.played) for team in turn_order(state))
        if movers := next(filter(None, due), None):
            play.update(turn=Turn(movers[0], "purchase", partners=movers[1:]))
            names = listed(map(play.ruleset.power_name, movers))
            play.emit(Note(f"Round {state.round}: the turn of {names} begins.", quiet=True))
            for power in movers:
                play.emit(TurnOpened(power))
            play.push(Resettle(movers), Enter("purchase"))
        else:
            play.emit(RoundEnded(state.round))
            play.push(NextRound())


class NextRound(Task, frozen=True, tag="next-round"):
    def run(self, play: Play) -> None:
        if not play.state.winner:
            play.update(round=play.state.round + 1, played=())
            play.push(NextTurn())


class Enter(Task, frozen=True, tag="enter-phase"):
    phase: Phase

    def run(self, play: Play) -> None:
        if play.state.winner:
            play.update(turn=None)
            return
        order = [power for team in turn_order(play.state) for power in team]
        first, *others = sorted(play.turn.movers, key=order.index)
        play.update_turn(phase=self.phase, finished=(), power=first, partners=tuple(others))
        for power in play.turn.movers:
            play.emit(PhaseOpened(power, self.phase))
        play.push(*([Collect(), EndTurns()] if self.phase == "income" else [Await()]))


class Await(Task, frozen=True, tag="await-phase"):
    def run(self, play: Play) -> None:
        if play.turn.phase == "combat_move":
            stow_all(play, play.turn.movers)
            survey(play)
        state = play.state
        idle = (
            power
            for power in play.turn.movers
            if not state.ruleset.apply(BUSY, (state, power), has_business(state, power))
        )
        play.update_turn(finished=tuple(idle))
        if not play.turn.awaited:
            play.push(Leave())
        elif play.turn.targets:
            play.push(Plan(CORNERED.name))


class Leave(Task, frozen=True, tag="leave-phase"):
    """Every mover is done with the phase."""

    def run(self, play: Play) -> None:
        phase = play.turn.phase
        if phase == "combat_move":
            play.push(AfterBattles())
            return
        for power in play.turn.movers if phase != "purchase" else ():
            land_all(play, power)
        play.push(Enter(FOLLOWING[phase]))


class AfterBattles(Task, frozen=True, tag="after-battles"):
    def run(self, play: Play) -> None:
        turn = play.turn
        play.update_turn(orders=(), before={}, ordered=(), rolling=False)
        there = (name for power in turn.movers for name, _ in everywhere(play.state, power))
        for name in dict.fromkeys(there):
            zone = play.state.zones[name]
            units = merge(_spent(play.state, name, group) for group in zone.units)
            if units != zone.units:
                play.update_zone(name, units=units)
        others = tuple(power for power in play.ruleset.powers if power not in turn.movers)
        play.push(Plan(AFTER_BATTLES.name), Resettle(others), Enter("noncombat_move"))


def _spent(state: State, zone: str, group: Group) -> Group:
    """Land and sea units that made a combat move, or fought, make no other."""
    turn, domain = turn_of(state), state.ruleset.domain(group)
    if group.owner not in turn.movers or PATROL in group.marks:
        return group
    berthed = not state.zone(zone).sea and (domain == "sea" or ABOARD in group.marks)
    group = replace(group, bound="", origin=group.origin * berthed)
    stood_by = turn.partners and not any(
        state.at_war(group.owner, power) for power in state.ruleset.powers
    )
    fought = (zone in turn.fought and not stood_by) or DIVED in group.marks
    if domain != "air" and (group.moves is not None or fought):
        return replace(group.marked(MOVED), moves=None)
    return group


class EndTurns(Task, frozen=True, tag="end-turns"):
    def run(self, play: Play) -> None:
        turn = play.turn
        rest(play)
        play.update(turn=None, played=(*play.state.played, *turn.movers))
        for power in turn.movers:
            fought = turn.fought * (power == turn.power)
            taken = tuple(z for z in turn.taken if _captor(play.state, turn.movers, z) == power)
            play.emit(TurnEnded(power, play.state.round, fought, taken))
        play.push(NextTurn())


def _captor(state: State, movers: tuple[str, ...], zone: str) -> str:
    """The one that holds it now, unless a partner's troops have freed it for him."""
    return max(
        movers, key=lambda power: (bool(own(state, power, zone)), state.owner(zone) == power)
    )
