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


def remainder(sheet: Sheet, waiting: list[Deed], title: str) -> str:
    """The lines that wait, as a draft of their own."""
    parts: dict[str, list[str]] = {}
    written: set[int] = set()
    for deed in waiting:
        part = parts.setdefault(HEADINGS.get(deed.phase, ""), [])
        if deed.survivors:
            part.append(f"land {deed['units']} from {deed['from']} -> {deed['to']}")
        elif deed.command in ("attack", "mission", "move") and deed.phase == "combat_move":
            # Their own lines may lean on a heading, or on each other.
            options = (f"{name}:{value}" for name, value in deed.options.items() if value)
            part.append(" ".join([f"/{deed.command}", *options]))
        elif deed.command == "orders":
            part.append(f"attack {deed['zone']}, {deed['text']}")
        elif deed.command == "move":
            start = deed["units"] + f" from {deed['from']}" * bool(deed["from"])
            part.append(" -> ".join(filter(None, (start, *deed["via"].split(", "), deed["to"]))))
        else:
            part += [sheet.lines[at].text for at in deed.lines if at not in written]
            written.update(deed.lines)
    lines = [line for heading, part in parts.items() for line in (heading, *part) if line]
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
