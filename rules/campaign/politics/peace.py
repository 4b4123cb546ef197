"""The politics of 1940: who starts at peace, and what that forbids."""

from msgspec.structs import replace

from rules.campaign.economy.china import CHINA, chinese
from rules.campaign.hooks import ACCESS, ENTRY, SET_UP, Access, Entry, Trip
from rules.hooks import Layer, Rule, Setting
from rules.play import Play
from rules.requests import Task
from rules.state import State
from rules.turn.hooks import STATUS
from rules.wording import listed
from rules.zones import coast

rule = Rule(
    "politics",
    "Politics",
    "At the start Japan fights China, and Germany and Italy fight the UK, ANZAC and France. Powers "
    "at peace ignore each other's ships and stay out of each other's land. War is declared at the "
    "start of the combat move, with /war. The Axis may declare at will. So may the UK and ANZAC on "
    "Japan, as one; that does not bring in the US. Entering China needs war with Japan.\n"
    "The US may declare once it is attacked, once Japan declares unprovoked on the UK or ANZAC, "
    "once London or North American land falls, or from the income phase of its third turn. At war "
    "its minor factories at home become major. At peace its ships may not stop beside Japanese "
    "land, nor in the Atlantic beyond its own coasts and sea zone 102, and Japan's may not stop "
    "within two zones of the Western US or Alaska. In Pacific 1940 alone, an unprovoked Japanese "
    "declaration gives the US 30 IPCs.\n"
    "The USSR may declare in Europe from its fourth turn, or once attacked, or if London falls. It "
    "and Japan may declare on each other at any time.",
    rulings=(
        "The US, and the USSR on each map, keep to their own land while they are at peace, and "
        "their allies keep out of it.",
        "If the US is still at peace when it collects in its third turn, it declares on the whole "
        "Axis by itself, as that gains it money.",
        "War may be declared until the combat move is closed. It counts as declared at its start.",
        "Japan and France are at war from the start, so French Indo China needs no declaration.",
        "Transports may load among a new enemy's ships in the turn in which their owner declares.",
    ),
)

JAPAN, US, USSR, UK = "japan", "us", "ussr", "uk"
EUROPEAN_AXIS, COMMONWEALTH = ("germany", "italy"), (UK, "anzac")
AT_WAR = {
    (JAPAN, CHINA),
    (JAPAN, "france"),
    *((axis, ally) for axis in EUROPEAN_AXIS for ally in (*COMMONWEALTH, "france")),
}
WEST_COAST, PATROL_ZONE = ("Western United States", "Alaska"), "102 Sea Zone"


def fights(state: State, power: str, *others: str) -> bool:
    return any(other in state.ruleset.powers and state.at_war(power, other) for other in others)


def aloof(state: State, power: str, zone: str) -> bool:
    """Whether a power is still neutral, where this zone is."""
    if power == US:
        return not fights(state, US, JAPAN, *EUROPEAN_AXIS)
    foes = (JAPAN,) if state.board.places[zone].theatre == "pacific" else EUROPEAN_AXIS
    return power == USSR and not fights(state, USSR, *foes)


@rule.on(SET_UP)
def plan(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    return (KeepPeace(), *tasks)


class KeepPeace(Task, frozen=True, tag="keep-peace"):
    def run(self, play: Play) -> None:
        ruleset = play.ruleset
        pairs = (
            (one, other)
            for one in ruleset.powers
            for other in ruleset.enemies(one)
            if one < other and AT_WAR.isdisjoint({(one, other), (other, one)})
        )
        play.update(peace=tuple(pairs))


@rule.on(ACCESS, Layer.CAP)
def keep_out(setting: Setting, about: tuple[State, str, str], access: Access) -> Access:
    state, power, zone = about
    owner, name = state.owner(zone), state.ruleset.power_name
    if not state.peace or owner == power:
        return access
    if access.kind == "closed":
        rival = owner in state.ruleset.enemies(power) and not state.at_war(power, owner)
        return replace(access, why=access.why + "; see /war" * rival)
    if aloof(state, power, zone):
        return Access("closed", f"{name(power)} is not at war there, and keeps to its own land")
    if access.kind == "hostile":
        others = (group.owner for group in state.zone(zone).units)
        third = next(
            (p for p in others if p in state.ruleset.enemies(power) and not state.at_war(power, p)),
            "",
        )
        return (
            Access("closed", f"{name(third)} has units there, and is at peace; see /war")
            if third
            else access
        )
    if aloof(state, owner, zone):
        return Access("closed", f"{name(owner)} is not at war there, and lets no ally in")
    if chinese(state, zone) and power != CHINA and not fights(state, power, JAPAN):
        return Access("closed", "entering China needs war with Japan; see /war")
    return access


@rule.on(ENTRY, Layer.CAP)
def keep_off(setting: Setting, step: tuple[Trip, str], entry: Entry) -> Entry:
    trip, sea = step
    state, power = trip.state, trip.group.owner
    if trip.domain != "sea" or power not in (US, JAPAN) or not state.peace:
        return entry
    wary = {US, JAPAN} <= state.ruleset.powers.keys() and not state.at_war(US, JAPAN)
    shore = {state.owner(zone) for zone in coast(state, sea)}
    if power == JAPAN:
        near = wary and any(sea in _offshore(state, zone) for zone in WEST_COAST)
        why = "at peace, Japan keeps two zones from the Western US and Alaska" * near
    elif wary and JAPAN in shore:
        why = "at peace, the US keeps away from Japanese coasts"
    else:
        atlantic = state.board.places[sea].theatre == "europe" and sea != PATROL_ZONE
        far = atlantic and US not in shore and aloof(state, US, sea)
        why = f"at peace, the US keeps to its own coasts and {PATROL_ZONE}" * far
    return replace(entry, no_stay=why) if why else entry


def _offshore(state: State, zone: str) -> set[str]:
    """The sea zones that touch a territory, and those that touch them."""
    first = coast(state, zone)
    return {sea for start in first for sea in (start, *state.neighbours(start))}


@rule.on(STATUS)
def status(setting: Setting, state: State, lines: tuple[str, ...]) -> tuple[str, ...]:
    name = state.ruleset.power_name
    for axis in (JAPAN, *EUROPEAN_AXIS):
        others = [b if a == axis else a for a, b in state.peace if axis in (a, b)]
        if others := [
            other for other in others if other != CHINA and other in state.ruleset.powers
        ]:
            lines += (f"{name(axis)} is at peace with {listed(map(name, others))}.",)
    return lines
