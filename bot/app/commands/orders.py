"""Standing orders. Everything here is private."""

from bot.app import completions
from bot.app.context import Context
from bot.app.declarations import Option, command
from bot.app.seats import own_powers, seated
from bot.render.cards import Action, Button, Card, Field, FormCard
from rules.notation.orders import write_orders
from rules.standing import SetOrders, book, read_standing_orders
from rules.wording import heading
from rules.zones import read_place

EXAMPLE = "lose inf, art, tank; keep 1 land unit"


@command(
    "orders",
    "Show or set your standing orders, privately",
    Option("text", f"as in {EXAMPLE}; none clears them"),
    Option("zone", "only for the next battle there", complete=completions.zones),
    Option("power", "only for this one of your powers", complete=completions.powers),
)
def orders(context: Context) -> None:
    game = context.game
    powers = seated(game, context.player, context["power"])
    if not context["power"]:  # a deputy names the power whose orders he means
        powers = own_powers(game, context.player) or powers
    options = {"game": str(game.id)} | ({"power": powers[0]} if context["power"] else {})
    if context["form"]:
        text = write_orders(book(context.view, powers[0]).general, game.state.ruleset)
        fields = (Field("text", "Your orders (private)", EXAMPLE, text, long=True),)
        action = Action("orders", {**options, "clear": "if-blank"})
        context.form = FormCard("Standing orders", action, fields, "/orders text:…")
        return
    zone = read_place(game.state, context["zone"]) if context["zone"] else ""
    warnings: tuple[str, ...] = ()
    if context["text"] or context["clear"]:
        given, warnings = read_standing_orders(game.state, context["text"])
        for power in powers:
            context.play(SetOrders(power, given, zone))
    lines = _lines(context, powers) + [f"⚠ {warning}" for warning in warnings]
    change = Button("Change", Action("orders", {**options, "form": "open"}), f"/orders {EXAMPLE}")
    context.reply.append(Card(title="Your standing orders", lines=tuple(lines), buttons=(change,)))


def _lines(context: Context, powers: list[str]) -> list[str]:
    view = context.view
    ruleset = view.ruleset
    alike: dict[tuple[str, ...], list[str]] = {}
    for power in powers:
        mine = book(view, power)
        lines = [write_orders(mine.general, ruleset) or "None: the referee chooses for you."]
        narrower = {"When attacking": mine.attacking} | {
            f"In {z}": o for z, o in mine.battles.items()
        }
        for where, orders in narrower.items():
            lines += [f"{where}: {text}"] if (text := write_orders(orders, ruleset)) else []
        alike.setdefault(tuple(lines), []).append(ruleset.power_name(power))
    return [line for lines, names in alike.items() for line in (heading(", ".join(names)), *lines)]
