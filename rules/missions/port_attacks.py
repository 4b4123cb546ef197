"""What every attack on ships in port has in common."""

from rules.combat import forces
from rules.errors import Illegal
from rules.missions import sortie
from rules.missions.harbours import berth, is_port, moored
from rules.play import Play
from rules.state import Attack, Mission, State
from rules.turn.missions import Kind
from rules.units import Force


class PortAttack(Kind):
    def check_port(self, state: State, attack: Attack, force: Force) -> None:
        if not is_port(state, attack.zone):
            raise Illegal(f"{attack.zone} is no port in this game. Name the territory of one.")
        if attack.stated and not moored(state, attack.zone, attack.defenders):
            raise Illegal(f"No ship is in port at {attack.zone}. List them in defenders:.")
        forces.check_attack(state, force, sea=True)

    def engage(
        self, play: Play, attack: Attack, missions: tuple[Mission, ...], ashore: Force
    ) -> str:
        """Open the fight, and name the ships' sea zone. `ashore` are the land-based defenders."""
        ships = moored(play.state, attack.zone)
        sea = berth(play.state, attack.zone, ships)
        powers = (play.turn.power, attack.against)
        sortie.begin(
            play, self.id, attack.zone, powers, sortie.flight(missions), ships + ashore, sea=True
        )
        return sea
