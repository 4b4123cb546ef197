from rules.campaign.hooks import ADVICE, AFTER_BATTLES, VALUE
from rules.campaign.position import turn_of, value
from rules.campaign.victory import win
from rules.combat.scene import Scene
from rules.dice.modes import MODES
from rules.errors import Illegal, Malformed
from rules.events import Note, TurnEnded, TurnOpened
from rules.hooks import Hook, Layer, Param, Rule, Setting
from rules.missions.air_fight import Flak, Intercept, offer_interception
from rules.missions.damage import Bomb, damage_line
from rules.missions.raids import Raid
from rules.missions.sortie import ESCORT
from rules.play import REACT, Happening, Play
from rules.requests import Choice, Prompt, Question, Roll, Task, keyword
from rules.standard.raid import AIR_BATTLE, escorts
from rules.state import Attack, Mission, State
from rules.turn.hooks import STATUS
from rules.turn.missions import adds
from rules.units import size
from rules.wording import counted, listed
from rules.zones import MOST_DAMAGE, ZONE_REMARKS

US, JAPAN, MAJOR = "us", "japan", "factory_major"

rule = Rule(
    "atomic-bomb",
    "Atomic bomb",
    "From round 12 the US gains one free bomb a turn, and may stockpile. A bomber drops one on a "
    "major Japanese factory: /mission atomic-bomb. Roll three dice. The US picks one as a "
    "permanent cut in the territory's value, and the other two are factory damage that lapses "
    "after Japan's next turn. In each turn in which a bomb fell, the US rolls once for surrender: "
    "a 6 after the first bomb, and one less for each bomb since.",
    rulings=(
        "Each bomber carries one bomb and flies a raid, and the bomb is lost with it. A value "
        "stops at zero.",
        "The source's example, 3 or more after three bombs, fits its own rule only as three "
        "further bombs.",
        "The referee picks the smallest die that cuts as much as any. With the order ask me, the "
        "US is asked. In the no-luck modes the dice count 3, 4 and 4; surrender is always rolled.",
        "Japan may repair the damage like any other, and repairs other damage first.",
    ),
    params={
        "round": Param(12, "when the US gains its first bomb", between=(1, 99)),
        "surrender-on": Param(
            (6, 5, 4, 3, 2, 1),
            "the least roll after each bomb, or 7 for no roll; the last holds from then on",
            each=(1, 2, 3, 4, 5, 6, 7),
        ),
    },
    requires=(US, JAPAN, MAJOR),
    table="The referee keeps the stockpile, the damage and the cuts, and rolls for surrender at "
    "the end of the US turn. A surrender is announced, and the game stays open.",
    switch=True,
    sees=(),
)

SIDES, AVERAGE = 6, (3, 4, 4)
# Running totals. The last two are followed by a territory's name.
MADE_IN, STOCK, FALLEN, ROLLED_FOR, CUT, FRESH = (
    f"{rule.id}/{name}" for name in ("made-in", "stock", "fallen", "rolled-for", "cut/", "fresh/")
)

# The round in which the US gets the bomb, if it ever does.
BOMB_ROUND: Hook[State, int | None] = Hook("amount", "bomb-round")

rule.on(BOMB_ROUND)(lambda setting, state, _: int(setting.params["round"]))


def developed(state: State) -> bool:
    return MADE_IN in state.totals


def _total(state: State, key: str) -> int:
    return state.totals.get(key, 0)


def _add(play: Play, key: str, count: int) -> None:
    play.update(totals=play.state.totals | {key: _total(play.state, key) + count})


def _due(setting: Setting, state: State) -> bool:
    """At a table the declaration that opens the turn is checked before its bomb is entered."""
    moving = state.turn is not None and US in state.turn.movers
    return moving and setting.params["round"] <= state.round > _total(state, MADE_IN)


def _in_hand(setting: Setting, state: State) -> int:
    """The bombs that no bomber has been given."""
    turn = turn_of(state)
    waiting = (a for a in turn.targets if f"{rule.id}/{a.zone}" not in turn.raided)
    loaded = sum(size(m.units) for a in waiting for m in a.missions if m.kind == rule.id)
    return _total(state, STOCK) + _due(setting, state) - loaded


class AtomicRaid(Raid):
    aliases = ("atom bomb", "a-bomb", "nuke")

    def defender(self, state: State, zone: str) -> str:
        return JAPAN

    def targets(self, state: State, unit: str) -> tuple[str, ...]:
        return (MAJOR,) * ("bomber" in state.ruleset.units[unit].traits)

    def check(self, state: State, attack: Attack, mission: Mission) -> tuple[Mission, ...]:
        first, bombs = self.setting.params["round"], _in_hand(self.setting, state)
        if turn_of(state).power != US:
            raise Illegal("Only the US has atomic bombs. Fly a raid instead.")
        if state.round < first and not bombs:
            raise Illegal(f"The US gains its first bomb in round {first}. Fly a raid instead.")
        if state.owner(attack.zone) not in ((JAPAN,) if state.board.places else (JAPAN, "")):
            raise Illegal(f"Japan does not hold {attack.zone}. Name a major Japanese factory.")
        if not all(state.ruleset.has(group, "bomber") for group in mission.units):
            raise Illegal("Only bombers carry the bomb. Fighters go in escorts:.")
        if mission.escorts and state.ruleset.apply(AIR_BATTLE, state, None) is None:
            raise Illegal(f"This game has no escorts. Leave them out, or switch {escorts.id} on.")
        if size(mission.units) > bombs:
            raise Illegal(
                f"Each bomber carries a bomb, and the US has {counted(bombs, 'bomb')} left. "
                "Send the others on a raid."
            )
        return super().check(state, attack, mission)

    def steps(self, state: State) -> list[Task]:
        fight = state.ruleset.apply(AIR_BATTLE, state, None)
        return [*([Intercept(fight)] if fight else []), Flak()]

    def bomb(self, facility: str) -> Bomb:
        return Drop(facility)

    def fly(self, play: Play, attack: Attack, missions: tuple[Mission, ...]) -> None:
        _add(play, STOCK, -sum(size(mission.units) for mission in missions))
        super().fly(play, attack, missions)


adds(rule, AtomicRaid)
offer_interception(escorts, rule.id, spends=True)


class Drop(Bomb, frozen=True, tag="drop-atomic-bombs"):
    def run(self, play: Play) -> None:
        through = size(g for g in Scene(play.state).aircraft if ESCORT not in g.marks)
        if not through:
            play.emit(Note("No bomber gets through, and no bomb falls.", rule=rule.id))
        play.push(*[Fall()] * through)


class Fall(Task, frozen=True, tag="atomic-fall"):
    def run(self, play: Play) -> None:
        roll = BlastRoll(count=len(AVERAGE))
        if MODES[play.ruleset.dice.id].rolls_damage:
            play.request(roll)
        else:
            roll.rolled(play, AVERAGE)


class BlastRoll(Roll, frozen=True, tag="atomic-bomb-roll"):
    def rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        state, zone = play.state, play.battle.zone
        if len(set(faces)) > 1 and state.orders_for(US, zone).ask:
            play.request(PickDie(zone, faces, power=US))
        else:
            _blast(play, zone, faces, _best(state, zone, faces))


def _cut(state: State, zone: str, face: int) -> int:
    return min(face, value(state, zone)) if state.board.places else face


def _best(state: State, zone: str, faces: tuple[int, ...]) -> int:
    return max(faces, key=lambda face: (_cut(state, zone, face), -face))


def _blast(play: Play, name: str, faces: tuple[int, ...], picked: int) -> None:
    state, zone = play.state, play.state.zone(name)
    before, cut = zone.damage.get(MAJOR, 0), _cut(state, name, picked)
    held = before + sum(faces) - picked
    held = min(held, play.ruleset.apply(MOST_DAMAGE, (state, name, MAJOR), None) or held)
    facilities = tuple(dict.fromkeys((*zone.facilities, MAJOR)))
    play.update_zone(name, damage=zone.damage | {MAJOR: held}, facilities=facilities)
    for key, count in ((CUT + name, cut), (FRESH + name, held - before), (FALLEN, 1)):
        _add(play, key, count)
    left = f", and is now worth {value(play.state, name)}" if state.board.places else ""
    text = (
        f"The atomic bomb falls: {' '.join(map(str, faces))}. With the {picked}, {name} loses "
        f"{counted(cut, 'IPC')} of its value for good{left}.\n"
        f"{damage_line(play.state, name, MAJOR)}."
    )
    play.emit(Note(text, rule=rule.id))


class PickDie(Question, frozen=True, tag="pick-atomic-die"):
    zone: str
    faces: tuple[int, ...]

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
        _blast(play, self.zone, self.faces, int(typed))


@rule.on(VALUE, Layer.CAP)
def ruined(setting: Setting, about: tuple[State, str], worth: int) -> int:
    return worth - about[0].totals.get(CUT + about[1], 0)


@rule.on(AFTER_BATTLES)
def after(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    return (*tasks, Ultimatum(setting)) if _unanswered(state) else tasks


def _unanswered(state: State) -> bool:
    return _total(state, FALLEN) > _total(state, ROLLED_FOR)


@rule.on(REACT)
def react(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    event, state = now.event, now.state
    if isinstance(event, TurnOpened) and event.power == US and _due(setting, state):
        return (*tasks, Build())
    if isinstance(event, TurnEnded) and event.power == US and _unanswered(state):
        return (*tasks, Ultimatum(setting))
    if isinstance(event, TurnEnded) and event.power == JAPAN:
        fresh = (key.removeprefix(FRESH) for key in state.totals if key.startswith(FRESH))
        return (*tasks, *map(Recover, fresh))
    return tasks


class Build(Task, frozen=True, tag="build-atomic-bomb"):
    def run(self, play: Play) -> None:
        _add(play, STOCK, 1)
        play.update(totals=play.state.totals | {MADE_IN: play.state.round})
        text = f"The US gains an atomic bomb, and has {_total(play.state, STOCK)}."
        play.emit(Note(text, rule=rule.id))


class Ultimatum(Task, frozen=True, tag="ultimatum"):
    setting: Setting

    def run(self, play: Play) -> None:
        fallen, ladder = _total(play.state, FALLEN), self.setting.params["surrender-on"]
        play.update(totals=play.state.totals | {ROLLED_FOR: fallen})
        if (least := ladder[:fallen][-1]) <= SIDES:
            play.request(SurrenderRoll(fallen, least, count=1))


class SurrenderRoll(Roll, frozen=True, tag="surrender-roll"):
    fallen: int
    least: int

    def rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        gives_up = faces[0] >= self.least
        text = (
            f"After {counted(self.fallen, 'bomb')}, Japan surrenders on {_or_more(self.least)}. "
            f"The US rolls {faces[0]}."
        )
        play.emit(Note(text + " Japan fights on." * (not gives_up), rule=rule.id))
        if gives_up:
            win(play, play.ruleset.side(US), "Japan surrenders.", rule.id)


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


@rule.on(ADVICE)
def advise(setting: Setting, about: tuple[State, str], lines: tuple[str, ...]) -> tuple[str, ...]:
    state, power = about
    if power != US or turn_of(state).phase != "combat_move" or not (n := _in_hand(setting, state)):
        return lines
    return (*lines, f"/mission {rule.id} can drop {counted(n, 'bomb')} on major factories.")


@rule.on(STATUS)
def status(setting: Setting, state: State, lines: tuple[str, ...]) -> tuple[str, ...]:
    if not developed(state):
        return (*lines, f"The US gains the atomic bomb in round {setting.params['round']}.")
    stock, fallen = _total(state, STOCK), _total(state, FALLEN)
    least = setting.params["surrender-on"][: fallen + 1][-1]
    odds = f" After the next, Japan surrenders on {_or_more(least)}." * (least <= SIDES)
    return (*lines, f"Atomic bombs: {stock} in stock, {fallen} fallen.{odds}")


def _or_more(least: int) -> str:
    return f"{least}{' or more' * (least < SIDES)}"


@rule.on(ZONE_REMARKS)
def remark(setting: Setting, about: tuple[State, str], lines: tuple[str, ...]) -> tuple[str, ...]:
    state, zone = about
    if cut := _total(state, CUT + zone):
        lines += (f"Atomic bombs have cut its value by {cut}.",)
    if fresh := _total(state, FRESH + zone):
        lines += (f"Up to {fresh} of its damage lapses after Japan's next turn.",)
    return lines
