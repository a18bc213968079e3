"""A file with several lists or columns names them, and the player chooses."""

import json

import pytest

from games.words.importing import Wanted, read_text
from games.words.lists import ChoiceNeeded, ListError

SEA, SKY = ("otter", "seal", "crab"), ("moon", "star", "comet")
GROUPED = {
    "json": json.dumps({"Sea": SEA, "Sky": SKY}),
    "json under words": json.dumps({"name": "Ours", "words": {"Sea": SEA, "Sky": SKY}}),
    "json with details": json.dumps({"Sea": {"n": 3, "words": SEA}, "Sky": {"words": SKY}}),
    "json array": json.dumps([{"category": "Sea", "words": SEA}, {"name": "Sky", "items": SKY}]),
    "variables": f"const Sea = {list(SEA)}\nconst Sky = {list(SKY)}",
    "yaml": "Sea:\n  - otter\n  - seal\n  - crab\nSky: [moon, star, comet]",
    "yaml not indented": "Sea:\n- otter\n- seal\n- crab\nSky:\n- moon\n- star\n- comet",
    "lines": "Sea: otter, seal, crab\nSky: moon, star, comet",
}
ROWS = "".join(f"{one},{other}\n" for one, other in zip(SEA, SKY, strict=True))


def offered(text):
    with pytest.raises(ChoiceNeeded) as caught:
        read_text(text)
    return caught.value


@pytest.mark.parametrize("form", GROUPED)
def test_lists_are_named_and_one_or_all_can_be_had(form):
    text = GROUPED[form]
    assert offered(text).choices.lists == ("Sea", "Sky")
    assert "'Sea', 'Sky'" in str(offered(text))
    assert read_text(text, Wanted(list="sky")).words == SKY
    assert read_text(text, Wanted(list="*")).words == SEA + SKY
    with pytest.raises(ListError, match=r"no list named 'Land'\. It has 'Sea', 'Sky'"):
        read_text(text, Wanted(list="Land"))


@pytest.mark.parametrize("heads", ["English,Czech", "en,cs", "Front,Back", "Wet,Dry", "Word,Wort"])
def test_headed_columns_are_chosen_by_name_number_or_letter(heads):
    text, names = f"{heads}\n{ROWS}", tuple(heads.split(","))
    choices = offered(text).choices
    assert (choices.columns, choices.first_cells) == (names, ("otter", "moon"))
    for choice in (names[1], "2", "B"):
        assert read_text(text, Wanted(column=choice)).words == SKY
    assert read_text(text, Wanted(column="*")).words == SEA + SKY
    with pytest.raises(ListError, match="no column '3'"):
        read_text(text, Wanted(column="3"))


def test_columns_with_no_heading_are_numbered_and_keep_their_first_row():
    assert offered(ROWS).choices.columns == ("1", "2")
    assert read_text(ROWS, Wanted(column="2")).words == SKY


def test_naming_a_column_by_its_first_cell_makes_that_a_heading():
    assert read_text(f"wet,dry\n{ROWS}", Wanted(column="dry")).words == SKY


def test_the_words_column_is_read_unasked_and_another_can_be_had():
    text = f"Term,Translation\n{ROWS}"
    assert (read_text(text).words, read_text(text).choices.columns) == (
        SEA,
        ("Term", "Translation"),
    )
    assert read_text(text, Wanted(column="Translation")).words == SKY


@pytest.mark.parametrize(
    "line",
    [
        "{0} - it lives in the {1}, mostly",
        "{0}: it lives in the {1}",
        "{0},it is a {0},we saw a {0},{1}",
        "{0},{1},я{0},{0}s",
    ],
)
def test_what_is_said_about_a_word_never_becomes_a_card(line):
    text = "\n".join(line.format(*pair) for pair in zip(SEA, SKY, strict=True))
    assert offered(text).choices.first_cells[0] == "otter"
    assert read_text(text, Wanted(column="1")).words == SEA


@pytest.mark.parametrize("wanted", [Wanted(list="Sea"), Wanted(column="Sea")])
@pytest.mark.parametrize("text", ["otter\nseal", '["otter", "seal"]'])
def test_a_choice_that_a_plain_list_does_not_have_is_refused(text, wanted):
    with pytest.raises(ListError, match=r"only one list|no column 'Sea'"):
        read_text(text, wanted)
