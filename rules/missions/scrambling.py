"""Aircraft that leave an air base to defend next door, and go home afterwards."""

from msgspec.structs import replace

from rules.combat.choosing import Chosen, unordered
from rules.events import BattleEnded, Note
from rules.hooks import Rule, Setting
from rules.orders import EVERY, SCRAMBLE
from rules.play import REACT, Happening, Play
from rules.requests import Task
from rules.standing import book
from rules.state import State
from rules.stats import total
from rules.turn.decisions import Decision, settle
from rules.turn.fighting import FINISHED
from rules.turn.movements import defenders_in, enter, reinforce, stand_down
from rules.turn.muster import afloat_in, declared
from rules.units import SCRAMBLED, SPENT, Force, Group, size, split, take, tally, without
from rules.wording import describe, listed
from rules.zones import is_sea, works

AIR_BASE = "air_base"


def bases(state: State, zone: str) -> list[str]:
    """The working air bases of the moving power's enemies that touch a zone."""
    assert state.turn is not None
    power = state.attacker(zone)
    foes = [other for other in state.ruleset.powers if state.at_war(power, other)]
    beside = state.neighbours(zone)
    return [n for n in beside if state.owner(n) in foes and works(state, n, AIR_BASE)]


def _ready(state: State, base: str) -> Force:
    """The aircraft on record at a base that can scramble, the strongest first."""
    units = state.ruleset.units
    found = [g for g in defenders_in(state, base) if "deck" in units[g.type].load and not g.hold]
    found.sort(key=lambda group: -units[group.type].stats["defence"])
    return tuple(replace(g, origin=base) for g in found if g.marks.isdisjoint({SCRAMBLED, SPENT}))


def decision(state: State, zone: str, power: str, each: int) -> Decision | None:
    """Scrambling into `zone`, as `power` decides it for his side."""
    assert state.turn is not None
    near = bases(state, zone)
    if not near and (state.board.places or state.neighbours(zone)):
        return None
    ready = tuple(group for base in near for group in _ready(state, base))
    if state.holds_board and not ready:
        return None
    if power not in state.ruleset.powers:  # a neutral cannot decide for its rescuers
        power = ready[0].owner if ready else power
    best = tuple(group for base in near for group in take(_ready(state, base), each))
    most = f"up to {each} aircraft" if each < EVERY else "aircraft"
    where = listed(near) if near else "an air base next to it"
    where = f"each of {where}" if len(near) > 1 and each < EVERY else where
    known = f"{'Ready' if state.holds_board else 'On record'}: "
    known += f"{describe(state.ruleset, ready, power)}."
    known = known if ready else "None is on record, so give a number."
    battle = state.turn.attack(zone)
    spare = tuple(group for group in best if not state.turn.target(group.origin))
    enemy = afloat_in(state, zone) if is_sea(state, zone) or not battle else declared(battle)
    ours = total(state, spare + (battle.defenders if battle else ()), "defence")
    default = spare if ours >= total(state, enemy, "attack") else ()
    # A bare number takes each base's best before any base's reserves.
    able = best + without(ready, best)
    text = f"{most} may scramble from {where}. {known}"
    text += f" {unordered(state.ruleset, power, able, default)}" * bool(able)
    return Decision(power, zone, SCRAMBLE, text, able, default, not state.holds_board)


class OfferScramble(Task, frozen=True, tag="offer-scramble"):
    rule: str
    zone: str
    power: str
    each: int

    def run(self, play: Play) -> None:
        found = decision(play.state, self.zone, self.power, self.each)
        # With no base known, his card was his chance to say that there is one.
        ordered = play.state.orders_for(self.power, self.zone).on(SCRAMBLE)
        if found and (ordered or bases(play.state, self.zone)):
            settle(play, found, Scramble(self.rule, self.zone, found.power, self.each))


class Scramble(Chosen, frozen=True, tag="scramble"):
    rule: str
    zone: str
    power: str
    each: int

    def run(self, play: Play) -> None:
        state = play.state
        flying = [*self.units, *self._unseen(state)]
        if not flying and any(_ready(state, base) for base in bases(state, self.zone)):
            text = f"{play.ruleset.power_name(self.power)} does not scramble to {self.zone}."
            play.emit(Note(text))  # with a rule, the turn's summary would repeat it
        for base in dict.fromkeys(group.origin for group in flying):
            units = take((group for group in flying if group.origin == base), self.each)
            stand_down(play, base, tuple(group.bare() for group in units))
            marked = tuple(group.marked(SCRAMBLED) for group in units)
            target = play.turn.target(self.zone)
            reinforce(play, self.zone, target is None or target.sea, self.power, marked)
            left = _ready(play.state, base) if base else ()
            text = (
                f"{play.ruleset.power_name(self.power)} scrambles "
                f"{describe(play.ruleset, units, self.power)} to {self.zone}"
                f"{f' from {base}' if base else ''}."
                f"{f' Staying there: {describe(play.ruleset, left, self.power)}.' if left else ''}"
            )
            play.emit(Note(text, rule=self.rule))

    def _unseen(self, state: State) -> list[Group]:
        """A number given for this very battle is the player's word that he has the aircraft."""
        assert state.turn is not None
        if state.holds_board:
            return []
        orders = book(state, self.power)
        special = self.zone in orders.battles and orders.battles[self.zone].on(SCRAMBLE)
        if orders.general.on(SCRAMBLE) and not special:
            return []
        near = bases(state, self.zone)
        fighter = next(id for id, unit in state.ruleset.units.items() if "fighter" in unit.traits)
        extra: list[Group] = []
        for commit in self.commits:
            # A base under attack has had all its defenders declared.
            open = [b for b in near if commit.source in ("", b) and not state.turn.attack(b)]
            open = open if near else [commit.source]
            have = tally(g for g in self.units if commit.source in ("", g.origin))
            for type, count in commit.units or ((fighter, commit.count),):
                missing = count - (have[type] if commit.units else have.total())
                for base in (
                    open if count < EVERY and "deck" in state.ruleset.units[type].load else ()
                ):
                    taken = size(g for g in (*self.units, *extra) if g.origin == base)
                    if (more := min(missing, self.each - taken)) > 0:
                        owner = state.owner(base) if base and state.owner(base) else self.power
                        extra.append(Group(owner, type, more, origin=base))
                        missing -= more
        return extra


class GoHome(Task, frozen=True, tag="scrambled-go-home"):
    zone: str

    def run(self, play: Play) -> None:
        flying, rest = split(play.state.zone(self.zone).units, lambda g: SCRAMBLED in g.marks)
        play.update_zone(self.zone, units=rest)
        for base in dict.fromkeys(group.origin for group in flying):
            units = tuple(group.bare().marked(SPENT) for group in flying if group.origin == base)
            fallen = play.ruleset.allied(play.state.owner(base), play.turn.power)
            if fallen and play.state.holds_board:
                enter(play, self.zone, units)
            elif fallen:
                play.emit(homeless(play.state, base, units))
            elif base:
                enter(play, base, units)
                text = f"Back at {base}: {describe(play.ruleset, units, ' ')}."
                play.emit(Note(text, rule=GROUNDED.id))


def homeless(state: State, zone: str, units: Force) -> Note:
    text = (
        f"{zone} has fallen. {describe(state.ruleset, units, ' ')}: land within one zone, or "
        "be lost."
    )
    return Note(text, rule=GROUNDED.id)


GROUNDED = Rule(
    "one-fight",
    "One fight a turn",
    "Aircraft that scramble, or that intercept the edition's own raid, fight nowhere else that "
    "turn. If their base falls they must land within one zone, or are lost.",
)


@GROUNDED.on(REACT)
def react(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    if isinstance(now.event, BattleEnded) and now.event.outcome == "taken":
        return (*tasks, Evict(now.event.zone))
    return tasks


@GROUNDED.on(FINISHED)
def homecoming(
    setting: Setting, about: tuple[State, str], tasks: tuple[Task, ...]
) -> tuple[Task, ...]:
    state, zone = about
    guests = any(SCRAMBLED in group.marks for group in state.zone(zone).units)
    return (*tasks, GoHome(zone)) if guests else tasks


class Evict(Task, frozen=True, tag="evict-aircraft"):
    zone: str

    def run(self, play: Play) -> None:
        spent, rest = split(play.state.zone(self.zone).units, lambda g: SPENT in g.marks)
        if spent and not play.state.holds_board:  # on the board they leave after all battles
            play.update_zone(self.zone, units=rest)
            play.emit(homeless(play.state, self.zone, spent))
