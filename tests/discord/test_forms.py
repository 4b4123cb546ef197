"""Playing from buttons, menus and forms alone."""

from bot.app.declarations import COMMANDS
from bot.discord.messages import decode
from tests.support.discord import controls, labels, said

SEATS = {"germany": "germany", "ussr": "ussr"}
TURN = "buy 2 inf\n2 tanks baltic -> kar vs 1 inf\nretreat after round 3\nplace 2 inf in germany"


def shown(result):
    return [sent.message for sent in (result.response, *result.followups) if sent][-1]


def entries(message):
    return [option for control in controls(message) for option in control.get("options", ())]


async def pick(player, card, start):
    """The menu entry whose label starts so."""
    menu = next(c for c in controls(card) if any(start in o["label"] for o in c.get("options", ())))
    label = next(o["label"] for o in menu["options"] if start in o["label"])
    return await player.choose(menu["placeholder"], label, card)


async def test_a_game_from_help_to_the_summary_with_no_option_typed(server):
    germany, ussr = server.player("germany"), server.player("ussr")
    commands = shown(await germany.click("Commands", shown(await germany.slash("help"))))
    form = await pick(germany, commands, "/game new")
    await germany.submit(form, board="aa50-1942", rules="officers")
    await germany.choose("Take a power…", "Germany")
    await ussr.choose("Take a power…", "USSR")
    await germany.click("Start")

    help = shown(await germany.slash("help"))
    form = await pick(germany, help, "/officer appoint")
    await germany.submit(form, power="germany", rank="1", zone="baltic", name="Rommel")
    form = await pick(germany, help, "/mission")
    await germany.submit(form, kind="raid", zone="caucasus", units="1 bomber")
    form = await germany.click("Turn form…", help)
    reading = shown(await germany.submit(form, lines=f"{TURN}\nofficer Rommel -> kar"))
    await germany.click("Declare", reading)
    await germany.click("Fight to the end")
    server.script(3, 1, 1, 6)
    await ussr.click("Nothing is there")
    rest = shown(await germany.click("Rest of my turn"))
    await germany.click("Declare and end turn", rest)

    summary = "\n".join(map(said, server.posts()[-3:]))
    for step in ("buys 2 infantry", "takes Karelia", "has 3 damage", "places 2", "Add: Germany's"):
        assert step in summary
    assert "round 3" not in server.text()


async def test_every_command_is_in_a_menu_and_every_entry_is_answered(server):
    germany, _ = await server.game(SEATS)
    help = shown(await germany.slash("help"))
    cards = (help, shown(await germany.click("Commands", help)))
    offered = {decode(entry["value"]).command for card in cards for entry in entries(card)}
    assert offered == set(COMMANDS)
    before = server.store.game(str(server.channel.id)).state
    for start in ("/retreat", "/done", "/game end"):
        card = next(c for c in cards if any(start in entry["label"] for entry in entries(c)))
        assert (await pick(germany, card, start)).modal
    assert server.store.game(str(server.channel.id)).state == before
    await germany.submit(await pick(germany, cards[1], "The round"), round="3", reason="by email")
    assert "it is round 3" in server.text()
    blank = await germany.submit(await pick(germany, cards[1], "/rules show"))
    assert "Rule is needed" in said(shown(blank))


async def test_a_draft_is_private_and_outlasts_a_restart(server):
    germany, ussr = await server.game(SEATS, board="aa50-1942")
    public = server.text()
    typed = TURN.replace("tanks", "tnaks")
    marked = shown(await germany.submit(await germany.slash("turn"), lines=typed))
    assert marked.flags.ephemeral
    assert "Line 2" in said(marked)
    assert "Declare" not in labels(marked)
    await server.restart()
    assert "tnaks" in str((await germany.click("Edit…", marked)).modal)
    assert "tnaks" not in str((await ussr.slash("turn")).modal)
    assert server.text() == public

    reading = shown(await germany.click("Take the suggestions", marked))
    declare = next(c["custom_id"] for c in controls(reading) if c["label"] == "Declare")
    count = len(server.posts())
    await germany.click("Declare", reading)
    again = await germany.press(declare, reading)
    assert "declared since" in said(shown(again))
    (card,) = [post for post in server.posts()[count:] if "buys" in said(post)]
    assert "2 tanks from Baltic States" in said(card)
    assert "Fight to the end" in labels(card)


async def test_the_attack_form_s_advice_can_be_followed_in_the_form(server):
    axis, _ = await server.game({"ann": "axis", "bob": "allies"}, board="open")
    units = "3 inf"
    for advice, more in (('"as" and', " as Italy"), ('"against" and', " against UK")):
        refusal = await axis.submit(await axis.click("Attack…"), zone="Egypt", units=units)
        assert f"End the units with {advice}" in said(refusal.response)
        units += more
    await axis.submit(await axis.click("Attack…"), zone="Egypt", units=units)
    assert "Italy: 3 infantry\nUK: none on record" in server.text()
