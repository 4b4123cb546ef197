from msgspec import Struct
from msgspec.structs import replace

from rules.campaign.economy.china import ROAD, road_open
from rules.campaign.economy.treasury import pay
from rules.campaign.events import Removed
from rules.campaign.hooks import ADVICE, BUSY
from rules.campaign.moves.confirming import show_reading
from rules.campaign.moves.orders import beneath_orders
from rules.campaign.position import act, lift, own, turn_of
from rules.dice.quoting import quoted
from rules.errors import Illegal, Malformed
from rules.events import Note
from rules.hooks import Rule, Setting
from rules.house.pacific_variants.chinese_economy import LOANS
from rules.play import Play
from rules.requests import Roll
from rules.state import State
from rules.turn.movements import enter, leave
from rules.turn.turns import open_turn
from rules.units import MOVED, Force, Group, take
from rules.wording import counted, listed

rule = Rule(
    "china-loans",
    "Loans to China",
    "In its combat move the US may lend China up to 10 IPCs while the Burma Road is open. Britain "
    "may send up to 5 over the Hump, with a bomber based in India; on a roll of 1 the bomber and "
    "the money are lost. Both use /loan.",
    rulings=(
        "China can spend a loan from its next turn, and that bomber does nothing else.",
        "Britain makes one flight a turn, paid for by the bomber's owner.",
    ),
    needs=("chinese-economy",),
    requires=("us",),
    table="The referee checks the Burma Road and the limits, and rolls for the Hump.",
    switch=True,
)

US, BRITAIN = "us", ("india", "australia", "uk")
AIRFIELD, BOMBER, CRASH = "India", "bomber", 1
BY_ROAD, BY_AIR = 10, 5


def _key(state: State, power: str) -> str:
    return f"{rule.id}/{US if power == US else 'britain'}/{state.round}"


def _purse(state: State, power: str) -> str:
    return power if power == US or not state.board.places else state.board.treasury(AIRFIELD, power)


def _bomber(state: State, power: str) -> Force:
    ready = (g for g in own(state, power, AIRFIELD) if g.type == BOMBER and not g.marks)
    return take(ready, 1)


def _most(state: State, power: str) -> int:
    """What a power may still lend this turn. Raises `Illegal` if it may lend nothing."""
    lent = state.totals.get(_key(state, power), 0)
    if power not in (US, *BRITAIN):
        raise Illegal("Only the US and Britain lend to China.")
    if power == US and set(ROAD) <= state.board.places.keys() and not road_open(state):
        raise Illegal(f"The Burma Road is closed: the Allies must hold {listed(ROAD)}.")
    if lent == BY_ROAD or (lent and power != US):
        raise Illegal("You have sent China all that you may this turn.")
    if power != US and state.holds_board and not _bomber(state, power):
        raise Illegal(f"The Hump needs a bomber of yours in {AIRFIELD} that has not moved.")
    limit = BY_ROAD - lent if power == US else BY_AIR
    return min(limit, state.ipcs.get(_purse(state, power), 0)) if state.holds_board else limit


def may_lend(state: State, power: str) -> int:
    try:
        return _most(state, power) if turn_of(state).phase == "combat_move" else 0
    except Illegal:
        return 0


rule.on(BUSY)(lambda setting, about, busy: busy or bool(may_lend(*about)))


@rule.on(ADVICE)
def advise(setting: Setting, about: tuple[State, str], lines: tuple[str, ...]) -> tuple[str, ...]:
    most = may_lend(*about)
    return (*lines, f"/loan can send China up to {counted(most, 'IPC')}.") if most else lines


class Lend(Struct, frozen=True):
    """`ipcs` is as typed."""

    power: str
    ipcs: str

    def apply(self, play: Play) -> None:
        if all(setting.id != rule.id for setting in play.ruleset.rules):
            raise Illegal(f"Allies never lend money, unless {rule.id} is on.")
        if play.state.holds_board:
            act(play, self.power, "combat_move")
        else:
            open_turn(play, self.power)
        state, most = play.state, _most(play.state, self.power)
        if (typed := self.ipcs.casefold().removesuffix("ipcs").strip()) not in map(
            str, range(1, most + 1)
        ):
            raise Malformed(
                f"ipcs: takes a number from 1 to {most}." if most else "You have no money to lend."
            )
        key, ipcs = _key(state, self.power), int(typed)
        totals = {k: n for k, n in state.totals.items() if not k.startswith(key.rpartition("/")[0])}
        play.update(totals=totals | {key: state.totals.get(key, 0) + ipcs})
        if self.power == US:
            _transfer(
                play,
                US,
                ipcs,
                ipcs,
                f"The US lends China {counted(ipcs, 'IPC')} by the Burma Road.",
            )
        else:
            play.request(Hump(self.power, ipcs, count=1))


def _transfer(play: Play, power: str, sent: int, arrived: int, text: str) -> None:
    if play.state.holds_board:
        pay(play, {_purse(play.state, power): -sent, LOANS: arrived}, text, rule.id)
    else:
        play.emit(Note(text, rule=rule.id))


class Hump(Roll, frozen=True, tag="hump"):
    power: str
    ipcs: int

    def rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        crashed, name = faces[0] == CRASH, play.ruleset.power_name(self.power)
        fate = "The bomber and the money are lost." if crashed else "The money reaches China."
        (shown,) = quoted(play.events)
        text = f"{name} flies {counted(self.ipcs, 'IPC')} over the Hump, and rolls {shown}. {fate}"
        _transfer(play, self.power, self.ipcs, self.ipcs * (not crashed), text)
        if not play.state.holds_board:
            if crashed:
                leave(play, AIRFIELD, lost := (Group(self.power, BOMBER, 1),))
                text = f"Lost from {AIRFIELD}: 1 bomber."
                play.emit(Removed(text=text, units=lost, at=AIRFIELD, rule=rule.id))
            return
        with beneath_orders(play):
            lift(play, AIRFIELD, bomber := _bomber(play.state, self.power))
            if crashed:
                play.emit(Removed(text="A bomber is lost.", quiet=True, units=bomber, at=AIRFIELD))
            else:
                enter(play, AIRFIELD, tuple(replace(g.marked(MOVED), moves=0) for g in bomber))
        show_reading(play)
