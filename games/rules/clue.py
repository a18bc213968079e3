"""Which words may be given as a clue."""

from collections.abc import Sequence
from typing import Protocol

from contract.problems import Code, Refusal, invalid
from games.rules.options import ClueCheck, Options

MAX_CLUE_LENGTH = 40
MAX_CLUE_COUNT = 9


class Referee(Protocol):
    """Knows the language. It is shown the visible words, and never a key."""

    def __call__(
        self, clue: str, visible: Sequence[str], *, language: str, strict: bool
    ) -> str | None: ...


def check_word(
    word: str | None, visible: Sequence[str], options: Options, referee: Referee
) -> None:
    if word is None:
        if options.spoken_clues:
            return
        raise invalid("word", "A clue needs a word.")
    if reason := _objection(word, visible, options, referee):
        raise Refusal(Code.INVALID_CLUE, reason, {"word": [reason]})


def _objection(word: str, visible: Sequence[str], options: Options, referee: Referee) -> str | None:
    if not word:
        return "The clue is empty. Give one word."
    if len(word) > MAX_CLUE_LENGTH:
        return f"A clue can be at most {MAX_CLUE_LENGTH} characters long."
    if options.clue_check is ClueCheck.OFF:
        return None
    if len(word.split()) > 1:
        return f"'{word}' is more than one word. Choose a single word."
    strict = options.clue_check is ClueCheck.STRICT
    return referee(word, visible, language=options.language, strict=strict)
