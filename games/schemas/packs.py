"""What clients send and are shown about word packs."""

from collections.abc import Mapping
from typing import Any, Self

from django.core.files.uploadedfile import UploadedFile
from pydantic import Field
from typing_extensions import TypedDict

from contract import paging
from contract.inputs import Input, Name, Text, parse_values
from contract.shapes import ID
from games.refusals import GameRefusal
from games.schemas.inputs import Language

_SAMPLE = (
    "badge, binder, boss, budget, cake, chair, coffee, deadline, desk, drawer, email, folder, "
    "intern, kettle, laptop, lift, lunch, meeting, mug, pencil, plant, printer, slide, stapler, tie"
)


class PackChangeInput(Input):
    """Words come as a list in `words`, pasted in `text`, or as a `file`."""

    name: Name | None = None
    language: Language | None = None
    adult: bool | None = None
    words: list[Text] | None = None
    text: Text | None = None
    file: Text | None = Field(None, description="A file's bytes in Base64, if not sent in a form.")
    _upload: tuple[bytes, str] | None = None

    @classmethod
    def from_form(cls, fields: Mapping[str, Any], files: Mapping[str, UploadedFile[bytes]]) -> Self:
        if unknown := sorted(files.keys() - {"file"}):
            raise GameRefusal.WRONG_FILE_FIELD(unknown[0][:60])
        body = parse_values(cls, fields)
        if upload := files.get("file"):
            body._upload = (upload.read(), upload.name or "")
        return body


class PackInput(PackChangeInput):
    name: Name = Field(examples=["Office jokes"])
    language: Language = Field(examples=["en"])
    text: Text | None = Field(None, examples=[_SAMPLE])


class PacksQuery(paging.PageQuery):
    adult: bool = Field(False, description="Also list the built-in adult pack.")


class PackSummaryView(TypedDict):
    id: ID
    name: str
    language: str
    size: int
    adult: bool
    yours: bool


class PackView(PackSummaryView):
    """`notes` says what an import has just dropped, and why."""

    words: list[str]
    notes: list[str]
