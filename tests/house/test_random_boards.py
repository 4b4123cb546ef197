"""Random sets of the battle rules and officers, in random games on the board."""

from random import Random

import pytest

from rules.campaign.moves.moving import SendMission
from rules.catalogue import packs
from rules.errors import Refusal
from rules.events import BattleEnded, TurnEnded
from rules.game import new_game
from rules.missions.docking import Dock
from rules.missions.harbours import is_port, moored
from rules.missions.port_attacks import PortAttack
from rules.officers.camps import guards, territories
from rules.officers.corps import corps
from rules.officers.exchanges import OfferExchange
from rules.officers.interning import Transfer
from rules.officers.moving import Move as MoveOfficer
from rules.officers.roster import Appoint
from rules.standing import SetOrders, read_standing_orders
from rules.turn.attacks import Declaration
from rules.turn.missions import kinds
from tests.campaign.random_player import BOARDS, RandomPlayer, action
from tests.support.core import MODES, of

ORDERS = [
    *("ask me", "scramble all", "intercept all", "kamikaze 2", "evacuate all", "force battle"),
    *("retreat after round 1", "retreat after round 2", "retreat 1 inf after round 1", "none"),
]
# What the referee asks only when it cannot see the board.
UNSEEN = {"award-claim", "guard-stays", "how-far", "officer-whereto", "which-camp", "loading"}


def legal_rules(board, dice, seed):
    random, chosen = Random(f"rules {board} {seed}"), []
    ids = sorted({id for pack in packs().values() for id in pack.members})
    random.shuffle(ids)
    for id in ["chain-of-command", *ids[: random.randint(len(ids) // 3, len(ids))]]:
        try:
            new_game(board, style="board", dice=dice, rules=", ".join([*chosen, id]))
        except Refusal:
            continue
        chosen.append(id)
    return ", ".join(chosen)


class Veteran(RandomPlayer):
    """Also uses ports, officers and camps, and gives the orders that house rules add."""

    def __init__(self, board, seed, dice):
        super().__init__(board, seed, legal_rules(board, dice, seed), dice)
        self.officered = any(setting.id == "officers" for setting in self.state.ruleset.rules)

    def audit(self, events):
        super().audit(events)
        state = self.state
        assert not UNSEEN & {request.__struct_config__.tag for request in state.requests}
        if any(isinstance(event, TurnEnded) for event in events) and not state.agenda:
            assert all(guards(state.zone(c.zone).units, c.power) for c in corps(state).camps)

    def ports(self, power, near):
        allied, state = self.state.ruleset.allied, self.state
        return [z for z in near if is_port(state, z) and allied(state.owner(z), power)]

    @action("purchase", weight=2)
    def take_a_stance(self, power):
        try:
            orders, _ = read_standing_orders(self.state, self.pick(ORDERS))
        except Refusal:
            return
        self.attempt(SetOrders(power, orders))

    @action("purchase", weight=3)
    def appoint(self, power):
        if self.officered and (forces := self.forces(power, "land", "sea")):
            self.attempt(Appoint(power, str(self.random.randint(1, 6)), self.pick(forces)[0]))

    @action("combat_move", "noncombat_move")
    def move_officer(self, power):
        if officers := corps(self.state).on_duty(power):
            officer = self.pick(officers)
            self.attempt(MoveOfficer(officer.id, self.pick(self.near(officer.zone, 2))))

    @action("combat_move", "noncombat_move")
    def shift_prisoner(self, power):
        held = [officer.id for officer in corps(self.state).officers if officer.captor == power]
        if held and self.chance(0.3):
            self.attempt(OfferExchange(power, (self.pick(held),), ()))
        elif held and (zones := territories(self.state, power)):
            self.attempt(Transfer(self.pick(held), self.pick(zones)))

    @action("noncombat_move", weight=3)
    def enter_port(self, power):
        for sea, ships in self.forces(power, "sea"):
            if (ports := self.ports(power, self.near(sea, 2))) and self.chance(0.5):
                self.attempt(Dock(power, True, self.pick(ports), self.some(ships), sea))

    @action("combat_move", "noncombat_move")
    def leave_port(self, power):
        if ports := [zone for zone, _ in self.forces(power, "sea") if moored(self.state, zone)]:
            self.attempt(Dock(power, False, self.pick(ports)))

    @action("combat_move", weight=2)
    def attack_port(self, power):
        state = self.state
        ports = [z for z in state.zones if moored(state, z) and self.hostile(power, z)]
        known = [id for id, kind in kinds(state).items() if isinstance(kind, PortAttack)]
        if ports and known:
            port, kind = self.pick(ports), self.pick(known)
            for source, units in self.forces(power, self.pick(["sea", "air"])):
                if source in self.near(port, 3):
                    self.attempt(
                        SendMission(power, kind, Declaration(port, self.some(units), source))
                    )


@pytest.mark.parametrize(
    ("board", "dice"),
    [(BOARDS[0], MODES[0]), (BOARDS[2], MODES[2]), (BOARDS[3], MODES[3]), (BOARDS[4], MODES[1])],
)
def test_every_unit_is_accounted_for_and_no_fact_is_asked(board, dice):
    player = Veteran(board, 1, dice).play(rounds=2)
    assert player.state.round == 3 or player.state.winner
    assert of(BattleEnded, player)
