"""Files from before Unicode are read by the list's language, and never garbled in silence."""

import pytest

from games.words.importing import Wanted, read_file
from games.words.lists import ListError
from games.words.recognising import likely_language

LISTS = {
    "fr": ("château forêt école fenêtre cœur", "cp1252 mac-roman iso8859-15"),
    "de": ("Bär Schlüssel Straße König Apfel", "cp1252 mac-roman cp850"),
    "pl": ("ŻABA KSIĄŻKA ŚWIAT ŁÓDŹ GĘŚ", "cp1250 iso8859-2 cp852"),
    "cs": ("kočka řeka žába škola město", "cp1250 iso8859-2"),
    "tr": ("AĞAÇ IŞIK KÖPEK DENİZ GÜNEŞ", "cp1254 cp857"),
    "ru": ("яблоко море ёжик Москва чайник", "cp1251 koi8-r cp866 mac-cyrillic"),
    "uk": ("місто їжак ґанок сонце річка", "cp1251 koi8-u"),
    "el": ("ΚΟΣΜΟΣ ήλιος θάλασσα Άνεμος σπίτι", "cp1253 iso8859-7"),
    "he": ("שלום ספר מלך שמש בית", "cp1255 cp862"),
    "ar": ("كتاب قمر مدرسة بحر شمس", "cp1256 iso8859-6"),
    "zh": ("火车 月亮 电话 苹果 学校", "gbk"),
    "zh-TW": ("火車 月亮 電話 蘋果 學校", "big5"),
    "ja": ("カメラ ねこ 花火 電車 学校", "shift_jis euc-jp"),
    "ko": ("바다 사과 학교 나무 하늘", "euc-kr"),
}
FILES = [
    pytest.param(language, words.split(), encoding, id=f"{language} {encoding}")
    for language, (words, encodings) in LISTS.items()
    for encoding in encodings.split()
]


def read(words, encoding, language):
    return read_file("\r\n".join(words).encode(encoding), "list.txt", Wanted(language))


@pytest.mark.parametrize(("language", "words", "encoding"), FILES)
def test_a_file_is_read_by_its_language_or_by_its_words_with_a_note(language, words, encoding):
    for said in (language, "und"):
        found = read(words, encoding, said)
        assert list(found.words) == words
        assert "was read as" in found.notes[0]


@pytest.mark.parametrize(("language", "words", "encoding"), FILES)
def test_under_another_language_it_is_read_rightly_or_refused(language, words, encoding):
    outcomes = []
    for other in ("en", "pl", "tr", "ru", "he", "zh", "th"):
        try:
            outcomes.append(list(read(words, encoding, other).words))
        except ListError as error:
            outcomes.append(words if "UTF-8" in str(error) else error)
    assert outcomes == [words] * 7


def test_the_refusal_names_the_language_that_would_read_it():
    with pytest.raises(ListError, match="reads as 'tr' in Windows-1254"):
        read(LISTS["tr"][0].split(), "cp1254", "en")


def test_a_language_with_no_word_list_gets_its_usual_encoding():
    assert read(["ข้าว", "น้ำ", "แมว"], "cp874", "th").words == ("ข้าว", "น้ำ", "แมว")


@pytest.mark.parametrize("language", LISTS)
def test_a_language_is_proposed_from_the_words(language):
    assert likely_language(LISTS[language][0].split()) == language[:2]


@pytest.mark.parametrize("words", [[], ["🐙", "1984"], ["xqzt", "vvkkp", "zzyzx"]])
def test_none_is_proposed_for_words_that_no_language_has(words):
    assert likely_language(words) is None
