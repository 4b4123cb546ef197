"""Fighting a turn's declared battles, one after another."""

from msgspec.structs import replace

from rules.combat.battle import Begin
from rules.combat.scene import Plan
from rules.events import Note
from rules.orders import Orders
from rules.play import Play
from rules.requests import Task
from rules.standard import bombardment
from rules.standing import set_battle_orders
from rules.state import Attack, Wave
from rules.turn.hooks import BEFORE_BATTLES
from rules.turn.muster import declared, muster
from rules.units import ABOARD, OFFSHORE, SEABORNE, Group, join, split, take, without
from rules.wording import describe
from rules.zones import hostile_sea


def commence(play: Play) -> None:
    """A declaration is an edit of the zone's forces, followed by the attack."""
    turn = play.turn
    for attack in turn.attacks:
        for wave in attack.waves:
            _leave(play, wave)
    for attack in turn.attacks:
        zone = play.state.zone(attack.zone)
        allies = [
            g
            for g in zone.units
            if attack.sea and g.owner != turn.power and play.ruleset.allied(g.owner, turn.power)
        ]
        holds = {group.hold for group in allies if ABOARD not in group.marks}
        bystanders = (g for g in allies if ABOARD not in g.marks or g.hold in holds)
        play.update_zone(
            attack.zone,
            sea=attack.sea,
            owner=zone.owner or ("" if attack.sea or play.state.board.places else attack.against),
            facilities=attack.facilities or zone.facilities,
            units=join(join(bystanders, attack.defenders), muster(play.state, attack)),
        )
    play.update_turn(rolling=True)
    play.push(Plan(BEFORE_BATTLES.name))
    for zone_name in _order(turn.attacks):
        play.push(Engage(zone_name), Finish(zone_name))


def _leave(play: Play, wave: Wave) -> None:
    """Take a wave off its source's record, as far as it is on it."""
    if wave.source not in play.state.zones:
        return
    units = play.state.zone(wave.source).units
    for group in wave.units:
        same = (g for g in units if (g.owner, g.type) == (group.owner, group.type))
        units = without(units, take(same, group.count))
    ships = {group.hold for group in units if ABOARD not in group.marks}
    left = (g for g in units if ABOARD not in g.marks or g.hold in ships)
    play.update_zone(wave.source, units=join(left, ()))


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
        turn = play.turn
        attack = turn.attack(self.zone)
        assert attack is not None
        for sea in dict.fromkeys(g.origin for g in declared(attack) if SEABORNE in g.marks):
            self._unload(play, sea)
        units = play.state.zone(self.zone).units
        stopped, units = split(units, lambda g: OFFSHORE in g.marks and g.origin in turn.fought)
        if not any(g.owner == turn.power and OFFSHORE not in g.marks for g in units):
            play.update_zone(self.zone, units=tuple(g for g in units if OFFSHORE not in g.marks))
            play.emit(Note(f"Nothing gets ashore in {self.zone}, so there is no battle."))
            return
        play.update_zone(self.zone, units=units)
        if stopped:
            text = f"The sea battle in {stopped[0].origin} stops the bombardment of {self.zone}."
            play.emit(Note(text, self.zone, rule=bombardment.rule.id))
        play.push(Begin(self.zone, turn.power, attack.against))

    def _unload(self, play: Play, sea: str) -> None:
        cargo, rest = split(play.state.zone(sea).units, lambda group: group.bound == self.zone)
        if not cargo:
            return
        if hostile_sea(play.state, sea, play.turn.power):
            play.update_zone(sea, units=join((*rest, *(replace(g, bound="") for g in cargo)), ()))
            troops = describe(play.ruleset, cargo, play.turn.power)
            play.emit(Note(f"Enemy warships still hold {sea}. Staying aboard: {troops}."))
            return
        landed = (Group(g.owner, g.type, g.count, origin=sea).marked(SEABORNE) for g in cargo)
        play.update_zone(sea, units=join(rest, ()))
        play.update_zone(self.zone, units=join(play.state.zone(self.zone).units, landed))


class Finish(Task, frozen=True, tag="finish"):
    zone: str

    def run(self, play: Play) -> None:
        turn = play.turn
        attack = turn.attack(self.zone)
        assert attack is not None
        left = tuple(other for other in turn.attacks if other is not attack)
        # Sailing into an empty sea zone is no sea battle.
        fought = (self.zone,) if attack.defenders or not attack.sea else ()
        play.update_turn(
            attacks=left,
            fought=turn.fought + fought,
            phase="combat" if left else "noncombat_move",
            rolling=bool(left),
        )
        for power in (turn.power, attack.against):
            if power in play.state.orders:
                set_battle_orders(play, power, self.zone, Orders())
