"""A program that builds on release 1.0, through that release's import paths. Never update it."""


def main():
    from datetime import UTC, datetime, timedelta
    from random import Random

    from games.inputs import GameInput, MoveInput, SeatInput, ViewQuery

    from accounts import players
    from accounts.tokens import Credentials
    from contract.problems import Code, Refusal
    from games import playing, projection, reading, rooms, signals, store
    from games.rules import actions, engine, history
    from games.rules.editions import RULES
    from games.rules.options import Edition, Options
    from games.rules.seats import Seat
    from games.rules.state import Board, Member
    from games.words import referee

    def guest(name):
        session = players.create_guest(Credentials(None, ""), players.NameInput(name=name))
        return Credentials(session["token"], "")

    def veto(**kwargs):
        raise Refusal(Code.FORBIDDEN, "Not at our table.", {"seat": ["Taken."]})

    def move(who, kind, **fields):
        return playing.make_move(who, id, MoveInput(type=actions.MoveType(kind), **fields))

    a, b = guest("A"), guest("B")
    id = rooms.create(a.caller(), GameInput(edition=Edition.DUET, seat=Seat.SIDE_A))["id"]
    signals.seat_taken.connect(veto)
    try:
        rooms.take_seat(b.caller(), id, SeatInput(seat=Seat.SIDE_B))
    except Refusal as refusal:
        print(refusal.code, refusal.detail, refusal.errors)
    signals.seat_taken.disconnect(veto)
    rooms.take_seat(b.caller(), id, SeatInput(seat=Seat.SIDE_B))
    view = rooms.start(a.caller(), id)
    try:
        move(a, "clue", word=view["cards"][0]["word"], count=1)
    except Refusal as refusal:
        print(refusal.code)

    for giver, guesser, side in ((a, b, "side_a"), (b, a, "side_b")):
        seen = move(giver, "clue", word="qqq", unlimited=True)
        for card in seen["cards"]:
            if seen["keys"][side][card["index"]] == "agent" and not card["covered"]:
                view = move(guesser, "guess", card=card["index"])
    assert reading.view(a.caller(), id, ViewQuery(at=view["version"])) == view
    assert projection.view(store.load(id), (None, False, projection.Sight.REVEALED))["keys"]
    *_, replayed = history.replay(store.events(id, with_deal=True))
    result = view["result"]
    print(f"{result['winner']} {result['score']} on the server, and", end=" ")
    print(replayed.result.winner, "in the log")

    now, seats = datetime.now(UTC), (Member("a", Seat.SIDE_A), Member("b", Seat.SIDE_B))
    options = Options(turns=1, clue_seconds=1, guess_seconds=1)
    game, _ = engine.create(actions.Create(Edition.DUET, options, "a", seats), "a", now)
    board = Board((), RULES[Edition.DUET].key.deal(Random(1), red_starts=False))
    for action in (actions.Start(board), actions.Expire(), actions.Expire()):
        now += timedelta(seconds=2)
        game, event = engine.apply(game, actions.SERVICE, action, now, referee.objection)
        assert event.actor is actions.SERVICE
    print(game.result.reason, "on the rules alone")


main()
