from rules.campaign.economy.china import CHINA, RAZES, chinese
from rules.campaign.economy.production import factory_in, yard
from rules.campaign.hooks import UNFIT, YARDS, Siting
from rules.campaign.position import turn_of
from rules.events import Captured, Note
from rules.hooks import Layer, Rule, Setting
from rules.play import REACT, Happening, Play
from rules.reminders import remind
from rules.requests import Task
from rules.state import State, Yard
from rules.zones import coast

rule = Rule(
    "chinese-factories",
    "Chinese factories",
    "The US may not build factories in Chinese territories, but may place units at one that the "
    "Axis built there and the US, UK or China took.",
    rulings=(
        "As at any factory, it must have been taken before this turn, and ships go beside it.",
        "In 1940 such a factory stays, though the printed rules remove it.",
    ),
    requires=("us", CHINA),
    table="A reminder when the US buys a factory, and when it gains the use of one.",
    switch=True,
    sees=(),
)

US, CAPTORS = "us", ("us", "uk", CHINA)
FACTORIES = ("factory", "factory_minor", "factory_major")


def _axis_built(state: State, zone: str) -> bool:
    """No other power can own a Chinese territory and buy a factory for it."""
    place = state.board.places.get(zone)
    built = place and chinese(state, zone) and set(place.facilities).isdisjoint(FACTORIES)
    return bool(built and factory_in(state, zone))


def _closed(zone: str) -> str:
    """The running total that says another ally took it."""
    return f"{rule.id}/closed/{zone}"


def _open_to_us(state: State, zone: str) -> bool:
    return (
        _axis_built(state, zone)
        and state.owner(zone) in CAPTORS
        and zone not in turn_of(state).taken
        and not state.totals.get(_closed(zone))
    )


@rule.on(YARDS, Layer.ADD)
def lent(setting: Setting, siting: Siting, yards: tuple[Yard, ...]) -> tuple[Yard, ...]:
    state, zone = siting.state, siting.zone
    if siting.power != US:
        return yards
    zones = coast(state, zone) if state.zone(zone).sea else [zone]
    found = (yard(state, name) for name in zones if _open_to_us(state, name))
    return tuple(dict.fromkeys((*yards, *filter(None, found))))


@rule.on(UNFIT, Layer.OVERRIDE)
def unfit(setting: Setting, siting: Siting, bars: tuple[str, ...]) -> tuple[str, ...]:
    if siting.power == US and siting.item in FACTORIES and chinese(siting.state, siting.zone):
        return (f"The US builds no factory in a Chinese territory ({rule.id}).",)
    return bars


@rule.on(RAZES, Layer.OVERRIDE)
def spare(setting: Setting, taken: Captured, razes: bool) -> bool:
    return razes and taken.power not in CAPTORS


@rule.on(REACT)
def react(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    taken = now.event
    if isinstance(taken, Captured) and _axis_built(now.state, taken.zone):
        return (*tasks, ChangeHands(taken.zone, taken.power in CAPTORS))
    return tasks


class ChangeHands(Task, frozen=True, tag="chinese-factory-taken"):
    zone: str
    usable: bool

    def run(self, play: Play) -> None:
        play.update(totals=play.state.totals | {_closed(self.zone): int(not self.usable)})
        if self.usable:
            text = f"From its next turn, the US may place units at the factory in {self.zone}."
            play.emit(Note(text, rule=rule.id))


remind(rule, "purchase", "it may not go in a Chinese territory.", powers=(US,), units=FACTORIES)
