from rules.board.model import sea_zone
from rules.campaign.hooks import BUSY, Trip
from rules.campaign.moves.routes import Router
from rules.campaign.position import everywhere, turn_of
from rules.combat.battle import at_rest
from rules.combat.cargo import SinkCargo
from rules.combat.casualties import Remove
from rules.combat.fire import fire
from rules.combat.scene import Scene, destroy
from rules.dice.volley import Role, Shot, Terms, Volley
from rules.errors import Illegal
from rules.events import Fired, Note
from rules.hooks import Layer, Param, Rule, Setting
from rules.missions import sortie
from rules.missions.damage import POINTS_LOST, Load, Total, levy, roll_damage
from rules.play import REACT, Happening, Play
from rules.requests import Task
from rules.state import Attack, Mission, State
from rules.turn.missions import Kind, adds, having, only
from rules.turn.movements import enter, leave
from rules.units import ABOARD, SPENT, Force, size, take
from rules.wording import listed

rule = Rule(
    "sub-warfare",
    "Submarine warfare",
    "Submarines in a listed sea zone may raid shipping. Each enemy destroyer and carrier there "
    "rolls at 2. Every raider fires back at 1, and the defender removes a ship of his choice for "
    "each hit. Each surviving raider rolls a die, and the victim pays the sum, up to the zone's "
    "limit: the US 5 in zone 6 and 10 in 3; Australia 5 in 15; India 4 in 52 and 3 in 49; Japan "
    "without limit in 36, 37 and 45. Japan loses a victory point for each full 10 IPCs that it "
    "loses to submarines and bombing.",
    rulings=(
        "The source prints 5 and 25 for the centres in 3 and 52. `zones` can restore them.",
        "Japan's losses are added up over a round, in place of the edition's deduction for raids.",
        "Raiders fire back only if they are fired on.",
        "One hit removes even a two-hit ship, so those go last, the cheapest first.",
        "A treasury pays no more than it holds, and only what is paid costs victory points.",
        "In a zone that a group adds, the defender pays, without limit.",
    ),
    params={"zones": Param((6, 3, 15, 52, 49, 36, 37, 45), "where they raid", home="pacific2001")},
    requires=("submarine",),
    table="The referee rolls the raid and says what the victim pays. The players keep the money.",
    switch=True,
    matters=lambda state: bool(Scene(state).battle.mission),
)

VICTIMS: dict[int, tuple[str, int | None]] = {
    **dict.fromkeys((3, 5), ("us", 10)),
    **dict.fromkeys((52, 25), ("india", 4)),
    **dict.fromkeys((36, 37, 45), ("japan", None)),
    6: ("us", 5),
    15: ("australia", 5),
    49: ("india", 3),
}
ESCORTS, ESCORTS_AT, RAIDERS_AT = ("destroyer", "carrier"), 2, 1


def _victim(state: State, attack: Attack) -> tuple[str, int | None]:
    home = state.ruleset.edition == rule.params["zones"].home
    listed = (
        terms for number, terms in VICTIMS.items() if home and sea_zone(number) == attack.zone
    )
    return next(listed, (attack.against, None))


class Prowl(Kind):
    at_sea = True

    def defender(self, state: State, zone: str) -> str:
        return _victim(state, Attack(zone, True, ""))[0]

    def check(self, state: State, attack: Attack, mission: Mission) -> tuple[Mission, ...]:
        assert state.turn is not None
        only(state, mission.units, having(state, "submarine"), "raid shipping")
        zones = [sea_zone(number) for number in self.setting.params["zones"]]
        if attack.zone not in zones:
            where = f"only in {listed(zones)}" if zones else "nowhere yet"
            raise Illegal(f"Submarines raid {where}. /rules set changes the list.")
        if state.ruleset.allied(_victim(state, attack)[0], state.turn.power):
            raise Illegal(f"The shipping in {attack.zone} is your own side's. Choose another zone.")
        if not state.at_war(victim := _victim(state, attack)[0], state.turn.power):
            raise Illegal(f"You are at peace with {state.ruleset.power_name(victim)}.")
        return (mission,)

    def fly(self, play: Play, attack: Attack, missions: tuple[Mission, ...]) -> None:
        state, power = play.state, play.turn.power
        ships = tuple(
            g
            for g in state.zone(attack.zone).units
            if state.at_war(g.owner, power)
            and (play.ruleset.domain(g) == "sea" or ABOARD in g.marks)
        )
        if not attack.battle:  # with no from:, they are the ones already there, if any are
            leave(play, attack.zone, tuple(g for m in missions if not m.source for g in m.units))
        sortie.begin(
            play,
            self.id,
            attack.zone,
            (power, attack.against),
            sortie.flight(missions),
            ships,
            sea=True,
        )
        if any(ship.type in ESCORTS for ship in ships):
            play.push(Exchange("defender"), Exchange("attacker"), Remove())
        play.push(Sink(*_victim(state, attack)), Lurk())


adds(rule, Prowl)


@rule.on(BUSY)
def can_raid(setting: Setting, about: tuple[State, str], busy: bool) -> bool:
    """Shipping is a target even in an empty sea."""
    state, power = about
    if busy or turn_of(state).phase != "combat_move":
        return busy
    zones = {sea_zone(number) for number in setting.params["zones"]}
    return any(
        not zones.isdisjoint(Router(Trip(state, group, zone, combat=True)).reach())
        for zone, group in everywhere(state, power)
        if state.ruleset.has(group, "submarine")
    )


@rule.on(POINTS_LOST, Layer.OVERRIDE)
def points(setting: Setting, levy: tuple[str, int, int], _: int) -> int:
    power, before, ipcs = levy
    return (before + ipcs) // 10 - before // 10 if power == "japan" else 0


def _ships(scene: Scene, sturdy: bool) -> Force:
    """Those that a battle would need two hits to sink, or the others."""
    ruleset = scene.ruleset
    ships = (group for group in scene.present if ruleset.domain(group) == "sea")
    return tuple(g for g in ships if (ruleset.hits(g) - g.damage > 1) == sturdy)


class Exchange(Task, frozen=True, tag="convoy-fire"):
    role: Role

    def run(self, play: Play) -> None:
        scene, raiding = Scene(play.state, self.role), self.role == "attacker"
        foes = _ships(scene.enemy, sturdy=False)
        types = frozenset(group.type for group in foes or _ships(scene.enemy, sturdy=True))
        shots = tuple(
            Shot(g.owner, g.type, g.count, RAIDERS_AT if raiding else ESCORTS_AT, types)
            for g in scene.present
            if raiding or g.type in ESCORTS
        )
        volley = Volley(shots, rule.id, True, "Escorts", terms=Terms(among=foes))
        fire(play, self.role, rule.id, volley)


@rule.on(REACT)
def spare_hits(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    fired = now.event
    if not (isinstance(fired, Fired) and fired.rule == rule.id and fired.role == "attacker"):
        return tasks
    spare = fired.hits - size(_ships(Scene(now.state, "defender"), sturdy=False))
    return (*tasks, Torpedo(spare)) if spare > 0 else tasks


class Torpedo(Task, frozen=True, tag="torpedo"):
    """Hits that only two-hit ships are left to take."""

    hits: int

    def run(self, play: Play) -> None:
        ships, units = _ships(Scene(play.state, "defender"), sturdy=True), play.ruleset.units
        if sunk := take(sorted(ships, key=lambda ship: units[ship.type].cost), self.hits):
            destroy(play, "defender", sunk, rule.id)
            play.push(*SinkCargo.after("defender", sunk))


class Sink(Task, frozen=True, tag="sink-shipping"):
    victim: str
    limit: int | None

    def run(self, play: Play) -> None:
        if raiders := Scene(play.state).present:
            roll_damage(play, [(group, Load()) for group in raiders], Toll(self.victim, self.limit))


class Toll(Total, frozen=True, tag="toll"):
    victim: str
    limit: int | None

    def run(self, play: Play) -> None:
        if self.limit is not None and self.total > self.limit:
            play.emit(Note(f"The limit there is {self.limit}.", rule=rule.id))
        levy(play, self.victim, min(self.total, self.limit or self.total))


class Lurk(Task, frozen=True, tag="lurk"):
    """The raiders stay in the zone, and out of any battle there."""

    def run(self, play: Play) -> None:
        enter(
            play, play.battle.zone, tuple(g.marked(SPENT) for g in at_rest(play.battle.attackers))
        )
        sortie.close(play)
