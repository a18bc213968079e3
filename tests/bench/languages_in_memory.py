"""A web process that has refereed in the language of every pack. It can be run by itself."""

import random
import tempfile

from wordfreq import top_n_list

from games.words.builtin import builtin_packs
from tests.bench import load
from tests.bench.report import finish
from tests.support import tables
from tests.support.service import Service

CLUES_A_LANGUAGE = 400  # together more than the referee's caches hold


def megabytes(service, clues=20):
    """Of the largest process. It has also previewed a list in each language."""
    chance, anew = random.Random(0), {"Connection": "close"}  # so as to reach every process
    for pack in (pack for pack in builtin_packs().values() if not pack.adult):
        game = tables.dealt_duet(service.api, pack=pack.id)
        person = game.side_a.person
        for word in chance.sample(top_n_list(pack.language, 10_000, "small"), clues):
            person.call("POST", f"{game.path}/clue-check", json={"word": word}, headers=anew)
        game.side_a.clue("zzyzx")
        assert person.post("packs/preview", words=pack.words)["suggested_language"] == pack.language
    return max(load.web_megabytes(service))


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Service(folder, FIELDOFFICE_WORKERS="1") as service,
    ):
        (at_start,) = load.web_megabytes(service)
        finish({"web_mb": at_start, "web_mb_every_language": megabytes(service, CLUES_A_LANGUAGE)})


if __name__ == "__main__":
    main()
