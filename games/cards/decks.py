"""What a game is dealt from, and the deal itself."""

from dataclasses import dataclass, field
from secrets import SystemRandom

from pydantic import ConfigDict, TypeAdapter

from games import models
from games.cards import packs
from games.refusals import GameRefusal
from games.rules.changeable import Changeable
from games.rules.editions import RULES, Rules
from games.rules.keys import Keys
from games.rules.options import Options
from games.rules.state import Board, Game
from games.schemas.inputs import BoardInput, GameInput
from games.words import pictures
from games.words.builtin import builtin_packs
from games.words.lists import fold, tidy

_random = SystemRandom()


@dataclass(frozen=True, repr=False)
class Deck(Changeable):
    builtin: tuple[str, ...] = ()
    # Players' packs by id, copied so that editing or deleting one cannot break a waiting room.
    copies: dict[str, tuple[str, ...]] = field(default_factory=dict)
    words: tuple[str, ...] = ()
    extra: tuple[str, ...] = ()
    prearranged: Board | None = None
    used: tuple[str, ...] = ()  # dealt earlier in this room
    is_rematch: bool = False


_STORED = TypeAdapter(tuple[Deck], config=ConfigDict(hide_input_in_errors=True))


def choose(body: GameInput, options: Options, player: str) -> tuple[Deck, str | None]:
    """The deck that a new game asks for, and its language if that is known."""
    rules = RULES[body.edition]
    if rules.adult:
        packs.require_adult_packs("edition")
    _check_sources(body, rules, options)
    deck = Deck(extra=tidy(body.extra_words or ()).words)
    if body.board:
        deck = deck.but(prearranged=_prearranged(body.board, rules, options))
    if rules.pictures or options.blank_cards:
        return deck, None

    language = None
    if body.words is not None:
        source, deck = "words", deck.but(words=tidy(body.words).words)
    else:
        source = "packs" if body.packs else "pack"
        ids = body.packs or [body.pack or rules.pack]
        chosen = [packs.for_dealing(id, player, source) for id in ids]
        language = chosen[0]["language"]
        deck = deck.but(
            builtin=tuple(id for id in ids if id in builtin_packs()),
            copies={p["id"]: tuple(p["words"]) for p in chosen if p["id"] not in builtin_packs()},
        )
    if not deck.builtin and (size := len(deck.extra) + len(_pool(deck))) < rules.key.size:
        raise GameRefusal.TOO_FEW_WORDS_TO_DEAL(source, needed=rules.key.size, found=size)
    return deck, language


def deal(deck: Deck, game: Game) -> Board:
    rules, board = RULES[game.edition], deck.prearranged
    keys = (
        board.keys if board else rules.key.deal(_random, red_starts=bool(game.options.cooperative))
    )
    if game.options.blank_cards:
        return Board((), keys)
    if board and board.faces:
        return board
    pool = list(pictures.picture_ids()) if rules.pictures else _pool(deck)
    _random.shuffle(pool)
    used = set(deck.used)
    pool.sort(key=lambda face: face in used)
    faces = [*deck.extra, *pool][: rules.key.size]
    _random.shuffle(faces)
    return Board(tuple(faces), keys)


def for_rematch(deck: Deck, game: Game, player: str) -> Deck:
    """The same words, as their packs now stand, minus any prearranged board: its keys are known."""
    if RULES[game.edition].adult:
        packs.require_adult_packs("edition")
    for id in deck.builtin:
        packs.for_dealing(id, player, "pack")
    dealt, used = game.board.faces, set(deck.used)
    ran_out = any(face in used and face not in deck.extra for face in dealt)
    copies = {id: _current(id, words, player) for id, words in deck.copies.items()}
    return deck.but(
        is_rematch=True,
        copies=copies,
        prearranged=None,
        used=dealt if ran_out else deck.used + dealt,
    )


def save(game: str, deck: Deck) -> None:
    models.Deck.objects.create(game_id=game, contents=_STORED.dump_python((deck,), mode="json")[0])


def load(game: str) -> Deck:
    return _STORED.validate_python([models.Deck.objects.get(game__id=game).contents])[0]


def _pool(deck: Deck) -> list[str]:
    """The distinct words that may join the extra ones."""
    lists = [deck.words, *deck.copies.values(), *(builtin_packs()[id].words for id in deck.builtin)]
    if len(lists := [words for words in lists if words]) == 1 and not deck.extra:
        return list(lists[0])
    pool = {fold(word): word for words in lists for word in words}
    for word in deck.extra:
        pool.pop(fold(word), None)
    return list(pool.values())


def _current(pack: str, copy: tuple[str, ...], player: str) -> tuple[str, ...]:
    """A deleted pack plays on from its copy; a blocked one does not."""
    if not models.Pack.objects.filter(id=pack).exists():
        return copy
    return tuple(packs.for_dealing(pack, player, "pack")["words"])


def _check_sources(body: GameInput, rules: Rules, options: Options) -> None:
    sources = [name for name in ("pack", "packs", "words") if getattr(body, name) is not None]
    if len(sources) > 1:
        raise GameRefusal.TWO_WORD_SOURCES(sources[1], one=sources[0], other=sources[1])
    if body.extra_words and body.board and body.board.words:
        raise GameRefusal.BOARD_HAS_ITS_WORDS("extra_words")
    if (rules.pictures or options.blank_cards) and (sources or body.extra_words):
        raise GameRefusal.CARDS_HAVE_NO_WORDS([*sources, "extra_words"][0])


def _prearranged(board: BoardInput, rules: Rules, options: Options) -> Board:
    given = board.keys
    keys = Keys(tuple(given.side_a or ()), tuple(given.side_b or ()), tuple(given.teams or ()))
    rules.key.check(keys, red_starts=bool(options.cooperative))
    if board.words is None:
        return Board((), keys)
    if options.blank_cards:
        raise GameRefusal.BLANK_CARDS_HAVE_NO_WORDS("board.words")
    if rules.pictures:
        if not set(board.words) <= set(pictures.picture_ids()):
            raise GameRefusal.NOT_PICTURE_IDS("board.words")
        faces, notes = tuple(dict.fromkeys(board.words)), ""
    else:
        tidied = tidy(board.words)
        faces, notes = tidied.words, " ".join(tidied.notes)
    if not len(board.words) == len(faces) == rules.key.size:
        raise GameRefusal.BOARD_NEEDS_DISTINCT_WORDS(
            "board.words", needed=rules.key.size, found=len(faces), notes=notes
        )
    return Board(faces, keys)
