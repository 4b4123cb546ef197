"""POW camps: opening and closing them, and how prisoners get out."""

from msgspec.structs import replace

from rules.campaign.events import Placed, Removed
from rules.errors import Illegal
from rules.events import BattleEnded, Captured, Edited, Retreated, TurnEnded
from rules.hooks import Layer, Setting
from rules.officers.corps import (
    Camp,
    Officer,
    corps,
    named,
    strike_off,
    tell,
    update_corps,
    update_officer,
)
from rules.officers.definitions import CAMPS
from rules.officers.placing import (
    ask_where,
    forget,
    nearest,
    recall_six_stars,
    send,
)
from rules.play import REACT, Happening, Play
from rules.requests import Task
from rules.state import State
from rules.turn.movements import enter
from rules.units import ABOARD, MOVED, Force, Group, merge, take, without
from rules.zones import is_sea

MOST_CAMPS = 3
GUARD = "infantry"


def guards(force: Force, power: str) -> Force:
    """Those of a force who could be a camp's guard."""
    return tuple(g for g in force if (g.owner, g.type) == (power, GUARD) and ABOARD not in g.marks)


def territories(state: State, power: str) -> list[str]:
    """Those that the referee knows a power to control."""
    zones = dict.fromkeys([*state.board.places, *state.zones])
    return [zone for zone in zones if state.owner(zone) == power and not is_sea(state, zone)]


def check_site(state: State, power: str, zone: str) -> None:
    camp = corps(state).camp(zone)
    name = state.ruleset.power_name(power)
    if camp and camp.power == power:
        return
    foes = state.ruleset.enemies(power)
    manned = any(o.on_duty and o.zone == zone and o.power in foes for o in corps(state).officers)
    unseen = not (state.board.places or state.owner(zone) or manned)
    if is_sea(state, zone) or not (unseen or state.owner(zone) == power) or camp:
        raise Illegal(f"A camp needs a territory that {name} controls, with no other camp in it.")
    if sum(camp.power == power for camp in corps(state).camps) == MOST_CAMPS:
        raise Illegal(f"{name} has {MOST_CAMPS} camps, which is the limit. Name one of them.")


def lock_up(play: Play, officer: Officer, zone: str) -> None:
    book, captor = corps(play.state), officer.captor
    update_officer(play, officer.id, f"held in {zone}", zone=zone)
    text = f"{named(play.state, officer)} is held in {zone}."
    if not book.camp(zone):
        update_corps(play, camps=(*book.camps, Camp(captor, zone)))
        guard = Group(captor, GUARD, 1)
        if play.state.holds_board:
            enter(play, zone, (guard.marked(MOVED),))
            text += " The camp is new, and gets a free infantry as its guard."
            play.emit(Placed(text=text, units=(guard,), at=zone, rule=CAMPS.id))
            return
        play.update_zone(zone, units=merge((*play.state.zone(zone).units, guard)), owner=captor)
        text += " The camp is new: place a free infantry as its guard."
    tell(play, text, CAMPS.id)


def close(play: Play, camp: Camp) -> None:
    update_corps(play, camps=tuple(c for c in corps(play.state).camps if c.zone != camp.zone))


def close_if_empty(play: Play, zone: str) -> None:
    camp = corps(play.state).camp(zone)
    if camp and not corps(play.state).prisoners(camp):
        close(play, camp)
        units = play.state.zone(zone).units
        # One that has had its move, if there is one, so that no other loses his.
        guard = take(sorted(guards(units, camp.power), key=lambda g: MOVED not in g.marks), 1)
        play.update_zone(zone, units=without(units, guard))
        fate = ": remove its guard"  # at a table he stands there, on record or not
        if play.state.holds_board:
            fate = ", and its guard is removed" * bool(guard)
        text = f"The camp in {zone} closes{fate}."
        play.emit(Removed(text=text, units=guard, at=zone, rule=CAMPS.id))


def release(play: Play, officer: Officer, entry: str) -> None:
    officer = update_officer(play, officer.id, entry)
    if places := nearest(play.state, officer, officer.zone):
        send(play, officer, places, "returns", CAMPS.id)
        recall_six_stars(play, CAMPS.id)
    elif not play.state.board.places:
        ask_where(play, officer, [], fleeing=False)
    else:
        forget(play, officer)
        strike_off(play, officer, "left the game, with no friendly zone to return to")
        tell(play, f"{named(play.state, officer)} has no friendly zone to return to.", CAMPS.id)


def throw_open(play: Play, camp: Camp, cause: str) -> None:
    prisoners = corps(play.state).prisoners(camp)
    close(play, camp)
    tell(play, f"Everyone in the camp in {camp.zone} goes free: {cause}.", CAMPS.id)
    for officer in prisoners:
        release(play, officer, f"freed from {camp.zone}")


# Before the fate rolls, so that no new captive is put in a camp that has just fallen.
@CAMPS.on(REACT, Layer.ADD)
def react(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    event, state = now.event, now.state
    # During a battle they wait for its end, when the territory may be friendly to them.
    between = isinstance(event, Retreated | Captured) and state.battle is None
    if not (between or isinstance(event, BattleEnded | Edited | TurnEnded)):
        return tasks
    # Every camp, as what an edit sets off is dropped if the attacker then declares again.
    for camp in corps(state).camps:
        if not state.ruleset.allied(state.owner(camp.zone), camp.power):
            tasks = (Liberate(camp.zone, "the territory has fallen"), *tasks)
        elif isinstance(event, BattleEnded | Retreated) and (
            cause := _unguarded(state, camp, event)
        ):
            tasks = (Liberate(camp.zone, cause), *tasks)
    return tasks


def _unguarded(state: State, camp: Camp, event: BattleEnded | Retreated) -> str:
    """Why a camp has lost its guard, if it has. He is the last infantry to retreat."""
    if event.zone != camp.zone:
        return ""
    lost, left = (
        (event.lost, event.retreated) if isinstance(event, BattleEnded) else ((), event.units)
    )
    manned = guards(state.zone(camp.zone).units, camp.power)
    if guards(lost, camp.power) and (camp.guard_first or not (manned or guards(left, camp.power))):
        return "its guard is dead"
    return "its guard has left" if guards(left, camp.power) and not manned else ""


class Liberate(Task, frozen=True, tag="liberate-camp"):
    zone: str
    cause: str

    def run(self, play: Play) -> None:
        if camp := corps(play.state).camp(self.zone):
            throw_open(play, camp, self.cause)


def update_camp(play: Play, zone: str, **changes: bool) -> None:
    camps = corps(play.state).camps
    update_corps(play, camps=tuple(replace(c, **changes) if c.zone == zone else c for c in camps))
