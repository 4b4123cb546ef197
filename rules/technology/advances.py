"""The rule, the two charts, and who has what. An edition's `options` give the numbers."""

from msgspec import field
from msgspec.structs import replace

from rules.hooks import Param, Rule, Setting
from rules.play import Play
from rules.state import State
from rules.stored import Tagged

ARTILLERY = Rule(
    "advanced-artillery",
    "Advanced artillery",
    "Each artillery supports two infantry. In 1940 they may be mechanized.",
)
ROCKETS = Rule(
    "rocket-attack",
    "Rockets",
    "With /mission kind:rockets, each rocket does a die of damage. In the Anniversary edition one "
    "AA gun in each territory fires at a factory within 3, and a factory takes one rocket a turn. "
    "In 1940 each working air base fires at a factory or a base within 4.",
    rulings=(
        "The referee picks the launch sites. A gun that fires may still move.",
        "Rockets cross no neutral or impassable territory. Nothing fires at them.",
    ),
)
PARATROOPERS = Rule(
    "paratroopers",
    "Paratroopers",
    "A mission. In the Anniversary edition a bomber carries one infantry, from where both start, "
    "to the first hostile territory. AA fires before the drop, and the bomber joins the battle. In "
    "1940 two infantry from each working air base join an attack by land units within 3.",
    rulings=(
        "AA takes bombers without troops first. In 1940 it fires at the paratroopers with the "
        "shots that aircraft have not drawn.",
        "A drop opens no line of retreat.",
    ),
)
FACTORIES = Rule(
    "increased-production",
    "Increased production",
    "Repairs are half price. A factory places 2 more where the territory is worth 3 or more. In "
    "1940 a major factory places 12 and a minor one 4.",
    rulings=("The price of each repair is rounded up.",),
)
BONDS = Rule(
    "war-bonds",
    "War bonds",
    "A power collects a die of extra income.",
    rulings=("With two treasuries, it goes to the first that still has its capital.",),
)
MECHANIZED = Rule(
    "mechanized",
    "Mechanized infantry",
    "In the Anniversary edition an infantry moves 2 with a tank, and may blitz with it. In 1940 "
    "mechanized infantry blitz alone, and attack at 2 when paired with a tank.",
    rulings=(
        "The infantry and its tank make the whole move in one order.",
        "A tank may support a tactical bomber too. Artillery adds nothing to that 2.",
    ),
)
SUBMARINES = Rule("super-submarines", "Super submarines", "Submarines attack at 3.")
JETS = Rule(
    "jet-fighters",
    "Jet fighters",
    "Fighters attack at 4 and escort a raid at 2. In 1940 they also intercept at 2. Where a house "
    "rule uses dogfight values, theirs is 3.",
)
SHIPYARDS = Rule(
    "improved-shipyards",
    "Improved shipyards",
    "A battleship costs 17, a carrier 11, a cruiser 10, a destroyer 7, a transport 6 and a "
    "submarine 5. In 1940 a carrier costs 13 and a cruiser 9.",
)
RADAR = Rule("radar", "Radar", "AA fire hits at 2, a facility's own included.")
RANGE = Rule(
    "long-range-aircraft", "Long-range aircraft", "Aircraft have 2 more range, or 1 in 1940."
)
BOMBERS = Rule(
    "heavy-bombing",
    "Heavy bombers",
    "Bombers roll two dice when they attack or raid. In the Anniversary edition both count, and "
    "in 1940 only the better.",
    rulings=(
        "To hit with the better of two, the second die is rolled only after a miss.",
        "In defence and in air fights they roll one.",
    ),
)

CHARTS = {
    1: (ARTILLERY, ROCKETS, PARATROOPERS, FACTORIES, BONDS, MECHANIZED),
    2: (SUBMARINES, JETS, SHIPYARDS, RADAR, RANGE, BOMBERS),
}
ADVANCES = {advance.id: advance for chart in CHARTS.values() for advance in chart}

rule = Rule(
    "technology",
    "Technology",
    "Once a turn, when it buys, a power may /research with dice at 5 IPCs each. Any 6 gives one "
    "advance: it chooses a chart and rolls on it, again for one that it has. The advance applies "
    "at once and is not shared. In the Anniversary edition dice that fail are kept as researchers, "
    "who roll again each turn until they succeed.\n"
    + "\n".join(
        f"Chart {number}: {', '.join(advance.id for advance in chart)}."
        for number, chart in CHARTS.items()
    ),
    rulings=(
        "Research uses real dice in every dice mode, and so do war bonds.",
        "Researchers whom /research has not rolled do so when the purchase phase ends, or in "
        "table style when the turn ends.",
        "China does not research. If one British treasury cannot pay, the other makes it up.",
    ),
    params={
        "heavy-bombers": Param(
            "both",
            "which of a heavy bomber's dice count; in 1940 the default is better",
            choices=("both", "better"),
        ),
        "keeps-dice": Param(False, "whether dice that fail are rolled again next turn"),
        "barred": Param(("china",), "the powers that never research"),
        "supported": Param((), "the units that advanced artillery supports"),
        "rockets": Param({}, "what they fire from, how far, at what, and the most at one target"),
        "paratroopers": Param({}, "the base that they fly from, how many and how far"),
        "more-output": Param({}, "what each kind of factory adds"),
        "least-value": Param(0, "what its territory must be worth for that"),
        "riders": Param((), "the units that move 2 with a tank"),
        "tank-supported": Param((), "the units that blitz alone, and attack at 2 with a tank"),
        "jets": Param({}, "a jet fighter's numbers"),
        "prices": Param({}, "at improved shipyards"),
        "more-range": Param(0, "of long-range aircraft"),
    },
    conflicts=("heavy-bombers",),
    requires=("research",),
    table="The referee rolls, remembers the advances, and applies them to battles, missions and "
    "prices. It rolls war bonds when the turn ends, and reminds you of those about moving and "
    "placing.",
    switch=True,
    sees=(),
)


class Progress(Tagged, frozen=True, tag="research-progress"):
    """Each field is by power."""

    advances: dict[str, tuple[str, ...]] = field(default_factory=dict)
    researchers: dict[str, int] = field(default_factory=dict)
    rolled: dict[str, int] = field(default_factory=dict)  # the round in which it last did


def progress(state: State) -> Progress:
    record = state.records.get(rule.id)
    return record if isinstance(record, Progress) else Progress()


def record(play: Play, power: str, **changes: object) -> None:
    """Change one power's entries."""
    book = progress(play.state)
    fields = {name: getattr(book, name) | {power: value} for name, value in changes.items()}
    play.update(records=play.state.records | {rule.id: replace(book, **fields)})


def known(state: State, power: str) -> tuple[str, ...]:
    return progress(state).advances.get(power, ())


def has(state: State, power: str, advance: Rule) -> bool:
    return advance.id in known(state, power)


def holders(state: State, advance: Rule) -> list[str]:
    return [power for power, ids in progress(state).advances.items() if advance.id in ids]


def setting_of(state: State) -> Setting | None:
    """The rule as this game plays it, if it does."""
    return next((setting for setting in state.ruleset.rules if setting.id == rule.id), None)
