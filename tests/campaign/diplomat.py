"""A random player who also declares war, and checks that nobody fights a power at peace."""

from rules.campaign.politics.war import DeclareWar, at_peace_with
from rules.events import BattleBegan
from tests.campaign.random_player import RandomPlayer, action


class Diplomat(RandomPlayer):
    @action("combat_move", weight=1.5)
    def declare_war(self, power):
        """Often one that the rules do not yet allow."""
        if others := at_peace_with(self.state, power):
            self.attempt(DeclareWar(power, self.pick([*others, "all"])))

    def audit(self, events):
        super().audit(events)
        for battle in (event for event in events if isinstance(event, BattleBegan)):
            owners = {group.owner for group in battle.defenders}
            assert all(self.state.at_war(battle.power, owner) for owner in owners), battle
