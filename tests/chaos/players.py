"""Pairs who keep playing whatever happens, and note all that they are told."""

import threading
import time
import uuid
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

import httpx
from httpx_sse import SSEError

from tests.support.client import Person, Refused
from tests.support.streams import Stream

STALLED_SECONDS = 120


@dataclass
class Notes:
    acknowledged: dict = field(default_factory=lambda: defaultdict(list))  # moves, by game
    heard: list = field(default_factory=list)  # (game, the versions that one stream was sent)
    unattended: list = field(default_factory=list)  # games left to the timers alone
    with_bot: list = field(default_factory=list)  # untimed, so that a lost turn would stall one
    retries: int = 0


class Persistent(Person):
    """Prefers one server, and repeats a request with its key until some server answers it."""

    def __init__(self, webs, notes, person):
        super().__init__(None, person.token, person.id)
        self.webs, self.notes = webs, notes

    def request(self, method, path, *, headers=None, **kwargs):
        headers = {"Idempotency-Key": str(uuid.uuid4())}
        for attempt in range(1200):
            with suppress(httpx.TransportError):
                web = self.webs[attempt % len(self.webs)]
                answer = web.api.request(method, path, headers=self.headers | headers, **kwargs)
                if answer.status_code != 503:
                    return answer
            self.notes.retries += 1
            time.sleep(0.1)
        raise AssertionError("the service never came back")

    def watch(self, game):
        """Until the game ends, dropping the stream now and then as a phone would."""
        versions, after, random = [], None, Random(game)
        self.notes.heard.append((game, versions))
        for attempt in range(5000):
            web = self.webs[attempt % len(self.webs)]
            try:
                with Stream(web, self, f"games/{game}/stream", after) as stream:
                    while message := stream.next():
                        versions += [event["version"] for event in message["events"]]
                        after = stream.last_id
                        if message["game"]["status"] == "finished":
                            return
                        if random.random() < 0.1:
                            break
            except (httpx.TransportError, SSEError, Refused):
                time.sleep(0.1)


def play_campaign(people, notes, seed, stop):
    """The partners are on different servers. Each game has deadlines that they sometimes miss."""
    random, (a, b) = Random(seed), people
    campaign = a.post("campaigns")
    b.post(f"campaigns/{campaign['code']}/members")
    path = f"campaigns/{campaign['id']}"
    while not stop.is_set():
        cities = [city["city"] for city in b.get(path)["cities"] if city["state"] != "locked"]
        options = {"clue_seconds": 2, "guess_seconds": 2}
        id = a.post(f"{path}/attempts", city=random.choice(cities), seat="side_a", options=options)[
            "id"
        ]
        idle = a.post("games", edition="duet", seat="side_a", options={"clue_seconds": 1})["id"]
        for game in (id, idle):
            b.post(f"games/{game}/seats", seat="side_b")
            a.post(f"games/{game}/start")
        notes.unattended.append(idle)
        watchers = [
            threading.Thread(target=person.watch, args=[id], daemon=True) for person in people
        ]
        for watcher in watchers:
            watcher.start()
        _play_game(people, id, notes, random)
        for watcher in watchers:
            watcher.join(60)


def play_alone(person, notes, seed, stop):
    """A campaign with a bot, which makes most of the moves."""
    random, path = Random(seed), f"campaigns/{person.post('campaigns', bot=True)['id']}"
    while not stop.is_set():
        view = person.post(f"{path}/attempts", city="prague", join=True)
        game, since = view["id"], time.monotonic()
        notes.with_bot.append(game)
        while view["status"] == "playing" and time.monotonic() < since + STALLED_SECONDS:
            if view["you"]["your_turn"]:
                move = _without_the_key(view, random)
                view, since = person.post(f"games/{game}/moves", **move), time.monotonic()
                notes.acknowledged[game].append((person.id, move["type"], move.get("card")))
            else:
                time.sleep(0.1)
                view = person.get(f"games/{game}")


def _without_the_key(view, random):
    if "clue" in view["you"]["can"]:
        return {"type": "clue", "word": "qqq", "count": 3}
    cards = [c["index"] for c in view["cards"] if not c["covered"] and "side_a" not in c["marks"]]
    return {"type": "guess", "card": random.choice(cards)}


def _play_game(people, game, notes, random):
    keys = [person.get(f"games/{game}")["keys"] for person in people]
    judged_by = [keys[1]["side_b"], keys[0]["side_a"]]
    while True:
        side = random.randrange(2)
        view = people[side].get(f"games/{game}")
        if view["status"] == "finished":
            return
        time.sleep(2.2 if random.random() < 0.02 else 0.03)
        if move := _choose(view, judged_by[side], random):
            try:
                # No version on some, so that only the key keeps a repeat from acting twice.
                version = random.choice([view["version"], None])
                people[side].post(f"games/{game}/moves", **move, version=version)
            except Refused as refusal:
                if refusal.response.status_code != 409:  # anything but a missed turn
                    raise
            else:
                notes.acknowledged[game].append((people[side].id, move["type"], move.get("card")))


def _choose(view, key, random):
    can = view["you"]["can"]
    if "resume" in can:
        return {"type": "resume"}
    if "clue" in can:
        return {"type": "clue", "word": "qqq", "count": 3}
    if "end_turn" in can and random.random() < 0.2:
        return {"type": "end_turn"}
    if "guess" in can:
        wanted = "agent" if random.random() < 0.95 else "assassin"
        cards = [
            c["index"] for c in view["cards"] if not c["covered"] and key[c["index"]] == wanted
        ]
        return cards and {"type": "guess", "card": random.choice(cards)}
    return None
