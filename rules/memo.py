"""Keeping what has been worked out from a frozen object on that object, for as long as it lives.

Nothing is shared between objects, so nothing passes between games, and `replace` starts afresh.
Two threads may both work an answer out, to no harm. Whoever gets one must not change it.
"""

from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any, TypeVar, TypeVarTuple

S = TypeVar("S")
V = TypeVar("V")
Rest = TypeVarTuple("Rest")

if TYPE_CHECKING:
    from functools import cached_property as cached_property
else:

    class cached_property:
        """Python 3.11's takes a lock, which costs more than most of what is kept here."""

        def __init__(self, find: Callable[[Any], Any]) -> None:
            self._find, self._name = find, find.__name__

        def __get__(self, subject: Any, _: type) -> Any:
            if subject is None:
                return self
            found = subject.__dict__[self._name] = self._find(subject)
            return found


def remembered(find: Callable[[S, *Rest], V]) -> Callable[[S, *Rest], V]:
    """Keep a function's answers on its first argument, a struct with `dict=True`.

    The other arguments must be few in kind, and so never what a player has typed.
    """
    name = f"{find.__module__}.{find.__qualname__}"

    @wraps(find)
    def recall(subject: S, *rest: *Rest) -> V:
        answers: dict[tuple[*Rest], V] = subject.__dict__.setdefault(name, {})
        if rest not in answers:
            answers[rest] = find(subject, *rest)
        return answers[rest]

    return recall
