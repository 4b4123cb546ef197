"""The hash chain, its checkers, and luck."""

import json
import re
from collections import Counter
from fractions import Fraction
from hashlib import sha256
from itertools import pairwise, product
from pathlib import Path

import pytest

from bot.app.dice import chain
from bot.app.dice.luck import Luck
from bot.cli import main
from tests.support import checker
from tests.support.table import CHAIN, Channel, started

ATTACK = "@axis /attack zone:Kiev units:9 tank defenders:9 inf against:ussr power:germany"


def export(channel, path):
    channel.ok(f"@gm /game export {path}")
    return json.loads(path.read_text(encoding="utf-8"))


def events(document, kind):
    return [e for entry in document["log"] for e in entry["events"] if e["is"] == kind]


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """A battle that a deadline sets off and a ruling voids, the same again, and loose rolls."""
    channel = started("board:open rules:officers", source=CHAIN)
    channel.ok("/roll 50d100")
    channel.ok(ATTACK)
    channel.ok("@axis /fight")
    channel.later(hours=24)
    channel.ok("@gm /game undo reason:ünfair “dice” 🎲")
    channel.ok("@allies /answer ready")
    channel.ok("/battle attacker:3 inf defender:2 inf")
    channel.ok("/roll 2d6")
    return json.dumps(export(channel, tmp_path_factory.mktemp("dice") / "game.json"))


def test_the_example_in_the_docs():
    docs = (Path(__file__).parents[2] / "docs" / "dice.md").read_text(encoding="utf-8")
    faces = re.search(r"six-sided dice are\s+`([1-6 ]+)`", docs)[1]
    assert chain.faces_from(bytes(32), 7, "42")(10, 6) == list(map(int, faces.split()))


def test_a_checker_written_from_the_docs_agrees(played, tmp_path, capsys):
    dice = checker.check(json.loads(played))
    assert dice > 90
    (tmp_path / "game.json").write_text(played)
    assert main(["verify", str(tmp_path / "game.json")]) == 0
    assert f"Recomputed {dice} dice from 5 links" in capsys.readouterr().out


def change_a_face(document):
    faces = events(document, "dice-rolled")[2]["faces"]
    faces[1] = faces[1] % 6 + 1


def drop_a_command(document):
    del document["log"][-2]


def drop_a_command_and_renumber(document):
    del document["log"][-2]
    link, roll, _ = document["log"][-1]["events"]
    before = events(document, "dice-rolled")[-2]
    roll["first"] = before["first"] + len(before["faces"])
    link["number"] -= 1
    document["dice"] = roll["first"] + 1


def drop_the_last_roll(document):
    document["log"][-1]["events"].pop(1)
    document["dice"] -= 2


def drop_the_last_command(document):
    document["log"].pop()


def drop_a_link(document):
    document["log"][-1]["events"].pop(0)


def swap_a_link(document):
    link, roll, _ = document["log"][-1]["events"]
    link["link"] = "ab" * 32
    roll["faces"] = chain.faces_from(bytes.fromhex(link["link"]), 1, link["command"])(2, 6)


def splice_in_a_chain(document):
    swap_a_link(document)
    last = document["log"][-1]["events"]
    last[0]["number"] = 1
    end = sha256(bytes.fromhex(last[0]["link"])).hexdigest()
    last.insert(0, {"is": "chain-begun", "game": 1, "end": end})


@pytest.mark.parametrize(
    ("tamper", "finding"),
    [
        (change_a_face, "but its link makes"),
        (drop_a_command, "a roll is missing"),
        (drop_a_command_and_renumber, "Link 4 is not of the published chain"),
        (drop_the_last_roll, "its dice are missing"),
        (drop_the_last_command, "The game has rolled"),
        (drop_a_link, "2 dice came from no chain"),
        (swap_a_link, "Link 5 is not of the published chain"),
        (splice_in_a_chain, "for no reason"),
    ],
)
def test_tampering_is_found_even_under_a_new_fingerprint(played, tmp_path, capsys, tamper, finding):
    document = json.loads(played)
    tamper(document)
    document["fingerprint"] = checker.fingerprint(document)
    (tmp_path / "game.json").write_text(json.dumps(document))
    assert main(["verify", str(tmp_path / "game.json")]) == 1
    assert finding in capsys.readouterr().out
    with pytest.raises(AssertionError):
        checker.check(document)


def test_a_face_changed_only_in_its_report_is_found(played, tmp_path, capsys):
    document = json.loads(played)
    faces = events(document, "fired")[0]["pools"][0]["dice"][0]["faces"]
    faces[0] = faces[0] % 6 + 1
    document["fingerprint"] = checker.fingerprint(document)
    (tmp_path / "game.json").write_text(json.dumps(document))
    assert main(["verify", str(tmp_path / "game.json")]) == 1
    assert "from die 51 shows other faces" in capsys.readouterr().out


def test_any_other_change_breaks_the_fingerprint(played, tmp_path, capsys):
    document = json.loads(played)
    document["state"]["round"] = 5
    (tmp_path / "game.json").write_text(json.dumps(document))
    assert main(["verify", str(tmp_path / "game.json")]) == 1
    assert "fingerprint" in capsys.readouterr().out
    assert "fails its check" in Channel().refused(f"/game import {tmp_path / 'game.json'}")


def test_the_end_is_published_first_and_each_link_after_its_roll():
    channel = Channel(source=CHAIN)
    end = re.search(r"Dice chain of game 1: (\w{64})", channel.ok("/game new"))[1]
    channel.ok("/game join all")
    assert end in channel.ok("/game start")
    channel.refused("/roll 2000d6")
    assert "Link" not in channel.ok("/roll LL 12")
    links = [re.search(rf"Link {n}: (\w{{64}})", channel.ok("/roll 1d6"))[1] for n in (1, 2)]
    for before, link in pairwise([end, *links]):
        assert sha256(bytes.fromhex(link)).hexdigest() == before


def test_the_proof_of_one_die_is_enough_to_recompute_it():
    channel = started(source=CHAIN)
    channel.ok("/roll 3d6")
    face = channel.data("/roll 4d6")["faces"][1]
    text = channel.ok("/dice verify 5")
    assert f"Die 5 is a {face}\nIt is die 2 of" in text
    link, game, command = re.search(r"link 2: (\w+)\nFirst message: (\d+):(\w+):0", text).groups()
    roll = checker.faces_of(bytes.fromhex(link), game, command)
    assert [roll(6), roll(6)][1] == face
    assert "rolled 7 dice" in channel.refused("/dice verify 8")


def test_each_link_of_a_whole_chain_hashes_to_the_one_before():
    left = chain.new_chain()
    before = bytes.fromhex(left.end)
    for _ in range(chain.LINKS):
        link, left = chain.spend(left)
        assert sha256(link).digest() == before
        before = link
    assert before == left.seed


def test_a_spent_chain_is_followed_by_a_new_one_in_public(monkeypatch, tmp_path):
    monkeypatch.setattr(chain, "LINKS", 2)
    channel = started(source=CHAIN)
    texts = [channel.ok("/roll 1d6") for _ in range(5)]
    assert ["Dice chain of game 1" in text for text in texts] == [False, True, False, True, False]
    assert channel.data("/dice verify")["verified"]
    assert checker.check(export(channel, tmp_path / "game.json"), length=2) == 5


def test_dice_verify_finds_a_roll_that_is_gone_from_the_database():
    channel = started(source=CHAIN)
    for _ in range(3):
        channel.ok("/roll 2d6")
    channel.store._db.execute("DELETE FROM commands WHERE id = (SELECT max(id) - 1 FROM commands)")
    assert "Die 5 follows die 2: a roll is missing." in channel.data("/dice verify")["problems"]


def test_scripted_dice_are_never_vouched_for():
    channel = started()
    channel.ok("/roll 2d6", 1, 2)
    found = channel.data("/dice verify")
    assert (found["verified"], found["unchecked"]) == (False, 2)


def chi_square(outcomes, kinds):
    counts = Counter(outcomes)
    each = counts.total() / kinds
    assert len(counts) == kinds
    return sum((count - each) ** 2 / each for count in counts.values())


def test_a_million_faces_pass_a_chi_square_test():
    link, faces = bytes(32), []
    for command in range(1_000):
        link = sha256(link).digest()
        faces += chain.faces_from(link, 1, str(command))(1_000, 6)
    # The tables' values for p = 0.001, with 5 and 35 degrees of freedom.
    assert chi_square(faces, 6) < 20.52
    assert chi_square(zip(faces[::2], faces[1::2], strict=True), 36) < 66.62
    # The test has the power to see what throwing no byte away would do.
    careless = [face - 1 for face in chain.faces_from(link, 1, "x")(1_000_000, 256)]
    assert chi_square((byte % 6 for byte in careless), 6) > 20.52


def test_the_chance_of_a_players_luck_is_exact():
    needs = (1, 1, 3, 4, 6)
    totals = Counter(
        sum(face <= at for face, at in zip(faces, needs, strict=True))
        for faces in product(range(1, 7), repeat=5)
    )
    for hits in range(1, 6):
        tail = sum(
            n for total, n in totals.items() if (total >= hits if hits > 2 else total <= hits)
        )
        assert Luck(Counter(needs), hits).chance() == pytest.approx(Fraction(tail, 6**5))


def test_luck_is_given_by_player_in_plain_words():
    channel = started()
    assert "No die" in channel.ok("/dice luck")
    channel.ok(ATTACK)
    channel.ok("@axis /fight")
    channel.ok("@allies /answer ready", *[1] * 9, *[1, 6, 6] * 3)
    text = channel.ok("/dice luck")
    assert "9 hits from 9 dice, against 4.5 expected.\nUnusually lucky" in text
    assert "1 time in 512." in text
    assert "3 hits from 9 dice, against 3.0 expected.\nAbout average." in text
    players = channel.data("/dice luck")["players"]
    assert [(each["player"], each["hits"]) for each in players] == [("axis", 9), ("allies", 3)]


def test_a_neutral_army_s_dice_are_nobody_s_luck():
    channel = started("board:europe-1940 style:board")
    channel.ok("@axis /done")
    channel.ok("@axis /attack Yugoslavia units:1 inf from:Romania")
    channel.ok("@axis /fight", 6, 1, 1, 1, 1, 1)
    assert [each["dice"] for each in channel.data("/dice luck")["players"]] == [1]
