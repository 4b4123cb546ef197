"""Correcting what the referee knows of a zone."""

import re
from collections import Counter

from msgspec import Struct

from rules.campaign.moves.confirming import show_reading
from rules.campaign.moves.orders import replay
from rules.campaign.moves.stowage import stow_all
from rules.combat import forces
from rules.errors import Illegal, Malformed
from rules.events import Edited, Note
from rules.missions.harbours import moored
from rules.notation.names import read_choice, read_power
from rules.notation.text import fold
from rules.play import Play
from rules.state import State
from rules.turn.declaring import Confirm, confirm_again
from rules.turn.restating import is_whole_list, restated, with_patrol, with_port
from rules.units import PATROL, Force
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
    contested: str = ""
    patrol: str = ""
    port: str = ""

    def apply(self, play: Play) -> None:
        state = play.state
        zone = read_place(state, self.zone)
        if self.owner or self.units or self.contested or self.patrol or self.port:
            _check_at_rest(state, zone)
        if state.turn and not state.turn.rolling and zone in state.turn.before:
            raise Illegal(
                f"This combat move has changed {zone}. Cancel those moves, or edit afterwards."
            )
        known = is_known(state, zone)
        play.update_zone(zone, sea=is_sea(state, zone))
        changes = [
            self._owner(play, zone) if self.owner else "",
            self._units(play, zone, known) if self.units else "",
            self._facilities(play, zone) if self.facilities else "",
            self._neighbours(play, zone) if self.neighbours else "",
            self._damage(play, zone) if self.damage else "",
            self._patrol(play, zone) if self.patrol else "",
            self._port(play, zone) if self.port else "",
            self._contested(play, zone) if self.contested else "",
        ]
        if not any(changes):
            raise Malformed(
                "Say what to correct, as with owner:, units: or damage:. /help edit has the rest."
            )
        reason = f" Reason: {self.reason}" if self.reason else ""
        play.emit(Note(f"{self.by} corrects {zone}: {'; '.join(filter(None, changes))}.{reason}"))
        play.emit(Edited(zone))
        if state.holds_board and state.turn and state.turn.phase == "combat_move":
            stow_all(play, play.turn.movers)
            replay(play, play.turn.orders)  # ships may now lie among the enemy, or no longer
            if play.turn.targets != state.turn.targets:
                show_reading(play)
                return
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
        declared = record.declared and units == record.units
        play.update_zone(zone, owner=owner, units=units, contested=False, declared=declared)
        was, now = (play.ruleset.power_name(power) or "nobody" for power in (record.owner, owner))
        return f"held by {now}" + f", not {was}" * (now != was)

    def _units(self, play: Play, zone: str, known: bool) -> str:
        state = play.state
        record = state.zone(zone)
        force = restated(state, zone, self.units)
        sea = record.sea if known else forces.has_ships(state, force)
        port = state.ruleset.apply(HARBOUR, (state, zone), False)
        if not (sea or port) and forces.has_ships(state, force):
            raise Illegal(f"Ships cannot be in {zone}. Name their sea zone.")
        forces.check_size(force)
        whole = state.holds_board or record.declared or is_whole_list(self.units)
        play.update_zone(
            zone,
            sea=sea,
            declared=whole and not state.holds_board,
            units=forces.afloat(state, force) if sea else force,
            contested=record.contested and len({state.ruleset.side(g.owner) for g in force}) > 1,
        )
        units = describe(state.ruleset, force, record.owner or " ")
        return f"forces are {units}" if whole else f"forces are at least {units}"

    def _patrol(self, play: Play, zone: str) -> str:
        play.update_zone(zone, units=with_patrol(play.state, zone, self.patrol))
        flying = [group for group in play.state.zone(zone).units if PATROL in group.marks]
        base = f" from {flying[0].origin}" if flying else ""
        return f"on patrol is {describe(play.ruleset, flying, ' ')}{base}"

    def _port(self, play: Play, zone: str) -> str:
        play.update_zone(zone, units=with_port(play.state, zone, self.port))
        return f"in port is {describe(play.ruleset, moored(play.state, zone), ' ')}"

    def _contested(self, play: Play, zone: str) -> str:
        contested = read_choice(self.contested, {"yes": "true", "no": "false"}, "answer") == "yes"
        sides = {play.ruleset.side(group.owner) for group in play.state.zone(zone).units}
        if contested and len(sides) < 2:
            raise Illegal("A contested zone holds units of both sides. List them in units:.")
        if not contested and len(sides) > 1 and not play.state.zone(zone).sea:
            raise Illegal("Both sides have units there. List those that stay in units:.")
        play.update_zone(zone, contested=contested)
        return "it is contested" if contested else "it is not contested"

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


def _check_at_rest(state: State, zone: str) -> None:
    turn = state.turn
    # On the board, ships that begin among the enemy are an attack that nobody has ordered.
    unordered = turn and state.holds_board and turn.phase == "combat_move"
    if turn and turn.target(zone) and not (unordered and zone not in turn.before):
        raise Illegal(f"{zone} is under attack. Correct the attack itself, or edit afterwards.")


def losers(before: State, after: State) -> set[str] | None:
    """The powers that an edit costs something; None if it also does more than that."""
    found = set()
    for purse in {*after.ipcs, *before.reserve, *after.reserve}:
        had, has = (
            Counter({"": s.ipcs.get(purse, 0), **s.reserve.get(purse, {})}) for s in (before, after)
        )
        if has - had:
            return None
        if had - has:
            found.add(before.board.power(purse))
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
