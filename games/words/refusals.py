"""Why a word list or a clue's word is refused."""

from contract.problems import Code, Reason


class WordRefusal(Reason):
    FILE_DAMAGED = (
        Code.INVALID_REQUEST,
        "The file is damaged, or is not text. Save it as UTF-8 text, CSV or xlsx.",
    )
    FILE_NOT_TEXT = (
        Code.INVALID_REQUEST,
        "The file is not text. Save it as UTF-8 text, CSV or xlsx.",
    )
    FILE_ENCODING_UNKNOWN = (
        Code.INVALID_REQUEST,
        "The file's encoding is not UTF-8, UTF-16 or Windows-1252 (see line {line}), so its "
        "letters cannot be read. Save it as UTF-8 text, CSV or xlsx.",
    )
    JSON_LIST_TOO_DEEP = (
        Code.INVALID_REQUEST,
        'The JSON is nested too deeply. Give an array of words, such as ["apple", "pear"].',
    )
    JSON_LIST_MISSING = (
        Code.INVALID_REQUEST,
        'The JSON holds no array of words. Give an array of words, such as ["apple", "pear"].',
    )
    JSON_ITEM_NOT_A_WORD = (
        Code.INVALID_REQUEST,
        "Item {position} of the JSON array is not a word. Give an array of words, such as "
        '["apple", "pear"].',
    )
    WORD_COLUMN_UNCLEAR = (
        Code.INVALID_REQUEST,
        "The list has {columns} columns, beginning {examples}, and it is unclear which holds "
        "the words. Head that column 'word', or put one word on each line.",
    )
    WORKBOOK_DAMAGED = (
        Code.INVALID_REQUEST,
        "The xlsx file is damaged. Save it again, or save it as CSV.",
    )
    NOT_A_WORKBOOK = (
        Code.INVALID_REQUEST,
        "The file is not an xlsx workbook. Save it as xlsx, CSV or text.",
    )
    LIST_IS_MARKUP = (
        Code.INVALID_REQUEST,
        "The list is HTML or XML. Give the words alone, one on each line.",
    )
    MISNAMED_WORKBOOK = Code.INVALID_REQUEST, "The file is named .xlsx but is not a workbook."
    WORKBOOK_EMPTY = Code.INVALID_REQUEST, "The workbook has no words in it."
    ENTRIES_TOO_LONG = (
        Code.INVALID_REQUEST,
        "No entry is {limit} characters or shorter. Put one word on each line, or separate "
        "them with commas, semicolons or tabs.",
    )
    LIST_EMPTY = Code.INVALID_REQUEST, "The list has no words in it."
    JSON_LIST_BROKEN = (
        Code.INVALID_REQUEST,
        "The list looks like JSON but breaks at line {line}, column {column}. Give an array "
        'of words, such as ["apple", "pear"].',
    )
    FILE_IS_OLD_OFFICE = (
        Code.INVALID_REQUEST,
        "The file is an old or password-protected Office file. Save it as plain text, CSV or xlsx.",
    )
    FILE_IS_PDF = Code.INVALID_REQUEST, "The file is a PDF. Save it as plain text, CSV or xlsx."
    FILE_IS_RICH_TEXT = (
        Code.INVALID_REQUEST,
        "The file is rich text. Save it as plain text, CSV or xlsx.",
    )
    FILE_IS_IMAGE = (
        Code.INVALID_REQUEST,
        "The file is an image. Save it as plain text, CSV or xlsx.",
    )
    FILE_IS_COMPRESSED = (
        Code.INVALID_REQUEST,
        "The file is compressed. Save it as plain text, CSV or xlsx.",
    )

    TOO_MANY_CELLS = (
        Code.TOO_LARGE,
        "The list has more than {limit} cells or lines; it may hold {words} words.",
    )
    WORKBOOK_UNPACKS_TOO_LARGE = (
        Code.TOO_LARGE,
        "The xlsx file unpacks to more than {megabytes} MB. Copy the words to a new workbook,"
        " or save them as CSV.",
    )
    WORKBOOK_TOO_FULL = Code.TOO_LARGE, "The workbook holds too much. Copy the words to a new one."
    LIST_TOO_LARGE = Code.TOO_LARGE, "The list is larger than {kilobytes} KB."
    TOO_MANY_WORDS = Code.TOO_LARGE, "The list has more than {limit} words. Split it in two."

    CLUE_IS_VISIBLE = Code.INVALID_CLUE, "{card} is still on the table. Choose another clue."
    CLUE_IS_SAME_WORD = (
        Code.INVALID_CLUE,
        "{card} is still on the table, and '{clue}' is the same word. Choose another clue.",
    )
    CLUE_IS_FORM = (
        Code.INVALID_CLUE,
        "{card} is still on the table, and '{clue}' is a form of it. Choose another clue.",
    )
    CLUE_IS_PART = (
        Code.INVALID_CLUE,
        "{card} is still on the table, and '{clue}' is part of it. Choose another clue.",
    )
    CLUE_IS_FORM_OF_PART = (
        Code.INVALID_CLUE,
        "{card} is still on the table, and '{clue}' is a form of a part of it. Choose another"
        " clue.",
    )
    CLUE_IS_COMPOUND = (
        Code.INVALID_CLUE,
        "{card} is still on the table, and '{clue}' is built on it. Choose another clue.",
    )
