"""A camp's guard: he defends, and the referee warns before he leaves."""

from msgspec import Struct

from rules.campaign.events import PhaseOpened
from rules.campaign.hooks import ADVICE
from rules.errors import Illegal, Malformed
from rules.events import Note, TurnEnded
from rules.hooks import Setting
from rules.officers.camps import GUARD, guards, throw_open, update_camp
from rules.officers.corps import Camp, corps, named
from rules.officers.definitions import CAMPS
from rules.officers.placing import check_quiet, take_turn
from rules.play import REACT, Happening, Play
from rules.requests import Choice, Prompt, Question, Task, keyword
from rules.state import Attack, State
from rules.turn.hooks import BEFORE_BATTLES, CLOSING, DEFENDERS, REMARKS
from rules.turn.movements import enter
from rules.units import Force, Group, size, take, without
from rules.wording import listed


@CAMPS.on(DEFENDERS)
def on_guard(setting: Setting, about: tuple[State, str], force: Force) -> Force:
    state, zone = about
    camp = None if state.holds_board else corps(state).camp(zone)
    if camp and state.turn and state.ruleset.allied(camp.power, state.turn.power):
        return force  # its own side attacks there, as the zone is contested
    return (
        (*force, Group(camp.power, GUARD, 1)) if camp and not guards(force, camp.power) else force
    )


def _unguarded(state: State) -> list[Camp]:
    return [c for c in corps(state).camps if not guards(state.zone(c.zone).units, c.power)]


def _at_risk(state: State) -> list[Camp]:
    """The attacker's camps from which all the infantry on record is to attack."""
    if state.holds_board:
        return _unguarded(state)
    return [camp for camp in corps(state).camps if _short(state, camp.zone, camp.power)]


def _short(state: State, zone: str, power: str) -> int:
    """How many infantry the record lacks, for one to stay when the attacks have left."""
    assert state.turn is not None
    waves = [w for attack in state.turn.attacks for w in attack.waves if w.source != attack.zone]
    going = sum(size(guards(w.units, power)) for w in waves if w.source == zone)
    return going and max(0, going + 1 - size(guards(state.zone(zone).units, power)))


def _inmates(state: State, camp: Camp) -> str:
    return listed(named(state, officer) for officer in corps(state).prisoners(camp))


@CAMPS.on(REMARKS)
def warn(setting: Setting, about: tuple[State, Attack], lines: tuple[str, ...]) -> tuple[str, ...]:
    state, attack = about
    if camp := corps(state).camp(attack.zone):
        lines += (f"A camp here holds {_inmates(state, camp)}. One infantry is its guard.",)
    for camp in _at_risk(state) if state.turn and state.turn.phase == "combat_move" else ():
        sources = [w.source for w in attack.waves] + [m.source for m in attack.missions if m.cargo]
        if camp.zone in sources and camp.zone != attack.zone:
            lines += (f"⚠ If the guard leaves {camp.zone}, the prisoners in its camp go free.",)
    return lines


@CAMPS.on(ADVICE)
def advise(setting: Setting, about: tuple[State, str], lines: tuple[str, ...]) -> tuple[str, ...]:
    state, power = about
    return lines + tuple(
        f"⚠ The guard has left {camp.zone}. With no infantry of yours there at /done, that frees "
        f"{_inmates(state, camp)}."
        for camp in _unguarded(state)
        if camp.power == power
    )


@CAMPS.on(REACT)
def roll_call(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    """On the board, a guard may be relieved until his power's moves are over."""
    event = now.event
    moved = isinstance(event, PhaseOpened) and event.phase in ("noncombat_move", "mobilize")
    due = moved or isinstance(event, TurnEnded)
    return (*tasks, PostGuards()) if due and now.state.holds_board else tasks


@CAMPS.on(CLOSING)
def ask(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    return tasks if state.holds_board else (*tasks, CheckGuards())


@CAMPS.on(BEFORE_BATTLES)
def march(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    return (*tasks, PostGuards())


class CheckGuards(Task, frozen=True, tag="check-guards"):
    def run(self, play: Play) -> None:
        for camp in corps(play.state).camps:
            update_camp(play, camp.zone, deserted=False)
        for camp in _at_risk(play.state):
            play.request(GuardStays(camp.zone, power=camp.power))


class GuardStays(Question, frozen=True, tag="guard-stays"):
    zone: str

    def prompt(self, view: State) -> Prompt:
        camp = corps(view).camp(self.zone)
        freed = _inmates(view, camp) if camp else "nobody"
        return Prompt(
            "does the guard stay?",
            f"The camp in {self.zone}",
            (f"If no infantry stays behind as its guard, that frees {freed}.",),
            (Choice("stays", "One stays behind"), Choice("leaves", "The guard leaves")),
        )

    def answer(self, play: Play, text: str) -> None:
        word = keyword(text)[0].removesuffix("s")
        if word not in ("stay", "ye", "leave", "no"):
            raise Malformed("Answer stays or leaves.")
        leaves = word in ("leave", "no")
        update_camp(play, self.zone, deserted=leaves)
        # With his word on record, a defender's correction does not bring the question back.
        if not leaves and (more := _short(play.state, self.zone, self.power)):
            enter(play, self.zone, (Group(self.power, GUARD, more),))
        name = play.ruleset.power_name(self.power)
        play.emit(Note(f"{name}'s guard {'will leave' if leaves else 'stays in'} {self.zone}."))


class PostGuards(Task, frozen=True, tag="post-guards"):
    """The attackers are off their zones' records by now, and perhaps a guard with them."""

    def run(self, play: Play) -> None:
        for camp in corps(play.state).camps:
            units = play.state.zone(camp.zone).units
            if camp.deserted or (play.state.holds_board and not guards(units, camp.power)):
                throw_open(play, camp, "its guard has left")
            elif not guards(units, camp.power):
                play.update_zone(camp.zone, units=(*units, Group(camp.power, GUARD, 1)))


class OrderGuard(Struct, frozen=True):
    """`/pow guard`: `first` or `last` among the infantry lost, or `leave`."""

    zone: str
    order: str

    def apply(self, play: Play) -> None:
        camp = corps(play.state).camp(self.zone)
        assert camp is not None
        if self.order != "leave":
            if play.state.battle and play.battle.zone == self.zone:
                raise Illegal("The battle there has begun. Give that order when it is over.")
            update_camp(play, self.zone, guard_first=self.order == "first")
            text = f"The guard in {self.zone} is the {self.order} infantry lost there."
            play.emit(Note(text, audience=(camp.power,)))
            return
        if play.state.holds_board:
            raise Illegal(f"He leaves as any infantry does: /move the last one out of {self.zone}.")
        check_quiet(play.state, self.zone)
        take_turn(play, camp.power)
        units = play.state.zone(self.zone).units
        play.update_zone(self.zone, units=without(units, take(guards(units, camp.power), 1)))
        throw_open(play, camp, "its guard has left")
