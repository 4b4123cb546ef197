from hashlib import sha256
from itertools import count

from msgspec import Struct, field
from msgspec.structs import replace

from rules.errors import Refusal
from rules.events import Note
from rules.hidden import HIDDEN, Hidden
from rules.hooks import RULES, Param, Rule, Setting
from rules.notation.rules import Pick
from rules.play import Play
from rules.requests import Task
from rules.state import State
from rules.stored import Private, Tagged
from rules.turn.hooks import STATUS
from rules.wording import counted, listed

rule = Rule(
    "secret-variants",
    "Secret variants",
    "Each side draws one of its six variants at random. It stays hidden from the other side until "
    "it first has an effect. /variant shows a side its own. The Axis draws from fortifications, "
    "panama-canal, human-torpedoes, occupation, jets and rockets; the Allies from codebreaking, "
    "flexible-deployment, super-carriers, fortresses, heavy-bombers and atomic-strike.",
    rulings=(
        "A variant has had an effect when play, with it, first differs from play without it. Heavy "
        "bombers thus show in a bomber's first combat move, by the range that it has left.",
        "Variants that are on already, that the game cannot play, or that conflict with a rule in "
        "play are not drawn. One that conflicts with a rule switched on later stays idle.",
        "Odds leave out a variant that is still hidden, even one's own.",
        "An export holds no secret, so an imported game draws afresh what was not yet revealed.",
    ),
    params={"count": Param(1, "how many each side draws", between=(1, 6))},
    needs=("carrier-first-strike",),
    requires=("japan",),
    table="The referee draws, and reveals a variant when it first changes a battle. One about "
    "placing units waits for its side to send /variant play:yes.",
    switch=True,
)

VARIANTS = {
    "axis": ("fortifications", "panama-canal", "human-torpedoes", "occupation", "jets", "rockets"),
    "allies": (
        "codebreaking",
        "flexible-deployment",
        "super-carriers",
        "fortresses",
        "heavy-bombers",
        "atomic-strike",
    ),
}


class Card(Struct, frozen=True):
    """A variant that has been drawn. Its seed proves it."""

    id: str
    seed: str
    settings: tuple[Setting, ...]


class Hand(Private, frozen=True, tag="variant-hand"):
    cards: tuple[Card, ...] = ()


class Revealed(Tagged, frozen=True, tag="variants-revealed"):
    by_side: dict[str, tuple[str, ...]] = field(default_factory=dict)


def commitment(seed: str) -> str:
    return sha256(seed.encode()).hexdigest()


def drawn_by(seed: str, side: str) -> str:
    return VARIANTS[side][int(seed, 16) % len(VARIANTS[side])]


def hand(state: State, side: str) -> Hand | None:
    record = state.records.get(f"{rule.id}/{side}")
    return record if isinstance(record, Hand) else None


def revealed(state: State, side: str) -> tuple[str, ...]:
    record = state.records.get(rule.id)
    return record.by_side.get(side, ()) if isinstance(record, Revealed) else ()


def secret(state: State, id: str) -> bool:
    return any(card.id == id for side in VARIANTS for card in (hand(state, side) or Hand()).cards)


def _powers(state: State, side: str) -> tuple[str, ...]:
    return tuple(id for id, power in state.ruleset.powers.items() if power.side == side)


def _settings(state: State, id: str) -> tuple[Setting, ...]:
    """What switching a variant on would add; nothing if it is on, or cannot be."""
    from rules.resolving import amend  # which imports every rule, this one too

    try:
        amended = amend(state.ruleset, [Pick(id, True, {})])
    except Refusal:
        return ()
    return tuple(setting for setting in amended.rules if setting not in state.ruleset.rules)


def owed(state: State) -> bool:
    """Whether a side has yet to draw."""
    played = any(setting.id == rule.id for setting in state.ruleset.rules)
    return played and any(hand(state, side) is None for side in VARIANTS)


class Draw(Struct, frozen=True):
    """`secret` is random text that nobody sees. Each card's seed is derived from it."""

    secret: str

    def apply(self, play: Play) -> None:
        setting = next(setting for setting in play.ruleset.rules if setting.id == rule.id)
        for side in (side for side in VARIANTS if hand(play.state, side) is None):
            cards = self._deal(play.state, side, setting.params["count"])
            held = Hand(cards, audience=_powers(play.state, side))
            play.update(records=play.state.records | {f"{rule.id}/{side}": held})
            lines = [
                f"Drawn for the {side.capitalize()}: {counted(len(cards), 'secret variant')}. "
                "/variant shows a side its own.",
                *(f"Commitment: {commitment(card.seed)}" for card in cards),
            ]
            play.emit(Note("\n".join(lines), rule=rule.id))
            for card in cards:
                play.emit(Note(secret_line(card), audience=held.audience))

    def _deal(self, state: State, side: str, wanted: int) -> tuple[Card, ...]:
        deck = {id: added for id in VARIANTS[side] if (added := _settings(state, id))}
        wanted = min(wanted - len(revealed(state, side)), len(deck))
        seeds = (commitment(f"{self.secret}/{side}/{number}") for number in count())
        cards: list[Card] = []
        while len(cards) < wanted:
            seed = next(seeds)
            if added := deck.pop(id := drawn_by(seed, side), ()):
                cards.append(Card(id, seed, added))
        return tuple(cards)


def secret_line(card: Card) -> str:
    return f"Your side's secret variant is {RULES[card.id].name} ({card.id}). {RULES[card.id].text}"


@rule.on(HIDDEN)
def hidden(setting: Setting, state: State, found: tuple[Hidden, ...]) -> tuple[Hidden, ...]:
    played = {setting.id for setting in state.ruleset.rules}
    return found + tuple(
        Hidden(card.settings, side, Reveal(side, card))
        for side in VARIANTS
        for card in (hand(state, side) or Hand()).cards
        if card.id not in played and not _clashes(card.id, played)
    )


def _clashes(id: str, played: set[str]) -> bool:
    return any(other in RULES[id].conflicts or id in RULES[other].conflicts for other in played)


class Reveal(Task, frozen=True, tag="reveal-variant"):
    side: str
    card: Card

    def run(self, play: Play) -> None:
        state, card = play.state, self.card
        held = hand(state, self.side)
        assert held is not None
        shown = {
            side: revealed(state, side) + (card.id,) * (side == self.side) for side in VARIANTS
        }
        left = replace(held, cards=tuple(other for other in held.cards if other != card))
        play.update(
            records=state.records | {f"{rule.id}/{self.side}": left, rule.id: Revealed(shown)}
        )
        text = (
            f"A secret variant of the {self.side.capitalize()} is revealed: "
            f"{RULES[card.id].name}. {RULES[card.id].text}\nSeed: {card.seed}"
        )
        play.emit(Note(text, rule=card.id))


@rule.on(STATUS)
def status(setting: Setting, state: State, lines: tuple[str, ...]) -> tuple[str, ...]:
    for side in VARIANTS:
        if secret := [card.id for card in (hand(state, side) or Hand()).cards]:
            lines += (f"Your side's secret: {listed(secret)}.",)
    return lines
