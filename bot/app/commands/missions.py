"""Missions, and the rest of what the moving power does besides attacking."""

from bot.app import completions
from bot.app.commands.turn import POWER, attacker, board_mover, declarations, moving
from bot.app.context import Context
from bot.app.declarations import GROUPS, Option, command
from bot.app.forms import lacks
from bot.app.movers import mover, on_board
from bot.app.origins import from_several
from bot.app.seats import acting_power
from bot.store.records import Game
from rules.campaign.economy.purchasing import PayForRepair
from rules.campaign.moves.moving import SendMission
from rules.engine import Input
from rules.errors import Ambiguous
from rules.missions.damage import Repair
from rules.missions.docking import Dock
from rules.missions.harbours import PortCall
from rules.notation.text import fold
from rules.turn.attacks import Declaration
from rules.turn.missions import kinds
from rules.turn.ordering import DeclareMission
from rules.zones import read_place

GROUPS["port"] = "Ships in port"


def _kinds(game: Game | None, typed: str) -> list[str]:
    return completions.matching(typed, kinds(game.state) if game else ["raid"])


def _facilities(game: Game | None, typed: str) -> list[str]:
    facilities = game.state.ruleset.facilities.values() if game else ()
    return completions.matching(typed, (facility.name for facility in facilities))


@command(
    "mission",
    "Declare a raid or another mission",
    Option("kind", "raid, or a mission rule's id", True, _kinds),
    Option("zone", "its target", True, completions.zones),
    Option("units", "who goes, as in 2 bombers; for kamikaze, how many", True, completions.units),
    Option("from", "where they start", complete=completions.zones),
    Option(
        "escorts", "fighters that go along, as in 1 ftr from Norway", complete=completions.units
    ),
    Option("cargo", "infantry that is dropped or airlifted", complete=completions.units),
    Option("defenders", "the guns, aircraft or ships there", complete=completions.units),
    Option("against", "the defending power", complete=completions.powers),
    Option("target", "which facility, if there are several", complete=_facilities),
    Option("via", "the zones that they cross", complete=completions.zones),
    POWER,
)
@from_several
def mission(context: Context, earlier: list[str]) -> list[Input]:
    kind, escorts, cargo, target = (context[o] for o in ("kind", "escorts", "cargo", "target"))
    if earlier and cargo:
        raise Ambiguous("Who carries the cargo? Send /mission once for each zone that they leave.")
    if earlier and escorts and "from" not in fold(escorts):
        raise Ambiguous("Where do the escorts start? Say so, as in: 1 ftr from Norway.")

    def order(typed: Declaration, escorts: str = "") -> Input:
        if on_board(context):
            return SendMission(board_mover(context, typed), kind, typed, escorts, cargo, target)
        return DeclareMission(attacker(context), kind, typed, escorts, cargo, target)

    *others, last = declarations(context, earlier)
    return [*map(order, others), order(last, escorts)]


def _holder(context: Context) -> str:
    """The caller's power that has most to do with the zone he names."""
    game = context.playing
    zone = game.state.zone(read_place(game.state, context["zone"]))
    hints = (moving(game.state), [group.owner for group in zone.units], [zone.owner])
    return acting_power(game, context.player, context["power"], *hints)


@command(
    "repair",
    "Repair a factory or a base, at 1 IPC a point",
    Option("zone", "where it is", True, completions.zones),
    Option("points", "how many; left out, all"),
    Option("facility", "which, if several are damaged", complete=_facilities),
    POWER,
)
def repair(context: Context) -> None:
    state = context.playing.state
    owner = state.owner(read_place(state, context["zone"]))
    typed = (context["zone"], context["points"], context["facility"])
    if on_board(context):
        context.play(PayForRepair(mover(context, [owner]), *typed))
    else:
        power = acting_power(context.game, context.player, context["power"], [owner])
        context.play(Repair(power, *typed))


def _call(context: Context, entering: bool, sea: str) -> None:
    call = Dock if on_board(context) else PortCall
    context.play(call(_holder(context), entering, context["zone"], context["units"], sea))


@command(
    "port enter",
    "Move ships into a friendly port",
    Option("zone", "the port's territory", complete=completions.zones),
    Option("units", "the ships", complete=completions.units),
    Option("from", "the sea zone they come from", complete=completions.zones),
    POWER,
)
def enter(context: Context) -> None:
    if not lacks(context, "zone", "units", also=("from",)):
        _call(context, True, context["from"])


@command(
    "port leave",
    "Put ships to sea, in the zone that they came from",
    Option("zone", "the port's territory", complete=completions.zones),
    Option("units", "which ships; left out, all of yours", complete=completions.units),
    Option("to", "the sea zone, for ships built in port", complete=completions.zones),
    POWER,
)
def leave(context: Context) -> None:
    if not lacks(context, "zone", also=("units",)):
        _call(context, False, context["to"])
