"""POW camps: where captives go, and how they get out."""

from msgspec import Struct
from msgspec.structs import replace

from rules.board.paths import distances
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
from rules.officers.fate import CAPTURE
from rules.officers.placing import (
    AboutOfficer,
    ask_where,
    check_quiet,
    forget,
    nearest,
    place_choices,
    read_destination,
    recall_six_stars,
    send,
    take_turn,
)
from rules.play import REACT, Happening, Play
from rules.requests import Choice, Form, Prompt, Task
from rules.state import State
from rules.turn.movements import enter
from rules.units import ABOARD, MOVED, Force, Group, merge, take, without
from rules.zones import is_sea, read_place

MOST_CAMPS = 3
GUARD = "infantry"
SUGGESTIONS = 4
FAR_ENOUGH = 4  # zones from the enemy


def guards(force: Force, power: str) -> Force:
    """Those of a force who could be a camp's guard."""
    return tuple(g for g in force if (g.owner, g.type) == (power, GUARD) and ABOARD not in g.marks)


def territories(state: State, power: str) -> list[str]:
    """Those that the referee knows a power to control."""
    zones = dict.fromkeys([*state.board.places, *state.zones])
    return [zone for zone in zones if state.owner(zone) == power and not is_sea(state, zone)]


def _sites(state: State, power: str) -> list[str]:
    """Where a captive might go: existing camps first, then the safest places for a new one."""
    camps = [camp.zone for camp in corps(state).camps if camp.power == power]
    foes = state.ruleset.enemies(power)

    def danger(zone: str) -> tuple[bool, int, int]:
        near = distances(state.board, zone, FAR_ENOUGH) if state.board.places else {}
        front = min((d for z, d in near.items() if state.owner(z) in foes), default=FAR_ENOUGH)
        return zone != state.board.capital(power), -front, -len(state.zone(zone).facilities)

    new = [z for z in territories(state, power) if not corps(state).camp(z)]
    sites = camps + (sorted(new, key=danger) if len(camps) < MOST_CAMPS else [])
    return sorted(sites, key=lambda zone: bool(state.turn and state.turn.attack(zone)))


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
        if play.state.holds_board:
            text = f"The camp in {zone} closes{', and its guard is removed' * bool(guard)}."
            play.emit(Removed(text=text, units=guard, at=zone, rule=CAMPS.id))
        else:
            tell(play, f"The camp in {zone} closes: remove its guard.", CAMPS.id)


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


@CAMPS.on(CAPTURE)
def hold(setting: Setting, taken: tuple[int, str], tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    return (*tasks, Intern(taken[0]))


class Intern(Task, frozen=True, tag="intern"):
    officer: int

    def run(self, play: Play) -> None:
        state = play.state
        officer = corps(state).officer(self.officer)
        assert officer is not None
        if officer.captor not in state.ruleset.powers:
            tell(play, "A neutral keeps no camp, and lets him go.", CAMPS.id)
            release(play, officer, "let go")
        elif sites := _sites(state, officer.captor):
            lock_up(play, officer, sites[0])
            if len(sites) > 1 or not state.board.places:
                play.request(OtherCamp(officer.id, power=officer.captor))
        elif not state.board.places:
            play.request(WhichCamp(officer.id, power=officer.captor))
        else:
            name = state.ruleset.power_name(officer.captor)
            tell(play, f"{name} has no territory for a camp, and lets him go.", CAMPS.id)
            release(play, officer, "let go")


class WhichCamp(AboutOfficer, frozen=True, tag="which-camp"):
    """With no map, the referee may know of no territory that the captor controls."""

    by_name = True  # its default may let him go

    def prompt(self, view: State) -> Prompt:
        choices = (self._typed(), Choice("release", "I have no territory"))
        line = "Name a territory that you control."
        return Prompt("where is his camp?", named(view, self.him(view)), (line,), choices)

    def _typed(self) -> Choice:
        return Choice("to", "Name a territory", Form("Where is his camp?"))

    def suggested(self, state: State) -> str:
        sites = [z for z in _sites(state, self.power) if not (state.turn and state.turn.attack(z))]
        return f"to {sites[0]}" if sites else "release"

    def answer(self, play: Play, text: str) -> None:
        officer = self.him(play.state)
        if text.casefold() == "release" and not self.optional:
            release(play, officer, "let go")
            return
        zone = read_destination(play.state, text)
        camp = corps(play.state).camp(officer.zone)
        held = camp is not None and camp.power == self.power
        if held and zone == officer.zone:
            tell(play, f"{named(play.state, officer)} stays in {zone}.", CAMPS.id)
            return
        check_quiet(play.state, zone, officer.zone if held else zone)
        if (
            camp
            and held
            and play.state.holds_board
            and not guards(play.state.zone(camp.zone).units, camp.power)
        ):
            raise Illegal(f"The guard has left {camp.zone}, so it is too late to choose.")
        # Out of the old camp first: if that closes it, it no longer counts against the limit.
        update_officer(play, officer.id, zone="")
        close_if_empty(play, officer.zone)
        check_site(play.state, self.power, zone)
        lock_up(play, officer, zone)


class OtherCamp(WhichCamp, frozen=True, tag="other-camp"):
    optional = True

    def prompt(self, view: State) -> Prompt:
        officer = self.him(view)
        sites = tuple(dict.fromkeys([officer.zone, *_sites(view, self.power)]))[:SUGGESTIONS]
        line = f"He is held in {officer.zone}, and stays there unless you choose another place."
        choices = (*place_choices(sites, ""), self._typed())
        return Prompt("you may choose his camp.", named(view, officer), (line,), choices)

    def suggested(self, state: State) -> str:
        return f"to {self.him(state).zone}"


class Transfer(Struct, frozen=True):
    """`/pow transfer`. `zone` is as typed."""

    officer: int
    zone: str

    def apply(self, play: Play) -> None:
        book = corps(play.state)
        officer = book.officer(self.officer)
        assert officer is not None
        zone = read_place(play.state, self.zone)
        unsettled = {r.officer: r for r in play.state.requests if isinstance(r, WhichCamp)}
        if question := unsettled.get(officer.id):
            play.withdraw(question)
            question.answer(play, f"to {zone}")
            return
        take_turn(play, officer.captor, "noncombat_move")
        if play.turn.targets:
            raise Illegal("Prisoners move in the non-combat move. Fight your battles first.")
        camp = book.camp(officer.zone)
        assert camp is not None
        if zone == camp.zone:
            raise Illegal(f"He is in {zone} already. Name another territory.")
        if len(book.prisoners(camp)) == 1:
            raise Illegal(
                f"A camp always keeps at least one prisoner, and he is the last in {camp.zone}."
            )
        check_site(play.state, camp.power, zone)
        # Or the one who is left could still be sent after him, and the camp would be empty.
        play.withdraw(*(unsettled[o.id] for o in book.prisoners(camp) if o.id in unsettled))
        lock_up(play, officer, zone)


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
