from rules.board.economy import payout
from rules.board.model import Objective
from rules.campaign.economy.goods import name_goods, read_goods
from rules.campaign.economy.treasury import has_capital, purse_name
from rules.campaign.events import Collected, Placed, Removed
from rules.campaign.hooks import INCOME
from rules.campaign.politics.neutrals import leaning
from rules.campaign.position import foes, lift, own
from rules.errors import Illegal
from rules.events import Captured, Note, TurnEnded, TurnOpened
from rules.hooks import Hook, Layer, Rule, Setting
from rules.memo import remembered
from rules.play import REACT, Happening, Play, Tell
from rules.requests import Choice, Form, Prompt, Question, Task, keyword
from rules.state import Earning, State
from rules.turn.hooks import STATUS
from rules.turn.movements import enter
from rules.units import Group, merge, tally
from rules.wording import describe, heading

rule = Rule(
    "national-objectives",
    "National objectives",
    "A power that holds its capital collects a bonus for each of its objectives that is met. "
    "/game status lists those of the moving power.",
    rulings=(
        "The 12 IPCs of units for freeing Paris appear at once, as infantry. France may swap them "
        "for other land or air units until an enemy's turn begins, or its own.",
        "Germany's objective in Egypt needs the Axis to hold it. Only surface warships spoil "
        "Italy's in the Mediterranean.",
    ),
    requires=("national objectives",),
    table="The referee says at the end of a turn which objectives the owners on record meet.",
    switch=True,
)

# The objectives that pay money in this game.
OBJECTIVES: Hook[State, tuple[Objective, ...]] = Hook("options", "objectives")


def spent(id: str) -> str:
    """The running total that says an objective pays no more."""
    return f"objective/{id}"


def proviso_holds(state: State, goal: Objective) -> bool:
    ruleset, power, places = state.ruleset, goal.power, state.board.places
    warships = [g for sea in goal.no_warships for g in foes(state, power, sea)]
    surface = [g for sea in goal.no_surface_warships for g in foes(state, power, sea)]
    soil = []
    if goal.no_allies_on == "held":
        soil = [name for name, owner in state.owners.items() if owner == power]
    elif goal.no_allies_on:
        soil = [name for name, place in places.items() if place.original == power]
    guests = (g for name in soil for g in state.zone(name).units if g.owner != power)
    enemy_sides = {ruleset.side(enemy) for enemy in ruleset.enemies(power)}
    return (
        not state.totals.get(spent(goal.id))
        and (
            not goal.war_with
            or any(p in ruleset.powers and state.at_war(power, p) for p in goal.war_with)
        )
        and not any(p in ruleset.powers and state.at_war(power, p) for p in goal.peace_with)
        and not any(ruleset.has(g, "surface") for g in warships + surface)
        and not any(ruleset.has(g, "submarine") for g in warships)
        and not any(ruleset.allied(g.owner, power) for g in guests)
        and not any(
            {ruleset.side(state.owner(z)), leaning(state, z)} & enemy_sides
            for z in goal.not_hostile
        )
        and (
            not goal.garrison
            or any(ruleset.domain(g) == "land" for g in own(state, power, goal.garrison))
        )
    )


def _goals(state: State, purse: str) -> list[Objective]:
    goals = state.ruleset.apply(OBJECTIVES, state, state.board.objectives)
    return [goal for goal in goals if (goal.treasury or goal.power) == purse and not goal.in_units]


@remembered
def met(state: State, purse: str) -> dict[str, int]:
    """What each objective would pay now. At a table the provisos are the players' to check."""
    return {
        goal.id: ipcs
        for goal in _goals(state, purse)
        if (ipcs := payout(goal, state.owner, state.ruleset.allied))
        and (proviso_holds(state, goal) or not state.holds_board)
    }


def _label(id: str) -> str:
    return (
        id.partition("-")[2].replace("-", " ").title().replace("Us ", "US ").replace("And", "and")
    )


@rule.on(INCOME, Layer.ADD)
def bonus(
    setting: Setting, about: tuple[State, str], lines: tuple[Earning, ...]
) -> tuple[Earning, ...]:
    state, purse = about
    due = met(state, purse).items()
    return (
        *lines,
        *(Earning(purse, ipcs, f"{_label(id)} objective", rule.id) for id, ipcs in due),
    )


@rule.on(STATUS)
def status(setting: Setting, state: State, lines: tuple[str, ...]) -> tuple[str, ...]:
    movers = state.turn.movers if state.turn and state.holds_board else ()
    for purse in (p for p in state.ipcs if state.board.power(p) in movers):
        due = met(state, purse)
        own = [
            f"{'✓' if goal.id in due else '✗'} {due.get(goal.id, goal.ipcs)}: {_terms(goal)}"
            for goal in _goals(state, purse)
            if has_capital(state, purse) and not state.totals.get(spent(goal.id))
        ]
        lines += (heading(f"Objectives of {purse_name(state, purse)}"), *own) if own else ()
    return lines


def _terms(goal: Objective) -> str:
    return f"{goal.text.removesuffix('.')}, if {goal.proviso}." if goal.proviso else goal.text


@rule.on(REACT)
def react(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    event, state = now.event, now.state
    if not state.holds_board:
        return (*tasks, *_remind(state, event.power)) if isinstance(event, TurnEnded) else tasks
    if isinstance(event, Collected):
        due = met(state, event.purse)
        return (
            *tasks,
            *(Spend(g.id) for g in _goals(state, event.purse) if g.once and g.id in due),
        )
    if isinstance(event, TurnOpened):
        asked = [request.power for request in state.requests if isinstance(request, Swap)]
        if any(p == event.power or not state.ruleset.allied(p, event.power) for p in asked):
            return (*tasks, Lapse())
    if isinstance(event, Captured):
        for goal in (goal for goal in state.board.objectives if goal.in_units):
            if (
                event.zone in goal.zones
                and event.owner == goal.power
                and proviso_holds(state, goal)
            ):
                return (*tasks, Spend(goal.id), Rally(goal.power, event.zone, goal.ipcs))
    return tasks


def _remind(state: State, power: str) -> list[Task]:
    purses = (
        p for p in state.board.cash if state.board.power(p) == power and has_capital(state, p)
    )
    lines = [
        f"+{ipcs}: {_terms(goal)}"
        for purse in purses
        for goal in _goals(state, purse)
        if goal.zones and (ipcs := met(state, purse).get(goal.id))
    ]
    head = "National objectives, as far as the owners on record show:"
    return [Tell(Note("\n".join((head, *lines)), rule=rule.id))] * bool(lines)


class Spend(Task, frozen=True, tag="spend-objective"):
    id: str

    def run(self, play: Play) -> None:
        play.update(totals=play.state.totals | {spent(self.id): 1})


class Lapse(Task, frozen=True, tag="swap-lapses"):
    def run(self, play: Play) -> None:
        play.withdraw(*(request for request in play.state.requests if isinstance(request, Swap)))


class Rally(Task, frozen=True, tag="rally"):
    power: str
    zone: str
    ipcs: int

    def run(self, play: Play) -> None:
        unit = min(play.ruleset.units.values(), key=lambda unit: unit.cost)
        units = Group(self.power, unit.id, self.ipcs // unit.cost)
        enter(play, self.zone, (units,))
        text = f"{self.zone} is free, and raises {describe(play.ruleset, [units], ' ')}."
        play.emit(Placed(text=text, units=(units,), at=self.zone, rule=rule.id))
        play.request(Swap(self.zone, units, self.ipcs, power=self.power))


class Swap(Question, frozen=True, tag="swap-free-units"):
    zone: str
    units: Group
    ipcs: int
    blocking = False
    optional = True

    def prompt(self, view: State) -> Prompt:
        form = Form(f"Land or air units worth {self.ipcs} IPCs", "2 tanks")
        choices = (Choice("keep", "Keep them"), Choice("swap", "Other units…", form))
        line = f"{describe(view.ruleset, [self.units])} stand in {self.zone}."
        return Prompt("would you rather have other units?", self.zone, (line,), choices)

    def answer(self, play: Play, text: str) -> None:
        word, rest = keyword(text)
        if word == "keep":
            return
        goods, types = (
            read_goods(play.state, self.power, rest if word == "swap" else text),
            play.ruleset.units,
        )
        legal = all(item in types and types[item].domain != "sea" for item in goods)
        if not legal or sum(types[item].cost * n for item, n in goods.items()) > self.ipcs:
            raise Illegal(f"Name land or air units worth {self.ipcs} IPCs at most.")
        if self.units.count > tally(own(play.state, self.power, self.zone))[self.units.type]:
            raise Illegal("They are no longer there. Answer keep.")
        lift(play, self.zone, (self.units,))
        play.emit(
            Removed(
                text="The free units are swapped.", quiet=True, units=(self.units,), at=self.zone
            )
        )
        units = merge(Group(self.power, item, count) for item, count in goods.items())
        enter(play, self.zone, units)
        text = f"{self.zone} raises {name_goods(play.ruleset, goods)} instead."
        play.emit(Placed(text=text, units=units, at=self.zone, rule=rule.id))
