"""House rules played through slash commands, buttons and forms."""

from tests.support.discord import labels, said

SEATS = {"axis": "axis", "allies": "allies"}


async def test_a_landing_under_coastal_fire_ends_in_a_split_retreat(server):
    axis, allies = await server.game(
        SEATS, board="aa50-1942", rules="coastal-defence, land-retreats"
    )
    await allies.slash(
        "attack", zone="France", units="4 inf", via="sz7", defenders="3 inf 1 art", power="uk"
    )
    await allies.click("Fight to the end")
    assert "1 artillery may fire at the landing's ships" in said(server.posts()[-1])

    # The artillery sinks one of two transports, and then sits out round 1.
    server.script(2, 6, 6, 6, 6, 6)
    await axis.click("Ask me each round")
    await server.restart()
    await axis.click("Yes")
    assert "UK loses 2 seaborne infantry (cargo)" in server.text()
    assert "2 infantry at 1: 6 6" in server.text()
    assert "3 infantry at 2: 6 6 6" in server.text()
    assert server.text().count("1 artillery at 2") == 1

    form = await axis.click("Retreat some…")
    await axis.submit(form, text="2 inf to Germany\n1 inf, 1 art to Italy")
    assert "Germany retreats to Germany: 2 infantry" in server.text()
    assert "Germany retreats to Italy: 1 infantry, 1 artillery" in server.text()
    assert "UK takes France" in server.text()
    assert "artillery" in said((await axis.slash("zone", name="Italy")).response)


async def test_a_night_raid_meets_interceptors(server):
    axis, allies = await server.game(SEATS, board="aa50-1942", rules="night-raid")
    await axis.slash(
        "mission",
        kind="night-raid",
        zone="Moscow",
        units="3 bombers",
        escorts="1 ftr",
        defenders="2 ftr 1 aa",
        from_="Poland",
    )
    await axis.click("Go ahead")
    form = await allies.click("Decide")
    # AA turns a bomber back. The interceptor turns the escort back. Two bombers roll d3s.
    server.script(6, 1, 6, 6, 6, 6, 6, 2, 3, 2)
    await allies.submit(form, text="Russia: intercept 1")

    report = server.offering("Why?")
    assert "USSR intercepts with 1 fighter" in said(report)
    assert "Germany has 1 bomber turned back" in said(report)
    assert "Germany has 1 fighter turned back" in said(report)
    assert "3 + 2 = 5" in said(report)
    assert "lost" not in said(report)
    assert "has 5 damage" in said((await axis.slash("game status")).response)
    why = await allies.click("Why?")
    assert why.ephemeral
    assert "only turns an aircraft back" in said(why.response)


async def test_three_battles_under_every_rule_take_one_answer_from_the_defender(server):
    axis, allies = await server.game(SEATS, board="aa50-1942", rules="aa50-house, chain-of-command")
    for power, rank, zone in [("germany", 6, "Poland"), ("ussr", 2, "kar"), ("ussr", 5, "Russia")]:
        await axis.slash("officer appoint", power=power, rank=str(rank), zone=zone)
    for attack in [
        {"zone": "kar", "units": "6 inf 2 tank 2 ftr", "defenders": "4 inf 1 art 1 ftr 1 aa"},
        {"zone": "sz2", "units": "3 sub 1 bmb", "defenders": "1 bb 1 cv 2 ftr", "against": "uk"},
        {"zone": "Egypt", "units": "3 inf 1 tank", "via": "sz15", "defenders": "2 inf 2 art"},
    ]:
        await axis.slash("attack", power="germany", **attack)
    await axis.click("Fight to the end")
    card = server.posts()[-1]
    assert "may fire at the landing's ships" in said(card)
    assert "may hunt submarines" in said(card)

    server.script(1, 4, 2, 6, 3, 5, 6)
    await allies.click("Use my orders")
    # The attacker alone may be asked what his sunk transport carried.
    while (state := server.store.game(str(server.channel.id)).state).turn.targets:
        assert [q.power for q in state.requests if q.blocking] == ["germany"]
        await axis.slash("answer", choice="default")
    assert len(state.turn.fought) == 3
    assert "End turn" in labels(server.posts()[-1])


async def test_the_rule_sheet_is_posted_and_pinned(server):
    axis, _ = await server.game(SEATS, rules="blitzkrieg, combat-zones rounds=2")
    await axis.slash("rules sheet")
    (sheet,) = (m for m in server.channel.pinned_messages() if "Game master" not in said(m))
    assert "Each attacking German tank" in said(sheet)
    assert "rounds=2" in said(sheet)


async def test_ships_enter_port_by_a_form_and_come_out_against_a_landing(server):
    axis, allies = await server.game(SEATS, board="aa50-1942", rules="ports, kamikaze")
    form = await axis.slash("port enter")
    await axis.submit(form, zone="Japan", units="1 dd")
    await axis.slash("done")
    await allies.slash(
        "attack", zone="Japan", units="4 inf", via="sz62", defenders="1 inf", power="us"
    )
    await allies.click("Fight to the end")
    form = await axis.click("Decide")
    # A kamikaze sinks one transport, and the destroyer the other.
    server.script(2)
    await axis.submit(form, text="62 Sea Zone: kamikaze 1")
    assert "Out of port at Japan into 62 Sea Zone" in server.text()
    assert "Nothing gets ashore in Japan" in server.text()
    assert "Kamikaze left: 5" in said((await axis.slash("game status")).response)
