"""make fit-bots: the weights of each kind of evidence, from the guesses that people made.

The model is a conditional logit: a person picks a visible card in proportion to e to its score.
"""

import json
import sys

import numpy as np

from bots.knowledge import fetching
from bots.knowledge.encoder import Encoder
from bots.knowledge.knowledge import Knowledge
from bots.knowledge.languages import MULTILINGUAL
from bots.knowledge.tables import TABLES
from tests.bench.bots import material
from tests.support.service import ROOT

RIDGE = 20


def signs_of(knowledge, turns):
    """Their names, and their values by turn, card and sign."""
    signs = [knowledge.signs([turn["clue"]], turn["board"]["words"]) for turn in turns]
    values = np.array([[row for (row,) in each.values()] for each in signs], float)
    return list(signs[0]), values.swapaxes(1, 2)


def fit(names, values, turns):
    chosen = np.eye(values.shape[1])[[turn["guesses"][0] for turn in turns]]
    is_open = np.array([[w in turn["visible"] for w in turn["board"]["words"]] for turn in turns])
    scale = values.std(axis=(0, 1))
    x, weights = values / scale, np.zeros(len(names))
    for _ in range(40):  # Newton's method, with short steps
        shares = np.exp(x @ weights) * np.maximum(is_open, chosen)
        shares /= shares.sum(axis=1, keepdims=True)
        means = np.einsum("tc,tcs->ts", shares, x)
        slope = np.einsum("tc,tcs->s", chosen - shares, x) - RIDGE * weights
        curve = np.einsum("tcs,tcr->sr", x * shares[..., None], x) - means.T @ means
        step = np.linalg.solve(curve + RIDGE * np.eye(len(names)), slope)
        weights += step / max(1, 2 * np.linalg.norm(step))
    return {
        name: round(float(weight), 3) for name, weight in zip(names, weights / scale, strict=True)
    }


def every_profile():
    """People's clues are all English, so English without WordNet stands for the other languages."""
    yield Knowledge(TABLES["en"])
    yield material.knowledge("en")
    yield (plain := Knowledge(TABLES["en"]._replace(has_dictionary=False)))
    yield plain.with_encoder(
        Encoder(fetching.download(MULTILINGUAL)), material.ENCODINGS / "fitting"
    )


def main():
    if not (turns := material.human_turns()):
        sys.exit(material.NO_DATA)
    weights = {each.profile: fit(*signs_of(each, turns), turns) for each in every_profile()}
    (ROOT / "bots/knowledge/weights.json").write_text(json.dumps(weights, indent=2) + "\n")


if __name__ == "__main__":
    main()
