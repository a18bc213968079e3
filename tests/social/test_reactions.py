from social.reactions import MAX_REACTIONS
from tests.support import tables
from tests.support.client import refused
from tests.support.streams import Stream, Subscription


def test_a_reaction_is_from_the_set_and_changes_nothing(duet):
    game = duet()
    before = game.view(), game.events()
    game.side_a.do("reactions", reaction="oops")
    assert (game.view(), game.events()) == before
    with refused("invalid_request", "reaction"):
        game.side_a.do("reactions", reaction="the assassin is top left")


def test_reactions_are_limited(duet):
    game = duet()
    for _ in range(MAX_REACTIONS):
        game.side_a.do("reactions", reaction="hello")
    with refused("rate_limited"):
        game.side_a.do("reactions", reaction="hello")
    game.side_b.do("reactions", reaction="hello")


def test_a_reaction_reaches_the_streams_that_ask_unless_a_block_mutes_it(service):
    game, onlooker = tables.duet(service.api), service.api.guest()
    path, friend = f"{game.path}/stream", game.join()
    for blocker in (game.side_b.person, onlooker):
        blocker.put(f"me/blocks/{game.side_a.id}")
    query = f'subscription {{ reactions(gameId: "{game.id}") {{ player reaction }} }}'
    with (
        Subscription(service, friend.person.token, query) as subscription,
        Stream(service, game.side_b.person, f"{path}?reactions=true") as partner,
        Stream(service, onlooker, f"{path}?reactions=true&presence=true") as watcher,
        Stream(service, game.side_a.person, path) as old_client,
    ):
        watcher.until(lambda presence: len(presence["connected"]) == 3, "presence")
        game.side_a.do("reactions", reaction="oops")
        assert subscription.next() == {"player": game.side_a.id, "reaction": "OOPS"}
        friend.do("reactions", reaction="hello")
        hello = {"player": friend.id, "reaction": "hello"}
        assert partner.next("reaction") == watcher.next("reaction") == hello
        game.side_a.clue()
        assert old_client.kinds(2) == ["message", "message"]
