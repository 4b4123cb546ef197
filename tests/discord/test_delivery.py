"""The outbox: in order and at least once, whatever Discord does."""

from tests.support.discord import said

REPORT, OFFER = "Germany takes Karelia", "the battles are over"


async def fight(server, ussr):
    """Two public messages fall due: the report, then the offer to end the turn."""
    server.script(1, 1, 6, 6)
    return await ussr.click("Use my orders")


def delivered(server):
    return [text for post in server.posts() for text in (REPORT, OFFER) if text in said(post)]


async def test_failed_sends_are_repeated_in_order_with_the_same_nonce(server, attacked):
    before = len(server.attempts())
    server.fail_posts(503, times=2)
    await fight(server, attacked[1])
    await server.later(minutes=1)
    assert delivered(server) == []
    await server.later(minutes=1)
    assert delivered(server) == [REPORT, OFFER]
    attempts = server.attempts()[before:]
    first, second, third, offer = (body["nonce"] for body in attempts)
    assert first == second == third != offer
    assert all(body["enforce_nonce"] for body in attempts)


async def test_a_restart_delivers_what_was_owed_and_rolls_nothing(server, attacked):
    server.fail_posts(503)
    await fight(server, attacked[1])
    nonce = server.attempts()[-1]["nonce"]
    assert delivered(server) == []
    server.dice = None
    await server.restart()
    await server.later(seconds=5)
    assert delivered(server) == [REPORT, OFFER]
    assert server.attempts()[-2]["nonce"] == nonce
    await server.restart()
    assert delivered(server) == [REPORT, OFFER]


async def test_a_later_command_does_not_overtake(server, attacked):
    server.fail_posts(503)
    await fight(server, attacked[1])
    await attacked[0].slash("done")
    assert delivered(server) == [REPORT, OFFER, REPORT]  # the summary tells of it again
    assert "ends its turn" in said(server.posts()[-1])


async def test_a_lost_response_still_posts_the_result_once(server):
    ann = server.player("ann")
    server.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await ann.member.slash(server.channel, "roll", dice="2d6")
    assert server.text().count("Total 12") == 1


async def test_a_channel_that_forbids_posts_is_told_and_not_tried_for_ever(server, attacked):
    server.fail_posts(403, times=None)
    told = (await fight(server, attacked[1])).followups[-1]
    assert told.ephemeral
    assert "saved, but I cannot post here" in said(told)
    tried = len(server.attempts())
    await server.later(minutes=30)
    assert len(server.attempts()) == tried
    for _ in range(25):
        await server.later(hours=1)
    tried = len(server.attempts())
    await server.later(days=30)
    assert len(server.attempts()) == tried
    server.mend_posts()
    await attacked[1].slash("game status")
    assert delivered(server) == [REPORT, OFFER]


async def test_a_rejected_message_goes_as_a_file_and_holds_nothing_up(server, attacked):
    server.fail_posts(400)
    await fight(server, attacked[1])
    report, offer = server.posts()[-2:]
    assert REPORT.encode() in await report.attachments[0].read()
    assert OFFER in said(offer)
