import json

from tests.support.tables import DUET_SEATS, Table


def test_every_recorded_turn_replays_with_its_outcomes(service, shared_data):
    turns = [
        json.loads(line) for line in (shared_data / "duet_turns.jsonl").read_text().splitlines()
    ]
    people = [service.api.guest(), service.api.guest()]
    for turn in turns:
        body = {"edition": "duet", "board": turn["board"], "options": {"clue_check": "off"}}
        game = Table.open(service.api, DUET_SEATS, people=people, **body)
        game.side_a.clue(turn["clue"], turn["count"])
        game.side_b.guess(*turn["guesses"])
        outcomes = [event["data"]["outcome"] for event in game.events() if event["type"] == "guess"]
        assert outcomes == turn["outcomes"], turn
    assert len(turns) == 442
