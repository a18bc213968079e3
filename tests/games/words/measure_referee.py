"""Print the strict referee's time and memory: python -m tests.games.words.measure_referee"""

import random
import time

import psutil
from wordfreq import top_n_list

CLUES = 2000


def microseconds_a_clue(objection, turns, language):
    start = time.process_time()
    for clue, board in turns:
        objection(clue, board, language=language, strict=True)
    return (time.process_time() - start) / len(turns) * 1e6


def main():
    languages, chance = ("en", "nl", "de", "fr", "es"), random.Random(0)
    clues = {
        language: chance.sample(top_n_list(language, 15000, "small")[200:], CLUES)
        for language in languages
    }
    process = psutil.Process()
    before = process.memory_info().rss
    # Imported only now, so that they count towards the memory.
    from games.words.builtin import builtin_packs
    from games.words.referee import objection, prepare

    print("language  load s  new clue µs  repeated clue µs  MB added so far")
    for language in languages:
        start = time.process_time()
        prepare(language)
        loading = time.process_time() - start
        words = builtin_packs()[language].words
        objection("xyzzy", words, language=language, strict=True)
        turns = [(clue, chance.sample(words, 25)) for clue in clues[language]]
        new, repeated = (microseconds_a_clue(objection, turns, language) for _ in range(2))
        added = (process.memory_info().rss - before) / 1e6
        print(f"{language:8}  {loading:6.2f}  {new:11.0f}  {repeated:16.0f}  {added:15.0f}")


if __name__ == "__main__":
    main()
