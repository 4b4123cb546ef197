"""Questions about the position that every phase asks."""

from collections.abc import Collection

from rules.campaign.hooks import ACCESS, VALUE, Access
from rules.errors import Illegal
from rules.memo import remembered
from rules.play import Play
from rules.state import State, Turn
from rules.units import ABOARD, Force, Group, join, without
from rules.wording import listed

PHASES = {
    "purchase": "purchase phase",
    "combat_move": "combat move",
    "combat": "combat phase",
    "noncombat_move": "non-combat move",
    "mobilize": "placement phase",
    "income": "income phase",
}


def turn_of(state: State) -> Turn:
    assert state.turn is not None
    return state.turn


def in_order(state: State, powers: Collection[str]) -> list[str]:
    """As the board lists them. A turn's own list begins with whoever acted last."""
    return [power for power in state.ruleset.powers if power in powers]


@remembered
def access(state: State, power: str, zone: str) -> Access:
    owner, ruleset = state.owner(zone), state.ruleset
    if state.board.places[zone].impassable:
        return Access("closed", "it is impassable")
    if ruleset.allied(owner, power):
        printed = Access("friendly")
    elif owner in ruleset.powers and state.at_war(power, owner):
        printed = Access("hostile")
    elif owner in ruleset.powers:
        names = listed(map(ruleset.power_name, (power, owner)))
        printed = Access("closed", f"{names} are at peace (politics)")
    else:
        printed = Access("closed", "it is neutral")
    return ruleset.apply(ACCESS, (state, power, zone), printed)


def held(state: State, power: str, zone: str) -> bool:
    """Whether a territory has been friendly since the turn began."""
    taken = state.turn is not None and zone in state.turn.taken
    return not (taken or state.zone(zone).sea) and access(state, power, zone).kind == "friendly"


def value(state: State, zone: str) -> int:
    return max(0, state.ruleset.apply(VALUE, (state, zone), state.board.places[zone].value))


def foes(state: State, power: str, zone: str) -> Force:
    return tuple(group for group in state.zone(zone).units if state.at_war(power, group.owner))


def own(state: State, power: str, zone: str) -> Force:
    """A power's units in a zone, cargo aside."""
    return tuple([g for g in state.zone(zone).units if g.owner == power and ABOARD not in g.marks])


@remembered
def everywhere(state: State, power: str) -> list[tuple[str, Group]]:
    """All of a power's units, cargo too."""
    zones = state.zones.items()
    return [(name, group) for name, zone in zones for group in zone.units if group.owner == power]


@remembered
def friendly_land(state: State, power: str) -> list[str]:
    """The territories that a power's side holds."""
    ours, places = state.ruleset.allies(power), state.board.places
    return [zone for zone, owner in state.owners.items() if owner in ours and not places[zone].sea]


def lift(play: Play, zone: str, units: Force) -> None:
    """Take exactly these units off the board."""
    left = join(without(play.state.zone(zone).units, units), ())
    assert all(group.count > 0 for group in left)
    play.update_zone(zone, units=left)


def act(play: Play, power: str, *phases: str) -> None:
    """Let a power act, if it is its turn and one of these phases."""
    state, name = play.state, play.ruleset.power_name
    turn = state.turn
    if turn is None:
        raise Illegal("The game is over. /game status shows how it ended.")
    if power not in turn.movers:
        raise Illegal(f"It is the turn of {listed(map(name, turn.movers))}. Wait for yours.")
    if phases and turn.phase not in phases:
        order = list(PHASES)
        later = [phase for phase in phases if order.index(phase) > order.index(turn.phase)]
        nearest = later[0] if later else phases[-1]
        way = "/done ends it" if later else "/game undo can go back"
        way = "See /game status" if turn.phase == "combat" else way
        raise Illegal(
            f"That is for the {PHASES[nearest]}, and this is the {PHASES[turn.phase]}. {way}."
        )
    if turn.phase != "combat" and any(request.blocking for request in state.requests):
        raise Illegal("A question must be answered first. See /game status.")
    play.update_turn(
        power=power,
        partners=tuple(mover for mover in turn.movers if mover != power),
        finished=tuple(mover for mover in turn.finished if mover != power),
    )
