"""Exchanging prisoners."""

from msgspec import Struct

from rules.errors import Illegal, Malformed
from rules.events import Note
from rules.officers.camps import close_if_empty, release
from rules.officers.corps import Officer, corps, named, tell
from rules.officers.definitions import CAMPS
from rules.officers.placing import Lapsing, check_quiet, unsettled
from rules.play import Play
from rules.requests import Choice, Prompt, keyword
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


class Exchange(Lapsing, frozen=True, tag="exchange"):
    by: str
    given: tuple[int, ...]
    wanted: tuple[int, ...]
    by_name = True

    def concerns(self, id: int) -> bool:
        return id in self.given + self.wanted

    def _held(self, state: State) -> list[Officer]:
        return [officer for officer in corps(state).officers if self.concerns(officer.id)]

    def prompt(self, view: State) -> Prompt:
        name = view.ruleset.power_name(self.by)
        given, wanted = (
            listed(named(view, o) for o in self._held(view) if o.id in ids)
            for ids in (self.given, self.wanted)
        )
        return Prompt(
            f"{name} offers an exchange.",
            "Exchange of prisoners",
            (f"{name} offers {given} for {wanted or 'nothing'}.",),
            (Choice("accept", "Accept"), Choice("decline", "Decline")),
        )

    def suggested(self, state: State) -> str:
        attacked = any(unsettled(state, officer.zone) for officer in self._held(state))
        return "decline" if attacked else "accept"

    def answer(self, play: Play, text: str) -> None:
        word, rest = keyword(text)
        name = play.ruleset.power_name(self.power)
        if word in ("decline", "no", "refuse") and not rest:
            tell(play, f"{name} declines the exchange.", CAMPS.id)
            return
        if word not in ("accept", "yes"):
            raise Malformed("Answer accept or decline.")
        held = self._held(play.state)
        check_quiet(play.state, *(officer.zone for officer in held))
        tell(play, f"{name} accepts the exchange.", CAMPS.id)
        for officer in held:
            release(play, officer, "exchanged")
            close_if_empty(play, officer.zone)
