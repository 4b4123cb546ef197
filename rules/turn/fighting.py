"""Fighting a turn's declared battles, one after another."""

from msgspec.structs import replace

from rules.campaign.hooks import UNLOADING
from rules.combat import forces
from rules.combat.battle import Begin, at_rest
from rules.combat.scene import Plan
from rules.events import Note
from rules.hooks import Hook
from rules.orders import Orders
from rules.play import Play
from rules.requests import Task
from rules.standard import bombardment
from rules.standing import set_battle_orders
from rules.state import Attack, State
from rules.turn.attacks import lists_all
from rules.turn.hooks import BEFORE_BATTLES
from rules.turn.missions import flights
from rules.turn.movements import enter, leave, passed_by
from rules.turn.muster import declared, muster
from rules.turn.steps import Step, combat_moves, sailing_guns, unlisted_ships
from rules.turn.turns import senders
from rules.units import (
    ABOARD,
    DECKBORNE,
    MOVED,
    OFFSHORE,
    PASSING,
    SEABORNE,
    SPENT,
    TURN,
    Group,
    join,
    size,
    split,
)
from rules.wording import describe
from rules.zones import hostile_sea

# plan: when all that was declared against a zone is over, whether or not it came to a battle.
FINISHED: Hook[tuple[State, str], tuple[Task, ...]] = Hook("plan", "finished")


class Commence(Task, frozen=True, tag="commence"):
    """A declaration is an edit of the zone's forces, followed by the attack."""

    def run(self, play: Play) -> None:
        turn, steps = play.turn, list(combat_moves(play.state))
        for attack in () if play.state.holds_board else turn.targets:
            for wave in attack.waves:
                leave(play, wave.source, wave.units)
            for mission in attack.missions:
                leave(play, mission.source, mission.units + mission.cargo)
            for wave in unlisted_ships(play.state, attack):
                leave(play, wave.source, wave.units)
            for sea, wave in sailing_guns(play.state, attack):
                leave(play, wave.source, wave.units)
                if sea:
                    play.update_zone(sea, sea=True)
                    enter(play, sea, wave.units)
        for attack in turn.targets:
            (_stand_to if play.state.holds_board else _take_position)(play, attack)
        for step in steps:
            play.emit(step)
        play.push(Plan(BEFORE_BATTLES.name), *flights(play.state))
        for zone in _order(turn.attacks):
            play.push(Engage(zone), Finish(zone))
        play.push(*(Finish(target.zone) for target in turn.targets if not target.battle))


def _take_position(play: Play, attack: Attack) -> None:
    zone, power = play.state.zone(attack.zone), play.turn.power
    friends = [g for g in zone.units if play.ruleset.allied(g.owner, power)]
    # The declaration says all there is to say of the attacker's own units in a battle.
    restated = (senders(attack) or {power}) if attack.battle else set()
    idle = set(play.turn.movers) - restated if attack.battle else set()
    allies = [
        group.marked(SPENT) if group.owner in idle else group
        for group in friends
        if group.owner not in restated and SPENT not in group.marks
    ]
    holds = {group.hold for group in allies if ABOARD not in group.marks}
    bystanders = [g for g in allies if ABOARD not in g.marks or g.hold in holds]
    if not (attack.sea or zone.contested):
        bystanders = []
    aside = [group for group in zone.units if SPENT in group.marks]
    if attack.sea and not (attack.waves or attack.missions or attack.defenders):
        aside += passed_by(play.state, attack.zone)
    whole = (attack.waves or attack.missions) and (attack.battle or lists_all(play.state, attack))
    play.update_zone(
        attack.zone,
        declared=zone.declared or bool(whole),
        sea=attack.sea,
        owner=zone.owner or ("" if attack.sea or play.state.board.places else attack.against),
        facilities=attack.facilities or zone.facilities,
        units=join(join(join(bystanders, aside), attack.defenders), muster(play.state, attack)),
    )


def _stand_to(play: Play, attack: Attack) -> None:
    """On the board the attackers are in place. Only defenders may have come or gone."""
    state, zone = play.state, play.state.zone(attack.zone)
    power, movers = state.attacker(attack.zone), state.attackers(attack.zone)
    there = [g for g in zone.units if not state.at_war(g.owner, power) or SPENT in g.marks]
    if attack.sea and not (attack.waves or attack.missions or attack.defenders):
        there += passed_by(state, attack.zone)

    def engaged(group: Group) -> Group:
        # A unit that began here has no way back of its own, unless the zone is contested.
        origin = group.origin or attack.zone * (not zone.contested)
        fights = group.owner in movers and attack.battle and (attack.waves or attack.defenders)
        marks = frozenset(
            {MOVED, *(m for m in group.marks if m == DECKBORNE or not m.startswith(TURN))}
        )
        return replace(group, origin=origin, marks=marks) if fights else group

    passing = [group for group in declared(attack) if PASSING in group.marks]
    # Aircraft cannot take the zone for those that passed through.
    alone = not any(g.owner in movers and state.ruleset.domain(g) != "air" for g in there)
    units = join(map(engaged, there), attack.defenders)
    play.update_zone(attack.zone, units=join(units, (*attack.bombard, *passing * alone)))


def _order(attacks: tuple[Attack, ...]) -> list[str]:
    """Walk-overs, then each landing after its sea battle, then the rest as declared."""
    zones = [attack.zone for attack in attacks]
    walk_overs, landings = [], []
    for attack in attacks:
        if seas := [group.origin for group in declared(attack) if SEABORNE in group.marks]:
            landings += [*(sea for sea in seas if sea in zones), attack.zone]
        elif not attack.defenders and not attack.sea:
            walk_overs.append(attack.zone)
    return list(dict.fromkeys([*walk_overs, *landings, *zones]))


class Engage(Task, frozen=True, tag="engage"):
    zone: str

    def run(self, play: Play) -> None:
        power, movers = play.state.attacker(self.zone), play.state.attackers(self.zone)
        play.update_turn(power=power, partners=tuple(p for p in play.turn.movers if p != power))
        turn = play.turn
        attack = turn.attack(self.zone)
        assert attack is not None
        transports = sum(w.transports for w in attack.waves if not set(w.via) & set(turn.fought))
        for sea in dict.fromkeys(g.origin for g in declared(attack) if SEABORNE in g.marks):
            transports += self._unload(play, sea)
        units = play.state.zone(self.zone).units
        stopped, units = split(
            units, lambda g: OFFSHORE in g.marks and g.origin in turn.fought + turn.disturbed
        )
        able = [g for g in units if g.owner in movers and g.marks.isdisjoint({OFFSHORE, SPENT})]
        if not able:
            play.update_zone(self.zone, units=tuple(g for g in units if OFFSHORE not in g.marks))
            landing = any(SEABORNE in group.marks for group in declared(attack))
            what = "Nothing gets ashore" if landing else "No attacker is left"
            play.emit(Note(f"{what} in {self.zone}, so there is no battle."))
            return
        play.update_zone(self.zone, units=units)
        if stopped:
            text = f"The fighting in {stopped[0].origin} stops the bombardment of {self.zone}."
            play.emit(Note(text, self.zone, rule=bombardment.rule.id))
        unopposed = not any(play.state.at_war(group.owner, turn.power) for group in units)
        passing = not (attack.defenders or hostile_sea(play.state, self.zone, turn.power))
        if attack.sea and (unopposed or passing) and not attack.waves:
            play.update_zone(self.zone, units=at_rest(units))
            return
        # Of powers that attack together, the first with land units decides and captures.
        leader = min(able, key=lambda group: play.ruleset.domain(group) == "air").owner
        play.update_turn(power=leader, partners=tuple(p for p in turn.movers if p != leader))
        play.push(Begin(self.zone, leader, attack.against, transports))

    def _unload(self, play: Play, sea: str) -> int:
        """Put the troops ashore, and say how many ships carried them."""
        cargo, rest = split(play.state.zone(sea).units, lambda group: group.bound == self.zone)
        if not cargo:
            return 0
        if hostile_sea(play.state, sea, play.turn.power):
            play.update_zone(sea, units=join((*rest, *(replace(g, bound="") for g in cargo)), ()))
            troops = describe(play.ruleset, cargo, play.turn.power)
            text = f"Enemy warships still hold {sea}. Staying aboard: {troops}."
            play.emit(Step(text, units=cargo, source=self.zone, to=sea))
            return 0
        play.push(*play.ruleset.apply(UNLOADING, (play.state, sea, self.zone), ()))
        landed = (
            replace(g.bare(), origin=sea, marks=g.marks & {MOVED} | {SEABORNE}) for g in cargo
        )
        play.update_zone(sea, units=join(rest, ()))
        play.update_zone(self.zone, units=join(play.state.zone(self.zone).units, landed))
        return min(forces.transports(play.state, cargo + rest), size(cargo))


class Finish(Task, frozen=True, tag="finish"):
    zone: str

    def run(self, play: Play) -> None:
        turn = play.turn
        attack = turn.target(self.zone)
        assert attack is not None
        left = tuple(other for other in turn.targets if other is not attack)
        # Sailing into an empty sea zone is no sea battle.
        fought = (self.zone,) if attack.battle and (attack.defenders or not attack.sea) else ()
        play.update_turn(
            targets=left,
            fought=turn.fought + fought,
            phase="combat" if left else "noncombat_move",
            rolling=bool(left),
        )
        # Orders to scramble or strike are given for a landing's sea zone, battle or no battle.
        seas = {g.origin for g in declared(attack) if SEABORNE in g.marks}
        seas -= {other.zone for other in left}
        for power in dict.fromkeys((*turn.movers, attack.against, *turn.heard)):
            if power in play.state.orders:
                for zone in (self.zone, *seas):
                    set_battle_orders(play, power, zone, Orders())
        play.push(*play.ruleset.apply(FINISHED, (play.state, self.zone), ()))
