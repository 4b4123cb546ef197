"""The rules of Axis & Allies, as pure functions over plain data.

Only the names in `__all__` are public. Everything else may change in any release.
"""

from rules.errors import Refusal
from rules.resolving import resolve
from rules.single_battle import Result, SingleBattle, fight
from rules.turn import declaring as _declaring  # noqa: F401  (enters the turn's stored names)

__all__ = ["Refusal", "Result", "SingleBattle", "fight", "resolve"]
