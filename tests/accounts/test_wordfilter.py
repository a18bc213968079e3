"""The examples are model-written."""

import pytest
from django.core.exceptions import ImproperlyConfigured

from accounts.wordfilter import judging
from games.words.builtin import builtin_packs
from social import languages
from tests.support.client import refused


@pytest.fixture
def lists(settings, tmp_path):
    def forget():
        judging.filters.cache_clear()
        judging.is_offensive.cache_clear()

    def use(built_in=True, **files):
        for language, content in files.items():
            (tmp_path / f"{language}.txt").write_bytes(content)
        settings.FILTER_DIR, settings.FILTER_BUILT_IN = tmp_path, built_in
        forget()

    yield use
    forget()


@pytest.mark.parametrize(
    "name",
    [
        *("fuck you", "FuckYou", "xXfuuuckXx", "f u c k", "f.u.c.k", "fück", "ｆｕｃｋ", "fuсk"),
        *("fu\u200bck", "sh1t", "$hit", "shit99", "BigShit", "b!tch", "a55hole", "kill_yourself"),
        *("klootzak", "Hurensohn", "Scheiße", "fils de pute", "enculé", "gilipollas", "coño"),
    ],
)
def test_an_offensive_name_is_found_however_it_is_spelt(name):
    assert judging.is_offensive(name)


@pytest.mark.parametrize(
    "name",
    [
        *("Scunthorpe", "Moby Dick", "assassin", "Penistone", "Dick Van Dyke", "Hitchcock"),
        *("Niger", "shiitake", "sniggering", "therapist", "Kike García", "pan con tomate"),
        *("Love Bite", "cono", "computadora", "Marsch", "Yamashita", "007", "李雷", "Мария", "🎲"),
    ],
)
def test_an_innocent_name_passes(name):
    assert not judging.is_offensive(name)


def test_a_clue_is_judged_in_its_own_language_and_in_english():
    assert judging.refuses_clue("bite", "fr")
    assert not judging.refuses_clue("bite", "en")
    assert not judging.refuses_clue("retard", "fr")
    assert judging.refuses_clue("fuck", "de-AT")
    assert judging.refuses_clue("fuck", "sv")


def test_no_word_of_a_pack_for_strangers_is_offensive():
    for language in languages.with_a_pack():
        assert [
            w for w in builtin_packs()[language].words if judging.refuses_clue(w, language)
        ] == []


def test_an_operator_can_extend_the_lists_and_make_exceptions(lists):
    lists(en="\ufeff# ours\r\nZounds*,  good   grief \r\n\r\n!bastard\r\n".encode())
    names = ("zoundsy", "Good Grief", "fuck", "Bastard")
    assert [judging.is_offensive(name) for name in names] == [True, True, True, False]


def test_an_operator_can_replace_them(lists):
    lists(built_in=False, sv="jävla".encode())
    assert [judging.is_offensive(name) for name in ("Jävla", "fuck")] == [True, False]


@pytest.mark.parametrize(
    ("content", "cause"), [(b"fine\n(a|b)+", "line 2"), ("é".encode("latin-1"), "UTF-8")]
)
def test_a_faulty_list_names_its_fault(lists, content, cause):
    lists(en=content)
    with pytest.raises(ImproperlyConfigured, match=f"en.txt.*{cause}"):
        judging.filters()


def test_an_operator_can_refuse_new_offensive_names(api, settings):
    old = api.guest("fuck you")
    settings.REFUSE_OFFENSIVE_NAMES = True
    for attempt in (api.guest, api.account, lambda name: old.patch("me", name=name)):
        with refused("invalid_request", "not allowed"):
            attempt("fuckface")
    assert old.patch("me", name="fuck you")["name"] == "fuck you"
