"""Correcting what the referee knows of a zone."""

import re
from collections import Counter

from msgspec import Struct

from rules.combat import forces
from rules.errors import Ambiguous, Illegal, Malformed
from rules.events import Edited, Note
from rules.notation.names import read_choice, read_power
from rules.notation.text import fold
from rules.play import Play
from rules.state import State
from rules.turn.declaring import Confirm, confirm_again
from rules.units import Force
from rules.wording import describe, listed
from rules.zones import HARBOUR, is_known, is_sea, read_place

NOBODY = ("none", "nobody", "neutral")


class Edit(Struct, frozen=True):
    """Each field is as typed, and an empty one changes nothing. `by` names the editor."""

    zone: str
    owner: str = ""
    units: str = ""
    facilities: str = ""
    neighbours: str = ""
    reason: str = ""
    by: str = "The game master"
    damage: str = ""

    def apply(self, play: Play) -> None:
        state = play.state
        zone = read_place(state, self.zone)
        if state.turn and state.turn.target(zone) and (self.owner or self.units):
            raise Illegal(f"{zone} is under attack. Correct the attack itself, or edit afterwards.")
        known = is_known(state, zone)
        play.update_zone(zone, sea=is_sea(state, zone))
        changes = [
            self._owner(play, zone) if self.owner else "",
            self._units(play, zone, known) if self.units else "",
            self._facilities(play, zone) if self.facilities else "",
            self._neighbours(play, zone) if self.neighbours else "",
            self._damage(play, zone) if self.damage else "",
        ]
        if not any(changes):
            raise Malformed(
                "Say what to correct, with owner:, units:, facilities:, damage: or neighbours:."
            )
        reason = f" Reason: {self.reason}" if self.reason else ""
        play.emit(Note(f"{self.by} corrects {zone}: {'; '.join(filter(None, changes))}.{reason}"))
        play.emit(Edited(zone))
        # A reading's warnings send the attacker here, so he should see them go.
        for asked in (r for r in state.requests if isinstance(r, Confirm)):
            if asked.prompt(state) != asked.prompt(play.state):
                confirm_again(play)

    def _owner(self, play: Play, zone: str) -> str:
        record, place = play.state.zone(zone), play.state.board.places.get(zone)
        if record.sea and not (place and place.owner):
            raise Illegal(f"Nobody owns {zone}. Correct its units: instead.")
        owner = "" if fold(self.owner) in NOBODY else read_power(self.owner, play.ruleset)
        # Units on record cannot stand in a territory that their enemy holds.
        units = tuple(g for g in record.units if record.sea or play.ruleset.allied(g.owner, owner))
        play.update_zone(zone, owner=owner, units=units, contested=False)
        was, now = (play.ruleset.power_name(power) or "nobody" for power in (record.owner, owner))
        return f"held by {now}" + f", not {was}" * (now != was)

    def _units(self, play: Play, zone: str, known: bool) -> str:
        state = play.state
        record = state.zone(zone)
        force = forces.read(state, "units", self.units, record.owner).force
        sea = record.sea if known else forces.has_ships(state, force)
        if any(group.owner not in state.ruleset.powers for group in force):
            raise Ambiguous("Say whose units they are, as in: 2 UK inf, 1 US ftr.")
        port = state.ruleset.apply(HARBOUR, (state, zone), False)
        if not (sea or port) and forces.has_ships(state, force):
            raise Illegal(f"Ships cannot be in {zone}. Name their sea zone.")
        forces.check_size(force)
        play.update_zone(
            zone,
            sea=sea,
            units=forces.afloat(state, force) if sea else force,
            contested=record.contested and len({state.ruleset.side(g.owner) for g in force}) > 1,
        )
        return f"forces are {describe(state.ruleset, force, record.owner or ' ')}"

    def _facilities(self, play: Play, zone: str) -> str:
        told = forces.read(play.state, "facilities", self.facilities, "")
        if told.force or (told.facilities and play.state.zone(zone).sea):
            kinds = listed((kind.name for kind in play.ruleset.facilities.values()), "or")
            raise Illegal(f"facilities: takes a territory's {kinds}, or none.")
        damage = {id: n for id, n in play.state.zone(zone).damage.items() if id in told.facilities}
        play.update_zone(zone, facilities=told.facilities, damage=damage)
        names = listed(play.ruleset.facilities[id].name for id in told.facilities)
        return f"facilities are {names or 'none'}"

    def _damage(self, play: Play, zone: str) -> str:
        """`4` if there is one facility, or `factory 4, air base 2`."""
        record = play.state.zone(zone)
        there = {id: play.ruleset.facilities[id].name for id in record.facilities}
        damage = dict(record.damage)
        for item in self.damage.split(","):
            found = re.fullmatch(r"(\D*)([0-9]{1,2})(\D*)", item)
            if not found or not there:
                raise Malformed("damage: takes points on a zone's facilities, as in: air base 2.")
            name = (found[1] + found[3]).strip(" :") or (" ".join(there) if len(there) == 1 else "")
            damage[read_choice(name, there, "facility there")] = int(found[2])
        play.update_zone(zone, damage={id: points for id, points in damage.items() if points})
        return "damage is " + listed(
            f"{points} on the {there[id]}" for id, points in damage.items() if id in there
        )

    def _neighbours(self, play: Play, zone: str) -> str:
        """`A, B` replaces the list; `+A, -B` changes it."""
        before = play.state.neighbours(zone)
        items = [item.strip() for item in re.split(r"[,;\r\n]", self.neighbours) if item.strip()]
        now = list(before) if all(item[0] in "+-–" for item in items) else []
        for item in items if fold(self.neighbours) != "none" else ():
            name = read_place(play.state, item.lstrip("+-–"))
            if name == zone:
                raise Illegal(f"{zone} cannot border itself. Leave it out.")
            now = [n for n in now if n != name] + ([] if item[0] in "-–" else [name])
        play.update_zone(zone, neighbours=tuple(now))
        for name in dict.fromkeys((*before, *now)):
            if (name in before) != (name in now):
                theirs = [n for n in play.state.neighbours(name) if n != zone] + [zone] * (
                    name in now
                )
                play.update_zone(name, sea=is_sea(play.state, name), neighbours=tuple(theirs))
        return f"it borders {listed(now) or 'nothing'}"


def losers(before: State, after: State) -> set[str] | None:
    """The powers that an edit costs something; None if it also does more than that."""
    found = set()
    for name, new in after.zones.items():
        old = before.zone(name)
        if before.neighbours(name) != after.neighbours(name):
            return None
        if set(new.facilities) - set(old.facilities) or Counter(old.damage) - Counter(new.damage):
            return None
        if (new.owner, new.facilities, new.damage) != (old.owner, old.facilities, old.damage):
            found.add(old.owner)
        for power in before.ruleset.powers:
            was, now = (_strength(before, zone.units, power) for zone in (old, new))
            if now - was:
                return None
            if was - now:
                found.add(power)
    return found


def _strength(state: State, force: Force, power: str) -> Counter[tuple[str, int]]:
    """Each hit that a power's units can still take, so that damage is a loss and repair a gain."""
    hits: Counter[tuple[str, int]] = Counter()
    for group in force:
        if group.owner == power:
            left = state.ruleset.hits(group) - group.damage
            hits.update({(group.type, hit): group.count for hit in range(left)})
    return hits
