from rules.errors import Illegal
from rules.hooks import Hook, Layer, Param, Rule, Setting
from rules.missions.air_fight import BUILT_IN_AA, AirFight, Flak, Intercept, offer_interception
from rules.missions.damage import PAID_IN_CASH, POINTS_LOST, Bomb, damage_line
from rules.missions.raids import Raid
from rules.requests import Task
from rules.state import Attack, Mission, State
from rules.stats import STATS, Measure, Rating
from rules.turn.hooks import STATUS
from rules.turn.missions import adds
from rules.zones import MOST_DAMAGE, ZONE_REMARKS

rule = Rule(
    "raid",
    "Bombing raid",
    "Bombers raid a factory before any battle, and face AA fire on 1. Each that gets through does "
    "a die of damage, up to twice the territory's value. In 1940 it is a die plus 2, up to 20 on "
    "a major factory and 6 on others; bases can be raided too, also by tactical bombers, and stop "
    "working at 3. In Pacific (2001) the victim pays the damage in IPCs, and Japan loses a "
    "victory point for each full 10 of one raid. A repair costs 1 IPC a point.",
    rulings=(
        "The raider picks his losses to a facility's own AA.",
        "Cash is paid by the territory's owner, whoever defends it.",
        "What was captured this turn cannot be repaired until the next.",
        "The open board has no values, so there the players apply a limit that depends on one.",
    ),
    params={
        "aa": Param("gun", "whether AA needs a gun", choices=("gun", "built-in")),
        "first": Param("air-battle", "what the raiders meet first", choices=("aa", "air-battle")),
        "bonus": Param(0, "damage added to each bomber's die"),
        "most": Param({}, "the most damage that a facility holds, if not twice the value"),
        "base-raiders": Param((), "the aircraft that may raid bases"),
        "cash": Param(False, "whether the victim pays instead"),
        "scorer": Param("", "the power that loses a victory point for each 10 IPCs of a raid"),
    },
)

escorts = Rule(
    "raid-escorts",
    "Escorts and interceptors",
    "Fighters may escort a raid, and the territory's own fighters may intercept it for one round. "
    "Escorts fire at 1. Interceptors fire at 2, or at 1 in 1940. Bombers fire at 1 in 1940 and "
    "1942. Interceptors fight nowhere else that turn.",
    rulings=(
        "It is optional in the Anniversary and 1942 rulebooks, and on here unless switched off.",
        "In 1942 the raiders fire first, and only surviving interceptors fire back.",
        "Without orders, fighters intercept unless their territory is attacked too, the escorts "
        "are more than two to one, or AA has left no raider.",
    ),
    params={
        "bombers": Param(0, "what raiders hit on"),
        "interceptors": Param(2, "what interceptors hit on"),
        "raiders-first": Param(False, "whether the raiders' victims are removed unfired"),
    },
    switch=True,
)

AIR_BATTLE: Hook[State, AirFight | None] = Hook("options", "air-battle")


class PrintedRaid(Raid):
    aliases = ("sbr", "strategic bombing", "bombing raid", "bomb")

    def targets(self, state: State, unit: str) -> tuple[str, ...]:
        bases = tuple(id for id in state.ruleset.facilities if id.endswith("_base"))
        return super().targets(state, unit) + bases * (unit in self.setting.params["base-raiders"])

    def check(self, state: State, attack: Attack, mission: Mission) -> tuple[Mission, ...]:
        if mission.escorts and state.ruleset.apply(AIR_BATTLE, state, None) is None:
            raise Illegal(f"This game has no escorts. Leave them out, or switch {escorts.id} on.")
        return super().check(state, attack, mission)

    def steps(self, state: State) -> list[Task]:
        fight = state.ruleset.apply(AIR_BATTLE, state, None)
        steps: list[Task] = [Flak(), *([Intercept(fight)] if fight else [])]
        return steps if self.setting.params["first"] == "aa" else steps[::-1]

    def bomb(self, facility: str) -> Bomb:
        return Bomb(facility, bonus=self.setting.params["bonus"])


adds(rule, PrintedRaid)
offer_interception(escorts, rule.id, spends=True)
rule.on(BUILT_IN_AA)(lambda setting, state, _: setting.params["aa"] == "built-in")
rule.on(PAID_IN_CASH)(lambda setting, state, _: bool(setting.params["cash"]))


@rule.on(MOST_DAMAGE)
def most(setting: Setting, about: tuple[State, str, str], _: int | None) -> int | None:
    state, zone, facility = about
    place = state.board.places.get(zone)
    return int(setting.params["most"].get(facility, 0)) or (2 * place.value if place else None)


@rule.on(POINTS_LOST)
def points(setting: Setting, levy: tuple[str, int, int], _: int) -> int:
    power, _before, ipcs = levy
    return ipcs // 10 if power == setting.params["scorer"] else 0


@rule.on(ZONE_REMARKS)
def in_zone(setting: Setting, about: tuple[State, str], lines: tuple[str, ...]) -> tuple[str, ...]:
    state, zone = about
    return (*lines, *(f"{damage_line(state, zone, id)}." for id in state.zone(zone).damage))


@rule.on(STATUS)
def status(setting: Setting, state: State, lines: tuple[str, ...]) -> tuple[str, ...]:
    return (
        *lines,
        *(f"{damage_line(state, n, id)}." for n, z in state.zones.items() for id in z.damage),
    )


@escorts.on(AIR_BATTLE)
def air_battle(setting: Setting, state: State, _: AirFight | None) -> AirFight | None:
    return AirFight("raid", "escort", "intercept", setting.params["raiders-first"], spends=True)


@escorts.on(STATS, Layer.BASE)
def numbers(setting: Setting, measure: Measure, ratings: list[Rating]) -> list[Rating]:
    printed = {
        "escort": 1,
        "raid": setting.params["bombers"],
        "intercept": setting.params["interceptors"],
    }
    if measure.stat not in printed:
        return ratings
    return [Rating(rating.group, printed[measure.stat]) for rating in ratings]
