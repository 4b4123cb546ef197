"""Buttons on the phase card that save typing a treasury or a zone."""

from bot.render.cards import Action, Button
from bot.render.phases import phase_offer
from rules.campaign.economy.placing import sites
from rules.campaign.economy.purchasing import can_buy
from rules.campaign.economy.treasury import purse_name, purses, spendable
from rules.campaign.position import turn_of
from rules.state import State

MOST_CHOICES = 25  # in one menu


def _purses(view: State, phase: str) -> list[str]:
    turn = turn_of(view)
    return [purse for power in turn.awaited for purse in purses(view, power) if turn.phase == phase]


@phase_offer
def buy_for(view: State) -> list[Button]:
    own = _purses(view, "purchase")
    able = [purse for purse in own if len(own) > 1 and can_buy(view, purse)]
    return [
        Button(f"Buy for {name}…", Action("buy", {"form": "open", "power": name}))
        for name in (purse_name(view, purse) for purse in able)
        if len(able) > 1
    ]


@phase_offer
def repair(view: State) -> list[Button]:
    able = [purse for purse in _purses(view, "purchase") if spendable(view, purse)]
    damaged = (
        zone.damage and view.board.treasury(name, zone.owner) in able
        for name, zone in view.zones.items()
    )
    return [Button("Repair…", Action("repair", {"form": "open"}))] * bool(able and any(damaged))


@phase_offer
def place_all(view: State) -> list[Button]:
    found = {
        zone: view.board.power(purse)
        for purse in _purses(view, "mobilize")
        for item in view.reserve.get(purse, ())
        if item in view.ruleset.units  # where a factory goes is worth typing
        for zone in sites(view, purse, item)
    }
    return [
        Button(
            zone,
            Action("place", {"units": "all", "zone": zone, "power": power}),
            menu="Place all that fit in…",
        )
        for zone, power in list(found.items())[:MOST_CHOICES]
    ]
