from msgspec.structs import replace

from rules.combat.choosing import Chosen
from rules.combat.scene import destroy
from rules.hooks import Layer, Rule, Setting
from rules.missions import sortie
from rules.missions.air_fight import INTERCEPT, AirFight, GoUp, with_offers, worth_intercepting
from rules.missions.homeward import homeward, on_alert, sentries
from rules.orders import EVERY, Commit, Orders
from rules.play import Play
from rules.reminders import Occasion, remind
from rules.requests import Task
from rules.standing import amend_orders, book
from rules.state import Mission, State, Wave
from rules.turn import attacks
from rules.turn.decisions import DECISIONS, Decision, settle
from rules.turn.hooks import ANSWERED
from rules.turn.missions import NO_CROSSING, having
from rules.turn.movements import defenders_in, leave, less, stand_down
from rules.units import Force, Group, merge, size, split, take, without
from rules.wording import describe, listed
from rules.zones import is_sea

rule = Rule(
    "interception",
    "Interception",
    "When aircraft cross enemy territory in a combat move or a retreat, enemy fighters there may "
    "intercept: one round at dogfight values against all the aircraft crossing, before the flight "
    "goes on. AA guns never fire at passing aircraft. Aircraft that made no combat move may not "
    "cross such a territory in non-combat; those coming home from a battle may.",
    rulings=(
        "Interceptors still defend their own territory that turn.",
        "On the board, retreating attackers are met as they fly home in non-combat, and "
        "defenders when their battle is over. Standing orders answer for the interceptors.",
        "Without orders, fighters on record intercept unless outnumbered more than two to one.",
        "Fighters that are not on record go up if the order for their zone gives their number.",
    ),
    table="The referee fights the interception over each territory named in via:, and reminds you "
    "when a flight needs one. The players settle retreats.",
    switch=True,
)


def _aircraft(state: State, force: Force) -> Force:
    return tuple(g for g in force if state.ruleset.domain(g) == "air" and not g.hold)


def _crossing(state: State, zone: str) -> Force:
    targets = state.turn.targets if state.turn else ()
    waves = [g for a in targets for wave in a.waves if zone in wave.via for g in wave.units]
    flights = [g for a in targets for m in a.missions if zone in m.via for g in m.units + m.escorts]
    return merge(group.bare() for group in _aircraft(state, (*waves, *flights)))


def _fighters(state: State, zone: str) -> Force:
    return tuple(replace(g, origin=zone) for g in on_alert(state, defenders_in(state, zone)))


def _offer(state: State, power: str, zone: str, crossing: Force) -> Decision:
    assert state.turn is not None
    able, unseen = _fighters(state, zone), not (state.turn.target(zone) or state.holds_board)
    default = able if worth_intercepting(able, size(crossing)) else ()
    flight = describe(state.ruleset, crossing, state.turn.power)
    text = f"any fighters here may intercept {flight}. Say how many, as in: intercept 2."
    if able:
        text = (
            f"{describe(state.ruleset, able, power)} may intercept {flight}. "
            f"Without orders, {'all go' if default else 'none goes'} up."
        )
    return Decision(power, zone, INTERCEPT, text, able, default, unseen)


def _decisions(state: State) -> dict[str, Decision]:
    """By the territory crossed, in the order of the flights."""
    assert state.turn is not None
    found = {}
    for attack in state.turn.targets:
        paths = [wave.via for wave in attack.waves] + [mission.via for mission in attack.missions]
        for zone in (zone for path in paths for zone in path if zone != attack.zone):
            owner = state.owner(zone) or ("" if state.board.places else attack.against)
            hostile = owner in state.ruleset.powers and any(
                state.at_war(owner, g.owner) for g in _crossing(state, zone)
            )
            hostile = hostile and not is_sea(state, zone)
            if hostile and zone not in found and (crossing := _crossing(state, zone)):
                found[zone] = _offer(state, owner, zone, crossing)
    return {zone: offer for zone, offer in found.items() if offer.able or offer.unseen}


homeward(rule)
rule.on(DECISIONS)(lambda setting, state, found: with_offers(found, _decisions(state).values()))


def _no_path(now: Occasion) -> str:
    """A flight with no path would slip past the rule unseen."""
    assert now.attack is not None
    state, attack = now.state, now.attack
    flights: tuple[Wave | Mission, ...] = (*attack.waves, *attack.missions)
    sources = dict.fromkeys(f.source for f in flights if _aircraft(state, f.units) and not f.via)
    far = listed(zone for zone in sources if _over_the_enemy(state, now.power, zone, attack.zone))
    return far and (
        f"the shortest way from {far} crosses enemy territory, so the flight needs via: with the "
        "zones on its way."
    )


def _over_the_enemy(state: State, power: str, source: str, goal: str) -> bool:
    """Whether every shortest flight passes over enemy land."""
    seen, edge, clear = {source}, {source}, {source}
    while edge and goal not in edge:
        onward = {zone for zone in clear if zone == source or not _hostile(state, power, zone)}
        edge = {n for zone in edge for n in state.neighbours(zone) if n not in seen}
        edge = {zone for zone in edge if zone == goal or _open_sky(state, zone)}
        clear = edge & {n for zone in onward for n in state.neighbours(zone)}
        seen |= edge
    return goal in edge - clear


def _hostile(state: State, power: str, zone: str) -> bool:
    return not is_sea(state, zone) and state.at_war(state.owner(zone), power)


def _open_sky(state: State, zone: str) -> bool:
    place = state.board.places.get(zone)
    owned = is_sea(state, zone) or state.owner(zone) in state.ruleset.powers
    return place is not None and owned and not place.impassable


remind(rule, "reading", _no_path)


@rule.on(NO_CROSSING)
def guarded(setting: Setting, about: tuple[State, str], bars: tuple[str, ...]) -> tuple[str, ...]:
    state, zone = about
    if state.holds_board and sentries(state, zone):
        return (*bars, f"enemy fighters are there ({rule.id})")
    if state.holds_board or is_sea(state, zone) or not _fighters(state, zone):
        return bars
    return (*bars, f"Enemy fighters in {zone} bar the way (interception). Go round, or /edit.")


@rule.on(ANSWERED, Layer.CAP)
def plan(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    return (*tasks, *(Overfly(zone) for zone in _decisions(state)))


class Overfly(Task, frozen=True, tag="overfly"):
    zone: str

    def run(self, play: Play) -> None:
        if offer := _decisions(play.state).get(self.zone):
            settle(play, offer, Bounce(self.zone, offer.power))


class Bounce(Chosen, frozen=True, tag="bounce"):
    zone: str
    power: str

    def run(self, play: Play) -> None:
        state = play.state
        fighters = merge([*(group.bare() for group in self.units), *self._unseen(state)])
        amend_orders(play, self.power, self.zone, commits=self._left_over(state))
        if fighters:
            powers = (play.turn.power, self.power)
            sortie.begin(
                play,
                rule.id,
                self.zone,
                powers,
                _crossing(state, self.zone),
                fighters,
                from_zone=False,
            )
            play.push(GoUp(AirFight(), units=fighters), FlyOn())

    def _left_over(self, state: State) -> tuple[Commit, ...]:
        """Orders for a zone that is not attacked were for this flight alone."""
        mine = book(state, self.power).battles.get(self.zone)
        return mine.commits if mine and state.turn and state.turn.target(self.zone) else ()

    def _unseen(self, state: State) -> list[Group]:
        """A number given for this very territory is the player's word that he has the fighters."""
        told = book(state, self.power).battles.get(self.zone, Orders()).on(INTERCEPT)
        general = self.commits == book(state, self.power).general.on(INTERCEPT)
        seen = state.holds_board or (state.turn and state.turn.target(self.zone))
        if seen or (general and not told):
            return []
        wanted = sum(sum(n for _, n in c.units) or c.count for c in self.commits)
        more = wanted - size(self.units) if wanted < EVERY else 0
        return [Group(self.power, having(state, "fighter")[0], more)] if more > 0 else []


class FlyOn(Task, frozen=True, tag="fly-on"):
    def run(self, play: Play) -> None:
        battle = play.battle
        lost, theirs = split(map(Group.bare, battle.lost), lambda g: g.owner in play.turn.movers)
        stand_down(play, battle.zone, theirs)
        board = play.state.holds_board

        def thinned(force: Force, flight: Wave | Mission, over: str = "") -> Force:
            """`over` is where the aircraft stand on the board, unless they are on a mission."""
            nonlocal lost
            flying = _aircraft(play.state, force) if battle.zone in flight.via else ()
            gone = without(flying, less(flying, lost))
            lost = without(lost, map(Group.bare, gone))
            leave(play, over if board else flight.source, gone)
            return without(force, gone)

        def flown(mission: Mission) -> Mission:
            escorts, units = thinned(mission.escorts, mission), thinned(mission.units, mission)
            # A passenger goes down with his bomber.
            if fallen := take(mission.cargo, size(mission.units) - size(units)):
                leave(play, "" if board else mission.source, fallen)
                play.set_force("attacker", play.battle.attackers + fallen)
                destroy(play, "attacker", fallen, mission.kind)
            return replace(
                mission, escorts=escorts, units=units, cargo=without(mission.cargo, fallen)
            )

        for attack in play.turn.targets:
            waves = tuple(
                replace(wave, units=thinned(wave.units, wave, attack.zone)) for wave in attack.waves
            )
            missions = tuple(map(flown, attack.missions))
            attacks.store(play, replace(attack, waves=waves, missions=missions))
        sortie.close(play, returning=False)
