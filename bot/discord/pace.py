"""The limit on how fast one user may send commands."""

from collections import OrderedDict, deque
from datetime import datetime, timedelta

COMMANDS, WINDOW = 20, timedelta(seconds=10)
TOO_FAST = (
    f"The limit is {COMMANDS} commands in {WINDOW.seconds} seconds. Wait a moment, then resend."
)


class Pace:
    def __init__(self) -> None:
        self._recent: OrderedDict[int, deque[datetime]] = OrderedDict()

    def allows(self, user: int, now: datetime) -> bool:
        while self._recent and next(iter(self._recent.values()))[-1] <= now - WINDOW:
            self._recent.popitem(last=False)
        times = self._recent.setdefault(user, deque(maxlen=COMMANDS))
        if len(times) == COMMANDS and times[0] > now - WINDOW:
            return False
        times.append(now)
        self._recent.move_to_end(user)
        return True
