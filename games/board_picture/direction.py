"""The order of a line that mixes directions: Unicode's algorithm, less embeddings and brackets."""

import re
from itertools import groupby
from typing import TypeVar
from unicodedata import bidirectional

T = TypeVar("T")
_KINDS = {"L": "L", "R": "R", "AL": "R", "EN": "1", "AN": "1", "CS": ",", "ES": ",", "ET": "%"}


def is_right_to_left(text: str) -> bool:
    return next((kind for kind in map(_kind, text) if kind in "LR"), "L") == "R"


def levels(graphemes: list[str], right_to_left: bool) -> list[int]:
    """An odd level runs right to left, and a higher one nests in a lower."""
    base = "R" if right_to_left else "L"
    kinds = base + "".join(_kind(grapheme[0]) for grapheme in graphemes) + base
    # A number takes in its separators and signs, and after Latin letters it is one of them.
    kinds = re.sub(r"%*1+(,1+)*%*", lambda number: "1" * len(number[0]), kinds)
    kinds = re.sub(r"L[^R]*", lambda run: run[0].replace("1", "L"), kinds)
    # What has no direction takes that of its neighbours if they agree, or else the line's.
    kinds = re.sub(r"(?<=L)[^LR1]+(?=L)", lambda gap: "L" * len(gap[0]), kinds)
    kinds = re.sub(r"(?<=[R1])[^LR1]+(?=[R1])", lambda gap: "R" * len(gap[0]), kinds)
    level = {"L": 2 if right_to_left else 0, "R": 1, "1": 2}
    return [level.get(kind, level[base]) for kind in kinds[1:-1]]


def left_to_right(runs: list[tuple[int, T]]) -> list[tuple[int, T]]:
    """Runs, each with its level, in the order in which they stand on the page."""
    return _reversed_from(1, _reversed_from(2, runs))


def _reversed_from(level: int, runs: list[tuple[int, T]]) -> list[tuple[int, T]]:
    ordered: list[tuple[int, T]] = []
    for is_within, group in groupby(runs, lambda run: run[0] >= level):
        ordered += list(group)[:: -1 if is_within else 1]
    return ordered


def _kind(character: str) -> str:
    return _KINDS.get(bidirectional(character), " ")
