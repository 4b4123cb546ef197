"""Allotting command points: the attacker when he closes his declarations, then the defenders."""

import re

from msgspec import Struct

from rules.errors import Illegal, Malformed
from rules.events import Note
from rules.hooks import Layer, Setting
from rules.officers import points
from rules.officers.corps import Allotment, Officer, corps, named, update_corps, update_officer
from rules.officers.definitions import OFFICERS
from rules.officers.distances import Survey, vouch
from rules.officers.naming import read_officer
from rules.officers.reach import in_reach, reaches
from rules.play import Play
from rules.requests import Choice, Form, Prompt, Question, Task, keyword
from rules.state import Attack, State
from rules.turn import attacks
from rules.turn.declaring import confirm_again
from rules.turn.hooks import BARS, BEFORE_BATTLES, CLOSING, REMARKS
from rules.wording import counted, listed


def _lines(state: State, allotments: list[Allotment], power: str, zone: str = "") -> list[str]:
    lines = []
    for allotment in allotments:
        officer = corps(state).officer(allotment.officer)
        coming = state.turn is not None and state.turn.attack(allotment.zone)
        if officer and officer.power == power and coming and zone in ("", allotment.zone):
            where = "" if zone else f" to {allotment.zone}"
            given = counted(allotment.points, "point")
            lines += [f"{named(state, officer)} gives {given}{where}."] * bool(allotment.points)
    return lines


@OFFICERS.on(REMARKS)
def show(setting: Setting, about: tuple[State, Attack], lines: tuple[str, ...]) -> tuple[str, ...]:
    """The attacker's allotment is open. The defenders' stays sealed until the battle."""
    state, attack = about
    assert state.turn is not None
    book = corps(state)
    posted = points.postings(state)
    going = [o.label for o in book.officers if posted.get(o.id) == attack.zone]
    there = [named(state, o) for o in book.officers if o.on_duty and o.zone == attack.zone]
    closed = state.turn.phase == "combat"
    gifts = [
        line
        for power in state.turn.movers
        for line in _lines(
            state,
            list(book.allotments) if closed else points.allot(state, power),
            power,
            attack.zone,
        )
    ]
    return (
        *lines,
        *[f"Going along: {listed(going)}."] * bool(going),
        *gifts,
        *[f"There already: {listed(there)}."] * bool(there),
    )


@OFFICERS.on(BARS)
def no_feints(setting: Setting, about: tuple[State, str], bars: tuple[str, ...]) -> tuple[str, ...]:
    """A defender allots with all the turn's battles in view, so none may be sprung on him after."""
    state, zone = about
    assert state.turn is not None
    for allotment in corps(state).allotments:
        officer = corps(state).officer(allotment.officer)
        done = allotment.points and allotment.zone in state.turn.fought
        if not (officer and done and officer.on_duty and officer.power != state.turn.power):
            continue
        if officer.starred and zone in in_reach(state, officer):
            return (
                *bars,
                f"{named(state, officer)} reaches {zone}, and has allotted his points for this "
                "turn, so it is too late to attack there. Declare all attacks before /fight.",
            )
    return bars


@OFFICERS.on(CLOSING, Layer.ADD)
def attacker_allots(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    assert state.turn is not None
    return (*tasks, *(step(power) for power in state.turn.movers for step in (Survey, Allot)))


@OFFICERS.on(BEFORE_BATTLES)
def defenders_allot(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    return (*tasks, *(Allot(power) for power in points.defending_powers(state)))


class Allot(Task, frozen=True, tag="allot"):
    power: str

    def run(self, play: Play) -> None:
        # Or a defender's correction could draw one into another battle than he was sent to.
        for id, zone in points.postings(play.state).items():
            update_officer(play, id, heading=zone)
        state = play.state
        asked = any(
            state.orders_for(self.power, a.zone).ask for a in points.battles(state, self.power)
        )
        # The question is public, and would show what he has already allotted in private.
        decided = {a.officer for a in points.standing(state, self.power) if a.by_hand}
        unsaid = all(o.id not in decided for o in points.options(state, self.power))
        if asked and unsaid and points.has_choice(state, self.power):
            play.request(Allotting(power=self.power))
        else:
            update_corps(play, allotments=tuple(points.allot(state, self.power)))


class Allotting(Question, frozen=True, tag="allotting"):
    def prompt(self, view: State) -> Prompt:
        plan = points.allot(view, self.power)
        choices = points.options(view, self.power)
        lines = [
            f"{officer.label}, {counted(officer.points, 'point')}: "
            f"reaches {listed(a.zone for a in found)}."
            for officer, found in choices.items()
        ]
        mine = {officer.id for officer in choices}
        text = "\n".join(
            f"#{a.officer}: {a.points} {a.zone}"
            for a in plan
            if a.officer in mine and view.turn and view.turn.attack(a.zone)
        )
        form = Form("A line each: officer, points, battle", "#1: 2 Karelia", text)
        return Prompt(
            "allot your command points.",
            "Command points",
            (*lines, "", "Suggested:", *(_lines(view, plan, self.power) or ["None."])),
            (Choice("allot", "As suggested"), Choice("give", "Change", form)),
        )

    def answer(self, play: Play, text: str) -> None:
        word, rest = keyword(text)
        if word not in ("allot", "yes", "ok"):
            self._give(play, rest if word == "give" else text)
        update_corps(play, allotments=tuple(points.allot(play.state, self.power)))

    def _give(self, play: Play, text: str) -> None:
        """The lines are the whole allotment: a starred officer who is not in them gives nothing."""
        choices = points.options(play.state, self.power)
        open = {(o.id, attack.zone) for o, found in choices.items() for attack in found}
        kept = [
            a for a in points.standing(play.state, self.power) if (a.officer, a.zone) not in open
        ]
        idle = [
            Allotment(o.id, found[0].zone, 0, by_hand=True)
            for o, found in choices.items()
            if o.starred
        ]
        update_corps(play, allotments=(*kept, *idle))
        for line in filter(None, map(str.strip, re.split(r"[;\r\n]", text))):
            if not (found := re.fullmatch(r"(.+?):\s*(\d+)\s+(?:points?\s+)?(?:to\s+)?(.+)", line)):
                raise Malformed("Answer allot, or give lines such as: #1: 2 Karelia.")
            officer = read_officer(play.state, found[1], corps(play.state).on_duty(self.power))
            _assign(play, officer, attacks.find(play.state, found[3])[0], found[2])


class Assign(Struct, frozen=True):
    """`/officer assign`. `zone` and `points` are as typed."""

    officer: int
    zone: str = ""
    points: str = ""

    def apply(self, play: Play) -> None:
        state = play.state
        officer = corps(state).officer(self.officer)
        assert officer is not None
        mine = points.battles(state, officer.power)
        if not mine:
            raise Illegal("Points go to a declared battle of his own power, and there is none.")
        asking = any(isinstance(r, Allotting) and r.power == officer.power for r in state.requests)
        if play.turn.rolling and not asking:
            raise Illegal("Points are allotted before any battle is fought. It is too late now.")
        if officer.power in play.turn.movers and play.turn.phase == "combat" and not asking:
            raise Illegal("Your allotment went to the defenders with your attacks, and it stands.")
        only = len(mine) == 1 and not self.zone
        attack = mine[0] if only else attacks.find(state, self.zone)[0]
        given = _assign(play, officer, attack, self.points)
        text = f"{named(state, officer)} gives {counted(given, 'point')} to {attack.zone}."
        if left := points.free_points(officer, points.standing(play.state, officer.power)):
            text += f" He keeps {counted(left, 'point')} back, unless you assign more."
        if officer.power in play.turn.movers:
            play.emit(Note(text))
            confirm_again(play)
        else:
            play.emit(Note(f"{text} Sealed until the battle.", audience=(officer.power,)))


def _assign(play: Play, officer: Officer, attack: Attack, typed: str) -> int:
    state, zone = play.state, attack.zone
    start = points.post(state, officer)
    if attack not in points.battles(state, officer.power):
        raise Illegal(f"Only the attacker and the defending powers allot points in {zone}.")
    if points.too_late(state, officer):
        raise Illegal(
            f"{officer.label} has flown, or battles have been fought. Wait for next turn."
        )
    if attack.sea != (officer.branch == "navy"):
        raise Illegal("Army officers affect land battles, and navy officers sea battles.")
    within = reaches(state, officer, start, attack)
    if not within and officer.starred and not state.board.places:
        vouch(play, officer, start, zone, True)
    elif not within:
        reach = counted(officer.reach, "zone") if officer.starred else "only his own zone"
        raise Illegal(
            f"{officer.label} reaches {reach} from {start}, so not {zone}. Move him nearer."
        )
    rest = [
        a
        for a in points.standing(play.state, officer.power)
        if (a.officer, a.zone) != (officer.id, zone)
    ]
    free = points.free_points(officer, rest)
    if (typed or str(free)) not in map(str, range(free + 1)):
        raise Illegal(f"{officer.label} has {counted(free, 'point')} left. Give from 0 to {free}.")
    count = int(typed or free)
    if not officer.starred and count != free:
        raise Illegal(
            "An officer without stars gives his own zone all his points. Leave out points:."
        )
    if count and (other := points.rival(state, officer, zone, rest)):
        if officer.starred or other.power != officer.power:
            raise Illegal(
                f"{zone} has points from {other.label}, and takes them from only one such officer. "
                "Assign him 0 there first."
            )
        rest = [a for a in rest if (a.officer, a.zone) != (other.id, zone)]
    update_corps(play, allotments=(*rest, Allotment(officer.id, zone, count, by_hand=True)))
    return count
