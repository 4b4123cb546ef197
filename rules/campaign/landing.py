"""Bringing aircraft down: the mover's when his moves end, the defenders' after the battles."""

from msgspec.structs import replace

from rules.campaign.airfields import Flight, homecoming, refuge, spare_decks
from rules.campaign.events import Removed
from rules.campaign.hooks import Siting
from rules.campaign.marching import go
from rules.campaign.placing import place
from rules.campaign.position import access, lift
from rules.errors import Illegal
from rules.events import Note
from rules.play import Play
from rules.requests import Choice, Prompt, Question, Task
from rules.standard import carriers
from rules.state import State
from rules.turn.movements import enter
from rules.units import ABOARD, PATROL, Group, merge
from rules.wording import describe, listed
from rules.zones import read_place


def by_route(flights: list[Flight]) -> dict[tuple[str, str], list[Group]]:
    """Aircraft by where they are and where they would land; "" is nowhere."""
    found: dict[tuple[str, str], list[Group]] = {}
    for flight in flights:
        found.setdefault((flight.zone, "".join(flight.path[-1:])), []).append(flight.aircraft)
    return found


def land_all(play: Play, power: str) -> None:
    """What the player has left in the air lands where his card said. Carriers keep their word."""
    plan = homecoming(play.state, power)
    for deck, zone in plan.meetings:
        path = deck.berths[zone]
        if deck.purse and play.turn.phase == "mobilize":
            place(play, Siting(play.state, power, deck.purse, deck.ship.type, zone), 1)
        elif len(path) > 1:
            go(play, (deck.ship, path))
            ship = describe(play.ruleset, [deck.ship.bare()])
            play.emit(Note(f"{ship} sails from {path[0]} to {zone}, to pick up aircraft."))
    for flight in plan.flights:
        if len(flight.path) > 1:
            go(play, (flight.aircraft, flight.path))
    for (zone, goal), aircraft in by_route(list(plan.flights)).items():
        who = describe(play.ruleset, map(Group.bare, aircraft))
        if not goal:
            _ditch(play, zone, merge(aircraft))
        elif goal != zone:
            play.emit(Note(f"Landed in {goal}, from {zone}: {who}."))


def _ditch(play: Play, zone: str, aircraft: tuple[Group, ...]) -> None:
    lift(play, zone, aircraft)
    who = describe(play.ruleset, map(Group.bare, aircraft), " ")
    text = f"Lost in {zone}, with nowhere to land: {who}."
    play.emit(Removed(text=text, units=aircraft, at=zone, rule=carriers.rule.id))


def _homeless(state: State, powers: tuple[str, ...]) -> tuple[str, Group] | None:
    """One aircraft with no deck or ground under it. The cheapest gives up a deck first."""
    ruleset = state.ruleset
    for name, zone in state.zones.items():
        flying = [
            g
            for g in zone.units
            if g.owner in powers
            and ruleset.domain(g) == "air"
            and g.marks.isdisjoint({ABOARD, PATROL})
        ]
        for group in sorted(flying, key=lambda g: ruleset.units[g.type].cost):
            if zone.sea:
                deckless = "deck" not in ruleset.units[group.type].load
                if deckless or spare_decks(state, group, name) < 0:
                    return name, group.times(1)
            elif access(state, group.owner, name).kind == "hostile" and not zone.contested:
                return name, group.times(1)
    return None


class Resettle(Task, frozen=True, tag="resettle"):
    """Aircraft that have lost their carrier or their base fly one zone, unless they have more."""

    powers: tuple[str, ...]

    def run(self, play: Play) -> None:
        if not (found := _homeless(play.state, self.powers)):
            return
        zone, group = found
        goal = refuge(play.state, group, zone, group.moves or 1)
        if not goal:
            _ditch(play, zone, (group,))
        elif (
            play.state.orders_for(group.owner, zone).ask
            and len(_refuges(play.state, group, zone)) > 1
        ):
            play.request(WhereToLand(zone, group, power=group.owner))
        else:
            _settle(play, zone, group, goal)
        play.push(self)


def _refuges(state: State, group: Group, zone: str) -> list[str]:
    """All of them, the likeliest first: each is the best once the better ones are shut."""
    found: list[str] = []
    while goal := refuge(state, group, zone, group.moves or 1):
        found.append(goal)
        shut = replace(state.zone(goal), contested=True, units=())
        state = replace(state, zones=state.zones | {goal: shut})
    return found


def _settle(play: Play, zone: str, group: Group, goal: str) -> None:
    lift(play, zone, (group,))
    enter(play, goal, (group.bare(),))
    who = describe(play.ruleset, [group.bare()], " ")
    play.emit(
        Note(f"{who} has lost its base, and flies from {zone} to {goal}.", rule=carriers.rule.id)
    )


class WhereToLand(Question, frozen=True, tag="where-to-land"):
    zone: str
    aircraft: Group

    def prompt(self, view: State) -> Prompt:
        goals = _refuges(view, self.aircraft, self.zone)
        who = describe(view.ruleset, [self.aircraft.bare()])
        choices = tuple(Choice(goal, goal, menu="Land in…" * (len(goals) > 4)) for goal in goals)
        return Prompt("where does it land?", self.zone, (f"{who} has lost its base.",), choices)

    def answer(self, play: Play, text: str) -> None:
        goals, goal = _refuges(play.state, self.aircraft, self.zone), read_place(play.state, text)
        if goal not in goals:
            raise Illegal(f"It cannot land in {goal}. Name {listed(goals, 'or')}.")
        _settle(play, self.zone, self.aircraft, goal)
