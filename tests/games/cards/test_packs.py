import base64

import pytest

from games.words.builtin import builtin_packs
from tests.support.client import refused
from tests.support.tables import DUET_SEATS, WORDS, Table, dealt_duet


def make(person, **body):
    return person.post("packs", **{"name": "Ours", "language": "en"} | (body or {"words": WORDS}))


def upload(person, content, filename="words.txt", **kwargs):
    form = {"data": {"name": "Ours", "language": "en"}, "files": {"file": (filename, content)}}
    return person.call("POST", "packs", **form, **kwargs)


def dealt(game):
    return {card["word"] for card in game.view()["cards"]}


def test_the_built_in_packs_are_listed_for_anyone(api):
    packs = api.get("packs")["results"]
    assert {pack["id"] for pack in packs} == builtin_packs().keys() - {"undercover"}
    assert all(len(api.get(f"packs/{p['id']}")["words"]) == p["size"] >= 400 for p in packs)


def test_a_list_reads_the_same_however_it_arrives(api):
    ada, text = api.guest(), "\r\n".join([*WORDS, "anchor"])
    packs = [
        make(ada, words=[*WORDS, "anchor"]),
        make(ada, text=text),
        make(ada, file=base64.b64encode(text.encode("utf-16")).decode()),
        upload(ada, text.encode("utf-8-sig")),
    ]
    for pack in packs:
        assert pack["words"] == WORDS
        assert "anchor" in " ".join(pack["notes"])


@pytest.mark.parametrize(
    ("content", "code", "naming"),
    [
        (b"one\ntwo", "invalid_request", "25 distinct words"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "invalid_request", "file"),
        (b"word\n" * 120_000, "too_large", ""),
    ],
    ids=["short", "binary", "large"],
)
def test_a_bad_file_is_refused(api, content, code, naming):
    with refused(code, naming):
        upload(api.guest(), content)


def test_an_idempotency_key_covers_the_uploaded_file(api):
    ada, headers, content = api.guest(), {"Idempotency-Key": "k"}, "\n".join(WORDS).encode()
    assert upload(ada, content, headers=headers) == upload(ada, content, headers=headers)
    with refused("idempotency_conflict"):
        upload(ada, content + b"\nmore", headers=headers)


def test_a_link_shares_a_pack_but_only_its_owner_lists_or_changes_it(api):
    ada, friend = api.guest(), api.guest()
    id = make(ada)["id"]
    assert dealt(dealt_duet(api, pack=id)) == set(friend.get(f"packs/{id}")["words"])
    assert [id in [p["id"] for p in who.get("packs")["results"]] for who in (ada, friend)] == [
        True,
        False,
    ]
    with refused("forbidden"):
        friend.patch(f"packs/{id}", name="Mine")
    with refused("forbidden"):
        ada.delete("packs/en")
    assert ada.patch(f"packs/{id}", name="Renamed")["words"] == WORDS


def test_editing_or_deleting_a_pack_changes_no_open_room(api):
    ada = api.guest()
    id = make(ada)["id"]
    playing = dealt_duet(api, pack=id)
    waiting = Table.open(api, DUET_SEATS, start=False, edition="duet", pack=id)
    ada.patch(f"packs/{id}", words=[f"new{number}" for number in range(25)])
    ada.delete(f"packs/{id}")
    waiting.start()
    assert dealt(playing) == dealt(waiting) == set(WORDS)


def test_packs_can_be_mixed_and_extra_words_are_sure_to_be_dealt(api):
    words = dealt(dealt_duet(api, packs=["fr", make(api.guest())["id"]], extra_words=["Our cat"]))
    assert len(words) == 25
    assert words - {*api.get("packs/fr")["words"], *WORDS} == {"Our cat"}


def test_an_exported_formula_stays_text_and_imports_again(api):
    ada, words = api.guest(), ["=1+1", *WORDS]
    exported = ada.request("GET", f"packs/{make(ada, words=words)['id']}/export")
    assert not any(line.lstrip('\ufeff"').startswith("=") for line in exported.text.splitlines())
    assert upload(ada, exported.content, "words.csv")["words"] == words
