"""How a check of edges.py is listed, and the room in which it tries its limit."""

from functools import partial

from bot.app import reactions
from bot.app.commands import odds
from tests.guards.capped import QUICK_SECONDS, within
from tests.guards.room import Room, check_fit

QUICK, SLOW = {}, {}
THOROUGH = []


def edge(checks, styles=("",)):
    def add(check):
        for style in styles:
            name = check.__name__ + f" ({style})" * bool(style)
            checks[name] = partial(check, style) if style else check
        return check

    return add


quick, slow = edge(QUICK), edge(SLOW)
in_both_styles = edge(QUICK, ("table", "board"))


def warm_up(thorough):
    """Load once what every check needs. Only a thorough run draws pictures and forecasts."""
    THOROUGH.append(thorough)
    if not thorough:
        reactions.REACTIONS.remove(odds.forecast)
    Edge("board").at("/roll 1d6")


class Edge(Room):
    """With a style, a game in which @a plays the Axis and is its master, and @b the Allies."""

    def __init__(self, style="", options=""):
        super().__init__(face=None, pictures=THOROUGH[0])
        if style:
            self.play(f"@a /game new style:{style} {options}", "@a /game join axis")
            self.play("@b /game join allies", "@a /game start")

    def at(self, line, upload=b""):
        seen = self.line(line, upload=upload)
        assert not (seen.error or seen.form), f"{line[:80]}: {seen.error}"
        check_fit(seen)
        return seen

    def past(self, line, limit, upload=b""):
        before = self.dump()
        with within(QUICK_SECONDS):
            seen = self.line(line, upload=upload)
        assert limit in (seen.error or ""), f"{line[:80]}: {seen.error or 'it was accepted'}"
        assert self.holds(before)
        check_fit(seen)

    def fight(self):
        self.at("@a /fight")
        for _ in range(100):
            if not (asked := [q.power for q in self.game.state.requests if q.blocking]):
                break
            self.at(f"@{self.game.names[self.game.seats[asked[0]]]} /answer default")
        assert self.game.dice_rolled and not asked
        self.look()

    def look(self):
        for line in ("/game status", "/game log", "/game log all", "/dice verify", "/game export"):
            self.at(f"@a {line}")
