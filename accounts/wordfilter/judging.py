"""The lists in force, and what they say of a name or a clue."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from accounts.wordfilter.matching import Filter, is_entry

BUILT_IN = Path(__file__).parent / "lists"
ONLY_AT_HOME = "~"  # marks an entry that is an innocent word, or a name, in another language
_NAMES = ""  # in place of a language: a name has none


def refuses_clue(word: str, language: str) -> bool:
    """By the list of the game's language, and the English one, which everyone knows."""
    known = filters()
    return known.get(language.lower().partition("-")[0], known["en"]).objects_to(word)


@lru_cache(maxsize=4096)
def is_offensive(name: str) -> bool:
    return filters()[_NAMES].objects_to(name)


def name_for_strangers(player: object, name: str) -> str:
    return stand_in(player) if is_offensive(name) else name


def stand_in(player: object) -> str:
    return f"Agent {str(player)[:4].upper()}"


@cache
def filters() -> dict[str, Filter]:
    """By language. Read once, when the process starts."""
    own: dict[str, list[str]] = defaultdict(list, en=[])
    abroad: dict[str, list[str]] = defaultdict(list)
    for folder in filter(
        None, (BUILT_IN if settings.FILTER_BUILT_IN else None, settings.FILTER_DIR)
    ):
        if not folder.is_dir():
            raise ImproperlyConfigured(f"FIELDOFFICE_FILTER_DIR: {folder} is not a folder.")
        for file in sorted(folder.glob("*.txt")):
            for entry in _entries(file):
                own[file.stem.lower()].append(entry.removeprefix(ONLY_AT_HOME))
                if not entry.startswith(ONLY_AT_HOME):
                    abroad[file.stem.lower()].append(entry)
    found = {language: Filter(entries + abroad["en"]) for language, entries in own.items()}
    return found | {_NAMES: Filter(entry for entries in abroad.values() for entry in entries)}


def _entries(file: Path) -> Iterator[str]:
    try:
        lines = file.read_text(encoding="utf-8-sig").splitlines()
    except (OSError, UnicodeDecodeError) as error:
        raise ImproperlyConfigured(f"{file} cannot be read as UTF-8 text: {error}") from None
    for number, line in enumerate(lines, 1):
        for entry in filter(None, (" ".join(e.split()) for e in line.split("#")[0].split(","))):
            if not is_entry(entry.removeprefix(ONLY_AT_HOME)):
                raise ImproperlyConfigured(
                    f"{file}, line {number}: {entry!r} is no entry. Use letters and spaces, "
                    "with * at either end, and ! or ~ in front."
                )
            yield entry
