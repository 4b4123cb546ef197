"""`/war`, and all that follows a declaration."""

from msgspec import Struct

from rules.campaign.economy.china import CHINA
from rules.campaign.economy.objectives import Spend
from rules.campaign.economy.treasury import pay
from rules.campaign.events import PhaseOpened, WarDeclared
from rules.campaign.hooks import ADVICE, BUSY, LOADING
from rules.campaign.moves.confirming import show_reading
from rules.campaign.moves.orders import replay
from rules.campaign.politics.peace import (
    COMMONWEALTH,
    EUROPEAN_AXIS,
    JAPAN,
    UK,
    US,
    USSR,
    fights,
    rule,
)
from rules.campaign.position import act, foes, turn_of
from rules.errors import Illegal, Malformed
from rules.events import BattleBegan, Note
from rules.hooks import Setting
from rules.notation.names import read_powers
from rules.notation.text import fold
from rules.play import REACT, Happening, Play
from rules.requests import Task
from rules.state import State
from rules.wording import listed

US_ROUND, USSR_ROUND, WAR_CHEST = 3, 4, 30
AGGRESSION = "japan/aggression"  # Japan has declared on the US, the UK or ANZAC, unprovoked
LONDON, INDO_CHINA, TRADE = "United Kingdom", "French Indo China", "japan-us-trade"
NORTH_AMERICA = (
    "Alaska", "Aleutian Islands", "Alberta Saskatchewan Manitoba", "British Columbia",
    "Central America", "Central United States", "Eastern United States", "Greenland", "Mexico",
    "New Brunswick Nova Scotia", "Newfoundland Labrador", "Ontario", "Quebec", "Southeast Mexico",
    "West Indies", "Western United States",
)  # fmt: skip


def _fallen(state: State, *zones: str) -> bool:
    return any(state.ruleset.side(state.owner(zone)) == "axis" for zone in zones)


def objection(state: State, power: str, enemy: str) -> str:
    """Why a power may not yet declare on one that it is at peace with."""
    if power == CHINA:
        return "China declares no war in Europe."
    if power == US:
        provoked = state.totals.get(AGGRESSION) or fights(state, US, JAPAN, *EUROPEAN_AXIS)
        if not (provoked or state.round > US_ROUND or _fallen(state, LONDON, *NORTH_AMERICA)):
            return (
                "The US may not declare war until it is attacked, Japan declares on the UK or "
                "ANZAC, London or North American land falls, or its third turn ends."
            )
    if power == USSR and enemy != JAPAN:
        provoked = fights(state, USSR, *EUROPEAN_AXIS) or _fallen(state, LONDON)
        if not (provoked or state.round >= USSR_ROUND):
            return (
                "The USSR may not declare in Europe until it is attacked, London falls, or round 4."
            )
    return ""


def at_peace_with(state: State, power: str) -> list[str]:
    return [other for other in state.ruleset.enemies(power) if not state.at_war(power, other)]


def may_declare_on(state: State, power: str) -> list[str]:
    """China is left out, or Germany and Italy would be offered that war for the whole game."""
    others = (other for other in at_peace_with(state, power) if other != CHINA)
    return [other for other in others if not objection(state, power, other)]


def _bloc(state: State, power: str, other: str) -> list[str]:
    """Towards Japan the UK and ANZAC act as one."""
    bloc = COMMONWEALTH if power in COMMONWEALTH and other == JAPAN else (power,)
    return [member for member in bloc if member in state.ruleset.powers]


def declare(play: Play, power: str, enemies: list[str]) -> None:
    state, name = play.state, play.ruleset.power_name
    was_at_war = fights(state, US, JAPAN, *EUROPEAN_AXIS)
    victims = list(dict.fromkeys(v for enemy in enemies for v in _bloc(state, enemy, power)))
    ended = {tuple(sorted((a, v))) for v in victims for a in _bloc(state, power, v)}
    play.update(peace=tuple(pair for pair in state.peace if pair not in ended))
    declared = {f"{power}/declared/{victim}": state.round for victim in victims}
    play.update(totals=play.state.totals | declared)
    partner = [name(p) for victim in victims for p in _bloc(state, power, victim) if p != power]
    text = f"{name(power)} declares war on {listed(map(name, victims))}."
    text += f" So does {listed(partner)}." * bool(partner)
    play.emit(WarDeclared(text=text, power=power, against=tuple(victims), rule=rule.id))
    if power == JAPAN and {US, *COMMONWEALTH} & set(victims):
        _aggression(play, unprovoked=not fights(state, JAPAN, UK) or US in victims)
    if (
        US in play.ruleset.powers
        and not was_at_war
        and fights(play.state, US, JAPAN, *EUROPEAN_AXIS)
    ):
        _mobilize(play)


def _aggression(play: Play, unprovoked: bool) -> None:
    state = play.state
    play.push(Spend(TRADE))
    if unprovoked and not state.totals.get(AGGRESSION):
        play.update(totals=state.totals | {AGGRESSION: 1})
        if state.ruleset.powers.keys().isdisjoint(EUROPEAN_AXIS):
            pay(play, {US: WAR_CHEST}, f"The US gains {WAR_CHEST} IPCs.", rule.id)


def _mobilize(play: Play) -> None:
    state = play.state
    larger = {kind.captured_as: id for id, kind in state.ruleset.facilities.items() if kind.upgrade}
    home = [z for z in state.board.places if z.endswith("United States") and state.owner(z) == US]
    grown = [zone for zone in home if larger.keys() & set(state.zone(zone).facilities)]
    for zone in grown:
        record = state.zone(zone)
        play.update_zone(
            zone,
            facilities=tuple(larger.get(id, id) for id in record.facilities),
            damage={larger.get(id, id): points for id, points in record.damage.items()},
        )
    if grown:
        play.emit(Note(f"The factories in {listed(grown)} become major.", rule=rule.id))


class DeclareWar(Struct, frozen=True):
    """`against` is as typed: powers, or `all`."""

    power: str
    against: str

    def apply(self, play: Play) -> None:
        act(play, self.power, "combat_move")
        state, name = play.state, play.ruleset.power_name
        enemies = self._read(state)
        for enemy in enemies:
            if enemy not in at_peace_with(state, self.power):
                how = (
                    "on your side"
                    if state.ruleset.allied(enemy, self.power)
                    else "at war with you already"
                )
                raise Illegal(f"{name(enemy)} is {how}. /game status shows who is at peace.")
            if why := objection(state, self.power, enemy):
                raise Illegal(why)
        # War comes first, so the moves made so far must be legal in it.
        orders = play.turn.orders
        replay(play, ())
        declare(play, self.power, enemies)
        replay(play, orders)
        show_reading(play)

    def _read(self, state: State) -> list[str]:
        if fold(self.against) in ("all", "axis", "allies"):
            if found := may_declare_on(state, self.power) or at_peace_with(state, self.power):
                return found
            raise Illegal("You are at war with every enemy already.")
        if found := read_powers(self.against, state.ruleset):
            return found
        raise Malformed("Name the power to declare war on.")


@rule.on(BUSY)
def busy(setting: Setting, about: tuple[State, str], busy: bool) -> bool:
    state, power = about
    return busy or (turn_of(state).phase == "combat_move" and bool(may_declare_on(state, power)))


@rule.on(ADVICE)
def advise(setting: Setting, about: tuple[State, str], lines: tuple[str, ...]) -> tuple[str, ...]:
    state, power = about
    if turn_of(state).phase == "combat_move" and (open := may_declare_on(state, power)):
        return (*lines, f"/war can declare on {listed(map(state.ruleset.power_name, open), 'or')}.")
    return lines


@rule.on(LOADING)
def surprise(setting: Setting, about: tuple[State, str, str], loads: bool) -> bool:
    state, power, sea = about
    owners = {
        group.owner for group in foes(state, power, sea) if state.ruleset.has(group, "surface")
    }
    new = all(state.totals.get(f"{power}/declared/{owner}") == state.round for owner in owners)
    return loads or (bool(owners) and new and turn_of(state).phase == "combat_move")


@rule.on(REACT)
def react(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    event, state = now.event, now.state
    if isinstance(event, BattleBegan) and (event.power, event.zone) == (JAPAN, INDO_CHINA):
        return (*tasks, Spend(TRADE))
    collecting = isinstance(event, PhaseOpened) and (event.power, event.phase) == (US, "income")
    return (*tasks, EnterWar()) if collecting and state.round == US_ROUND else tasks


class EnterWar(Task, frozen=True, tag="us-enters-war"):
    def run(self, play: Play) -> None:
        if not fights(play.state, US, JAPAN, *EUROPEAN_AXIS):
            declare(play, US, at_peace_with(play.state, US))
