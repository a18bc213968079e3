"""What people write above a column of words, beside it, and under it."""

import re

from games.words.same_word import fold

_LONGEST = 40


def _any_of(names: str) -> frozenset[str]:
    return frozenset(fold(name.replace("_", " ")) for name in names.split())


_WORDS = _any_of(
    """word words wordlist word_list codeword codewords code_word code_words codename codenames
    code_name code_names terms woord woorden woordlijst woordenlijst wort wörter wortliste begriff
    begriffe mot mots palabra palabras término términos parola parole palavra palavras słowo słowa
    slovo slova ord sana sanat szó szavak kelime kelimeler sözcük sözcükler cuvânt cuvinte
    riječ riječi слово слова дума думи λέξη λέξεις كلمة الكلمة كلمات الكلمات کلمه واژه מילה מילים
    शब्द คำศัพท์ 单词 單詞 單字 词 詞 词语 詞語 単語 言葉 ワード 단어 낱말"""
)
# These head the words unless one of the above does.
_VOCABULARY = _any_of(
    """term vocabulary vocab vocabulary_word vocabulary_words vocab_word keyword keywords headword
    lemma nouns spelling_words key_terms glossary termen woordenschat vokabel vokabeln wortschatz
    terme termes vocabulaire vocabulario termine vocabolario vocabulário termo termos słówko słówka
    słownictwo wyraz wyrazy hasła slovíčko slovíčka glosor ordlista sanasto szókincs terim термин
    термины термін лексика λεξιλόγιο όρος مفردات المفردات مصطلح מונח 词汇 詞彙 語彙 用語
    어휘 용어"""
)
# Any of these may be a card, so they are a heading only beside another heading.
_WEAK = _any_of(
    """card cards name text entry phrase item noun value label title kaart karte carte carta karta
    hasło карточка"""
)
_OTHER = _any_of(
    """# id n no no. nr nr. n° nº lp number index category categorie catégorie categoría categoria
    kategorie kategoria категория theme topic tag tags note notes comment comments language lang
    difficulty level added_by author hint description type definition definitions meaning example
    examples sentence translation synonym synonyms antonym pronunciation part_of_speech pos count
    frequency score front back question answer source target unit chapter betekenis vertaling
    voorbeeld bedeutung übersetzung beispiel définition traduction exemple definición significado
    traducción ejemplo definizione traduzione definição tradução definicja tłumaczenie przykład
    определение перевод пример значение anlam çeviri 意味 释义 翻译 例句 뜻
    animals places objects"""
)
_LANGUAGES = _any_of(
    """english dutch german french spanish italian portuguese polish czech swedish finnish
    hungarian russian ukrainian greek turkish hebrew arabic japanese chinese korean danish
    norwegian romanian persian hindi latin nederlands engels deutsch englisch français anglais
    español inglés italiano português polski angielski čeština svenska suomi magyar русский
    английский українська ελληνικά türkçe עברית العربية 日本語 英語 中文 한국어 dansk norsk
    en nl de fr es it pt pl cs sv fi hu ru uk el tr he ar ja zh ko"""
)
_TOTALS = _any_of(
    """total totals grand_total subtotal sum count word_count total_words totaal summe gesamt
    insgesamt totale totaux suma razem celkem totalt summa yhteensä összesen toplam итого всего
    разом усього σύνολο סה"כ المجموع 合计 总计 合計 합계"""
)
_TRAILING_FIGURE = re.compile(r"(.+?)[ :=(]+\d+( \w+)?\)?")
_LEADING_FIGURE = re.compile(r"\(?\d+ (\w+)( in total| total)?\)?")


def is_word_heading(cell: str) -> bool:
    return _plain(cell) in _WORDS or _plain(cell) in _VOCABULARY


def word_columns(row: list[str]) -> list[int]:
    """Those of a row's cells that say the most plainly that words stand under them."""
    names = [_plain(cell) for cell in row]
    weak = _WEAK if not _OTHER.isdisjoint(names) else frozenset()
    for headings in (_WORDS, _VOCABULARY, weak):
        if found := [column for column, name in enumerate(names) if name in headings]:
            return found
    return []


def is_heading(cell: str) -> bool:
    """Of any column. It may be numbered: Word 1, Word 2."""
    name = _plain(cell).rstrip(" 0123456789")
    return any(name in each for each in (_WORDS, _VOCABULARY, _WEAK, _OTHER, _LANGUAGES))


def is_total_label(cell: str) -> bool:
    return _plain(cell) in _TOTALS


def states_total(cell: str) -> bool:
    """'Total: 25' or '25 words'."""
    if found := _TRAILING_FIGURE.fullmatch(name := _plain(cell)):
        return is_total_label(found[1]) or is_word_heading(found[1])
    return bool((found := _LEADING_FIGURE.fullmatch(name)) and is_word_heading(found[1]))


def _plain(cell: str) -> str:
    if len(cell) >= _LONGEST:
        return ""
    name = fold(cell.replace("_", " ")).removesuffix("(s)")
    return name if name == "#" else name.strip(' :*#"')
