"""Random battles and turns, with random orders and answers, in every edition and dice mode."""

import os
from collections import Counter
from itertools import product

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

import rules
from rules import stored
from rules.combat.choosing import Choosing
from rules.combat.hits import count, place, wounds
from rules.dice.volley import Pool
from rules.engine import Answer, Faces, advance, pending
from rules.errors import Illegal
from rules.events import BattleBegan, BattleEnded, Captured, Lost
from rules.play import Play
from rules.requests import Roll
from rules.state import State
from rules.turn.turns import EndTurn
from rules.units import ABOARD, HIT, OFFSHORE, Group, tally
from rules.view import view
from tests.support.core import EDITIONS, MODES, Table, of

SCALE = int(os.environ.get("PLAY_SCALE", "1"))  # for a longer run by hand
MOST_STEPS = 600
SEA = "6 Sea Zone"
PARAMETERS = {
    "low-luck": ["", "aa=per-type", "aa=per-plane"],
    "no-luck-carry": ["", "hit-cost=3", "between-battles=true"],
}
every_game = pytest.mark.parametrize(("edition", "mode"), list(product(EDITIONS, MODES)))


def examples(count):
    return settings(
        max_examples=count * SCALE,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


class Dealer:
    """Writes random forces and orders, as a player would type them."""

    def __init__(self, random, edition, mode):
        self.random = random
        self.mode = f"{mode} {random.choice(PARAMETERS.get(mode, ['']))}"
        self.types = rules.resolve(edition).units

    def some(self, domain, least=0, owners=("",), guns=False):
        kinds = [u for u in self.types.values() if u.domain == domain]
        kinds = [u for u in kinds if guns or u.id != "aa_gun"]
        entries = []
        for unit in self.random.choices(kinds, k=self.random.randint(least, 3)):
            damaged = "damaged" if unit.hits > 1 and self.random.random() < 0.3 else ""
            owner = self.random.choice(owners)
            entry = f"{self.random.randint(1, 3)} {damaged} {owner} {unit.id}"
            if domain == "air" and self.random.random() < 0.2:
                entry += f" ({self.random.randint(1, 2)} moves left)"
            entries.append(entry)
        return entries

    def army(self, owners=("",), guns=False):
        return ", ".join(self.some("land", 1, owners, guns) + self.some("air", 0, owners)[:2])

    def fleet(self, owners=("",), guest=""):
        loaded = [
            "1 transport (2 infantry)",
            "1 transport (1 tank)",
            "2 transports (2 infantry, 1 artillery)",
            f"1 carrier (2 {guest} fighters)",
            f"2 carriers (1 {guest} fighter)",
        ]
        ships = self.some("sea", 1, owners) + self.random.sample(loaded, self.random.randint(0, 2))
        return ", ".join(ships + self.some("air", 0, owners)[:1])

    def orders(self):
        random = self.random
        listed = random.sample(list(self.types), 4)
        amounts = ["", "", "1 ", "all but 1 "]
        entries = ", ".join(random.choice(amounts) + unit for unit in listed)
        clauses = [
            [f"sink {entries}", "cheapest first", "lose destroyer, tip battleship"],
            ["keep 1 land unit", "keep 2 fighters", "keep nothing"],
            ["retreat after round 2", "retreat at 3 units", "retreat when only aircraft are left"],
            ["submerge", "submerge 1", "never submerge"],
            ["ask me", "ask me", "ask me if a fighter would be lost"],
        ]
        return "; ".join(random.choice(kind) for kind in clauses if random.random() < 0.5)


def play_out(state, random):
    """Play until nothing is open, checking at each step what must always hold."""
    events = []
    for _ in range(MOST_STEPS):
        if not pending(state):
            assert state.battle is None
            assert state.agenda == ()
            return state, events
        request = random.choice(pending(state))
        if isinstance(request, Roll):
            input = Faces(request.id, tuple(random.randint(1, 6) for _ in range(request.count)))
        else:
            input = Answer(request.id, random.choice(accepted(state, request)))
        saved = stored.loads(stored.dumps(state), State)
        assert saved == state
        state, more = advance(state, input)
        assert advance(saved, input) == (state, more)
        events += more
    pytest.fail(f"still going after {MOST_STEPS} steps")


def accepted(state, question):
    """The offered answers that keep the fight going, having tried every one."""
    choices = question.prompt(view(state, [question.power])).choices
    answers = [choice.value for choice in choices if not choice.form]
    assert len(set(answers)) == len(answers)
    effects = []
    for answer in answers:
        advance(state, Answer(question.id, answer))
        # Compared at once, because different answers can lead to the same end of a battle.
        play = Play(state)
        Answer(question.id, answer).apply(play)
        effects.append((play.state, play._pushed))
    typed = len(answers) < len(choices) and isinstance(question, Choosing)
    assert typed or any(effect != effects[0] for effect in effects), "a question with one answer"
    return [answer for answer in answers if not answer.startswith("cancel")]


def census(*forces):
    counts = Counter()
    for group in (group for force in forces for group in force if OFFSHORE not in group.marks):
        assert group.count > 0
        counts[group.type] += group.count
    return counts


def check_conserved(events):
    """Each unit that began a battle is still there, has retreated, or was reported lost."""
    for event in events:
        if isinstance(event, BattleBegan):
            began, lost, seized = census(event.attackers, event.defenders), (), ()
        elif isinstance(event, Lost):
            lost += event.units
        elif isinstance(event, Captured):
            seized = event.seized
        elif isinstance(event, BattleEnded):
            left = event.attackers + event.defenders + event.retreated
            assert census(left, seized, lost) == began
            assert census(event.lost) == census(lost)
            assert not any(HIT in group.marks for group in left)
            for force in (event.attackers, event.defenders, event.retreated):
                afloat = {group.hold for group in force if ABOARD not in group.marks}
                assert all(g.hold and g.hold in afloat for g in force if ABOARD in g.marks)


def unless_unarmed(refusal):
    """Random fleets are sometimes all carriers and transports, which 1940 refuses."""
    assume("attack value" not in str(refusal))
    raise refusal


@every_game
@examples(8)
@given(random=st.randoms(use_true_random=True))
def test_a_single_battle_ends_conserves_units_and_survives_saving(edition, mode, random):
    deal = Dealer(random, edition, mode)
    forces = random.choice(
        [
            {"attacker": deal.army(), "defender": deal.army(guns=True)},
            {"attacker": deal.army(), "defender": deal.army(guns=True), "bombard": "2 battleships"},
            {"attacker": deal.fleet(), "defender": deal.fleet()},
        ]
    )
    battle = rules.SingleBattle(
        **forces, attacker_orders=deal.orders(), defender_orders=deal.orders()
    )
    try:
        state, events = advance(State(rules.resolve(edition, deal.mode)), battle)
    except Illegal as refusal:
        unless_unarmed(refusal)
    events += play_out(state, random)[1]
    assert sum(isinstance(event, BattleEnded) for event in events) == 1
    check_conserved(events)


@every_game
@examples(5)
@given(random=st.randoms(use_true_random=True))
def test_a_turn_ends_conserves_units_and_accepts_every_choice_it_offers(edition, mode, random):
    deal = Dealer(random, edition, mode)
    table = Table(edition, deal.mode)
    ally = "india" if edition == "pacific2001" else "uk"
    power, enemy, guest, owners = random.choice(
        [("japan", "us", "", ("", "", ally)), ("us", "japan", ally, ("",))]
    )
    for each in ("japan", "us", ally):
        table.orders(each, deal.orders())

    def attack(zone, units, defenders="", **route):
        table.attack(zone, units, defenders, power, against=enemy, **route)

    try:
        attack(SEA, deal.fleet(guest=guest), deal.fleet(owners), source="7 Sea Zone")
    except Illegal as refusal:
        unless_unarmed(refusal)
    for beach in random.sample(["Korea", "Malaya"], random.randint(0, 2)):
        via = random.choice([SEA, SEA, "9 Sea Zone"])
        attack(beach, deal.army(), deal.army(owners, guns=True), via=via, bombard="1 battleship")
    for source in random.sample(["Siam", "Yunnan"], random.randint(0, 2)):
        attack("Malaya", deal.army(), deal.army(owners, guns=True), source=source)
    declared = {attack.zone for attack in table.state.turn.attacks}

    table.state, table.events = play_out(table.state, random)
    assert set(table.state.turn.fought) == declared
    check_conserved(table.events)
    check_landings(table, power)
    table.send(EndTurn(power))
    for zone in table.state.zones.values():
        assert all(g.marks <= {ABOARD} and not g.bound and g.count > 0 for g in zone.units)


def check_landings(table, power):
    """The troops that land from the contested sea are those that were bound there and survived."""
    sea, *others = sorted(of(BattleEnded, table), key=lambda end: not end.sea)
    blocked = any(table.state.ruleset.has(group, "surface") for group in sea.defenders)
    began = {event.zone: event.attackers for event in of(BattleBegan, table)}
    for beach in ("Korea", "Malaya"):
        landed = (g for g in began.get(beach, ()) if g.origin == SEA and OFFSHORE not in g.marks)
        aboard = (g for g in sea.attackers if g.bound == beach and not blocked)
        assert tally(landed) == tally(aboard)
    for end in others:
        assert (table.state.owner(end.zone) == power) == (end.outcome == "taken")


def most_hits(shots, lives):
    """Try every target for every hit."""
    if not shots:
        return 0
    open_to_it = [unit for unit in shots[0] if lives[unit]]
    placed = (1 + most_hits(shots[1:], lives - Counter([unit])) for unit in open_to_it)
    return max([most_hits(shots[1:], lives), *placed])


SHIPS = st.sampled_from(["submarine", "transport", "cruiser", "battleship", "fighter"])


@examples(200)
@given(
    fleet=st.dictionaries(SHIPS, st.integers(1, 2), min_size=1),
    fire=st.lists(st.tuples(st.frozensets(SHIPS, min_size=1), st.integers(0, 2)), max_size=3),
    random=st.randoms(use_true_random=True),
)
def test_any_order_of_loss_places_as_many_hits_as_brute_force_can(fleet, fire, random):
    ruleset = rules.resolve("aa50")
    wanted = wounds(ruleset, tuple(Group("uk", unit, n) for unit, n in fleet.items()))
    random.shuffle(wanted)
    pools = [Pool(tuple(targets), sure=hits) for targets, hits in fire]
    shots = [targets for targets, hits in fire for _ in range(hits)]
    lives = Counter({unit: n * (2 if unit == "battleship" else 1) for unit, n in fleet.items()})

    placed = place(ruleset, pools, wanted)
    taken = Counter()
    for wound in placed:
        taken[wound.group.type] += wound.hits
    assert count(placed) == most_hits(shots, lives)
    assert most_hits(shots, taken) == count(placed), "some hit is on a target it cannot reach"
    warships = lives - Counter(transport=2)
    assert count(placed) - taken["transport"] == most_hits(shots, warships)
