"""Which of some units do a thing: as standing orders say, as their player says, or by default."""

from msgspec.structs import replace

from rules.errors import Malformed
from rules.notation.stances import opening
from rules.orders import Commit
from rules.play import Play
from rules.requests import Choice, Form, Prompt, Question, Task, keyword
from rules.ruleset import Ruleset
from rules.standing import read_standing_orders
from rules.state import AnyTask, State
from rules.units import Force, Group, size, take, without
from rules.wording import describe


class Chosen(Task, frozen=True, kw_only=True):
    """What follows a choice. `units` is filled in with those chosen."""

    units: Force = ()
    commits: tuple[Commit, ...] = ()  # the orders that chose them, if any did


def committed(commits: tuple[Commit, ...], able: Force) -> Force:
    """Those of the able units that orders name, as far as they are there."""
    chosen: list[Group] = []
    for commit in commits:
        for type, count in commit.units or (("", commit.count),):
            left = without(able, chosen)
            chosen += take(
                (g for g in left if type in ("", g.type) and commit.source in ("", g.origin)), count
            )
    return tuple(chosen)


def unordered(ruleset: Ruleset, power: str, able: Force, default: Force) -> str:
    """The sentence that ends an offer: who takes it up if the player says nothing."""
    who = "all" if size(able) > 1 else "it"
    if not default or size(default) < size(able):
        who = f"only {describe(ruleset, default, power)}" if default else "none"
    return f"Without orders, {who} will."


def choose(
    play: Play,
    power: str,
    zone: str,
    word: str,
    text: str,
    able: Force,
    default: Force,
    then: Chosen,
    unseen: bool = False,
) -> None:
    """`unseen` says that the player may have units for it that the referee does not know of."""
    orders = play.state.orders_for(power, zone)
    if not (able or unseen):
        return
    if commits := orders.on(word):
        play.push(replace(then, units=committed(commits, able), commits=commits))
    elif orders.ask:
        play.request(Choosing(zone, word, text, able, default, then, power=power))
    else:
        play.push(replace(then, units=default))


class Choosing(Question, frozen=True, tag="choosing"):
    zone: str
    word: str
    text: str
    able: Force
    default: Force
    then: AnyTask

    def prompt(self, view: State) -> Prompt:
        everyone = [Choice(f"{self.word} all", "All" if size(self.able) > 1 else "Yes")]
        some = Choice(self.word, "Some…" if self.able else "Yes…", Form("How many, or which?", "2"))
        choices = [*everyone * bool(self.able), Choice(f"no {self.word}", "None")]
        choices = choices if self.default else choices[::-1]
        choices += [some] * (size(self.able) != 1)
        return Prompt(
            f"{self.word}?", self.zone, (self.text[:1].upper() + self.text[1:],), tuple(choices)
        )

    def suggested(self, state: State) -> str:
        return "suggested"

    def answer(self, play: Play, text: str) -> None:
        assert isinstance(self.then, Chosen)
        if keyword(text)[0] == "suggested":
            play.push(replace(self.then, units=self.default))
            return
        text = text if opening(text) else f"{self.word} {text}"
        commits = read_standing_orders(play.state, text)[0].on(self.word)
        if not commits:
            raise Malformed(
                f"Answer {self.word} all, {self.word} with a number, or no {self.word}."
            )
        play.push(replace(self.then, units=committed(commits, self.able), commits=commits))
