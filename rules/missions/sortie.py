"""A fight outside the ordinary battles: it borrows the battle board for a while."""

from functools import reduce

from msgspec.structs import replace

from rules.combat.battle import at_rest, launch
from rules.combat.retreat import fly_off
from rules.events import MissionBegan, MissionEnded
from rules.play import Play
from rules.prices import repriced
from rules.requests import Task
from rules.state import Battle, Mission
from rules.turn.movements import enter
from rules.units import ABOARD, MOVED, Force, join, merge, without

ESCORT = "escort"


def flight(missions: tuple[Mission, ...]) -> Force:
    """Raiders, each bound for its target, and their escorts."""
    raiders = reduce(join, (mission.units for mission in missions), Force())
    return merge([*raiders, *(group.marked(ESCORT) for m in missions for group in m.escorts)])


def begin(
    play: Play,
    rule: str,
    zone: str,
    powers: tuple[str, str],
    attackers: Force,
    defenders: Force,
    sea: bool = False,
    from_zone: bool = True,
) -> None:
    """Open the fight. `defenders` are taken off the zone's record, unless they were never on it."""
    if from_zone:
        play.update_zone(zone, units=without(play.state.zone(zone).units, defenders))
    play.update(battle=Battle(zone, sea, *powers, attackers, defenders, mission=rule))
    launch(play)
    battle = play.battle
    play.emit(MissionBegan(zone, *powers, battle.attackers, battle.defenders, rule=rule))


class Close(Task, frozen=True, tag="close-sortie"):
    """The defenders go back on record. The attackers go home, which only their owner can see."""

    moored_in: str = ""  # the sea zone that surviving ships in port came from

    def run(self, play: Play) -> None:
        close(play, self.moored_in)


def close(play: Play, moored_in: str = "", returning: bool = True) -> None:
    battle = play.battle
    if returning:
        back = at_rest(battle.defenders)
        enter(
            play,
            battle.zone,
            join(
                (
                    replace(g, origin=moored_in)
                    if moored_in and play.ruleset.domain(g) == "sea"
                    else g
                    for g in back
                ),
                (),
            ),
        )
    own = (g for g in battle.attackers if MOVED in g.marks and ABOARD not in g.marks)
    fly_off(play, battle.zone, tuple(g for g in own if play.ruleset.domain(g) == "air"))
    play.update(battle=None)
    survivors = battle.attackers + battle.retreated
    play.emit(
        MissionEnded(
            battle.zone,
            battle.attacker,
            battle.defender,
            survivors,
            merge(battle.lost),
            repriced(play.state, battle.lost),
            rule=battle.mission,
        )
    )
