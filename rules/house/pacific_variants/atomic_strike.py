from msgspec.structs import replace

from rules.campaign.economy.income import due
from rules.campaign.economy.treasury import pay
from rules.campaign.events import Removed
from rules.combat.picking import pick
from rules.dice.quoting import quoted
from rules.errors import Illegal
from rules.events import Note
from rules.hooks import Rule
from rules.notation.units import read_units
from rules.play import Play
from rules.requests import Choice, Form, Prompt, Question, Roll, Task, keyword
from rules.state import Attack, Mission, State
from rules.turn.missions import Kind, adds
from rules.units import ABOARD, Force, Group, join, merge, size, take, without
from rules.wording import counted, describe
from rules.zones import coast

rule = Rule(
    "atomic-strike",
    "Atomic strike",
    "Once Japan's income is below 10, the US may strike one Japanese territory, once, before any "
    "combat: /mission atomic-strike, with units:1. One die gives the number of IPCs, and of land, "
    "air and sea units, lost there.",
    rulings=(
        "It is that many of each. Japan chooses, by its order of loss or else the cheapest first, "
        "and is asked if its orders say so. The ships come from the adjacent sea zones.",
        "The edition's Allied win at that income stays, and is checked when Japan next collects.",
    ),
    requires=("us", "japan"),
    table="The referee rolls, and takes the losses from the units on record.",
    switch=True,
)

US, JAPAN, RUIN = "us", "japan", 10
DOMAINS = {"land": "land units", "air": "aircraft", "sea": "ships"}


class Strike(Kind):
    counted = True
    turn = -1

    def defender(self, state: State, zone: str) -> str:
        return JAPAN

    def check(self, state: State, attack: Attack, mission: Mission) -> tuple[Mission, ...]:
        assert state.turn is not None
        declared = any(m.kind == self.id for a in state.turn.targets for m in a.missions)
        if state.turn.power != US or mission.count != 1 or declared or state.totals.get(self.id):
            raise Illegal("The US has one atomic strike a game, and nobody else has any.")
        if state.board.places and (income := sum(e.ipcs for e in due(state, JAPAN))) >= RUIN:
            raise Illegal(f"Japan's income is {income}. The strike waits until it is below {RUIN}.")
        if state.owner(attack.zone) not in (JAPAN, ""):
            raise Illegal(f"Japan does not hold {attack.zone}. Name a Japanese territory.")
        return (mission,)

    def fly(self, play: Play, attack: Attack, missions: tuple[Mission, ...]) -> None:
        play.update(totals=play.state.totals | {self.id: 1})
        play.request(Blast(attack.zone, count=1))


adds(rule, Strike)


class Blast(Roll, frozen=True, tag="atomic-blast"):
    zone: str

    def rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        (toll,), (shown,) = faces, quoted(play.events)
        text = f"The atomic strike on {self.zone} rolls {shown}."
        if play.state.holds_board:
            ipcs = min(toll, play.state.ipcs[JAPAN])
            pay(play, {JAPAN: -ipcs}, f"{text} Japan loses {counted(ipcs, 'IPC')}.", rule.id)
        else:
            each = "IPCs, and as many land units, aircraft and ships"
            play.emit(Note(f"{text} Japan loses {shown} {each}.", rule=rule.id))
        play.push(*(Toll(self.zone, domain, toll) for domain in DOMAINS))


def _exposed(state: State, zone: str, domain: str) -> Force:
    """Each with the zone that it is in for its `bound`, in the order of loss."""
    ruleset, order = state.ruleset, [loss.unit for loss in state.orders_for(JAPAN, zone).lose or ()]
    found = [
        replace(group, bound=name)
        for name in (zone, *(coast(state, zone) if domain == "sea" else ()))
        for group in state.zone(name).units
        if group.owner == JAPAN and ruleset.domain(group) == domain and ABOARD not in group.marks
    ]

    def rank(group: Group) -> tuple[int, bool, int]:
        listed = order.index(group.type) if group.type in order else len(order)
        return listed, bool(group.hold), ruleset.units[group.type].cost

    return tuple(sorted(found, key=rank))


class Toll(Task, frozen=True, tag="atomic-toll"):
    zone: str
    domain: str
    count: int

    def run(self, play: Play) -> None:
        exposed = _exposed(play.state, self.zone, self.domain)
        choice = size(exposed) > self.count and len({group.type for group in exposed}) > 1
        if choice and play.state.orders_for(JAPAN, self.zone).ask:
            play.request(ChooseToll(self, power=JAPAN))
        else:
            _destroy(play, take(exposed, self.count))


def _destroy(play: Play, victims: Force) -> None:
    for name in dict.fromkeys(group.bound for group in victims):
        gone = tuple(replace(group, bound="") for group in victims if group.bound == name)
        left = without(play.state.zone(name).units, gone)
        afloat = {group.hold for group in left if ABOARD not in group.marks}
        cargo = tuple(g for g in left if ABOARD in g.marks and g.hold not in afloat)
        play.update_zone(name, units=join(without(left, cargo), ()))
        text = f"Lost in {name}: {describe(play.ruleset, gone + cargo, JAPAN)}."
        play.emit(Removed(text=text, units=merge(gone + cargo), at=name, rule=rule.id))


class ChooseToll(Question, frozen=True, tag="choose-atomic-toll"):
    toll: Toll

    def prompt(self, view: State) -> Prompt:
        toll = self.toll
        exposed = _exposed(view, toll.zone, toll.domain)
        usual = describe(view.ruleset, map(Group.bare, take(exposed, toll.count)))
        choices = (
            Choice(f"lose {usual}", usual),
            Choice("lose", "Other…", Form("Units lost", usual)),
        )
        lines = (f"Japan has {describe(view.ruleset, map(Group.bare, exposed))}.",)
        return Prompt(
            f"which {toll.count} {DOMAINS[toll.domain]} are lost?", toll.zone, lines, choices
        )

    def answer(self, play: Play, text: str) -> None:
        word, rest = keyword(text)
        named = read_units(rest if word == "lose" else text, play.ruleset, JAPAN).force
        if size(named) != self.toll.count:
            raise Illegal(f"Name exactly {self.toll.count}.")
        exposed = _exposed(play.state, self.toll.zone, self.toll.domain)
        _destroy(play, pick(play.ruleset, exposed, named, JAPAN))
