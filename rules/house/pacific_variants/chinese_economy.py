from rules.campaign.economy.china import CHINA, INFANTRY, RECRUITS, WARES
from rules.campaign.economy.income import due
from rules.campaign.economy.treasury import pay
from rules.campaign.hooks import COLLECTS, FUNDS, PRICE, SET_UP, Sale
from rules.hooks import Layer, Param, Rule, Setting
from rules.play import Play
from rules.requests import Task
from rules.state import State

rule = Rule(
    "chinese-economy",
    "Chinese economy",
    "China collects for its territories, which in Pacific (2001) is 2 a turn with the US, and buys "
    "infantry at 2. Artillery costs it 3.",
    rulings=(
        "The source says that China builds only infantry, yet prices its artillery. By default "
        "only lent money buys it.",
        "This replaces the edition's free infantry. China starts with one turn's income.",
    ),
    params={
        "artillery": Param(
            "with-loans", "when China may buy it", ("with-loans", "always", "never")
        ),
        "cheap": Param(True, "whether China pays 2 and 3, or the normal prices", (True, False)),
    },
    conflicts=("manpower",),
    requires=(CHINA,),
    table="/buy charges China these prices, and /game status shows its income.",
    switch=True,
)

ARTILLERY, LOANS = "artillery", "china_loans"
PRICES = {INFANTRY: 2, ARTILLERY: 3}

rule.on(RECRUITS, Layer.OVERRIDE)(lambda setting, state, _: 0)
rule.on(COLLECTS)(lambda setting, about, collects: collects or about[1] == CHINA)


@rule.on(WARES, Layer.OVERRIDE)
def wares(setting: Setting, state: State, _: tuple[str, ...]) -> tuple[str, ...]:
    return (INFANTRY,) if setting.params[ARTILLERY] == "never" else (INFANTRY, ARTILLERY)


@rule.on(PRICE, Layer.OVERRIDE)
def price(setting: Setting, sale: Sale, price: int) -> int:
    return (
        PRICES.get(sale.item, price) if sale.power == CHINA and setting.params["cheap"] else price
    )


@rule.on(FUNDS, Layer.OVERRIDE)
def funds(setting: Setting, sale: Sale, funds: tuple[str, ...]) -> tuple[str, ...]:
    """China's own money goes first, as lent money can buy more."""
    if sale.power != CHINA:
        return funds
    lent_only = sale.item == ARTILLERY and setting.params[ARTILLERY] == "with-loans"
    return (LOANS,) if lent_only else (*funds, LOANS)


@rule.on(SET_UP, Layer.ADD)
def plan(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    return (*tasks, Endow()) if state.holds_board and CHINA in state.board.unpaid else tasks


class Endow(Task, frozen=True, tag="endow-china"):
    def run(self, play: Play) -> None:
        cash = sum(earning.ipcs for earning in due(play.state, CHINA))
        pay(play, {CHINA: cash}, f"China starts with {cash} IPCs.", rule.id)
