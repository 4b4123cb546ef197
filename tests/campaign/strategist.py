"""A random player who also uses what the Pacific 1940 house rules add."""

from rules.campaign.economy.purchasing import Buy
from rules.campaign.moves.moving import Move, SendMission
from rules.events import BattleBegan
from rules.house.pacific_1940.joint_allied_turn import Agree
from rules.turn.attacks import Declaration
from rules.units import ABOARD
from tests.campaign.diplomat import Diplomat
from tests.campaign.random_player import action

BOMB = "atomic-bomb"


class Strategist(Diplomat):
    @action("combat_move", weight=12)
    def drop_bomb(self, power):
        zones = [zone for zone in self.state.board.places if self.state.owner(zone) == "japan"]
        targets = [zone for zone in zones if "factory_major" in self.state.zone(zone).facilities]
        bases = [z for z, units in self.forces(power, "air") for g in units if g.type == "bomber"]
        if power == "us" and targets and bases:
            typed = Declaration(self.pick(targets), "1 bomber", self.pick(bases))
            self.attempt(SendMission(power, BOMB, typed))

    @action("combat_move", weight=8)
    def take_paris(self, power):
        if power == "germany" and self.state.owner("France") == "france":
            for source, units in self.forces(power, "land"):
                if "France" in self.state.neighbours(source):
                    troops = [group for group in units if group.type != "aa_gun"] or units
                    self.move(power, self.some(troops), source, "France")

    @action("combat_move", weight=4)
    def join_in(self, power):
        """Add to an ally's attack."""
        for attack in self.state.turn.attacks:
            near = self.near(attack.zone, 2)
            forces = self.forces(power, "air", "sea" if attack.sea else "land")
            if forces := [force for force in forces if force[0] in near]:
                source, units = self.pick(forces)
                self.move(power, self.some(units), source, attack.zone)

    @action("combat_move", weight=0.5)
    def agree(self, power):
        movers = self.state.turn.movers
        order = ", ".join(self.random.sample(movers, len(movers)))
        self.attempt(Agree(power, order, self.pick(movers)))

    @action("purchase", weight=4)
    def buy_bomber(self, power):
        if power == "us":
            self.attempt(Buy(power, "1 bomber"))

    @action("noncombat_move", weight=6)
    def stage_bombers(self, power):
        """Towards Japan, by the friendly ground that is nearest to it."""
        near = [z for z in self.near("Japan", 9, sea=False) if not self.hostile(power, z)]
        for source, units in self.forces(power, "air") if power == "us" else ():
            if source in near and any(group.type == "bomber" for group in units):
                reach = self.near(source, 7)
                for goal in (zone for zone in near[: near.index(source)] if zone in reach):
                    if self.attempt(Move(power, Declaration(goal, "1 bomber", source))):
                        break

    def audit(self, events):
        super().audit(events)
        for battle in (event for event in events if isinstance(event, BattleBegan)):
            owners = {group.owner for group in battle.attackers if ABOARD not in group.marks}
            enemies = {group.owner for group in battle.defenders} & {*self.state.ruleset.powers}
            assert all(self.state.at_war(a, b) for a in owners for b in enemies), battle
