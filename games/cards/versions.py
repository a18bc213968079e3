"""Word lists that decks share. Each is stored once, under the digest of its words."""

import json
from collections.abc import Collection, Iterable, Mapping
from hashlib import sha256

from django.contrib.postgres.fields import ArrayField
from django.db.models import Exists, Func, OuterRef, QuerySet, TextField

from games.models import Deck, WordList
from runtime.database import prepared

_HOLD = "SELECT digest FROM games_wordlist WHERE digest = ANY(%(digests)s::text[]) FOR KEY SHARE"


def digest_of(words: Iterable[str]) -> str:
    """The same as the database makes for `Pack.digest`."""
    return sha256(json.dumps(list(words), ensure_ascii=False).encode()).hexdigest()


def hold(digests: Collection[str]) -> set[str]:
    """Those that are stored. The clean-up leaves them until the transaction ends."""
    return {digest for (digest,) in prepared(_HOLD, {"digests": list(digests)})}


def add(lists: Mapping[str, tuple[str, ...]]) -> None:
    """By digest. One that someone has just added is updated, since that holds it too."""
    WordList.objects.bulk_create(
        [WordList(digest=digest, words=lists[digest]) for digest in sorted(lists)],
        update_conflicts=True,
        unique_fields=["digest"],
        update_fields=["created_at"],
    )


def read(digests: Collection[str]) -> dict[str, tuple[str, ...]]:
    return {row.digest: tuple(row.words) for row in WordList.objects.filter(digest__in=digests)}


def unused() -> QuerySet[WordList]:
    this = Func(
        OuterRef("digest"), template="ARRAY[%(expressions)s]", output_field=ArrayField(TextField())
    )
    return WordList.objects.filter(~Exists(Deck.objects.filter(lists__contains=this)))
