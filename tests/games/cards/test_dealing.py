from random import Random

import pytest

from games.cards.dealing import Face, draw
from tests.support.client import refused
from tests.support.tables import DUET_SEATS, Table, dealt_duet


def faces(words, language="en"):
    return [Face(word, language) for word in words]


def texts(drawn):
    return {face.text for face in drawn}


@pytest.mark.parametrize("size", [30, 40, 60, 70])
def test_the_last_boards_words_come_last(api, size):
    ada = api.guest()
    view = ada.post("games", edition="duet", seat="side_a", words=[f"w{n}" for n in range(size)])
    api.guest().post(f"games/{view['id']}/seats", seat="side_b")
    boards = []
    for _ in range(5):
        boards.append({card["word"] for card in ada.post(f"games/{view['id']}/start")["cards"]})
        ada.post(f"games/{view['id']}/abandon")
        view = ada.post(f"games/{view['id']}/rematch")
    repeated = [len(boards[n] & boards[n + 1]) for n in range(4)]
    assert repeated == [max(0, 50 - size)] * 4


def test_two_spellings_of_one_word_are_not_dealt_together():
    pool = faces(["ЁЛКА", "елка", "море", "дом"], "ru")
    for seed in range(20):
        assert texts(draw([], pool, [], 3, Random(seed))) > {"море", "дом"}


def test_a_stored_list_that_has_no_other_words_still_fills_a_board():
    assert len(draw([], faces(["ice cream", "ice-cream", "moon"]), [], 3, Random(0))) == 3


def test_mixed_packs_are_judged_each_in_its_own_language(api):
    ada = api.guest()
    packs = [
        ada.post("packs", name="Ours", language=language, words=[word, *map(str, range(24))])["id"]
        for language, word in (("de", "HAUS"), ("en", "MOUSE"))
    ]
    while True:  # all but one of the 26 words are dealt
        game = dealt_duet(api, packs=packs)
        view = game.view()
        words = [card["word"] for card in view["cards"]]
        if {"HAUS", "MOUSE"} <= set(words):
            break
    assert [view["card_languages"][words.index(word)] for word in ("HAUS", "MOUSE")] == ["de", "en"]
    for clue, card in (("Häuser", "HAUS"), ("mice", "MOUSE")):
        with refused("invalid_clue", card):
            game.side_a.clue(clue)
    assert game.side_a.clue("salad")["card_languages"] == view["card_languages"]


def test_a_chosen_language_overrules_that_of_a_single_pack(api):
    view = dealt_duet(api, pack="en", options={"language": "he"}).view()
    assert (view["card_languages"], view["right_to_left"]) == ([], True)


def test_cards_without_words_keep_their_order_in_any_language(api):
    options = {"language": "ar", "blank_cards": True}
    assert not Table.open(api, DUET_SEATS, edition="duet", options=options).view()["right_to_left"]
