"""Simplemma's table of a language's forms, kept in a temporary file and read a block at a time.

In memory the tables would cost each process up to 45 MB a language, even in Simplemma's most
frugal form. A process of its own cuts them into blocks, since that takes seconds of Python.
"""

import os
import subprocess
import sys
import weakref
from array import array
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from itertools import islice, pairwise
from pathlib import Path
from tempfile import TemporaryFile
from typing import BinaryIO

import msgpack
from simplemma.strategies.dictionaries import dictionary_factory, frontcode

TABLES: frozenset[str] = dictionary_factory.SUPPORTED_LANGUAGES

_FORMS_IN_A_BLOCK = 32
_ROOT = Path(__file__).parents[3]


class Forms(Mapping[str, str]):
    """From a form, spelt as in print, to its headword."""

    def __init__(self, language: str) -> None:
        with TemporaryFile() as file:
            command = [sys.executable, "-m", __name__, language]
            subprocess.run(command, stdout=file, cwd=_ROOT, check=True)
            end = file.seek(-8, os.SEEK_END)
            start = int.from_bytes(file.read())
            index = msgpack.unpackb(os.pread(file.fileno(), end - start, start))
            self._descriptor = os.dup(file.fileno())
        weakref.finalize(self, os.close, self._descriptor)
        # The first form of each block, end to end, in a fifth of the memory of a list of them.
        self._is_reversed, self._count, self._firsts, cuts, starts = index
        self._cuts, self._starts = array("I", cuts), array("I", starts)

    def __getitem__(self, form: str) -> str:
        wanted = self._turned(form.encode(errors="replace"))
        block = bisect_right(range(len(self._cuts) - 1), wanted, key=self._first) - 1
        for _, found, headword in self._records(block) if block >= 0 else ():
            if found == wanted:
                return self._turned(headword).decode()
            if found > wanted:
                break
        raise KeyError(form)

    def __iter__(self) -> Iterator[str]:
        for block in range(len(self._cuts) - 1):
            yield from (self._turned(form).decode() for _, form, _ in self._records(block))

    def __len__(self) -> int:
        return int(self._count)

    def _first(self, block: int) -> bytes:
        first: bytes = self._firsts[self._cuts[block] : self._cuts[block + 1]]
        return first

    def _records(self, block: int) -> Iterator[tuple[int, bytes, bytes]]:
        start, end = self._starts[block : block + 2]
        # pread keeps no position, so threads and forked workers can share the descriptor.
        headword, _, records = os.pread(self._descriptor, end - start, start).partition(b"\0")
        return frontcode._iter_records(records, 0, self._first(block), headword)

    def _turned(self, word: bytes) -> bytes:
        return word[::-1] if self._is_reversed else word


def _write(language: str, file: BinaryIO) -> None:
    """The blocks, their index, and where the index starts.

    A record is coded against the one before it, or as well against its own form and headword.
    """
    data = dictionary_factory._read_decompressed(language)
    is_reversed, count, position = frontcode._read_header(data)
    heads = islice(frontcode._iter_records(data, position), 0, None, _FORMS_IN_A_BLOCK)
    firsts, cuts, starts = bytearray(), array("I", [0]), array("I", [0])
    for (start, form, headword), (end, _, _) in pairwise([*heads, (len(data), b"", b"")]):
        firsts += form
        cuts.append(len(firsts))
        starts.append(starts[-1] + file.write(headword + b"\0" + data[start:end]))
    file.write(msgpack.packb([is_reversed, count, firsts, cuts.tobytes(), starts.tobytes()]))
    file.write(starts[-1].to_bytes(8))


if __name__ == "__main__":
    _write(sys.argv[1], sys.stdout.buffer)
