"""The battle card, the charts, the roster and the tokens."""

import io
import re

import numpy as np
import pytest
from PIL import Image

from bot.pictures import battle, dice
from bot.pictures.canvas import ALT_LENGTH, Canvas, alt_text
from bot.pictures.insignia import token
from bot.pictures.luck import course
from bot.pictures.tokens import draw_tokens
from rules.game import new_game
from tests.officers.staff import War
from tests.pictures.scenes import drawing, pictures_in
from tests.support.table import Channel


@pytest.fixture
def thrown(monkeypatch):
    """The dice on a card, but for those of its key: face, whether a hit, whether a re-roll."""
    found, die = [], dice.die
    assert battle.die is die  # it has been imported, so the key keeps the real one
    monkeypatch.setattr(dice, "die", lambda *given: found.append(given) or die(*given))
    return found


@pytest.fixture
def channel(tmp_path):
    return drawing(Channel(), tmp_path)


def pixels(piece):
    canvas = Canvas(60, "#808080")
    piece.paint(canvas, (30, 30))
    return np.array(canvas.image(60).convert("L"))


def test_a_battle_card_has_each_die_hit_re_roll_and_loss(tmp_path, thrown, words):
    war = War()
    war.appoint("germany", 1, "Baltic States")
    drawing(war.channel, tmp_path)
    text = war.battle("Karelia", "2 tank", "2 inf", "35 2 16", "from:Baltic States")
    assert thrown == [
        (3, True, False),
        (5, False, False),
        (2, True, True),
        (1, True, False),
        (6, False, False),
    ]
    told = {"2 hits", "1 hit", "Captain #1 re-rolls", "loses 1 tank", "loses 2 inf"}
    assert told | {"Germany takes Karelia S.S.R."} <= set(words())
    assert [path.name for path in pictures_in(text)] == ["battle-karelia-s-s-r.png"]


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_has_its_pips_and_a_hit_is_dark_in_any_colours(face):
    hit, miss = pixels(dice.die(face, True)), pixels(dice.die(face, False))
    spots = [18, 30, 42]
    assert (hit[np.ix_(spots, spots)] > 200).sum() == face
    assert (miss[np.ix_(spots, spots)] < 128).sum() == face
    assert hit.mean() < miss.mean() - 60


def test_low_luck_shows_its_sum(channel, words):
    channel.ok("/battle attacker:4 inf 1 ftr defender:1 inf dice:low-luck", 6, 6)
    assert "4 inf at 1 + 1 ftr at 3 = 7 → 1 hit" in " ".join(words())


def test_the_largest_battle_still_makes_a_short_card(tmp_path, words):
    faces = iter(np.random.default_rng(1).integers(1, 7, 50_000).tolist())
    channel = drawing(Channel(source=lambda n, _: [next(faces) for _ in range(n)]), tmp_path)
    (path,) = pictures_in(channel.ok("/battle attacker:900 inf 100 art defender:700 inf"))
    assert Image.open(path).height < 2500
    assert any(re.fullmatch(r"Round \d to round \d+", text) for text in words())


def test_the_odds_chart_has_each_outcome(channel, words):
    """A sixth against a third, until either hits: 4, 10 and 2 in 16."""
    (path,) = pictures_in(channel.ok("/odds attacker:1 inf defender:1 inf"))
    assert {"25.0%", "62.5%", "12.5%", "25%", "Defender holds"} <= set(words())
    image = np.array(Image.open(path).convert("RGB")).astype(int)
    blue = (image[..., 2] - image[..., 0] > 100).sum(axis=1)
    assert blue[blue > 0][5] == pytest.approx(0.25 * 1008, abs=3)


def test_luck_runs_from_nothing_by_hits_less_expectation():
    found = course([(6, 1, 3), (4, 3, 0)])
    assert found[:, :2].tolist() == [[0, 0], [6, 2], [10, 0]]
    assert found[-1, 2] == pytest.approx(1.96 * (6 * 5 / 36 + 4 / 4) ** 0.5)


def test_the_luck_chart_has_each_player(tmp_path, words):
    war = War(rules="")
    drawing(war.channel, tmp_path)
    assert pictures_in(war.ok("@axis /dice luck")) == []
    war.battle("Karelia", "2 tank", "2 inf", "11 66")
    assert len(pictures_in(war.ok("@axis /dice luck"))) == 1
    assert {"axis: Germany, Japan and Italy", "+1.0 hits", "−0.7 hits"} <= set(words())


def test_the_roster_has_each_officer(tmp_path, words):
    war = War()
    drawing(war.channel, tmp_path)
    assert pictures_in(war.ok("@axis /officer list")) == []
    war.appoint("germany", 5, "Poland")
    war.appoint("uk", 3, "sz6")
    text = war.ok("@axis /officer list")
    assert "#1 Major General" in text and len(pictures_in(text)) == 1
    assert {"#1 Major General", "reach 2", "#2 Captain", "in 6 Sea Zone"} <= set(words())


def test_no_two_tokens_look_alike_in_grey():
    drawn = [pixels(token(r, b, 58)) > 128 for r in range(1, 10) for b in ("army", "navy")]
    for n, one in enumerate(drawn):
        assert all((one != other).sum() > 20 for other in drawn[:n])


@pytest.mark.parametrize("chip", [19, 40])
def test_tokens_print_at_their_size(chip):
    sheet, pdf = draw_tokens(new_game().ruleset, chip)
    box = re.search(rb"/MediaBox \[ 0 0 ([\d.]+) ([\d.]+) \]", pdf.content)
    width, height = (float(points) / 72 * 25.4 for points in box.groups())
    assert (round(width), round(height)) == (210, 279)
    image = np.array(Image.open(io.BytesIO(sheet.content)).convert("L"))
    scale = image.shape[1] / width
    through = image[round((32 + chip / 2) * scale), : round((12.7 + chip) * scale)]
    assert np.ptp(np.flatnonzero(through < 235)) / scale == pytest.approx(chip, abs=0.3)


def test_alt_text_stops_at_a_whole_sentence():
    text = alt_text(["Karelia S.S.R.", "", *["A sentence"] * 500])
    assert text.startswith("Karelia S.S.R. A sentence.") and text.endswith("sentence. …")
    assert len(text) <= ALT_LENGTH
    assert len(alt_text(["x" * 5000])) == ALT_LENGTH
