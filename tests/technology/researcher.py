"""The random player, taught to research and to use what it finds."""

from rules.campaign.economy.treasury import purses
from rules.campaign.moves.moving import SendMission
from rules.technology.researching import Research
from rules.turn.attacks import Declaration
from tests.campaign.random_player import RandomPlayer, action


class Researcher(RandomPlayer):
    @action("purchase", weight=5)
    def research(self, power):
        purse = self.pick(purses(self.state, power))
        self.attempt(Research(purse, self.pick("0123"), self.pick(["", "1", "2"])))

    @action("combat_move")
    def fire_rockets(self, power):
        zones = self.state.board.places
        if goals := [z for z in zones if self.state.zone(z).facilities and self.hostile(power, z)]:
            for zone in self.random.sample(goals, min(len(goals), 4)):
                if self.attempt(SendMission(power, "rockets", Declaration(zone, "1"))):
                    return

    @action("combat_move", weight=2)
    def drop_paratroopers(self, power):
        """By bomber or from an air base: the edition refuses one of the two."""
        attacked = [attack.zone for attack in self.state.turn.attacks if not attack.sea]
        for source, units in self.forces(power, "land", "air"):
            based = "air_base" in self.state.zone(source).facilities
            carried = any(group.type == "bomber" for group in units)
            zones = self.near(source, 3, sea=False) if based or carried else []
            zones = [zone for zone in zones if zone in attacked] or zones * (not based)
            if zone := self.goal(power, zones):
                named, cargo = ("1 infantry", "") if based else ("1 bomber", "1 infantry")
                typed = Declaration(zone, named, source)
                if self.attempt(SendMission(power, "paratroopers", typed, cargo=cargo)):
                    return
