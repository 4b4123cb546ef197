from msgspec.structs import replace

from rules.combat.choosing import Chosen
from rules.hooks import Layer, Rule, Setting
from rules.missions import sortie
from rules.missions.air_fight import INTERCEPT, AirFight, GoUp
from rules.orders import EVERY, Commit
from rules.play import Play
from rules.requests import Task
from rules.standing import amend_orders, book
from rules.state import State
from rules.turn import attacks
from rules.turn.decisions import DECISIONS, Decision, settle
from rules.turn.hooks import ANSWERED
from rules.turn.missions import having
from rules.turn.movements import defenders_in, less, stand_down
from rules.units import Force, Group, merge, size, tally
from rules.wording import describe
from rules.zones import is_sea

rule = Rule(
    "interception",
    "Interception",
    "When aircraft cross enemy territory in a combat move, enemy fighters there may intercept: one "
    "round at dogfight values against all the aircraft crossing, before the flight goes on. AA "
    "guns never fire at passing aircraft.",
    rulings=(
        "Interceptors still defend their own territory that turn.",
        "At a table the referee knows a flight's path from via:. The players settle flights home.",
        "Without orders, fighters on record intercept unless outnumbered more than two to one.",
    ),
    switch=True,
)


def _aircraft(state: State, force: Force) -> Force:
    return tuple(g for g in force if state.ruleset.domain(g) == "air" and not g.hold)


def _crossing(state: State, zone: str) -> Force:
    targets = state.turn.targets if state.turn else ()
    waves = [g for a in targets for wave in a.waves if zone in wave.via for g in wave.units]
    flights = [g for a in targets for m in a.missions if zone in m.via for g in m.units + m.escorts]
    return merge(group.bare() for group in _aircraft(state, (*waves, *flights)))


def _decisions(state: State) -> dict[str, Decision]:
    """By the territory crossed, in the order of the flights."""
    assert state.turn is not None
    found = {}
    for attack in state.turn.targets:
        paths = [wave.via for wave in attack.waves] + [mission.via for mission in attack.missions]
        for zone in (zone for path in paths for zone in path if zone != attack.zone):
            owner = state.owner(zone) or ("" if state.board.places else attack.against)
            hostile = owner in state.ruleset.enemies(state.turn.power) and not is_sea(state, zone)
            if hostile and zone not in found and (crossing := _crossing(state, zone)):
                there = (g for g in defenders_in(state, zone) if state.ruleset.has(g, "fighter"))
                able = tuple(replace(group, origin=zone) for group in there)
                text = (
                    "fighters here may intercept "
                    f"{describe(state.ruleset, crossing, state.turn.power)}."
                )
                default = able if size(crossing) <= 2 * size(able) else ()
                unseen = not state.turn.target(zone)
                found[zone] = Decision(owner, zone, INTERCEPT, text, able, default, unseen)
    return {zone: offer for zone, offer in found.items() if offer.able or offer.unseen}


rule.on(DECISIONS)(lambda setting, state, found: (*found, *_decisions(state).values()))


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
        general = book(state, self.power).general.on(INTERCEPT)
        told = book(state, self.power).battles.get(self.zone)
        if (state.turn and state.turn.target(self.zone)) or (self.commits == general and not told):
            return []
        wanted = sum(sum(n for _, n in c.units) or c.count for c in self.commits)
        more = wanted - size(self.units) if wanted < EVERY else 0
        return [Group(self.power, having(state, "fighter")[0], more)] if more > 0 else []


class FlyOn(Task, frozen=True, tag="fly-on"):
    def run(self, play: Play) -> None:
        battle = play.battle
        stand_down(play, battle.zone, tuple(g for g in battle.lost if g.owner != battle.attacker))
        lost = tally(group for group in battle.lost if group.owner == battle.attacker)

        def thinned(force: Force, via: tuple[str, ...]) -> Force:
            for type in lost if battle.zone in via else ():
                count = min(lost[type], tally(_aircraft(play.state, force))[type])
                lost[type] -= count
                force = less(force, (Group(battle.attacker, type, count),))
            return force

        for attack in play.turn.targets:
            waves = tuple(replace(w, units=thinned(w.units, w.via)) for w in attack.waves)
            missions = tuple(
                replace(m, escorts=thinned(m.escorts, m.via), units=thinned(m.units, m.via))
                for m in attack.missions
            )
            attacks.store(play, replace(attack, waves=waves, missions=missions))
        sortie.close(play, returning=False)
