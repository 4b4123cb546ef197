"""Battles on the 1941 board, played by commands, for the rules of retreat.

Soviet East Poland touches German Poland and Bulgaria Romania, and four Soviet territories. The
6 Sea Zone touches zones 3, 5 and 7, and the port of the United Kingdom.
"""

from rules.units import tally
from tests.officers.staff import War


class Front(War):
    def __init__(self, rules="", board="aa50-1941", more=""):
        super().__init__(board, rules, more)

    def east(self, units="2 inf", defenders="2 inf"):
        self.attack("East Poland", units, defenders, "from:Poland")
        return self

    def at_sea(self, units="2 dd", defenders="2 dd"):
        self.attack("sz 6", units, defenders, "from:sz 5 against:uk")
        return self

    def orders(self, power, text):
        self.ok(f"{self.player(power)} /orders power:{power} text:{text}")
        return self

    def has(self, zone, power):
        return tally(group for group in self.state.zone(zone).units if group.owner == power)

    def card(self):
        """Confirm the attacks, and return the defender's card."""
        return self.answer("confirm", "end")
