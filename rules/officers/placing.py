"""Finding a place for an officer who must leave where he is."""

from rules.campaign.position import access, act
from rules.errors import Illegal, Malformed, Stale
from rules.events import Note
from rules.notation.text import fold
from rules.officers.corps import (
    SIX_STARS,
    Officer,
    corps,
    named,
    station,
    strike_off,
    tell,
    update_officer,
)
from rules.officers.definitions import OFFICERS
from rules.officers.limits import capital_is_free, headquarters, may_stand, objection
from rules.play import Play
from rules.requests import Choice, Form, Prompt, Question, keyword
from rules.state import State
from rules.turn.turns import open_turn
from rules.wording import listed
from rules.zones import hostile_sea, is_known, is_sea, read_place

BUTTONS = 4
NO_PLACES = ("yes", "no", "ok", "okay", "sure", "ready", "agree", "refuse", "accept", "decline")


def safe(state: State, officer: Officer, zone: str) -> bool:
    """Whether a zone is friendly, of his branch, and within the limits."""
    if is_sea(state, zone) != (officer.branch == "navy") or not may_stand(state, officer, zone):
        return False
    if officer.branch == "navy":
        place = state.board.places.get(zone)
        return not hostile_sea(state, zone, officer.power) and not (place and place.impassable)
    if state.holds_board:
        return access(state, officer.power, zone).kind == "friendly"
    return state.ruleset.allied(state.owner(zone), officer.power)


def nearest(state: State, officer: Officer, start: str) -> list[str]:
    """The safe zones closest to `start`, which may be `start` itself."""
    seen = {start}
    edge = [start]
    while edge:
        if found := [zone for zone in edge if safe(state, officer, zone)]:
            return found
        beyond = (beside for zone in edge for beside in state.neighbours(zone))
        edge = [zone for zone in dict.fromkeys(beyond) if zone not in seen]
        seen.update(edge)
    return []


def send(play: Play, officer: Officer, places: list[str], verb: str, rule: str) -> None:
    """Send him to the likeliest place now, and let his player choose another of them."""
    turn = play.state.turn
    places = sorted(places, key=lambda zone: bool(turn and turn.attack(zone)))
    officer = station(play, officer, places[0], f"{verb} to {places[0]}")
    tell(play, f"{named(play.state, officer)} {verb} to {places[0]}.", rule)
    forget(play, officer)
    if len(places) > 1:
        play.request(Elsewhere(officer.id, tuple(places), power=officer.power))


def ask_where(play: Play, officer: Officer, places: list[str], fleeing: bool) -> None:
    """Only his player can see where he can go. Until he says, the officer is out of play."""
    forget(play, officer)
    update_officer(play, officer.id, astray=True, captor="")
    play.request(Whereto(officer.id, tuple(places), fleeing, power=officer.power))


class Lapsing(Question, frozen=True):
    """A question that play does not wait for, and that lapses if an officer in it is overtaken."""

    blocking = False

    def concerns(self, id: int) -> bool:
        raise NotImplementedError


class AboutOfficer(Lapsing, frozen=True):
    officer: int

    def concerns(self, id: int) -> bool:
        return id == self.officer

    def him(self, state: State) -> Officer:
        officer = corps(state).officer(self.officer)
        if officer is None:
            raise Stale("That officer has left the game.")
        return officer


def forget(play: Play, officer: Officer) -> None:
    play.withdraw(
        *(r for r in play.state.requests if isinstance(r, Lapsing) and r.concerns(officer.id))
    )


def take_turn(play: Play, power: str, *phases: str) -> None:
    """At a table a move opens the power's turn, which holds up every other, so he must be told."""
    if play.state.holds_board:
        act(play, power, *phases)
        return
    if play.state.turn is None:
        play.emit(
            Note(f"{play.ruleset.power_name(power)}'s turn is open until /done.", passing=True)
        )
    open_turn(play, power)


def check_quiet(state: State, *zones: str) -> None:
    """Nobody is shifted into or out of a battle that has been declared."""
    for zone in zones:
        if state.turn and state.turn.attack(zone):
            raise Illegal(f"{zone} is under attack. Try again when that battle is over.")
        if unsettled(state, zone):
            raise Illegal(f"A combat move touches {zone}. Try again when the battles are over.")


def unsettled(state: State, zone: str) -> bool:
    """Whether a zone's units are spoken for by an attack, or by orders that may be taken back."""
    turn = state.turn
    if turn and state.holds_board and (zone in turn.before or turn.target(zone)):
        return True
    return bool(turn and turn.attack(zone))


def place_choices(places: tuple[str, ...], menu: str) -> list[Choice]:
    return [Choice(f"to {zone}", zone, menu=menu * (len(places) > BUTTONS)) for zone in places]


def read_destination(state: State, text: str) -> str:
    word, rest = keyword(text)
    # With no map any word would pass for a zone, even one that is meant for another question.
    if fold(text) in NO_PLACES:
        raise Malformed("Name the zone, as in: to Libya.")
    return read_place(state, rest if word == "to" else text)


class Elsewhere(AboutOfficer, frozen=True, tag="officer-elsewhere"):
    places: tuple[str, ...]
    optional = True

    def prompt(self, view: State) -> Prompt:
        officer = self.him(view)
        line = f"He is in {officer.zone}, and stays there unless you choose another."
        choices = tuple(place_choices(self.places, "Send him to…"))
        return Prompt("you may choose his place.", named(view, officer), (line,), choices)

    def answer(self, play: Play, text: str) -> None:
        officer = self.him(play.state)
        zone = read_destination(play.state, text)
        if zone != officer.zone:
            if zone not in self.places or not safe(play.state, officer, zone):
                open = (place for place in self.places if safe(play.state, officer, place))
                raise Illegal(
                    f"He cannot go to {zone}. Choose {listed(open, 'or') or officer.zone}."
                )
            check_quiet(play.state, zone, officer.zone)
            station(play, officer, zone, f"goes to {zone} instead")
        tell(play, f"{named(play.state, officer)} is in {zone}.")


class Whereto(AboutOfficer, frozen=True, tag="officer-whereto"):
    places: tuple[str, ...]  # empty if there is no map to offer any
    fleeing: bool  # from a defeat; otherwise he is freed
    by_name = True  # its default may be his death

    def prompt(self, view: State) -> Prompt:
        officer = self.him(view)
        kind = "sea zone with friendly ships" if officer.branch == "navy" else "friendly territory"
        line = f"Name a {kind} next to {officer.zone}. With none, he dies."
        if not self.fleeing:
            kind = "sea zone" if officer.branch == "navy" else "territory"
            line = f"Name the friendly {kind} nearest to {officer.zone}."
        choices = place_choices(self.places, "He goes to…")
        choices = choices or [Choice("to", "Name the zone", Form("Where does he go?"))]
        choices.append(Choice("nowhere", "There is none"))
        return Prompt("where does he go?", named(view, officer), (line,), tuple(choices))

    def suggested(self, state: State) -> str:
        officer = self.him(state)
        allied = state.ruleset.allied
        for zone in self.places or ([] if self.fleeing else state.zones):
            seen = any(allied(group.owner, officer.power) for group in state.zone(zone).units)
            if safe(state, officer, zone) and (seen or not self.fleeing):
                return f"to {zone}"
        return "nowhere"

    def answer(self, play: Play, text: str) -> None:
        state, officer = play.state, self.him(play.state)
        if keyword(text)[0] in ("nowhere", "none"):
            strike_off(play, officer, "died, with nowhere to go")
            tell(play, f"{named(state, officer)} has nowhere to go, and dies.")
            return
        zone = read_destination(state, text)
        if self.places and zone not in self.places:
            raise Illegal(f"He cannot get to {zone}. Choose {listed(self.places, 'or')}.")
        if why := objection(state, officer, officer.rank, zone):
            raise Illegal(f"He cannot go to {zone}: {why}. Name another zone.")
        if is_known(state, zone) and is_sea(state, zone) != (officer.branch == "navy"):
            raise Illegal(f"{zone} is no place for an officer of the {officer.branch}.")
        held = officer.branch == "army" and state.owner(zone) in play.ruleset.enemies(self.power)
        if held or (self.fleeing and zone == officer.zone):
            raise Illegal(f"{zone} is not friendly to him. Name another zone.")
        play.update_zone(zone, sea=officer.branch == "navy")
        station(play, officer, zone, f"goes to {zone}")
        tell(play, f"{named(state, officer)} goes to {zone}, by his player's word.")
        recall_six_stars(play, OFFICERS.id)


def recall_six_stars(play: Play, rule: str) -> None:
    """A 6-star who is away from a free capital goes back to it."""
    for officer in corps(play.state).officers:
        if officer.rank == SIX_STARS and officer.on_duty:
            posts = headquarters(play.state, officer)
            open = [zone for zone in posts if safe(play.state, officer, zone)]
            if officer.zone not in posts and open and capital_is_free(play.state, officer.power):
                send(play, officer, open, "goes", rule)
