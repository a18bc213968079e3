"""Plays a game of Duet through the generated `fieldoffice_client`."""

import sys

from fieldoffice_client import AuthenticatedClient, Client
from fieldoffice_client.api.games import create_game, list_events, make_move, start_game, take_seat
from fieldoffice_client.api.guests import create_guest
from fieldoffice_client.models import (
    Code,
    Edition,
    GameInput,
    Identity,
    MoveInput,
    MoveType,
    NameInput,
    Seat,
    SeatInput,
)


def guest(name):
    session = create_guest.sync(client=Client(sys.argv[1]), body=NameInput(name))
    return AuthenticatedClient(sys.argv[1], token=session.token)


a, b = guest("A"), guest("B")
id = create_game.sync(client=a, body=GameInput(Edition.DUET, seat=Seat.SIDE_A)).id
take_seat.sync(id, client=b, body=SeatInput(seat=Seat.SIDE_B))
game = start_game.sync(id, client=a)
assert make_move.sync(id, client=a, body=MoveInput(MoveType.END_TURN)).code is Code.NOT_YOUR_TURN

for giver, guesser, side in ((a, b, "side_a"), (b, a, "side_b")):
    view = make_move.sync(id, client=giver, body=MoveInput(MoveType.CLUE, "qqq", unlimited=True))
    for card in view.cards:
        if getattr(view.keys, side)[card.index] is Identity.AGENT and not card.covered:
            game = make_move.sync(
                id, client=guesser, body=MoveInput(MoveType.GUESS, card=card.index)
            )
assert list_events.sync(id, client=a).results[-1].data.result == game.result
print(game.result.winner, game.result.score)
