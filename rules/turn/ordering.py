"""`/mission`."""

import re
from collections.abc import Iterator
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from rules.combat import forces
from rules.errors import Illegal, Malformed
from rules.events import Note
from rules.hooks import RULES
from rules.missions.damage import read_facility
from rules.notation.names import read_choice
from rules.notation.text import fold
from rules.play import Play
from rules.state import Attack, Mission, State
from rules.turn import attacks
from rules.turn.attacks import Declaration
from rules.turn.declaring import Confirm, reopen
from rules.turn.missions import Kind, having, kinds, only, unanswerable
from rules.turn.sources import read_sourced
from rules.turn.turns import open_turn
from rules.units import Force, join, merge
from rules.wording import listed
from rules.zones import is_known, is_sea, read_place


def read_kind(state: State, text: str) -> Kind:
    known = kinds(state)
    for kind in known.values():
        if fold(text) in map(fold, kind.aliases):
            return kind
    for rule in RULES.values():
        if rule.switch and rule.id not in known and fold(rule.id) == fold(text):
            raise Illegal(
                f"{rule.id} is no mission in this game, which has {listed(known)}. "
                "/rules on switches more on."
            )
    return known[read_choice(text, {id: RULES[id].name for id in known}, "mission")]


def read_mission_zone(state: State, kind: Kind, text: str) -> str:
    zone = read_place(state, text)
    if is_known(state, zone) and is_sea(state, zone) != kind.at_sea:
        raise Illegal(
            f"That mission goes to a {'sea zone' if kind.at_sea else 'territory'}. Check zone:."
        )
    return zone


class DeclareMission(Struct, frozen=True):
    """Every field but `power` is as typed."""

    power: str
    kind: str
    declaration: Declaration
    escorts: str = ""
    cargo: str = ""
    target: str = ""

    def apply(self, play: Play) -> None:
        kind = read_kind(play.state, self.kind)
        open_turn(play, self.power, tentative=kind.combat)
        zone = read_mission_zone(play.state, kind, self.declaration.zone)
        if kind.combat:
            self._declare(play, kind, zone)
        else:
            if play.turn.targets:
                raise Illegal("That is done in the non-combat move. Fight your battles first.")
            play.update_zone(zone, sea=kind.at_sea)
            attack = Attack(zone, kind.at_sea, "")
            kind.fly(play, attack, kind.check(play.state, attack, self.read(play.state, kind)))

    def _declare(self, play: Play, kind: Kind, zone: str) -> None:
        reopen(play)
        if f"{kind.id}/{zone}" in play.turn.raided:
            raise Illegal(
                f"That mission has been flown against {zone} this turn. End the turn first."
            )
        typed, victim = self.declaration, kind.defender(play.state, zone)
        if victim in play.ruleset.enemies(self.power) and not (
            typed.against or play.turn.target(zone)
        ):
            typed = replace(typed, against=victim)
        before = play.turn.target(zone)
        known = before.at_least.defenders if before else attacks.last_declared(play.state, zone)
        stated = attacks.read_defenders(play.state, typed)
        attack = attacks.open_target(play, zone, kind.at_sea, typed, stated)
        if kind.overhead and typed.defenders:
            attack = _with_garrison(play.state, attack, known)
            # A list of guns does not settle who defends in a battle.
            if before and before.battle and not before.stated:
                attack = attacks.unstated(play.state, attack)
        missions = kind.check(play.state, attack.at_least, self.read(play.state, kind))
        parts = (part for mission in missions for part in _by_base(mission))
        attack = replace(attack, missions=(*attack.missions, *parts))
        attack = replace(attack, accepted=unanswerable(play.state, attack))
        forces.check_size(tuple(g for m in attack.missions for g in m.units + m.escorts + m.cargo))
        attacks.store(play, attack)
        name = play.ruleset.power_name(self.power)
        play.emit(Note(f"{name} declares a mission against {zone}: {kind.id}.", quiet=True))
        play.request(Confirm(power=self.power))

    def read(self, state: State, kind: Kind) -> Mission:
        typed = self.declaration
        source, via = attacks.read_route(state, typed)
        escorts = read_sourced(state, "escorts", self.escorts, partial(self._own, state, "escorts"))
        cargo = self._own(state, "cargo", self.cargo)
        if escorts and not kind.escorted:
            raise Illegal(f"{RULES[kind.id].name} takes no escorts. Leave out escorts:.")
        if cargo and not kind.carries:
            raise Illegal(f"{RULES[kind.id].name} carries nothing. Leave out cargo:.")
        if self.target and not kind.aimed:
            raise Illegal(f"{RULES[kind.id].name} has no facility to aim at. Leave out target:.")
        if escorts:
            only(state, escorts, having(state, "fighter"), "fly as escorts")
        target = self.target and read_facility(state, self.target, state.ruleset.facilities)
        if not kind.counted:
            units = self._own(state, "units", typed.units)
            return kind.complete(
                state, Mission(kind.id, units, escorts, cargo, source, via, target)
            )
        if not (count := re.fullmatch(r"\s*([0-9]{1,3})(?:\s*[^\W\d]+)*\s*", typed.units)):
            raise Malformed("units: takes the number of strikes, as in 2.")
        return Mission(kind.id, (), target=target, count=int(count[1]))

    def _own(self, state: State, option: str, text: str) -> Force:
        force = forces.read(state, option, text, self.power).force if text else ()
        if any(group.owner != self.power for group in force):
            raise Illegal(f"Only your own units go on a mission. Check {option}:.")
        return force


def _by_base(mission: Mission) -> Iterator[Mission]:
    """The mission, and a part for the escorts of each other base."""
    bases: dict[str, Force] = {}
    for group in mission.escorts:
        base = group.origin or mission.source
        bases[base] = merge((*bases.get(base, ()), replace(group, origin="")))
    yield replace(mission, escorts=bases.pop(mission.source, ()))
    for base, escorts in bases.items():
        yield replace(mission, units=(), cargo=(), escorts=escorts, source=base)


def _with_garrison(state: State, attack: Attack, known: Force) -> Attack:
    """A raider need list only what can fire at him. The troops and ships known of then stay."""
    ruleset = state.ruleset

    def garrison(force: Force) -> Force:
        return tuple(
            g
            for g in force
            if g.hold or not (ruleset.domain(g) == "air" or ruleset.has(g, "anti-air"))
        )

    if garrison(attack.defenders) or not garrison(known):
        return attack
    return replace(attack, defenders=join(garrison(known), attack.defenders))
