"""How far zones are from each other."""

from rules.board.model import Board


def distances(board: Board, start: str, limit: int, passable_only: bool = False) -> dict[str, int]:
    """The zones within `limit` borders of `start`, nearest first, `start` itself at 0.

    Land and sea count alike, and canals are open. A zone that is not on the board, as on `open`,
    reaches only itself.
    """
    found = {start: 0}
    edge = [start] if start in board.places else []
    while edge and (steps := found[edge[0]] + 1) <= limit:
        reached = []
        for zone in edge:
            for other in board.places[zone].neighbours:
                if other not in found and not (passable_only and board.places[other].impassable):
                    found[other] = steps
                    reached.append(other)
        edge = reached
    return found
