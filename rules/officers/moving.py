"""`/officer move`: a march, a ride on a transport, or a flight."""

import re

from msgspec import Struct

from rules.campaign.hooks import BUSY
from rules.campaign.position import access, held, turn_of
from rules.errors import Illegal
from rules.hooks import Setting
from rules.officers import points
from rules.officers.corps import SIX_STARS, Officer, corps, named, station, tell, update_officer
from rules.officers.definitions import OFFICERS
from rules.officers.limits import capital_is_free, objection
from rules.officers.placing import forget, take_turn
from rules.officers.riding import check_ride
from rules.play import Play
from rules.state import Attack, State
from rules.turn.declaring import confirm_again
from rules.wording import listed
from rules.zones import hostile_sea, is_known, is_sea, read_place

FLIGHT = 7
AIR_BASE, NAVAL_BASE = "air_base", "naval_base"


class Move(Struct, frozen=True):
    """`zone` and `via` are as typed."""

    officer: int
    zone: str
    via: str = ""

    def apply(self, play: Play) -> None:
        officer = corps(play.state).officer(self.officer)
        assert officer is not None
        take_turn(play, officer.power, "noncombat_move", "combat_move", "combat")
        state, turn = play.state, play.turn
        zone = read_place(state, self.zone)
        if turn.phase == "combat":
            raise Illegal(
                "Officers move before the battles or after them. Wait until they are over."
            )
        if zone == officer.zone:
            update_officer(play, officer.id, heading=zone)
            tell(play, f"{named(state, officer)} stays in {zone}.")
        else:
            _check_free_to_go(state, officer, zone)
            if attack := turn.attack(zone):
                _join(play, officer, attack)
            else:
                self._travel(play, officer, zone)
            forget(play, officer)
        confirm_again(play)

    def _travel(self, play: Play, officer: Officer, zone: str) -> None:
        state = play.state
        if not is_known(state, zone):
            play.update_zone(zone, sea=officer.branch == "navy")
            state = play.state
        _check_friendly(state, officer, zone)
        via = [read_place(state, name) for name in re.split(r"->|[,>→]", self.via) if name.strip()]
        afloat = any(is_sea(state, name) for name in (officer.zone, zone, *via))
        afloat = afloat or (state.holds_board and _overseas(state, officer, zone))
        moved = "marched"
        if officer.branch == "army" and afloat:
            (check_ride if state.holds_board else _check_voyage)(state, officer, zone)
            how = "goes by transport"
        elif zone in state.neighbours(officer.zone) or not state.board.places:
            _check_canal(state, officer, zone)
            how = "moves"
        else:
            _check_flight(state, officer, zone)
            how, moved = "flies", "flown"
        station(play, officer, zone, moved=moved, heading="")
        unseen = how == "goes by transport" or (
            how == "moves" and zone not in state.neighbours(officer.zone)
        )
        word = ", by his player's word" if unseen and not state.holds_board else ""
        tell(play, f"{named(state, officer)} {how} from {officer.zone} to {zone}{word}.")


def _check_free_to_go(state: State, officer: Officer, zone: str) -> None:
    if officer.rank == SIX_STARS and capital_is_free(state, officer.power):
        raise Illegal("A 6-star officer stays at his capital.")
    if officer.moved:
        raise Illegal(f"{officer.label} has moved this turn. He can move again in your next.")
    if why := objection(state, officer, officer.rank, zone):
        raise Illegal(f"{officer.label} cannot go to {zone}: {why}.")
    if officer.branch == "navy" and is_known(state, zone) and not is_sea(state, zone):
        raise Illegal("Navy officers stay at sea. Name a sea zone.")


def _join(play: Play, officer: Officer, attack: Attack) -> None:
    state = play.state
    if not points.may_join(state, officer, attack):
        raise Illegal(
            f"{officer.label} cannot get from {officer.zone} to the battle in {attack.zone}. He "
            "joins one of his own branch next door, or a landing that starts where he is."
        )
    update_officer(play, officer.id, heading=attack.zone)
    tell(play, f"{named(state, officer)} will go along to {attack.zone}.")


def _check_friendly(state: State, officer: Officer, zone: str) -> None:
    if is_sea(state, zone):
        hostile = hostile_sea(state, zone, officer.power)
    elif state.holds_board:
        hostile = access(state, officer.power, zone).kind != "friendly"
    else:
        owner = state.owner(zone)
        hostile = bool(owner or state.board.places) and not state.ruleset.allied(
            owner, officer.power
        )
    joining = any(state.ruleset.allied(g.owner, officer.power) for g in state.zone(zone).units)
    if hostile and not (state.holds_board and state.zone(zone).contested and joining):
        raise Illegal(
            f"{zone} is not friendly, and an officer cannot start a battle alone. Declare an "
            "attack there first, or /edit the zone if the referee has it wrong."
        )


def _overseas(state: State, officer: Officer, zone: str) -> bool:
    """Whether only a ship could take him from one coast to the other."""
    ends = (officer.zone, zone)
    by_air = all(_base(state, end, officer.power, AIR_BASE) for end in ends)
    near = zone in state.neighbours(officer.zone)
    return not (near or by_air) and all(_waters(state, end) for end in ends)


def _check_canal(state: State, officer: Officer, zone: str) -> None:
    for canal in state.board.canals if state.holds_board else ():
        shut = [land for land in canal.land if not held(state, officer.power, land)]
        if shut and {*canal.seas} == {officer.zone, zone}:
            raise Illegal(f"The {canal.name} needs {listed(shut)} held since the turn began.")


def _within(state: State, starts: list[str], steps: int, at_sea: bool) -> set[str]:
    seen = set(starts)
    for _ in range(steps):
        beyond = {beside for zone in seen for beside in state.neighbours(zone)}
        seen |= {zone for zone in beyond if is_sea(state, zone) or not at_sea}
    return seen


def _waters(state: State, zone: str) -> list[str]:
    return (
        [zone] if is_sea(state, zone) else [n for n in state.neighbours(zone) if is_sea(state, n)]
    )


def _base(state: State, zone: str, power: str, kind: str) -> bool:
    """Whether a friendly base of this kind is in the territory, or beside the sea zone."""
    return any(
        kind in state.zone(name).facilities and state.ruleset.allied(state.owner(name), power)
        for name in (state.neighbours(zone) if is_sea(state, zone) else (zone,))
    )


def _check_voyage(state: State, officer: Officer, zone: str) -> None:
    if not state.board.places:
        return
    speed = max(u.stats["move"] for u in state.ruleset.units.values() if u.stats.get("troops"))
    reachable: set[str] = set()
    for sea in _waters(state, officer.zone):
        steps = speed + _base(state, sea, officer.power, NAVAL_BASE)
        reachable |= _within(state, [sea], steps, at_sea=True)
    if reachable.isdisjoint(_waters(state, zone)):
        raise Illegal(
            f"No transport gets from {officer.zone} to {zone} in one turn. Stop on the way."
        )


def _check_flight(state: State, officer: Officer, zone: str) -> None:
    assert state.turn is not None
    if not all(_base(state, end, officer.power, AIR_BASE) for end in (officer.zone, zone)):
        ride = (
            " To ride a transport, name its sea zone in via:." if officer.branch == "army" else ""
        )
        raise Illegal(
            f"{zone} is not next to {officer.zone}. An officer moves one zone a turn, or flies "
            f"between friendly air bases.{ride}"
        )
    if zone not in _within(state, [officer.zone], FLIGHT, at_sea=False):
        raise Illegal(
            f"{zone} is more than {FLIGHT} zones from {officer.zone}. Fly to a nearer base."
        )
    if state.turn.targets or (state.holds_board and state.turn.phase != "noncombat_move"):
        raise Illegal("Officers fly in the non-combat move. Fight your battles first.")


@OFFICERS.on(BUSY)
def may_move(setting: Setting, about: tuple[State, str], busy: bool) -> bool:
    """The non-combat move waits for a power with an officer or prisoners to shift."""
    state, power = about
    book = corps(state)
    free = any(not o.moved and o.rank != SIX_STARS for o in book.on_duty(power))
    crowded = any(len(book.prisoners(camp)) > 1 for camp in book.camps if camp.power == power)
    return busy or (turn_of(state).phase == "noncombat_move" and (free or crowded))
