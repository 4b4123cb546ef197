from collections import Counter

from msgspec import field

from rules.campaign.economy.income import collectors, earn, holdings
from rules.campaign.hooks import COLLECTING
from rules.campaign.position import foes, value
from rules.dice.modes import MODES
from rules.dice.quoting import quoted
from rules.events import Note
from rules.hooks import Hook, Param, Rule, Setting
from rules.matching import Matching
from rules.play import Play
from rules.requests import Roll, Task
from rules.state import Earning, State
from rules.units import ABOARD, PATROL, Force, Group
from rules.wording import counted, describe
from rules.zones import coast

rule = Rule(
    "convoy-disruption",
    "Convoy disruption",
    "When a power collects, enemies in a convoy zone beside its territories roll: a die for each "
    "battleship, cruiser or destroyer, and two for each submarine or carrier aircraft. Faces of 1 "
    "to 3 are added up and lost from its income. No territory loses more than its value.",
    rulings=(
        "In the no-luck modes each die counts 1, which is its average.",
        "China has no convoys to lose.",
    ),
    params={"exempt": Param(("china",), "the powers that lose nothing")},
)

HIGHEST = 3
CONVOY_DICE: Hook[tuple[State, Group], int] = Hook("amount", "convoy-dice")


def dice_of(state: State, group: Group) -> int:
    ruleset = state.ruleset
    if not group.marks.isdisjoint({ABOARD, PATROL}):
        return 0
    stats = ruleset.units[group.type].stats
    twice = ruleset.has(group, "submarine") or ruleset.domain(group) == "air"
    printed = 2 if twice else int(ruleset.has(group, "surface") and not stats.get("deck"))
    return group.count * ruleset.apply(CONVOY_DICE, (state, group), printed)


def _raiders(state: State, power: str, sea: str) -> Force:
    return tuple(group for group in foes(state, power, sea) if dice_of(state, group))


def _exposed(state: State, power: str, sea: str) -> dict[str, str]:
    """The territories that a convoy zone serves, each with the treasury that it pays."""
    purses = [purse for purse in collectors(state) if state.board.power(purse) == power]
    shore = coast(state, sea)
    return {zone: purse for purse in purses for zone in holdings(state, purse) if zone in shore}


@rule.on(COLLECTING)
def plan(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    assert state.turn is not None
    seas = [name for name, place in state.board.places.items() if place.convoy == "zone"]
    for power in (p for p in state.turn.movers if p not in setting.params["exempt"]):
        raided = (
            sea for sea in seas if _raiders(state, power, sea) and _exposed(state, power, sea)
        )
        tasks += (Disrupt(power, tuple(raided)),)
    return tasks


class Disrupt(Task, frozen=True, tag="disrupt-convoys"):
    """`sunk` is what each zone has rolled so far."""

    power: str
    seas: tuple[str, ...]
    sunk: dict[str, int] = field(default_factory=dict)

    def run(self, play: Play) -> None:
        if len(self.sunk) == len(self.seas):
            self._settle(play)
            return
        sea = self.seas[len(self.sunk)]
        count = sum(dice_of(play.state, group) for group in _raiders(play.state, self.power, sea))
        roll = ConvoyRoll(self, count=count)
        if MODES[play.ruleset.dice.id].rolls_damage:
            play.request(roll)
        else:
            roll.score(play, count, "an average of 1 a die")

    def _settle(self, play: Play) -> None:
        """Zones that serve the same territory share its value, in the way that costs the most."""
        state = play.state
        shores = {sea: _exposed(state, self.power, sea) for sea in self.seas}
        drained = Matching[str](shores.__getitem__, lambda zone: value(state, zone))
        for sea, ipcs in self.sunk.items():
            for _ in range(ipcs):
                drained.add(sea)
        purses = {zone: purse for shore in shores.values() for zone, purse in shore.items()}
        for purse, lost in Counter(
            purse for zone, purse in purses.items() for _ in drained.held.get(zone, ())
        ).items():
            earn(play, Earning(purse, -lost, "convoys", rule.id))


class ConvoyRoll(Roll, frozen=True, tag="convoy-roll"):
    then: Disrupt

    def rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        shown = " ".join(quoted(play.events))
        self.score(play, sum(face for face in faces if face <= HIGHEST), f"rolled {shown}")

    def score(self, play: Play, ipcs: int, dice: str) -> None:
        state, then = play.state, self.then
        sea = then.seas[len(then.sunk)]
        raiders = describe(play.ruleset, _raiders(state, then.power, sea), " ")
        most = sum(value(state, zone) for zone in _exposed(state, then.power, sea))
        cost = counted(ipcs, "IPC") + f", of which {most} can be lost there" * (ipcs > most)
        text = f"Convoy raid in {sea} by {raiders} ({dice}): {cost if ipcs else 'no loss'}."
        play.emit(Note(text, rule=rule.id))
        play.push(Disrupt(then.power, then.seas, then.sunk | {sea: ipcs}))
