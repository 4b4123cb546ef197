"""Slow work and its result as bytes, for the way to another process and back.

These are pickles, so they pass only between the referee and the workshop that it started.
"""

import io
import pickle
from functools import lru_cache
from typing import Any

from bot.app import commands as _commands  # noqa: F401  (and with them every stored tag)
from bot.app.outcomes import attempt
from bot.store import packing
from bot.store.snapshots import shared_ruleset
from rules.board.model import Board
from rules.board.own import OwnBoard
from rules.ruleset import Ruleset
from rules.stored import dumps, loads


@lru_cache(maxsize=2)
def _own_board(text: str) -> OwnBoard:
    return OwnBoard.holding(loads(text, Board))


class _Packer(pickle.Pickler):
    # A plain pickle would leave an own board behind, and all that a ruleset has worked out.
    dispatch_table = {  # noqa: RUF012
        OwnBoard: lambda own: (_own_board, (dumps(own.board),)),
        Ruleset: lambda ruleset: (shared_ruleset, (packing.pack(ruleset),)),
    }


def pack(value: object) -> bytes:
    _Packer(parcel := io.BytesIO()).dump(value)
    return parcel.getvalue()


def unpack(parcel: bytes) -> Any:
    return pickle.loads(parcel)


def worked(parcel: bytes) -> bytes:
    """From packed work, its packed `Result`, or the `Outcome` of its failure."""
    result = attempt(lambda: pack(unpack(parcel)()))
    return result if isinstance(result, bytes) else pack(result)
