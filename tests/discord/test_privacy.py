"""Who sees what, and who is pinged."""

import pytest
from markdown_it import MarkdownIt

from bot.discord.messages import markdown
from tests.support.discord import said


def pinged(server):
    """Each ping so far, as the mention that it was allowed for."""
    return [
        f"<@{user}>"
        for body in server.payloads()
        for user in body["allowed_mentions"].get("users", ())
        if f"<@{user}>" in body["content"]
    ]


async def test_errors_are_private(server, players):
    before = server.text()
    refusal = await players[0].slash("attack", zone="Karelia", units="3 wombats")
    assert refusal.ephemeral
    assert "wombats" in said(refusal.response)
    assert server.text() == before


async def test_orders_are_private(server, attacked):
    germany, ussr = attacked
    shown = await ussr.slash("orders", text="lose bomber, inf")
    assert shown.ephemeral
    assert "lose bomber, infantry" in said(shown.response)
    await ussr.submit(await ussr.click("Change", shown.response), text="lose bomber, tank")
    server.script(1, 1, 6, 6)
    await ussr.submit(await ussr.click("Change orders"), text="lose bomber, art")
    for command in ("orders", "game status", "game log"):
        await germany.slash(command)
    seen = "\n".join(map(said, server.channel.history(viewer=germany.member)))
    assert "Germany takes Karelia" in seen
    assert "bomber" not in seen


async def test_a_typed_answer_is_not_attached_to_a_public_message(server, attacked):
    """Discord shows anyone the options of the command that a public response answers."""
    server.script(1, 1, 6, 6)
    assert (await attacked[1].slash("answer", choice="orders lose bomber")).ephemeral
    assert "Germany takes Karelia" in server.text()


async def test_only_the_player_who_is_awaited_is_pinged(server, attacked):
    germany, ussr = attacked
    assert pinged(server) == [ussr.mention]
    server.script(1, 1, 6, 6)
    await ussr.click("Use my orders")
    assert pinged(server) == [ussr.mention, germany.mention]


async def test_a_side_is_pinged_for_a_player_who_leaves(server, attacked):
    _, ussr = attacked
    uk = server.player("uk")
    await uk.slash("game join", power="uk")
    await ussr.slash("game leave")
    assert pinged(server) == [ussr.mention, uk.mention]
    server.script(1, 1, 6, 6)
    await uk.click("Use my orders")
    assert "Germany takes Karelia" in server.text()


async def test_what_players_type_never_pings(server, players):
    germany, ussr = players
    reason = f"@everyone @here {ussr.mention} <@&{server.guild.id}> \x01{ussr.member.id}\x01"
    await germany.slash("edit", zone="Karelia", owner="ussr", reason=f"{reason} discord.gg/abc")
    edit = said(server.posts()[-1])
    assert "everyone" in edit
    for live in ("@everyone", "@here", ussr.mention, "<@&", "discord.gg/"):
        assert live not in edit
    assert pinged(server) == []

    await germany.slash("attack", zone="@everyone **Kiev**", units="1 inf", defenders="1 inf")
    await germany.click("Fight to the end")
    card = said(server.posts()[-1])
    assert "Kiev" in card
    assert "@everyone" not in card
    assert "**Kiev" not in card
    assert pinged(server) == [ussr.mention]


@pytest.mark.parametrize(
    "text",
    [
        "**a** _b_ ~~c~~ `d`",
        "# big",
        "> quote",
        "- item",
        "1. item",
        "```x```",
        "[click](https://example.com)",
        "https://example.com",
        r"a\*b\\",
    ],
)
def test_what_players_type_is_shown_as_typed(text):
    (_, inline, _) = MarkdownIt("gfm-like").parse(markdown(text))
    assert {part.type for part in inline.children} == {"text"}
    assert "".join(part.content for part in inline.children) == text


def test_discords_own_markup_is_escaped_too():
    assert markdown("-# ||a|| <t:1:R>") == r"\-# \|\|a\|\| \<t:1:R\>"
