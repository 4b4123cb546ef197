"""A turn on the board, by buttons, menus and forms alone."""

from tests.support.discord import controls, labels, said

SEATS = {"axis": "axis", "allies": "allies"}
PRIMARY = 1  # Discord's number for that style of button


async def play_a_turn(server, look):
    """`look` is awaited wherever a player would stop to read."""
    axis, allies = await server.game(SEATS, board="europe-1940", style="board")
    await look(axis)
    await axis.submit(await axis.click("Buy…"), units="6 inf, 2 tanks")
    await axis.click("Done buying")
    await look(axis)
    await axis.submit(await axis.click("Declare war…"), against="USSR")
    form = await axis.click("Attack…")
    await axis.submit(form, zone="Bessarabia", units="2 inf 1 tank", **{"from": "Romania"})
    await look(axis)
    await axis.click("Fight to the end")
    server.script(1, 1, 1, 6, 6)
    await allies.click("Use my orders")
    form = await axis.click("Move…")
    await axis.submit(form, units="3 inf", to="Finland", **{"from": "Norway"})
    await look(axis)
    await axis.click("Done moving")
    await look(axis)
    await axis.choose("Place all that fit in…", "Germany")
    await axis.click("End turn")
    await look(axis)


async def test_a_whole_turn_without_typing_a_command(server):
    offered = []

    async def look(player):
        offered.append(labels(server.posts()[-1]))

    await play_a_turn(server, look)
    assert "Declare war…" in offered[1]
    assert not any("Declare war…" in labels for labels in offered[3:])
    text = server.text()
    assert "Germany declares war on USSR." in text
    assert "Germany takes Bessarabia" in text
    assert "Germany places 6 infantry, 2 tanks in Germany." in text
    assert f"Germany collects {30 + 2 + 5} IPCs" in text  # Finland, and iron ore
    assert "Round 1, USSR: purchase phase" in said(server.posts()[-1])


async def test_powers_that_share_a_turn_each_have_a_button_to_buy(server):
    axis, allies = await server.game(SEATS, board="pacific-2001", style="board")
    for label in ("Done buying", "Done attacking", "Done moving"):
        await axis.click(label)
    await allies.submit(await allies.click("Buy for Australia…"), units="1 sub", power="Australia")
    assert "Australia buys 1 submarine for 8 IPCs." in server.text()


async def test_the_button_that_stands_out_never_passes_by_a_purchase_or_a_draft(server):
    def main():
        return [c["label"] for c in controls(server.posts()[-1]) if c.get("style") == PRIMARY]

    axis, allies = await server.game(SEATS, board="aa50-1941", style="board")
    assert main() == []
    await axis.slash("buy", units="1 inf")
    assert main() == ["Done buying"]
    form = "1 tank Poland -> Baltic; 1 inf Germany -> Poland"
    await axis.slash("turn", text=form, confirm="fight")
    server.script(6, 1, 1, 1)
    await allies.click("Use my orders")
    assert main() == ["Rest of my turn"]
