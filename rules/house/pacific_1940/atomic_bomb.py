"""The rule, and the US stockpile. The raid, the blast and the surrender have a file each."""

from rules.campaign.hooks import ADVICE
from rules.campaign.position import turn_of
from rules.events import Note, TurnOpened
from rules.hooks import Hook, Param, Rule, Setting
from rules.play import REACT, Happening, Play
from rules.requests import Task
from rules.state import State
from rules.units import size
from rules.wording import counted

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

# Running totals. The last two are followed by a territory's name.
MADE_IN, STOCK, FALLEN, ROLLED_FOR, CUT, FRESH = (
    f"{rule.id}/{name}" for name in ("made-in", "stock", "fallen", "rolled-for", "cut/", "fresh/")
)

# The round in which the US gets the bomb, if it ever does.
BOMB_ROUND: Hook[State, int | None] = Hook("amount", "bomb-round")

rule.on(BOMB_ROUND)(lambda setting, state, _: int(setting.params["round"]))


def developed(state: State) -> bool:
    return MADE_IN in state.totals


def total(state: State, key: str) -> int:
    return state.totals.get(key, 0)


def add(play: Play, key: str, count: int) -> None:
    play.update(totals=play.state.totals | {key: total(play.state, key) + count})


def _due(setting: Setting, state: State) -> bool:
    """At a table the declaration that opens the turn is checked before its bomb is entered."""
    moving = state.turn is not None and US in state.turn.movers
    return moving and setting.params["round"] <= state.round > total(state, MADE_IN)


def in_hand(setting: Setting, state: State) -> int:
    """The bombs that no bomber has been given."""
    turn = turn_of(state)
    waiting = (a for a in turn.targets if f"{rule.id}/{a.zone}" not in turn.raided)
    loaded = sum(size(m.units) for a in waiting for m in a.missions if m.kind == rule.id)
    return total(state, STOCK) + _due(setting, state) - loaded


@rule.on(REACT)
def react(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    event, state = now.event, now.state
    if isinstance(event, TurnOpened) and event.power == US and _due(setting, state):
        return (*tasks, Build())
    return tasks


class Build(Task, frozen=True, tag="build-atomic-bomb"):
    def run(self, play: Play) -> None:
        add(play, STOCK, 1)
        play.update(totals=play.state.totals | {MADE_IN: play.state.round})
        text = f"The US gains an atomic bomb, and has {total(play.state, STOCK)}."
        play.emit(Note(text, rule=rule.id))


@rule.on(ADVICE)
def advise(setting: Setting, about: tuple[State, str], lines: tuple[str, ...]) -> tuple[str, ...]:
    state, power = about
    if power != US or turn_of(state).phase != "combat_move" or not (n := in_hand(setting, state)):
        return lines
    return (*lines, f"/mission {rule.id} can drop {counted(n, 'bomb')} on major factories.")
