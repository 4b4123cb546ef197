"""The real `referee`, pointed at a port on this machine before anything connects.

`launcher PORT [ARGUMENT…]` runs it. With no port, it imports the bot once, and forks a referee for
each line of its input, which makes a start cheap.
"""

import asyncio
import json
import os
import signal
import socket
import sys
import time
import traceback
from datetime import UTC, datetime, timedelta

import aiohttp
import discord
import yarl
from discord.ext import tasks

import bot.discord.serve  # noqa: F401  (before any fork)
from bot.app.referee import Referee
from bot.cli import main
from bot.discord import line
from bot.discord.load import Load
from bot.discord.workers import in_threads
from bot.hosting.workshop import Workshop
from rules.game import new_game

LOOPBACK = "127.0.0.1"


def run(port, arguments):
    discord.http.Route.BASE = f"http://{LOOPBACK}:{port}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{LOOPBACK}:{port}/gateway")
    socket.getaddrinfo = _no_names
    if not os.environ.get("REAL_TIME"):
        _let_time_pass()
    if load := os.environ.get("LOAD"):  # a test must not depend on how crowded its machine is
        Load.note = lambda *_, **__: None
        Referee.hurried = property(lambda _: load == "rush", lambda *_: None)
        line.LONGEST_WAIT = float(os.environ.get("LONGEST_WAIT") or line.LONGEST_WAIT)
    if os.environ.get("NO_WORKSHOP"):  # which takes a second to start
        Workshop.work = staticmethod(in_threads)
    return main(arguments)


def _no_names(host, *_, **__):
    raise AssertionError(f"the bot tried to reach {host}")


def _let_time_pass():
    """SIGUSR1 puts the bot's clocks a minute on, and SIGUSR2 a day."""
    ahead = 0

    def skip(number, _):
        nonlocal ahead
        ahead += 60 if number == signal.SIGUSR1 else 86_400

    signal.signal(signal.SIGUSR1, skip)
    signal.signal(signal.SIGUSR2, skip)
    asyncio.BaseEventLoop.time = lambda _: time.monotonic() + ahead
    discord.utils.utcnow = lambda: datetime.now(UTC) + timedelta(seconds=ahead)
    # A minute that is skipped is not a minute of silence from the gateway.
    receive = aiohttp.ClientWebSocketResponse.receive
    aiohttp.ClientWebSocketResponse.receive = lambda socket, timeout=None: receive(socket)
    # Nor is it a minute spent connecting.
    aiohttp.client.DEFAULT_TIMEOUT = aiohttp.ClientTimeout(aiohttp.client.DEFAULT_TIMEOUT.total)
    # Its loops plan by the real date, and would fall ever further ahead.
    tasks.Loop._get_next_sleep_time = lambda loop, *_: (
        datetime.now(UTC) + timedelta(seconds=loop._sleep)
    )


def _child(port, arguments, folder, environment, log):
    code = 70
    try:
        os.chdir(folder)
        os.environ.clear()
        os.environ.update(environment)
        output = os.open(log, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(output, 1)
        os.dup2(output, 2)
        code = run(port, arguments)
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(code)


def fork_on_demand():
    """A list starts a referee and gets its process id. An id gets its exit code, or null."""
    children = set()
    new_game("open")  # reads the data files
    for order in map(json.loads, sys.stdin):
        if isinstance(order, list):
            children.add(answer := os.fork() or _child(*order))
        elif (ended := os.waitpid(order, os.WNOHANG))[0]:
            children.remove(order)
            answer = os.waitstatus_to_exitcode(ended[1])
        else:
            answer = None
        print(json.dumps(answer), flush=True)
    for child in children:
        os.kill(child, signal.SIGKILL)


if __name__ == "__main__":
    sys.exit(run(int(sys.argv[1]), sys.argv[2:]) if sys.argv[1:] else fork_on_demand())
