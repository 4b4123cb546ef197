from msgspec.structs import replace

from rules.combat import forces
from rules.combat.choosing import Chosen, unordered
from rules.combat.refuges import in_range
from rules.combat.retreat import UNNAMED, Way, withdraw
from rules.combat.scene import ANTI_AIR, Scene
from rules.errors import Illegal, Malformed
from rules.events import Note
from rules.hooks import Layer, Rule, Setting
from rules.missions.harbours import EVICTED
from rules.orders import stance
from rules.play import Play
from rules.requests import Choice, Form, Prompt, Question, Task, keyword
from rules.state import Attack, State, Wave
from rules.stats import rate
from rules.turn import attacks
from rules.turn.decisions import DECISIONS, Decision, settle
from rules.turn.fighting import Engage, Finish
from rules.turn.movements import enter, leave
from rules.turn.muster import preview
from rules.units import ABOARD, AIRBORNE, MOVED, SPENT, Force, Group, merge, without
from rules.wording import describe, listed
from rules.zones import facilities, works

rule = Rule(
    "dislodgement",
    "Dislodgement",
    "When land units attack a territory with a base, its aircraft may fly to another friendly air "
    "base in range. If the territory falls, ships in its port are at sea, and an enemy with ships "
    "in that zone may force a battle at once.",
    rulings=(
        "The aircraft choose before round 1, and fight no more that turn. Without orders "
        "they stay.",
        "They go to the nearest base, or to the one named in a `retreat to` order.",
        "The attacker is asked whether he forces a battle, unless his orders say.",
    ),
    needs=("safe-harbours",),
    requires=("air_base",),
    switch=True,
)

EVACUATE = stance("evacuate", "aircraft leave a base that land units attack")
FORCE_BATTLE = stance("force battle", "your ships attack those put out of a fallen port")


def _havens(scene: Scene, group: Group) -> list[str]:
    state = scene.state
    if not state.board.places:
        return [UNNAMED]
    reach = rate(state, [group], "move")[0].value + works(state, scene.battle.zone, "air_base")
    return [
        zone
        for zone in in_range(state, group, scene.battle.zone, reach)
        if state.ruleset.allied(state.owner(zone), scene.power)
        and "air_base" in facilities(state, zone)
    ]


def _decision(scene: Scene) -> Decision:
    state, zone = scene.state, scene.battle.zone
    based = any(id.endswith("_base") for id in facilities(state, zone))
    overrun = based and forces.has_troops(state, scene.enemy.present)
    able = tuple(g for g in scene.aircraft if overrun and not g.marks and _havens(scene, g))
    havens = listed(_havens(scene, able[0])[:3], "or") if able else ""
    text = (
        f"{describe(scene.ruleset, able, scene.power)} may fly to {havens or 'another air base'}."
    )
    text += f" {unordered(scene.ruleset, scene.power, able, ())}"
    return Decision(scene.power, zone, EVACUATE, text, able, ())


@rule.on(DECISIONS)
def card(setting: Setting, state: State, found: tuple[Decision, ...]) -> tuple[Decision, ...]:
    battles = [attack for attack in state.turn.attacks if not attack.sea] if state.turn else []
    offers = (_decision(preview(state, attack, "defender")) for attack in battles)
    return (*found, *(offer for offer in offers if offer.able))


@rule.on(ANTI_AIR, Layer.CAP)
def plan(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    return tasks if Scene(state).battle.sea else (OfferFlight(), *tasks)


class OfferFlight(Task, frozen=True, tag="offer-flight"):
    def run(self, play: Play) -> None:
        settle(play, _decision(Scene(play.state, "defender")), Evacuate())


class Evacuate(Chosen, frozen=True, tag="evacuate"):
    def run(self, play: Play) -> None:
        for group in self.units:
            scene = Scene(play.state, "defender")
            havens = sorted(_havens(scene, group), key=lambda zone: bool(play.turn.attack(zone)))
            wanted = scene.orders.retreat.to if scene.orders.retreat else ""
            place = wanted if wanted in havens or havens == [UNNAMED] else havens[0]
            withdraw(
                play,
                scene,
                Way(rule.id, (group,), (place,), lands=True, spent=True),
                (group,),
                place,
            )


@rule.on(EVICTED)
def pursue(
    setting: Setting, evicted: tuple[State, str, Force], tasks: tuple[Task, ...]
) -> tuple[Task, ...]:
    _, sea, ships = evicted
    return (*tasks, OfferBattle(sea, ships[0].owner)) if sea else tasks


def _fleet(state: State, sea: str) -> Force:
    return tuple(g for g in state.zone(sea).units if state.turn and g.owner in state.turn.movers)


class OfferBattle(Task, frozen=True, tag="offer-battle"):
    sea: str
    against: str

    def run(self, play: Play) -> None:
        if play.turn.attack(self.sea):
            return  # they join the battle that is still to come there
        state, power = play.state, play.turn.power
        if state.holds_board:
            fleet = tuple(g for g in _fleet(state, self.sea) if g.marks.isdisjoint({ABOARD, SPENT}))
            armed = [
                g
                for g in fleet
                if state.ruleset.domain(g) == "sea" and state.at_war(g.owner, self.against)
            ]
            if not armed or state.ruleset.apply(forces.OBJECTIONS, (state, fleet, True), ()):
                return
            power = armed[0].owner
        question = ForceBattle(self.sea, self.against, power=power)
        commits = play.state.orders_for(question.power, self.sea).on(FORCE_BATTLE)
        if not commits or (commits[0].count and not _fleet(play.state, self.sea)):
            play.request(question)
        elif commits[0].count:
            question.answer(play, "attack")


class ForceBattle(Question, frozen=True, tag="force-battle"):
    sea: str
    against: str

    def prompt(self, view: State) -> Prompt:
        fleet = _fleet(view, self.sea)
        form = Form(
            "Your ships there",
            "1 bb, 2 dd",
            describe(view.ruleset, fleet, self.power) * bool(fleet),
        )
        line = (
            f"{view.ruleset.power_name(self.against)}'s ships are out of port. Yours there "
            "may attack."
        )
        label = "You have" if view.holds_board else "On record:"
        known = [f"{label} {describe(view.ruleset, fleet, self.power)}."] * bool(fleet)
        choices = (
            Choice("no", "No"),
            *[Choice("yes", "Attack")] * bool(fleet),
            *[Choice("attack", "Attack with…", form)] * (not view.holds_board),
        )
        return Prompt("do you force a battle?", self.sea, (line, *known), choices)

    def answer(self, play: Play, text: str) -> None:
        word, rest = keyword(text)
        if word == "no":
            return
        if word not in ("attack", "yes"):
            raise Malformed("Answer no, or attack with your ships there.")
        fleet = self._on_the_board(play) if play.state.holds_board else self._as_told(play, rest)
        defenders = attacks.last_declared(play.state, self.sea)
        # A mission there has its own ending still to come.
        raid = play.turn.target(self.sea)
        attack = Attack(self.sea, True, self.against, (Wave(fleet),), raid.missions if raid else ())
        attacks.store(play, replace(attack, defenders=defenders, accepted=True))
        text = f"{play.ruleset.power_name(self.power)} forces a battle in {self.sea}."
        play.emit(Note(text, rule=rule.id))
        play.push(Engage(self.sea), *[Finish(self.sea)] * (raid is None))

    def _on_the_board(self, play: Play) -> Force:
        """All the ships there fight, and have nowhere to retreat to but a port."""
        fleet = _fleet(play.state, self.sea)
        others = without(play.state.zone(self.sea).units, fleet)
        fleet = tuple(replace(g.unmarked(AIRBORNE).marked(MOVED), origin=self.sea) for g in fleet)
        play.update_zone(self.sea, units=merge(others + fleet))
        return fleet

    def _as_told(self, play: Play, rest: str) -> Force:
        state, known = play.state, _fleet(play.state, self.sea)
        fleet = forces.read(state, "your ships", rest, self.power).force if rest else known
        fleet = forces.attackers(state, self.power, fleet, sea=True)
        if not forces.has_ships(state, fleet):
            raise Illegal(f"That takes ships of yours in {self.sea}. List them, or answer no.")
        forces.check_attack(state, fleet, sea=True)
        fleet = tuple(replace(group.unmarked(AIRBORNE), origin=self.sea) for group in fleet)
        leave(play, self.sea, known)
        enter(play, self.sea, fleet)
        return fleet
