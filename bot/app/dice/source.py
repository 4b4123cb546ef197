"""Where faces come from."""

import secrets
from collections.abc import Callable, Iterable
from itertools import cycle

from rules.errors import Illegal

Source = Callable[[int, int], list[int]]  # from how many dice, with how many sides


def fair(count: int, sides: int) -> list[int]:
    """From the operating system's generator, so there is no seed to learn or replay."""
    return [secrets.randbelow(sides) + 1 for _ in range(count)]


def scripted(faces: Iterable[int]) -> Source:
    """These faces, over and over."""
    script = cycle(faces)

    def roll(count: int, sides: int) -> list[int]:
        rolled = [next(script) for _ in range(count)]
        if max(rolled) > sides:
            raise Illegal(f"A d{sides} cannot show the scripted {max(rolled)}. Change --rolls.")
        return rolled

    return roll
