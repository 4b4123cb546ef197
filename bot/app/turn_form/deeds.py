"""The commands that a form's lines can stand for, and the place of each in a turn."""

from dataclasses import dataclass, field

from bot.app.declarations import COMMANDS
from rules.errors import Illegal, Malformed

PHASES = ("research", "purchase", "combat_move", "noncombat_move", "mobilize", "end")
AFTER_BATTLES = PHASES[3:]
# The commands that a line may spell out, each with its phase where no heading gives one.
SPELT = {
    "research": "research",
    **dict.fromkeys(("buy", "repair"), "purchase"),
    **dict.fromkeys(("war", "attack", "mission", "officer assign", "port leave"), "combat_move"),
    **dict.fromkeys(("move", "officer move", "port enter", "pow transfer"), "noncombat_move"),
    "place": "mobilize",
}
VERBS = {
    "research": "research",
    "buy": "buy",
    "repair": "repair",
    "war": "war",
    "assign": "officer assign",
    "officer": "officer move",
    "dock": "port enter",
    "sail": "port leave",
    "place": "place",
}


@dataclass
class Deed:
    """One command. `lines` index the sheet's."""

    lines: tuple[int, ...]
    phase: str
    command: str
    options: dict[str, str] = field(default_factory=dict)
    survivors: bool = False  # whether it means only those of the aircraft that are left
    rank: int = 0  # within its phase
    added: dict[str, int] = field(default_factory=dict)  # the last line to add to each option

    def __getitem__(self, option: str) -> str:
        return self.options.get(option, "")


def rank_of(command: str) -> int:
    """War comes before the attacks, and officers after those that they join."""
    return -1 if command == "war" else 2 * command.startswith("officer")


def read_command(text: str) -> tuple[str, dict[str, str]]:
    """A line that is a whole command, with its options."""
    usable = [name for name in SPELT if name in COMMANDS]
    name = next((n for n in usable if f"{text.casefold()} ".startswith(f"/{n} ")), None)
    if name is None:
        raise Illegal(f"Send that by itself. A form takes only /{', /'.join(usable)}.")
    command = COMMANDS[name]
    lead, pairs = command.split(text[len(name) + 1 :])
    pairs = [(command.options[0].name, lead)] * bool(lead.strip()) + pairs
    options = {option: value.strip() for option, value in pairs}
    missing = [o for o in command.options if o.required and not options.get(o.name)]
    if missing or len(options) < len(pairs):
        raise Malformed(f"Give each option once: {command.usage}.")
    return name, options
