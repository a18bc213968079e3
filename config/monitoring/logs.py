"""One JSON object a line, which also keeps users' text from forging lines of its own."""

import logging
from contextvars import ContextVar
from datetime import UTC, datetime

import orjson

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)

# No line says where or on which thread it was logged, so logging need not find out.
logging._srcfile = None
logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname,
            "logger": record.name,
            "message": _encodable(record.getMessage()),
            "request_id": request_id.get(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            # PostgreSQL's details can quote a whole row, and so a key.
            trace = self.formatException(record.exc_info).splitlines()
            kept = [text for text in trace if not text.startswith(("DETAIL:", "CONTEXT:", "LINE "))]
            line["exception"] = _encodable("\n".join(kept))
        return orjson.dumps(line).decode()


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()
