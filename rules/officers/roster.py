"""Appointing, naming and dismissing officers by hand."""

from msgspec import Struct

from rules.errors import Illegal
from rules.events import Edited, Note
from rules.hooks import Setting
from rules.notation.names import read_power
from rules.notation.text import clean, fold
from rules.officers.camps import close_if_empty
from rules.officers.corps import (
    SIX_STARS,
    Branch,
    Officer,
    commission,
    corps,
    named,
    strike_off,
    update_officer,
)
from rules.officers.definitions import OFFICERS
from rules.officers.limits import headquarters, objection
from rules.officers.naming import read_branch, read_rank
from rules.officers.placing import check_quiet, forget
from rules.play import Play
from rules.state import State
from rules.turn.declaring import confirm_again
from rules.wording import listed
from rules.zones import ZONE_REMARKS, is_known, is_sea, read_place

NAME_LENGTH = 32


def _check_between_battles(play: Play) -> None:
    if play.state.turn and play.state.turn.phase == "combat":
        raise Illegal("The turn's battles are under way. Do that when they are over.")


class Appoint(Struct, frozen=True):
    """Every field is as typed."""

    power: str
    rank: str
    zone: str
    branch: str = ""
    name: str = ""

    def apply(self, play: Play) -> None:
        _check_between_battles(play)
        state = play.state
        power, zone = read_power(self.power, state.ruleset), read_place(state, self.zone)
        branch: Branch = "navy" if is_sea(state, zone) else "army"
        branch = read_branch(self.branch) if self.branch else branch
        if branch == "navy" and is_known(state, zone) and not is_sea(state, zone):
            raise Illegal("Navy officers stay at sea. Name a sea zone.")
        rank = read_rank(self.rank, branch)
        recruit = Officer(0, power, branch, 1, zone)
        if why := objection(state, recruit, rank, zone):
            raise Illegal(f"He cannot hold that rank: {why}.")
        if rank == SIX_STARS and zone not in headquarters(state, recruit):
            zone = headquarters(state, recruit)[0]
        if not is_known(state, zone):
            play.update_zone(zone, sea=branch == "navy")
        officer = commission(play, power, branch, rank, zone, "appointed")
        if self.name:
            officer = update_officer(play, officer.id, name=_name(play.state, officer, self.name))
        play.emit(Note(f"The game master appoints {named(state, officer)} in {zone}."))
        play.emit(Edited(""))
        confirm_again(play)


class Name(Struct, frozen=True):
    officer: int
    name: str

    def apply(self, play: Play) -> None:
        officer = corps(play.state).officer(self.officer)
        assert officer is not None
        renamed = update_officer(play, officer.id, name=_name(play.state, officer, self.name))
        play.emit(Note(f"{named(play.state, officer)} is now {renamed.label}."))


def _name(state: State, officer: Officer, text: str) -> str:
    name = " ".join(clean(text).split())
    if not 0 < len(name) <= NAME_LENGTH:
        raise Illegal(f"A name has from 1 to {NAME_LENGTH} characters.")
    if "#" in name or not any(map(str.isalpha, name)):
        raise Illegal("A name needs a letter, and cannot have a #, which marks officers' numbers.")
    if any(fold(o.name) == fold(name) for o in corps(state).officers if o.id != officer.id):
        raise Illegal("Another officer has that name. Choose a different one.")
    return name


class Dismiss(Struct, frozen=True):
    officer: int

    def apply(self, play: Play) -> None:
        _check_between_battles(play)
        officer = corps(play.state).officer(self.officer)
        assert officer is not None
        if officer.captor:
            check_quiet(play.state, officer.zone)
        forget(play, officer)
        strike_off(play, officer, "dismissed")
        play.emit(Note(f"The game master dismisses {named(play.state, officer)}."))
        close_if_empty(play, officer.zone)
        play.emit(Edited(""))
        confirm_again(play)


@OFFICERS.on(ZONE_REMARKS)
def in_zone(setting: Setting, about: tuple[State, str], lines: tuple[str, ...]) -> tuple[str, ...]:
    state, zone = about
    there = [officer for officer in corps(state).officers if officer.zone == zone]
    free = listed(named(state, officer) for officer in there if officer.on_duty)
    held = listed(named(state, officer) for officer in there if officer.captor)
    return (*lines, *[f"Officers: {free}."] * bool(free), *[f"POW camp: {held}."] * bool(held))
