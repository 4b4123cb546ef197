"""The rules of Axis & Allies, as pure functions over plain data.

Only the names in `__all__` are public. Everything else may change in any release.
"""

from rules import amending as _amending  # noqa: F401  (enters its stored names)
from rules.errors import Refusal
from rules.resolving import resolve
from rules.single_battle import Result, SingleBattle, fight
from rules.turn import ordering as _ordering  # noqa: F401  (and the turn's)

__all__ = ["Refusal", "Result", "SingleBattle", "fight", "resolve"]
