import threading

from bot.app import reckoning
from tests.support.discord import said


async def test_odds_are_private_and_worked_out_off_the_event_loop(server, monkeypatch):
    threads, work_out = [], reckoning.battle_odds

    def watched(*arguments):
        threads.append(threading.current_thread())
        return work_out(*arguments)

    monkeypatch.setattr(reckoning, "battle_odds", watched)
    await server.player("ann").slash("odds", attacker="1 inf", defender="1 inf")
    assert any("takes the territory: 25.0%" in str(request.json) for request in server.sent())
    assert not server.posts()
    assert threads and threading.main_thread() not in threads


async def test_a_declarations_odds_are_for_the_whole_channel(server, players):
    germany, _ = players
    await germany.slash("attack", zone="Karelia", units="1 tank", defenders="1 inf")
    assert "Germany takes the territory: 50.0%" in said(server.posts()[-1])
