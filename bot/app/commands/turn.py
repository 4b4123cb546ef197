"""The moving power's commands."""

from contextlib import suppress

from msgspec.structs import replace

from bot.app import completions
from bot.app.context import Context
from bot.app.declarations import Option, command
from bot.app.movers import mover, movers, on_board
from bot.app.origins import from_several
from bot.app.seats import acting_power, played_by, seated
from rules.campaign.finishing import EndPhase
from rules.campaign.moves.moving import Move
from rules.campaign.moves.naming import names_all
from rules.combat import forces
from rules.combat.withdrawing import Retreat
from rules.engine import Answer, Input, questions
from rules.errors import Illegal, Refusal
from rules.notation.names import read_power
from rules.notation.orders import write_orders
from rules.notation.units import read_units
from rules.orders import Orders, RetreatOrder
from rules.standing import book
from rules.state import State
from rules.turn.attacks import Declaration, read_source
from rules.turn.declaring import Confirm, Declare
from rules.turn.retreating import OrderRetreat
from rules.turn.revising import with_route
from rules.turn.turns import next_up
from rules.wording import listed
from rules.zones import is_sea, read_place

TO_THE_END = Orders(ask=False, retreat=RetreatOrder())
POWER = Option("power", "which of your powers, if it is unclear", complete=completions.powers)


def moving(state: State) -> list[str]:
    return list(state.turn.movers) if state.turn else []


@command(
    "attack",
    "Declare an attack, or add units to one",
    Option("zone", "the territory or sea zone attacked", True, completions.zones),
    Option("units", "your units, as in 3 inf 1 art", True, completions.units),
    Option(
        "from", "where they start, which is where they can retreat to", complete=completions.zones
    ),
    Option("via", "the way they come; a sea zone makes it a landing", complete=completions.zones),
    Option("defenders", "the units there; left out, the defender says", complete=completions.units),
    Option("against", "the defending power", complete=completions.powers),
    Option("bombard", "ships that bombard for a landing", complete=completions.units),
    POWER,
)
@from_several
def attack(context: Context, earlier: list[str]) -> list[Input]:
    waves = declarations(context, earlier)
    if on_board(context):
        return [Move(board_mover(context, wave), wave, attack=True) for wave in waves]
    power = attacker(context)
    return [Declare(power, wave) for wave in waves]


def board_mover(context: Context, typed: Declaration) -> str:
    """Of powers that move together, the one that has such units where they start."""
    state = context.game.state
    if len(movers(context, context["power"])) == 1:
        return mover(context)
    zones = [read_source(state, typed.source)] if typed.source else state.zones
    there = [group for zone in zones for group in state.zone(zone).units]
    listed_out = not (typed.units.isdecimal() or names_all(typed.units))
    named = forces.read(state, "units", typed.units, "").force if listed_out else ()
    types = {group.type for group in named}
    fitting = [p for p in movers(context) if types <= {g.type for g in there if g.owner == p}]
    return mover(context, [g.owner for g in named], fitting, [g.owner for g in there])


def attacker(context: Context) -> str:
    game = context.playing
    hints = (moving(game.state), *_hints(context))
    return acting_power(game, context.player, context["power"], *hints, last=_likeliest(context))


def _likeliest(context: Context) -> list[str]:
    """The power that is next, unless the map points to another: then it could be either."""
    state = context.game.state
    due = list(next_up(state, played_by(context.game)))
    zone = read_place(state, context["zone"])
    overland = not (context["via"] or is_sea(state, zone)) and context.call.command == "attack"
    beside = [state.owner(name) for name in state.neighbours(zone)] if overland else []
    return due + beside if due and set(due).isdisjoint(beside) else due


def declarations(context: Context, earlier: list[str]) -> list[Declaration]:
    """One for each group. The last is that of the options."""
    zone, units, source, via, defenders, against, bombard = (
        context[name]
        for name in ("zone", "units", "from", "via", "defenders", "against", "bombard")
    )
    last = Declaration(
        zone, units, source, via, defenders, against, bombard, tuple(context.game.seats)
    )
    return [*(with_route(replace(last, bombard=""), line) for line in earlier), last]


def _hints(context: Context) -> list[list[str]]:
    """Who can be attacking, to judge by the zones, the defender and the units."""
    state = context.game.state
    ruleset = state.ruleset
    hints = []
    if context["from"]:
        source = state.zone(read_source(state, context["from"]))
        hints += [[source.owner], [group.owner for group in source.units]]
    target = state.owner(read_place(state, context["zone"]))
    target = read_power(context["against"], ruleset) if context["against"] else target
    hints.append(ruleset.enemies(target))
    mine = seated(context.game, context.player, context["power"])
    if len([power for power in mine if power in moving(state)] or mine) > 1:
        with suppress(Refusal):  # the core says what is wrong with them
            hints.append([group.owner for group in read_units(context["units"], ruleset, "").force])
    return hints


@command("fight", "Close your declarations and fight them")
def fight(context: Context) -> None:
    game = context.playing
    state = game.state
    if context.player in game.drafts and not (state.turn and state.turn.targets):
        raise Illegal("Your turn is still a draft. /turn shows it, and declares it on one tap.")
    if state.holds_board:
        _fight_on_board(context)
        return
    mine = seated(game, context.player)
    if state.turn and set(mine).isdisjoint(state.turn.movers):
        name = state.ruleset.power_name(state.turn.power)
        raise Illegal(f"It is {name}'s turn. If you are attacked, use your card or /answer.")
    asked = questions(state)
    if confirms := [q for q in asked if isinstance(q, Confirm) and q.power in mine]:
        for confirm in confirms:
            context.play(Answer(confirm.id, "fight"))
        _recall_orders(context, state, confirm.power)
    elif waiting := [state.ruleset.power_name(q.power) for q in asked if q.blocking]:
        raise Illegal(
            f"The declarations are closed, and the referee waits for {listed(waiting)}. "
            "/game status shows the question."
        )
    else:
        raise Illegal("No attack is declared. Declare one with /attack.")


def _fight_on_board(context: Context) -> None:
    state, mine = context.game.state, movers(context)
    if not (state.turn and state.turn.targets):
        raise Illegal("No attack is declared. Declare one with /attack, or go on with /done.")
    context.play(EndPhase(tuple(mine)))
    _recall_orders(context, state, mine[0])


def _recall_orders(context: Context, state: State, power: str) -> None:
    if (orders := book(state, power).attacking) not in (Orders(), TO_THE_END):
        remembered = write_orders(orders, state.ruleset)
        context.say(f"As you chose last time: {remembered}. /orders changes that.")


@command(
    "retreat",
    "Retreat now, or at the next chance",
    Option("units", "which units; left out, all that can", complete=completions.units),
    Option("to", "where to", complete=completions.zones),
    Option("zone", "which battle, if there are several", complete=completions.zones),
    POWER,
    secret=True,
)
def retreat(context: Context) -> None:
    game = context.playing
    state = game.state
    asked = [question.power for question in questions(state) if isinstance(question, Retreat)]
    attacks = state.turn.attacks if state.turn else ()
    zone = read_place(state, context["zone"]) if context["zone"] else ""
    defending = [attack.against for attack in attacks if zone in ("", attack.zone)]
    there = [
        g.owner
        for name, z in state.zones.items()
        if z.contested and zone in ("", name)
        for g in z.units
    ]
    hints = (asked, moving(state), defending, there, seated(game, context.player)[:1])
    power = acting_power(game, context.player, context["power"], *hints)
    context.play(OrderRetreat(power, context["units"], context["to"], context["zone"]))
