"""Kamikaze strikes, as the editions and the house rule share them."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from rules.board.model import sea_zone
from rules.combat.cargo import find_room
from rules.combat.casualties import Remove
from rules.combat.choosing import Chosen
from rules.combat.fire import fire
from rules.combat.scene import LAUNCH, Scene
from rules.combat.targeting import worth
from rules.dice.volley import Shot, Terms, Volley
from rules.events import Note
from rules.hooks import Hook, Rule, Setting
from rules.missions import sortie
from rules.orders import EVERY, Commit, stance
from rules.play import Play
from rules.requests import Task
from rules.state import State
from rules.stored import Tagged
from rules.turn.decisions import DECISIONS, Decision, settle
from rules.turn.hooks import ANSWERED, BEFORE_BATTLES, STATUS
from rules.turn.movements import enter, reinforce
from rules.turn.muster import afloat_in, landings
from rules.units import ABOARD, LAND_BASED, MOVED, Force, Group, join, without
from rules.wording import counted, describe
from rules.zones import ZONE_REMARKS

KAMIKAZE = stance("kamikaze", "strikes on ships: a number, or so many at each type")
STOCK: Hook[State, int] = Hook("amount", "kamikaze-stock")
HITS_ON: Hook[State, int] = Hook("amount", "kamikaze-number")
USED = "kamikaze/used"


def left(state: State, params: dict[str, Any]) -> int:
    if params["power"] not in state.ruleset.powers:
        return 0
    return max(0, state.ruleset.apply(STOCK, state, params["attacks"]) - state.totals.get(USED, 0))


def zones(params: dict[str, Any]) -> list[str]:
    return [sea_zone(number) for number in params["zones"]]


def _unspent(state: State, params: dict[str, Any]) -> int:
    """Those left that are not yet declared against another zone."""
    return left(state, params) - sum(n for due in _due(state).strikes for _, n in due.aims)


def _targets(state: State, params: dict[str, Any], zone: str) -> Force:
    """The ships that the moving power brings, and his allies' that are on record there."""
    assert state.turn is not None
    allies = (g for g in state.zone(zone).units if g.owner not in state.turn.movers)
    fleet = (
        g for g in (*afloat_in(state, zone), *allies) if state.at_war(g.owner, params["power"])
    )
    return _exposed(state, params, tuple(fleet))


def _chances(state: State, setting: Setting) -> dict[str, Decision]:
    """Each listed sea zone where the enemy's ships attack or land troops."""
    assert state.turn is not None
    params, found = setting.params, {}
    power, stock = params["power"], _unspent(state, params)
    if not stock or not any(state.at_war(power, mover) for mover in state.turn.movers):
        return {}
    for zone in dict.fromkeys((*landings(state), *(a.zone for a in state.turn.attacks))):
        if zone in zones(params) and (ships := _targets(state, params, zone)):
            text = (
                f"kamikaze may strike {describe(state.ruleset, ships, state.turn.power)}; "
                f"{stock} left. Give a number, or aim them, as in kamikaze 2 {ships[0].type}. "
                "Without orders, none will."
            )
            found[zone] = Decision(power, zone, KAMIKAZE, text, (), (), unseen=True)
    return found


def in_enemy_turns(rule: Rule) -> None:
    """Give a rule the strikes that answer an enemy's combat move."""

    @rule.on(DECISIONS)
    def card(setting: Setting, state: State, found: tuple[Decision, ...]) -> tuple[Decision, ...]:
        return (*found, *_chances(state, setting).values())

    @rule.on(ANSWERED)
    def ask(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
        return (*tasks, *(OfferStrikes(setting, zone) for zone in _chances(state, setting)))

    @rule.on(BEFORE_BATTLES)
    def strike(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
        return (*tasks, StrikeAll())

    @rule.on(STATUS)
    def status(setting: Setting, state: State, lines: tuple[str, ...]) -> tuple[str, ...]:
        if setting.params["power"] not in state.ruleset.powers:
            return lines
        return (*lines, f"Kamikaze left: {left(state, setting.params)}")

    @rule.on(ZONE_REMARKS)
    def remark(setting: Setting, at: tuple[State, str], lines: tuple[str, ...]) -> tuple[str, ...]:
        stock = left(at[0], setting.params) if at[1] in zones(setting.params) else 0
        return (*lines, f"Kamikaze may strike here: {stock} left.") if stock else lines


class OfferStrikes(Task, frozen=True, tag="offer-strikes"):
    setting: Setting
    zone: str

    def run(self, play: Play) -> None:
        if decision := _chances(play.state, self.setting).get(self.zone):
            settle(play, decision, DeclareStrikes(self.setting, self.zone))


class Strikes(Task, frozen=True, tag="kamikaze-strikes"):
    """Strikes on the ships in a zone, by the type they are aimed at; "" leaves that open."""

    setting: Setting
    zone: str
    victim: str
    aims: tuple[tuple[str, int], ...]

    def run(self, play: Play) -> None:
        state, params = play.state, self.setting.params
        fleet = tuple(
            g for g in state.zone(self.zone).units if state.at_war(g.owner, params["power"])
        )
        if not _exposed(state, params, fleet):
            play.emit(
                Note(f"No ship in {self.zone} is a target for kamikaze.", rule=self.setting.id)
            )
            return
        sortie.begin(
            play, self.setting.id, self.zone, (params["power"], self.victim), (), (), sea=True
        )
        play.update_zone(
            self.zone, units=tuple(g for g in state.zone(self.zone).units if g not in fleet)
        )
        play.update_battle(defenders=fleet)
        scene = Scene(play.state, "defender")
        play.update_battle(defenders=join((_aloft(scene, group) for group in fleet), ()))
        play.push(Dive(self.setting, self.aims), Remove(), Rejoin(self.setting))


def _aloft(scene: Scene, group: Group) -> Group:
    """Aircraft that would fight in a battle are in the air, and do not sink with their carrier."""
    turn = scene.state.turn
    assert turn is not None
    guest = group.owner not in turn.movers and scene.ruleset.allied(group.owner, turn.power)
    if ABOARD in group.marks and not guest and scene.ruleset.apply(LAUNCH, (scene, group), False):
        return replace(group.unmarked(ABOARD), hold=0)
    return group


def _exposed(state: State, params: dict[str, Any], fleet: Force) -> Force:
    ruleset = state.ruleset
    ships = (g for g in fleet if ruleset.domain(g) == "sea" and ABOARD not in g.marks)
    if params["targets"] == "surface-warships":
        return tuple(group for group in ships if ruleset.has(group, "surface"))
    return tuple(g for g in ships if params["targets"] == "all" or not ruleset.has(g, "submarine"))


class Dive(Task, frozen=True, tag="kamikaze-dive"):
    setting: Setting
    aims: tuple[tuple[str, int], ...]

    def run(self, play: Play) -> None:
        scene, params = Scene(play.state), self.setting.params
        ships = _exposed(play.state, params, scene.enemy.force)
        types = frozenset(group.type for group in ships)
        best = max(ships, key=lambda g: worth(scene.enemy, g) / (play.ruleset.hits(g) - g.damage))
        at = play.ruleset.apply(HITS_ON, play.state, params["hits-on"])
        why = play.ruleset.blame(HITS_ON, play.state, params["hits-on"])
        stock = left(play.state, params)
        shots = []
        for type, count in self.aims:
            meant = {type} if type in types else {best.type} if params["aimed"] else types
            if count := min(count, stock):
                shots.append(Shot(scene.power, "", count, at, frozenset(meant), why))
                stock -= count
        used = play.state.totals.get(USED, 0) + sum(shot.count for shot in shots)
        play.update(totals={**play.state.totals, USED: used})
        terms = Terms(firer_chooses=True, among=ships)
        fire(play, "attacker", KAMIKAZE, Volley(tuple(shots), self.setting.id, True, terms=terms))


class Rejoin(Task, frozen=True, tag="kamikaze-rejoin"):
    """The ships go back as they were: most have a battle or a landing still to come."""

    setting: Setting

    def run(self, play: Play) -> None:
        battle, ruleset = play.battle, play.ruleset
        flying = Scene(play.state, "defender").aircraft
        stranded = without(flying, find_room(play.state, flying, battle.defenders))
        stranded = tuple(group for group in stranded if group.marks.isdisjoint(LAND_BASED))
        if stranded and not (play.turn.attack(battle.zone) or play.state.holds_board):
            who = describe(ruleset, stranded, " ")
            text = f"No deck is left for {who}: land within one zone, or be lost."
            play.emit(Note(text, rule=self.setting.id))
        stock = left(play.state, self.setting.params)
        play.emit(Note(f"{counted(stock, 'strike')} left.", rule=self.setting.id))
        # Those that came in the combat move have made it, even if no battle follows.
        sailed = play.state.holds_board and battle.defender in play.turn.movers
        fleet = (g.marked(MOVED) if sailed and g.moves is not None else g for g in battle.defenders)
        enter(play, battle.zone, tuple(fleet))
        sortie.close(play, returning=False)


def aimed(
    commits: Iterable[Commit], ships: Iterable[Group], stock: int
) -> tuple[tuple[str, int], ...]:
    """A type named without a number gets one strike, and one that is not there gets none."""
    types, aims = {group.type for group in ships}, []
    for type, count in (aim for c in commits for aim in c.units or (("", c.count),)):
        count = min(stock, 1 if type and count >= EVERY else count)
        if count and (not type or type in types):
            aims.append((type, count))
            stock -= count
    return tuple(aims)


class DeclareStrikes(Chosen, frozen=True, tag="declare-strikes"):
    setting: Setting
    zone: str

    def run(self, play: Play) -> None:
        params = self.setting.params
        ships = _targets(play.state, params, self.zone)
        aims = aimed(self.commits, ships, _unspent(play.state, params))
        if not aims:
            return
        reinforce(play, self.zone, True, self.setting.params["power"], ())
        due = _due(play.state).strikes
        strikes = Strikes(self.setting, self.zone, play.state.attacker(self.zone), aims)
        play.update(records={**play.state.records, KAMIKAZE: Due((*due, strikes))})


class Due(Tagged, frozen=True, tag="kamikaze-due"):
    strikes: tuple[Strikes, ...] = ()


def _due(state: State) -> Due:
    record = state.records.get(KAMIKAZE)
    return record if isinstance(record, Due) else Due()


class StrikeAll(Task, frozen=True, tag="kamikaze-strike-all"):
    def run(self, play: Play) -> None:
        if strikes := _due(play.state).strikes:
            play.update(records={**play.state.records, KAMIKAZE: Due()})
            # As after a sea battle, nothing bombards from these zones.
            play.update_turn(disturbed=(*play.turn.disturbed, *(s.zone for s in strikes)))
            play.push(*strikes)
