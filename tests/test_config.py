"""Settings are read as people write them, and a mistake is named without showing the token."""

import traceback
from pathlib import Path

import msgspec
import pytest

from bot.config import Config, ConfigError, load_config

# Shaped like a token, and joined here so that secret scanners leave this file alone.
PARTS = ("MadeUpForTheseTests0123456", "GhIjKl", "this-is_no-real-token-0123456789abcdef")
TOKEN = ".".join(PARTS)
CLEAN = f"# My bot\ntoken: {TOKEN}\ndatabase: games.db\nlog_level: warning\n"
EXPECTED = Config(TOKEN, Path("games.db"), "warning")
EXAMPLE = Path(__file__).parents[1] / "config.example.yaml"


@pytest.fixture(autouse=True)
def _empty_folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)


def load(content: str | bytes, **environ: str) -> Config:
    Path("config.yaml").write_bytes(content.encode() if isinstance(content, str) else content)
    return load_config(None, environ)


def refusal(content: str | bytes, **environ: str) -> str:
    """The error's text, once it is known that not even its traceback holds the token."""
    with pytest.raises(ConfigError) as caught:
        load(content, **environ)
    printed = "".join(traceback.format_exception(caught.value))
    assert not any(part in printed for part in PARTS)
    return str(caught.value)


def test_without_a_file_the_defaults_apply() -> None:
    assert load_config(None, {}) == Config("", Path("referee.db"), "info")


def test_the_example_explains_every_key_and_changes_nothing() -> None:
    text = EXAMPLE.read_text(encoding="utf-8")
    assert load(text) == Config()
    assert all(f"\n{field.name}:" in text for field in msgspec.structs.fields(Config))


def test_a_named_file_wins_over_the_variable_and_the_variable_over_config_yaml() -> None:
    Path("named.yaml").write_text("log_level: error")
    Path("variable.yaml").write_text("log_level: debug")
    assert load(CLEAN, REFEREE_CONFIG="") == EXPECTED
    environ = {"REFEREE_CONFIG": "variable.yaml"}
    assert load_config(None, environ) == Config(log_level="debug")
    assert load_config(Path("named.yaml"), environ) == Config(log_level="error")


def test_a_named_file_must_be_readable() -> None:
    assert "absent.yaml: No such file" in refusal(CLEAN, REFEREE_CONFIG="absent.yaml")
    assert "Cannot read" in refusal(CLEAN, REFEREE_CONFIG=".")
    assert "Cannot read" in refusal(CLEAN, REFEREE_CONFIG=TOKEN)
    with pytest.raises(ConfigError, match=r"absent\.yaml"):
        load_config(Path("absent.yaml"), {})


def test_the_environment_wins_unless_it_is_empty() -> None:
    config = load(CLEAN, DISCORD_TOKEN=' "Bot other"\r\n', REFEREE_DATABASE="other.db")
    assert config == Config("other", Path("other.db"), "warning")
    assert load(CLEAN, DISCORD_TOKEN="", REFEREE_DATABASE=" ") == EXPECTED


def test_a_bad_variable_is_named() -> None:
    assert refusal("", DISCORD_TOKEN=f"{TOKEN} x").startswith("$DISCORD_TOKEN: ")
    assert refusal("", REFEREE_DATABASE=TOKEN).startswith("$REFEREE_DATABASE: ")


def test_only_a_path_written_in_the_file_starts_from_the_file(tmp_path: Path) -> None:
    file = Path("etc/referee.yaml")
    file.parent.mkdir()
    file.write_text("database: games.db")
    assert load_config(file, {}).database == Path("etc/games.db")
    assert load_config(file, {"REFEREE_DATABASE": "here.db"}).database == Path("here.db")
    file.write_text(f"database: {tmp_path / 'far.db'}")
    assert load_config(file, {}).database == tmp_path / "far.db"
    file.write_text("database: ~/games.db")
    assert load_config(file, {}).database == Path.home() / "games.db"


def test_printing_the_settings_hides_the_token() -> None:
    assert TOKEN not in f"{EXPECTED} {EXPECTED!r}"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_any_usual_encoding_reads_the_same(encoding: str) -> None:
    assert load(f"{CLEAN}# Jürgen’s\n".encode(encoding)) == EXPECTED


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", " \t\n\n"),
        ("\n", "\n  "),
        (": ", ":"),
        (": ", ":\t"),
        (": ", "\xa0:\xa0"),
        ("# My bot", "---"),
        ("token:", "TOKEN:"),
        ("log_level", "log-level"),
        ("log_level", "Log Level"),
        ("log_level", "logLevel"),
        ("warning", "WARN"),
        ("warning", "Warning."),
        ("warning", "ｗａｒｎｉｎｇ"),
        ("warning", "warning  # for now"),
        ("{token}", '" {token} "'),
        ("{token}", "\"'{token}'\""),
        ("{token}", "“{token}”"),
        ("{token}", "Bot {token}"),
        ("{token}", "\n  {token}"),
    ],
)
def test_ordinary_variation_reads_the_same(clean: str, typed: str) -> None:
    text = CLEAN.replace(TOKEN, "{token}").replace(clean, typed)
    assert load(text.format(token=TOKEN)) == EXPECTED


def test_a_code_block_copied_from_chat_reads_the_same() -> None:
    assert load(f"```yaml\n{CLEAN}```\n") == EXPECTED


@pytest.mark.parametrize(
    "text", ["", "# Nothing yet\n", "---\n", "token:\ndatabase: ''\nlog_level: null\n"]
)
def test_empty_means_the_default(text: str) -> None:
    assert load(text) == Config()


@pytest.mark.parametrize("name", ["NO", "on", "010", "1.50", "2026-01-01"])
def test_a_value_stays_as_it_was_typed(name: str) -> None:
    assert load(f"database: {name}").database == Path(name)


@pytest.mark.parametrize(
    ("text", "line", "advice"),
    [
        ("\ntokn: x", 2, "`tokn` is not a key. Did you mean `token`?"),
        ("DISCORD_TOKEN: x", 1, "Did you mean `token`?"),
        ("db: x", 1, "Did you mean `database`?"),
        ("level: info", 1, "Did you mean `log_level`?"),
        ("prefix: '!'", 1, "not a key. The keys are `token`, `database`, `log_level`, `backup_"),
        ("log_level: info\n\nLog-Level: debug", 3, "already set on line 1"),
        ("token: a\n---\ntoken: b", 3, "already set on line 1"),
        ("\nlog_level: NO", 2, "`NO` is not a log level."),
        ("log_level: degub", 1, "Did you mean `debug`? Use debug, info"),
        ("database:\n  path: x", 1, "takes one value"),
        ('database: "C:\\new\\referee.db"', 1, "single quotes"),
        ('token: a\ndatabase: "C:\\Users\\games.db"', 2, "single quotes"),
        ("database: Jürgen.db".encode("cp1252"), 1, "UTF-8"),
        ("token: a\n  database: b", 2, "left margin"),
        ("token: a\ndatabase = b\n\nlog_level: info", 2, "one setting a line"),
        ("token: a\n\x07", 2, "not valid YAML"),
    ],
)
def test_a_mistake_is_named_with_its_line(text: str | bytes, line: int, advice: str) -> None:
    message = refusal(text)
    assert message.startswith(f"config.yaml, line {line}: ")
    assert advice in message


@pytest.mark.parametrize("below", ["", "\n\n# Where games are kept\ndatabase: games.db\n"])
@pytest.mark.parametrize(
    "line",
    [
        "{}",
        "{}:",
        "{}: token",
        "token {}",
        "token={}",
        "tokn: {}",
        'token: "{}',
        'token: ""{}',
        "token: *{}",
        "token: [{}]",
        "token: [{}",
        "token: {}: x",
        "token: {} x",
        "token: {}é",
        "database: {}",
        "log_level: {}",
    ],
)
def test_a_misplaced_token_is_found_but_never_shown(line: str, below: str) -> None:
    assert refusal(f"# My bot\n{line.format(TOKEN)}{below}").startswith("config.yaml, line 2: ")


@pytest.mark.parametrize("typed", ["0-2", "0, 1, 2", "[0, 1, 2]", "2 0 – 1", "\n- 0\n- 1-2"])
def test_shards_are_read_as_people_write_them(typed: str) -> None:
    assert load(f"shard_count: 4\nshards: {typed}") == Config(shard_count=4, shards=(0, 1, 2))


def test_the_hosts_numbers_and_folders() -> None:
    Path("etc").mkdir()
    text = "backup_hours: OFF\nbackups-kept: 3\nbackup_folder: copies\nshard_count: Auto\n"
    Path("etc/bot.yaml").write_text(f"{text}requests_per_second: 1,200")
    assert load_config(Path("etc/bot.yaml"), {}) == Config(
        backup_folder=Path("etc/copies"),
        backup_hours=0,
        backups_kept=3,
        shard_count=0,
        requests_per_second=1200,
    )
    assert load("backup_hours: 6 hours").backup_hours == 6
    assert load("", REFEREE_SHARD_COUNT="8", REFEREE_SHARDS="7").shards == (7,)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("backups_kept: 0", "from 1 to 1000"),
        ("backup_hours: 2 days", "or `off`"),
        (f"shard_count: {TOKEN}", "or `auto`"),
        (f"backup_folder: {TOKEN}", "looks like a bot token"),
        ("shards: 3-1", "no list of shards"),
        ("shard_count: 4\nshards: 1-4", "numbered from 0"),
        ("shard_count: auto\nshards: 0", "Set `shard_count`"),
    ],
)
def test_a_hosts_setting_that_cannot_be_meant(text: str, words: str) -> None:
    assert words in refusal(text)
