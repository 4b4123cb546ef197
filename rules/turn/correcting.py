"""Correcting what belongs to no one zone: the round, running totals, money and officers."""

import re
from collections import Counter
from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from rules.campaign.economy.goods import name_goods, read_goods
from rules.campaign.economy.treasury import purse_name, read_purse
from rules.campaign.moves.stowage import rest
from rules.campaign.phases import Enter, turn_order
from rules.campaign.position import PHASES
from rules.errors import Illegal, Malformed
from rules.events import Edited, Note, TurnOpened
from rules.missions import kamikaze
from rules.notation.names import read_choice, read_power
from rules.notation.text import fold
from rules.officers.camps import check_site, close_if_empty, lock_up
from rules.officers.corps import Officer, corps, named, station, update_officer
from rules.officers.definitions import CAMPS, OFFICERS, params
from rules.officers.limits import objection
from rules.officers.naming import read_officer, read_rank
from rules.officers.placing import forget
from rules.play import Play
from rules.state import Phase, State, Turn
from rules.turn.declaring import confirm_again
from rules.turn.editing import NOBODY
from rules.turn.ledger import Ledger, with_ledger
from rules.turn.turns import table_turn
from rules.wording import counted
from rules.zones import is_known, is_sea, read_place

MOST = 9_999
STARTS: dict[str, Phase] = {
    "purchase": "purchase",
    "combat-move": "combat_move",
    "noncombat-move": "noncombat_move",
    "placement": "mobilize",
}


def _number(option: str, text: str, least: int = 0, now: int | None = None) -> int:
    """With `now`, a sign makes it a change."""
    found = re.fullmatch(r"([-+]?)\s*([0-9]{1,4})\s*[^\W\d]*", text.strip().replace("−", "-"))
    value = int(found[1] + found[2]) + (now or 0) * bool(found[1]) if found else least - 1
    if not least <= value <= MOST:
        change = ", or a change such as +3" * (now is not None)
        raise Malformed(f"{option}: takes a whole number from {least:,} to {MOST:,}{change}.")
    return value


class Correct(Struct, frozen=True, kw_only=True):
    """Each field is as typed, and an empty one changes nothing. `by` names the editor."""

    round: str = ""
    turn: str = ""
    phase: str = ""
    kamikaze: str = ""
    total: str = ""
    power: str = ""
    ipcs: str = ""
    reserve: str = ""
    officer: str = ""
    zone: str = ""
    rank: str = ""
    captor: str = ""
    reason: str = ""
    by: str = "The game master"

    def apply(self, play: Play) -> None:
        parts: dict[Callable[[Play], str], str] = {
            self._round: self.round,
            self._kamikaze: self.kamikaze,
            self._total: self.total,
            self._ipcs: self.ipcs,
            self._reserve: self.reserve,
            self._officer: self.officer or self.rank or self.captor,
            self._turn: self.turn or self.phase,
        }
        at = len(play.events)
        changes = "; ".join(change(play) for change, given in parts.items() if given)
        reason = f" Reason: {self.reason}" if self.reason else ""
        play.events.insert(at, Note(f"{self.by} corrects the game: {changes}.{reason}"))
        play.emit(Edited(""))

    def _round(self, play: Play) -> str:
        was = play.state.round
        play.update(round=_number("round", self.round, 1))
        if not play.state.holds_board and play.state.round != was:
            play.update(played=())  # or the next to move might begin yet another
            if play.state.turn:
                play.update_turn(last_round=())
        return f"it is round {play.state.round}, not {was}"

    def _turn(self, play: Play) -> str:
        state, old = play.state, play.state.turn
        if (old and (old.targets or old.orders)) or any(r.blocking for r in state.requests):
            raise Illegal("Attacks or questions are open. Fight or cancel them first.")
        if self.phase and not state.holds_board:
            raise Illegal("A turn has phases only in board style. Leave out phase:.")
        if fold(self.turn) in NOBODY and not state.holds_board:
            play.state = with_ledger(replace(state, turn=None), Ledger())
            return "no turn is open"
        power = read_power(self.turn, play.ruleset) if self.turn or not old else old.power
        if not (old and power in old.movers):
            self._hand_over(play, power)
        told = f"it is {play.ruleset.power_name(power)}'s turn"
        if not state.holds_board:
            return told
        phase = STARTS[
            read_choice(
                self.phase or "purchase", {k: PHASES[v] for k, v in STARTS.items()}, "phase"
            )
        ]
        play.push(Enter(phase))
        return f"{told}, in the {PHASES[phase]}"

    def _hand_over(self, play: Play, power: str) -> None:
        state = play.state = with_ledger(play.state, Ledger())
        if state.holds_board:
            order = turn_order(state)
            at = next(at for at, team in enumerate(order) if power in team)
            rest(play)
            played = tuple(earlier for team in order[:at] for earlier in team)
            play.update(turn=Turn(order[at][0], "purchase", partners=order[at][1:]), played=played)
        else:
            turn = table_turn(state, power)
            play.update(turn=turn, played=tuple(p for p in state.played if p not in turn.movers))
        for mover in play.turn.movers:
            play.emit(TurnOpened(mover))

    def _kamikaze(self, play: Play) -> str:
        state = play.state
        given = [s.params for s in state.ruleset.rules if {"attacks", "hits-on"} <= s.params.keys()]
        if not given or given[0]["power"] not in state.ruleset.powers:
            raise Illegal("This game has no kamikaze. /rules list shows what it has.")
        was, stock = (kamikaze.left(s, given[0]) for s in (state, replace(state, totals={})))
        now = _number("kamikaze", self.kamikaze, now=was)
        play.update(totals={**state.totals, kamikaze.USED: stock - now})
        return f"kamikaze left are {now}, not {was}"

    def _total(self, play: Play) -> str:
        totals = play.state.totals
        name, _, value = self.total.rpartition("=")
        if not name:
            raise Malformed("total: takes a name and a number, as in: ussr/aa-fire = 2.")
        key = read_choice(name, {key: key for key in total_names(play.state)}, "running total")
        now = _number("total", value, -MOST)
        play.update(totals={**totals, key: now})
        return f"the total {key} is {now}, not {totals.get(key, 0)}"

    def _purse(self, state: State) -> str:
        if not state.holds_board:
            raise Illegal("In table style the money and new units are on your own table.")
        if not self.power:
            raise Malformed("Say whose, with power:.")
        funds = (
            id for id in state.ipcs if fold(self.power) in (fold(id), fold(purse_name(state, id)))
        )
        return next(funds, "") or read_purse(state, self.power)

    def _ipcs(self, play: Play) -> str:
        purse = self._purse(play.state)
        was = play.state.ipcs.get(purse, 0)
        now = _number("ipcs", self.ipcs, now=was)
        play.update(ipcs={**play.state.ipcs, purse: now})
        return f"{purse_name(play.state, purse)} has {counted(now, 'IPC')}, not {was}"

    def _reserve(self, play: Play) -> str:
        state, purse = play.state, self._purse(play.state)
        none = fold(self.reserve) in ("none", "nothing")
        goods = (
            Counter[str]() if none else read_goods(state, state.board.power(purse), self.reserve)
        )
        reserve = {**state.reserve, purse: dict(goods)}
        play.update(reserve={id: waiting for id, waiting in reserve.items() if waiting})
        if state.turn:  # what has been restated can no longer be sold back
            play.update_turn(purchases=tuple(p for p in state.turn.purchases if p.purse != purse))
        return f"{purse_name(state, purse)} has {name_goods(state.ruleset, goods)} to place"

    def _officer(self, play: Play) -> str:
        state = play.state
        params(state, OFFICERS)
        if state.turn and state.turn.phase == "combat":
            raise Illegal("The turn's battles are under way. Correct officers when they are over.")
        if not (self.zone or self.rank or self.captor):
            raise Malformed("Say what to correct about him, with zone:, rank: or captor:.")
        old = read_officer(state, self.officer, corps(state).officers)
        zone = read_place(state, self.zone) if self.zone else old.zone
        rank = read_rank(self.rank, old.branch) if self.rank else old.rank
        captor = "" if fold(self.captor) in NOBODY else self.captor or old.captor
        captor = captor and read_power(captor, state.ruleset)
        if why := objection(state, old, rank, zone):
            raise Illegal(f"He cannot hold that rank there: {why}.")
        forget(play, old)
        officer = update_officer(play, old.id, "corrected by the game master", rank=rank)
        (_imprison if captor else _post)(play, replace(officer, captor=captor), zone)
        close_if_empty(play, old.zone)
        confirm_again(play)
        held = f", a prisoner of {state.ruleset.power_name(captor)}," * bool(captor)
        return f"{named(state, old)} is {officer.title}{held} in {zone}"


def _post(play: Play, officer: Officer, zone: str) -> None:
    state, afloat = play.state, officer.branch == "navy"
    if not is_known(state, zone):
        play.update_zone(zone, sea=afloat)
    elif afloat and not is_sea(state, zone):
        raise Illegal("Navy officers stay at sea. Name a sea zone in zone:.")
    elif state.owner(zone) in state.ruleset.enemies(officer.power) and not (
        state.zone(zone).contested or is_sea(state, zone)
    ):
        raise Illegal(f"The enemy holds {zone}. Name a friendly zone in zone:, or his captor:.")
    station(play, officer, zone, heading="")


def _imprison(play: Play, officer: Officer, zone: str) -> None:
    params(play.state, CAMPS)
    if play.ruleset.allied(officer.captor, officer.power):
        raise Illegal("Only an enemy can hold him. Check captor:.")
    check_site(play.state, officer.captor, zone)
    lock_up(play, update_officer(play, officer.id, captor=officer.captor, astray=False), zone)


def total_names(state: State) -> list[str]:
    """Those on record, and those that a die's points may yet be carried in."""
    kinds = {"aa-fire", "bombardment", "attacker", "defender"}
    others = (f"{power}/{kind}" for power in state.ruleset.powers for kind in sorted(kinds))
    return list(dict.fromkeys([*state.totals, *others]))
