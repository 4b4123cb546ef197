"""Reading which officer, rank or branch a player means."""

import re
from collections.abc import Callable, Sequence

from rules.errors import Ambiguous, Illegal, Malformed, Refusal
from rules.notation.names import read_choice
from rules.notation.text import fold, quoted
from rules.officers.corps import Branch, Officer, ranks
from rules.state import State
from rules.wording import listed
from rules.zones import read_place

UNSTARRED = 3


def handle(officer: Officer) -> str:
    """A way of naming him that always reads."""
    return f"#{officer.id} {officer.title} {officer.name}".strip() + f", {officer.zone}"


def read_officer(
    state: State, text: str, among: Sequence[Officer], what: str = "officer"
) -> Officer:
    """One of `among`, by number, name, rank or zone. With only one to choose, nothing is needed."""
    if not among:
        raise Illegal(f"There is no {what} to choose. /officer list shows them all.")
    found = refers_to(state, text, among) if text.strip() else list(among)
    if len(found) == 1:
        return found[0]
    choices = listed((f"{handle(officer)}" for officer in (found or among)[:10]), "or")
    if found:
        raise Ambiguous(f"Which {what}? Give his number: {choices}.")
    raise Malformed(f"{quoted(text)} is no {what} that you can choose. Choose {choices}.")


def refers_to(state: State, text: str, among: Sequence[Officer]) -> list[Officer]:
    if number := re.search(r"#\s*(\d{1,9})|^\s*(\d{1,9})\s*$", text):
        return [officer for officer in among if officer.id == int(number[1] or number[2])]
    key = fold(re.sub(r"^\s*the\s+", "", text, flags=re.I))
    tests: tuple[Callable[[Officer], bool], ...] = (
        lambda o: key in (fold(o.name), fold(o.label)),
        lambda o: key == fold(o.title),
        lambda o: key in map(fold, o.name.split()),
        lambda o: key in (fold(state.ruleset.power_name(o.power)), o.power),
    )
    for test in tests if key else ():
        if found := list(filter(test, among)):
            return found
    try:
        zone = read_place(state, text)
    except Refusal:
        return []
    return [officer for officer in among if officer.zone == zone]


def read_rank(text: str, branch: Branch) -> int:
    """A number from 1 to 9, a title of that branch, or a number of stars."""
    if number := re.match(r"\s*([1-9])(?:\s+\w.*/.*)?\s*$", text):
        return int(number[1])
    if stars := re.fullmatch(r"([1-6])stars?(general|admiral)?", fold(text)):
        return UNSTARRED + int(stars[1])
    titles = {str(number): getattr(rank, branch) for number, rank in ranks().items()}
    return int(read_choice(text, titles, f"{branch} rank (1 to 9)"))


def read_branch(text: str) -> Branch:
    return (
        "navy" if read_choice(text, {"army": "land", "navy": "sea"}, "branch") == "navy" else "army"
    )
