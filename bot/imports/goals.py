"""What a TripleA game is played for, and the rules of its own that it is played by."""

import re
from collections.abc import Iterator
from typing import Any

from bot.imports.game_file import GameFile
from bot.imports.players import Players
from bot.imports.units import lore
from bot.imports.zones import Zones
from rules.custom.spellings import usual
from rules.wording import counted

HOLDING = {"alliedownershipterritories": False, "directownershipterritories": True}
# By its switch: the name of the number of cities, and that number where a file gives none.
VICTORIES = {
    "projection of power": ("projection of power", 13),
    "honorable surrender": ("honorable victory", 15),
    "total victory": ("total victory", 18),
}
HANDLED = ("territory", "unit", "canal", "unitsupport", "rules", "player", "relationshiptype")
SUBJECTS = {
    "trigger": "Triggers",
    "politicalaction": "Political actions",
    "useraction": "Special actions",
    "territoryeffect": "Terrain effects",
    "techability": "The effects of its technologies",
}


def objectives(game: GameFile, players: Players, zones: Zones) -> Iterator[dict[str, Any]]:
    """Those that ask only for land to be held, and perhaps for a war."""
    for rule in (rule for rule in game.attachments["rules"] if "objectivevalue" in rule.options):
        player = game.players.named(rule.source, rule.to)
        ipcs, terms = (
            rule.options["objectivevalue"].number(),
            rule.options.keys() - {"objectivevalue", "atwarplayers"},
        )
        key = next(iter(terms)) if len(terms) == 1 else ""
        names = rule.options[key]["value"].split(":") if key in HOLDING else []
        held = list(dict.fromkeys(map(game.territories.find, names)))
        count = rule.options[key]["count"].casefold() if held else ""
        war = rule.options.get("atwarplayers")
        foes = [players.names.get(name, "") for name in war["value"].split(":")] if war else []
        if war and (war["count"] not in ("", "1") or not players.powers.keys() >= set(foes)):
            held = []
        paid = players.named(player) in (*players.powers, *players.treasuries)
        if not (
            held and all(held) and paid and 0 < ipcs < 1000 and "national-objectives" in game.rules
        ):
            if ipcs:
                name = re.sub("^objectiveattat?chment_?", "", rule.name, flags=re.I).replace(
                    "_", " "
                )
                game.leave_out(
                    "Objectives that ask for more than land",
                    name if player in name else f"{player} {name}",
                )
            continue
        needed = rule.options[key].number("count") if count not in ("", "each") else 0
        yield {
            "power": players.named(player),
            "ipcs": ipcs,
            "hold": [zones.names[zone] for zone in held],
            "needed": min(max(0, needed), len(held)),
            "each": count == "each",
            "own": HOLDING[key],
            "war-with": foes,
        }


def victory(game: GameFile, players: Players, cities: int) -> Iterator[dict[str, Any]]:
    chosen = [name for switch, name in VICTORIES.items() if game.is_on(switch)]
    for side in dict.fromkeys(power["side"] for power in players.powers.values()):
        found = ((game.properties.get(f"{side.casefold()} {name} vcs"), n) for name, n in chosen)
        wanted = (entry.number() if entry else default for entry, default in found)
        counts = [count for count in wanted if 0 < count <= cities]
        if counts:
            yield {"side": side, "cities": min(counts), "at-round-end": True}
        else:
            game.leave_out("Ways to win that are no count of cities", side)


def keeps(game: GameFile, players: Players) -> list[str]:
    """The printed rules that the map shows signs of. What else its players have is left out."""
    known = usual("powers", "power")
    on_zones = {key for options in game.zone_options.values() for key in options}
    signs: dict[str, set[str]] = {}
    for rule in (*game.attachments["rules"], *game.attachments["player"]):
        player = game.players.find(rule.to)
        signs.setdefault(known.get(player), set()).update(rule.options)
        # The rest are conditions, which only objectives, triggers and politics use.
        if rule.name.casefold().startswith(("rulesatta", "playeratta")):
            names = (f"{player} {option['name']}" for option in rule.options.values())
            game.leave_out("Rules of single players", *names)
    playing = {known.get(name) for name in players.powers}
    kept = [
        id
        for id, sign in lore()["keeps"].items()
        if id in game.rules
        and sign["power"] in playing
        and not (signs.get(sign["power"], set()) | on_zones).isdisjoint(sign["options"])
    ]
    if kept:
        game.leave_out("Its own version of these, which are played as printed instead", *kept)
    return kept


def note_the_rest(game: GameFile) -> None:
    for kind, found in game.attachments.items():
        if kind == "tech":
            known = (f"{a.to} {o['name']}" for a in found for o in a.options.values() if o.flag())
            for name in known:
                game.leave_out("Technologies known from the start", name)
        elif kind in SUBJECTS:
            game.leave_out(f"{SUBJECTS[kind]} ({len(found):,})")
        elif found and kind not in HANDLED:
            game.leave_out("Attachments of other kinds", kind)
    if any(game.root.all("relationship")):
        hint = " (keeps: [politics] in the file plays the printed ones)" * (
            "politics" in game.rules
        )
        game.leave_out(f"Politics. All opposed powers start at war{hint}")
    if game.is_on("tech development"):
        game.leave_out("Its technology. /rules on technology plays ours, where the edition has it")
    if switches := [entry["name"] for entry in game.properties.values() if entry.flag()]:
        what = counted(len(switches), "rule option")
        game.leave_out(f"Its {what}, as play follows the rules of {game.edition.name}", *switches)
