"""The random player of the Pacific variants: it draws and plays secrets, and lends to China."""

from rules.engine import advance
from rules.house.pacific_variants.china_loans import Lend
from rules.house.pacific_variants.playing import PlayVariant
from rules.house.pacific_variants.secret_variants import Draw
from tests.campaign.random_player import RandomPlayer, action


class Conspirator(RandomPlayer):
    def __init__(self, board, seed=0, rules="", **options):
        super().__init__(board, seed, rules, **options)
        self.state = advance(self.state, Draw(self.name))[0]

    @action("purchase", weight=0.3)
    def play_variant(self, power):
        self.attempt(PlayVariant(power))

    @action("combat_move")
    def lend(self, power):
        self.attempt(Lend(power, str(self.random.randint(1, 6))))
