"""The host's settings, from a YAML file and the environment.

A token can be pasted anywhere, and errors end up in logs and bug reports. So a message repeats
only text too plain to be a token, and never PyYAML's own words, which quote the line.
"""

import codecs
import re
import textwrap
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import msgspec
import yaml

from rules.wording import listed

_DEFAULT_FILE = Path("config.yaml")
_VARIABLES = {
    "DISCORD_TOKEN": "token",
    "REFEREE_DATABASE": "database",
    "REFEREE_SHARD_COUNT": "shard_count",
    "REFEREE_SHARDS": "shards",
}
_MOST_SHARDS = 4_096
_LOG_LEVELS = ("debug", "info", "warning", "error", "critical")
_FORM = "Write one setting a line, as in `log_level: info`."
_PADDING = " \t\r\n\xa0\u200b\"'“”‘’"
_PLAIN_WORDS = re.compile(r"[A-Za-z_ -]{1,20}|[0-9]{1,5}")
_TOKEN_SHAPE = re.compile(r"[\w-]{20,}\.[\w-]{5,8}\.[\w-]{20,}")


class ConfigError(Exception):
    """A setting cannot be used. The text says where it is and how to mend it."""


class Config(msgspec.Struct, frozen=True):
    """The field names are the file's keys, so none may ever be renamed or removed."""

    token: str = ""
    database: Path = Path("referee.db")
    log_level: str = "info"
    backup_folder: Path | None = None  # `backups`, beside the database
    backup_hours: int = 24  # 0 is never
    backups_kept: int = 7
    shard_count: int = 1  # 0 is as many as Discord advises
    shards: tuple[int, ...] = ()  # this process's, if it is not to have them all
    requests_per_second: int = 50

    def __repr__(self) -> str:
        rest = (f"{key}={getattr(self, key)!r}" for key in self.__struct_fields__[1:])
        return f"Config(token={'<hidden>' if self.token else repr('')}, {', '.join(rest)})"


def load_config(path: Path | None, environ: Mapping[str, str]) -> Config:
    """The settings in `path`, else in $REFEREE_CONFIG, else in ./config.yaml if there is one.

    The variables win over the file. Raises `ConfigError`.
    """
    if path is None and (named := environ.get("REFEREE_CONFIG", "").strip(_PADDING)):
        path = Path(named)
    if path is None and _DEFAULT_FILE.exists():
        path = _DEFAULT_FILE
    settings = {} if path is None else _read_file(path)
    for variable, key in _VARIABLES.items():
        if text := environ.get(variable, "").strip(_PADDING):
            settings[key] = _READERS[key](text, f"${variable}")
    config = Config(**settings)
    if config.shards and max(config.shards) >= config.shard_count:
        raise ConfigError(
            f"`shards` has {max(config.shards)}, and shards are numbered from 0. Set `shard_count` "
            f"to the number of all the processes' shards: at least {max(config.shards) + 1}."
        )
    return config


def _read_file(path: Path) -> dict[str, Any]:
    settings: dict[str, Any] = {}
    lines: dict[str, int] = {}
    for line, name, value in _entries(path):
        where = f"{path}, line {line}"
        key = _key(name, where)
        if key in lines:
            raise ConfigError(f"{where}: `{key}` is already set on line {lines[key]}. Keep one.")
        lines[key] = line
        if key == "shards" and isinstance(value, yaml.SequenceNode):
            items = (item.value if isinstance(item.value, str) else "?" for item in value.value)
            value = yaml.ScalarNode("", ",".join(items))
        if not isinstance(value, yaml.ScalarNode):
            raise ConfigError(
                f"{where}: `{key}` takes one value. Put it after the colon, without brackets, "
                "and start the next setting at the left margin."
            )
        # The node holds the text as typed, before YAML turns NO into false or 010 into 8.
        if not value.tag.endswith(":null") and (text := value.value.strip(_PADDING)):
            settings[key] = _READERS[key](text, where)
    for key in settings.keys() & {"database", "backup_folder"}:
        settings[key] = path.parent / settings[key]
    return settings


def _entries(path: Path) -> Iterator[tuple[int, str, yaml.Node]]:
    """Each setting's line, its key as typed, and its value."""
    text = _tidy(_text(path))
    try:
        documents = list(yaml.compose_all(text, yaml.SafeLoader))
    except yaml.YAMLError as error:
        raise ConfigError(
            f"{path}, line {_broken_line(text, error)}: this is not valid YAML. {_FORM} "
            "Start it at the left margin, and put 'single quotes' round a value with punctuation."
        ) from None
    for document in documents:
        if isinstance(document, yaml.MappingNode):
            for key, value in document.value:
                name = key.value if isinstance(key, yaml.ScalarNode) else ""
                yield key.start_mark.line + 1, name, value
        elif not document.tag.endswith(":null"):
            line = document.start_mark.line + 1
            raise ConfigError(f"{path}, line {line}: this is not a setting. {_FORM}")


def _text(path: Path) -> str:
    try:
        raw = path.read_bytes()
    except OSError as error:
        raise ConfigError(
            f"Cannot read the config file {_TOKEN_SHAPE.sub('<hidden>', str(path))}: "
            f"{error.strerror}. Check the path, or copy config.example.yaml there."
        ) from None
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" in raw[:2]:
        encoding = "utf-16-be" if raw[0] == 0 else "utf-16-le"
    else:
        encoding = "utf-8-sig"
    # Bytes of another code page do no harm in a comment. In a value, its reader refuses them.
    return raw.decode(encoding, errors="replace")


def _tidy(text: str) -> str:
    """Mend the slips that have one meaning, and leave every line where it was."""
    text = re.sub(r"\r\n?", "\n", text)
    text = re.sub(r"[\t\xa0]", " ", text)
    text = re.sub(r"(?m)^ *(#.*|```\w* *)$", "", text)
    return re.sub(r"(?m)^([\w-]{2,}):(?=\S)", r"\1: ", textwrap.dedent(text))


def _broken_line(text: str, error: yaml.YAMLError) -> int:
    """The line to mend. PyYAML often gives up some way below it, at the next colon."""
    lines = text.split("\n")
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return text.count("\n", 0, getattr(error, "position", 0)) + 1
    for number, line in enumerate(lines[: error.problem_mark.line], 1):
        if not line.startswith(" ") and not _stands_alone(line):
            return number
    return error.problem_mark.line + 1


def _stands_alone(line: str) -> bool:
    try:
        node = yaml.compose(line, yaml.SafeLoader)
    except yaml.YAMLError:
        return False
    return node is None or isinstance(node, yaml.MappingNode) or node.tag.endswith(":null")


def _key(name: str, where: str) -> str:
    spelt = re.sub(r"[\s_-]", "", _folded(name))
    keys = {key.replace("_", ""): key for key in _READERS}
    if spelt in keys:
        return keys[spelt]
    # `discord_token` and `level` are far from their keys by spelling, yet plain in meaning.
    near = [key for key in keys if key in spelt or (len(spelt) > 2 and spelt in key)]
    near += ["database"] if spelt.startswith("db") else get_close_matches(spelt, keys)
    hint = f" Did you mean `{keys[near[0]]}`?" if near else ""
    raise ConfigError(
        f"{where}: {_shown(name)} is not a key.{hint} "
        f"The keys are {listed(f'`{key}`' for key in _READERS)}."
    )


def _folded(word: str) -> str:
    return unicodedata.normalize("NFKC", word).lower().rstrip(".,;")


def _shown(text: str) -> str:
    return f"`{text}`" if _PLAIN_WORDS.fullmatch(text) else "the text here"


def _token(text: str, where: str) -> str:
    token = re.sub(r"(?i)^bot\s+", "", text).strip(_PADDING)
    if not re.fullmatch(r"[!-~]+", token):
        raise ConfigError(
            f"{where}: the token has a space, a line break or a stray character in it. "
            "Copy it again from the Bot page of Discord's developer portal."
        )
    return token


def _path(text: str, where: str) -> Path:
    if _TOKEN_SHAPE.search(text):
        raise ConfigError(
            f"{where}: the path looks like a bot token. Write one such as referee.db or backups."
        )
    if "\ufffd" in text:
        raise ConfigError(f"{where}: a letter of the path cannot be read. Save the file as UTF-8.")
    if not text.isprintable():
        raise ConfigError(
            f"{where}: the path has a control character in it. "
            "Write it on one line, in 'single quotes' if it has backslashes."
        )
    try:
        return Path(text).expanduser()
    except RuntimeError:
        raise ConfigError(f"{where}: no home folder fits that ~. Write the path in full.") from None


def _log_level(text: str, where: str) -> str:
    level = "warning" if _folded(text) == "warn" else _folded(text)
    if level not in _LOG_LEVELS:
        near = get_close_matches(level, _LOG_LEVELS)
        hint = f" Did you mean `{near[0]}`?" if near else ""
        raise ConfigError(
            f"{where}: {_shown(text)} is not a log level.{hint} Use {listed(_LOG_LEVELS, 'or')}."
        )
    return level


def _whole(least: int, most: int, unit: str = "", **words: int) -> Callable[[str, str], int]:
    """A reader of whole numbers, and of the words that stand for some."""

    def read(text: str, where: str) -> int:
        folded = _folded(text)
        if folded in words:
            return words[folded]
        found = re.fullmatch(rf"([0-9]{{1,6}}|[0-9]{{1,3}},[0-9]{{3}}) *(?:{unit})?", folded)
        if found and least <= (number := int(found[1].replace(",", ""))) <= most:
            return number
        other = f", or `{next(iter(words))}`" if words else ""
        raise ConfigError(
            f"{where}: {_shown(text)} will not do. Use a number from {least} to {most}{other}."
        )

    return read


def _shards(text: str, where: str) -> tuple[int, ...]:
    ids: set[int] = set()
    for part in re.split(r"[\s,;]+", re.sub(r" *[-–] *", "-", _folded(text).strip("[] "))):
        found = re.fullmatch(r"([0-9]{1,4})(?:-([0-9]{1,4}))?", part)
        span = range(int(found[1]), int(found[2] or found[1]) + 1) if found else ()
        if not span:
            raise ConfigError(f"{where}: this is no list of shards. Write one like 0-3 or 0, 2, 4.")
        ids.update(span)
    return tuple(sorted(ids))


_READERS: dict[str, Callable[[str, str], object]] = {
    "token": _token,
    "database": _path,
    "log_level": _log_level,
    "backup_folder": _path,
    "backup_hours": _whole(0, 8_760, "h|hours?", off=0, never=0, no=0, false=0),
    "backups_kept": _whole(1, 1_000),
    "shard_count": _whole(1, _MOST_SHARDS, auto=0),
    "shards": _shards,
    "requests_per_second": _whole(1, 100_000),
}
