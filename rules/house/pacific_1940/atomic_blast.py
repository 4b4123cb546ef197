"""What an atomic bomb does to a territory, and how its damage lapses."""

from rules.campaign.events import Altered
from rules.campaign.hooks import VALUE
from rules.campaign.position import value
from rules.combat.scene import Scene
from rules.dice.modes import MODES
from rules.dice.quoting import AboutDice, latest_roll, quote
from rules.errors import Malformed
from rules.events import Note, TurnEnded
from rules.hooks import Layer, Setting
from rules.house.pacific_1940.atomic_bomb import (
    CUT,
    FALLEN,
    FRESH,
    JAPAN,
    MAJOR,
    US,
    add,
    rule,
    total,
)
from rules.missions.damage import Bomb, damage_line
from rules.missions.sortie import ESCORT
from rules.play import REACT, Happening, Play
from rules.requests import Choice, Prompt, Roll, Task, keyword
from rules.state import State
from rules.units import size
from rules.wording import counted, listed
from rules.zones import MOST_DAMAGE, ZONE_REMARKS

AVERAGE = (3, 4, 4)


class Drop(Bomb, frozen=True, tag="drop-atomic-bombs"):
    def run(self, play: Play) -> None:
        through = size(g for g in Scene(play.state).aircraft if ESCORT not in g.marks)
        if not through:
            play.emit(Note("No bomber gets through, and no bomb falls.", rule=rule.id))
        play.push(*[Fall()] * through)


class Fall(Task, frozen=True, tag="atomic-fall"):
    def run(self, play: Play) -> None:
        if MODES[play.ruleset.dice.id].rolls_damage:
            play.request(BlastRoll(count=len(AVERAGE)))
        else:
            _explode(play, AVERAGE, None)


class BlastRoll(Roll, frozen=True, tag="atomic-bomb-roll"):
    def rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        _explode(play, faces, latest_roll(play.events).first)


def _explode(play: Play, faces: tuple[int, ...], first: int | None) -> None:
    """`first` is the number of the first die, if they were rolled."""
    state, zone = play.state, play.battle.zone
    if len(set(faces)) > 1 and state.orders_for(US, zone).ask:
        text = f"The atomic bomb rolls {' '.join(_shown(faces, first))}."
        play.emit(Note(text, quiet=True, rule=rule.id))
        play.request(PickDie(zone, faces=faces, first=first, power=US))
    else:
        _blast(play, zone, faces, first, _best(state, zone, faces))


def _shown(faces: tuple[int, ...], first: int | None) -> list[str]:
    return [str(face) if first is None else quote(first + n, face) for n, face in enumerate(faces)]


def _cut(state: State, zone: str, face: int) -> int:
    return min(face, value(state, zone)) if state.board.places else face


def _best(state: State, zone: str, faces: tuple[int, ...]) -> int:
    return max(faces, key=lambda face: (_cut(state, zone, face), -face))


def _blast(play: Play, name: str, faces: tuple[int, ...], first: int | None, picked: int) -> None:
    state, zone = play.state, play.state.zone(name)
    before, cut = zone.damage.get(MAJOR, 0), _cut(state, name, picked)
    held = before + sum(faces) - picked
    held = min(held, play.ruleset.apply(MOST_DAMAGE, (state, name, MAJOR), None) or held)
    facilities = tuple(dict.fromkeys((*zone.facilities, MAJOR)))
    play.update_zone(name, damage=zone.damage | {MAJOR: held}, facilities=facilities)
    for key, count in ((CUT + name, cut), (FRESH + name, held - before), (FALLEN, 1)):
        add(play, key, count)
    left = f", and is now worth {value(play.state, name)}" if state.board.places else ""
    shown = _shown(faces, first)
    text = (
        f"The atomic bomb falls: {' '.join(shown)}. With the {shown[faces.index(picked)]}, "
        f"{name} loses {counted(cut, 'IPC')} of its value for good{left}.\n"
        f"{damage_line(play.state, name, MAJOR)}."
    )
    changes = ((name, f"Mark it as worth {counted(cut, 'IPC')} less"),) * bool(cut)
    play.emit(Altered(text, changes=changes, worth={name: -cut}, rule=rule.id))


class PickDie(AboutDice, frozen=True, tag="pick-atomic-die"):
    zone: str

    def prompt(self, view: State) -> Prompt:
        choices = tuple(
            Choice(f"cut {n}", f"Cut {_cut(view, self.zone, n)}, damage {sum(self.faces) - n}")
            for n in dict.fromkeys((_best(view, self.zone, self.faces), *self.faces))
        )
        line = f"The atomic bomb rolls {' '.join(map(str, self.faces))}."
        return Prompt("which die cuts the territory's value for good?", self.zone, (line,), choices)

    def answer(self, play: Play, text: str) -> None:
        word, rest = keyword(text)
        faces = list(dict.fromkeys(map(str, self.faces)))
        if (typed := rest if word == "cut" else word) not in faces:
            raise Malformed(f"Answer with one of the dice: {listed(faces, 'or')}.")
        _blast(play, self.zone, self.faces, self.first, int(typed))


@rule.on(VALUE, Layer.CAP)
def ruined(setting: Setting, about: tuple[State, str], worth: int) -> int:
    return worth - about[0].totals.get(CUT + about[1], 0)


@rule.on(REACT)
def lapse(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    if isinstance(now.event, TurnEnded) and now.event.power == JAPAN:
        fresh = (key.removeprefix(FRESH) for key in now.state.totals if key.startswith(FRESH))
        return (*tasks, *map(Recover, fresh))
    return tasks


class Recover(Task, frozen=True, tag="atomic-recovery"):
    zone: str

    def run(self, play: Play) -> None:
        totals, damage = dict(play.state.totals), play.state.zone(self.zone).damage
        lapsing = totals.pop(FRESH + self.zone)
        play.update(totals=totals)
        # A factory that has been captured since is of another kind.
        for kind in (kind for kind in damage if kind.startswith("factory")):
            left = {id: n - lapsing * (id == kind) for id, n in damage.items()}
            play.update_zone(self.zone, damage={id: n for id, n in left.items() if n > 0})
            text = f"The bomb's damage lapses. {damage_line(play.state, self.zone, kind)}."
            play.emit(Note(text, rule=rule.id))


@rule.on(ZONE_REMARKS)
def remark(setting: Setting, about: tuple[State, str], lines: tuple[str, ...]) -> tuple[str, ...]:
    state, zone = about
    if cut := total(state, CUT + zone):
        lines += (f"Atomic bombs have cut its value by {cut}.",)
    if fresh := total(state, FRESH + zone):
        lines += (f"Up to {fresh} of its damage lapses after Japan's next turn.",)
    return lines
