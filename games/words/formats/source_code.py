"""The data in a piece of source code, or in JSON as people write it by hand.

No language's grammar is needed for that: only its strings, brackets and names. Nothing is run.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from games.words.formats.trees import MAX_DEPTH
from games.words.lists import ListError
from games.words.refusals import WordRefusal

_ASSIGNMENT = re.compile(
    r"""^[ \t]*(?:[\w$@][\w$@ .:<>&'\[\];*]{0,120}(?:=|<-)|export default|return)"""
    r"""\s{0,80}(?:new )?[\w.<>&!]{0,40} ?[\[({`"']"""
    r"""|\A\s*[\[({]\s*(?:['`]|//|/\*|\w+ ?: ?["'\[{])""",
    re.MULTILINE,
)
_TOKEN = re.compile(
    r"""(?P<comment>(?://|\#).*|/\*(?s:.*?)(?:\*/|\Z)|&'\w+)
    |(?P<string>\"\"\"(?s:.*?)\"\"\"|'''(?s:.*?)'''|`[^`]*+`|"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+')
    |(?P<stray>["'`])
    |(?P<open>[\[({])|(?P<close>[\])}])|(?P<comma>[,;])|(?P<assign>=>|:=|<-|[:=])
    |(?P<number>-?\d[\d.]*+(?!\w))|(?P<name>[\w$.]++)""",
    re.VERBOSE,
)
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))", re.DOTALL)
_ESCAPED = {"n": "\n", "r": "\n", "t": "\t", "\n": ""}
_CLOSERS = {"[": "]", "(": ")", "{": "}"}
_NOTHING = ("null", "None", "nil", "undefined")
_WHERE_IT_SHOWS = 5000


def looks_like_code(text: str) -> bool:
    return bool(_ASSIGNMENT.search(text[:_WHERE_IT_SHOWS]))


def parse(text: str) -> object:
    """Strings, lists and dictionaries. A variable is a key, under its name."""
    tokens = (token for token in _TOKEN.finditer(text) if token.lastgroup != "comment")
    return _group(tokens, None, 0)


@dataclass
class _Items:
    """What stands between two brackets, and the item that is being read."""

    done: list[tuple[str | None, object]] = field(default_factory=list)
    key: str | None = None
    value: object = None

    def end_item(self) -> None:
        if self.value is not None:
            self.done.append((self.key, self.value))
        self.key = self.value = None

    def as_value(self, is_array: bool) -> object:
        self.end_item()
        if any(key is not None for key, _ in self.done):
            return {key or str(n): value for n, (key, value) in enumerate(self.done, 1)}
        values = [value for _, value in self.done]
        # The brackets of a call or a class only wrap: new Set([...]).
        return values[0] if len(values) == 1 and not is_array else values


def _group(tokens: Iterator[re.Match[str]], opener: re.Match[str] | None, depth: int) -> object:
    if depth > MAX_DEPTH:
        raise ListError(WordRefusal.JSON_LIST_TOO_DEEP)
    items, is_array = _Items(), bool(opener and opener[0] == "[")
    name, operator, before = "", "", "comma"
    unquoted: re.Match[str] | None = None
    is_type = False
    for token in tokens:
        kind, text = token.lastgroup, token[0]
        if kind == "stray" or (kind == before == "string" and opener):
            raise _broken(token)
        if kind == "close":
            if not opener or text != _CLOSERS[opener[0]]:
                raise _broken(token)
            if is_type:
                return []
            if is_array and unquoted and len(items.done) + bool(items.value) > 0:
                raise _broken(unquoted)
            return items.as_value(is_array)
        if kind == "comma":
            is_type = is_array and text == ";" and before == "name"  # Rust's [&str; 25]
            items.end_item()
        elif kind == "assign":
            if before in ("string", "number") and items.key is None:
                items.key, items.value = str(items.value), None
            elif items.value is not None or items.key is None or operator != ":":
                items.end_item()
                items.key = name  # and what follows a colon may be only its type
            operator = text
        elif kind == "name":
            name = text
            if is_array and before == "comma" and text.isalpha() and text not in _NOTHING:
                unquoted = token
        elif kind == "open":
            _take(items, _group(tokens, token, depth + 1), is_call=text == "(" and before == "name")
        elif kind == "string" and not (before == "name" and name in ("from", "import", "package")):
            _take(items, _unquoted(text))
        elif kind == "number" and before in ("comma", "assign"):
            _take(items, text)
        before = kind or ""
    if opener:
        raise _broken(opener)
    return items.as_value(is_array=False)


def _take(items: _Items, value: object, is_call: bool = False) -> None:
    """A call after a value works on it, as .split(",") does."""
    if value in ([], {}, "use strict") or (is_call and items.value is not None):
        return
    if items.value is not None:
        items.end_item()
    items.value = value


def _unquoted(literal: str) -> str:
    quotes = 3 if len(literal) > 5 and literal[:3] in ('"""', "'''") else 1
    text = _ESCAPE.sub(_escaped, literal[quotes:-quotes])
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _escaped(found: re.Match[str]) -> str:
    code = found[1] or found[2]
    return chr(int(code, 16)) if code else _ESCAPED.get(found[3], found[3])


def _broken(token: re.Match[str]) -> ListError:
    before = token.string[: token.start()]
    line, column = before.count("\n") + 1, len(before) - before.rfind("\n")
    return ListError(WordRefusal.CODE_LIST_BROKEN, line=line, column=column)
