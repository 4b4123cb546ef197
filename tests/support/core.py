"""Driving the rules core with scripted dice.

A script has a word for each roll and a digit for each die: "116 2" is three dice, then one. The
attacker rolls first, and each side in rising order of hit number.
"""

import rules
from rules.engine import Answer, advance, questions, roll_out
from rules.events import BattleEnded, Fired, Lost, Note
from rules.game import new_game
from rules.standing import SetOrders, read_standing_orders
from rules.turn.attacks import Declaration
from rules.turn.declaring import Declare
from rules.turn.turns import EndTurn
from rules.units import tally
from rules.view import view

MODERN = ("aa50", "1940", "1942")
EDITIONS = (*MODERN, "pacific2001")
MODES = ("dice", "low-luck", "no-luck", "no-luck-carry")
ONE_ROUND = "retreat after round 1"


class Script:
    """A roller that fails unless exactly its rolls are asked for."""

    def __init__(self, dice):
        self.rolls = dice.split()

    def __call__(self, count, sides):
        assert self.rolls, f"the script has run out, and {count} more dice are due"
        faces = self.rolls.pop(0)
        assert len(faces) == count, f"{count} dice are due, and the script has {faces}"
        return [int(face) for face in faces], 0

    def __enter__(self):
        return self

    def __exit__(self, error, *_):
        assert error or not self.rolls, f"never rolled: {self.rolls}"


def battle(attacker, defender, dice="", edition="aa50", mode="", switches="", **options):
    ruleset = rules.resolve(edition, mode, switches)
    with Script(dice) as roller:
        return rules.fight(ruleset, rules.SingleBattle(attacker, defender, **options), roller)


class Table:
    """A game in table style. Every call plays on until a player is needed."""

    def __init__(self, edition="", mode="", board="", switches=""):
        self.state = new_game(board or "open", edition, dice=mode, rules=switches)
        self.events = []

    def send(self, input, dice=""):
        state, events = advance(self.state, input)
        with Script(dice) as roller:
            self.state, rolled = roll_out(state, roller)
        self.events += events + rolled
        return self

    def attack(self, zone, units, defenders="", power="germany", **route):
        if not self.state.board.places:
            route.setdefault("against", "uk" if "uk" in self.state.ruleset.powers else "us")
        return self.send(Declare(power, Declaration(zone, units, defenders=defenders, **route)))

    def orders(self, power, text, zone=""):
        return self.send(SetOrders(power, read_standing_orders(self.state, text)[0], zone))

    def answer(self, text, dice=""):
        """Answer the oldest open question."""
        return self.send(Answer(questions(self.state)[0].id, text), dice)

    def fight(self, dice="", attacker="fight", defender="ready"):
        """Confirm the declarations, and answer for every defender."""
        self.answer(attacker)
        for _ in questions(self.state)[1:]:
            self.answer(defender)
        return self.answer(defender, dice)

    def done(self, power="germany"):
        return self.send(EndTurn(power))

    @property
    def asked(self):
        """The kind and the power of each open question."""
        return [(q.__struct_config__.tag, q.power) for q in questions(self.state)]

    @property
    def prompt(self):
        question = questions(self.state)[0]
        return question.prompt(view(self.state, [question.power]))

    @property
    def choices(self):
        return [choice.value for choice in self.prompt.choices]

    def units(self, zone, power=""):
        return tally(g for g in self.state.zone(zone).units if power in ("", g.owner))


def of(kind, played):
    """The events of one kind in a `Result` or a `Table`."""
    return [event for event in played.events if isinstance(event, kind)]


def survivors(result):
    return result.attacker, result.defender


def outcomes(played):
    return [end.outcome for end in of(BattleEnded, played)]


def volleys(played, role="", rule=None):
    fired = of(Fired, played)
    return [e for e in fired if role in ("", e.role) and rule in (None, e.rule)]


def hits(played, role="", rule=None):
    return [volley.hits for volley in volleys(played, role, rule)]


def thrown(volley):
    """The dice that a volley rolled, as `2@1 1@3`."""
    return " ".join(f"{line.count}@{line.at}" for pool in volley.pools for line in pool.dice)


def losses(played, power):
    """What a power lost each time it took hits. A unit only damaged is `damaged battleship`."""
    return [
        {**tally(e.units), **{f"damaged {unit}": n for unit, n in tally(e.damaged).items()}}
        for e in of(Lost, played)
        if e.power == power
    ]


def notes(played):
    return "\n".join(note.text for note in of(Note, played))
