"""When two spellings are one word. Clues, duplicates in a list and the deal all ask `word_key`."""

import re
import unicodedata

import regex

from games.words.languages import UNKNOWN, primary, script_of

# Sorting a run of accents takes quadratic time, and text this long is no word anyway.
_LONGEST_TO_NORMALISE = 400

# Soft hyphens, byte order marks, zero-width spaces and direction marks come along with a paste.
_PASTED = re.compile("[\u00ad\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
# Persian, Indic scripts and emoji are spelt with joiners, so these go only from a word's ends.
_JOINERS = "\u200c\u200d"
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
# Tags stay, since they alone tell the flag of Wales from Scotland's.
_UNSEEN = regex.compile(
    r"[\p{Default_Ignorable_Code_Point}\u2800--\U000e0020-\U000e007f]|(?<=\S)\p{Emoji_Modifier}",
    regex.V1,
)
_APOSTROPHES = str.maketrans(dict.fromkeys("’‘‛ʼʻʹ′´`׳", "'") | {"״": '"'})

_HEBREW_AND_ARABIC_MARKS = regex.compile(r"[\p{Mn}&&[\u0591-\u06ff\u08d3-\u08ff]]|\u0640", regex.V1)
_GREEK_ACCENTS = regex.compile(r"(?<=\p{Greek})\p{Mn}+")
_STRESS = re.compile("([аеиоуыэюяієъ]\u0308?)[\u0300\u0301]")
# The dot under a borrowed sound is optional. Under ड and ढ it makes a native letter.
_NUKTA = re.compile("(?<=[कखगजफ])\u093c")
# Vietnamese puts the tone of oa, oe and uy on either letter.
_EARLY_TONE = re.compile("([ou])([\u0300\u0301\u0303\u0309\u0323])([aey])")
# A vowel that the pointed spelling writes as a mark, and the everyday one as a letter.
_U_OR_O = re.compile("(?<!ו)[\u05b9\u05bb](?![\u0591-\u05c7]*[אהו])")
_I = re.compile("\u05b4(?![\u0591-\u05c7]*(?:י|.\u05b0))")
_ARABIC_DIGITS = {zero + n: str(n) for zero in (0x660, 0x6F0) for n in range(10)}
_KATAKANA = {code: chr(code - 0x60) for code in (*range(0x30A1, 0x30F7), 0x30FD, 0x30FE)}
_LETTER_FORMS: dict[int, str | int] = {
    **str.maketrans("ٱىیکةۀەہךםןףץ", "اييكههههכמנפצ"),
    **str.maketrans({"װ": "וו", "ױ": "וי", "ײ": "יי", "ș": "ş", "ț": "ţ", "œ": "oe", "ँ": "ं"}),
    **_ARABIC_DIGITS,
    **_KATAKANA,
}
_DOTLESS_I = ("tr", "az")
# Turkish mostly leaves the circumflex out, but these need it: kâr is profit, and kar is snow.
_NEED_CIRCUMFLEX = frozenset(
    {"kâr", "hâlâ", "âlem", "âdet", "âşık", "yâr", "şûra", "dâhi", "hâkim", "vâris", "âmâ", "nâr"}
)
_NO_CIRCUMFLEX = str.maketrans("âîû", "aiu")

# Each column is one shape, in lower case or as a capital. A space is a shape that a script lacks.
_SHAPES = {
    "Latin": "abcehijkmnopstxyzïëvu",
    "Cyrillic": "авсеніјкм орѕтху їе  ",
    "Greek": "αβ εηι κμνορ τχυζ  νυ",
}
_AS_SCRIPT = {
    script: {
        ord(other): own
        for others in _SHAPES.values()
        for other, own in reversed([*zip(others, shapes, strict=True)])
        if " " not in (other, own) and other not in shapes
    }
    for script, shapes in _SHAPES.items()
}
_IN_SCRIPT = {script: regex.compile(rf"\p{{{script}}}") for script in _SHAPES}
_LETTERS = regex.compile(r"[\p{Latin}\p{Cyrillic}\p{Greek}]+")

# C#, 100% and R&B keep their signs, and 3.14 and 9/11 what stands between their digits.
_AROUND = regex.compile(r"^[\p{P}\s~^|<>]+|[[\p{P}\s~^|<>]--[#%]]+$", regex.V1)
_BETWEEN = regex.compile(r"(?<!\d)[\s\p{Pd}_.·・−]+|[\s\p{Pd}_.·・−]+(?!\d)")
_READABLE = regex.compile(r"[[\p{L}\p{N}\p{So}\p{Sc}\p{Sm}&@#%‼⁉〰〽]--[~|<>\u0640]]", regex.V1)


def word_key(word: str, language: str = UNKNOWN) -> str:
    """Equal for two spellings of one word: 'Ice cream', 'ice-cream' and '"icecream!"'."""
    folded = fold(word, language)
    if folded.isalnum() or len(folded) > _LONGEST_TO_NORMALISE:
        return folded
    return _BETWEEN.sub("", _AROUND.sub("", folded)) or folded


def fold(word: str, language: str = UNKNOWN) -> str:
    """The word in one spelling of its letters. Accents that matter stay: ANO is not AÑO."""
    language = primary(language)
    if word.isascii() and language not in _DOTLESS_I and script_of(language) == "Latin":
        return " ".join(word.lower().replace("`", "'").split())
    if len(word) > _LONGEST_TO_NORMALISE:
        return word.casefold()
    plain = " ".join(_UNSEEN.sub("", word.translate(_APOSTROPHES)).split())
    plain = plain_letters(unicodedata.normalize("NFKC", plain), language)
    if language == "tr" and plain not in _NEED_CIRCUMFLEX:
        plain = plain.translate(_NO_CIRCUMFLEX)
    return str(_LETTERS.sub(lambda run: _in_one_script(run[0], language), plain))


def plain_letters(text: str, language: str) -> str:
    """Composed text in lower case, without the marks and letter forms that are optional."""
    if language in _DOTLESS_I:
        text = text.replace("I", "ı").casefold()
    else:
        text = text.casefold().replace("ı", "i")
    text = unicodedata.normalize("NFD", text).replace("i\u0307", "i")
    text = _STRESS.sub(r"\1", _GREEK_ACCENTS.sub("", _HEBREW_AND_ARABIC_MARKS.sub("", text)))
    if language == "vi":
        text = _EARLY_TONE.sub(r"\1\3\2", text)
    text = unicodedata.normalize("NFC", _NUKTA.sub("", text)).translate(_LETTER_FORMS)
    return text if language == "be" else text.replace("ё", "е")  # Belarusian never drops the dots


def spelt_in_full(word: str) -> str:
    """Pointed Hebrew with the letters that it has when it is not pointed: שולחן for שֻׁלְחָן."""
    return _I.sub("י", _U_OR_O.sub("ו", word))


def trim(entry: str) -> str:
    """The entry in composed form, without invisible characters or stray spaces."""
    spaced = " ".join(_PASTED.sub("", entry).split())
    word = spaced.strip(_JOINERS + _BLANKS + " ")
    return word if len(word) > _LONGEST_TO_NORMALISE else unicodedata.normalize("NFC", word)


def is_readable(text: str) -> bool:
    """Whether it has a letter, a digit, an emoji or a sign that is read aloud."""
    return (text.isascii() and text.isalnum()) or bool(_READABLE.search(_UNSEEN.sub("", text)))


def _in_one_script(letters: str, language: str) -> str:
    """A Latin c in a Russian word is a slip of the keyboard, or a way round the referee."""
    found = [script for script, pattern in _IN_SCRIPT.items() if pattern.search(letters)]
    if language == UNKNOWN and len(found) == 1:
        return letters
    found.sort(key=lambda script: -len(_IN_SCRIPT[script].findall(letters)))
    for script in found if language == UNKNOWN else (script_of(language), *found):
        if script in _SHAPES:
            written = letters.translate(_AS_SCRIPT[script])
            if not _IN_SCRIPT[script].sub("", written):
                return written
    return letters
