"""Long random games with each whole pack on its home board: `python -m benchmarks.packs`."""

import argparse
from time import process_time

from rules.events import BattleBegan, Note
from tests.campaign.conspirator import Conspirator
from tests.campaign.diplomat import Diplomat
from tests.campaign.strategist import Strategist

GAMES = {
    "aa50-house": ("aa50-1941", Diplomat),
    "pacific40-house": ("pacific-1940", Strategist),
    "pacific-variants": ("pacific-2001", Conspirator),
    "pacific-variants-1.0": ("pacific-2001", Conspirator),
}
COLUMNS = ("seed", "rounds", "inputs", "battles", "joint", "bombs", "CPU s")


def play(pack: str, seed: int, rounds: int) -> None:
    """The player raises an error at the first fault."""
    board, kind = GAMES[pack]
    start = process_time()
    player = kind(board, seed, f"{pack}, chain-of-command").play(rounds)
    state, events = player.state, player.events
    battles = [event for event in events if isinstance(event, BattleBegan)]
    joint = sum(len({group.owner for group in battle.attackers}) > 1 for battle in battles)
    bombs = sum(isinstance(e, Note) and e.text.startswith("The atomic bomb falls") for e in events)
    counts = (seed, min(state.round, rounds), len(player.inputs), len(battles), joint, bombs)
    won = f"  won by the {state.winner}" * bool(state.winner)
    figures = "".join(f"{count:8}" for count in counts)
    print(f"{pack:21}{figures}{process_time() - start:8.1f}{won}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pack", choices=list(GAMES), help="only this one")
    parser.add_argument("--rounds", type=int, default=16, help="of each game, unless a side wins")
    parser.add_argument("--seeds", type=int, default=1, help="games with each pack")
    arguments = parser.parse_args()
    print(f"{'pack':21}" + "".join(f"{column:>8}" for column in COLUMNS))
    for pack in [arguments.pack] if arguments.pack else GAMES:
        for seed in range(arguments.seeds):
            play(pack, seed, arguments.rounds)


if __name__ == "__main__":
    main()
