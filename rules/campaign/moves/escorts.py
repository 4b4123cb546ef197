"""`/mission` with escorts that name their own bases. At a table, that is the player's word."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from rules.campaign.moves.sources import read_sourced
from rules.play import Play
from rules.state import Mission, State
from rules.turn import attacks
from rules.turn.missions import Kind
from rules.turn.ordering import DeclareMission
from rules.units import Force, merge


class DeclareEscorted(DeclareMission, frozen=True):
    def _own(self, state: State, option: str, text: str) -> Force:
        read = partial(super()._own, state, option)
        return read_sourced(state, option, text, read) if option == "escorts" else read(text)

    def _declare(self, play: Play, kind: Kind, zone: str) -> None:
        super()._declare(play, kind, zone)
        attack = play.turn.target(zone)
        assert attack is not None
        parts = tuple(part for mission in attack.missions for part in _by_base(mission))
        attacks.store(play, replace(attack, missions=parts))


def _by_base(mission: Mission) -> Iterator[Mission]:
    """The mission, and a part for the escorts of each other base."""
    bases: dict[str, Force] = {}
    for group in mission.escorts:
        base = group.origin or mission.source
        bases[base] = merge((*bases.get(base, ()), replace(group, origin="")))
    yield replace(mission, escorts=bases.pop(mission.source, ()))
    for base, escorts in bases.items():
        yield replace(mission, units=(), cargo=(), escorts=escorts, source=base)
