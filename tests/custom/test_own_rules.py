"""A group's rules file."""

import pytest

from rules.hooks import RULES
from tests.custom.samples import CLUB, ISLES, example, playing, saved
from tests.support.table import Channel, started

ATTACK = "@a /attack zone:Karelia units:1 tiger from:Finland defenders:1 inf"
# At 4 against 2, a round wins 4/9 and goes on 2/9. The file stops battles after two.
TWO_ROUNDS = pytest.approx(4 / 9 * (1 + 2 / 9))


def wins(channel, attacker, defender):
    return channel.data(f"/odds attacker:{attacker} defender:{defender}")["attacker_wins"]


def duel(attack, defence):
    """The chance that one unit beats another."""
    a, d = attack / 6, defence / 6
    return pytest.approx(a * (1 - d) / (1 - (1 - a) * (1 - d)))


def modifier(terms):
    return f"modifiers:\n  - {{name: Test, {terms}}}"


def test_the_worked_example_plays(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    saved(tmp_path, CLUB, "club.yaml")
    channel = Channel()
    *lines, last = example("own-rules.md", "").splitlines()
    for line in lines:
        channel.ok(line)
    # Printed tanks would miss on 4, and printed infantry on 3.
    report = channel.ok(last, 4, 4, 3, 6)
    assert "Germany takes Karelia S.S.R." in report
    assert channel.data("/zone Karelia")["units"] == {"germany": {"heavy_tank": 1}}
    assert "2 heavy tanks at 4 (Own units)" in report
    assert "2 infantry at 3 (Russian winter)" in report
    assert "first winter favours" in channel.ok("/help own-units own-russian-winter")


def test_it_is_listed_shown_and_on_the_sheet(tmp_path):
    channel = playing(tmp_path, CLUB)
    rules = {rule["id"]: rule for rule in channel.data("/rules list")["rules"]}
    assert rules["own-russian-winter"] == {
        "id": "own-russian-winter",
        "pack": "own-rules",
        "on": True,
    }
    assert rules["combat-zones"]["on"]
    assert "combat-zones rounds=2" in channel.ok("/rules show tuesday club")
    assert "Defence +1 for infantry of USSR" in channel.ok("/rules show Russian winter")
    assert "Tank: cost 6 (was 5)." in channel.ok("@a /rules sheet")


def test_no_other_game_knows_it(tmp_path):
    playing(tmp_path, CLUB)
    other = started()
    assert "no rule" in other.refused("@axis /rules on own-russian-winter")
    assert "tiger" in other.refused("/odds attacker:1 tiger defender:1 inf")
    assert "first winter" not in other.ok("/help own-russian-winter")
    assert not [id for id in RULES if id.startswith("own-")]


def test_after_the_start_it_takes_consent_and_can_be_switched(tmp_path):
    channel = started("")
    asked = channel.ok(f"@axis /rules upload file:{saved(tmp_path, CLUB)}")
    assert "attack 4" in asked
    assert channel.state.ruleset.own is None
    channel.ok("@allies /answer agree")
    assert wins(channel, "1 heavy tank", "1 inf") == TWO_ROUNDS
    channel.ok("@axis /rules off own-rules")
    channel.ok("@allies /answer agree")
    assert channel.state.ruleset.units["tank"].cost == 5
    assert "combat-zones" not in [setting.id for setting in channel.state.ruleset.rules]
    channel.refused("/odds attacker:1 tiger defender:1 inf")
    channel.ok("@allies /rules on own units")
    channel.ok("@axis /answer agree")
    assert wins(channel, "1 tiger", "1 inf") == duel(4, 2)


def test_a_stranger_cannot_upload(tmp_path):
    assert "no power" in started().refused(f"@eve /rules upload file:{saved(tmp_path, CLUB)}")


def test_a_second_file_replaces_the_first_and_the_log_still_reads(tmp_path):
    channel = playing(tmp_path, CLUB)
    second = saved(tmp_path, "units: {infantry: {attack: 2}}")
    channel.ok(ATTACK)
    channel.ok("@a /fight")
    channel.ok("@b /answer default", 1, 6)
    channel.ok("@a /done")
    assert "heavy tanks in Karelia" in channel.refused(f"@a /rules upload file:{second}")
    channel.ok("@a /edit zone:Karelia units:1 inf")
    channel.ok(f"@a /rules upload file:{second}")
    channel.ok("@b /answer agree")
    assert not {"combat-zones", "own-russian-winter"} & {s.id for s in channel.state.ruleset.rules}
    assert wins(channel, "1 inf", "1 inf") == duel(2, 2)
    assert channel.state.ruleset.units["tank"].cost == 5
    assert "1 heavy tank" in channel.ok("/game log")


@pytest.mark.parametrize("name", ["X", "Blüchers Rückkehr"])
def test_a_report_names_a_rule_as_the_file_does(tmp_path, name):
    channel = playing(tmp_path, modifier("stat: attack, add: 1").replace("Test", name))
    assert f"at 2 ({name})" in channel.ok("@a /battle attacker:1 inf defender:1 inf", 2, 6)


def test_an_undo_takes_the_file_back_and_the_log_still_reads(tmp_path):
    channel = playing(tmp_path, "units: {infantry: {cost: 2}}")
    channel.ok(f"@a /rules upload file:{saved(tmp_path, CLUB)}")
    for line in ("@b /answer agree", ATTACK, "@a /fight"):
        channel.ok(line)
    channel.ok("@b /answer default", 1, 6)
    channel.ok("@a /game undo steps:5 reason:wrong file")
    channel.ok("@b /game undo confirm:yes")
    assert channel.state.ruleset.units["infantry"].cost == 2
    channel.refused(ATTACK)
    assert "1 heavy tank" in channel.ok("/game log")


def test_it_survives_a_restart_and_an_export(tmp_path):
    playing(tmp_path, CLUB, path=tmp_path / "db").store.close()
    (tmp_path / "upload.yaml").unlink()
    Channel(tmp_path / "db").ok(f"@a /game export {tmp_path / 'game.json'}")
    elsewhere = Channel()
    elsewhere.ok(f"@a /game import {tmp_path / 'game.json'}")
    assert wins(elsewhere, "1 tiger", "1 inf") == TWO_ROUNDS


def test_it_stays_through_settings_until_the_board_changes(tmp_path):
    channel = Channel()
    channel.ok(f"@a /game new file:{saved(tmp_path, CLUB)}")
    channel.ok("@a /game settings style:board dice:low-luck")
    assert channel.state.ruleset.units["heavy_tank"].cost == 9
    assert "does not follow" in channel.ok("@a /game settings board:1942")
    assert "heavy_tank" not in channel.state.ruleset.units


def test_a_new_unit_is_bought_moved_and_placed(tmp_path):
    extra = "  - {name: Cheap, stat: cost, add: -1, units: inf, powers: Germany, rounds: 1}\n"
    extra += "  - {name: Roads, stat: move, add: 1, units: inf, side: axis}\n"
    channel = playing(tmp_path, CLUB + extra, "style:board")
    channel.ok("@a /buy 2 tigers, 1 tank, 1 inf")
    assert channel.data("/game status")["ipcs"]["germany"] == 31 - 18 - 6 - 2
    channel.ok("@a /done")
    channel.ok("@a /done")
    channel.ok("@a /move units:1 inf from:France to:Poland")
    channel.ok("@a /done")
    channel.ok("@a /place units:2 heavy tanks zone:Germany")
    assert channel.data("/zone Germany")["units"]["germany"]["heavy_tank"] == 2


@pytest.mark.parametrize(
    ("text", "attacker", "chance"),
    [
        (modifier("stat: attack, add: 2, terrain: land"), "1 inf", duel(3, 2)),
        (modifier("stat: attack, add: 2, terrain: sea"), "1 inf", duel(1, 2)),
        (modifier("stat: attack, add: 2, rounds: 2+"), "1 inf", duel(1, 2)),
        (modifier("stat: attack, add: 6"), "1 tank", duel(6, 2)),
        (modifier("stat: defense, add: -6"), "1 tank", duel(3, 0)),
        (modifier("stat: attack, cap: 2, landing: yes"), "1 seaborne tank", duel(2, 2)),
        (modifier("stat: attack, cap: 2, landing: yes"), "1 tank", duel(3, 2)),
        (modifier("stat: attack, set: 5, except-units: tank"), "1 tank", duel(3, 2)),
        # Round 1 at 3 against 2 wins 1/3 and goes on 1/3; the rest is at 1 against 2, worth 1/4.
        (modifier("stat: attack, set: 3, battle-rounds: 1"), "1 inf", pytest.approx(5 / 12)),
        # Round 1 wins 1/9 and goes on 5/9; the rest is at 3 against 2, worth 1/2.
        (modifier("stat: attack, set: 3, battle-rounds: 2+"), "1 inf", pytest.approx(7 / 18)),
        # Rounds 1 and 2 as above, and then 3 against 2.
        (modifier("stat: attack, set: 3, battle-rounds: 3+"), "1 inf", pytest.approx(53 / 162)),
        # Whole, it wins 3/4 of the time and is only damaged in the rest, to win half of those.
        (
            "units: {ogre: {domain: land, cost: 9, attack: 3, hits: 2}}",
            "1 ogre",
            pytest.approx(7 / 8),
        ),
        ("units: {marines: {attack: 2}}", "1 marine", duel(2, 2)),
    ],
)
def test_odds_follow_the_file(tmp_path, text, attacker, chance):
    assert wins(playing(tmp_path, text), attacker, "1 inf") == chance


@pytest.mark.parametrize(
    ("terms", "defence"),
    [
        ("zones: Leningrad", 3),
        ("zones: Ukraine", 2),
        ("terrain: victory city", 3),
        ("terrain: island", 2),
        ("powers: uk", 2),
    ],
)
def test_where_and_who(tmp_path, terms, defence):
    channel = playing(tmp_path, modifier(f"stat: defence, add: 1, {terms}"))
    channel.ok(ATTACK.replace("tiger", "tank"))
    assert channel.data("@a /odds zone:Karelia")["attacker_wins"] == duel(3, defence)


def test_a_unit_shares_the_partners_of_the_one_it_is_like(tmp_path):
    channel = playing(tmp_path, "units: {guard: {like: infantry}, howitzer: {like: artillery}}")
    assert wins(channel, "2 guards 1 howitzer", "2 inf") == pytest.approx(
        wins(channel, "2 inf 1 art", "2 inf")
    )


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("name: x\nunit: {}", 'Line 2: "unit" is not known here. Did you mean units?'),
        ("name: x", "changes nothing"),
        ("units:\n  tank: {attack: 7}", "Line 2: attack takes a whole number from 0 to 6"),
        ("units:\n  ogre: {attack: 3}", "Line 2: There is no unit"),
        ("units:\n  tank: {cost: 6}\n  armour: {cost: 7}", "Line 3: tank is given twice"),
        (
            "units:\n  ogre: {like: tank, aliases: [infantry]}",
            'Line 2: "2 infantry" would not read',
        ),
        ("units:\n  88 gun: {like: artillery}", "Line 2"),
        ("units:\n  tank: {deck: 1}", "Line 2: Only ships"),
        (modifier("stat: attack"), "Line 2: A modifier needs exactly one"),
        (modifier("stat: cost, add: 1, zones: Germany"), "Line 2: cost cannot depend on zones"),
        (modifier("stat: attack, add: 1, zones: Narnia"), "Line 2: This board has no zone"),
        (modifier("stat: attack, add: 1, powers: Germny"), "Did you mean Germany?"),
        (modifier("stat: attack, add: 1, rounds: 3-2"), "Line 2: rounds takes"),
        ("rules:\n  - officers\n  - nonsense", "Line 3: There is no rule"),
        ("rules: [low-luck, no-luck]", "Line 1: A game has one dice mode"),
        ("parameters:\n  combat-zones:\n    rounds: many", "Line 3: rounds cannot be many"),
        (ISLES, "is a board"),
    ],
    ids=range(17),
)
def test_a_wrong_file_changes_nothing(tmp_path, text, why):
    assert why in started("").refused(f"@axis /rules upload file:{saved(tmp_path, text)}")


@pytest.mark.parametrize("rules", ["", "rules: [officers]\n"])
def test_losses_are_worth_what_their_owner_pays(tmp_path, rules):
    channel = playing(tmp_path, rules + modifier("stat: cost, add: 5, units: inf, powers: Germany"))
    channel.ok("@a /attack zone:Karelia units:1 inf from:Finland defenders:1 inf")
    for asked in ("zone:Karelia", "attacker:1 inf defender:1 inf attacking-power:germany"):
        data = channel.data(f"@a /odds {asked}")
        # At 1 against 2, the attacker falls 3 times in 4 and the defender 3 times in 8.
        assert data["attacker_ipc_loss"] == pytest.approx(8 * 3 / 4)
        assert data["defender_ipc_loss"] == pytest.approx(3 * 3 / 8)
    channel.ok("@a /fight")
    report = channel.ok("@b /answer default", 1, 1)
    assert "Germany lost 1 infantry (8 IPCs)" in report
    assert "USSR lost 1 infantry (3 IPCs)" in report
