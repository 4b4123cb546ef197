"""The transcripts of first rounds. Each is its own script: its `>` and `#` lines are the input.

Buttons are left out, and so is a reading that the next attack replaces.
After a change of wording, `python -m tests.campaign.rounds` writes them afresh. Read the diff.
"""

import re
from pathlib import Path
from random import Random
from unittest.mock import patch

from bot.app.commands import odds
from tests.odds.methods import ANY
from tests.support.table import Channel

FOLDER = Path(__file__).parent / "transcripts"
CHAIN = re.compile(r"\b[0-9a-f]{64}\b")  # new in every game
BUTTONS = re.compile(r"\n(  \[.*|Question \d+)")
READING = "check the reading"


def script(board):
    lines = (FOLDER / f"{board}.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line.startswith(("> ", "# "))]


class Round:
    def __init__(self):
        self.random, self.parts = Random(), []
        self.channel = Channel(source=self.roll)

    def roll(self, count, sides):
        return [self.random.randint(1, sides) for _ in range(count)]

    def send(self, line):
        if line.startswith("# "):
            self.random.seed(line)  # so that one more die in a turn changes no other turn
            self.parts.append(line)
            return
        text = BUTTONS.sub("", CHAIN.sub("…", self.channel.ok(line[2:])))
        if READING in text and READING in self.parts[-1]:  # which has just been replaced
            self.parts[-1] = self.parts[-1].partition("\n")[0]
        self.parts.append(f"{line}\n{text}")

    @property
    def text(self):
        return "\n\n".join(self.parts) + "\n"


def play(board):
    round = Round()
    with patch.object(odds, "BUDGET", ANY):  # or a slow moment would turn exact odds into a sample
        for line in script(board):
            round.send(line)
    return round


if __name__ == "__main__":
    for file in sorted(FOLDER.glob("*.txt")):
        file.write_text(play(file.stem).text, encoding="utf-8", newline="\n")
