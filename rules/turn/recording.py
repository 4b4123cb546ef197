"""At a table, the rest of a turn goes on record as the player's word."""

from contextlib import suppress

from msgspec import Struct

from rules.combat import forces
from rules.errors import Illegal, Refusal
from rules.play import Play
from rules.state import State
from rules.turn.declaring import confirm_again
from rules.turn.ledger import ledger
from rules.turn.movements import enter, leave
from rules.turn.net import Net
from rules.turn.steps import Step
from rules.turn.turns import open_turn
from rules.units import ABOARD, UNMARKED, Force, Group, join, split, tally
from rules.wording import counted, describe, listed
from rules.zones import HARBOUR, is_known, is_sea


def _begin(play: Play, power: str) -> None:
    open_turn(play, power)
    if play.turn.phase == "combat":
        raise Illegal("The battles are under way. Send that when they are over.")


def _goods(state: State, power: str, text: str) -> tuple[Force, tuple[str, ...], str]:
    """Units, facilities, and both in words."""
    told = forces.read(state, "units", text, power)
    if any(group.owner != power for group in told.force) or not (told.force or told.facilities):
        raise Illegal("List units of your own, as in: 3 inf, 1 tank.")
    words = [describe(state.ruleset, told.force, power)] * bool(told.force)
    for id in dict.fromkeys(told.facilities):
        kind = state.ruleset.facilities[id]
        words.append(counted(told.facilities.count(id), kind.name, kind.plural))
    return told.force, told.facilities, ", ".join(words)


class Remark(Struct, frozen=True):
    """Something that the referee does not keep at a table, such as research."""

    power: str
    text: str

    def apply(self, play: Play) -> None:
        _begin(play, self.power)
        play.emit(Step(f"{play.ruleset.power_name(self.power)} {self.text}.", phase="purchase"))


class RecordPlacement(Struct, frozen=True):
    power: str
    units: str
    zone: str

    def apply(self, play: Play) -> None:
        _begin(play, self.power)
        state, zone = play.state, self.zone
        force, built, goods = _goods(state, self.power, self.units)
        _check_arrival(state, self.power, zone, force)
        if is_sea(state, zone) and (built or forces.has_troops(state, force)):
            raise Illegal(f"Only ships and aircraft are placed in {zone}. Name a territory.")
        if _on_record(state, zone):
            _put(play, zone, force)
        if built:
            factory = any(id.startswith("factory") for id in built)  # an upgrade replaces the old
            old = [f for f in state.zone(zone).facilities if not (factory and "factory" in f)]
            play.update_zone(zone, facilities=tuple(dict.fromkeys((*old, *built))))
        text = f"{state.ruleset.power_name(self.power)} places {goods} in {zone}."
        play.emit(Step(text, units=force, to=zone, facilities=built, phase="mobilize"))


class RecordMove(Struct, frozen=True):
    """A move that starts no battle. `combat` if it is made in the combat move all the same."""

    power: str
    units: str
    source: str
    to: str
    via: tuple[str, ...] = ()
    combat: bool = False

    def apply(self, play: Play) -> None:
        _begin(play, self.power)
        state, ruleset = play.state, play.ruleset
        told = forces.read(state, "units", self.units, self.power)
        force = told.force
        strangers = [g for g in force if g.owner != self.power and ABOARD not in g.marks]
        if told.facilities or strangers or not force:
            raise Illegal("List units of your own that can move, as in: 3 inf, 1 tank.")
        if self.source == self.to and not self.via:
            raise Illegal(f"They are in {self.to} already. Check the two zones.")
        _check_arrival(state, self.power, self.to, force)
        self._check_survivors(state, force)
        known = state.zone(self.source).units
        leave(play, self.source, force)
        # Aircraft that raided or retreated are off the record, but not unknown.
        aloft = +Net(state, ledger(state).events).flying[self.source]
        if aloft or play.state.zone(self.source).units != known or _on_record(state, self.to):
            _put(play, self.to, force)
        way = f" from {self.source}" * bool(self.source) + f" to {self.to}"
        way += f" via {listed(self.via)}" * bool(self.via)
        play.emit(
            Step(
                f"{ruleset.power_name(self.power)} moves "
                f"{describe(ruleset, force, self.power)}{way}.",
                units=force,
                source=self.source,
                to=self.to,
                phase="combat_move" if self.combat else "noncombat_move",
            )
        )
        confirm_again(play)

    def _check_survivors(self, state: State, force: Force) -> None:
        """Of a territory just taken, the record is exact. Aircraft may have left it already."""
        if state.turn and self.source in state.turn.taken:
            left = [g for g in state.zone(self.source).units if g.owner == self.power]
            troops = (g for g in force if state.ruleset.domain(g) == "land")
            if tally(troops) - tally(left):
                there = describe(state.ruleset, left, self.power)
                raise Illegal(f"You have {there} left in {self.source}. Move no more than that.")


def _on_record(state: State, zone: str) -> bool:
    return state.zone(zone).declared or bool(state.zone(zone).units)


def _check_arrival(state: State, power: str, zone: str, force: Force) -> None:
    ruleset, record = state.ruleset, state.zone(zone)
    place = state.board.places.get(zone)
    if place and place.impassable:
        raise Illegal(f"{zone} cannot be entered on this board. Check the zone's name.")
    if is_sea(state, zone) or not is_known(state, zone):
        return
    if record.owner in ruleset.enemies(power) and not record.contested:
        raise Illegal(
            f"{zone} is held by {ruleset.power_name(record.owner)}. Attack it in the combat move, "
            "or /edit it if that is wrong."
        )
    if forces.has_ships(state, force):
        port = ruleset.apply(HARBOUR, (state, zone), False)
        way = f"Write: enter port {zone} with your ships." if port else "Name their sea zone."
        raise Illegal(f"Ships cannot be in {zone}. {way}")


def _put(play: Play, zone: str, force: Force) -> None:
    state = play.state
    sea = is_sea(state, zone) if is_known(state, zone) else forces.has_ships(state, force)
    play.update_zone(zone, sea=sea)
    arriving = tuple(
        Group(g.owner, g.type, g.count, g.damage, hold=g.hold, marks=g.marks & {ABOARD} or UNMARKED)
        for g in force
    )
    troops, rest = split(arriving, lambda group: sea and forces.has_troops(state, (group,)))
    enter(play, zone, rest)
    # Troops stay off the record if it has no transport with room for them.
    with suppress(Refusal):
        if troops:
            units = forces.afloat(state, join(play.state.zone(zone).units, troops))
            play.update_zone(zone, units=units)
