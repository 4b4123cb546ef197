"""Bringing aircraft down: the mover's when his moves end, the defenders' after the battles."""

from msgspec.structs import replace

from rules.campaign.economy.placing import objection, place
from rules.campaign.events import Placed, Removed
from rules.campaign.hooks import Siting
from rules.campaign.moves import movement
from rules.campaign.moves.airfields import Flight, homecoming, refuges, stranded
from rules.campaign.moves.decks import fits_deck, flying, spare_decks
from rules.campaign.moves.marching import go
from rules.campaign.position import access, everywhere, lift
from rules.errors import Illegal
from rules.events import Note
from rules.hooks import Setting
from rules.play import REACT, Happening, Play
from rules.requests import Choice, Prompt, Question, Task
from rules.standard import carriers
from rules.state import State
from rules.turn.movements import enter
from rules.units import Group, merge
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
        siting = Siting(play.state, power, deck.purse, deck.ship.type, zone)
        if deck.purse and play.turn.phase == "mobilize" and not objection(siting):
            place(play, siting, 1)
            land_all(play, power)  # it has used up some of a factory's output
            return
        if len(path := deck.berths[zone]) > 1:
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


@movement.rule.on(REACT)
def promised(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    placing = (
        isinstance(now.event, Placed) and now.state.turn and now.state.turn.phase == "mobilize"
    )
    return (*tasks, KeepPromise()) if placing else tasks


class KeepPromise(Task, frozen=True, tag="keep-promise"):
    """Aircraft that wait at sea for a new carrier must get it."""

    def run(self, play: Play) -> None:
        state, power = play.state, play.turn.power
        # Those that have not moved count too, if newcomers would take their deck.
        met = {z for z, g in everywhere(state, power) if flying(state, g) and g.moves is not None}
        if waiting := [flight for flight in stranded(state, power) if flight.zone in met]:
            who = describe(play.ruleset, (flight.aircraft.bare() for flight in waiting))
            raise Illegal(
                f"That would leave {who} in {waiting[0].zone} with no deck. Place the carrier "
                "that they count on there first."
            )


def _ditch(play: Play, zone: str, aircraft: tuple[Group, ...]) -> None:
    lift(play, zone, aircraft)
    who = describe(play.ruleset, map(Group.bare, aircraft), " ")
    text = f"Lost in {zone}, with nowhere to land: {who}."
    play.emit(Removed(text=text, units=aircraft, at=zone, rule=carriers.rule.id))


def _homeless(state: State, powers: tuple[str, ...]) -> tuple[str, Group] | None:
    """One aircraft with no deck or ground under it. The cheapest gives up a deck first."""
    ruleset = state.ruleset
    for name, zone in state.zones.items():
        aircraft = [g for g in zone.units if g.owner in powers and flying(state, g)]
        for group in sorted(aircraft, key=lambda g: ruleset.units[g.type].cost):
            if zone.sea:
                if not fits_deck(state, group) or spare_decks(state, group, name) < 0:
                    return name, group.times(1)
            elif access(state, group.owner, name).kind == "hostile" and not zone.contested:
                return name, group.times(1)
    return None


class Resettle(Task, frozen=True, tag="resettle"):
    """Aircraft that have lost their carrier or their base fly one zone, unless they have more."""

    powers: tuple[str, ...]

    def run(self, play: Play) -> None:
        if not (found := _homeless(play.state, self.powers)):
            _refuel(play, self.powers)
            return
        zone, group = found
        goals = refuges(play.state, group, zone)
        if not goals:
            _ditch(play, zone, (group,))
        elif len(goals) > 1 and play.state.orders_for(group.owner, zone).ask:
            play.request(WhereToLand(zone, group, power=group.owner))
        else:
            _settle(play, zone, group, goals[0])
        play.push(self)


def _refuel(play: Play, powers: tuple[str, ...]) -> None:
    """Those that found a deck where they were have their whole range again."""
    for name, zone in play.state.zones.items():
        if any(g.owner in powers and g.moves is not None for g in zone.units):
            units = (replace(g, moves=None) if g.owner in powers else g for g in zone.units)
            play.update_zone(name, units=merge(units))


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
        goals = refuges(view, self.aircraft, self.zone)
        who = describe(view.ruleset, [self.aircraft.bare()])
        choices = tuple(Choice(goal, goal, menu="Land in…" * (len(goals) > 4)) for goal in goals)
        return Prompt("where does it land?", self.zone, (f"{who} has lost its base.",), choices)

    def answer(self, play: Play, text: str) -> None:
        goals, goal = refuges(play.state, self.aircraft, self.zone), read_place(play.state, text)
        if goal not in goals:
            raise Illegal(f"It cannot land in {goal}. Name {listed(goals, 'or')}.")
        _settle(play, self.zone, self.aircraft, goal)
