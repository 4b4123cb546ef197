"""Putting a command's posts into fewer messages, for when the referee is busy."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.render.cards import Card

# A message takes 10 cards and 6,000 characters, and markup can make a text three times as long.
MOST_CARDS, MOST_TEXT = 10, 1_900


def bundled(cards: Iterable[Card]) -> list[Card]:
    """The same cards in the same order, with those that are only text riding above the next."""
    messages: list[Card] = []
    for card in cards:
        if messages and _fits_above(last := messages[-1], card):
            messages[-1] = replace(card, above=(*last.above, replace(last, above=())))
        else:
            messages.append(card)
    return messages


def _fits_above(last: Card, card: Card) -> bool:
    """A message has one notice and one set of buttons, and may later be edited or pinned."""
    if last.notice or last.pings or last.buttons:
        return False
    together = (*last.above, last, card)
    if any(each.slot or each.joins or each.pin or each.files for each in together):
        return False
    return len(together) <= MOST_CARDS and sum(map(_size, together)) <= MOST_TEXT


def _size(card: Card) -> int:
    return len(card.title) + len(card.footer) + len("\n".join(card.lines)) + len(card.lines)
