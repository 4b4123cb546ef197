"""Cards as Discord messages, always within Discord's limits."""

import io
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any
from urllib.parse import parse_qsl, quote_plus

import discord
from msgspec.structs import replace

from bot.render.cards import Action, Button, Card, FormCard, plain_text, styled

CONTENT, DESCRIPTION, TITLE, FOOTER = 2_000, 4_096, 256, 500
BUTTON_LABEL, OPTION_LABEL, FORM_LABEL, HINT, FORM_TEXT = 80, 100, 45, 100, 4_000
ROWS, BUTTONS_A_ROW, MENU_OPTIONS = 5, 5, 25
ROW, BUTTON, MENU = 1, 2, 3  # Discord's types of component
PHONE_LINES, PHONE_WIDTH = 60, 40  # a longer report is summed up, with the rest attached

STYLES = {
    "plain": discord.ButtonStyle.secondary,
    "main": discord.ButtonStyle.primary,
    "danger": discord.ButtonStyle.danger,
}
COLOURS = {
    "germany": 0x6B7280,
    "japan": 0xE8892B,
    "italy": 0x8B5E3C,
    "ussr": 0xB22222,
    "uk": 0xC9A66B,
    "us": 0x4F7942,
    "china": 0x9ACD32,
    "anzac": 0x7FB3B3,
    "france": 0x3B6FD4,
    "india": 0xC9A66B,
    "australia": 0x7FB3B3,
}
# Markup anywhere, markup that only counts at the start of a line, and what makes a link or a ping.
_MARKUP = re.compile(r"[\\*_~`|\[\]<>]|:(?=//)|^(?:\s*[#+-]|\d\d?\.)", re.M)
_COUNT = re.compile(r" (?:(?<=\d )(?=[A-Za-z])|(?<=[A-Za-z] )(?=[\d,]+\.\d))")
_HASH = re.compile(r"\b([0-9a-f]{32})([0-9a-f]{32})\b")  # too wide for a phone, unbroken
_PING = re.compile(r"@(?=everyone|here|[!&]?\d{15})")
_INVITE = re.compile(r"\.(?<=\w\.)(?=\w+/)")  # discord.gg/… needs no https:// to unfold
# What any of those three needs. Most text has none, and one search is far cheaper.
_SUSPECT = re.compile(r"[\\*_~`|\[\]<>/@#+-]|\d\.")


def escape(text: str) -> str:
    if not _SUSPECT.search(text):
        return text
    text = _MARKUP.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", text)
    text = _PING.sub("@\u200b", text)
    return _INVITE.sub(".\u200b", text)


def markdown(line: str, names: Mapping[str, str] | None = None) -> str:
    """`names` are for an embed, in which a phone may show a mention as a bare number."""
    # A narrow screen must not break a line between a count and its unit, or a name and its figure.
    line = _COUNT.sub("\u00a0", line)
    player = partial(_player, names) if names else _MENTION
    return styled(line, escape, _BOLD, _HIT, player, _MOMENT, _COUNTDOWN, _CHANNEL) or "\u200b"


def _player(names: Mapping[str, str], id: str) -> str:
    return escape(f"@{names[id]}") if id in names else _MENTION(id)


def _link(sign: str, id: str) -> str:
    """An imported log may name players of the terminal, who have no id."""
    return f"<{sign}{id}>" if re.fullmatch("[0-9]+", id) else escape(f"{sign}{id}")


_MENTION, _CHANNEL = partial(_link, "@"), partial(_link, "#")
_BOLD, _HIT = "**{}**".format, "**\\[{}\\]**".format
_MOMENT, _COUNTDOWN = "<t:{}:f>".format, "<t:{}:R>".format


def encode(action: Action) -> str:
    """An action as a component's id, which is all that survives a restart."""
    pairs = (f"{_quoted(name)}={_quoted(value)}" for name, value in action.options.items())
    return f"{action.command}?{'&'.join(pairs)}"


def _quoted(text: str) -> str:
    return text if text.isascii() and text.isalnum() else quote_plus(text)


def decode(custom_id: str) -> Action:
    command, _, query = custom_id.partition("?")
    return Action(command, dict(parse_qsl(query)))


def message(card: Card) -> dict[str, Any]:
    """The arguments for sending a card."""
    users = [discord.Object(int(player)) for player in card.pings]
    arguments: dict[str, Any] = {
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, roles=False, users=users, replied_user=False
        )
    }
    files = attachments(card)
    if _is_remark(card):
        card = replace(card, notice=card.lines[0], lines=())
    if card.notice:
        arguments["content"] = _cut(markdown(card.notice), CONTENT)
    if embeds := [_embed(c, files) for c in (*card.above, card) if c.title or c.lines]:
        arguments["embeds"] = embeds
    if files:
        arguments["files"] = files
    if card.buttons:
        arguments["view"] = _view(card.buttons)
    return arguments


def _embed(card: Card, files: list[discord.File]) -> discord.Embed:
    """A text that does not fit is added to `files`."""
    body, whole = _body(card)
    embed = discord.Embed(description=body, colour=COLOURS.get(card.power))
    embed.title = _cut(escape(card.title), TITLE) or None
    if card.footer:
        embed.set_footer(text=_cut(_HASH.sub(r"\1 \2", card.footer), FOOTER))
    if not whole:
        files.append(_file(replace(card, above=())))
    if pictures := [file.name for file in card.files if file.name.endswith(".png")]:
        embed.set_image(url=f"attachment://{_file_name(pictures[0])}")
    return embed


def attachments(card: Card) -> list[discord.File]:
    return [
        discord.File(io.BytesIO(file.content), _file_name(file.name), description=file.alt or None)
        for file in card.files
    ]


def _file_name(name: str) -> str:
    return re.sub(r"[^\w.-]+", "-", name, flags=re.A).strip(".-")[-100:] or "file"


def edit(card: Card) -> dict[str, Any]:
    """The arguments for turning a message into this card."""
    arguments = {"content": None, "embeds": [], "view": None, **message(card)}
    arguments["attachments"] = arguments.pop("files", [])
    return arguments


def _is_remark(card: Card) -> bool:
    """One line needs no frame, and outside an embed a phone shows a mention as a name."""
    bare = len(card.lines) == 1 and not (card.notice or card.title or card.footer or card.above)
    return bare and _length([markdown(card.lines[0])]) <= CONTENT


def as_file(card: Card) -> dict[str, Any]:
    """The plainest way to send a card, for when Discord refuses the usual one."""
    text = "This could not be shown, so it is attached. /game status has any buttons."
    return {"content": text, "file": _file(card)}


def _file(card: Card) -> discord.File:
    # The byte-order mark makes phones read it as UTF-8.
    return discord.File(io.BytesIO(plain_text(card, card.names).encode("utf-8-sig")), "in-full.txt")


def _body(card: Card) -> tuple[str, bool]:
    """The text to show, and whether it is all there is."""
    lines = [markdown(line, card.names) for line in card.lines]
    height = sum(len(line) // PHONE_WIDTH + 1 for line in card.lines)
    if _length(lines) <= DESCRIPTION and not (card.summary and height > PHONE_LINES):
        return "\n".join(lines), True
    note = (
        "Every die is in the attached file."
        if card.summary and not card.pin
        else "The rest is attached."
    )
    lines = [markdown(line) for line in card.summary] or lines
    return _cut("\n".join(lines), DESCRIPTION - len(note) - 2) + f"\n\n{note}", False


def _length(lines: Sequence[str]) -> int:
    """Discord counts UTF-16 units, so an emoji is two."""
    return len("\n".join(lines).encode("utf-16-le")) // 2


def _cut(text: str, limit: int) -> str:
    if 2 * len(text) <= limit or _length([text]) <= limit:
        return text
    kept = text.encode("utf-16-le")[: 2 * (limit - 1)].decode("utf-16-le", "ignore")
    # At a line's end if one is near, so that no markup is left open.
    return (kept.rpartition("\n")[0] if "\n" in kept[-300:] else kept) + "…"


class _Rows(discord.ui.View):
    """Clicks are read from their ids, so discord.py's own items would only be made and dropped."""

    def __init__(self, rows: list[list[dict[str, Any]]]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        self.stop()  # or discord.py would keep it in memory

    def to_components(self) -> list[dict[str, Any]]:
        return [{"type": ROW, "components": row} for row in self._rows]


def _view(buttons: Iterable[Button]) -> discord.ui.View:
    groups: dict[str, list[Button]] = {}
    for button in buttons:
        groups.setdefault(button.menu, []).append(button)
    loose = [_button(button) for button in groups.pop("", [])]
    rows = [loose[n : n + BUTTONS_A_ROW] for n in range(0, len(loose), BUTTONS_A_ROW)]
    menus = [[_menu(number, *group)] for number, group in enumerate(groups.items())][: ROWS - 1]
    return _Rows(rows[: ROWS - len(menus)] + menus)


def _button(button: Button) -> dict[str, Any]:
    label, style = _cut(button.label, BUTTON_LABEL), STYLES[button.style].value
    return {"type": BUTTON, "style": style, "label": label, "custom_id": encode(button.action)}


def _menu(number: int, name: str, entries: list[Button]) -> dict[str, Any]:
    options = [
        {"label": _cut(entry.label, OPTION_LABEL), "value": encode(entry.action)}
        for entry in entries[:MENU_OPTIONS]
    ]
    hint = _cut(name, HINT)
    return {"type": MENU, "custom_id": f"menu{number}", "placeholder": hint, "options": options}


def modal(form: FormCard) -> discord.ui.Modal:
    box = discord.ui.Modal(title=_cut(form.title, FORM_LABEL), custom_id=encode(form.action))
    for field in form.fields:
        text: discord.ui.TextInput[Any] = discord.ui.TextInput(
            custom_id=field.option,
            style=discord.TextStyle.paragraph if field.long else discord.TextStyle.short,
            placeholder=_cut(field.hint, HINT) or None,
            default=_cut(field.text, FORM_TEXT) or None,
            required=field.required,
        )
        box.add_item(discord.ui.Label(text=_cut(field.label, FORM_LABEL), component=text))
    box.stop()
    return box
