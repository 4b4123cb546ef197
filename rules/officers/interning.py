"""Which camp a captive goes to, and moving him to another."""

from msgspec import Struct

from rules.board.paths import distances
from rules.errors import Illegal
from rules.hooks import Setting
from rules.officers.camps import (
    MOST_CAMPS,
    check_site,
    close_if_empty,
    guards,
    lock_up,
    release,
    territories,
)
from rules.officers.corps import (
    corps,
    named,
    tell,
    update_officer,
)
from rules.officers.definitions import CAMPS
from rules.officers.fate import CAPTURE
from rules.officers.placing import (
    AboutOfficer,
    check_quiet,
    place_choices,
    read_destination,
    take_turn,
)
from rules.play import Play
from rules.requests import Choice, Form, Prompt, Task
from rules.state import State
from rules.zones import read_place

SUGGESTIONS = 4
FAR_ENOUGH = 4  # zones from the enemy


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
