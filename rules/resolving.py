"""From a group's choices to a `Ruleset`: packs opened, needs met, conflicts refused."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.board.model import Board
from rules.board.own import map_bound
from rules.catalogue import dice_modes, pack_of, packs, switches, versions
from rules.custom.playing import with_own_units
from rules.dice.modes import DEFAULT_MODE, MODES
from rules.editions import DEFAULT_EDITION, Edition, editions
from rules.errors import Illegal, Refusal
from rules.hooks import OWN_PACK, RULES, Setting
from rules.notation.names import read_choice
from rules.notation.rules import Pick, read_params, read_picks, write_setting
from rules.notation.text import fold
from rules.ruleset import OwnPack, Ruleset
from rules.wording import listed

NO_MAP = Board("", "")
SHORT_NAMES = {"ll": "low-luck", "nl": "no-luck", "normal": "dice", "standard": "dice"}


def read_edition(text: str) -> str:
    return read_choice(text, {id: edition.name for id, edition in editions().items()}, "edition")


def own_names(own: OwnPack | None) -> dict[str, str]:
    """The ids and names of a game's own pack and its rules."""
    return {OWN_PACK: own.name} | {id: rule.name for id, rule in own.rules.items()} if own else {}


def read_rules(text: str, own: OwnPack | None = None) -> list[Pick]:
    names = switches() | dice_modes() | own_names(own)
    try:
        return read_picks(text, names, "rule")
    except Refusal:
        typed = (item.strip(" -").casefold() for item in text.split(","))
        if printed := next((id for id in typed if id in RULES and id not in names), ""):
            raise Illegal(
                f"{printed} comes with an edition and has no switch. /rules list shows what has."
            ) from None
        raise


def resolve(
    edition: str = DEFAULT_EDITION,
    dice: str = "",
    rules: str = "",
    *,
    game: bool = False,
    board: bool = False,
    powers: Iterable[str] = (),
    map: Board = NO_MAP,
    own: OwnPack | None = None,
) -> Ruleset:
    """The ruleset for an edition, a dice mode and a list of rules, each as a player types it.

    `game` adds the edition's rules that make sense only over whole turns, and `board` those
    that need the whole position. `powers` narrows the edition's powers to a board's, and
    `map` has the territories that a parameter may name. `own` is a rules file.
    Raises a `Refusal` for unknown names and for conflicts.
    """
    sheet = editions()[read_edition(edition)]
    unfit = set(map_bound()).difference(map.keeps) if map.roster else set()
    printed = Ruleset(
        edition=sheet.id,
        name=sheet.name,
        powers=map.roster or {id: sheet.powers[id] for id in tuple(powers) or sheet.powers},
        units=sheet.units | map.units,
        facilities=sheet.facilities,
        dice=usual_setting(sheet, DEFAULT_MODE),
        rules=tuple(
            usual_setting(sheet, id)
            for id in sorted(
                [*sheet.rules, *[*sheet.game_rules] * game, *[*sheet.board_rules] * board]
            )
            if id not in unfit
        ),
        own=own,
    )
    picks = read_picks(SHORT_NAMES.get(fold(dice), dice), dice_modes(), "dice mode")
    picks += read_rules(rules, own)
    return amend(printed, picks, map) if picks else printed


def usual_setting(sheet: Edition, id: str) -> Setting:
    rule = RULES[id]
    defaults = {
        name: () if param.home not in ("", sheet.id) else param.default
        for name, param in rule.params.items()
    }
    params = defaults | sheet.rules.get(id, {}) | sheet.game_rules.get(id, {})
    params |= sheet.board_rules.get(id, {}) | sheet.options.get(id, {})
    # As they will be after a save, so that a loaded game equals the one that was stored.
    params = {k: list(v) if isinstance(v, tuple) else v for k, v in params.items()}
    return Setting(id, params, rule.modifiers)


def as_on_board(ruleset: Ruleset) -> Ruleset:
    """A table's rules, with those that its edition adds when the referee holds the board."""
    sheet = editions()[ruleset.edition]
    settings = {id: usual_setting(sheet, id) for id in sheet.board_rules}
    settings |= {setting.id: setting for setting in ruleset.rules}
    return replace(ruleset, rules=tuple(settings[id] for id in sorted(settings)))


def lacking(ruleset: Ruleset, id: str) -> list[str]:
    """What a rule needs that a game does not have."""
    have = {*ruleset.powers, *ruleset.facilities}
    have |= {id for id, unit in ruleset.units.items() if not unit.retired}
    have |= set(editions()[ruleset.edition].features)
    wanted = [*RULES[id].requires, *(w for need in RULES[id].needs for w in RULES[need].requires)]
    lacks = [name.replace("_", " ") for name in dict.fromkeys(wanted) if name not in have]
    return [words for power, words in RULES[id].unless.items() if power in have] or lacks


def amend(ruleset: Ruleset, picks: list[Pick], map: Board = NO_MAP) -> Ruleset:
    """The ruleset with rules switched and set. Those not named stay as they were frozen."""
    sheet = editions()[ruleset.edition]
    picks = [each for pick in picks for each in _opened(ruleset, pick)]
    chosen = {s.id: s for s in ruleset.rules if RULES[s.id].switch}
    for id, rule in ruleset.own.rules.items() if ruleset.own else ():
        if any(pick.id == id for pick in picks):
            chosen[id] = Setting(id, {}, rule.modifiers)
    off = {id for pick in picks if not pick.on for id in _members(pick.id, every=True)}
    brought = _open_packs(ruleset, [p for p in picks if p.on and p.id in packs()], chosen)
    for pick in (p for p in picks if p.on and p.id not in MODES and p.id not in packs()):
        if lacks := lacking(ruleset, pick.id):
            raise Illegal(f"{pick.id} needs {listed(lacks)}, which this game lacks. Leave it out.")
        chosen[pick.id] = _tuned(chosen.get(pick.id) or usual_setting(sheet, pick.id), pick, map)
    chosen = {id: setting for id, setting in chosen.items() if id not in off}
    _meet_needs(sheet, chosen, off)
    for setting in chosen.values():
        for needed in (id for id in _needs(setting) if id not in RULES[setting.id].needs):
            if lacks := lacking(ruleset, needed):
                raise Illegal(
                    f"{write_setting(setting)} needs {needed}, and so {listed(lacks)}, which this "
                    "game lacks. Leave that unset."
                )
    replaced = {id for rule in chosen for id in RULES[rule].replaces}
    kept = {s.id: s for s in ruleset.rules if not RULES[s.id].switch}
    back = {id for gone in off & RULES.keys() for id in RULES[gone].replaces if id in sheet.rules}
    printed = {id: usual_setting(sheet, id) for id in back} | kept
    settings = {id: s for id, s in printed.items() if id not in replaced} | chosen
    dice = _dice(sheet, ruleset.dice, [pick for pick in picks if pick.id in MODES])
    _check_conflicts({dice.id: dice} | settings, brought, {p.id for p in picks if p.on})
    rules = tuple(settings[id] for id in sorted(settings))
    return with_own_units(replace(ruleset, dice=dice, rules=rules))


def _opened(ruleset: Ruleset, pick: Pick) -> list[Pick]:
    """A game's own pack stands for its rules, and for those of ours that it lists."""
    if pick.id != OWN_PACK or not (own := ruleset.own):
        return [pick]
    if pick.params:
        raise Illegal(f"{pick.id} is a pack. Give parameters to one of its rules.")
    used = [each for text in own.uses for each in read_rules(text)]
    if not pick.on:
        sheet = editions()[ruleset.edition]
        usual = {*sheet.rules, *sheet.game_rules, *sheet.board_rules}
        ids = (id for each in used if each.on for id in _members(each.id))
        used = [Pick(id, False, {}) for id in ids if id not in usual]
    return [*(Pick(id, pick.on, {}) for id in own.rules), *used]


def adopt(ruleset: Ruleset, own: OwnPack, map: Board = NO_MAP) -> Ruleset:
    """The ruleset with a rules file switched on, in place of any that it had."""
    going = _opened(ruleset, Pick(OWN_PACK, False, {})) if ruleset.own else []
    ruleset = replace(ruleset, own=own)
    coming = _opened(ruleset, Pick(OWN_PACK, True, {}))
    stay = {id for pick in coming if pick.on for id in _members(pick.id)}
    stay |= {need for id in stay for need in RULES[id].needs}
    return amend(ruleset, [*(pick for pick in going if pick.id not in stay), *coming], map)


def _open_packs(ruleset: Ruleset, picks: list[Pick], chosen: dict[str, Setting]) -> dict[str, str]:
    """Add the packs' rules that fit the game to `chosen`, and say which pack brought each."""
    sheet = editions()[ruleset.edition]
    brought: dict[str, str] = {}
    for pick in picks:
        if pick.params:
            raise Illegal(f"{pick.id} is a pack. Give parameters to one of its rules.")
        for rival in versions(pick.id):
            if rival in brought.values() or plays_pack(ruleset, rival):
                raise Illegal(
                    f"{pick.id} conflicts with {rival}, another version of the same pack. "
                    "Leave one out, or switch it off first."
                )
        pack = packs()[pick.id]
        for id in (id for id in pack.rules if not lacking(ruleset, id)):
            setting = chosen.get(id) or usual_setting(sheet, id)
            chosen[id] = replace(setting, params=setting.params | pack.params.get(id, {}))
            brought[id] = pick.id
    return brought


def plays_pack(ruleset: Ruleset, id: str) -> bool:
    """Whether all of a pack that fits the game is on, set as the pack sets it."""
    pack, played = packs()[id], {setting.id: setting.params for setting in ruleset.rules}
    return all(
        rule in played and played[rule] | pack.params.get(rule, {}) == played[rule]
        for rule in pack.rules
        if not lacking(ruleset, rule)
    )


def _needs(setting: Setting) -> list[str]:
    rule = RULES[setting.id]
    given = (param for name, param in rule.params.items() if setting.params.get(name))
    return [*rule.needs, *(param.needs for param in given if param.needs)]


def _meet_needs(sheet: Edition, chosen: dict[str, Setting], off: set[str]) -> None:
    wanted = list(chosen)
    for id in wanted:
        for needed in _needs(chosen[id]):
            if needed in chosen or set(RULES[needed].replaces) & set(sheet.rules):
                continue
            if needed in off:
                needy = sorted(rule for rule in chosen if needed in _needs(chosen[rule]))
                verb, all_of = ("needs", "both") if len(needy) == 1 else ("need", "them all")
                raise Illegal(f"{listed(needy)} {verb} {needed}. Switch {all_of} off, or keep it.")
            chosen[needed] = usual_setting(sheet, needed)
            wanted.append(needed)


def _tuned(setting: Setting, pick: Pick, map: Board = NO_MAP) -> Setting:
    params = read_params(RULES[setting.id], pick.params, map)
    return replace(setting, params=setting.params | params)


def _dice(sheet: Edition, dice: Setting, picks: list[Pick]) -> Setting:
    wanted = list(dict.fromkeys(pick.id for pick in picks if pick.on))
    if len(wanted) > 1:
        raise Illegal(f"A game has one dice mode. Choose {listed(wanted, 'or')}.")
    for pick in sorted(picks, key=lambda pick: pick.on):
        if pick.on:
            dice = _tuned(dice if dice.id == pick.id else usual_setting(sheet, pick.id), pick)
        elif pick.id == dice.id:
            dice = usual_setting(sheet, DEFAULT_MODE)
    return dice


def _members(id: str, every: bool = False) -> tuple[str, ...]:
    pack = packs().get(id)
    return (id,) if pack is None else pack.members if every else pack.rules


def _check_conflicts(
    settings: dict[str, Setting], brought: dict[str, str], asked: set[str]
) -> None:
    """Name every clash at once, so that two packs are not reconciled one refusal at a time."""

    def named(id: str) -> str:
        return f"{id} (pack {brought.get(id) or pack_of(id)})" if pack_of(id) else id

    clashes, example = [], ""
    for id in sorted(settings):
        for rival in (rival for rival in RULES[id].conflicts if rival in settings):
            terms, params = RULES[id].tolerates.get(rival, {}), settings[rival].params
            if not terms or params | terms != params:
                unless = "".join(f" unless {key}={value}" for key, value in terms.items())
                clashes.append(f"{named(id)} conflicts with {named(rival)}{unless}.")
                spare = (each for each in (id, rival) if each not in asked)
                example = example or next(spare, "")
    if clashes:
        each = " of each pair" * (len(clashes) > 1)
        how = f", for instance by listing -{example} too" * bool(example)
        raise Illegal(f"{' '.join(clashes)} Leave one{each} out{how}.")


def remarks(ruleset: Ruleset, text: str, map: Board = NO_MAP) -> list[str]:
    """What a group should know of the rules it has just chosen."""
    picks = (each for pick in read_rules(text, ruleset.own) for each in _opened(ruleset, pick))
    members = [id for pick in picks if pick.on for id in _members(pick.id)]
    touched = {*members, *(need for id in members for need in RULES[id].needs)}
    lines = [
        f"Left out: {id}, which needs {listed(lacks)}."
        for id in members
        if (lacks := lacking(ruleset, id))
    ]
    for setting in (setting for setting in ruleset.rules if setting.id in touched):
        for name, param in RULES[setting.id].params.items():
            value = setting.params.get(name)
            unmapped = param.territories and value and map.places and not map.among(value)
            if unmapped or (param.home and not value):
                what = "territories" if unmapped else "sea zones"
                lines.append(
                    f"{setting.id} waits for your list of {what}: /rules set {setting.id} {name}=…"
                )
    return lines


def unset_thresholds(ruleset: Ruleset) -> list[str]:
    """The ways of winning that wait for the group's number."""
    return [
        f"{setting.id} has no {name} yet, so nobody wins by it: /rules set {setting.id} {name}=…"
        for setting in ruleset.rules
        for name, param in RULES[setting.id].params.items()
        if param.threshold and setting.params.get(name) is None
    ]
