"""AA fire and interceptors against aircraft on a mission."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from rules.combat.casualties import Remove
from rules.combat.choosing import Chosen
from rules.combat.fire import fire
from rules.combat.scene import VOLLEYS, Scene, mark, slot
from rules.dice.volley import Role, Terms, Volley
from rules.events import Note
from rules.hooks import Hook, Rule, Setting
from rules.missions.sortie import ESCORT
from rules.orders import stance
from rules.play import Play
from rules.requests import Task
from rules.standard import aa_fire
from rules.standard.aa_fire import flak
from rules.state import Attack, State
from rules.turn.decisions import DECISIONS, Decision, settle
from rules.turn.hooks import REMARKS
from rules.units import SPENT, Force, size
from rules.wording import describe, listed

INTERCEPT = stance("intercept", "fighters go up against raiders")
ALOFT = "intercepting"
RAID_AA, AIR_FIGHT = "raid-aa", "air-fight"  # the steps
UNKNOWN_FIGHTERS = 'Fighters there may intercept. Their owner orders "intercept" or "no intercept".'
BUILT_IN_AA: Hook[State, bool] = Hook("options", "built-in-aa")
BASE_AA = slot("base-aa")  # where a mission against parked aircraft meets their base's own AA


class AirFight(Struct, frozen=True):
    """One round between interceptors and all the raiders. The stats say who fires, and at what."""

    raiders: str = "dogfight"  # empty if they are silent
    escorts: str = "dogfight"
    interceptors: str = "dogfight"
    raiders_first: bool = False  # their victims do not fire back
    turns_back: bool = False
    spends: bool = False  # interceptors fight nowhere else this turn


def ground_defences(state: State, zone: str) -> Force:
    """A zone's aircraft and AA guns, as far as they are free to face the moving power."""
    assert state.turn is not None
    ruleset = state.ruleset
    return tuple(
        g
        for g in state.zone(zone).units
        if state.at_war(g.owner, state.turn.power)
        and not g.hold
        and (ruleset.domain(g) == "air" or ruleset.has(g, "anti-air"))
    )


def worth_intercepting(fighters: Force, foes: int) -> bool:
    return foes <= 2 * size(fighters)


def _offer(state: State, attack: Attack, kind: str, defenders: Force, spends: bool) -> Decision:
    able = tuple(g for g in defenders if state.ruleset.has(g, "fighter") and SPENT not in g.marks)
    escorts = sum(size(mission.escorts) for mission in attack.missions if mission.kind == kind)
    costly = spends and attack.battle
    wise = not costly and worth_intercepting(able, escorts)
    text = (
        f"{describe(state.ruleset, able, attack.against)} may intercept"
        f"{', and would then miss the battle' * costly}. "
        f"Without orders, {'all go' if wise else 'none goes'} up."
    )
    return Decision(attack.against, attack.zone, INTERCEPT, text, able, able if wise else ())


def offer_interception(rule: Rule, kind: str = "", spends: bool = False) -> None:
    """Put the choice on the defender's card, for a kind of mission: by default, the rule's own."""
    kind = kind or rule.id

    def flown(attack: Attack) -> bool:
        return any(mission.kind == kind for mission in attack.missions)

    @rule.on(DECISIONS)
    def card(setting: Setting, state: State, found: tuple[Decision, ...]) -> tuple[Decision, ...]:
        targets = filter(flown, state.turn.targets if state.turn else ())
        offers = (_offer(state, attack, kind, attack.defenders, spends) for attack in targets)
        return with_offers(found, (offer for offer in offers if offer.able))

    @rule.on(REMARKS)
    def hint(_: Setting, about: tuple[State, Attack], lines: tuple[str, ...]) -> tuple[str, ...]:
        """Declaring his forces is the defender's one answer, so he must hear of this first."""
        attack = about[1]
        unknown = flown(attack) and attack.blank
        return (*lines, UNKNOWN_FIGHTERS) if unknown and UNKNOWN_FIGHTERS not in lines else lines


def with_offers(found: tuple[Decision, ...], offers: Iterable[Decision]) -> tuple[Decision, ...]:
    """One order answers for a whole zone, and two lines of it on a form would be added up."""
    there = {(decision.zone, decision.word) for decision in found}
    return (*found, *(offer for offer in offers if (offer.zone, offer.word) not in there))


class Intercept(Task, frozen=True, tag="intercept"):
    fight: AirFight

    def run(self, play: Play) -> None:
        scene = Scene(play.state, "defender")
        attack = play.turn.target(scene.battle.zone)
        assert attack is not None
        if not scene.enemy.exposed:
            return
        offer = _offer(play.state, attack, scene.battle.mission, scene.present, self.fight.spends)
        if all(ESCORT in group.marks for group in scene.enemy.exposed):
            offer = replace(offer, default=())  # there is nothing left to stop
        settle(play, offer, GoUp(self.fight))


class GoUp(Chosen, frozen=True, tag="go-up"):
    fight: AirFight

    def run(self, play: Play) -> None:
        scene = Scene(play.state, "defender")
        name, rule = play.ruleset.power_name(scene.power), scene.battle.mission
        if not self.units:
            play.emit(Note(f"{name} does not intercept.", rule=rule))
            return
        fighters = describe(play.ruleset, self.units, scene.power)
        cost = ", out of any other fight this turn" * self.fight.spends
        play.emit(Note(f"{name} intercepts with {fighters}{cost}.", rule=rule))
        mark(play, "defender", self.units, ALOFT, *[SPENT] * self.fight.spends)
        first = [Remove()] * self.fight.raiders_first
        play.push(
            Dogfight("attacker", self.fight), *first, Dogfight("defender", self.fight), Remove()
        )


class Dogfight(Task, frozen=True, tag="air-fight"):
    role: Role
    fight: AirFight

    def run(self, play: Play) -> None:
        scene, fight = Scene(play.state, self.role), self.fight
        if self.role == "attacker":
            foes = tuple(group for group in scene.enemy.exposed if ALOFT in group.marks)
            stats = {
                g: fight.escorts if ESCORT in g.marks else fight.raiders for g in scene.aircraft
            }
        else:
            foes = scene.enemy.exposed
            stats = {group: fight.interceptors for group in scene.aircraft if ALOFT in group.marks}
        shots = tuple(
            s for group, stat in stats.items() if stat for s in scene.shots([group], stat, foes)
        )
        terms = Terms(turns_back=fight.turns_back, among=foes)
        fire(
            play,
            self.role,
            AIR_FIGHT,
            Volley(shots, scene.battle.mission, True, "Air battle", terms=terms),
        )


class Flak(Task, frozen=True, tag="flak"):
    """A die at every aircraft from a gun, or at every raider from its target's own AA."""

    at_facilities: bool = True
    turns_back: bool = False

    def run(self, play: Play) -> None:
        scene = Scene(play.state, "defender")
        if self.at_facilities and play.ruleset.apply(BUILT_IN_AA, play.state, False):
            raiders = (group for group in scene.enemy.exposed if ESCORT not in group.marks)
            targets = dict.fromkeys(group.bound for group in raiders)
            if targets and scene.having("anti-air"):
                text = "A facility has its own AA against raids, and AA guns add nothing to it."
                play.emit(Note(text, rule=scene.battle.mission))
            play.push(
                *play.ruleset.apply(
                    BATTERIES, play.state, tuple(Battery((t,), self.turns_back) for t in targets)
                )
            )
        elif scene.having("anti-air"):
            play.push(Guns(self.turns_back))
        play.push(Remove(("attacker",)))


# The facilities' own AA, in the order it fires.
BATTERIES: Hook[State, tuple["Battery", ...]] = Hook("plan", "batteries")


class Battery(Task, frozen=True, tag="battery"):
    targets: tuple[str, ...]
    turns_back: bool = False

    def run(self, play: Play) -> None:
        scene = Scene(play.state, "defender")
        raiders = tuple(
            g for g in scene.enemy.exposed if ESCORT not in g.marks and g.bound in self.targets
        )
        names = listed(play.ruleset.facilities[target].name for target in self.targets)
        volley = replace(flak(scene, raiders, (), scene.battle.mission), name=f"AA of the {names}")
        fire(play, "defender", RAID_AA, _with_effect(volley, self.turns_back))


class Guns(Task, frozen=True, tag="guns"):
    turns_back: bool = False

    def run(self, play: Play) -> None:
        scene = Scene(play.state, "defender")
        fire(play, "defender", RAID_AA, _with_effect(guns_volley(scene), self.turns_back))


def guns_volley(scene: Scene) -> Volley:
    """The edition's own AA fire, as it would open a battle."""
    volleys = scene.ruleset.apply(VOLLEYS, (scene, aa_fire.rule.id), ())
    return volleys[0]


def _with_effect(volley: Volley, turns_back: bool) -> Volley:
    return replace(volley, terms=replace(volley.terms, turns_back=turns_back))
