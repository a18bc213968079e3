"""Input is parsed once, here, whichever API it came through."""

import codecs
import unicodedata
from collections.abc import Mapping
from typing import Annotated, Any, TypeVar
from uuid import UUID

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import ErrorDetails

from contract.problems import Code, Refusal

MAX_BODY_BYTES = 256 * 1024
MAX_UPLOAD_BYTES = 1024 * 1024
MAX_NAME_LENGTH = 40
MAX_ERRORS = 20

# These reorder the text around them. The marks that right-to-left scripts need are not among them.
_OVERRIDES = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_LONGEST_TO_COMPOSE = 200
_BLANKS = " \u200b\u2060\ufeff"


class Input(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


class Query(BaseModel):
    """The parameters of a URL, which all arrive as text."""

    model_config = ConfigDict(extra="forbid", frozen=True)


M = TypeVar("M", bound=BaseModel)


def _without_nul(text: str) -> str:
    if "\0" in text:
        raise ValueError("Text cannot contain a NUL character.")
    return text


def tidy_line(text: str) -> str:
    line = " ".join(text.split()).strip(_BLANKS)
    if len(line) > _LONGEST_TO_COMPOSE:  # which is quadratic, and every line's limit is far lower
        return line
    line = unicodedata.normalize("NFC", line)
    if any(unicodedata.category(char) == "Cc" or char in _OVERRIDES for char in line):
        raise ValueError("Text cannot contain NUL or other control characters.")
    return line


def _fit_for_a_name(line: str) -> str:
    if len(line) > MAX_NAME_LENGTH:  # a few letters grow when they are normalised
        raise ValueError(f"A name has at most {MAX_NAME_LENGTH} characters.")
    if all(unicodedata.category(char)[0] in "CZ" for char in line):
        raise ValueError("This cannot be blank.")
    return line


Text = Annotated[str, AfterValidator(_without_nul)]
Line = Annotated[str, AfterValidator(tidy_line)]
Name = Annotated[
    str,
    Field(min_length=1, max_length=MAX_NAME_LENGTH),
    AfterValidator(tidy_line),
    AfterValidator(_fit_for_a_name),
]
Reference = Annotated[str, Field(min_length=1, max_length=200), AfterValidator(_without_nul)]


def parse_json(model: type[M], body: bytes) -> M:
    """An empty body says nothing, like `{}`."""
    if len(body) > MAX_BODY_BYTES:
        raise too_large(MAX_BODY_BYTES)
    try:
        return model.model_validate_json(body.removeprefix(codecs.BOM_UTF8).strip() or b"{}")
    except ValidationError as error:
        raise _refusal(error) from None


def parse_values(model: type[M], values: Mapping[str, Any]) -> M:
    try:
        return model.model_validate(values, strict=False)
    except ValidationError as error:
        raise _refusal(error) from None


def too_large(limit: int) -> Refusal:
    return Refusal(Code.TOO_LARGE, f"This request is too large: the limit is {limit // 1024} kB.")


def checked_id(reference: str) -> str:
    if not reference.isprintable():
        raise Refusal(Code.NOT_FOUND, "No id or code has NUL or other control characters.")
    return reference


def as_uuid(reference: str) -> UUID | None:
    """Only the form that we hand out is an id, so that no code can be mistaken for one."""
    if len(reference) != 36:
        return None
    try:
        return UUID(reference)
    except ValueError:
        return None


def row_id(reference: str) -> UUID:
    """For looking a row up: what is not an id finds nothing."""
    return as_uuid(reference) or UUID(int=0)


def _refusal(error: ValidationError) -> Refusal:
    errors: dict[str, list[str]] = {}
    for item in error.errors(include_input=False, include_url=False)[:MAX_ERRORS]:
        field = ".".join(str(part)[:60] for part in item["loc"]) or "body"
        errors.setdefault(field, []).append(_reason(item))
    detail = " ".join(f"{field}: {reasons[0]}" for field, reasons in list(errors.items())[:3])
    return Refusal(Code.INVALID_REQUEST, detail, errors)


def _reason(item: ErrorDetails) -> str:
    if item["type"] == "extra_forbidden":
        return "There is no such field. Check its spelling."
    reason = item["msg"].removeprefix("Value error, ").rstrip(".")
    if item["type"] == "json_invalid" and "recursion" in reason:
        return "The JSON is nested too deeply."
    if item["type"] == "json_invalid" and ("surrogate" in reason or "hex escape" in reason):
        return f"The JSON holds a lone surrogate, which is not text ({reason})."
    return f"{reason}."
