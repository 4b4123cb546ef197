"""A game in board style, driven through the rules core with scripted dice."""

import pytest
from msgspec.structs import replace

from rules.campaign.economy.placing import Place
from rules.campaign.economy.purchasing import Buy
from rules.campaign.finishing import EndPhase
from rules.campaign.moves.moving import Move, SendMission
from rules.campaign.moves.stowage import rest
from rules.campaign.opening import Start
from rules.campaign.phases import NextTurn, turn_order
from rules.combat.forces import afloat
from rules.engine import Answer, questions
from rules.errors import Refusal
from rules.game import new_game
from rules.notation.units import read_units
from rules.turn.attacks import Declaration
from rules.units import tally
from rules.zones import read_place
from tests.support.core import Table


class Do:
    """Any change to a `Play`, as an input."""

    def __init__(self, change):
        self.apply = change


class Board(Table):
    """Arrange a position with `put` and `own`, then `start` a power's turn. Zones are as typed."""

    def __init__(self, board="aa50-1941", switches="", mode="", empty=False):
        self.state = new_game(board, style="board", dice=mode, rules=switches)
        self.events = []
        if empty:
            self.state = replace(self.state, zones={})

    def name(self, zone):
        return read_place(self.state, zone)

    def change(self, zone, **changes):
        zone = self.name(zone)
        zones = self.state.zones | {zone: replace(self.state.zone(zone), **changes)}
        self.state = replace(self.state, zones=zones)
        return self

    def put(self, zone, units="none", owner=""):
        """Replace a zone's units. Those that name no power are `owner`'s, or the zone's owner's."""
        record = self.state.zone(self.name(zone))
        force = read_units(units, self.state.ruleset, owner or record.owner).force
        return self.change(zone, units=afloat(self.state, force) if record.sea else force)

    def own(self, power, *zones):
        for zone in zones:
            self.change(zone, owner=power, units=())
        return self

    def start(self, power="", phase="", round=1, dice="", **changes):
        """Begin the game at this power's turn, and go on to a phase. `changes` are to the state."""
        teams = turn_order(self.state)
        first = next((at for at, team in enumerate(teams) if power in team), 0)
        played = tuple(p for team in teams[:first] for p in team)
        self.state = replace(self.state, played=played, round=round, **changes)
        self.send(Start(), dice)
        return self.until(phase) if phase else self

    def next_turn_of(self, power):
        """Skip what is left of this turn, and the turns between."""
        teams = turn_order(self.state)
        first = next(at for at, team in enumerate(teams) if power in team)
        played = tuple(p for team in teams[:first] for p in team)
        round = self.state.round + (len(played) <= len(self.state.played))

        def skip(play):
            rest(play)
            play.update(turn=None, played=played, round=round, requests=(), agenda=())
            play.push(NextTurn())

        return self.send(Do(skip))

    @property
    def power(self):
        return self.state.turn.power

    @property
    def phase(self):
        return self.state.turn.phase

    def done(self, dice="", power=""):
        return self.send(EndPhase((power,) if power else self.state.turn.awaited), dice)

    def until(self, phase):
        movers = set(self.state.turn.movers)
        while self.phase != phase:
            self.done()
            assert set(self.state.turn.movers) == movers, f"the turn had no {phase}"
        return self

    def end_turn(self, dice=""):
        """End every phase that is left. The dice are those of the income phase."""
        now = (self.state.round, self.state.played)
        while self.state.turn and (self.state.round, self.state.played) == now:
            try:
                self.done()
            except AssertionError:
                self.state, self.events = self._before
                self.done(dice)
        return self

    def send(self, input, dice=""):
        self._before = (self.state, list(self.events))
        return super().send(input, dice)

    def buy(self, units, purse=""):
        return self.send(Buy(purse or self.power, units))

    def place(self, units, zone, power=""):
        return self.send(Place(power or self.power, units, zone))

    def move(self, units, source, to, via="", power="", dice=""):
        return self.send(Move(power or self.power, Declaration(to, units, source, via)), dice)

    def attack(self, zone, units, source="", via="", bombard="", power=""):
        typed = Declaration(zone, units, source, via, bombard=bombard)
        return self.send(Move(power or self.power, typed, attack=True))

    def mission(self, kind, zone, units, source="", via="", power="", **extras):
        typed = Declaration(zone, units, source, via)
        return self.send(SendMission(power or self.power, kind, typed, **extras))

    def fight(self, dice="", defender="ready"):
        """Close the combat move, and answer for every defender."""
        try:
            self.done()
        except AssertionError:
            self.state, self.events = self._before
            return self.done(dice)
        cards = [q for q in questions(self.state) if q.__struct_config__.tag == "defend"]
        for card in cards:
            self.send(Answer(card.id, defender), dice * (card is cards[-1]))
        assert cards or not dice, f"never rolled: {dice}"
        return self

    def units(self, zone, power=""):
        return dict(
            tally(g for g in self.state.zone(self.name(zone)).units if power in ("", g.owner))
        )

    def owner(self, zone):
        return self.state.owner(self.name(zone))


def arranged(switches, forces, board="aa50-1941", mode=""):
    """A board that is empty but for these forces, each as `zone: (power, units)`."""
    game = Board(board, switches, mode, empty=True)
    for zone, (power, units) in forces.items():
        game.put(zone, units, power)
    return game


def refusal(call, *args, **options):
    with pytest.raises(Refusal) as raised:
        call(*args, **options)
    return str(raised.value)


def blockaded(
    rules,
    forces,
    ships="1 dd",
    port="Germany",
    sea="sz5",
    owner="germany",
    by="uk",
    board="aa50-1941",
):
    """A power's ships lie in port, and its enemy is in his combat move."""
    game = arranged(rules, {sea: (owner, ships)}, board).start(owner, "noncombat_move")
    game.move(ships, sea, port)
    for zone, (power, units) in forces.items():
        game.put(zone, units, power)
    return game.next_turn_of(by).until("combat_move")
