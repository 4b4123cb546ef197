"""A second process, of low priority, for odds, pictures and uploads.

Threads of one interpreter take turns evenly, so there a map would slow every command. And an
upload that exhausts memory ends only this process, which is started again when next needed.
"""

import asyncio
import ctypes
import logging
import os
import platform
import signal
import struct
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count

from bot.app.parcels import worked
from bot.hosting.logs import FORMAT

log = logging.getLogger(__name__)

THREADS = 4  # so that one huge request holds up no other
NICENESS = 10
LABEL = struct.Struct("!QQ")  # before each parcel: its number and its length
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8


class Workshop:
    """The referee's end of it."""

    def __init__(self) -> None:
        self._numbers = count()
        self._starting = asyncio.Lock()
        self._process: asyncio.subprocess.Process | None = None
        self._listening: asyncio.Task[None] | None = None
        self._awaited: dict[int, asyncio.Future[bytes]] = {}

    async def work(self, parcel: bytes) -> bytes:
        """As `worked`. Raises `OSError` if the process cannot start, or ends meanwhile."""
        async with self._starting:
            if self._process is None:
                self._process = await _start()
                self._listening = asyncio.create_task(self._listen(self._process))
        assert self._process.stdin
        number, result = next(self._numbers), asyncio.get_running_loop().create_future()
        self._awaited[number] = result
        self._process.stdin.write(LABEL.pack(number, len(parcel)) + parcel)
        done: bytes = await result
        return done

    async def _listen(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdout
        with suppress(asyncio.IncompleteReadError):
            while True:
                number, length = LABEL.unpack(await process.stdout.readexactly(LABEL.size))
                parcel = await process.stdout.readexactly(length)
                if not (result := self._awaited.pop(number)).cancelled():
                    result.set_result(parcel)
        lost, self._awaited, self._process = self._awaited, {}, None
        error = ChildProcessError(f"the workshop ended with code {await process.wait()}")
        for result in lost.values():
            if not result.cancelled():
                result.set_exception(error)

    async def close(self) -> None:
        if self._process:
            with suppress(ProcessLookupError):
                self._process.kill()
        if self._listening:
            await self._listening


async def _start() -> asyncio.subprocess.Process:
    environment = {name: value for name, value in os.environ.items() if name != "DISCORD_TOKEN"}
    # It must find the very code that the referee runs. NumPy's own threads would only queue.
    environment |= {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"}
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-m", __name__, env=environment, stdin=pipe, stdout=pipe
    )
    if hasattr(os, "setpriority"):
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, process.pid, os.nice(0) + NICENESS)
    log.info("Started the workshop, as process %s", process.pid)
    return process


def _serve() -> None:
    """Until the referee ends, however it does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches both, and is the referee's
    logging.basicConfig(format=FORMAT)
    if platform.libc_ver()[0] == "glibc":  # or each thread keeps the memory of its largest picture
        libc = ctypes.CDLL(None)
        libc.mallopt(M_ARENA_MAX, 1)
        libc.mallopt(M_MMAP_THRESHOLD, 2 << 20)
        libc.mallopt(M_TRIM_THRESHOLD, 4 << 20)
    orders, results, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    threads, writing = ThreadPoolExecutor(THREADS), threading.Lock()

    def work(number: int, parcel: bytes) -> None:
        result = worked(parcel)
        with writing:
            results.write(LABEL.pack(number, len(result)) + result)
            results.flush()

    while len(label := orders.read(LABEL.size)) == LABEL.size:
        number, length = LABEL.unpack(label)
        threads.submit(work, number, orders.read(length))
    os._exit(0)  # nobody waits for what is under way


if __name__ == "__main__":
    _serve()
