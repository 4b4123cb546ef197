"""The log: one line for each thing that happens, and no token of any kind."""

import logging
import re

FORMAT = "%(asctime)s %(levelname)s %(name)s: %(message)s"
# The address of an interaction holds its token, and aiohttp's errors quote addresses.
_IN_ADDRESS = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+")


class Discreet(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__(FORMAT)
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record).replace(self._token, "<hidden>")
        return _IN_ADDRESS.sub(r"\1<hidden>", text)


def _brief(record: logging.LogRecord) -> bool:
    """discord.py logs a whole traceback for each try at reconnecting."""
    if record.exc_info and "connect" in str(record.msg):
        record.msg, record.args = f"{record.getMessage()} ({reason(record.exc_info[1])})", ()
        record.exc_info, record.levelno, record.levelname = None, logging.WARNING, "WARNING"
    return True


def reason(error: BaseException | None) -> str:
    """In one short line: a timeout has no text, and a proxy's error is a page of HTML."""
    return " ".join(str(error).split())[:200] or type(error).__name__


def start_logging(level: str, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet(token))
    logging.basicConfig(level=level.upper(), handlers=[handler])
    logging.raiseExceptions = False  # or a full disk adds a traceback to each line that it loses
    # Each command is logged, and no line shows these.
    logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False
    logging._srcfile = None
    # At debug level discord.py logs whole requests, with players' orders.
    logging.getLogger("discord").setLevel(max(logging.INFO, logging.getLogger().level))
    for name in ("discord.client", "discord.shard"):
        logging.getLogger(name).addFilter(_brief)
