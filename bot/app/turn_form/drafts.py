"""A player's draft. It is kept beside the game, where no view, log or export looks."""

from hashlib import sha256

from msgspec.structs import replace

from bot.app.context import Context
from bot.app.turn_form.deeds import Deed
from rules.notation.turn import Sheet

LATER = "# The rest of this turn"
HEADINGS = {
    "research": "Purchase",
    "purchase": "Purchase",
    "combat_move": "Combat move",
    "noncombat_move": "Non-combat move",
    "mobilize": "Place",
}


def draft(context: Context) -> str:
    return context.any_game.drafts.get(context.player, "")


def keep(context: Context, text: str, player: str = "") -> None:
    game, player = context.any_game, player or context.player
    drafts = {who: kept for who, kept in {**game.drafts, player: text}.items() if kept}
    if drafts != game.drafts:
        context.latest = replace(game, drafts=drafts)


def digest(context: Context) -> str:
    """What a button holds of the draft that it was shown with."""
    return sha256(f"{context.game.state.round} {draft(context)}".encode()).hexdigest()[:10]


def _combat_lines(sheet: Sheet, waiting: list[Deed]) -> set[int]:
    """The combat move's lines, with the battles' headings that they may lean on."""
    deeds = (d for d in waiting if d.phase == "combat_move" and d.command != "orders")
    own = {at for deed in deeds for at in deed.lines}
    orders = {at: line.order for at, line in enumerate(sheet.lines) if line.order}
    zones = {orders[at].to for at in own if orders[at].verb in ("move", "restated")}
    about = {at for at, o in orders.items() if o.verb in ("battle", "restated") and o.to in zones}
    return own | about


def remainder(sheet: Sheet, waiting: list[Deed], title: str) -> str:
    """The lines that wait, as a draft of their own."""
    parts: dict[str, list[str]] = {}
    combat = _combat_lines(sheet, waiting)
    written: set[int] = set()
    for deed in waiting:
        part = parts.setdefault(HEADINGS.get(deed.phase, ""), [])
        own = sorted(combat) if combat.issuperset(deed.lines) else []
        # These can be all that is left of a line that has been declared.
        if deed.command == "orders" and not own:
            part.append(f"attack {deed['zone']}, {deed['text']}")
        elif deed.command == "move" and not own:
            start = "land " * deed.survivors + deed["units"]
            start += f" from {deed['from']}" * bool(deed["from"])
            part.append(" -> ".join(filter(None, (start, *deed["via"].split(", "), deed["to"]))))
        else:
            part += [sheet.lines[at].text for at in own or deed.lines if at not in written]
            written.update(own or deed.lines)
    lines = [line for heading, part in parts.items() if part for line in (heading, *part) if line]
    return "\n".join([LATER, *[title] * bool(title), *lines]) if lines else ""


def mended(sheet: Sheet, text: str) -> str:
    """The draft with every suggestion taken."""
    lines = text.splitlines()
    for line in sheet.lines:
        if line.mended:
            typed = lines[line.number - 1]
            # One group of several on a line is not there in just these words.
            part = line.text if line.text in typed else typed
            lines[line.number - 1] = typed.replace(part, line.mend(part) or part, 1)
    return "\n".join(lines)
