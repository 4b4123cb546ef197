import pytest

from rules.errors import Ambiguous, Illegal, Malformed
from rules.notation.dice import LowLuck, Sum, ToHit, read_dice


@pytest.mark.parametrize(
    ("text", "roll"),
    [
        ("2@3 1@1 2@3", ToHit(((2, 3), (1, 1), (2, 3)))),
        (" 3 @ 1,\u00a02@6.", ToHit(((3, 1), (2, 6)))),
        ("three at one and 2 dice at 4", ToHit(((3, 1), (2, 4)))),
        ("3@1\n0@2\n1@4", ToHit(((3, 1), (1, 4)))),
        ("3@1,200@2", ToHit(((3, 1), (200, 2)))),
        ("1,000@1", ToHit(((1000, 1),))),
        ("d6", Sum(1, 6)),
        ("roll 2 D 100", Sum(2, 100)),
        ("4 dice", Sum(4, 6)),
        ("3d2 keep highest", Sum(3, 2, "highest")),
        ("lowest of 2d6", Sum(2, 6, "lowest")),
        ("ll17", LowLuck(17)),
        ("Low-Luck: 6", LowLuck(6)),
        ("5 LL", LowLuck(5)),
        ("LL 3@1 2@3", LowLuck(9)),
    ],
)
def test_rolls(text, roll):
    assert read_dice(text) == roll


@pytest.mark.parametrize(
    ("text", "refusal", "words"),
    [
        ("", Malformed, "3@1"),
        ("3", Malformed, "what kind"),
        ("2d6+1", Malformed, r"\+1"),
        ("3@1 2d6", Malformed, "2d6"),
        ("3@1 -2@2", Malformed, "negative"),
        ("LL", Malformed, "LL 17"),
        ("LL 1.5", Malformed, "whole"),
        ("5d6>3", Ambiguous, "5@3"),
        ("1@0", Illegal, "1 to 6"),
        ("0@1", Illegal, "nothing to roll"),
        ("LL 0", Illegal, "nothing to roll"),
        ("1d1", Illegal, "2 to 100"),
        ("1d101", Illegal, "2 to 100"),
        ("1001d6", Illegal, "1,000 dice"),
        ("600@1 401@2", Illegal, "1,000 dice"),
        ("LL 6001", Illegal, "1,000 dice"),
    ],
)
def test_refusals_name_the_cause(text, refusal, words):
    with pytest.raises(refusal, match=words):
        read_dice(text)
