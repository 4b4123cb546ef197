"""The position after the battles at its best, to try later orders on. It is never played."""

from msgspec import Struct

from rules.campaign.moves.targets import submerge
from rules.campaign.phases import AfterBattles
from rules.combat.capture import hand_over
from rules.play import Play
from rules.state import Attack
from rules.turn.missions import recall
from rules.turn.muster import declared
from rules.units import MOVED, join, split


class SupposeVictory(Struct, frozen=True):
    """Every attack wins with no loss. Nothing is rolled, and no defender's orders are read."""

    def apply(self, play: Play) -> None:
        submerge(play)
        for attack in play.turn.targets:
            recall(play, attack.zone, attack.missions)
            if attack.battle:
                _win(play, attack)
        play.update(requests=(), agenda=())
        play.update_turn(targets=(), phase="noncombat_move")
        play.push(AfterBattles())


def _win(play: Play, attack: Attack) -> None:
    state, zone, power = play.state, attack.zone, play.state.attacker(attack.zone)
    troops = [group for mission in attack.missions for group in mission.cargo]
    for sea in state.neighbours(zone):
        cargo, rest = split(state.zone(sea).units, lambda group: group.bound == zone)
        troops += (group.bare().marked(MOVED) for group in cargo)
        play.update_zone(sea, units=join(rest, ()))
    stay = (g for g in state.zone(zone).units if state.ruleset.allied(power, g.owner))
    play.update_zone(zone, units=join(stay, troops), contested=False)
    if attack.defenders or not attack.sea:
        play.update_turn(fought=(*play.turn.fought, zone))
    force = (*declared(attack), *troops)
    if not attack.sea and any(state.ruleset.domain(group) == "land" for group in force):
        quietly = Play(play.state)  # what a capture sets off may roll dice, or end the game
        hand_over(quietly, zone, power)
        play.state = quietly.state
        play.update_turn(taken=(*play.turn.taken, zone))
