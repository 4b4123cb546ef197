"""Every die is shown after those that led to it, and says whose it is."""

from tests.officers.staff import War
from tests.pictures.scenes import drawing
from tests.support.core import ONE_ROUND, battle
from tests.support.reports import report


def panzers(more=""):
    war = War(rules="officers,blitzkrieg", more=more)
    war.appoint("germany", 2, "Poland")
    return war


def attack(war, dice, units="4 tanks 1 ftr"):
    # With officers, two more dice follow the battle: the defenders earn one, and roll his rank.
    war.attack("East Poland", units, "7 inf", "from:Poland")
    return war.fight(dice, attacker=f"if {ONE_ROUND}")


def test_second_dice_follow_the_hits_and_re_rolls_that_earned_them():
    # The tanks and the fighter; a second die; two re-rolls; their second dice; the defence.
    assert (
        "· 4 tanks at 3: 6 6 6 [1]\n"
        "· Major #1 re-rolls at 3: [2] [3]\n"
        "· 3 tanks fire again at 3 (blitzkrieg): 4 5 [1]\n"
        "· 1 fighter at 3: 6\n"
    ) in attack(panzers(), "6661 6 4 23 51 6666666 66")


def test_a_second_die_s_own_re_roll_follows_it():
    assert (
        "· 1 tank at 3: [1]\n"
        "· 1 tank fires again at 3 (blitzkrieg): 4\n"
        "· Major #1 re-rolls at 3: [2]\n"
    ) in attack(panzers(), "1 4 2 6666666 66", "1 tank")


def test_the_battle_card_names_the_rule_behind_second_dice(tmp_path, words):
    war = panzers()
    drawing(war.channel, tmp_path)
    attack(war, "6661 6 4 23 51 6666666 66")
    assert (
        "tank at 3 Major #1 re-rolls Blitzkrieg: a second die for each hit again at 3 ftr at 3"
    ) in " ".join(words())


def test_the_battle_card_explains_a_sum_that_counts_second_dice(tmp_path, words):
    war = War(rules="blitzkrieg", more="dice:low-luck")
    drawing(war.channel, tmp_path)
    attack(war, "6", "4 tanks")
    assert "= 18 → 3 hits (tank at 3, blitzkrieg: 4½ each)" in " ".join(words())


def test_an_ally_s_dice_are_named_as_his_units_are():
    result = battle(
        "1 inf",
        "1 inf, 1 German tank",
        "6 66",
        attacking_power="uk",
        defending_power="italy",
        attacker_orders=ONE_ROUND,
    )
    assert "· 1 German tank at 3: 6" in report(result)


def test_misses_at_one_number_with_different_targets_can_each_be_rolled_again():
    war = War(rules="officers,dogfights")
    war.appoint("germany", 1, "Poland")
    war.attack("East Poland", "1 inf 1 bomber", "1 inf 1 ftr", "from:Poland")
    card = war.fight("45", attacker="ask")
    assert "· 1 infantry at 1: " in card and "· 1 bomber at 1 (dogfights): " in card
    labels = {c.label: c.value for c in war.question("spending").prompt(war.state).choices}
    bomber = labels["One bomber at 1 (on fighters)"]
    assert {bomber, labels["One infantry at 1 (on infantry)"]} == {"reroll 1", "reroll 1b"}
    after = war.answer("spending", bomber, "6 66").partition("1 bomber at 1 (dogfights)")[2]
    assert after.splitlines()[1] == "· Captain #1 re-rolls at 1: 6"
