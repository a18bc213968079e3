import logging
from functools import lru_cache

logger = logging.getLogger(__name__)


class Overloaded(Exception):
    """Work has queued for too long, or waits for a database that does not answer."""


def first_line(error: BaseException) -> str:
    """A driver's later lines can quote a row, and so a key."""
    return str(error).partition("\n")[0]


@lru_cache(maxsize=4096)
def log_once(what: str, cause: str) -> None:
    """For a row that is set aside, and will be met again."""
    logger.error("Set aside %s: %s", what, cause)
