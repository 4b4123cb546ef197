"""What an attack has odds for."""

from rules.state import Attack
from rules.turn.muster import declared
from rules.units import SEABORNE


def fights(attack: Attack) -> list[str]:
    """The kinds of mission that are flown against a zone, and then "" if it has a battle."""
    kinds = dict.fromkeys(mission.kind for mission in attack.missions if not mission.cargo)
    return [*kinds, *[""] * attack.battle]


def seas_before(attack: Attack) -> list[str]:
    """The sea zones that an attack lands from. Any battle there is fought first."""
    return list(dict.fromkeys(g.origin for g in declared(attack) if SEABORNE in g.marks))
