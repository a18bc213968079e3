"""What a language's code says about how it is written."""

from functools import lru_cache

UNKNOWN = "und"

# Older and broader codes, which browsers and people still send.
_ALIASES = {"iw": "he", "in": "id", "ji": "yi", "no": "nb", "fil": "tl"}
_SCRIPTS = {
    "Cyrillic": "ru uk be bg mk kk ky mn tg",
    "Greek": "el grc",
    "Hebrew": "he yi",
    "Arabic": "ar fa ur ps sd ug ckb",
    "Han": "zh ja yue",
    "Hangul": "ko",
    "Devanagari": "hi mr ne",
    "Bengali": "bn",
    "Tamil": "ta",
    "Thai": "th",
}
_SCRIPT_OF = {code: script for script, codes in _SCRIPTS.items() for code in codes.split()}


@lru_cache(maxsize=256)
def primary(language: str) -> str:
    """The language without its region or script: pt for pt-BR."""
    code = language.replace("_", "-").partition("-")[0].lower()
    return _ALIASES.get(code, code)


def script_of(language: str) -> str:
    return _SCRIPT_OF.get(primary(language), "Latin")


def runs_right_to_left(language: str) -> bool:
    return script_of(language) in ("Hebrew", "Arabic") and "-latn" not in language.lower()
