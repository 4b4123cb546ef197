"""Flying missions at the terminal table. Dice are scripted as in `tests.support.core`."""

from rules.units import tally
from tests.support.table import started


class Game:
    """One power moves. The other side's player answers."""

    def __init__(self, board="aa50-1941", rules="", options="", power="germany"):
        self.channel = started(f"board:{board} {options}" + f" rules:{rules}" * bool(rules))
        self.power = power
        axis = power in ("germany", "japan")
        self.mover, self.enemy = ("@axis", "@allies") if axis else ("@allies", "@axis")

    def say(self, line):
        return self.channel.ok(f"{self.mover} {line}")

    def reply(self, line, dice=""):
        return self.channel.ok(f"{self.enemy} {line}", *map(int, dice.replace(" ", "")))

    def mission(self, kind, zone, units):
        return self.say(f"/mission kind:{kind} zone:{zone} power:{self.power} units:{units}")

    def refusal(self, kind, zone, units):
        line = f"/mission kind:{kind} zone:{zone} power:{self.power} units:{units}"
        return self.channel.refused(f"{self.mover} {line}")

    def attack(self, zone, units):
        return self.say(f"/attack zone:{zone} power:{self.power} units:{units}")

    def edit(self, zone, changes):
        self.channel.ok(f"@gm /edit zone:{zone} {changes}")

    def fight(self, dice="", answer="ready"):
        """The report. The defender answers once, and exactly these dice are rolled."""
        self.say("/fight")
        return self.reply(f"/answer {answer}", dice)

    def fly(self, kind, zone, units, dice="", answer="ready"):
        self.mission(kind, zone, units)
        return self.fight(dice, answer)

    def next_turn(self):
        self.say("/done")

    def damage(self, zone):
        return self.channel.state.zone(zone).damage

    def units(self, zone):
        return tally(self.channel.state.zone(zone).units)

    def owner(self, zone):
        return self.channel.state.owner(zone)
