"""Properties of random games, on every bank and in every edition and variant."""

from contextlib import suppress
from copy import deepcopy
from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from contract.problems import Refusal
from games import projection
from games.rules import actions, engine, history
from games.rules.actions import Move, MoveType
from games.rules.actors import SYSTEM
from games.rules.editions import RULES
from games.rules.keys import Keys
from games.rules.options import ClueOrder, Edition, Options
from games.rules.seats import Seat
from games.rules.state import Board, Member
from games.storage import formats
from games.storage.record import Record
from games.words import pictures, referee
from tests.support import twins
from tests.support.tables import WORDS

NOON = datetime(2030, 1, 1, 12, tzinfo=UTC)
BANKS = [(turns, mistakes) for turns in range(1, 12) for mistakes in range(turns + 1)]
VARIANTS = [(Edition.DUET, Options(turns=t, mistakes=m)) for t, m in BANKS] + [
    (edition, Options(cooperative=alone))
    for edition in (Edition.CLASSIC, Edition.UNDERCOVER, Edition.PICTURES)
    for alone in (False, True)
]
STALLING = (MoveType.PAUSE, MoveType.RESUME, MoveType.SAND_TIMER)


def new_game(edition, options, random):
    options = options.but(
        clue_order=random.choice(list(ClueOrder)) if edition is Edition.DUET else None,
        spoken_clues=random.random() < 0.3,
        blank_cards=random.random() < 0.2,
        clue_seconds=random.choice([None, 30]),
        guess_seconds=random.choice([None, 30]),
    )
    rules = RULES[edition]
    members = tuple(Member(seat, seat) for seat in (*rules.play.seats(options), Seat.SPECTATOR))
    host = random.choice(members).player
    game, created = engine.create(actions.Create(edition, options, host, members), host, NOON)
    faces = pictures.picture_ids()[:20] if rules.pictures else tuple(WORDS)
    keys = rules.key.deal(random, red_starts=bool(options.cooperative))
    board = Board(() if options.blank_cards else faces, keys)
    game, started = engine.apply(game, host, actions.Start(board), NOON, referee.objection)
    return game, [created, started]


def view(game, player):
    record = Record("id", "CODE", game, {}, False, None, None, NOON)
    return projection.view(
        record, (game.seat_of(player), game.host == player, projection.Visibility.SEAT)
    )


def accepted(game, player, kind, now, random):
    """Some result of this type of move, if any card makes it legal."""
    cards = range(len(game.covered)) if kind in (MoveType.GUESS, MoveType.COVER) else [0]
    found = []
    for card in random.sample(cards, len(cards)):
        with suppress(Refusal):
            move = Move(kind, "hint", random.choice([None, 0, 1, 2]), card)
            found.append(engine.apply(game, player, move, now, referee.objection))
            # Mostly guess well, or few games would get past their first turns.
            if (
                found[-1][1].data.get("outcome") in (None, "agent", game.turn.giver)
                or random.random() < 0.1
            ):
                break
    return found[-1] if found else None


@pytest.mark.parametrize(
    ("edition", "options"),
    VARIANTS,
    ids=[f"{e}-{o.turns}-{o.mistakes}-{o.cooperative}" for e, o in VARIANTS],
)
@settings(max_examples=4)
@given(seed=st.integers(0, 2**32))
def test_random_games_keep_their_properties(edition, options, seed):
    random, now = Random(f"{seed} {edition} {options}"), NOON
    game, log = new_game(edition, options, random)
    progress = 0
    while not game.is_over:
        before, choices = deepcopy(game), []
        for player in (*(member.player for member in game.members), "stranger"):
            results = {kind: accepted(game, player, kind, now, random) for kind in MoveType}
            results = {kind: result for kind, result in results.items() if result}
            assert view(game, player)["you"]["can"] == list(results), "you.can is what is accepted"
            choices += results.items()
        assert game == before, "judging a move, accepted or refused, leaves the game as it was"

        useful = [choice for choice in choices if choice[0] not in STALLING]
        assert useful or game.clock.paused, "someone can always move the game on"
        if game.clock.deadline and random.random() < 0.1:
            now = game.clock.deadline
            game, event = engine.apply(game, SYSTEM, actions.Expire(), now, referee.objection)
        else:
            kind, (game, event) = random.choice(
                useful if useful and random.random() < 0.9 else choices
            )
            progress += kind not in STALLING
            now += timedelta(milliseconds=1)
        log.append(event)
        assert 0 <= game.bank.mistakes <= game.bank.turns
        assert progress < 300, "every game ends"

    assert game.result
    assert [event.version for event in log] == list(range(1, game.version + 1))
    assert list(history.replay(log))[-1] == game, "the log rebuilds the state"
    stored = [formats.decode_changes(formats.encode_changes(event.changes)) for event in log[1:]]
    assert stored == [event.changes for event in log[1:]]
    assert formats.decode_game(formats.CURRENT, formats.encode(game)) == game


@pytest.mark.parametrize(("edition", "options"), VARIANTS, ids=range(len(VARIANTS)))
@settings(max_examples=4)
@given(seed=st.integers(0, 2**32))
def test_games_that_differ_only_in_a_secret_look_the_same(edition, options, seed):
    random = Random(f"{seed} {edition} {options}")
    game, _ = new_game(edition, options, random)
    observer = random.choice([m.player for m in game.members if "spymaster" not in m.player])
    keys, alike = twins.redeal(asdict(game.board.keys), observer, random)
    other = game.but(board=Board(game.board.faces, Keys(**keys)))
    for _ in range(150):
        assert view(game, observer) == view(other, observer)
        player = random.choice(game.members).player
        move = Move(MoveType(random.choice(twins.MOVE_TYPES)), "hint", 2, random.choice(alike))
        answers = []
        for world in (game, other):
            try:
                answers.append(engine.apply(world, player, move, NOON, referee.objection))
            except Refusal as refusal:
                answers.append((world, (refusal.code, refusal.detail)))
        (game, said), (other, also_said) = answers
        assert said == also_said
        if game.is_over:
            break
