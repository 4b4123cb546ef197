from msgspec.structs import replace

from rules.hooks import Rule, Setting
from rules.missions.docking import dockyard
from rules.missions.harbours import berths, harbouring, moored, tell_sailing
from rules.play import Play
from rules.requests import Task
from rules.state import Attack, State
from rules.turn import attacks
from rules.turn.hooks import ANSWERED, REMARKS
from rules.turn.movements import enter, reinforce
from rules.turn.muster import declared, landings
from rules.units import OFFSHORE, SEABORNE, Force, merge, without
from rules.zones import HARBOUR, coast, facilities

rule = Rule(
    "ports",
    "Ports",
    "A friendly territory with a factory or a victory city is a port, shared by allies. Ships "
    "enter in non-combat, with /port enter, or in retreat, and leave into the sea zone they "
    "came from. In port they hold no sea zone and join no battle. They must put to sea, and "
    "defend there, when the territory is assaulted from the sea, and are put to sea if it "
    "falls.",
    rulings=(
        "Ships that lie off another coast than the landing's put to sea there, and do not fight.",
        "On the open board, any territory is a port by its owner's word. Ships may retreat to one "
        "that has ships or a facility on record.",
        "Aircraft on carriers in port are cargo in a land battle.",
        "A ship built in port chooses its coast when it first leaves.",
        "Entering is a non-combat move, so not for ships that have fought. Ships that leave into "
        "a hostile sea zone stop there, and fight.",
    ),
    conflicts=("safe-harbours",),
    table="The referee keeps on record the ships that enter a port, and puts them to sea when it "
    "must. The players check the move that brings them there.",
    switch=True,
    sees=(),
)

harbouring(rule)
dockyard(rule)


@rule.on(HARBOUR)
def is_port(setting: Setting, about: tuple[State, str], _: bool) -> bool:
    state, zone = about
    if (place := state.board.places.get(zone)) is None:
        return True
    factory = any(id.startswith("factory") for id in facilities(state, zone))
    return not place.sea and bool(coast(state, zone)) and (factory or bool(place.victory_city))


def _beaches(attack: Attack) -> list[str]:
    return [group.origin for group in declared(attack) if SEABORNE in group.marks]


def _lying(state: State, attack: Attack) -> dict[str, Force]:
    """The ships that a landing drives out of port, by the sea zone they go to."""
    ships = moored(state, attack.zone, attack.defenders)
    lying = berths(state, attack.zone, ships, next(filter(None, _beaches(attack)), ""))
    return {sea or f"Sea off {attack.zone}": fleet for sea, fleet in lying.items()}


def _meets(state: State, sea: str) -> bool:
    return sea in landings(state) or bool(state.turn and state.turn.target(sea))


@rule.on(REMARKS)
def warn(setting: Setting, about: tuple[State, Attack], lines: tuple[str, ...]) -> tuple[str, ...]:
    state, attack = about
    if not _beaches(attack):
        return lines
    for sea in _lying(state, attack):
        lines += (
            f"The ships in port will come out to fight in {sea}. Declare any escorts there."
            if _meets(state, sea) or not any(_beaches(attack))
            else f"The ships in port will put to sea in {sea}, away from the landing.",
        )
    return lines


@rule.on(ANSWERED)
def plan(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    landings = (
        [attack.zone for attack in state.turn.attacks if _beaches(attack)] if state.turn else []
    )
    return (*(Sally(zone) for zone in landings), *tasks)


class Sally(Task, frozen=True, tag="sally"):
    port: str

    def run(self, play: Play) -> None:
        attack = play.turn.attack(self.port)
        assert attack is not None
        if not (ships := moored(play.state, self.port, attack.defenders)):
            return
        beach = next(filter(None, _beaches(attack)), "")
        lying = _lying(play.state, attack)
        attack = _landing_from(attack, beach or next(iter(lying)))
        attacks.store(play, replace(attack, defenders=without(attack.defenders, ships)))
        for sea, fleet in lying.items():
            play.update_zone(sea, sea=True)
            if _meets(play.state, sea):
                reinforce(play, sea, True, attack.against, fleet)
            else:
                enter(play, sea, fleet)
            tell_sailing(play, self.port, sea, fleet, rule.id)


def _landing_from(attack: Attack, sea: str) -> Attack:
    """Troops and bombarding ships whose sea zone was not named are taken to be in this one."""

    def placed(force: Force) -> Force:
        afloat = {SEABORNE, OFFSHORE}
        return merge(replace(g, origin=g.origin or sea) if g.marks & afloat else g for g in force)

    waves = tuple(replace(wave, units=placed(wave.units)) for wave in attack.waves)
    return replace(attack, waves=waves, bombard=placed(attack.bombard))
