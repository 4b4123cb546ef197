"""What a long game and a crowded database cost: `python -m benchmarks.storage`."""

import argparse
import tempfile
from contextlib import closing
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from statistics import median
from time import perf_counter

from msgspec.structs import replace

from bot.app.declarations import COMMANDS, Command
from bot.app.exports import read_export, write_export
from bot.app.referee import Referee
from bot.store.database import Store
from bot.store.records import Call
from tests.campaign.random_player import RandomPlayer, seeded_dice

NOW = datetime.now(UTC)
IDS = count()


def send(referee: Referee, player: str, command: str, **options: str) -> float:
    """Milliseconds, to the commit."""
    start = perf_counter()
    outcome = referee.handle(Call(str(next(IDS)), "0", player, command, options, NOW))
    took = 1000 * (perf_counter() - start)
    if outcome.error:
        raise SystemExit(f"/{command} was refused: {outcome.error}")
    while letter := referee.store.next_letter("0"):
        referee.store.delivered(letter)
    return took


def long_game(path: Path, board: str, rounds: int) -> None:
    """A random game's moves, played again through the referee, one command each."""
    played = RandomPlayer(board).play(rounds)
    moves = iter(played.inputs[1:])
    COMMANDS["next"] = Command("next", "", (), lambda context: context.play(next(moves)))
    with closing(Store(path)) as store:
        referee = Referee(store, seeded_dice(0))
        send(referee, "1", "game new", board=board, style="board")
        for number, power in enumerate(played.state.ruleset.powers, 1):
            send(referee, str(number), "game join", power=power)
        send(referee, "1", "game start")
        times = [send(referee, "1", "next") for _ in played.inputs[1:]]
        game = store.game("0")
        assert game is not None and game.state.zones == played.state.zones
        start = perf_counter()
        content, _ = write_export(game, (row.entry() for row in store.history.log(game.id)))
        read_export(content)
        took = perf_counter() - start
    tenth = len(times) // 10
    print(f"{board}, to round {game.state.round}: {len(times):,} commands")
    print(f"  on disk: {path.stat().st_size / 1e6:.1f} MB")
    early, late = median(times[:tenth]), median(times[-tenth:])
    print(f"  median command: {early:.1f} ms in the first tenth, {late:.1f} ms in the last")
    print(f"  export: {len(content) / 1e6:.1f} MB, written and checked in {took:.1f} s")


def crowd(path: Path, games: int) -> None:
    with closing(Store(path)) as store:
        referee = Referee(store)
        send(referee, "1", "game new")
        send(referee, "1", "game join", power="all")
        send(referee, "1", "game start")
        send(referee, "1", "done", power="germany")
        game = store.game("0")
        assert game is not None
        with store.transaction():
            for number in range(1, games):
                alarm = NOW + timedelta(minutes=number)
                store.save(replace(game, id=0, channel=str(number), alarm=alarm))
        start = perf_counter()
        due = referee.due(NOW + timedelta(minutes=10, seconds=1))
        took = 1000 * (perf_counter() - start)
    print(f"{games:,} games: the {len(due)} that are due are found in {took:.2f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--board", default="global-1940")
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--games", type=int, default=10_000)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(dir=".") as folder:
        long_game(Path(folder) / "long.db", arguments.board, arguments.rounds)
        crowd(Path(folder) / "crowd.db", arguments.games)


if __name__ == "__main__":
    main()
