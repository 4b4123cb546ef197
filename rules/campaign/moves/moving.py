"""`/move`, `/attack` and `/mission` on the board."""

from msgspec import Struct

from rules.campaign.moves.confirming import show_reading
from rules.campaign.moves.naming import read_order
from rules.campaign.moves.orders import give
from rules.campaign.position import act
from rules.errors import Illegal
from rules.play import Play
from rules.state import Order
from rules.turn.attacks import Declaration
from rules.turn.ordering import DeclareMission, read_kind, read_mission_zone


def enter_move_phase(play: Play, power: str, combat: bool | None) -> None:
    """Declarations stay open until the last defender has answered."""
    turn = play.state.turn
    if turn and turn.phase == "combat" and not turn.rolling:
        if not combat:
            raise Illegal(
                "The attacks wait for their defenders, and the non-combat move follows them. "
                "Until then, /attack can still add to the combat move."
            )
        act(play, power)
    elif turn and turn.rolling:
        raise Illegal("The battles have begun. Move again when they are over; see /game status.")
    else:
        phases = ["combat_move"] * (combat is not False) + ["noncombat_move"] * (not combat)
        act(play, power, *phases)


class Move(Struct, frozen=True):
    """`/move`, or with `attack`, `/attack`."""

    power: str
    declaration: Declaration
    attack: bool = False

    def apply(self, play: Play) -> None:
        enter_move_phase(play, self.power, self.attack or None)
        give(play, read_order(play.state, self.power, self.declaration, self.attack))
        show_reading(play)


class SendMission(DeclareMission, frozen=True):
    def apply(self, play: Play) -> None:
        kind = read_kind(play.state, self.kind)
        enter_move_phase(play, self.power, kind.combat)
        zone = read_mission_zone(play.state, kind, self.declaration.zone)
        mission = self.read(play.state, kind)
        give(
            play,
            Order(self.power, mission.units, mission.source, mission.via, zone, mission=mission),
        )
        show_reading(play)
