from msgspec import field
from msgspec.structs import replace

from rules.campaign.events import Moved, Placed, Removed
from rules.campaign.hooks import ACCESS, AFTER_BATTLES, Access
from rules.events import BattleBegan, Note
from rules.hooks import Rule, Setting
from rules.play import REACT, Happening, Play
from rules.requests import Task
from rules.state import Attack, State
from rules.stored import Tagged
from rules.turn.hooks import REMARKS
from rules.units import MOVED, merge, split
from rules.wording import describe, listed
from rules.zones import ZONE_REMARKS

rule = Rule(
    "neutrals",
    "Neutrals",
    "A friendly neutral is claimed in non-combat by a land unit other than an AA gun, and its army "
    "joins the claimer. Unfriendly and strict neutrals must be fought, and nothing passes through "
    "or over them until they are attacked. Attacking a strict neutral turns the others to the "
    "opposing side, except in Pacific 1940 alone. The UK and ANZAC take over Dutch territory by "
    "walking in, and Japan must be at war with them to attack it. Mongolia joins the USSR if Japan "
    "attacks Soviet land on its border, unless the USSR has first attacked Korea, or Japanese land "
    "on that border.",
    rulings=(
        "A neutral that survives an attack leans to the attacker's enemies.",
        "Mongolia changes sides after that turn's battles. It turns pro-Axis only if the USSR "
        "attacks it.",
        "In Pacific 1940 alone, French territory is taken over as Dutch is, Japan may attack it "
        "at any time, and Soviet territory is closed.",
    ),
)

STRICT = "strict"
COLONIES, HEIRS = ("dutch", "france"), ("uk", "anzac")
MONGOLIA, PATRON, RIVAL, BUFFER = "mongolia", "ussr", "japan", "Korea"


class Stances(Tagged, frozen=True, tag="neutral-stances"):
    leanings: dict[str, str] = field(default_factory=dict)  # where no longer as printed
    attacked: tuple[str, ...] = ()
    pact: str = "holds"  # of Mongolia with the USSR: holds, invoked or void


def _stances(state: State) -> Stances:
    record = state.records.get(rule.id)
    return record if isinstance(record, Stances) else Stances()


def _record(play: Play, stances: Stances) -> None:
    play.update(records=play.state.records | {rule.id: stances})


def lean(play: Play, zones: list[str], side: str) -> None:
    """Make unowned territories neutrals that lean to a side, or `STRICT` ones."""
    stances = _stances(play.state)
    _record(play, replace(stances, leanings=stances.leanings | dict.fromkeys(zones, side)))


def leaning(state: State, zone: str) -> str:
    """A neutral's side, or `STRICT`. Empty for a territory that is not, or no longer, neutral."""
    if state.owner(zone) in state.ruleset.powers:
        return ""
    return _stances(state).leanings.get(zone) or state.board.places[zone].neutral.removeprefix(
        "pro-"
    )


def _colony(state: State, zone: str) -> bool:
    return state.owner(zone) in COLONIES and state.owner(zone) not in state.ruleset.powers


@rule.on(ACCESS)
def access(setting: Setting, about: tuple[State, str, str], printed: Access) -> Access:
    state, power, zone = about
    ruleset = state.ruleset
    if side := leaning(state, zone):
        if side == ruleset.side(power):
            return Access("claimable")
        fresh = zone not in _stances(state).attacked
        return Access("hostile", "nothing passes a neutral that has not been attacked" * fresh)
    if not _colony(state, zone):
        return printed
    if ruleset.allied(power, HEIRS[0]):
        return Access("friendly")
    if state.at_war(power, HEIRS[0]) or state.owner(zone) != COLONIES[0]:
        return Access("hostile")
    return Access("closed", "Dutch territory is attacked only at war with the UK; see /war")


def _spreads(state: State) -> bool:
    return any(place.theatre == "europe" for place in state.board.places.values())


@rule.on(REMARKS)
def warn(setting: Setting, about: tuple[State, Attack], lines: tuple[str, ...]) -> tuple[str, ...]:
    state, attack = about
    if not attack.sea and leaning(state, attack.zone) == STRICT and _spreads(state):
        return (*lines, "⚠ This turns every other strict neutral against the attacker's side.")
    return lines


@rule.on(ZONE_REMARKS)
def remark(setting: Setting, about: tuple[State, str], lines: tuple[str, ...]) -> tuple[str, ...]:
    state, zone = about
    if zone not in _stances(state).leanings or not (side := leaning(state, zone)):
        return lines
    return (
        *lines,
        f"It is now {'strictly neutral' if side == STRICT else f'pro-{side.capitalize()}'}.",
    )


def _mongolia(state: State) -> list[str]:
    return [name for name, place in state.board.places.items() if place.owner == MONGOLIA]


@rule.on(REACT)
def react(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    event, state = now.event, now.state
    if isinstance(event, BattleBegan) and not state.zone(event.zone).sea:
        return (*tasks, Provoke(event.zone, event.power))
    if isinstance(event, Moved) and not state.zone(zone := event.path[-1]).sea:
        troops = [
            g
            for g in event.units
            if state.ruleset.domain(g) == "land" and not state.ruleset.has(g, "noncombat")
        ]
        crossed = [z for z in event.path[1:] if _colony(state, z) and event.power in HEIRS]
        claimed = [zone] if leaning(state, zone) else crossed
        return (*tasks, *(Claim(z, event.power) for z in claimed if troops))
    return tasks


class Provoke(Task, frozen=True, tag="provoke-neutrals"):
    zone: str
    power: str

    def run(self, play: Play) -> None:
        state, stances = play.state, _stances(play.state)
        pair = (self.power, state.owner(self.zone))
        border = any(name in state.neighbours(self.zone) for name in _mongolia(state))
        if stances.pact == "holds" and pair == (RIVAL, PATRON) and border:
            _record(play, replace(stances, pact="invoked"))
        elif (
            stances.pact == "holds" and pair == (PATRON, RIVAL) and (border or self.zone == BUFFER)
        ):
            _record(play, replace(stances, pact="void"))
        if not (side := leaning(state, self.zone)):
            return
        _record(play, replace(stances, attacked=tuple(sorted({*stances.attacked, self.zone}))))
        enemy = play.ruleset.side(play.ruleset.enemies(self.power)[0])
        places = state.board.places
        others = [z for z in places if not places[z].sea and leaning(state, z) == STRICT]
        mongolia = _mongolia(state)
        if enemy != play.ruleset.side(PATRON) and (
            self.power != PATRON or self.zone not in mongolia
        ):
            others = [zone for zone in others if zone not in mongolia]
        spreads = side == STRICT and _spreads(state)
        lean(play, [self.zone, *others * spreads], enemy)
        if spreads:
            play.emit(Note(f"The strict neutrals turn pro-{enemy.capitalize()}.", rule=rule.id))


@rule.on(AFTER_BATTLES)
def plan(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    return (*tasks, JoinPatron()) if _stances(state).pact == "invoked" else tasks


class JoinPatron(Task, frozen=True, tag="mongolia-joins"):
    def run(self, play: Play) -> None:
        _record(play, replace(_stances(play.state), pact="void"))
        side = play.ruleset.side(PATRON)
        free = [
            zone for zone in _mongolia(play.state) if leaning(play.state, zone) in (STRICT, side)
        ]
        play.push(*(Claim(zone, PATRON) for zone in free))


class Claim(Task, frozen=True, tag="claim-neutral"):
    zone: str
    power: str

    def run(self, play: Play) -> None:
        state = play.state
        army, rest = split(
            state.zone(self.zone).units, lambda g: g.owner not in state.ruleset.powers
        )
        joined = merge(replace(group, owner=self.power).marked(MOVED) for group in army)
        play.update_zone(self.zone, owner=self.power, units=merge(rest + joined))
        if not _colony(state, self.zone):  # aircraft could land in a colony all along
            play.update_turn(taken=(*play.turn.taken, self.zone))
        gains = listed([self.zone, *[describe(play.ruleset, joined)] * bool(joined)])
        if army:
            play.emit(
                Removed(
                    text=f"{self.zone} is neutral no more.", quiet=True, units=army, at=self.zone
                )
            )
        text = f"{play.ruleset.power_name(self.power)} takes over {gains}."
        play.emit(Placed(text=text, units=joined, at=self.zone, rule=rule.id))
