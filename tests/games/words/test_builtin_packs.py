import json

import pytest

from games.words.builtin import builtin_packs
from games.words.lists import WordList, tidy
from games.words.recognising import likely_language

LANGUAGES = "en nl de fr es it pt pl cs sv fi hu ru uk el tr he ar ja zh ko"


def test_there_is_a_pack_for_each_language_and_one_for_adults():
    assert {pack.id: (pack.language, pack.adult) for pack in builtin_packs().values()} == {
        **{language: (language, False) for language in LANGUAGES.split()},
        "undercover": ("en", True),
    }


@pytest.mark.parametrize("pack", builtin_packs().values(), ids=lambda pack: pack.id)
def test_a_pack_has_400_distinct_tidy_words_in_upper_case(pack):
    assert len(pack.words) >= 400
    assert tidy(pack.words, pack.language) == WordList(pack.words, ())
    assert [word for word in pack.words if word != word.upper()] == []
    assert likely_language(pack.words) == pack.language


def test_the_english_pack_shares_little_with_the_publishers_boards(shared_data):
    lines = (shared_data / "duet_turns.jsonl").read_text(encoding="utf-8").splitlines()
    theirs = {word.upper() for line in lines for word in json.loads(line)["board"]["words"]}
    assert len(theirs.intersection(builtin_packs()["en"].words)) < len(theirs) / 4
