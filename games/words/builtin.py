"""The word packs that come with the service."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from types import MappingProxyType


@dataclass(frozen=True)
class BuiltinPack:
    id: str
    name: str
    language: str
    adult: bool
    words: tuple[str, ...]


@cache
def builtin_packs() -> Mapping[str, BuiltinPack]:
    packs = (
        _load("en", "English", "en"),
        _load("nl", "Nederlands", "nl"),
        _load("de", "Deutsch", "de"),
        _load("fr", "Français", "fr"),
        _load("es", "Español", "es"),
        _load("it", "Italiano", "it"),
        _load("pt", "Português", "pt"),
        _load("pl", "Polski", "pl"),
        _load("cs", "Čeština", "cs"),
        _load("sv", "Svenska", "sv"),
        _load("fi", "Suomi", "fi"),
        _load("hu", "Magyar", "hu"),
        _load("ru", "Русский", "ru"),
        _load("uk", "Українська", "uk"),
        _load("el", "Ελληνικά", "el"),
        _load("tr", "Türkçe", "tr"),
        _load("he", "עברית", "he"),
        _load("ar", "العربية", "ar"),
        _load("ja", "日本語", "ja"),
        _load("zh", "中文", "zh"),
        _load("ko", "한국어", "ko"),
        _load("undercover", "Undercover (adults only)", "en", adult=True),
    )
    return MappingProxyType({pack.id: pack for pack in packs})


def _load(pack_id: str, name: str, language: str, *, adult: bool = False) -> BuiltinPack:
    text = (files("games.words") / "packs" / f"{pack_id}.txt").read_text(encoding="utf-8")
    return BuiltinPack(pack_id, name, language, adult, tuple(text.splitlines()))
