"""Reading `[@player] /command option:value …`."""

import codecs
import io
import re
import unicodedata
from collections.abc import Iterator

from bot.app.declarations import COMMANDS, GROUPS, Command
from rules.errors import Malformed
from rules.notation.names import read_choice
from rules.notation.text import quoted
from rules.wording import listed

DEFAULT_PLAYER = "you"
QUOTES = ('""', "''", "“”")


def lines_of(stream: io.BufferedReader) -> Iterator[str]:
    """Each line as soon as it arrives, in whatever encoding a common editor or shell gave it."""
    if stream.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        yield from io.TextIOWrapper(stream, "utf-16", "replace")
        return
    for raw in (line for chunk in stream for line in chunk.splitlines()):
        try:
            yield raw.decode("utf-8-sig")
        except UnicodeDecodeError:
            yield raw.decode("cp1252", "replace")


def read_line(line: str) -> tuple[str, Command, dict[str, str]]:
    """The player, the command and its options."""
    player, rest = read_player(unicodedata.normalize("NFC", line))
    command, rest = read_command(rest)
    options: dict[str, str] = {}
    for name, value in split_options(command, rest):
        if name in options:
            raise Malformed(f"{name}: is given twice. Give it once.")
        value = value.strip()
        if len(value) > 1 and value[0] + value[-1] in QUOTES:
            value = value[1:-1]
        options[name] = value.replace("\\n", "\n")
    return player, command, options


def read_player(line: str) -> tuple[str, str]:
    named = re.match(r"\s*@([^\s/:\x00-\x1f]+):?\s*", line)
    return (named[1].casefold(), line[named.end() :]) if named else (DEFAULT_PLAYER, line.lstrip())


def read_command(text: str) -> tuple[Command, str]:
    word, rest = _word(text.removeprefix("/"))
    if not word:
        raise Malformed("A line is a command, such as /help, with @player before it if you like.")
    tops = {top: top for top in (n.split()[0] for n in COMMANDS)}
    grouped = [f"/{name}" for name in COMMANDS if name.endswith(f" {word.casefold()}")]
    if grouped and word.casefold() not in tops:
        raise Malformed(f"There is no command {quoted(word)}. Use {listed(grouped, 'or')}.")
    name = read_choice(word, tops, "command")
    if name in GROUPS:
        members = [n.split()[1] for n in COMMANDS if n.startswith(f"{name} ")]
        word, rest = _word(rest)
        if not word:
            raise Malformed(f"/{name} needs one of: {', '.join(members)}.")
        name += " " + read_choice(word, {m: m for m in members}, f"/{name} command")
    return COMMANDS[name], rest


def _word(text: str) -> tuple[str, str]:
    found = re.match(r"\s*(\S*)", text)
    assert found is not None
    return found[1], text[found.end() :]


def split_options(command: Command, text: str) -> list[tuple[str, str]]:
    """A value runs to the next `option:`. What comes before any is the first option's."""
    lead, pairs = command.split(text)
    if not lead.strip():
        return pairs
    # Answers and dice have colons of their own.
    mistyped = re.match(r"\s*[\w-]+:", lead) and command.name != "answer"
    if not command.options or mistyped or command.options[0].name in dict(pairs):
        raise Malformed(f"{quoted(lead)} is no option of this command. Use {command.usage}.")
    return [(command.options[0].name, lead), *pairs]
