"""The powers that stand in for a single battle's unnamed sides, and the rules that they miss."""

from msgspec.structs import replace

from rules.combat.scene import VOLLEYS, Scene
from rules.dice.volley import ROLES, Role, Volley
from rules.events import Note
from rules.hooks import RULES
from rules.memo import remembered
from rules.ruleset import Power, Ruleset
from rules.state import State
from rules.stats import rate
from rules.wording import listed

OPTIONS = {"attacker": "attacking-power", "defender": "defending-power"}


@remembered
def with_stand_ins(ruleset: Ruleset, attacking: str, defending: str) -> Ruleset:
    """The ruleset with a power for each role whose side is not given."""
    sides = list(dict.fromkeys(power.side for power in ruleset.powers.values()))
    powers, taken = dict(ruleset.powers), attacking or defending
    for role, side in zip(ROLES, (attacking, defending), strict=True):
        if not side:
            taken = next(other for other in sides if other != taken)
            powers[role] = Power(role, role.capitalize(), taken)
    return replace(ruleset, powers=powers)


def missed_rules(state: State) -> list[Note]:
    """A note for each rule that would change the state's battle if a stand-in were some power."""
    ruleset = state.ruleset
    if not any(RULES[setting.id].switch for setting in ruleset.rules):
        return []
    notes = []
    for scene in (Scene(state, role) for role in ROLES if Scene(state, role).power == role):
        acting = _acting(scene)
        missed: dict[str, list[str]] = {}
        for power in ruleset.powers:
            rival = scene.enemy.power
            if power not in ROLES and (rival in ROLES or not ruleset.allied(power, rival)):
                for id in sorted(_acting(_played_by(state, scene.role, power)) - acting):
                    missed.setdefault(id, []).append(power)
        for id, powers in missed.items():
            option = f"{OPTIONS[scene.role]}:{listed(powers, 'or')}"
            text = f"{ruleset.rule(id).name} does nothing for the {scene.role}: it needs {option}."
            notes.append(Note(text, rule=id))
    return notes


def _played_by(state: State, role: Role, power: str) -> Scene:
    scene = Scene(state, role)
    force = tuple(replace(g, owner=power) if g.owner == role else g for g in scene.force)
    battle = replace(scene.battle, **{role: power, f"{role}s": force})
    return Scene(replace(state, battle=battle), role)


def _acting(scene: Scene) -> set[str]:
    """The house rules that shape a side's numbers or its fire."""
    ratings = (r for stat in (scene.stat, "hits") for r in rate(scene.state, scene.present, stat))
    volley = Volley(scene.shots(scene.present))
    found = {id for rating in ratings for id in rating.rules if RULES[id].switch}
    return found | set(scene.ruleset.blame(VOLLEYS, (scene, ""), (volley,)))
