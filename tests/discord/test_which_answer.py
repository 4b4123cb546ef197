"""The buttons that settle what a typed answer is for."""

from tests.support.discord import labels, said, simulated


async def test_one_tap_sends_an_answer_where_it_was_meant(tmp_path):
    async with simulated(tmp_path / "referee.db") as server:
        ann, bob = await server.game({"ann": "axis", "bob": "allies"}, board="open")
        await ann.slash("attack", zone="Kiev", units="1 tank", against="ussr", power="germany")
        await bob.slash("game undo")
        asked = (await ann.slash("answer", choice="yes")).response
        assert "Which is that answer for?" in said(asked)
        undo, question = labels(asked)
        assert undo == "The request to undo"
        await ann.click(question, asked)
        assert "USSR is attacked in Kiev" in server.text()
