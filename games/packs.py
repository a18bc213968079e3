"""Use cases: the built-in word packs, and players' own."""

import base64
from collections.abc import Mapping
from typing import Any, Self

from django.conf import settings
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from pydantic import Field
from typing_extensions import TypedDict

from accounts import limits
from accounts.callers import Caller, Scope
from accounts.models import Player
from contract import paging
from contract.inputs import Input, Name, Text, parse_values, row_id
from contract.problems import Code, Refusal, invalid
from contract.shapes import ID, Page
from games.inputs import MAX_CARDS, Language
from games.models import Pack
from games.words import exporting, importing, lists
from games.words.builtin import BuiltinPack, builtin_packs

MAX_PACKS_PER_PLAYER = 100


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
            raise invalid(unknown[0][:60], "Send the list in a field named file.")
        body = parse_values(cls, fields)
        if upload := files.get("file"):
            body._upload = (upload.read(), upload.name or "")
        return body

    def __repr__(self) -> str:
        """An Idempotency-Key's fingerprint is taken from this, so it must cover the upload."""
        return f"{super().__repr__()}{self._upload!r}"


class PackInput(PackChangeInput):
    name: Name = Field(examples=["Office jokes"])
    language: Language = Field(examples=["en"])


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


def list_packs(caller: Caller | None, query: PacksQuery) -> Page[PackSummaryView]:
    """The built-in packs lead the first page; the caller's own follow, newest first."""
    page: Page[PackSummaryView] = paging.whole([])
    if caller and caller.may(Scope.PACKS):
        own = Pack.objects.filter(owner__id=caller.player)
        page = paging.newest_first(own, query, lambda rows: [_summary(p, True) for p in rows])
    if not query.cursor:
        adult = query.adult and settings.ADULT_PACKS
        shown = [pack for pack in builtin_packs().values() if adult or not pack.adult]
        page["results"][:0] = [_summary(pack, False) for pack in shown]
    return page


def get(caller: Caller | None, id: str) -> PackView:
    """Knowing a pack's id is what it takes to see it: that is how one is shared."""
    return _visible(id, caller.player if caller else None)


def export(caller: Caller | None, id: str) -> bytes:
    return exporting.as_csv(get(caller, id)["words"])


def for_dealing(id: str, player: str, field: str) -> PackView:
    try:
        return _visible(id, player, dealing=True)
    except Refusal as refusal:
        raise invalid(field, refusal.detail) from None


def create(caller: Caller, body: PackInput) -> PackView:
    caller.require(Scope.PACKS)
    found = _read(caller, body)
    if found is None:
        raise invalid("words", "Give the pack's words, as words, text or file.")
    with transaction.atomic():
        owner = Player.objects.select_for_update(no_key=True).get(id=caller.player)
        if owner.packs.count() >= MAX_PACKS_PER_PLAYER:
            raise Refusal(
                Code.LIMIT_REACHED, f"You have {MAX_PACKS_PER_PLAYER} packs. Delete one first."
            )
        pack = owner.packs.create(
            name=body.name, language=body.language, adult=bool(body.adult), words=found.words
        )
    return pack_view(pack, True, found.notes)


@transaction.atomic
def update(caller: Caller, id: str, body: PackChangeInput) -> PackView:
    pack = _own(caller, id)
    found = _read(caller, body)
    pack.name, pack.language = body.name or pack.name, body.language or pack.language
    pack.adult = pack.adult if body.adult is None else body.adult
    pack.words = found.words if found else pack.words
    pack.save()
    return pack_view(pack, True, found.notes if found else ())


@transaction.atomic
def delete(caller: Caller, id: str) -> None:
    _own(caller, id).delete()


def require_adult_packs(field: str) -> None:
    if not settings.ADULT_PACKS:
        raise invalid(field, "Adult words are turned off on this server.")


def pack_view(pack: Pack | BuiltinPack, yours: bool, notes: tuple[str, ...] = ()) -> PackView:
    return {**_summary(pack, yours), "words": list(pack.words), "notes": list(notes)}


def _summary(pack: Pack | BuiltinPack, yours: bool) -> PackSummaryView:
    return {
        "id": str(pack.id),
        "name": pack.name,
        "language": pack.language,
        "size": len(pack.words),
        "adult": pack.adult,
        "yours": yours,
    }


def _visible(id: str, player: str | None, *, dealing: bool = False) -> PackView:
    pack = builtin_packs().get(id) or Pack.objects.filter(id=row_id(id)).first()
    if pack is None:
        raise Refusal(Code.NOT_FOUND, "There is no pack with that id.")
    yours = isinstance(pack, Pack) and str(pack.owner_id) == player
    if dealing or not yours:
        if isinstance(pack, Pack) and pack.blocked:
            raise Refusal(Code.NOT_FOUND, "An operator has blocked that pack.")
        if pack.adult and not settings.ADULT_PACKS:
            raise Refusal(Code.NOT_FOUND, "Adult words are turned off on this server.")
    return pack_view(pack, yours)


def _own(caller: Caller, id: str) -> Pack:
    caller.require(Scope.PACKS)
    if not get(caller, id)["yours"]:
        raise Refusal(Code.FORBIDDEN, "Only its owner can change a pack.")
    return Pack.objects.select_for_update().get(id=id)


def _read(caller: Caller, body: PackChangeInput) -> lists.WordList | None:
    given = {"words": body.words, "text": body.text, "file": body._upload or body.file}
    sources = [name for name, value in given.items() if value is not None]
    if not sources:
        return None
    if len(sources) > 1:
        raise invalid(sources[1], f"Give either {sources[0]} or {sources[1]}.")
    limits.IMPORTS.spend(caller)
    try:
        if body.words is not None:
            found = lists.tidy(body.words)
        elif body.text is not None:
            found = importing.read_text(body.text)
        else:
            found = importing.read_file(*(body._upload or (_decoded(body.file or ""), "")))
    except lists.ListTooLarge as error:
        raise Refusal(Code.TOO_LARGE, str(error), {sources[0]: [str(error)]}) from None
    except lists.ListError as error:
        raise invalid(sources[0], str(error)) from None
    if len(found.words) < MAX_CARDS:
        reason = f"A pack needs {MAX_CARDS} distinct words; there are {len(found.words)}."
        raise invalid(sources[0], " ".join([reason, *found.notes[:3]]))
    return found


def _decoded(file: str) -> bytes:
    try:
        return base64.b64decode("".join(file.split()), validate=True)
    except ValueError:
        raise invalid("file", "This is not Base64. Put a pasted list in text.") from None
