"""The bot's first clue on many boards, as read by a language model that saw the words and the clue.

Its answers are in `answers/`, and are model-labelled. A clue that has none there is counted as
unread, and `python -m tests.bench.bots.reading PACK` prints those, to be put to a reader.
"""

import json
import sys
from pathlib import Path

from tests.bench.bots import material
from tests.bench.bots.guessing import shares
from tests.support.offline import Offline, dealt

ANSWERS = Path(__file__).parent / "answers"
BOARDS = {"en": 100, "nl": 30, "de": 30, "fr": 30, "es": 30}


def first_clues(pack, seeds):
    for seed in seeds:
        game = Offline(dealt(seed, pack), language=pack)
        clue = game.play("side_a", material.knowledge(pack))
        yield (
            game,
            {
                "words": " ".join(game.game.board.faces),
                "clue": clue["word"],
                "count": clue["count"],
            },
        )


def measure(pack, seeds=None, answers=ANSWERS):
    known, turns = _answers(answers / f"{pack}.jsonl"), []
    clues = list(first_clues(pack, seeds or range(BOARDS[pack])))
    for game, question in clues:
        if guesses := known.get(tuple(question.values())):
            key, words = game.game.board.keys.side_a, game.game.board.faces
            outcomes = [key[words.index(word)] for word in guesses[: question["count"]]]
            misses = [n for n, outcome in enumerate(outcomes) if outcome != "agent"]
            turns.append(outcomes[: misses[0] + 1] if misses else outcomes)
    figures = {
        "mean_count": sum(question["count"] for _, question in clues) / len(clues),
        "unread": len(clues) - len(turns),
    }
    if not turns:
        return figures
    return (
        figures
        | shares([turn[0] for turn in turns])
        | {
            "agents_a_turn": sum(turn.count("agent") for turn in turns) / len(turns),
            "turns_that_met_an_assassin": sum("assassin" in turn for turn in turns),
        }
    )


def _answers(file):
    rows = map(json.loads, file.read_text().splitlines() if file.exists() else [])
    return {(row["words"], row["clue"], row["count"]): row["guesses"] for row in rows}


if __name__ == "__main__":
    (pack,) = sys.argv[1:]
    known = _answers(ANSWERS / f"{pack}.jsonl")
    for _, question in first_clues(pack, range(BOARDS[pack])):
        if tuple(question.values()) not in known:
            print(json.dumps(question, ensure_ascii=False))
