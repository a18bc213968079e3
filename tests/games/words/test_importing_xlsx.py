from datetime import date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from games.words.formats.xlsx import MAX_UNPACKED_BYTES
from games.words.importing import read_file
from games.words.lists import ListError, ListTooLarge

WORDS = ("apple", "Café", "ice cream", "007", "שלום", "Washington, D.C.", "moon", "寿司")
SHEET = "xl/worksheets/sheet1.xml"


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def saved(book):
    book.save(file := BytesIO())
    return file.getvalue()


def rewritten(data, path, change):
    with ZipFile(BytesIO(data)) as old, ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == path else old.read(name))
    return file.getvalue()


LAYOUTS = {
    "column": [[word] for word in WORDS],
    "row": [WORDS],
    "grid": [WORDS[:4], WORDS[4:]],
    "away from the corner": [[], [], *([None, None, word] for word in WORDS)],
    "numbered": list(enumerate(WORDS, 1)),
    "title and heading": [["Party"], [], ["No", "Word", "By"], *([1, w, "Ann"] for w in WORDS)],
    "one cell": [["; ".join(WORDS)]],
}
COLUMN = saved(workbook(list=LAYOUTS["column"]))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_gives_the_clean_list(layout):
    assert read_file(saved(workbook(list=LAYOUTS[layout])), "list.xlsx").words == WORDS


def test_the_content_decides_the_format_and_not_the_name():
    assert read_file(COLUMN, "list.csv").words == WORDS
    assert read_file(b"apple\npear", "list.xlsx").words == ("apple", "pear")


def test_cells_that_are_not_text_are_read_as_they_are_shown():
    data = saved(workbook(list=[[1984], [3.14], [True], [date(2001, 9, 1)]]))
    assert read_file(data, "list.xlsx").words == ("1984", "3.14", "TRUE", "2001-09-01")


def test_of_several_sheets_the_one_with_a_heading_is_read():
    book = workbook(About=[["By Ann"]], Cards=[["word"], ["apple"]], Old=[["pear"]])
    book["Old"].sheet_state = "hidden"
    read = read_file(saved(book), "list.xlsx")
    assert read.words == ("apple",)
    assert read.notes[0] == "Read the sheet 'Cards' and not 'About'."


def test_a_sheet_that_spans_every_row_and_column_costs_only_its_cells():
    book = workbook(list=[["apple"]])
    book["list"]["XFD1048576"] = "pear"
    assert read_file(saved(book), "list.xlsx").words == ("apple", "pear")


def test_a_small_file_that_unpacks_past_the_limit_is_refused():
    data = rewritten(COLUMN, SHEET, lambda xml: xml + b" " * MAX_UNPACKED_BYTES)
    with pytest.raises(ListTooLarge, match="unpacks to more than 4 MB"):
        read_file(data, "list.xlsx")


def test_a_sheet_of_scattered_cells_is_refused():
    data = saved(workbook(list=[{column: "x"} for column in range(1, 400)]))
    with pytest.raises(ListTooLarge, match="holds too much"):
        read_file(data, "list.xlsx")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (COLUMN[:-200], "damaged"),
        (rewritten(COLUMN, SHEET, lambda xml: xml[:-9]), "damaged"),
        (rewritten(COLUMN, SHEET, lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml), "damaged"),
        (COLUMN.replace(b"xl/workbook.xml", b"xl/workbook.bin"), "not an xlsx workbook"),
        (saved(workbook(list=[])), "no words"),
        (bytes(range(256)), "named .xlsx but"),
    ],
    ids=["cut short", "broken xml", "entities", "another zip", "empty", "not a zip"],
)
def test_what_is_no_readable_workbook_is_refused_with_its_cause(data, cause):
    with pytest.raises(ListError, match=cause):
        read_file(data, "list.xlsx")
