"""A database full of games, and what each one's players will send next."""

import random
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from benchmarks import run
from bot.app.dice import chain
from bot.app.referee import Referee
from bot.store.database import Store
from bot.store.records import Call, Game
from bot.terminal.lines import read_line
from rules.engine import questions
from rules.stored import dumps, loads
from rules.turn.declaring import Confirm
from rules.units import MOVED

# Board, style, rules and share of the games.
KINDS = (
    ("aa50-1942", "table", "", 5),
    ("aa50-1942", "table", "aa50-house, chain-of-command", 2),
    ("aa50-1941", "board", "", 2),
    ("global-1940", "board", "", 1),
)
MIXES = {"all": KINDS, "table": KINDS[:1]}
SIDES = {"axis": "7000000001", "allies": "7000000002"}
COMMANDS_A_GAME, FIRST_CHANNEL, GAMES_A_SERVER = 150, 10**17, 5
# So that each copy of a game rolls as its model did, and the model's next lines fit it.
SAME_DICE = "real = chain.faces_from; chain.faces_from = lambda link, *_: real(link, 0, '')"


@dataclass
class Model:
    """One game, played once. Each line comes with the game, and the log's end, before it."""

    name: str
    lines: list[str] = field(default_factory=list)
    games: list[str] = field(default_factory=list)
    ends: list[int] = field(default_factory=list)


@dataclass
class Table:
    channel: int
    server: int
    game: int
    lines: Iterator[str]


def server_of(number: int) -> int:
    return (1000 + number // GAMES_A_SERVER) << 22


def _table_style(store: Store, channel: str) -> Iterator[str]:
    lines = run.game(store, channel)
    next(lines)
    for line in lines:
        yield line
        if "/game status" in line and random.random() < 0.3:
            yield f"{line.split()[0]} /odds attacker:6 inf 2 art 3 tank defender:7 inf 1 art"


def _board_style(store: Store, channel: str) -> Iterator[str]:
    """What the rules refuse is left out of the model."""
    yield from (*(f"@{side} /game join {side}" for side in SIDES), "@axis /game start")
    for turns in count():
        state = store.game(channel).state
        power = state.turn.power
        who = f"@{state.ruleset.powers[power].side}"
        attacks, moves = _plans(state, power)
        if turns % 3 == 2:
            text = "; ".join(f"{units} {start} -> {end}" for units, start, end in attacks)
            yield f"{who} /turn text:buy 2 inf; {text}"
            yield f"{who} /turn confirm:yes"
        else:
            yield from (f"{who} /buy 2 inf", f"{who} /done")
            for units, start, end in attacks:
                yield f"{who} /zone {end}"
                yield f"{who} /attack zone:{end} units:{units} from:{start}"
        yield from [f"{who} /map {end}" for *_, end in attacks[:1] if turns % 3 == 0]
        yield f"{who} /game status"
        for _ in range(40):
            game = store.game(channel)
            asked = [q for q in questions(game.state) if q.blocking or isinstance(q, Confirm)]
            if game.state.turn.power != power:
                break
            if asked:
                answer = "end" if isinstance(asked[0], Confirm) else "default"
                side = state.ruleset.powers[asked[0].power].side
                yield f"@{side} /answer {answer} question:{asked[0].id}"
                continue
            if game.state.turn.phase == "noncombat_move":
                yield from (f"{who} /move units:{u} from:{a} to:{b}" for u, a, b in moves)
            if game.state.turn.phase == "mobilize":
                homes = (p.name for p in state.board.places.values() if p.capital == power)
                yield from (f"{who} /place units:2 inf zone:{home}" for home in homes)
            yield f"{who} /done"


def _plans(state, power: str) -> tuple[list, list]:
    attacks, moves = {}, []
    for name, zone in state.zones.items():
        ours = (g for g in zone.units if g.owner == power and MOVED not in g.marks)
        infantry = sum(group.count for group in ours if group.type == "infantry")
        if not infantry or state.board.places[name].sea:
            continue
        beside = [(n, state.zones[n].owner) for n in state.neighbours(name) if n in state.zones]
        if foes := [n for n, owner in beside if owner and state.at_war(power, owner)]:
            attacks[foes[0]] = (f"{infantry} inf", name, foes[0])
        elif friends := [n for n, owner in beside if owner == power]:
            moves.append(("1 inf", name, friends[0]))
    return list(attacks.values())[:3], moves[:5]


def _model(store: Store, channel: str, board: str, style: str, rules: str) -> Model:
    model, referee = Model(f"{style} style, {board}{', house rules' * bool(rules)}"), Referee(store)
    opening = f"@axis /game new board:{board} style:{style}" + f" rules:{rules}" * bool(rules)
    script = (_table_style if style == "table" else _board_style)(store, channel)
    line, ids = opening, count()
    while line and len(model.lines) < COMMANDS_A_GAME and (id := next(ids)) < 1000:
        player, command, options = read_line(line)
        player = SIDES.get(player, player)
        before = store.game(channel)
        call = Call(f"{channel}.{id}", channel, player, command.name, options, datetime.now(UTC))
        if not referee.handle(call).error and before:
            model.lines.append(f"@{player} {line.partition(' ')[2]}")
            model.games.append(dumps(before))
            model.ends.append(id)
        line = next(script, None)
    assert len(model.lines) == COMMANDS_A_GAME, f"{model.name} got stuck at {line}"
    return model


exec(SAME_DICE, {"chain": chain})


def build(path: Path, kinds: tuple, stored: int, active: int, to_come: int) -> list[Table]:
    """Active games are caught at random points. Only they have undo steps; all have their logs."""

    random.seed(1)
    source = path.with_name("models.db")
    with closing(Store(source)) as store:
        models = [_model(store, str(n), *kind[:3]) for n, kind in enumerate(kinds, 1)]
    picks = random.choices(range(len(kinds)), [kind[3] for kind in kinds], k=stored)
    tables, copies = [], []
    with closing(Store(path)) as store, store.transaction():
        for number, pick in enumerate(picks):
            live = number % (stored // active) == 0
            model = models[pick]
            at = random.randrange(3, COMMANDS_A_GAME - to_come) if live else -1
            game = loads(_seated(model.games[at], number), Game)
            channel, server = FIRST_CHANNEL + number, server_of(number)
            game = replace(game, id=0, channel=str(channel), server=str(server))
            game = store.save(game if live else replace(game, status="ended"))
            copies.append((game.id, game.channel, pick + 1, model.ends[at]))
            if live:
                lines = [_seated(line, number) for line in model.lines[at:]]
                tables.append(Table(channel, server, game.id, iter(lines)))
    _copy_logs(path, source, copies, {table.game for table in tables})
    return tables


def _seated(text: str, number: int) -> str:
    return text.replace("700000000", f"7{number:08}")


def _copy_logs(path: Path, source: Path, copies: list[tuple], live: set[int]) -> None:
    past = "FROM models.commands WHERE game = ?3 AND CAST(substr(interaction, 3) AS int) < ?4"
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA journal_mode=OFF")
        db.execute("ATTACH ? AS models", [str(source)])
        db.executemany(
            "INSERT INTO commands SELECT ?1 * 1000 + id, printf('%019d', ?1 * 1000 + id), ?2, ?1, "
            f"player, at, name, public, undone, options, events, reply {past}",
            copies,
        )
        db.executemany(
            "INSERT INTO steps SELECT ?1 * 1000 + id, ?1, step, document FROM models.steps "
            f"WHERE game = ?3 AND id IN (SELECT id {past})",
            [copy for copy in copies if copy[0] in live],
        )
        db.commit()
