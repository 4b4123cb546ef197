"""Every command, button, menu and form, sent by everyone who could send it."""

import re
from collections import defaultdict
from functools import cache

import pytest

from bot.app import declarations
from bot.render.cards import Action
from rules.engine import questions
from tests.custom.samples import CLUB, GAME
from tests.guards.rights import ANYONE, COMMANDS, CONTROLS, ENEMY, MOVER, NOBODY, TYPED_IN
from tests.guards.room import HERE, clicked, typed, user
from tests.guards.scenes import SCENES, scene

ELSEWHERE = {"another channel": ("200", HERE[1]), "another server": ("300", "2")}

SECRET = re.compile(r"\b97 ")  # in the enemy's orders and draft. A random hash can end in 97 too


@cache
def export():
    room, dump, _ = scene("table")
    room.restore(dump)
    return room.line("@gm /game export").posts[0].files[0].content


def upload_for(action):
    files = {"game.json": export, "strait.xml": GAME.encode, "club.yaml": CLUB.encode}
    return files.get(action.options.get("file"), bytes)()


def sent(name, player, action):
    """What he gets, on a fresh copy. A refusal must change nothing."""
    upload = upload_for(action)
    room, dump, _ = scene(name)
    room.restore(dump)
    seen = room.send(player, action, upload=upload)
    case = f"@{player} sends {action} in the scene {name!r}"
    if seen.error:
        assert not (seen.cards or seen.form or seen.data), case
    if seen.error or (seen.form and name != "vanished"):  # where a click is a sign of life
        assert room.holds(dump), case
    if player not in ENEMY:
        assert not SECRET.search(f"{seen.text} {seen.form}"), case
    return seen


def tried_by_all(name, action):
    """A refusal must also read the same if the enemy's secrets are different."""
    tries = {player: sent(name, player, action) for player in sorted(ANYONE)}
    room, dump, twin = scene(name)
    for player, seen in tries.items():
        if seen.error and player not in ENEMY and twin != dump:
            room.restore(twin)
            assert room.send(player, action, upload=upload_for(action)) == seen, (player, action)
    return tries


TRIED = {}


def accepted(name, action):
    """What each is shown whom the referee does not refuse, and what the others are told."""
    if (key := (name, repr(action))) not in TRIED:
        TRIED[key] = tried_by_all(name, action)
    tries = TRIED[key]
    refusals = {player: seen.error for player, seen in tries.items() if seen.error}
    return {player: seen for player, seen in tries.items() if not seen.error}, refusals


def test_every_command_is_in_the_table():
    listed = {typed(line)[1].command for _, line, _ in COMMANDS}
    missing = [
        f'("table", "{command.usage}", WHO),'
        for name, command in declarations.COMMANDS.items()
        if name not in listed
    ]
    assert not missing, (
        "Say who may send each new command. Add a row to COMMANDS in tests/guards/rights.py, "
        "with a scene of scenes.py in which the line works:\n" + "\n".join(missing)
    )


@pytest.mark.parametrize(
    ("name", "line", "who"), COMMANDS, ids=[f"{r[0]}: {r[1]}" for r in COMMANDS]
)
def test_a_command_is_taken_from_those_who_may_and_from_nobody_else(name, line, who):
    taken, refusals = accepted(name, typed(line)[1])
    assert set(taken) == who, {player: refusals[player] for player in who - set(taken)}
    assert not any(seen.form for seen in taken.values()), "the row needs more options"


def kind(action):
    """Controls of one kind differ only in their game, zone, number or the like."""
    told = {"confirm", "until"}
    options = (f"{k}={v}" if k in told else k for k, v in action.options.items() if k != "game")
    return " ".join([f"/{action.command}", *sorted(options)])


def filled(form, name):
    """The form as it is sent back, and who may send it if it holds a line of the table."""
    fields = {field.option: field.text or TYPED_IN.get(field.option, "") for field in form.fields}
    fixed = clicked(form.action).options
    if "filled" not in fixed:
        return [(Action(form.action.command, fields | fixed), None)]
    rows = [(typed(line)[1], who) for at, line, who in COMMANDS if at == name]
    return [
        (Action(row.command, dict.fromkeys(fields, "") | row.options | fixed), who)
        for row, who in rows
        if row.command == form.action.command and row.options.keys() <= fields.keys()
    ][:1]


def entitled(name, action):
    if "question" in action.options:
        room, dump, _ = scene(name)
        room.restore(dump)
        asked = {str(question.id): question.power for question in questions(room.game.state)}
        players = {"germany": MOVER, "ussr": ENEMY, "uk": {"other"}, None: NOBODY}
        return players[asked.get(action.options["question"])]
    rows = (who for _, line, who in COMMANDS if typed(line)[1].command == action.command)
    return CONTROLS.get(kind(action), next(rows, NOBODY))


def buttons(cards):
    return [(clicked(button.action), None) for card in cards for button in card.buttons]


@cache
def controls():
    """Follow the cards of every scene to their buttons and menus, and those to their forms.

    A kind is tried from scene to scene until it has worked for all who may. Answers, and the
    buttons that end a phase, are tried in every scene that has them.
    """
    found, settled, forms, unsettled = [], set(), [], {}
    for name in SCENES:
        rows = [typed(line)[1] for at, line, _ in COMMANDS if at == name]
        shown = [seen for row in rows for seen in accepted(name, row)[0].values()]
        queue = buttons([*reversed(scene(name).room.cards), *(c for s in shown for c in s.reply)])
        queue += [each for form in forms for each in filled(form, name)]
        queue += [(action, None) for action in unsettled.values() if not action.options]
        tried = set()
        for action, who in queue:
            key = kind(action), action.options.get("question") and action.options.get("pick")
            if key in tried or (key in settled and action.command not in ("answer", "done")):
                continue
            tried.add(key)
            who, (taken, _) = who or entitled(name, action), accepted(name, action)
            found.append((name, action, who, taken))
            unsettled[key] = action
            opened = [seen.form for seen in taken.values() if seen.form][:1]
            if opened or (taken and taken.keys() >= who):
                settled.add(key)
                del unsettled[key]
            queue += buttons(card for seen in taken.values() for card in seen.reply)
            queue += [each for form in opened for each in filled(form, name)]
            forms += [form for form in opened if "filled" in form.action.options]
    return found


def test_a_control_works_for_those_who_may_and_for_nobody_else():
    wrong, took, owed = set(), defaultdict(set), defaultdict(set)
    for name, action, who, taken in controls():
        if taken and all(seen.form for seen in taken.values()):
            continue  # to open a form does nothing, and sending it is a control of its own
        took[kind(action)] |= taken.keys()
        owed[kind(action)] |= who
        if extra := taken.keys() - who:
            wrong.add(f"{kind(action)} works for {sorted(extra)} in {name!r}")
    wrong |= {f"{k} never works for {sorted(owed[k] - took[k])}" for k in owed if owed[k] - took[k]}
    assert not wrong, "\n".join(["If this is right, add it to CONTROLS:", *sorted(wrong)])


def test_the_cards_lead_to_every_command_and_every_listed_control():
    actions = [action for _, action, _, _ in controls()]
    assert {action.command for action in actions} == set(declarations.COMMANDS)
    assert set(map(kind, actions)) >= set(CONTROLS)


@pytest.mark.parametrize("where", ELSEWHERE.values(), ids=ELSEWHERE)
def test_nothing_sent_from_elsewhere_touches_or_shows_this_game(where):
    """@admin has a game of his own in the other channel. @enemy writes from a server with none."""
    player = "admin" if where[1] == HERE[1] else "enemy"
    actions = defaultdict(dict)
    for name, action in [
        *((name, typed(line)[1]) for name, line, _ in COMMANDS),
        *((name, action) for name, action, _, taken in controls() if taken),
    ]:
        actions[name][kind(action)] = action
    for name in (name for name in actions if SCENES[name]):
        room, dump, _ = scene(name)
        room.restore(dump)
        if player == "admin":
            room.play("@admin /game new board:open", "@admin /game join all", where=where)
            room.play("@admin /game start", where=where)
        dump, before = room.dump(), room.record()
        for action in actions[name].values():
            room.restore(dump)
            seen = room.send(player, action, where, upload_for(action))
            assert room.record() == before, action
            if "game" in action.options:
                assert "earlier game" in seen.error, action
            if action.command != "game import":
                told = f"{seen.text} {seen.form} {seen.data}"
                assert not any(word in told for word in (user("mover"), user("gm"))), action
                assert not SECRET.search(told), action
