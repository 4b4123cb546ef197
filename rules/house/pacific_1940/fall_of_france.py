from collections.abc import Callable

from msgspec.structs import replace

from rules.board.model import NEUTRAL
from rules.board.paths import distances
from rules.campaign.events import Altered, Placed, Removed
from rules.campaign.hooks import AFTER_BATTLES
from rules.campaign.politics.neutrals import STRICT, lean
from rules.campaign.position import lift
from rules.dice.quoting import quoted
from rules.events import Captured, Note, TurnEnded
from rules.hooks import Param, Rule, Setting
from rules.house.pacific_1940 import laid_up
from rules.house.pacific_1940.garrisons import read_garrisons, write_garrisons
from rules.officers.corps import corps
from rules.officers.placing import ask_where, nearest, send
from rules.play import REACT, Happening, Play
from rules.requests import Choice, Form, Prompt, Question, Roll, Task, keyword
from rules.state import State
from rules.turn.movements import enter, leave
from rules.units import ABOARD, Force, Group, merge, size
from rules.wording import describe, heading, listed
from rules.zones import ZONE_REMARKS, coast

FRANCE, PARIS = "france", "France"
FATES = {"free": "Free French", "vichy": "Vichy", "scuttled": "scuttled", "neutral": "neutral"}

rule = Rule(
    "fall-of-france",
    "Fall of France",
    "When France's capital falls, listed French territories become Free French, Vichy (pro-Axis "
    "neutral) or strictly neutral. French aircraft are removed, and each land and sea unit rolls "
    "to be Free French, Vichy, scuttled or neutral.",
    rulings=(
        "The source has no lists. Territories in neither stay Free French, played as France. "
        "Conquered land is unaffected.",
        "It happens once, when that turn's battles are over.",
        "A neutral land unit is removed. A Free French or Vichy one goes to the nearest territory "
        "of its own kind, and is removed if there is none.",
        "Vichy and neutral ships stay put, block nothing and defend if attacked. That takes an "
        "/attack on their sea zone with no other enemy there, and the Axis never attacks Vichy's. "
        "Those join the first Axis power to claim an adjacent Vichy territory.",
        "Allies' units leave the new neutrals, and French ships, for the nearest Allied territory. "
        "Ships in port there put to sea, and officers withdraw to the nearest friendly territory.",
    ),
    params={
        "roll": Param(
            ("free", "free", "vichy", "vichy", "scuttled", "neutral"),
            "a unit's fate on each face",
            each=tuple(FATES),
            length=6,
        ),
        "vichy": Param(
            (
                *("Southern France", "Morocco", "Algeria", "Tunisia", "Syria"),
                *("French West Africa", "French Madagascar", "French Indo China"),
            ),
            "what turns pro-Axis",
            territories=True,
        ),
        "neutral": Param(("French Guiana",), "what turns strictly neutral", territories=True),
    },
    requires=(FRANCE,),
    table="When that turn ends the referee changes the owners, asks France what units it has, "
    "rolls for each and says where it goes. /edit records a Vichy territory that is claimed.",
    switch=True,
    sees=(),
)

STAGE, DUE, DONE = f"{rule.id}/stage", 1, 2

laid_up.keeps_ships(rule)


@rule.on(REACT)
def react(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    event, state = now.event, now.state
    if isinstance(event, Captured) and STAGE not in state.totals:
        capital = state.board.capital(FRANCE) or PARIS
        fallen = event.zone == capital and not state.ruleset.allied(event.owner, FRANCE)
        return (*tasks, Doom()) if fallen else tasks
    return armistice(setting, state, tasks) if isinstance(event, TurnEnded) else tasks


@rule.on(AFTER_BATTLES)
def armistice(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    return (*tasks, Partition(setting)) if state.totals.get(STAGE) == DUE else tasks


class Doom(Task, frozen=True, tag="france-falls"):
    def run(self, play: Play) -> None:
        play.update(totals=play.state.totals | {STAGE: DUE})


def _french(state: State) -> dict[str, Force]:
    """France's units. At a table, the set-up stands in for a zone that is not on record."""
    zones = {name: zone.units for name, zone in state.zones.items()}
    if not state.holds_board:
        zones = {**state.board.setup, **zones}
    found = {name: tuple(g for g in units if g.owner == FRANCE) for name, units in zones.items()}
    return {name: units for name, units in found.items() if units}


class Partition(Task, frozen=True, tag="partition-france"):
    setting: Setting

    def run(self, play: Play) -> None:
        play.update(totals=play.state.totals | {STAGE: DONE})
        french, lines = _french(play.state), [heading("France falls")]
        for kind, side, words in (
            ("vichy", "axis", "Vichy, and pro-Axis"),
            ("neutral", STRICT, "Strictly neutral"),
        ):
            state = play.state
            zones = [
                zone
                for zone in state.board.among(self.setting.params[kind])
                if state.owner(zone) in ((FRANCE,) if state.board.places else (FRANCE, ""))
                and not (state.zone(zone).contested or laid_up.status_of(state, zone))
            ]
            for zone in zones:
                play.update_zone(zone, owner="")
            lean(play, zones, side)
            laid_up.set_apart(play, zones, kind)
            lines += [f"{words}: {listed(zones)}."] * bool(zones)
        lines.append("All else that France holds is Free French.")
        play.emit(Note("\n".join(lines), rule=rule.id))
        _recall_officers(play)
        if play.state.holds_board:
            _roll(play, self.setting, french)
        else:
            play.request(ListFrench(self.setting, french, power=FRANCE))


def _recall_officers(play: Play) -> None:
    for officer in corps(play.state).officers:
        if not (officer.on_duty and laid_up.status_of(play.state, officer.zone)):
            continue
        if places := nearest(play.state, officer, officer.zone):
            send(play, officer, places, "withdraws", rule.id)
        else:
            ask_where(play, officer, [], fleeing=False)


class ListFrench(Question, frozen=True, tag="list-french-units"):
    """Nobody's turn waits for it."""

    setting: Setting
    guess: dict[str, Force]

    blocking = False

    def prompt(self, view: State) -> Prompt:
        lines = write_garrisons(view, self.guess)
        form = Form("French units, a line for each zone", "Syria: 1 inf", "\n".join(lines))
        return Prompt(
            "which French units are left? Each rolls for its fate.",
            "France falls",
            ("By the set-up and the record:", *lines) if lines else ("None are on record.",),
            (Choice("roll", "That is right: roll"), Choice("units", "Correct the list", form)),
        )

    def answer(self, play: Play, text: str) -> None:
        word, rest = keyword(text)
        french = self.guess
        if word == "none" or (word, rest) == ("units", "none"):
            french = {}
        elif word not in ("roll", "yes", "ok"):
            text = rest if word == "units" and rest else text
            french = read_garrisons(play.state, FRANCE, text, "Syria: 1 inf")
        for name, zone in play.state.zones.items():
            leave(play, name, tuple(group for group in zone.units if group.owner == FRANCE))
        _roll(play, self.setting, french)


def _roll(play: Play, setting: Setting, french: dict[str, Force]) -> None:
    domain = play.ruleset.domain
    count = size(g for force in french.values() for g in force if domain(g) != "air")
    roll = FateRoll(tuple(setting.params["roll"]), french, count=count)
    if count:
        play.request(roll)
    else:
        roll.rolled(play, ())


class FateRoll(Roll, frozen=True, tag="french-fates"):
    fates: tuple[str, ...]
    french: dict[str, Force]

    def rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        ruleset, board = play.ruleset, play.state.holds_board
        dice = zip(faces, quoted(play.events) if faces else (), strict=True)
        for zone, force in self.french.items() if board else ():
            _disembark(play, zone)
            lift(play, zone, _french(play.state)[zone])
            gone = merge(map(Group.bare, force))
            play.emit(Removed(text=f"The French in {zone} roll.", quiet=True, units=gone, at=zone))
        for zone, force in self.french.items():
            for group in force:
                if ruleset.domain(group) == "air":
                    who = describe(ruleset, [group.bare()])
                    changes = ((zone, f"Remove: {who} (French)"),)
                    play.emit(Altered(f"{zone}: {who} removed.", changes=changes, rule=rule.id))
                    continue
                rolls: dict[str, list[str]] = {}
                for face, shown in (next(dice) for _ in range(group.count)):
                    rolls.setdefault(self.fates[face - 1], []).append(shown)
                for fate, own in rolls.items():
                    _meet(play, zone, group.times(len(own)), fate, own)
        for zone in play.state.zones if board else ():
            if laid_up.status_of(play.state, zone):
                _evacuate(play, zone)
        play.push(laid_up.Intern())


def _nearest(state: State, zone: str, fits: Callable[[str], bool]) -> str:
    near = distances(state.board, zone, len(state.board.places))
    return next((name for name in near if not state.zone(name).sea and fits(name)), "")


def _meet(play: Play, zone: str, group: Group, fate: str, faces: list[str]) -> None:
    state, ship = play.state, play.ruleset.domain(group) == "sea"
    owner, goal, words = FRANCE, "", FATES[fate]
    if ship and fate != "scuttled":
        owner = {"free": FRANCE, "vichy": laid_up.VICHY, "neutral": laid_up.INTERNED}[fate]
        in_port = state.holds_board and not state.zone(zone).sea
        goal = (group.origin or coast(state, zone)[0]) if in_port else zone
    elif fate in ("free", "vichy") and not state.board.places:
        words += f", to the nearest {words} territory"
    elif fate == "free":
        goal = _nearest(state, zone, lambda z: state.owner(z) == FRANCE and _quiet(state, z))
    elif fate == "vichy":
        owner, goal = NEUTRAL, _nearest(state, zone, lambda z: laid_up.status_of(state, z) == fate)
    if goal not in ("", zone):
        words += f", to {goal}"
    elif not (goal or fate == "scuttled" or "nearest" in words):
        words += ", and removed"
    who = describe(play.ruleset, [group.bare()])
    text = f"{zone}: {who} ({' '.join(faces)}) {words}."
    if goal and state.holds_board:
        enter(play, goal, units := (Group(owner, group.type, group.count, group.damage),))
        play.emit(Placed(text=text, units=units, at=goal, rule=rule.id))
        return
    changes = [(zone, f"Remove: {who} (French, rolled {FATES[fate]})")]
    changes += [(goal, f"Add: {who} ({FATES[fate]})")] * bool(goal or "nearest" in words)
    stays = (fate, goal) == ("free", zone)
    play.emit(Altered(text, changes=() if stays else tuple(changes), rule=rule.id))


def _quiet(state: State, zone: str) -> bool:
    return not state.zone(zone).contested


def _disembark(play: Play, zone: str) -> None:
    """Allies leave French ships before those roll."""
    units = play.state.zone(zone).units
    holds = {g.hold for g in units if g.owner == FRANCE and g.hold and ABOARD not in g.marks}
    guests = tuple(g for g in units if g.hold in holds and ABOARD in g.marks and g.owner != FRANCE)
    _send_home(play, zone, guests)


def _evacuate(play: Play, zone: str) -> None:
    state = play.state
    guests = [g for g in state.zone(zone).units if state.ruleset.allied(g.owner, FRANCE)]
    afloat = tuple(g for g in guests if state.ruleset.domain(g) == "sea" or ABOARD in g.marks)
    _send_home(play, zone, tuple(group for group in guests if group not in afloat))
    if moored := tuple(g for g in play.state.zone(zone).units if g.owner in state.ruleset.powers):
        sea = next((g.origin for g in moored if g.origin), coast(state, zone)[0])
        lift(play, zone, moored)
        enter(play, sea, tuple(replace(group, origin="") for group in moored))
        text = f"{zone}: {describe(play.ruleset, moored, FRANCE)} put to sea in {sea}."
        play.emit(Note(text, rule=rule.id))


def _send_home(play: Play, zone: str, units: Force) -> None:
    if not units:
        return
    state, who = play.state, describe(play.ruleset, map(Group.bare, units), FRANCE)
    allied = state.ruleset.allied
    goal = _nearest(state, zone, lambda z: allied(state.owner(z), FRANCE) and _quiet(state, z))
    lift(play, zone, units)
    if goal:
        enter(play, goal, merge(map(Group.bare, units)))
        play.emit(Note(f"{zone}: {who} withdrawn to {goal}.", rule=rule.id))
    else:
        play.emit(Removed(text=f"{zone}: {who} lost.", units=units, at=zone, rule=rule.id))


@rule.on(ZONE_REMARKS)
def remark(setting: Setting, about: tuple[State, str], lines: tuple[str, ...]) -> tuple[str, ...]:
    kind = laid_up.status_of(*about)
    return (*lines, f"It has been {FATES[kind]} since France fell.") if kind else lines
