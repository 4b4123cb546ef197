"""Officers in and around a battle: going in, falling back, and the roll after a defeat."""

from msgspec.structs import replace

from rules.dice.quoting import quoted
from rules.events import BattleBegan, BattleEnded, Captured, Edited, Note, Retreated, TurnEnded
from rules.hooks import Hook, Layer, Setting
from rules.officers import points
from rules.officers.corps import (
    Officer,
    corps,
    named,
    station,
    strike_off,
    tell,
    update_corps,
    update_officer,
)
from rules.officers.criteria import victor
from rules.officers.definitions import OFFICERS
from rules.officers.falling_back import FallBack, carries, go_back, there
from rules.officers.limits import may_stand
from rules.officers.placing import ask_where, forget, recall_six_stars, safe, send
from rules.officers.rerolls import commanding
from rules.play import REACT, Happening, Play
from rules.requests import Roll, Task
from rules.state import State
from rules.turn.hooks import BEFORE_BATTLES
from rules.turn.muster import declared
from rules.units import ABOARD, OFFSHORE, SEABORNE, Force, size
from rules.wording import counted
from rules.zones import is_sea

# What becomes of an officer whom a power has captured. With nothing planned, he is gone.
CAPTURE: Hook[tuple[int, str], tuple[Task, ...]] = Hook("plan", "capture")


@OFFICERS.on(BEFORE_BATTLES, Layer.ADD)
def plan(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    return (*tasks, GoAlong())


@OFFICERS.on(REACT)
def react(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    match now.event:
        case BattleBegan():
            return (*tasks, TakeCommand())
        case Retreated() as retreat:
            return (*tasks, FallBack(retreat))
        case BattleEnded() as end:
            return (*tasks, Aftermath(end), Recall())
        case Captured() as capture if now.state.battle is None:
            return (*tasks, Overrun(capture.zone, capture.power), Recall())
        case Edited() as edit:
            return (*tasks, Recall(edit.zone))
        case TurnEnded():
            return (*tasks, StandDown(), Recall())
    return tasks


class GoAlong(Task, frozen=True, tag="officers-go-along"):
    def run(self, play: Play) -> None:
        posted = points.postings(play.state)
        for officer in corps(play.state).officers:
            if attack := play.turn.attack(posted.get(officer.id, "")):
                # With a landing he waits aboard, if its sea has yet to be fought for.
                seas = [g.origin for g in declared(attack) if SEABORNE in g.marks]
                overland = officer.zone in play.state.neighbours(attack.zone) or any(
                    group.origin == officer.zone and SEABORNE not in group.marks
                    for group in declared(attack)
                )
                aboard = (
                    seas and play.turn.attack(seas[0]) and (not overland or officer.zone in seas)
                )
                zone = (
                    seas[0] if aboard and may_stand(play.state, officer, seas[0]) else attack.zone
                )
                if may_stand(play.state, officer, zone):
                    forget(play, officer)
                    moves = {"moved": "marched", "heading": attack.zone, "came_from": officer.zone}
                    station(play, officer, zone, **moves)


class TakeCommand(Task, frozen=True, tag="officers-take-command"):
    def run(self, play: Play) -> None:
        battle = play.battle
        beaches = {group.origin for group in battle.attackers if SEABORNE in group.marks}
        for officer in (o for o in corps(play.state).officers if o.on_duty):
            landing = officer.heading == battle.zone and officer.zone in beaches
            if landing and may_stand(play.state, officer, battle.zone):
                station(play, officer, battle.zone)
        # An officer without stars may have failed to get ashore.
        absent = [
            allotment
            for officer, allotment in commanding(play.state, battle.zone)
            if not officer.starred and officer.zone != battle.zone
        ]
        update_corps(
            play,
            allotments=tuple(a for a in corps(play.state).allotments if a not in absent),
            faced=(_strength(battle.attackers), _strength(battle.defenders)),
        )
        present = commanding(play.state, battle.zone)
        for officer, allotment in sorted(
            present, key=lambda p: not play.ruleset.allied(p[0].power, battle.attacker)
        ):
            text = f"{named(play.state, officer)}: {counted(allotment.points, 'point')}"
            play.emit(Note(text, rule=OFFICERS.id))


def _strength(force: Force) -> int:
    return size(group for group in force if group.marks.isdisjoint({ABOARD, OFFSHORE}))


class Aftermath(Task, frozen=True, tag="officers-aftermath"):
    end: BattleEnded

    def run(self, play: Play) -> None:
        end, name = self.end, play.ruleset.power_name
        for officer, allotment in commanding(play.state, end.zone):
            attacking = play.ruleset.allied(officer.power, end.power)
            won = victor(end, attacking)
            result = (
                "drawn"
                if end.outcome in ("destroyed", "stalemate", "contested")
                else "won"
                if won
                else "lost"
            )
            role = (
                f"attacked {end.zone}"
                if attacking
                else f"defended {end.zone} from {name(end.power)}"
            )
            spent = f"{allotment.spent} of {counted(allotment.points, 'point')} spent"
            update_officer(play, officer.id, f"{role}, {result}; {spent}")
        for power, enemy in ((end.power, end.defender), (end.defender, end.power)):
            for officer in there(play.state, end.zone, power):
                if _defeated(play.state, end, officer):
                    play.push(Fate(officer.id, enemy))
                elif _stranded(play.state, end, officer):
                    go_back(play, officer, "", "goes back")


def _stranded(state: State, end: BattleEnded, officer: Officer) -> bool:
    """Whether he is left in enemy territory with no troops, or at sea by ships that retreated."""
    ruleset, zone = state.ruleset, state.zone(end.zone)
    if not end.sea:
        return not (zone.contested or ruleset.allied(zone.owner, officer.power))

    def ships(force: Force) -> bool:
        return any(
            ruleset.domain(g) == "sea" and ruleset.allied(g.owner, officer.power) for g in force
        )

    return ships(end.retreated) and not ships(zone.units)


def _defeated(state: State, end: BattleEnded, officer: Officer) -> bool:
    ruleset = state.ruleset
    if not end.sea and end.outcome == "taken":
        fled = any(
            ruleset.allied(g.owner, officer.power) and ruleset.domain(g) != "sea"
            for g in end.retreated
        )
        return not (ruleset.allied(officer.power, end.power) or fled)
    lost = [group for group in end.lost if ruleset.allied(group.owner, officer.power)]
    left = [
        group
        for group in (*state.zone(end.zone).units, *end.retreated)
        if ruleset.allied(group.owner, officer.power) and not ruleset.has(group, "infrastructure")
    ]
    if not left:
        swept = end.sea and any(ruleset.domain(group) == "sea" for group in end.attackers)
        return bool(lost) or (swept and not ruleset.allied(officer.power, end.power))

    aboard = end.sea and officer.branch == "army"
    sunk, afloat = (any(carries(state, g, officer) for g in force) for force in (lost, left))
    return aboard and sunk and not afloat


class Overrun(Task, frozen=True, tag="officers-overrun"):
    """A territory has been given up without a battle, perhaps with officers left in it."""

    zone: str
    captor: str

    def run(self, play: Play) -> None:
        left = there(play.state, self.zone, play.ruleset.enemies(self.captor)[0])
        play.push(*(Fate(officer.id, self.captor) for officer in left))


class Fate(Task, frozen=True, tag="fate"):
    officer: int
    enemy: str

    def run(self, play: Play) -> None:
        play.request(FateRoll(self.officer, self.enemy, count=1))


class FateRoll(Roll, frozen=True, tag="fate-roll"):
    officer: int
    enemy: str

    def rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        officer = corps(play.state).officer(self.officer)
        assert officer is not None
        forget(play, officer)
        rolls = f"{named(play.state, officer)} rolls {quoted(play.events)[0]} for his fate"
        if faces[0] <= 2:
            tell(play, f"{rolls}: he withdraws.")
            _withdraw(play, officer)
        elif faces[0] <= 4:
            captor = play.ruleset.power_name(self.enemy)
            entry = f"captured by {captor} in {officer.zone}"
            if held := play.ruleset.apply(CAPTURE, (officer.id, self.enemy), ()):
                update_officer(play, officer.id, entry, captor=self.enemy, heading="")
                play.push(*held)
            else:
                strike_off(play, officer, entry)
            tell(
                play, f"{rolls}: {captor} captures him{'' if held else ', and he leaves the game'}."
            )
        else:
            strike_off(play, officer, f"killed in {officer.zone}")
            tell(play, f"{rolls}: he is dead.")


def _friendly_ships(state: State, sea: str, power: str) -> bool:
    ships = (group for group in state.zone(sea).units if state.ruleset.domain(group) == "sea")
    return any(state.ruleset.allied(ship.owner, power) for ship in ships)


def _withdraw(play: Play, officer: Officer) -> None:
    state = play.state
    beside = [zone for zone in state.neighbours(officer.zone) if safe(state, officer, zone)]
    if not state.board.places and officer.came_from and not is_sea(state, officer.zone):
        beside.append(officer.came_from)
    if state.holds_board and officer.branch == "navy":
        beside = [sea for sea in beside if _friendly_ships(state, sea, officer.power)]
    beside = sorted(dict.fromkeys(beside), key=lambda zone: zone != officer.came_from)
    if beside and (officer.branch == "army" or state.holds_board):
        send(play, officer, beside, "withdraws", OFFICERS.id)
    elif beside or not state.board.places:
        # The referee cannot see which sea zones have friendly ships.
        ask_where(play, officer, beside, fleeing=True)
    else:
        strike_off(play, officer, f"died in {officer.zone}, with nowhere to withdraw to")
        tell(play, "No friendly zone is next to him, so he dies.")


class Recall(Task, frozen=True, tag="officers-recall"):
    edited: str = ""

    def run(self, play: Play) -> None:
        state = play.state
        # An edit is no conquest: officers just leave a territory that it gives to their enemy.
        for officer in corps(state).officers if not is_sea(state, self.edited) else ():
            overrun = state.owner(officer.zone) in state.ruleset.enemies(officer.power)
            if officer.on_duty and officer.zone == self.edited and overrun:
                go_back(play, replace(officer, came_from=""), "", "goes")
        recall_six_stars(play, OFFICERS.id)


class StandDown(Task, frozen=True, tag="officers-stand-down"):
    def run(self, play: Play) -> None:
        rested = (
            replace(o, moved="", heading="", came_from="") for o in corps(play.state).officers
        )
        update_corps(play, officers=tuple(rested), allotments=())
