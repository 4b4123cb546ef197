"""The seven ways in which a battle earns an award."""

from msgspec import Struct
from msgspec.structs import replace

from rules.board.economy import completed
from rules.board.paths import distances
from rules.campaign.economy.income import due
from rules.campaign.economy.treasury import has_capital, purses
from rules.events import BattleEnded
from rules.officers.corps import corps
from rules.state import State
from rules.turn.muster import declared
from rules.units import ABOARD, OFFSHORE, PASSING, SEABORNE
from rules.wording import listed

RADIUS = 2
BIG_ENOUGH = 4
KINDS = {"land": "land units", "sea": "ships", "air": "aircraft"}


class Merit(Struct, frozen=True, omit_defaults=True):
    """A criterion that is met; with a `doubt`, only if the player confirms that."""

    criterion: int
    reason: str
    doubt: str = ""
    beach: str = ""  # for a landing: the sea zone whose ships helped


def merits(state: State, end: BattleEnded, power: str) -> list[Merit]:
    """For the side of `power`, which is the battle's attacker or its defender."""
    attacking = power == end.power
    found = _last_units(state, end, power)
    stood = not attacking and any(not state.ruleset.has(g, "infrastructure") for g in end.defenders)
    ours = state.ruleset.allied(state.owner(end.zone), power)
    gained = attacking and end.outcome in ("taken", "relieved")
    if not end.sea and ours and end.outcome != "contested" and (stood or gained):
        found += _ground(state, end, power) if state.board.places else _unmapped(state, end, power)
    lost = any(state.ruleset.allied(group.owner, power) for group in end.lost)
    if (
        victor(end, attacking)
        and not lost
        and (enemies := corps(state).faced[attacking]) >= BIG_ENOUGH
    ):
        found.append(Merit(7, f"beat {enemies} units in {end.zone} without loss"))
    return sorted(found, key=lambda merit: merit.criterion)


def victor(end: BattleEnded, attacking: bool) -> bool:
    # A fleet may sail away from a battle that it has won.
    swept = end.outcome == "retreated" and end.sea and not (end.defenders or end.cut_off)
    if attacking:
        return swept or end.outcome in ("taken", "cleared", "relieved")
    wiped_out = end.cut_off and not end.defenders
    return not (swept or wiped_out) and end.outcome in ("held", "retreated")


def _last_units(state: State, end: BattleEnded, power: str) -> list[Merit]:
    ruleset = state.ruleset
    near = distances(state.board, end.zone, RADIUS) if state.board.places else [end.zone]
    seen = [group for zone in near for group in state.zone(zone).units]
    if state.holds_board:  # a bombarding ship and a passing tank really stand elsewhere
        seen = [group for group in seen if group.marks.isdisjoint({OFFSHORE, PASSING})]
    else:
        coming = state.turn.attacks if state.turn and state.turn.power != power else ()
        seen += end.retreated
        seen += [g for a in coming if a.zone != end.zone and a.zone in near for g in declared(a)]
    left, gone = (
        {ruleset.domain(group) for group in force if group.owner in ruleset.enemies(power)}
        for force in (seen, end.lost)
    )
    return [
        Merit(
            2,
            f"destroyed the last enemy {name} within two zones of {end.zone}",
            f"No enemy {name} are left within two zones" * (not state.holds_board),
        )
        for kind, name in KINDS.items()
        if kind in gone - left
    ]


def _ground(state: State, end: BattleEnded, power: str) -> list[Merit]:
    board, ruleset, zone = state.board, state.ruleset, end.zone
    place = board.places[zone]
    attacking = _took(end, power)
    found = _works(state, end, power)
    if attacking and state.holds_board:
        gain = _bonuses(state, power) > _bonuses(_as_before(state, end), power)
        found += [Merit(1, f"took {zone}, completing a national objective")] * gain
    elif attacking:
        found += [
            Merit(1, f"took {zone}, completing a national objective", _sentence(goal.proviso))
            for goal in completed(
                board,
                power,
                zone,
                lambda z: "" if z == zone else state.owner(z),
                state.owner,
                ruleset.allied,
            )
        ]
    foes = ruleset.enemies(power)
    beside = (board.places[name] for name in place.neighbours)
    if ruleset.allied(place.owner, power) and any(p.owner in foes and not p.sea for p in beside):
        found.append(Merit(3, f"{'retook' if attacking else 'held'} the border territory {zone}"))
    if place.victory_city:
        found.append(Merit(6, f"{_verb(end, power)} the victory city {place.victory_city}"))
    return found


def _bonuses(state: State, power: str) -> int:
    """What the rules in play would add to a power's income, were it collected now."""
    open = (purse for purse in purses(state, power) if has_capital(state, purse))
    return sum(max(0, line.ipcs) for purse in open for line in due(state, purse) if line.rule)


def _as_before(state: State, end: BattleEnded) -> State:
    lost = replace(state.zone(end.zone), owner=end.defender, units=())
    return replace(state, zones=state.zones | {end.zone: lost})


def _works(state: State, end: BattleEnded, power: str, doubt: str = "") -> list[Merit]:
    """Factories and bases."""
    kinds = state.ruleset.facilities
    works = listed(kinds[id].name for id in state.zone(end.zone).facilities)
    if not (works or doubt):
        return []
    doubt = "" if works else doubt
    reason = f"{_verb(end, power)} {end.zone} with its {works or 'factory or base'}"
    attack = state.turn.attack(end.zone) if state.turn and power == end.power else None
    landed = (
        [g for g in declared(attack) if SEABORNE in g.marks and ABOARD not in g.marks]
        if attack
        else []
    )
    beaches = [group.origin for group in landed if group.origin]
    return [Merit(4, reason, doubt), *(Merit(5, reason, doubt, sea) for sea in beaches[:1])]


def _unmapped(state: State, end: BattleEnded, power: str) -> list[Merit]:
    did = f"{_verb(end, power)} {end.zone}"
    found = _works(state, end, power, "It has a factory or a base")
    if _took(end, power):
        found.append(
            Merit(1, f"{did}, completing a national objective", "It completes an objective")
        )
    found.append(Merit(3, f"{did}, a border territory", "It is our original border territory"))
    return [*found, Merit(6, f"{did}, a victory city", "It is a victory city")]


def _took(end: BattleEnded, power: str) -> bool:
    """An owner who drives the enemy from a contested territory has only held it."""
    return power == end.power and end.outcome == "taken"


def _verb(end: BattleEnded, power: str) -> str:
    return "took" if _took(end, power) else "held"


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:].rstrip(".")
