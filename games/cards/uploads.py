"""Reading the words that a request brings: as a list, as pasted text or as a file."""

import base64

from accounts import limits
from accounts.callers import Caller
from contract.problems import Code, Refusal, invalid
from games.refusals import GameRefusal
from games.schemas.inputs import MAX_CARDS
from games.schemas.packs import PackChangeInput
from games.words import importing, lists


def read(caller: Caller, body: PackChangeInput) -> lists.WordList | None:
    given = {"words": body.words, "text": body.text, "file": body._upload or body.file}
    sources = [name for name, value in given.items() if value is not None]
    if not sources:
        return None
    if len(sources) > 1:
        raise GameRefusal.TWO_WORD_SOURCES(sources[1], one=sources[0], other=sources[1])
    limits.IMPORTS.spend(caller)
    try:
        if body.words is not None:
            found = lists.tidy(body.words)
        elif body.text is not None:
            found = importing.read_text(body.text)
        else:
            found = importing.read_file(*(body._upload or (_decoded(body.file or ""), "")))
    except lists.ListTooLarge as error:
        raise Refusal(Code.TOO_LARGE, error.message, {sources[0]: [error.message]}) from None
    except lists.ListError as error:
        raise invalid(sources[0], error.message) from None
    if len(found.words) < MAX_CARDS:
        raise GameRefusal.PACK_TOO_SMALL(
            sources[0], needed=MAX_CARDS, found=len(found.words), notes=" ".join(found.notes[:3])
        )
    return found


def _decoded(file: str) -> bytes:
    try:
        return base64.b64decode("".join(file.split()), validate=True)
    except ValueError:
        raise GameRefusal.FILE_NOT_BASE64("file") from None
