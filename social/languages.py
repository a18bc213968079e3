"""The language that strangers play in, which is also the id of its built-in pack."""

from collections.abc import Collection

from games.words.builtin import builtin_packs
from social.refusals import SocialRefusal

DEFAULT = "en"


def with_a_pack() -> list[str]:
    return [id for id, pack in builtin_packs().items() if id == pack.language]


def chosen(asked: str | None, offered: Collection[str]) -> str:
    """A region makes no difference, so that en-GB meets en-US."""
    language = (asked or DEFAULT).lower().partition("-")[0]
    if language not in offered:
        raise SocialRefusal.LANGUAGE_NOT_OFFERED("language", languages=sorted(offered))
    return language
