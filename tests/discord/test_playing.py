"""Games played through slash commands, buttons, menus and forms."""

from tests.support.discord import controls, labels, said


def fields(shown):
    return {c["component"]["custom_id"]: c["component"] for c in shown.modal["components"]}


async def test_a_battle_outlasts_restarts_and_a_night(server):
    germany, ussr = server.player("germany"), server.player("ussr")
    await germany.slash("game new", board="aa50-1942")
    await germany.choose("Take a power…", "Germany")
    await ussr.choose("Take a power…", "All the Allies")
    await ussr.click("Start")
    await germany.slash(
        "attack", zone="kar", units="3 inf 2 arm", from_="baltic", defenders="2 inf 1 art"
    )
    assert "3 infantry, 2 tanks from Baltic States" in said(server.offering("Fight to the end"))
    await germany.click("Ask me each round")
    assert labels(server.posts()[-1]) == [
        "Use my orders",
        "Change orders",
        "Ask me each round",
        "Correct the forces",
    ]
    assert server.store.game(str(server.channel.id)).dice_rolled == 0

    await server.restart()
    await server.later(hours=9)
    server.script(4, 5, 6, 3, 4)
    await ussr.click("Ask me each round")
    assert "3 infantry at 1: 4 5 6" in server.text()
    assert r"2 tanks at 3: **\[3\]** 4" in server.text()

    await server.restart()
    server.script(2, 3, 6)
    await ussr.click("Lose 1 artillery")
    await germany.click("Lose 1 infantry")
    await server.later(hours=20)
    await germany.click("Retreat to Baltic States")
    assert "Germany retreats to Baltic States: 2 infantry, 2 tanks." in server.text()
    assert "USSR has 2 infantry left; lost 1 artillery (4 IPCs)." in server.text()
    await germany.click("End turn")
    assert "Germany ends its turn in round 1." in said(server.posts()[-1])
    assert "Held by USSR" in said((await ussr.slash("zone", name="kar")).response)


async def test_a_form_left_open_across_a_restart_is_answered(server, attacked):
    germany, ussr = attacked
    shown = await ussr.click("Correct the forces")
    assert fields(shown)["text"]["value"] == "Karelia: 2 infantry"
    await server.restart()
    await ussr.submit(shown, text="Karelia: 3 inf")
    back = said(server.offering("Fight to the end"))
    assert germany.mention in back
    assert "USSR: 3 infantry (corrected)" in back
    assert server.store.game(str(server.channel.id)).dice_rolled == 0


async def test_a_refused_form_gives_its_text_back_and_keeps_the_buttons(server, attacked):
    _, ussr = attacked
    refusal = await ussr.submit(await ussr.click("Change orders"), text="lose my marbles")
    assert refusal.ephemeral
    assert "You wrote:\nlose my marbles" in said(refusal.response)
    assert "Use my orders" in labels(server.posts()[-1])


async def test_a_double_click_has_one_effect(server, attacked):
    _, ussr = attacked
    card = server.offering("Use my orders")
    button = controls(card)[0]["custom_id"]
    server.script(1, 1, 6, 6)
    await ussr.press(button, card)
    before = server.text()
    again = await ussr.press(button, card)
    assert "answered or replaced already" in said(again.followups[0])
    assert again.followups[0].ephemeral
    assert server.text() == before
    assert before.count("Germany takes Karelia") == 1

    card = server.offering("End turn")
    for _ in range(2):
        await attacked[0].press(controls(card)[0]["custom_id"], card)
    assert server.text().count("ends its turn") == 1


async def test_a_replaced_card_says_so_and_loses_its_buttons(server, players):
    germany, ussr = players
    await germany.slash("attack", zone="Karelia", units="1 tank", defenders="1 inf")
    old = server.offering("Fight to the end")
    await germany.slash("attack", zone="Ukraine", units="1 tank", defenders="1 inf")
    stale = await germany.click("Fight to the end", old)
    assert "replaced" in said(stale.followups[0])
    assert labels(next(post for post in server.posts() if post.id == old.id)) == []
    await germany.choose("Cancel an attack…", "Karelia")
    await germany.click("Fight to the end")
    assert f"{ussr.mention} USSR is attacked in Ukraine." in said(server.posts()[-1])


async def test_a_button_of_an_earlier_game_does_nothing_to_this_one(server, attacked):
    germany, ussr = attacked
    card = server.offering("Use my orders")
    asked = await germany.slash("game end")
    await germany.click("End the game", asked.response)
    await ussr.slash("game new")
    assert "earlier game" in said((await ussr.click("Use my orders", card)).followups[0])


async def test_only_a_powers_player_answers_for_it(server, attacked):
    germany, ussr = attacked
    before = server.text()
    for other in (germany, server.player("admin", admin=True)):
        for label in ("Use my orders", "Change orders"):
            refusal = await other.click(label)
            assert refusal.ephemeral
            assert f"USSR is played by {ussr.mention}" in said(refusal.response)
    assert server.text() == before
    assert "Use my orders" in labels(server.posts()[-1])


async def test_an_admin_can_end_a_game_and_a_player_cannot(server, players):
    assert "Only the game master" in said(
        (await players[1].slash("game end", confirm="yes")).response
    )
    admin = server.player("admin", admin=True)
    await admin.slash("game end", confirm="yes")
    assert said(server.posts()[-1]) == f"{admin.mention} ends the game."


async def test_a_thread_and_its_channel_have_separate_games(server, players):
    germany, _ = players
    thread = await server.thread("rematch")
    other = server.guild.create_text_channel("pacific")
    before = server.text()
    await germany.slash("game new", thread, board="1942")
    await germany.slash("game join", thread, power="uk")
    assert f"{germany.mention} plays UK." in server.text(thread)
    assert server.text() == before
    assert "UK: free" in said((await germany.slash("game status")).response)
    assert "no game" in said((await germany.slash("game status", other)).response)
    assert "already has a game" in said((await germany.slash("game new", thread)).response)


async def test_a_whole_turn_needs_no_typed_option(server):
    germany, ussr = server.player("germany"), server.player("ussr")
    await germany.click("New game", (await germany.slash("help")).response)
    await germany.choose("Take a power…", "Germany")
    await ussr.choose("Take a power…", "USSR")
    await germany.click("Start")
    form = await germany.click("Attack…")
    await germany.submit(form, zone="baltic", units="2 tank from:poland", defenders="1 inf")
    await germany.click("Fight to the end")
    server.script(1, 6, 6)
    await ussr.click("Use my orders")
    await germany.click("End turn")
    assert "2 tanks from Poland" in server.text()
    assert "Taken: Baltic States." in said(server.posts()[-1])


async def test_help_offers_a_battle_and_a_roll_as_forms(server):
    player = server.player("ann")
    help = (await player.slash("help")).response
    server.script(1, 6, 4, 5)
    await player.submit(await player.click("Battle…", help), attacker="1 tank", defender="1 inf")
    await player.submit(await player.click("Roll…", help), dice="2d6")
    assert "Attacker takes" in server.text()
    assert "Total 9" in server.text()


async def test_why_explains_the_rules_of_a_report_privately(server):
    player = server.player("ann")
    server.script(1)
    await player.slash("battle", attacker="1 inf 1 art", defender="1 inf")
    why = await player.click("Why?")
    assert why.ephemeral
    assert "(combined-arms)" in said(why.response)


async def test_the_21st_command_in_ten_seconds_is_refused(server):
    ann, bob = server.player("ann"), server.player("bob")
    for _ in range(20):
        await ann.slash("roll", dice="1d6")
    refusal = await ann.slash("roll", dice="1d6")
    assert refusal.ephemeral
    assert "20 commands in 10 seconds" in said(refusal.response)
    assert len(server.posts()) == 20
    assert not (await bob.slash("roll", dice="1d6")).ephemeral
    await server.later(seconds=10)
    assert "die 22" in said((await ann.slash("roll", dice="1d6")).response)
