"""A shorter way for first responses in a rush, where the usual one takes an eighth of all the time.

aiohttp still connects, pools and reads. Discord takes only one first response to an interaction, so
whatever does not plainly succeed this way is safely sent again the usual way.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from functools import cached_property
from typing import Any
from urllib.parse import quote

import aiohttp
import msgspec
from aiohttp.http import HttpProcessingError
from discord.http import MultipartParameters, Route
from discord.webhook.async_ import AsyncWebhookAdapter
from yarl import URL

from bot.hosting.logs import reason

log = logging.getLogger(__name__)

OK, EXPIRED = 200, 404
MINUTE = 60
PATIENCE = 10  # seconds, by when Discord has long given the interaction up
FAILURES = (aiohttp.ClientError, HttpProcessingError, OSError, UnicodeError, msgspec.DecodeError)


class Express(AsyncWebhookAdapter):
    def __init__(self, agent: str, hurried: Callable[[], bool]) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._agent = agent
        self._hurried = hurried
        self._shut_until = 0.0

    async def create_interaction_response(
        self,
        interaction_id: int,
        token: str,
        *,
        session: aiohttp.ClientSession,
        params: MultipartParameters,
        **more: Any,
    ) -> Any:
        if self._hurried() and not params.files and time.monotonic() > self._shut_until:
            path = f"/interactions/{interaction_id}/{quote(token, safe='')}/callback"
            try:
                status, reply = await self._post(session, path, msgspec.json.encode(params.payload))
                if status == OK:
                    # The rest is our own message again, which discord.py would make objects of.
                    return {"interaction": msgspec.json.decode(reply)["interaction"]}
                if status != EXPIRED:
                    self._shut(f"status {status}")
            except FAILURES as error:
                self._shut(reason(error))
        return await super().create_interaction_response(
            interaction_id, token, session=session, params=params, **more
        )

    def _shut(self, why: str) -> None:
        """Discord blocks an address that keeps making requests which it refuses."""
        log.info("Responses go the usual way for a minute (%s)", why)
        self._shut_until = time.monotonic() + MINUTE

    @cached_property
    def _to(self) -> tuple[aiohttp.ClientRequest, str]:
        """A request that tells the connector where to connect, and the head of ours."""
        url = URL(Route.BASE)
        request = aiohttp.ClientRequest("POST", url, loop=asyncio.get_running_loop())
        return request, (
            f"POST {url.raw_path}%s?with_response=1 HTTP/1.1\r\n"
            f"Host: {request.headers['Host']}\r\n"
            f"User-Agent: {self._agent}\r\n"
            "Content-Type: application/json\r\n"
            "Content-Length: %d\r\n\r\n"
        )

    async def _post(
        self, session: aiohttp.ClientSession, path: str, body: bytes
    ) -> tuple[int, bytes]:
        request, head = self._to
        if session.connector is None:
            raise aiohttp.ClientConnectionError("the session is closed")
        connection = await session.connector.connect(request, [], session.timeout)
        protocol, transport = connection.protocol, connection.transport
        if protocol is None or transport is None:
            connection.close()
            raise aiohttp.ServerDisconnectedError
        alarm = asyncio.get_running_loop().call_later(PATIENCE, transport.abort)
        try:
            protocol.set_response_params()
            transport.write((head % (path, len(body))).encode() + body)
            response, content = await protocol.read()
            reply = await content.read()
        except BaseException:
            connection.close()
            raise
        finally:
            alarm.cancel()
        connection.release()
        return response.code, reply
