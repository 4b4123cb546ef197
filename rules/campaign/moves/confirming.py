"""The reading of a combat move on the board, and closing it."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.campaign.hooks import CORNERED, UNFINISHED
from rules.campaign.moves import movement
from rules.campaign.moves.decks import flying, spare_decks
from rules.campaign.moves.marching import WAKE
from rules.campaign.moves.naming import order_line, read_order
from rules.campaign.moves.orders import carry_out, opening, replay
from rules.campaign.moves.targets import beaches, gunships, submerge
from rules.campaign.moves.voyages import BOARDED
from rules.campaign.phases import AfterBattles
from rules.campaign.position import act, everywhere, in_order, turn_of
from rules.combat import forces
from rules.errors import Illegal
from rules.events import Note
from rules.hooks import Setting
from rules.play import Play
from rules.requests import Choice, Form, Prompt, Task
from rules.state import Attack, Order, State
from rules.stats import total
from rules.turn.declaring import Confirm, close
from rules.turn.muster import declared, muster
from rules.turn.revising import BATTLE, read_changes
from rules.turn.sources import write_sourced
from rules.turn.steps import combat_moves
from rules.units import ABOARD, OFFSHORE, Group
from rules.wording import describe, heading, listed
from rules.zones import hostile_sea, read_place


def show_reading(play: Play, power: str = "") -> None:
    """Put a power's reading up afresh, if it has anything to confirm."""
    turn, power = play.turn, power or play.turn.power
    play.withdraw(*(r for r in play.state.requests if isinstance(r, Confirm) and r.power == power))
    if turn.phase == "combat_move" and (turn.targets or turn.orders):
        play.request(ConfirmMoves(power=power))


@movement.rule.on(CORNERED)
def cornered(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    return (*tasks, ShowReadings())


class ShowReadings(Task, frozen=True, tag="show-readings"):
    def run(self, play: Play) -> None:
        for power in play.turn.awaited:
            show_reading(play, power)


def _loose_ends(state: State) -> list[Order]:
    """Orders that are no part of any attack: loading, sailing to a beach, fleeing."""
    turn = turn_of(state)
    return [order for order in turn.orders if not turn.target(order.to)]


class ConfirmMoves(Confirm, frozen=True, tag="confirm-moves"):
    def prompt(self, view: State) -> Prompt:
        prompt, loose = super().prompt(view), _loose_ends(view)
        lines = [heading("Other moves")] * bool(loose)
        lines += [f"{order.to}: {order_line(view, order)}" for order in loose]
        bars = faults(view, self.power) or _unarmed(view)
        warnings = (*_idle_guns(view), *_left_behind(view, self.power), *bars)
        lines += [f"⚠ {text}" for text in warnings]
        return replace(prompt, lines=(*prompt.lines, *lines))

    def title(self, view: State) -> str:
        if turn_of(view).targets:
            return super().title(view)
        return f"{view.ruleset.power_name(self.power)}'s moves"

    def choices(self, view: State) -> Iterator[Choice]:
        yield from super().choices(view)
        zones = list(dict.fromkeys(order.to for order in _loose_ends(view)))
        yield from (Choice(f"cancel {zone}", zone, menu="Cancel a move…") for zone in zones[:25])

    def form(self, view: State, attack: Attack) -> Form:
        orders = [o for o in turn_of(view).orders if o.to == attack.zone and not o.mission]
        mine = [order for order in orders if order.power == self.power]
        lines = [order_line(view, order) for order in mine]
        if guns := tuple(ship for order in mine for ship in order.bombard):
            lines.append(f"bombard: {write_sourced(view, guns)}")
        return Form("The attack, a line for each group", "3 inf from Poland", "\n".join(lines))

    def change(self, play: Play, text: str) -> None:
        act(play, self.power)
        attack, lines = read_changes(play.state, text)
        kept = self._without(play, attack.zone, BATTLE)
        # The new lines take the place of the old, as later orders may build on them.
        at = next((n for n, o in enumerate(play.turn.orders) if o not in kept), len(kept))
        trial = Play(opening(play.state))
        for order in kept[:at]:
            carry_out(trial, order)
        for line in lines:
            carry_out(trial, read_order(trial.state, self.power, line, attack=True))
        replay(play, [*trial.turn.orders, *kept[at:]])
        name = play.ruleset.power_name(self.power)
        play.emit(Note(f"{name} changes the attack on {attack.zone}.", quiet=True))
        show_reading(play)

    def cancel(self, play: Play, text: str) -> None:
        act(play, self.power)
        name, _, part = text.partition(":")
        zone = read_place(play.state, name) if name.strip() else ""
        kept = self._without(play, zone, part.strip())
        if zone and len(kept) == len(play.turn.orders):
            raise Illegal(
                f"No order of yours ends in {zone}. Cancel by where the units stop; ships that "
                "start among the enemy must fight or /move away."
            )
        replay(play, kept)
        what = f"moves to {zone}" if zone else "combat moves"
        play.emit(Note(f"{play.ruleset.power_name(self.power)} takes back its {what}."))
        show_reading(play)

    def _without(self, play: Play, zone: str, part: str) -> list[Order]:
        def meant(order: Order) -> bool:
            kind = order.mission.kind if order.mission else BATTLE
            return order.power == self.power and zone in ("", order.to) and part in ("", kind)

        return [order for order in play.turn.orders if not meant(order)]

    def close(self, play: Play) -> None:
        finish_moves(play, [self.power])


def _idle_guns(state: State) -> list[str]:
    turn, found = turn_of(state), []
    for attack in (attack for attack in turn.attacks if attack.defenders and not attack.bombard):
        for sea in (sea for sea in beaches(attack) if not turn.attack(sea)):
            if idle := [g.bare() for g in gunships(state, sea) if g.moves is None]:
                ships = describe(state.ruleset, idle)
                found.append(f"{ships} in {sea} could bombard {attack.zone}: add it to the attack.")
    return found


def _unarmed(state: State) -> list[str]:
    """A transport fights unbidden if it starts among the enemy, or its landing's way is barred."""
    return [
        f"Nothing of yours in {attack.zone} can fire. Add a warship or aircraft, or keep away."
        for attack in turn_of(state).attacks
        if attack.sea and attack.defenders
        if (force := [g for g in muster(state, attack) if ABOARD not in g.marks])
        and not total(state, force, "attack")
    ]


def _left_behind(state: State, power: str) -> list[str]:
    return [
        f"{describe(state.ruleset, [group])} in {zone} will not go with the carrier, nor fight. "
        "To attack with aircraft, name them too."
        for zone, group in everywhere(state, power)
        if flying(state, group)
        and group.moves is None
        and state.zone(zone).sea
        and not turn_of(state).attack(zone)
        and spare_decks(state, group, zone) < 0
    ]


def faults(state: State, power: str) -> list[str]:
    """Why a power's combat move cannot close as it stands."""
    turn, ruleset = turn_of(state), state.ruleset
    shore = {sea for attack in turn.attacks for sea in beaches(attack)}
    found = [
        f"The landing from {sea} must get past the enemy there. Attack {sea} too."
        for sea in sorted(shore)
        if hostile_sea(state, sea, power) and not turn.attack(sea)
    ]
    waiting: dict[str, list[Group]] = {}
    idle: dict[str, list[Group]] = {}
    passed = {attack.zone for attack in turn.attacks}
    for zone, group in everywhere(state, power):
        start = {mark.removeprefix(WAKE) for mark in group.marks if mark.startswith(WAKE)}
        fled = any(hostile_sea(state, sea, power) for sea in (*start, group.origin) if sea)
        if BOARDED in group.marks and not group.bound:
            waiting.setdefault(zone, []).append(group.bare())
        elif start and not (fled or start & passed or zone in shore or zone in passed):
            idle.setdefault(zone, []).append(group.bare())
    found += [
        f"{describe(ruleset, units)} boarded in the combat move, and must land from {zone} in an "
        "attack. Order that, or cancel the move."
        for zone, units in waiting.items()
    ]
    found += [
        f"{describe(ruleset, units)} sailed to {zone}, where there is no battle or landing. "
        "Cancel that, and move after the battles."
        for zone, units in idle.items()
        if zone not in waiting
    ]
    for attack in turn.attacks:
        sent = any(order.to == attack.zone and order.power == power for order in turn.orders)
        if sent or attack.zone in shore:
            found += [f"{attack.zone}: {text}" for text in _objections(state, attack)]
    return found + list(ruleset.apply(UNFINISHED, (state, power), ()))


def _objections(state: State, attack: Attack) -> tuple[str, ...]:
    force = muster(state, attack) if attack.sea else declared(attack)
    force = tuple(group for group in force if OFFSHORE not in group.marks)
    troops = [group for group in force if state.ruleset.domain(group) == "land"]
    if troops and not attack.sea and all(state.ruleset.has(g, "noncombat") for g in troops):
        return ("AA guns land in an attack only with troops that can fight. Add some.",)
    if not (attack.defenders and attack.sea):
        return ()
    return state.ruleset.apply(forces.OBJECTIONS, (state, force, True), ())


def finish_moves(play: Play, powers: Sequence[str]) -> None:
    """These powers' combat moves are final. The battles follow when every mover's is."""
    for power in powers:
        act(play, power)
        replay(play, play.turn.orders)  # the position may have been corrected since
        submerge(play)
        if found := faults(play.state, power):
            raise Illegal(" ".join(found))
        play.withdraw(
            *(r for r in play.state.requests if isinstance(r, Confirm) and r.power == power)
        )
        play.update_turn(finished=(*play.turn.finished, power))
    turn, name = play.turn, play.ruleset.power_name
    done = f"{listed(map(name, powers))}: the combat move is done."
    if waiting := listed(map(name, in_order(play.state, turn.awaited))):
        play.emit(Note(f"{done} The battles wait for {waiting}.", passing=True))
    elif turn.targets:
        play.withdraw(*(r for r in play.state.requests if isinstance(r, Confirm)))
        close(play)
        play.push(AfterBattles())
    else:
        for step in combat_moves(play.state):
            play.emit(step)
        play.emit(Note(done, quiet=True, passing=True))
        play.push(AfterBattles())
