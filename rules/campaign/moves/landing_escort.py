from rules.campaign.hooks import UNFINISHED
from rules.campaign.moves.targets import beaches
from rules.campaign.position import foes, own, turn_of
from rules.hooks import Rule, Setting
from rules.state import State

rule = Rule(
    "landing-escort",
    "Landing escort",
    "Troops cannot assault from a sea zone that holds enemy submarines, unless a warship of "
    "their own power is there too. A submarine or a carrier will do.",
    rulings=("An ally's warship is no escort, and nor are aircraft.",),
)


@rule.on(UNFINISHED)
def unescorted(
    setting: Setting, mover: tuple[State, str], found: tuple[str, ...]
) -> tuple[str, ...]:
    state, power = mover
    has = state.ruleset.has
    shore = dict.fromkeys(sea for attack in turn_of(state).attacks for sea in beaches(attack))
    exposed = (
        sea
        for sea in shore
        if any(g.bound and g.owner == power for g in state.zone(sea).units)
        and any(has(g, "submarine") for g in foes(state, power, sea))
        and not any(has(g, "surface") or has(g, "submarine") for g in own(state, power, sea))
    )
    text = "The landing from {} needs an escort, as enemy submarines are there. Move a warship in."
    return (*found, *map(text.format, exposed))
