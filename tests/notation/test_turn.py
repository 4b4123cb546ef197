"""Reading the lines of a turn."""

import json
import random
from pathlib import Path

import pytest

from bot.app.turn_form.planning import read_sheet
from rules.errors import Refusal
from rules.game import new_game
from rules.notation.moves import Order
from rules.notation.units import read_units
from rules.units import tally

MAP, OPEN = new_game("aa50-1942"), new_game("open")
KAR, BALTIC, UK, SZ5 = "Karelia S.S.R.", "Baltic States", "United Kingdom", "5 Sea Zone"
CASES = Path(__file__).parents[3] / "shared" / "cases" / "notation.json"


def lines(text, state=MAP):
    return read_sheet(state, text).lines


def last(text, state=MAP):
    read = lines(text, state)
    assert [line.error for line in read if line.error] == []
    return read[-1].order


def count(units):
    return dict(tally(read_units(units, MAP.ruleset, "").force))


def shared():
    cases = json.loads(CASES.read_text(encoding="utf-8"))["cases"] if CASES.exists() else []
    return [pytest.param(case, id=case["input"]) for case in cases if case["kind"] == "move line"]


@pytest.mark.parametrize("case", shared())
def test_the_shared_cases(case):
    expected, text = case["reading"], case["input"]
    if expected == "ambiguous":
        assert lines(text)[0].ambiguous
        return
    if "ignore" in expected:
        assert lines(text)[0].skipped
        return
    under_a_heading = "side" in expected or "header" in expected.get("to", "")
    above = (
        "#1 - Fra\n" if under_a_heading else "Place\n" if "section" in case.get("note", "") else ""
    )
    order, *more = [line.order for line in lines(above + text)[under_a_heading:]]
    found = {
        "from": order.source,
        "to": "zone of the header above" if under_a_heading and order.to == "France" else order.to,
        "zone": order.to,
        "via": list(order.via),
        "amphibious": any(MAP.zone(name).sea for name in order.via),
        "moves_used": order.number,
        "battle": order.number,
        "left": more and more[0].number,
        "land_at": order.land_at,
        "mission": {"raid": "strategic bombing"}.get(order.mission),
        "side": "defender" if order.defenders else "attacker",
        "power": {"germany": "Germany", "ussr": "Russia"}.get(order.power),
        "defenders": order.defenders and count(order.defenders),
        order.verb if order.verb in ("buy", "place") else "units": count(
            order.units or order.defenders
        ),
    }
    assert {key: found[key] for key in expected} == expected


@pytest.mark.parametrize(
    "text",
    [
        "3 inf 1 art baltic -> kar",
        "3inf 1art baltic>kar",
        "3 INF, 1 ART Baltic => Kar.",
        "three infantry and an artillery from the Baltic States to Karelia",
        "move 3 inf + art to kar from baltic",
        "3 inf 1 art in baltic attack kar",
        "attack kar with 3 inf 1 art from baltic",
        "kar: 3 inf 1 art from baltic",
        "baltic -> kar: 3 inf 1 art",
        "baltic: 3 inf 1 art -> kar",
        "baltic 3 inf 1 art -> kar",
        "inf x3, art baltic — kar",
        "3 inf 1 art baltic-kar",
        "\ufeff\t3\u00a0inf 1 art baltic ➡️ kar \r\n",
        "- **3 inf 1 art** baltic --> kar // the main push",
        "1. 3 inf 1 art baltic -> kar",
        "[b]Combat move[/b]\r\n\r\n• 3 inf 1 art baltic → kar",
        "CM: 3 inf 1 art baltic to kar",
        "Karelia:\nbaltic 3 inf 1 art",
        "Attack Karelia\n3 inf 1 art baltic",
        "G1\n== Combat ==\n#1 kar\nbaltic: 3 inf 1 art",
    ],
)
def test_one_move_however_it_is_written(text):
    order = last(text)
    assert (order.verb, order.source, order.to, order.via) == ("move", BALTIC, KAR, ())
    assert count(order.units) == {"infantry": 3, "artillery": 1}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("2 inf trans jordan -> egy", {"units": "2 inf", "source": "Trans-Jordan"}),
        ("2 inf trans-jordan-egy", {"source": "Trans-Jordan", "to": "Egypt"}),
        ("2 inf french west africa -> egy", {"units": "2 inf", "source": "French West Africa"}),
        ("1 u-boat sz7-sz12", {"units": "1 u-boat", "to": "12 Sea Zone"}),
        ("1 sub 7 -> 12", {"units": "1 sub", "source": "7 Sea Zone"}),
        ("1 ftr UK -> fra", {"units": "1 ftr", "source": UK}),
        ("2 inf -> kar", {"source": "", "to": KAR}),
        ("2 inf ger -> kar via sz5", {"via": (SZ5,), "to": KAR}),
        ("2 inf from ger via sz5 to kar", {"source": "Germany", "via": (SZ5,), "to": KAR}),
        ("1 trn (2 inf) sz5 -> kar", {"units": "1 trn (2 inf)", "source": SZ5}),
        ("2 inf baltic -> kar vs 3 inf, 1 UK ftr", {"defenders": "3 inf, 1 UK ftr"}),
        ("2 inf baltic -> kar (3 inf)", {"defenders": "3 inf", "to": KAR}),
        ("2 inf baltic -> kar defenders: none", {"defenders": "none"}),
        ("1 sub sz7 -> sz12 against UK vs 1 dd", {"against": "uk", "defenders": "1 dd"}),
        ("2 inf ger -> sz5 -> kar, bombard 1 ca", {"bombard": "1 ca", "to": KAR}),
        ("1 ca sz5 bombards kar", {"verb": "battle", "bombard": f"1 ca from {SZ5}", "to": KAR}),
        ("bombard kar with 1 ca", {"verb": "battle", "bombard": "1 ca", "to": KAR}),
        ("2 inf baltic -> kar\nbombard: 1 ca", {"bombard": "1 ca", "to": KAR}),
        ("2 inf baltic -> kar; retreat at 1 unit", {"orders": "retreat at 1 unit", "to": KAR}),
        ("2 inf baltic -> kar (retreat after round 1)", {"orders": "retreat after round 1"}),
        ("1 ftr ger -> kar, land in baltic", {"land_at": BALTIC, "to": KAR}),
        ("2 bmb ger sbr UK, escorts 1 ftr", {"mission": "raid", "escorts": "1 ftr", "to": UK}),
        ("2 bmb ger -> UK (SBR)", {"mission": "raid", "source": "Germany", "to": UK}),
        ("raid UK with 2 bmb from ger", {"mission": "raid", "source": "Germany", "to": UK}),
        ("sbr on UK: 2 bmb", {"mission": "raid", "units": "2 bmb", "to": UK}),
        ("1 bomb ger -> UK", {"mission": "", "units": "1 bomb"}),
        ("1 bmb night raid UK", {"mission": "night-raid"}),
        ("1 bmb ger paradrop kar carrying 1 inf", {"mission": "paradrop", "cargo": "1 inf"}),
        ("2 kamikaze sz62", {"mission": "kamikaze", "units": "2", "to": "62 Sea Zone"}),
        ("buy 5 inf, 2 tanks = 25 IPCs, save 6", {"units": "5 inf, 2 tanks", "number": 6}),
        ("Purchases (31): 5 inf (15)", {"verb": "buy", "units": "5 inf"}),
        ("Place\ngermany: 5 inf", {"verb": "place", "units": "5 inf", "to": "Germany"}),
        ("place 1 dd in sz5", {"verb": "place", "units": "1 dd", "to": SZ5}),
        ("repair germany 3", {"verb": "repair", "to": "Germany", "number": 3}),
        ("officer #2 -> lib via sz14", {"text": "#2", "to": "Libya", "via": ("14 Sea Zone",)}),
        ("assign Rommel to kar, 2 points", {"verb": "assign", "text": "Rommel", "number": 2}),
        ("research 2 dice", {"verb": "research", "number": 2}),
        ("declare war on the USSR", {"verb": "war", "against": "ussr"}),
    ],
)
def test_what_a_line_says(text, said):
    order = last(text)
    assert {name: getattr(order, name) for name in said} == said


@pytest.mark.parametrize(
    ("text", "source", "to"),
    [
        ("3 inf 1 art Baltic States -> Karelia", "Baltic States", "Karelia"),
        ("3 inf German East Africa to Rhodesia", "German East Africa", "Rhodesia"),
        ("3 inf Trans-Jordan -> Anglo-Egypt", "Trans-Jordan", "Anglo-Egypt"),
        ("3 inf Germany -> Poland", "Germany", "Poland"),
        ("1 sub 7 sea zone -> z12", "7 Sea Zone", "12 Sea Zone"),
        ("2 inf tank -> Ukraine", "", "Ukraine"),
        ("Mordor into Gondor: 2 inf", "Mordor", "Gondor"),
        ("1 inf Mordor -> Gondor\n1 ftr mordor–GONDOR", "Mordor", "Gondor"),
        ("Gondor (2 inf)\nMordor 3 inf", "Mordor", "Gondor"),
    ],
)
def test_with_no_map_any_name_will_do(text, source, to):
    order = last(text, OPEN)
    assert (order.source, order.to) == (source, to)


@pytest.mark.parametrize(
    ("text", "state", "mended"),
    [
        ("3 inf 1 artt baltic -> kar", MAP, "3 inf 1 artillery baltic -> kar"),
        ("3 inf 1 art polnad -> kar", MAP, "3 inf 1 art Poland -> kar"),
        ("3 imf baltic -> kar", MAP, "3 infantry baltic -> kar"),
        ("3 inf baltic -> karelai", MAP, "3 inf baltic -> Karelia S.S.R."),
        ("3 inf 1 artt Mordor -> Gondor", OPEN, "3 inf 1 artillery Mordor -> Gondor"),
    ],
)
def test_a_slip_marks_its_own_line_and_has_a_fix(text, state, mended):
    good, bad = lines(f"buy 1 inf\n\n{text}", state)
    assert (good.error, bad.number, bad.order, bad.mended) == ("", 3, None, mended)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("3 inf baltic", "Say where they go"),
        ("3 inf @ cau", "start with buy or place"),
        ("baltic -> kar", "which units"),
        ("hello there", "can't read this"),
        ("retreat after round 2", "Which attack"),
        ("2 inf baltic -> kar; retreat whenever", "whenever"),
        ("2 inf east -> kar", "could be"),
        ("place 2 inf", "where they are placed"),
        ("2 inf baltic -> kar vs 1 inf vs 2 inf", "twice"),
    ],
)
def test_what_is_unclear_is_never_guessed(text, reason):
    assert reason in lines(text)[-1].error


def test_a_line_under_one_that_failed_is_not_given_to_an_earlier_attack():
    _, slip = lines("1 inf pol -> baltic\n2 inf baltic -> karelai\nretreat after round 1")
    assert slip.error


def test_headings_give_each_line_its_section():
    read = lines(
        "Buy:\n1 inf\nCombat Move\n1 inf -> kar\nNon-combat\n1 inf -> fra\nMobilize\n1 inf ger"
    )
    assert [line.section for line in read] == [
        "purchase",
        "combat_move",
        "noncombat_move",
        "mobilize",
    ]
    assert read[-1].order == Order("place", "1 inf", to="Germany")


def test_any_jumble_is_read_or_marked():
    words = [
        "3",
        "inf",
        "1",
        "art",
        "->",
        "-",
        ">",
        ":",
        "(",
        ")",
        ",",
        ";",
        "\n",
        "baltic",
        "kar",
        "sz5",
        "from",
        "to",
        "via",
        "vs",
        "against",
        "bombard",
        "with",
        "sbr",
        "retreat",
        "land",
        "attack",
        "#",
        "#2",
        "buy",
        "place",
        "in",
        "@",
        "all",
        "officer",
        "assign",
        "repair",
        "UK",
        "combat",
        "0",
        ".",
        "/",
        "\\",
        "enter",
        "port",
        "moved",
        "defend",
        '"',
        "kamikaze",
        "escorts",
        "war",
    ]
    chance = random.Random(5)
    for _ in range(1500):
        text = " ".join(chance.choices(words, k=chance.randint(1, 9)))
        try:
            read = lines(text, chance.choice([MAP, OPEN]))
        except Refusal:
            continue
        assert all(bool(line.order) + bool(line.error) + line.skipped == 1 for line in read), text
