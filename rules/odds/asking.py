"""The odds of a single battle, and of what is declared against a zone."""

from itertools import groupby

from msgspec.structs import replace

from rules.combat.battle import End, Round, launch
from rules.combat.loss_order import loss_order
from rules.combat.scene import Plan, Scene
from rules.combat.withdrawing import Retreat
from rules.engine import Roller
from rules.errors import Illegal
from rules.events import Note
from rules.odds.budget import Budget, GiveUp
from rules.odds.endings import Endings, Lineup, Method, Odds
from rules.odds.fights import seas_before
from rules.odds.sampling import sample
from rules.odds.stepping import Forecast, Goal
from rules.odds.walking import Walk
from rules.orders import Orders
from rules.play import Play
from rules.requests import Task
from rules.ruleset import Ruleset
from rules.single_battle import SingleBattle
from rules.state import Attack, Battle, PowerOrders, State
from rules.turn.declaring import Resolve
from rules.turn.fighting import Engage, Finish
from rules.turn.hooks import CLOSING
from rules.turn.muster import declared, muster
from rules.units import merge, split
from rules.zones import BATTLEFIELD


def work_out(
    state: State, goal: Goal, budget: Budget, roller: Roller
) -> tuple[Endings, Method, int]:
    """The endings of the goal, how they were found, and from how many samples if any."""
    if budget.fast or budget.walk:
        try:
            return *Walk(goal, budget).run(state), 0
        except GiveUp:
            pass
    endings, samples = sample(state, goal, budget, roller)
    return endings, "sampled", samples


class _Setting(Play):
    def laid_out(self) -> State:
        return replace(self.state, agenda=tuple(self._pushed))


def battle_odds(ruleset: Ruleset, battle: SingleBattle, budget: Budget, roller: Roller) -> Odds:
    """The odds of what `fight` would fight. Raises a `Refusal` where that would."""
    play = _Setting(State(ruleset))
    battle.apply(play)
    state = play.laid_out()
    zone, attacker = state.zone(BATTLEFIELD), play.turn.power
    defender = next(power for power in state.orders if power != attacker)
    forces = split(zone.units, lambda group: state.ruleset.allied(group.owner, attacker))
    sides = _lineups(state, Battle(BATTLEFIELD, zone.sea, attacker, defender, *forces))
    endings, method, samples = work_out(state, Goal(BATTLEFIELD), budget, roller)
    notes = tuple(event.text for event in play.events if isinstance(event, Note))
    return Odds(state.ruleset, zone.sea, *sides, endings, method, samples, notes=notes)


def _lineups(state: State, battle: Battle) -> tuple[Lineup, Lineup]:
    play = Play(replace(state, battle=battle))
    launch(play)

    def lineup(scene: Scene) -> Lineup:
        order = loss_order(scene, scene.orders)
        order.sort(key=lambda wound: state.ruleset.has(wound.group, "lost-last"))
        losses = tuple(key for key, _ in groupby((w.group.type, w.fatal) for w in order))
        return Lineup(scene.power, battle.force(scene.role), scene.orders, losses)

    attack = Scene(play.state)
    return lineup(attack), lineup(attack.enemy)


def declared_odds(
    view: State, attack: Attack, mission: str, budget: Budget, roller: Roller
) -> Odds:
    """The odds of one of an attack's `fights`, from nothing but what a viewer may see."""
    assert view.turn is not None
    state = replace(
        view, orders={p: _unasked(book) for p, book in view.orders.items()}, requests=()
    )
    goal = Goal(attack.zone, mission, frozenset(() if mission else seas_before(attack)))
    attackers, defenders = (
        muster(view, attack) if attack.sea else declared(attack) + attack.bombard,
        attack.defenders,
    )
    if mission:
        flights = (m.units + m.escorts for m in attack.missions if m.kind == mission)
        attackers = merge(group for flight in flights for group in flight)
    elif view.battle and view.battle.zone == attack.zone:
        attackers, defenders = view.battle.attackers, view.battle.defenders
    play, powers = Forecast(state, goal), (view.turn.power, attack.against)
    if view.turn.rolling:
        _resume(play, view)
    else:
        targets = tuple(replace(target, corrected=False) for target in view.turn.targets)
        play.update_turn(phase="combat", targets=targets)
        play.update(agenda=(Plan(CLOSING.name), Resolve()))
    sides = _lineups(state, Battle(attack.zone, attack.sea, *powers, attackers, defenders))
    endings, method, samples = work_out(play.state, goal, budget, roller)
    return Odds(view.ruleset, attack.sea, *sides, endings, method, samples, mission)


def _unasked(book: PowerOrders) -> PowerOrders:
    """A player who wants to be asked is taken to answer as his other orders would."""

    def plain(orders: Orders) -> Orders:
        return replace(orders, ask=None, watch=None)

    battles = {zone: plain(orders) for zone, orders in book.battles.items()}
    return PowerOrders(plain(book.general), plain(book.attacking), battles)


def _resume(play: Forecast, view: State) -> None:
    """Once dice have been rolled, pick the turn up between two rounds or two battles."""
    goal, battle, turn = play.goal, view.battle, play.turn
    zones = [zone for zone in (*sorted(goal.after), goal.zone) if turn.attack(zone)]
    unflown = any(
        f"{mission.kind}/{attack.zone}" not in turn.raided
        for attack in turn.targets
        for mission in attack.missions
        if attack.zone in zones
    )
    ours = battle is not None and battle.zone in zones
    between_rounds = any(isinstance(request, Retreat) for request in view.requests)
    if goal.mission or unflown or not battle or (ours and (battle.mission or not between_rounds)):
        raise Illegal(
            f"The fighting for {goal.zone} is under way. Its odds can be had again between two "
            "rounds, when a player is asked whether to retreat."
        )
    agenda: list[Task] = [Round(), End(), Finish(battle.zone)] if ours else []
    agenda += [t for zone in zones if zone != battle.zone for t in (Engage(zone), Finish(zone))]
    play.update(battle=battle if ours else None, agenda=play.bearing(agenda))
