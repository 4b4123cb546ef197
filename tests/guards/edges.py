"""Each limit that the manual states, at its edge and just past it. capped.py runs these."""

import gzip
from itertools import product

from tests.custom.samples import GAME, zipped
from tests.guards.capped import QUICK_SECONDS, within
from tests.guards.room import check_fit
from tests.guards.trying import QUICK, SLOW, Edge, edge, in_both_styles, quick, slow

MB = 2**20
NAMES = ["".join(letters).title() + "ia" for letters in product("bcdfghklmnprs", repeat=3)]


@quick
def units_in_one_battle():
    room = Edge()
    assert room.at("/battle attacker:600 inf 400 tank defender:1000 inf").data["rounds"]
    for command in ("battle", "odds"):
        room.past(f"/{command} attacker:600 inf 401 tank defender:1 inf", "1,000 units")
        room.past(f"/{command} attacker:1 inf defender:1001 inf", "1,000 units")
        room.past(f"/{command} attacker:1000 inf defender:1 inf seaborne:all bombard:1 bb", "1,000")
        room.past(f"/{command} attacker:500 trn (501 inf) defender:1 dd", "1,000 units")


@slow
def the_largest_battles():
    room = Edge()
    fleet = "200 sub 200 dd 100 ca 100 cv 200 ftr 100 bb 100 bmb"
    army = "400 inf 200 art 200 tank 100 ftr"
    for command, edition in product(("battle", "odds"), ("aa50", "1940")):
        room.at(f"/{command} attacker:{fleet} defender:{fleet[:-8]} 100 trn edition:{edition}")
        room.at(f"/{command} attacker:{army} 100 bmb defender:{army} 100 aa edition:{edition}")


def massed(style):
    room = Edge(style)
    room.at("@a /edit zone:Poland units:1000 inf")
    room.at("@a /edit zone:East Poland units:1000 tank owner:germany")
    room.at("@a /edit zone:Baltic units:1000 USSR inf")
    if style == "board":
        room.at("@a /done")
    return room


@in_both_styles
def units_in_an_attack(style):
    room = massed(style)
    room.past("@a /edit zone:Poland units:1001 inf", "1,000 units")
    room.past("@a /edit zone:Poland units:+1 tank", "1,000 units")
    room.past("@a /attack zone:Baltic units:1001 inf from:Poland", "1,000 units")
    room.at("@a /attack zone:Baltic units:999 inf from:Poland")
    room.past("@a /attack zone:Baltic units:2 tank from:East Poland", "1,000 units")
    room.at("@a /attack zone:Baltic units:1 tank from:East Poland")
    room.fight()


@in_both_styles
def units_gathered_in_a_zone(style):
    """However large a stack grows, its game can be moved to another channel."""
    room = massed(style)
    if style == "board":
        room.at("@a /done")
    room.at("@a /edit zone:Germany units:999 inf")
    room.at("@a /move units:2 inf from:Poland to:Germany")
    room.at("@a /done")
    export = room.at("@a /game export").posts[0].files[0].content
    Edge().at("/game import game.json", export)


@in_both_styles
def units_bought(style):
    room = Edge(style)
    if style == "board":
        room.at("@a /edit power:germany ipcs:9999")
    room.past("@a /buy 1001 inf power:germany", "1,000 units")
    room.at("@a /buy 1000 inf power:germany")


@quick
def dice_in_a_roll():
    room = Edge("table")
    for most, more in [("1000d100", "1001d6"), ("500@1 500@6", "500@1 501@6")]:
        assert len(room.at(f"/roll {most}").data["faces"]) == 1000
        room.past(f"/roll {more}", "1,000 dice")
    room.at("/roll " + "1@1 " * 1000)
    room.at("/roll LL 6000")
    room.past("/roll LL 6001", "1,000 dice")
    room.past("/roll 1d101", "100 sides")
    room.look()


@in_both_styles
def research_dice(style):
    room = Edge(style, "rules:technology")
    if style == "board":
        room.at("@a /edit power:germany ipcs:9999")
    room.past("@a /research 1001 power:germany", "1,000 dice")
    room.at("@a /research 1000 power:germany")


@in_both_styles
def characters_in_an_option(style):
    room = Edge(style)
    for line, text in [
        ("/edit zone:Poland units:1 inf reason:", "*_😀" * 1333 + "!"),
        ("/orders text:", "lose inf" + " " * 3987 + ", art"),
        ("/turn text:", "*_😀" * 1333 + "x"),
    ]:
        room.at(f"@a {line}{text}")
        room.past(f"@a {line}{text}x", "4,000 characters")
    room.at("@a /game undo reason:" + "*_😀" * 1333 + "!")
    room.look()


@edge(QUICK, ("table",))
@edge(SLOW, ("board",))
def orders_in_a_turn_form(style):
    room = Edge(style)
    if style == "board":
        room.at("@a /edit power:germany ipcs:999")
    room.past("@a /turn text:" + "buy 1 inf;" * 151, "150 orders")
    assert len(room.at("@a /turn text:" + "buy 1 zq;" * 150).data["errors"]) == 150
    form = "Germany's turn;" + "buy 1 inf;" * 149
    assert room.at(f"@a /turn text:{form} confirm:yes").data["declared"]


@quick
def characters_in_a_name():
    room = Edge("table", "board:open rules:officers")
    name = "Ü_😀*" * 15
    room.past(f"@a /attack zone:{name}x units:1 inf against:ussr power:germany", "60 characters")
    room.past(f"@a /orders retreat to {'x' * 61}", "60 characters")
    room.at(f"@a /officer appoint power:germany rank:1 zone:{name} name:{name[:32]}")
    room.past(f"@a /officer name officer:1 name:{name[:33]}", "32 characters")
    room.at(f"@a /attack zone:{name} units:9 inf defenders:1 inf against:ussr power:germany")
    room.at("@a /officer list")
    room.fight()


def board(zones, borders=0, powers=2, sides=2, extra=""):
    """A ring of zones that the first two powers hold by turns, with chords to make up `borders`."""
    near = [[] for _ in range(zones)]
    for number in range(borders or zones):
        step, at = divmod(number, zones)
        near[at].append(NAMES[(at + step + 1) % zones])
    camps = ["axis", "allies", *NAMES[100:]]
    lines = ["powers:"]
    lines += [f"  {NAMES[-1 - n]}: {{side: {camps[n % sides]}}}" for n in range(powers)]
    lines += ["land:"]
    lines += [
        f"  {NAMES[n]}: {{value: 1, owner: {NAMES[-1 - n % 2]}, units: {{infantry: 2}}, "
        f"borders: [{', '.join(near[n])}]}}"
        for n in range(zones)
    ]
    return "\n".join([*lines, extra]).encode()


def on_own_board(style, content):
    room = Edge()
    room.at(f"@a /game new style:{style} file:board.yaml", content)
    for line in ("@a /game join axis", "@b /game join allies", "@a /game start"):
        room.at(line)
    if room.game.state.turn and room.game.state.turn.phase == "purchase":
        room.at("@a /done")
    return room


def invasion(n):
    return f"@a /attack zone:{NAMES[2 * n + 1]} units:2 inf from:{NAMES[2 * n]}"


@in_both_styles
def attacks_in_one_fight(style):
    room = on_own_board(style, board(52))
    form = "".join(f"2 inf {NAMES[2 * n]} -> {NAMES[2 * n + 1]} vs 2 inf;" for n in range(24))
    assert room.at(f"@a /turn text:{form} confirm:yes").data["declared"]
    room.at(invasion(24))
    if style == "table":
        room.past(invasion(25), "25 attacks")
    else:  # where a turn has one /fight, and so no limit
        room.at(invasion(25))
    room.fight()


@edge(SLOW, ("table", "board"))
def the_largest_board(style):
    room = on_own_board(style, board(2000, 20_000))
    room.at(invasion(0) + " defenders:2 inf" * (style == "table"))
    room.fight()
    for line in ("/map", f"/map {NAMES[9]}", f"/zone {NAMES[9]}", "/done", "/rules sheet"):
        room.at(f"@a {line}")
    Edge().at("/game import game.json", room.at("@a /game export").posts[0].files[0].content)


@slow
def borders_of_a_board():
    Edge().past("/game new file:board.yaml", "20,000 borders", board(2000, 20_001))


@quick
def zones_powers_and_sides_of_a_board():
    room = Edge()
    room.past("/game new file:board.yaml", "2,000 zones", board(2001))
    room.past("/game new file:board.yaml", "16", board(4, powers=17))
    room.past("/game new file:board.yaml", "8", board(4, powers=9, sides=9))
    room.at("@a /game new file:board.yaml", board(4, powers=16, sides=8))
    for line in ("/game join all", "/game start", "/game status", "/orders", "/game settings"):
        room.at(f"@a {line}")


@quick
def units_and_modifiers_in_a_rules_file():
    def pack(units, modifiers):
        lines = ["units:", *(f"  {name}: {{like: tank, cost: 9}}" for name in NAMES[:units])]
        lines += ["modifiers:"]
        lines += [
            f"  - {{name: {n}, stat: attack, add: 1, units: [{n}]}}" for n in NAMES[:modifiers]
        ]
        return "\n".join(lines).encode()

    room = Edge("table")
    room.past("@a /rules upload club.yaml", "100", pack(101, 1))
    room.past("@a /rules upload club.yaml", "50", pack(60, 51))
    room.at("@a /rules upload club.yaml", pack(100, 50))
    room.at("@b /answer yes")
    room.at("@a /rules sheet")
    army = ", ".join(f"1 {name}" for name in NAMES[:100])
    room.at(f"/battle attacker:{army} defender:100 inf")


@quick
def what_a_small_file_can_swell_to():
    room = Edge("table")
    room.past("@a /rules upload club.yaml", "20 levels", b"name: " + b"[" * 21 + b"]" * 21)
    room.past("@a /rules upload club.yaml", "20 levels", b"[" * MB)
    laughs = "a0: &a0 [x]\n" + "".join(
        f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(15)
    )
    room.past("@a /rules upload club.yaml", "200,000", laughs.encode())
    accents = "name: a" + "\u0301\u0316" * 100_000
    room.past("@a /rules upload club.yaml", "30 accents", accents.encode())
    Edge().past("/game import f", "5,000,000 values", gzip.compress(b"[]," * 2_500_001, 1))
    room.past("/import-map map.xml", "20 levels", b"<game>" * 100_000)
    entity = b'<!DOCTYPE game [<!ENTITY a "aaaa">]><game>&a;</game>'
    room.past("/import-map map.xml", "entity", entity)
    elements = "".join(f'<element name="e{n}"/>' for n in range(600))
    bomb = GAME.replace("<variableList>", f'<variableList><variable name="V">{elements}</variable>')
    room.past("/import-map map.xml", "300,000", bomb.replace("$Land$^$Two$", "$V$^$V$").encode())


UPLOADS = ("@a /game new file:f", "@a /game import f", "@a /import-map f")


@quick
def bytes_in_an_upload():
    for start in (b"name: x", b"<game>", b"PK\x03\x04", b"\x1f\x8b"):
        for line in UPLOADS:
            # A plain export can be so long only at the terminal. Discord's desk stops it sooner.
            if "/game import" not in line or start == b"\x1f\x8b":
                Edge().past(line, "10 MB", start.ljust(10 * MB + 1))
    Edge("table").past("@a /rules upload f", "10 MB", b" " * (10 * MB + 1))


@slow
def the_largest_uploads():
    Edge().at("@a /game new file:f", board(4, extra="#").ljust(10 * MB, b"x"))
    Edge().at("@a /import-map f", GAME.encode().ljust(10 * MB))
    Edge("table").at("@a /rules upload f", b"units: {tank: {cost: 6}}\n#".ljust(10 * MB, b"x"))
    export = Edge("table").at("@a /game export").posts[0].files[0].content
    Edge().at("/game import f", gzip.compress(export.ljust(50_000_000), 1))
    Edge().past("/game import f", "50 MB", gzip.compress(export.ljust(50_000_001), 1))
    spare = 50_000_000 - len(GAME.encode())
    files = {"game.xml": GAME, "notes.txt": " " * spare}
    Edge().at("/import-map f", zipped(files))
    Edge().past("/import-map f", "50 MB", zipped(files | {"more.txt": " "}))


def dense(line, content):
    def check():
        room = Edge()
        with within(5 * QUICK_SECONDS):
            seen = room.line(line, upload=content())
        assert seen.error
        check_fit(seen)

    return check


# Files within the limit of size that are as much work as so many bytes can be.
for name, line, content in [
    ("values", UPLOADS[0], lambda: b"land: [" + b"a," * (5 * MB - 9) + b"]"),
    ("lines", UPLOADS[0], lambda: b"\n" * (10 * MB - 9) + b"a: b"),
    ("accents", UPLOADS[0], lambda: ("name: a" + "\u0301\u0316" * (2 * MB)).encode()),
    ("borders", UPLOADS[0], lambda: b"land: {a: {borders: '" + b"b," * (5 * MB - 20) + b"'}}"),
    ("elements", UPLOADS[2], lambda: b"<game>" + b"<a/>" * (2 * MB)),
    ("attributes", UPLOADS[2], lambda: b"<g " + b"".join(b'a%d="" ' % n for n in range(800_000))),
    ("lists", UPLOADS[1], lambda: gzip.compress(b"[" + b"[]," * 16_000_000 + b"[]]", 1)),
    ("objects", UPLOADS[1], lambda: gzip.compress(b'{"a":[' + b"{}," * 16_000_000 + b"{}]}", 1)),
    ("entries", UPLOADS[1], lambda: gzip.compress(b"[" + b'{"a":1},' * 2_499_000 + b"1]", 1)),
    ("nesting", UPLOADS[1], lambda: b"[" * MB),
]:
    SLOW[f"an upload of nothing but {name}"] = dense(line, content)


@in_both_styles
def zones_on_the_way(style):
    room = Edge(style)
    if style == "board":
        room.at("@a /done")
    line = "@a /attack zone:Baltic units:1 tank from:Poland via:"
    room.past(line + "9," * 2000, "20 zones")
    room.past(line + "Germany, Poland, " * 10 + "Germany", "20 zones")
    # No unit goes so far, which only a board can tell.
    with within(QUICK_SECONDS):
        assert "20 zones" not in room.line(line + "Germany, Poland, " * 10).text


@quick
def long_words():
    """A pattern that goes back over a word, or over a gap, would take seconds for each."""
    room = Edge("board")
    with within(1):
        for piece in ("a", "1", "("):
            for text in (piece * 4000, "1" + " " * 3997 + piece):
                for line in ("/rules on ", "/rules off ", "/buy ", "/away ", "/orders ", "/roll "):
                    room.line(f"@a {line}{text[:4000]}")


@quick
def long_gaps_in_a_turn_form():
    room = Edge("table")
    with within(1):
        for start, piece in product(("buy 1 inf ", "1 bmb ger sbr uk "), "(,-="):
            room.line(f"@a /turn {start}{piece * 3980}x")


@in_both_styles
def lengths_of_time(style):
    room = Edge(style)
    for line, most, more, limit in [
        ("/game settings deadline:", "14 days", "337 hours", "14 days"),
        ("/game settings deadline:", "1 hour", "0.5 hours", "1 hour"),
        ("/game settings deadline:24 hours reminder:", "12 hours", "13 hours", "half"),
        ("/me timezone:Berlin quiet:", "20-10", "20-10:15", "14 hours"),
        ("/away until:", "60 days", "1441 hours", "60 days"),
    ]:
        room.past(f"@a {line}{more}", limit)
        room.at(f"@a {line}{most}")


@edge(SLOW, ("table", "board"))
def steps_undone(style):
    room = Edge(style)
    for n in range(201):
        room.at(f"@a /edit zone:Poland units:{n + 10} inf")
    room.past("@a /game undo 201", "200")
    room.at("@a /game undo list")
    if "agree" in room.at("@a /game undo 200").text:
        room.at("@b /game undo confirm:yes")
    assert room.at("/zone Poland").data["units"] == {"germany": {"infantry": 10}}
