"""Long random games, played by commands. Each command loads the game and saves it again.

For a longer run, set OFFICER_SEEDS to the number of games on each board.
"""

import os
from collections import Counter
from functools import cache

import pytest

from rules.engine import Answer, advance, questions
from rules.officers.corps import corps
from rules.state import State
from rules.stored import dumps, loads
from rules.view import view
from tests.officers.random_player import GAMES, RandomPlayer

SEEDS = int(os.environ.get("OFFICER_SEEDS", "1"))
POINTS = dict(enumerate((1, 2, 3, 1, 2, 3, 4, 5, 6), 1))


class Game(RandomPlayer):
    def check(self, before):
        state = self.state
        assert loads(dumps(state), State) == state
        asked = questions(state)
        assert len(asked) == len(state.requests)
        assert not state.agenda or any(question.blocking for question in asked)
        assert asked or not (state.turn and state.turn.attacks)
        for question in asked:
            assert question.prompt(view(state)).choices
            advance(state, Answer(question.id))
            self.seen[question.__struct_config__.tag] += 1
        self.check_ranks(before)
        self.check_camps(asked)
        self.check_points()

    def check_ranks(self, before):
        state = self.state
        officers = corps(state).officers
        fives = Counter((o.power, o.branch, o.theatre) for o in officers if o.rank == 8)
        sixes = Counter(o.power for o in officers if o.rank == 9)
        assert set((fives + sixes).values()) <= {1}
        for officer in officers:
            old = corps(before).officer(officer.id)
            assert 1 <= officer.rank <= 9
            assert old is None or old.rank <= officer.rank
            assert old or officer.rank <= 6 or "appointed" in officer.record[0]
            if old and old.rank < officer.rank:
                self.seen[f"promoted to {officer.rank}"] += 1
            self.seen["captures"] += bool(old and officer.captor and not old.captor)
            if officer.captor:
                assert not state.ruleset.allied(officer.captor, officer.power)
            if not officer.on_duty:
                continue
            assert officer.branch == "army" or self.sea(officer.zone)
            assert not self.places or officer.theatre == self.places[officer.zone].theatre
            capital = state.board.capital(officer.power)
            at_home = state.ruleset.allied(state.owner(capital), officer.power)
            late = state.agenda or self.edited
            if officer.rank == 9 and officer.branch == "army" and at_home and not late:
                assert officer.zone == capital

    def check_camps(self, asked):
        state, book = self.state, corps(self.state)
        camps = Counter(camp.power for camp in book.camps)
        assert max(camps.values(), default=0) <= 3
        self.seen["three camps"] += 3 in camps.values()
        assert len({camp.zone for camp in book.camps}) == len(book.camps)
        for camp in book.camps:
            assert book.prisoners(camp)
            assert not self.sea(camp.zone)
            assert self.edited or state.ruleset.allied(state.owner(camp.zone), camp.power)
        housed = {officer.id for camp in book.camps for officer in book.prisoners(camp)}
        housed |= {q.officer for q in asked if q.__struct_config__.tag == "which-camp"}
        assert housed == {officer.id for officer in book.officers if officer.captor}
        lost = {q.officer for q in asked if q.__struct_config__.tag == "officer-whereto"}
        assert lost == {officer.id for officer in book.officers if officer.astray}

    def check_points(self):
        state, book = self.state, corps(self.state)
        if not (state.turn and state.turn.rolling):
            return
        given, places = Counter(), Counter()
        for allotment in book.allotments:
            assert 0 <= allotment.spent <= allotment.points
            officer = book.officer(allotment.officer)
            if officer and allotment.points and state.turn.attack(allotment.zone):
                given[officer] += allotment.points
                power = state.ruleset.powers[officer.power]
                places[
                    allotment.zone, power.side if self.per_side else power.id, officer.rank > 3
                ] += 1
                mover = state.turn.power
                assert officer.power == mover or not state.ruleset.allied(officer.power, mover)
        assert all(points <= POINTS[officer.rank] for officer, points in given.items())
        assert set(places.values()) <= {1}
        self.seen["points checked"] += len(given)


@cache
def played(board, seed):
    game = Game(board, seed)
    game.play()
    return game.seen


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("board", GAMES)
def test_a_random_game_breaks_no_limit_and_never_sticks(board, seed):
    assert played(board, seed)["defend"]


def test_the_random_games_reach_captures_full_camps_and_the_top_ranks():
    seen = sum((played(board, 0) for board in GAMES), Counter())
    wanted = ["captures", "three camps", "promoted to 8", "promoted to 9", "points checked"]
    wanted += ["exchange", "allotting", "spending", "how-far", "officer-whereto", "award-offer"]
    wanted += ["/pow transfer", "/officer move", "/officer assign"]
    assert [what for what in wanted if not seen[what]] == []
