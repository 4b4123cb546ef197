from rules.errors import Malformed
from rules.events import Note
from rules.hooks import Layer, Rule, Setting
from rules.play import Play
from rules.requests import Choice, Prompt, Question, keyword
from rules.state import State
from rules.stats import STATS, Measure, Rating
from rules.turn.hooks import CARDS
from rules.turn.muster import declared
from rules.units import SEABORNE, Force, Group
from rules.zones import BATTLEFIELD

rule = Rule(
    "fortifications",
    "Fortifications",
    "Japanese infantry on islands defend at 3.",
    rulings=(
        "An island is a territory with no land border. On the open board the defender is asked.",
        "A single battle is on an island if all the attacker's land units come by sea.",
    ),
    requires=("japan",),
    switch=True,
)


def _dug_in(group: Group) -> bool:
    return (group.owner, group.type) == ("japan", "infantry")


def _overland(state: State, force: Force) -> bool:
    return any(state.ruleset.domain(g) == "land" and SEABORNE not in g.marks for g in force)


def _on_island(state: State) -> bool:
    battle = state.battle
    if battle is None:
        return False
    if place := state.board.places.get(battle.zone):
        return place.island
    if battle.zone == BATTLEFIELD:
        ever = tuple(
            g
            for g in (*battle.attackers, *battle.lost, *battle.retreated)
            if g.owner == battle.attacker
        )
        return any(SEABORNE in group.marks for group in ever) and not _overland(state, ever)
    return bool(state.totals.get(f"island/{battle.zone}"))


@rule.on(STATS, Layer.OVERRIDE)
def defence(setting: Setting, measure: Measure, ratings: list[Rating]) -> list[Rating]:
    if measure.stat != "defence" or not _on_island(measure.state):
        return ratings
    return [r.changed(3, rule.id) if _dug_in(r.group) else r for r in ratings]


@rule.on(CARDS)
def ask(setting: Setting, state: State, cards: tuple[Question, ...]) -> tuple[Question, ...]:
    unknown = (
        IsIsland(attack.zone, power=attack.against)
        for attack in (state.turn.attacks if state.turn and not state.board.places else ())
        if any(map(_dug_in, attack.defenders))
        and not _overland(state, declared(attack))
        and f"island/{attack.zone}" not in state.totals
    )
    return (*cards, *unknown)


class IsIsland(Question, frozen=True, tag="is-island"):
    zone: str

    def prompt(self, view: State) -> Prompt:
        choices = (Choice("no", "No"), Choice("yes", "It is an island"))
        return Prompt("is it an island?", self.zone, (rule.text,), choices)

    def answer(self, play: Play, text: str) -> None:
        word = keyword(text)[0]
        if word not in ("yes", "no"):
            raise Malformed("Answer yes or no.")
        play.update(totals={**play.state.totals, f"island/{self.zone}": int(word == "yes")})
        name = play.ruleset.power_name(self.power)
        play.emit(
            Note(f"{name} says that {self.zone} is {'an' if word == 'yes' else 'no'} island.")
        )
