"""The docs say what the code does."""

import re
from pathlib import Path

import pytest

from bot.app.reference import reference as commands
from bot.render.rule_sheet import reference as rules
from rules.catalogue import home_packs, packs
from tests.support.table import Channel

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
HOUSE_RULES = [id for pack in home_packs().values() for id in pack.members]


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def blocks(name, language):
    fenced = re.findall(r"^```(\w*)\n(.*?)^```", read(name), re.S | re.M)
    return [text for tag, text in fenced if tag == language]


@pytest.mark.parametrize(("page", "write"), [("rules", rules), ("commands", commands)])
def test_generated_pages_are_current(page, write):
    assert read(f"docs/{page}.md") == write(), "run `make docs`"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_python_example_runs():
    (example,) = blocks("docs/scripting.md", "python")
    names = {}
    exec(example, names)
    assert names["result"].defender == {}


def test_the_terminal_example_plays_a_battle():
    channel = Channel(source=lambda count, sides: [1] * count)
    texts = [channel.ok(line) for line in blocks("docs/scripting.md", "")[0].splitlines()]
    assert "Germany takes Karelia" in texts[-1]


def test_the_sample_rules_are_the_real_ones():
    (module,) = blocks("docs/architecture.md", "python")
    (entry,) = blocks("docs/architecture.md", "yaml")
    assert module == read("rules/house/anniversary/cruiser_asw.py")
    assert entry in read("data/rules/pacific-variants.yaml")


def test_the_readme_counts_the_house_rules():
    assert f"**{len(HOUSE_RULES)} house rules" in read("README.md")


@pytest.mark.parametrize("id", HOUSE_RULES)
def test_every_house_rule_has_its_tests(id):
    officers = id in packs()["chain-of-command"].rules
    name = "officers/test_switches.py" if officers else f"house/test_{id.replace('-', '_')}.py"
    tests = read(f"tests/{name}")
    assert id in tests and "\ndef test_" in tests
