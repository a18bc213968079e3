"""Print the strict referee's cost in time and memory: python -m tests.words.measure_referee"""

import random
import time

import psutil

CLUES = 2000


def microseconds_a_clue(objection, turns, language):
    start = time.process_time()
    for clue, board in turns:
        objection(clue, board, language=language, strict=True)
    return (time.process_time() - start) / len(turns) * 1e6


def main():
    process = psutil.Process()
    before = process.memory_info().rss
    # Imported only now, so that they count towards the memory.
    from wordfreq import get_frequency_list

    from games.words.builtin import builtin_packs
    from games.words.referee import objection, prepare

    chance = random.Random(0)
    print("language  load s  new clue µs  repeated clue µs  MB added so far")
    for language in ("en", "nl", "de", "fr", "es"):
        start = time.process_time()
        prepare(language)
        loading = time.process_time() - start
        words = builtin_packs()[language].words
        objection("xyzzy", words, language=language, strict=True)
        common = [word for band in get_frequency_list(language, "small") for word in band]
        clues = chance.sample(common[200:15000], CLUES)
        turns = [(clue, chance.sample(words, 25)) for clue in clues]
        new, repeated = (microseconds_a_clue(objection, turns, language) for _ in range(2))
        added = (process.memory_info().rss - before) / 1e6
        print(f"{language:8}  {loading:6.2f}  {new:11.0f}  {repeated:16.0f}  {added:15.0f}")


if __name__ == "__main__":
    main()
