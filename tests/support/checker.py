"""A checker of exports, written from docs/dice.md alone. It imports nothing of the referee's."""

import hashlib
import hmac
import itertools
import json


def faces_of(link, game, command):
    """A function from a die's sides to the command's next face."""
    messages = (f"{game}:{command}:{n}".encode("ascii") for n in itertools.count())
    stream = (b for message in messages for b in hmac.new(link, message, "sha256").digest())
    return lambda s: next(b for b in stream if b < 256 - 256 % s) % s + 1


def fingerprint(export):
    rest = {key: value for key, value in export.items() if key != "fingerprint"}
    text = json.dumps(rest, separators=(",", ":"), ensure_ascii=False)
    return hashlib.sha256(text.encode()).hexdigest()


def check(export, length=1_000):
    """How many dice the export holds. Raises AssertionError if any is wrong."""
    game = last = None
    spent = dice = 0
    for command in export["log"]:
        face, before = None, dice
        for event in command["events"]:
            if event["is"] == "chain-begun":
                assert last is None or spent == length or command["name"] == "game import"
                game, last, spent = event["game"], bytes.fromhex(event["end"]), 0
            elif event["is"] == "link-spent":
                link = bytes.fromhex(event["link"])
                assert event["number"] == spent + 1
                assert hashlib.sha256(link).digest() == last
                last, spent, face = link, spent + 1, faces_of(link, game, event["command"])
            elif event["is"] == "dice-rolled":
                assert event["first"] == dice + 1
                assert face
                assert event["faces"] == [face(event.get("sides", 6)) for _ in event["faces"]]
                dice += len(event["faces"])
        assert not face or dice > before
    assert dice == export["dice"]
    assert fingerprint(export) == export["fingerprint"]
    return dice
