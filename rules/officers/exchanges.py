"""Exchanging prisoners."""

from msgspec import Struct

from rules.errors import Illegal, Malformed
from rules.events import Note
from rules.officers.camps import close_if_empty, release
from rules.officers.corps import Officer, corps, named, tell
from rules.officers.definitions import CAMPS
from rules.officers.placing import check_quiet
from rules.play import Play
from rules.requests import Choice, Prompt, Question, keyword
from rules.state import State
from rules.wording import listed


class OfferExchange(Struct, frozen=True):
    """A power offers some of its prisoners, for some of its side's officers or for nothing."""

    power: str
    given: tuple[int, ...]
    wanted: tuple[int, ...]

    def apply(self, play: Play) -> None:
        officers = [o for o in corps(play.state).officers if o.id in self.given + self.wanted]
        holders = {officer.captor for officer in officers if officer.id in self.wanted}
        if len(holders) > 1:
            raise Illegal("Different powers hold those officers. Make each captor his own offer.")
        to = holders.pop() if holders else officers[0].power
        # A new offer between two powers takes the place of the last, whoever made it.
        play.withdraw(
            *(
                r
                for r in play.state.requests
                if isinstance(r, Exchange) and {r.power, r.by} == {to, self.power}
            )
        )
        offer = Exchange(self.power, self.given, self.wanted, power=to)
        play.request(offer)
        play.emit(Note(" ".join(offer.prompt(play.state).lines), quiet=True))


class Exchange(Question, frozen=True, tag="exchange"):
    by: str
    given: tuple[int, ...]
    wanted: tuple[int, ...]
    blocking = False
    by_name = True

    def _held(self, state: State) -> list[Officer] | None:
        """All the officers concerned, or None if any is no longer held as he was."""
        captors = dict.fromkeys(self.given, self.by) | dict.fromkeys(self.wanted, self.power)
        held = [o for o in corps(state).officers if o.captor and captors.get(o.id) == o.captor]
        return held if len(held) == len(captors) else None

    def prompt(self, view: State) -> Prompt:
        name = view.ruleset.power_name(self.by)
        choices = (Choice("accept", "Accept"), Choice("decline", "Decline"))
        line = "One of the officers is no longer a prisoner, so the offer is void."
        if held := self._held(view):
            given, wanted = (
                listed(named(view, o) for o in held if o.id in ids)
                for ids in (self.given, self.wanted)
            )
            line = f"{name} offers {given} for {wanted or 'nothing'}."
        ask = f"{name} offers an exchange."
        return Prompt(ask, "Exchange of prisoners", (line,), choices if held else choices[1:])

    def answer(self, play: Play, text: str) -> None:
        word, _ = keyword(text)
        name = play.ruleset.power_name(self.power)
        if word in ("decline", "no", "refuse"):
            tell(play, f"{name} declines the exchange.", CAMPS.id)
            return
        if word not in ("accept", "yes"):
            raise Malformed("Answer accept or decline.")
        if not (held := self._held(play.state)):
            raise Illegal("One of the officers is no longer a prisoner. Decline, and offer anew.")
        check_quiet(play.state, *(officer.zone for officer in held))
        tell(play, f"{name} accepts the exchange.", CAMPS.id)
        for officer in held:
            release(play, officer, "exchanged")
            close_if_empty(play, officer.zone)
