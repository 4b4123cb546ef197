"""Random battles and missions under random legal rule sets, in every dice mode."""

import os
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from bot.render.reports import reports
from rules import Refusal, stored
from rules.catalogue import home_packs
from rules.engine import Answer, Faces, advance, pending, questions
from rules.events import BattleEnded, Began, Captured, Lost, MissionBegan, MissionEnded
from rules.game import new_game
from rules.missions.harbours import PortCall
from rules.officers.roster import Appoint
from rules.requests import Roll
from rules.standing import SetOrders, read_standing_orders
from rules.state import State
from rules.turn.attacks import Declaration
from rules.turn.declaring import Declare
from rules.turn.missions import kinds
from rules.turn.ordering import DeclareMission
from rules.turn.retreating import OrderRetreat
from rules.turn.turns import EndTurn
from rules.units import HIT, OFFSHORE
from rules.view import view
from tests.support.core import MODES

SCALE = int(os.environ.get("PLAY_SCALE", "1"))  # for a longer run by hand
MOST_STEPS = 2_000
RULES = [id for pack in home_packs().values() for id in pack.members]
# Each has a factory or a base on a coast, and a sea zone that some rule lists.
FRONTS = {
    "aa50-1942": [
        "Japan",
        "Manchuria",
        "Kiangsu",
        "Kwangtung",
        "Karelia S.S.R.",
        "France",
        "India",
    ],
    "global-1940": ["Japan", "Korea", "Philippines", "Kwangtung", "Malaya", "Western Germany"],
    "1942": ["Japan", "India", "Karelia S.S.R.", "Germany", "United Kingdom"],
    "pacific-2001": ["Japan", "Korea", "Philippines", "Malaya", "Hong Kong", "Hawaii", "Java"],
    "open": ["Malaya", "Okinawa", "Korea", "Siam"],
}
ORDERS = [
    ["ask me", "ask me", "never ask"],
    ["retreat after round 2", "retreat at 3 units", "retreat when only aircraft are left"],
    ["retreat 1 inf after round 1", "retreat 1 ftr, 1 dd", "retreat tanks after round 2"],
    ["submerge", "submerge 1"],
    ["hunt all", "hunt 1", "no hunt"],
    ["intercept 1", "no intercept"],
    ["scramble all", "scramble 1"],
    ["kamikaze 2", "kamikaze 1 carrier"],
    ["coastal fire 1", "no coastal fire"],
    ["evacuate", "force battle", "target transport"],
]


class Game:
    def __init__(self, seed, board, mode):
        self.random = random = Random(f"{seed} {board} {mode}")
        edition = random.choice(["aa50", "1940", "pacific2001"]) if board == "open" else ""
        self.open = lambda ids: new_game(board, edition, dice=mode, rules=", ".join(ids))
        self.rules = []
        for id in random.sample(RULES, random.choice([6, 20, len(RULES)])):
            with suppress(Refusal):
                self.open([*self.rules, id])
                self.rules.append(id)
        self.state = self.open(self.rules)
        self.land = FRONTS[board]
        self.events = []

    def attempt(self, input):
        with suppress(Refusal):
            self.state, events = advance(self.state, input)
            self.events += events

    def units(self, *domains, least=1):
        types = [u.id for u in self.state.ruleset.units.values() if u.domain in domains]
        chosen = self.random.choices(
            [t for t in types if t != "aa_gun"], k=least + self.random.randint(0, 2)
        )
        return ", ".join(f"{self.random.randint(1, 3)} {type}" for type in chosen)

    def sea(self, zone):
        coast = [n for n in self.state.neighbours(zone) if "Sea Zone" in n]
        return self.random.choice(coast or ["6 Sea Zone", "36 Sea Zone", "61 Sea Zone"])

    def fleet(self):
        loaded = ["", "", ", 2 transports (2 infantry)", ", 1 carrier (2 fighters)"]
        return (
            self.units("sea", "air")
            + ", 1 destroyer" * self.random.randint(0, 1)
            + self.random.choice(loaded)
        )

    def garrison(self):
        extras = [
            "",
            ", 1 aa",
            ", 2 fighters",
            ", 2 artillery, 1 fighter",
            ", 2 destroyers, 1 submarine",
        ]
        return self.units("land", "air") + self.random.choice(extras)

    def declare(self, power, enemy):
        random, zone = self.random, self.random.choice(self.land)
        sea = self.sea(zone)
        beside = random.choice([*self.state.neighbours(zone), ""])
        against = {"against": enemy if not self.state.owner(zone) else ""}
        match random.choice(["land", "landing", "sea", "mission", "mission"]):
            case "land":
                typed = Declaration(
                    zone, self.units("land", "air"), "", beside, self.garrison(), **against
                )
            case "landing":
                troops = "2 infantry, " + self.units("land", "air")
                ships = random.choice(["", "1 battleship", "1 battleship, 1 destroyer"])
                typed = Declaration(
                    zone, troops, "", sea, self.garrison(), bombard=ships, **against
                )
            case "sea":
                typed = Declaration(sea, self.fleet(), defenders=self.fleet(), against=enemy)
            case _:
                self.mission(power, enemy, zone, sea, beside)
                return
        self.attempt(Declare(power, typed))

    def mission(self, power, enemy, zone, sea, beside):
        random = self.random
        kind = random.choice(list(kinds(self.state).values()))
        home = random.choice([zone, *self.land])
        for units in ["2", "2 bombers", "2 submarines", "2 fighters", self.fleet()]:
            for defenders in (
                [self.fleet()] if kind.at_sea else [self.garrison(), "1 ftr, 2 dd, 1 art"]
            ):
                typed = Declaration(
                    sea if kind.at_sea else zone,
                    units,
                    home * (not kind.combat),
                    beside,
                    defenders,
                    enemy,
                )
                escorts = "1 fighter" * (kind.escorted and random.random() < 0.5)
                before = self.state
                self.attempt(DeclareMission(power, kind.id, typed, escorts, "2 inf" * kind.carries))
                if self.state is not before:
                    return

    def turn(self):
        random, ruleset = self.random, self.state.ruleset
        power = random.choice(["japan", "us", random.choice(list(ruleset.powers))])
        enemy = random.choice(["japan" if ruleset.side(power) == "allies" else "us"])
        for each in ruleset.powers:
            text = "; ".join(random.choice(kind) for kind in ORDERS if random.random() < 0.25)
            self.attempt(SetOrders(each, read_standing_orders(self.state, text)[0]))
        zone = random.choice(self.land)
        if "officers" in self.rules or "pow-camps" in self.rules:
            self.attempt(Appoint(self.state.owner(zone) or enemy, str(random.randint(1, 6)), zone))
        self.attempt(PortCall(power, True, zone, "1 dd, 1 trn (1 inf)", self.sea(zone)))
        self.attempt(OrderRetreat(power, to=random.choice(self.land)))
        for _ in range(random.randint(1, 5)):
            self.declare(power, enemy)
        self.play_out()
        self.state, events = advance(self.state, EndTurn(power, tuple(self.state.ruleset.powers)))
        self.events += events

    def play_out(self):
        random = self.random
        for _ in range(MOST_STEPS):
            if not pending(self.state):
                assert (self.state.battle, self.state.agenda) == (None, ())
                return
            rolls = [request for request in pending(self.state) if isinstance(request, Roll)]
            if rolls:
                faces = tuple(random.randint(1, rolls[0].sides) for _ in range(rolls[0].count))
                input = Faces(rolls[0].id, faces)
            else:
                question = random.choice(questions(self.state))
                choices = question.prompt(view(self.state, question.powers)).choices
                answers = [c.value for c in choices if not c.form and "cancel" not in c.value]
                input = Answer(question.id, random.choice(["default", *answers]))
                assert stored.loads(stored.dumps(self.state), State) == self.state
            self.state, events = advance(self.state, input)
            self.events += events
        pytest.fail("the turn does not end")


def census(*forces):
    counts = Counter()
    for group in (group for force in forces for group in force if OFFSHORE not in group.marks):
        assert group.count > 0
        counts[group.type] += group.count
    return counts


def check_conserved(events):
    began, lost, seized = None, [], ()
    for event in events:
        match event:
            case Began():
                began, lost, seized = event, [], ()
            case Lost():
                lost += event.units
            case Captured() if began and event.power == began.power:
                seized = event.seized
            case BattleEnded():
                after = (event.attackers, event.defenders, event.retreated, seized, lost)
                assert census(*after) == census(began.attackers, began.defenders)
                assert census(lost) == census(event.lost)
                assert not any(HIT in g.marks for g in event.attackers + event.defenders)
            case MissionEnded():
                own = [group for group in lost if group.owner == began.power]
                raiders = [group for group in event.attackers if group.owner == began.power]
                # Paratroops that have jumped are in the battle that follows.
                missing = census(began.attackers) - census(raiders, own)
                assert set(missing) <= ({"infantry"} if event.rule == "paradrop" else set())
                assert not census(raiders, own) - census(began.attackers)


def play(game):
    for _ in range(5):
        game.turn()
        for zone in game.state.zones.values():
            assert all(g.count > 0 and not g.marks & {HIT, OFFSHORE} for g in zone.units)
    return game


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("board", FRONTS)
@pytest.mark.parametrize("seed", range(2 * SCALE))
def test_every_turn_ends_and_conserves_units(seed, board, mode):
    game = play(Game(seed, board, mode))
    check_conserved(game.events)
    assert reports(game.state.ruleset, game.events)


@pytest.mark.parametrize("board", FRONTS)
@pytest.mark.parametrize("seed", range(SCALE))
def test_the_order_of_switching_rules_on_changes_nothing(seed, board):
    one, other = Game(seed, board, "dice"), Game(seed, board, "dice")
    other.state = other.open(Random(seed).sample(other.rules, len(other.rules)))
    assert stored.dumps(one.state) == stored.dumps(other.state)
    for game in (one, other):
        game.turn()
    assert (one.state, one.events) == (other.state, other.events)


# These wait for a late round or a beaten Japan, and have games of their own.
LATE = {"atomic-strike", "atomic-bomb"}


def test_the_random_player_flies_every_kind_of_combat_mission():
    """Each new rule reshuffles the games, so they go on until the rarest mission has come up."""
    known, flown = set(), set()
    for seed in range(80):
        for board in FRONTS:
            game = Game(seed, board, "dice")
            offered = kinds(game.state)
            known |= {id for id, kind in offered.items() if kind.combat} - LATE
            if offered.keys() & (known - flown):
                events = play(game).events
                flown |= {event.rule for event in events if isinstance(event, MissionBegan)}
        if seed >= 5 and known <= flown:
            break
    assert known <= flown
