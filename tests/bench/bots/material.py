"""What the bots' benchmarks share: the knowledge, with its models, and people's clues."""

import json
from functools import cache

from bots.knowledge.library import Library
from config import environment
from tests.support.service import ROOT

HUMAN_TURNS = ROOT.parent / "shared" / "data" / "duet_turns.jsonl"
NO_DATA = f"the test data is not at {HUMAN_TURNS}"
ENCODINGS = environment.read().data_dir / "bots"

knowledge = cache(Library("hub", ENCODINGS).load)


def human_turns():
    lines = HUMAN_TURNS.read_text().splitlines() if HUMAN_TURNS.exists() else []
    return [json.loads(line) for line in lines]
