"""A game with officers, played by commands. @axis and @allies each play a side; @gm plays none.

Dice are a digit each, in the order rolled; spaces are only for the reader. The attacker's dice and
re-rolls come before the defender's.
"""

from rules.engine import questions
from rules.units import tally
from tests.support.table import started


class War:
    def __init__(self, board="aa50-1941", rules="chain-of-command", more=""):
        self.channel = started(f"board:{board} {f'rules:{rules}' if rules else ''} {more}")
        self.refused = self.channel.refused

    @property
    def state(self):
        return self.channel.state

    def ok(self, line, dice=""):
        return self.channel.ok(line, *map(int, dice.replace(" ", "")))

    def player(self, power):
        return f"@{self.state.ruleset.powers[power].side}"

    def appoint(self, power, rank, zone, more=""):
        self.ok(f"@gm /officer appoint power:{power} rank:{rank} zone:{zone} {more}")
        return max(officer["id"] for officer in self.officers)

    def give(self, power, *zones):
        for zone in zones:
            self.ok(f"@gm /edit zone:{zone} owner:{power}")

    def attack(self, zone, units="1 inf", defenders="1 inf", more="", power="germany"):
        line = f"/attack zone:{zone} units:{units} defenders:{defenders} power:{power} {more}"
        return self.ok(f"{self.player(power)} {line}")

    def fight(self, dice="", attacker="end", defender="ready"):
        self.answer("confirm", attacker)
        return self.answer("defend", defender, dice)

    def battle(self, zone, units="1 inf", defenders="1 inf", dice="", more="", power="germany"):
        self.attack(zone, units, defenders, more, power)
        return self.fight(dice)

    def done(self, power="germany", dice=""):
        return self.ok(f"{self.player(power)} /done power:{power}", dice)

    def question(self, tag):
        return next(q for q in questions(self.state) if q.__struct_config__.tag == tag)

    def answering(self, tag, text):
        question = self.question(tag)
        return f"{self.player(question.power)} /answer choice:{text} question:{question.id}"

    def answer(self, tag, text, dice=""):
        return self.ok(self.answering(tag, text), dice)

    def choices(self, tag):
        return [choice.value for choice in self.question(tag).prompt(self.state).choices]

    @property
    def asked(self):
        return [question.__struct_config__.tag for question in questions(self.state)]

    @property
    def officers(self):
        return self.channel.data("/officer list")["officers"]

    @property
    def roster(self):
        return [(o["power"], o["branch"], o["rank"], o["zone"]) for o in self.officers]

    def officer(self, id):
        return next((officer for officer in self.officers if officer["id"] == id), None)

    def where(self, id):
        return self.officer(id)["zone"]

    def rank(self, id):
        return self.officer(id)["rank"]

    def record(self, id):
        return self.channel.data(f"/officer record officer:{id}")["record"]

    @property
    def camps(self):
        camps = self.channel.data("/pow list")["camps"]
        return {camp["zone"]: (camp["power"], camp["prisoners"]) for camp in camps}

    def units(self, zone):
        return tally(self.state.zone(zone).units)

    def capture(self, count=1, zone="East Poland", victim="ussr", captor="germany"):
        """The captor walks in on Captains who stand alone, and ends his turn."""
        ids = [self.appoint(victim, 1, zone) for _ in range(count)]
        self.battle(zone, "1 inf", "none", "3" * count, power=captor)
        self.done(captor)
        return ids
