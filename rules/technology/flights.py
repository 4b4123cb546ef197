"""What rockets and paratroopers share: being a mission, and finding the way."""

from rules.errors import Illegal
from rules.hooks import Rule
from rules.state import State
from rules.technology.advances import has
from rules.turn.missions import Kind


class AdvanceKind(Kind):
    """A mission that goes by its advance's name, and that only those who have it may fly."""

    advance: Rule

    @property
    def id(self) -> str:
        return self.advance.id

    def mover(self, state: State) -> str:
        assert state.turn is not None
        if not has(state, state.turn.power, self.advance):
            raise Illegal(
                f"{state.ruleset.power_name(state.turn.power)} does not have "
                f"{self.advance.name.lower()}. /research may find them."
            )
        return state.turn.power


def in_range(state: State, power: str, start: str, steps: int) -> list[str]:
    """The zones within so many steps, by a way that crosses no neutral and nobody at peace."""

    def open(zone: str) -> bool:
        place, owner = state.board.places.get(zone), state.owner(zone)
        if place is None or place.sea:
            return True
        known = owner in state.ruleset.powers and not place.impassable
        return known and (state.ruleset.allied(owner, power) or state.at_war(power, owner))

    found = [start]
    for _ in range(steps):
        beyond = (
            n for zone in found if zone == start or open(zone) for n in state.neighbours(zone)
        )
        found = list(dict.fromkeys([*found, *beyond]))
    return found[1:]
