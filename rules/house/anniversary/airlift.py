from rules.errors import Ambiguous, Illegal
from rules.events import Note
from rules.hooks import Rule
from rules.play import Play
from rules.state import Attack, Mission, State
from rules.stats import rate
from rules.turn.missions import Kind, adds, having, only
from rules.turn.movements import enter, leave
from rules.units import size
from rules.wording import counted, describe
from rules.zones import within

rule = Rule(
    "airlift",
    "Airlift",
    "In non-combat a bomber carries one infantry as far as its full range, or two as far as half "
    "of it, to friendly territory. They start together. The bomber may fly on with the range it "
    "has left.",
    rulings=("As for any landing, the territory must have been friendly when the turn began.",),
    switch=True,
)


def _range(state: State, mission: Mission) -> int:
    full = min(rating.value for rating in rate(state, mission.units, "move"))
    return full if size(mission.cargo) <= size(mission.units) else full // 2


class Lift(Kind):
    carries = True
    combat = False

    def check(self, state: State, attack: Attack, mission: Mission) -> tuple[Mission, ...]:
        assert state.turn is not None
        only(state, mission.units, having(state, "bomber"), "fly an airlift")
        only(state, mission.cargo, ["infantry"], "go in an airlift's cargo:")
        if size(mission.cargo) > 2 * size(mission.units):
            raise Illegal(
                "A bomber carries two infantry at most. Send more bombers, or less cargo."
            )
        if not mission.source:
            raise Ambiguous("Say where they start, with from:.")
        for zone in (mission.source, attack.zone):
            owner = state.owner(zone)
            known = bool(owner or state.board.places)
            if (
                known and not state.ruleset.allied(owner, state.turn.power)
            ) or zone in state.turn.taken:
                raise Illegal(f"{zone} has not been friendly since the turn began. Choose another.")
        reach = _range(state, mission)
        if state.board.places and attack.zone not in within(state, mission.source, reach):
            raise Illegal(f"With that load the range is {reach}, and {attack.zone} is farther.")
        return (mission,)

    def fly(self, play: Play, attack: Attack, missions: tuple[Mission, ...]) -> None:
        for mission in missions:
            leave(play, mission.source, mission.units + mission.cargo)
            enter(play, attack.zone, mission.cargo)
            cargo, bombers = (
                describe(play.ruleset, f, " ") for f in (mission.cargo, mission.units)
            )
            reach = counted(_range(play.state, mission), "zone")
            text = (
                f"Airlift of {cargo} by {bombers} from {mission.source} to {attack.zone}, "
                f"within {reach}."
            )
            play.emit(Note(text, rule=rule.id))


adds(rule, Lift)
