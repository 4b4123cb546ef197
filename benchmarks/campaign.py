"""Long random games in board style, and what a move costs: `python -m benchmarks.campaign`."""

import argparse
import gc
import tempfile
from collections import Counter
from collections.abc import Iterable
from contextlib import closing
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from statistics import mean
from time import perf_counter, process_time
from typing import NamedTuple

from msgspec.structs import replace

from benchmarks.run import percentile
from bot.app.declarations import COMMANDS, Command
from bot.app.referee import Referee
from bot.discord.messages import message
from bot.render.cards import Card
from bot.store.database import Store
from bot.store.records import Call
from rules.campaign.moves.moving import Move
from rules.engine import Input
from rules.events import BattleEnded, DiceRolled, MissionEnded
from rules.stored import loads
from tests.campaign.diplomat import Diplomat
from tests.campaign.random_player import BOARDS

MOVE_TARGET, DISK_TARGET, GROWTH_TARGET = 50, 20, 1.15  # ms at p99; MB; old game against new
LONG_GAME, MID_GAME = 20, range(5, 16)
CHANNEL, MASTER, IDS = "0", "99", count()

Tried = tuple[int, Input, bool]  # the round, an input, and whether it was accepted


class Timing(NamedTuple):
    round: int
    move: bool
    wall: float
    cpu: float


def random_games(rounds: int, seeds: int, rules: str) -> None:
    """The player raises an error at the first fault."""
    print(f"{'board':14}{'rounds':>8}{'inputs':>8}{'battles':>9}{'missions':>10}{'CPU s':>8}")
    for board in BOARDS:
        for seed in range(seeds):
            start = process_time()
            player = Diplomat(board, seed, rules).play(rounds)
            state, seen = player.state, Counter(map(type, player.events))
            won = f"  won by the {state.winner}" * bool(state.winner)
            print(
                f"{board:14}{min(state.round, rounds):8}{len(player.inputs):8}"
                f"{seen[BattleEnded]:9}{seen[MissionEnded]:10}{process_time() - start:8.1f}{won}",
                flush=True,
            )


class Table:
    """The real referee on a real file. Its dice are those of the game that it plays again."""

    def __init__(self, store: Store, powers: Iterable[str], faces: list[int]) -> None:
        self.store = store
        self.seats = {power: str(number) for number, power in enumerate(powers, 1)}
        self.referee = Referee(store, lambda dice, sides: [faces.pop(0) for _ in range(dice)])

    def send(self, player: str, command: str, options: dict[str, str], legal: bool = True) -> None:
        """From the options as typed, through the commit, to every message ready to send."""
        call = Call(str(next(IDS)), CHANNEL, player, command, options, datetime.now(UTC))
        outcome = self.referee.handle(call)
        for card in outcome.reply:
            message(card)
        while letter := self.store.next_letter(CHANNEL):
            message(loads(letter.card, Card))
            self.store.delivered(letter)
        if legal == bool(outcome.error) or "fault of its own" in (outcome.error or ""):
            raise SystemExit(f"/{command} {options} went otherwise here: {outcome.error}")

    def start(self, board: str) -> None:
        self.send(MASTER, "game new", {"board": board, "style": "board"})
        for power, player in self.seats.items():
            self.send(player, "game join", {"power": power})
        self.send(MASTER, "game start", {})

    def play(self, tried: Tried) -> Timing:
        """Moves are sent as their commands, refused ones too. The rest go straight to the core."""
        round, input, legal = tried
        wall, cpu = perf_counter(), process_time()
        if isinstance(input, Move):
            typed = input.declaration
            options = {"units": typed.units, "from": typed.source, "via": typed.via}
            command, goal = ("attack", "zone") if input.attack else ("move", "to")
            self.send(self.seats[input.power], command, options | {goal: typed.zone}, legal)
        else:
            COMMANDS["next"] = Command("next", "", (), lambda context: context.play(input))
            self.send(MASTER, "next", {})
        return Timing(round, isinstance(input, Move), perf_counter() - wall, process_time() - cpu)


def long_game(folder: Path, seed: int) -> None:
    player = Diplomat("global-1940", seed, effort=1.5).play(LONG_GAME)
    tried = [each for each in player.tried[1:] if each[2] or isinstance(each[1], Move)]
    faces = [f for event in player.events if isinstance(event, DiceRolled) for f in event.faces]
    powers, last = list(player.state.ruleset.powers), tried[-1][0]
    gc.freeze()  # as the bot does when it starts
    with closing(Store(folder / "old.db")) as store, closing(Store(folder / "new.db")) as blank:
        old = Table(store, powers, faces)
        old.start("global-1940")
        times = [old.play(each) for each in tried if each[0] < last]
        # The last round is played twice: here, and in a game with this position and no past.
        game = store.game(CHANNEL)
        assert game is not None
        with blank.transaction():
            blank.save(replace(game, id=0))
        new = Table(blank, powers, list(faces))
        pairs = [(old.play(each), new.play(each)) for each in tried if each[0] == last]
    print(f"\nGlobal 1940, {last} rounds, {len(tried):,} commands")
    moves = [timing for timing in times if timing.move and timing.round in MID_GAME]
    for clock, took in (("wall", [t.wall for t in moves]), ("CPU", [t.cpu for t in moves])):
        p50, p99, worst = (percentile(took, percent) for percent in (50, 99, 100))
        figures = f"median {p50:.1f} ms, p99 {p99:.1f}, worst {worst:.1f}"
        report(f"{len(moves):,} mid-game moves, {clock}: {figures}", p99, MOVE_TARGET)
    aged, fresh = (1000 * mean(timing.cpu for timing in side) for side in zip(*pairs, strict=True))
    text = f"a command in round {last}, CPU: {aged:.2f} ms, or {fresh:.2f} with no past"
    report(f"{text}; ratio {aged / fresh:.2f}", aged / fresh, GROWTH_TARGET)
    size = (folder / "old.db").stat().st_size / 1e6
    report(f"on disk: {size:.1f} MB", size, DISK_TARGET)


def report(text: str, figure: float, target: float) -> None:
    print(f"  {text}. Under {target}: {'met' if figure < target else 'MISSED'}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=10, help="of each random game")
    parser.add_argument("--seeds", type=int, default=1, help="random games on each board")
    parser.add_argument("--rules", default="", help="for the random games")
    parser.add_argument("--seed", type=int, default=0, help="of the timed game")
    parser.add_argument("--folder", default=".", help="where the databases go, for the while")
    arguments = parser.parse_args()
    random_games(arguments.rounds, arguments.seeds, arguments.rules)
    with tempfile.TemporaryDirectory(dir=arguments.folder) as folder:
        long_game(Path(folder), arguments.seed)


if __name__ == "__main__":
    main()
