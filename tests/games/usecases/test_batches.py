"""Moves that reach a web process together, run as its gateway runs them."""

import asyncio
import json
import threading
import time
from contextlib import contextmanager
from functools import partial

import psycopg
import pytest
from django.db import OperationalError, connection, transaction

from accounts import idempotency, tokens
from accounts.models import Delivery
from contract.problems import Code
from contract.responses import as_refusal
from games.schemas.inputs import MoveInput
from games.storage import sql
from games.usecases import moves
from games.words import referee
from games.words.morphology import analysis
from runtime import batches, database, threads
from tests.support import applications, tables

pytestmark = pytest.mark.django_db(transaction=True)  # a job in a transaction runs alone


@pytest.fixture(autouse=True)
def english_is_loaded():
    referee.prepare("en")


def job(work, patience=60):
    return batches.Job(work, time.monotonic() + patience)


def move(seated, key=None, **fields):
    credentials = tokens.Credentials(seated.person.token, "127.0.0.1", key)
    body = MoveInput.model_validate(
        fields or {"type": "clue", "word": "salad", "count": 1}, strict=False
    )
    return job(partial(moves.make_move, credentials, seated.path.removeprefix("games/"), body))


def run(*jobs):
    return list(batches.run(jobs))


@contextmanager
def holding(statement, value):
    with psycopg.connect(database.direct_url()) as holder:
        holder.execute("SET idle_in_transaction_session_timeout = '20s'")  # or a failure would hang
        holder.execute(statement, [value])
        yield


def outcomes(jobs):
    return [as_refusal(job.error).code if job.error else job.result["version"] for job in jobs]


def test_many_moves_share_one_read_and_one_write_and_each_gets_its_own_view(duet, round_trips):
    games = [duet() for _ in range(6)]
    run(move(games.pop().side_a))  # a connection prepares its statements once
    movers = [game.seats[side] for game, side in zip(games, ["side_a", "side_b"] * 3, strict=False)]
    jobs = [move(seated, key="k") for seated in movers]
    with round_trips() as trips:
        assert run(*jobs) == [jobs]
    assert len(trips) == 2
    assert [json.loads(json.dumps(job.result)) for job in jobs] == [
        seated.view() for seated in movers
    ]


def test_a_refusal_is_only_its_own_requests(api, duet):
    game, stranger = duet(), api.guest()
    jobs = [
        move(tables.Seated(api.person({"token": "wrong", "player": {"id": None}}), game.id)),
        move(tables.Seated(stranger, "NO-SUCH-ROOM")),
        move(tables.Seated(stranger, game.id)),
        move(game.side_a),
    ]
    run(*jobs)
    assert outcomes(jobs) == [Code.UNAUTHENTICATED, Code.NOT_FOUND, Code.FORBIDDEN, 4]


def test_two_moves_in_one_game_are_judged_one_after_the_other(duet):
    game = duet()
    jobs = [move(game.side_a), move(game.side_b), move(game.host, type="pause")]
    run(*jobs)
    accepted = [job.result["version"] for job in jobs if not job.error]
    assert sorted(accepted) == [event["version"] for event in game.events()[3:]] == [4, 5]
    assert Code.NOT_YOUR_TURN in outcomes(jobs)


def test_a_retry_beside_its_first_try_counts_once(duet):
    game = duet()
    jobs = [move(game.side_a, key="k") for _ in range(3)]
    run(*jobs)
    assert outcomes(jobs) == [4, 4, 4]


def test_one_key_for_two_games_fails_the_second_and_nobody_else(api, duet):
    people = [api.guest(), api.guest()]
    games = [duet(people=people), duet(people=people), duet()]
    jobs = [move(game.side_a, key="k") for game in games]
    run(*jobs)
    assert outcomes(jobs) == [4, Code.IDEMPOTENCY_CONFLICT, 4]
    assert [game.view()["version"] for game in games] == [4, 3, 4]


def test_a_locked_game_waits_until_the_others_have_their_answers(duet):
    locked, ending, free = duet(), duet(), duet()
    last = move(ending.side_a, type="guess", card=ending.win_duet(but_last=True))
    jobs = [move(locked.side_a), last, move(free.side_a)]
    with holding("SELECT FROM games_game WHERE id = %s FOR UPDATE", locked.id):
        ended = batches.run(jobs)
        assert [next(ended), next(ended)] == [jobs[2:], [last]]
    assert list(ended) == [jobs[:1]]
    assert outcomes(jobs[::2]) == [4, 4]
    assert ending.view()["result"]["winner"] == "players"


def test_each_move_of_a_batch_reaches_only_its_own_applications_webhooks(api, duet):
    games = []
    for _ in range(2):
        application = applications.register(api)
        application.add_webhook("https://receiver.invalid/")
        games.append(duet(people=[application.player("one"), application.player("two")]))
    Delivery.objects.all().delete()
    run(*(move(game.side_a) for game in [*games, duet()]))
    sent = Delivery.objects.values_list("webhook__application__games", "body")
    assert sorted((str(id), json.loads(body)["data"]["game"]["id"]) for id, body in sent) == sorted(
        (game.id, game.id) for game in games
    )


def test_a_write_that_was_cut_off_is_not_made_again(duet, monkeypatch):
    """It may have been committed, so only the client, with its key, can safely retry."""
    games, prepared = [duet(), duet()], database.prepared

    def cut_off_after_the_commit(sql, params):
        rows = prepared(sql, params)
        if "UPDATE" in sql:
            raise OperationalError
        return rows

    monkeypatch.setattr(database, "prepared", cut_off_after_the_commit)
    jobs = [move(game.host, type="pause") for game in games]
    run(*jobs)
    assert [type(job.error) for job in jobs] == [OperationalError] * 2
    assert [game.view()["version"] for game in games] == [4, 4]


def test_nobody_waits_for_another_games_language_to_load(duet, monkeypatch):
    monkeypatch.delitem(analysis._loaded, "fr", raising=False)
    jobs = [move(duet(language=language).side_a) for language in ("fr", "en")]
    assert run(*jobs) == [jobs[1:], jobs[:1]]
    assert outcomes(jobs) == [4, 4]


def test_a_batch_does_not_wait_for_a_receipt_that_another_request_holds(duet):
    held, free = duet(), duet()
    credentials = tokens.Credentials(held.side_a.person.token, "", "k")
    key = idempotency.claim_of(credentials, None).stored_key(credentials.caller())
    jobs = [move(held.side_a, key="k"), move(free.side_a)]
    with holding(
        "INSERT INTO accounts_receipt (key, fingerprint, created_at) VALUES (%s, 'x', now())", key
    ):
        ended = batches.run(jobs)
        assert next(ended) == jobs[1:]
    list(ended)
    assert outcomes(jobs) == [Code.IDEMPOTENCY_CONFLICT, 4]
    assert database.prepared("SHOW lock_timeout", {}) == [("0",)]


def test_a_job_in_a_transaction_lets_no_other_use_the_connection():
    def in_transaction(arguments):
        return [(len(arguments), connection.in_atomic_block)] * len(arguments)

    work = partial(batches.together, in_transaction, None)
    jobs = [job(work), job(transaction.atomic(work)), job(work)]
    run(*jobs)
    assert [job.result for job in jobs] == [(2, False), (1, True), (2, False)]


def test_a_move_that_has_queued_too_long_is_refused_and_not_made(duet):
    game = duet()
    late = job(move(game.side_a).work, patience=-1)
    run(late)
    assert (outcomes([late]), game.view()["version"]) == ([Code.UNAVAILABLE], 3)


def test_a_batch_that_is_held_up_does_not_hold_up_the_next():
    began, released = threading.Event(), threading.Event()

    async def one_after_another():
        held = threads.in_batch(lambda: began.set() or released.wait(30))
        await asyncio.to_thread(began.wait)
        await threads.in_batch(released.set)
        return await held

    assert asyncio.run(one_after_another())


def test_every_request_is_answered_when_its_whole_batch_fails(monkeypatch):
    monkeypatch.setattr(batches, "run", lambda jobs: 1 / 0)

    async def many():
        answers = [threads.in_batch(list) for _ in range(threads.MAX_BATCH + 1)]
        return await asyncio.wait_for(asyncio.gather(*answers, return_exceptions=True), 30)

    assert {type(answer) for answer in asyncio.run(many())} == {ZeroDivisionError}


@pytest.mark.parametrize(
    "sql",
    [
        sql.read_for_move("id"),
        sql.read_for_move("code"),
        sql.WRITE_UNLESS_LOCKED,
        sql.CHANGES,
    ],
    ids=["read by id", "read by code", "write", "changes"],
)
def test_a_plan_made_for_a_new_database_will_still_suit_a_full_one(duet, sql):
    duet()
    with connection.cursor() as cursor:
        cursor.execute("EXPLAIN " + sql, {"inputs": "[]"})
        assert [line for (line,) in cursor if "Seq Scan" in line] == []
