"""Allies who defend together have one decider: the power that the attack is against."""

from msgspec import Struct
from msgspec.structs import replace

from rules.errors import Illegal
from rules.events import Note
from rules.play import Play
from rules.state import Attack, State
from rules.turn import attacks
from rules.turn.defending import Defend, Seat


def allies_in(attack: Attack) -> list[str]:
    """The other powers that its decider decides for."""
    owners = dict.fromkeys(group.owner for group in attack.defenders)
    return [owner for owner in owners if owner and owner != attack.against]


def shared(state: State, card: Defend) -> list[Attack]:
    """The attacks on a defender's card in which he decides for allies too."""
    return [
        attack
        for attack in (state.turn.targets if state.turn else ())
        if attack.against in card.powers
        and not (attack.accepted or attack.corrected)
        and allies_in(attack)
    ]


class HandOver(Struct, frozen=True):
    """A decider leaves battles to an ally who has units in them."""

    zones: tuple[str, ...]
    to: str

    def apply(self, play: Play) -> None:
        name, parties = play.ruleset.power_name, {self.to}
        for zone in self.zones:
            attack = play.turn.target(zone)
            assert attack is not None
            if self.to not in allies_in(attack):
                raise Illegal(f"{name(self.to)} is not an ally with units in {zone}.")
            # With no map, a territory is taken to belong to whoever decides for it.
            if not (attack.sea or play.state.board.places or play.state.owner(zone)):
                play.update_zone(zone, owner=attack.against)
            attacks.store(play, replace(attack, against=self.to))
            parties.add(attack.against)
            text = f"{name(attack.against)} leaves the defence of {zone} to {name(self.to)}."
            play.emit(Note(text))
        # Both cards now read otherwise.
        cards = [request for request in play.state.requests if isinstance(request, Defend)]
        Seat(play.state.teams).apply(play)
        for card in cards:
            if card in play.state.requests and parties & set(card.powers):
                play.withdraw(card)
                play.request(card)
