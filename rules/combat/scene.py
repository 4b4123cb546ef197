"""One side's view of the battle being fought, and the hooks that rules have in it."""

from collections.abc import Iterable

from msgspec import Struct

from rules.dice.volley import Role, Shot, Volley, other
from rules.events import Lost
from rules.hooks import Hook
from rules.memo import cached_property
from rules.orders import Orders
from rules.play import Play
from rules.requests import Task
from rules.ruleset import Ruleset
from rules.state import Battle, State
from rules.stats import rate
from rules.units import ABOARD, AWAY, HIT, OFFSHORE, SHELTERED, SUBMERGED, Force, Group, without
from rules.wording import describe

OUT_OF_ACTION = frozenset({ABOARD, AWAY, OFFSHORE, SUBMERGED})


class Scene(Struct, frozen=True, dict=True):
    state: State
    role: Role = "attacker"

    @property
    def ruleset(self) -> Ruleset:
        return self.state.ruleset

    @property
    def battle(self) -> Battle:
        assert self.state.battle is not None
        return self.state.battle

    @cached_property
    def enemy(self) -> "Scene":
        return Scene(self.state, other(self.role))

    @property
    def power(self) -> str:
        return self.battle.power(self.role)

    @property
    def orders(self) -> Orders:
        return self.state.orders_for(self.power, self.battle.zone)

    @property
    def stat(self) -> str:
        return "attack" if self.role == "attacker" else "defence"

    @property
    def force(self) -> Force:
        battle = self.battle
        return battle.attackers if self.role == "attacker" else battle.defenders

    @cached_property
    def present(self) -> Force:
        """The units in action, with casualties that have yet to be removed."""
        return tuple([g for g in self.force if not g.marks or OUT_OF_ACTION.isdisjoint(g.marks)])

    @cached_property
    def fighting(self) -> Force:
        """Those that keep the battle going."""
        passive = self.state.ruleset.with_trait["infrastructure"]
        return tuple([g for g in self.present if not (g.type in passive or SHELTERED in g.marks)])

    @cached_property
    def exposed(self) -> Force:
        """Those that can take a hit."""
        battle = self.battle
        among = battle.pools[0].terms.among if battle.pools and battle.firing != self.role else None
        return tuple([g for g in (self.fighting if among is None else among) if HIT not in g.marks])

    @property
    def aircraft(self) -> Force:
        units = self.state.ruleset.units
        return tuple([g for g in self.present if units[g.type].domain == "air"])

    def having(self, trait: str) -> Force:
        types = self.state.ruleset.with_trait[trait]
        return tuple([g for g in self.present if g.type in types])

    def shots(
        self, force: Iterable[Group], stat: str = "", at: Force | None = None
    ) -> tuple[Shot, ...]:
        """The fire of some of this side's units. Those with no number or no target have none.

        `at` names the targets outright, whatever the rules would otherwise allow.
        """
        enemies = frozenset([group.type for group in (self.enemy.exposed if at is None else at)])
        shots = []
        for rating in rate(self.state, force, stat or self.stat):
            group = rating.group
            targets = self.ruleset.apply(TARGETS, (self, group), enemies) if at is None else enemies
            if rating.value and targets:
                shots.append(
                    Shot(group.owner, group.type, group.count, rating.value, targets, rating.rules)
                )
        return tuple(shots)

    def threatened(self) -> frozenset[str]:
        """The enemy types that this side is able to hit."""
        enemies = frozenset([group.type for group in self.enemy.exposed])
        found: frozenset[str] = frozenset()
        for rating in rate(self.state, self.present, self.stat):
            if rating.value and found != enemies:
                found |= self.ruleset.apply(TARGETS, (self, rating.group), enemies)
        return found

    def standing(self) -> tuple[str, ...]:
        """Both forces in words, for a question to this side."""
        lines = []
        for side in (self, self.enemy):
            left = [g for g in side.force if g.marks.isdisjoint({AWAY, HIT, OFFSHORE, SUBMERGED})]
            units = describe(self.ruleset, left, side.power)
            if not left and any(HIT in group.marks for group in side.force):
                units = "only this round's casualties"
            lines.append(f"{self.ruleset.power_name(side.power)} has {units}.")
        return tuple(lines)


def destroy(play: Play, role: Role, units: Force, rule: str) -> None:
    """Take units out of the battle with no hit assigned."""
    battle = play.battle
    play.set_force(role, without(battle.force(role), units))
    play.update_battle(lost=battle.lost + units)
    play.emit(Lost(battle.zone, battle.power(role), units, by_fire=False, rule=rule))


Slot = Hook[State, tuple[Task, ...]]
SLOTS: dict[str, Slot] = {}


def slot(name: str) -> Slot:
    return SLOTS.setdefault(name, Hook("plan", name))


# plan: where a rule can put steps of its own.
ANTI_AIR = slot("anti-air")
BOMBARDMENT = slot("bombardment")
LANDING = slot("landing")
BEFORE_FIRE = slot("before-fire")
FIRST_STRIKE = slot("first-strike")
AFTER_ROLL = slot("after-roll")
MOP_UP = slot("mop-up")
AFTER_FIRE = slot("after-fire")
RETREAT = slot("retreat")

# plan: a round's general fire, which is the attacker's and then the defender's.
EXCHANGE: Slot = Hook("plan", "exchange")

# volleys: a side's fire in a named step. The core fills only the general step, which has no name.
VOLLEYS: Hook[tuple[Scene, str], tuple[Volley, ...]] = Hook("volleys", "volleys")

# options: the enemy types that a group may hit; whether cargo leaves its ship to fight.
TARGETS: Hook[tuple[Scene, Group], frozenset[str]] = Hook("options", "targets")
LAUNCH: Hook[tuple[Scene, Group], bool] = Hook("options", "launch")

# amount: the most rounds that a battle lasts, if there is a limit.
ROUNDS: Hook[Scene, int | None] = Hook("amount", "rounds")


def mark(play: Play, role: Role, units: Force, *marks: str) -> None:
    """Put marks on some of a side's units."""
    if units:
        rest = without(play.battle.force(role), units)
        play.set_force(role, (*rest, *(group.marked(*marks) for group in units)))


class Plan(Task, frozen=True, tag="plan"):
    """Fill a slot. It is filled only when reached, so that rules see the battle as it then is."""

    slot: str

    def run(self, play: Play) -> None:
        play.push(*play.ruleset.apply(SLOTS[self.slot], play.state, ()))
