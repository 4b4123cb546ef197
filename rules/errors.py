"""Why the referee says no. Each message names the cause and the way forward."""


class Refusal(Exception):
    """An input that changes nothing. Its text is meant for the player."""


class Malformed(Refusal):
    """The text cannot be read."""


class Ambiguous(Refusal):
    """The text has more than one reading, or looks misspelt."""


class Illegal(Refusal):
    """The text is clear, and the rules forbid it."""


class Stale(Refusal):
    """The request that this answers is no longer open."""
