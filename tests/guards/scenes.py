"""Games stopped at each moment when somebody is asked for something, with the same cast in all.

@gm opened the game and @admin may manage the server; neither plays. @mover has the turn, and @ally
is on his side. @enemy is whom he attacks, and @other is on that side. @mover and @enemy are away:
@deputy plays for the first and @standin for the second. @onlooker only reads the channel.
"""

from functools import cache
from typing import NamedTuple

from tests.guards.room import Room

SEATS = {"mover": "germany", "ally": "japan, italy", "enemy": "ussr", "other": "uk, us"}
PACIFIC = {"mover": "allies", "enemy": "japan"}
AWAY = ("@mover /away until:9 days deputy:@deputy", "@enemy /away until:9 days deputy:@standin")


def opened(options, seats=SEATS):
    return (f"@gm /game new {options}", *(f"@{p} /game join {own}" for p, own in seats.items()))


def started(options, seats=SEATS):
    return (*opened(options, seats), "@gm /game start", *AWAY)


TABLE = (
    *started("board:aa50-1942 rules:chain-of-command, ports, technology"),
    "@gm /officer appoint power:germany rank:3 zone:Baltic",
    "@gm /officer appoint power:ussr rank:5 zone:Karelia branch:army",
)
ATTACK = "/attack zone:Karelia units:3 tank from:Baltic defenders:2 inf 1 UK ftr against:ussr"
IN_TURN = (
    *TABLE,
    "@gm /edit zone:Germany damage:2",
    "@gm /edit zone:Germany port:1 dd from sz5",
    "@gm /edit zone:Poland units:2 inf",
    "@mover /buy 1 inf",
)
DECLARED = (*TABLE, f"@mover {ATTACK}")
ATTACKED = (*DECLARED, "@mover /answer ask")
CAPTOR = (
    *TABLE,
    "@gm /officer appoint power:ussr rank:1 zone:Archangel",
    "@gm /edit officer:3 captor:germany zone:Germany",
    "@gm /officer appoint power:ussr rank:1 zone:Archangel",
    "@gm /edit officer:4 captor:germany zone:Germany",
    "@gm /edit officer:1 captor:ussr zone:Russia",
    "@mover /move units:1 inf from:Germany to:Poland",
)
BOARD = (
    *started("board:aa50-1941 style:board rules:technology, ports"),
    "@gm /edit zone:Germany damage:2",
)
MOVING = (*BOARD, "@mover /buy 1 inf", "@mover /done")
INVADING = (*MOVING, "@mover /attack zone:Baltic units:3 inf from:Poland")

SCENES = {
    "no game": (),
    "lobby": opened("board:aa50-1942", {**SEATS, "other": "uk"}),
    "table": IN_TURN,
    "draft": (*IN_TURN, "@mover /turn 3 tank baltic -> karelia vs 2 inf"),
    "quiet draft": (*IN_TURN, "@mover /turn buy 1 inf"),
    "unclear draft": (*TABLE, "@ally /turn buy 1 inf"),
    "declared": DECLARED,
    "attacked": ATTACKED,
    "fighting": (*ATTACKED, "@enemy /answer ready"),
    "undo asked": (*TABLE, "@gm /edit zone:Poland units:2 inf", "@mover /game undo"),
    "rule asked": (*TABLE, "@mover /rules on cruiser-asw"),
    "captor": CAPTOR,
    "exchange": (*CAPTOR, "@mover /pow exchange 3"),
    "vanished": (*TABLE, "@mover /attack zone:Egypt units:1 tank defenders:1 inf", "@mover /fight"),
    "ending": (*TABLE, "@gm /game end"),
    "new master": (*TABLE, "@gm /game end", "@gm /game settings master:@other"),
    "ended": (*TABLE, "@gm /game end confirm:yes"),
    "buying": BOARD,
    "moving": MOVING,
    "invading": INVADING,
    "invaded": (*INVADING, "@mover /fight"),
    "regrouping": (*MOVING, "@mover /done"),
    "placing": (*MOVING, "@mover /done", "@mover /done"),
    "peace": (
        *started("board:europe-1940 style:board", {**SEATS, "ally": "italy"}),
        "@mover /done",
    ),
    "points": (
        *started("board:pacific-1940 rules:victory-points", {"mover": "japan", "enemy": "allies"}),
        "@mover /buy 1 inf",
    ),
    "joint": started(
        "board:pacific-1940 rules:joint-allied-turn",
        {"mover": "us, china", "ally": "uk, anzac", "enemy": "japan"},
    ),
    "pacific": (
        *started("board:pacific-2001 style:board rules:china-loans, secret-variants", PACIFIC),
        "@gm /edit turn:us phase:combat_move",
    ),
}

# What @enemy keeps from everyone but his deputy, in two versions that nobody else can tell apart.
SECRETS = (
    ("/orders lose bomber, inf; retreat at 97 units", "/orders never submerge"),
    ("/turn text:buy 97 inf", "/turn text:buy 1 sub; buy 1 bomber"),
    ("/officer assign officer:2 zone:Karelia points:1", "/officer assign 2 zone:Karelia points:0"),
)
# How many of them, if not two. Any order calls off an ending, and with a draft and no question
# of his own, his /answer is taken to be about the draft.
SECRETS_KEPT = {
    **dict.fromkeys(("no game", "ended", "ending", "new master"), 0),
    **dict.fromkeys(("lobby", "declared", "fighting"), 1),
    "attacked": 3,
}


class Scene(NamedTuple):
    room: Room
    dump: bytes
    twin: bytes  # the same but for the secrets


@cache
def scene(name):
    room = Room()
    if SCENES[name]:
        room.play(*SCENES[name])
    room.face = 1  # or a battle that is fought to the end would have none
    if name == "vanished":
        room.wait(days=5)
    base, dumps = room.dump(), []
    kept = SECRETS_KEPT.get(name, 2)
    for version in (1, 0):
        room.restore(base)
        for secret in SECRETS[:kept]:
            assert not room.line(f"@enemy {secret[version]}").error, secret
        dumps.append(room.dump())
    return Scene(room, dumps[1], dumps[0])
