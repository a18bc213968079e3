"""Who may sit where, who is the host, and when the cards may be dealt."""

from contract.problems import Code, Refusal, invalid
from games.rules.actions import SERVICE, Create
from games.rules.bank import Bank
from games.rules.editions import RULES
from games.rules.seats import KEY_HELD, SPYMASTER, Seat
from games.rules.state import Board, Game, Member, Status

MAX_PLAYERS = 50


def create(action: Create) -> Game:
    options = RULES[action.edition].play.settle_options(action.options)
    game = Game(
        edition=action.edition,
        options=options,
        custom_board=action.custom_board,
        host=action.host,
        members=action.members,
        removed=action.removed,
        bank=Bank(options.turns or 0, options.mistakes or 0),
    )
    for member in action.members:
        _check_seat_exists(game, member.seat)
    return game


def require_host(game: Game, actor: str | None, deed: str) -> None:
    if actor is not SERVICE and actor != game.host:
        raise Refusal(Code.FORBIDDEN, f"Only the host can {deed}.")


def sit(game: Game, actor: str | None, player: str, seat: Seat) -> Game:
    _check_seat_exists(game, seat)
    present = game.seat_of(player)
    if player != actor:
        require_host(game, actor, "seat another player")
        if player not in game.removed:
            _require_member(game, player)
    elif player in game.removed:
        raise Refusal(Code.FORBIDDEN, "You were removed from this room. Ask the host to seat you.")
    if present is seat:
        return game
    if game.is_over and (present or seat is not Seat.SPECTATOR):
        raise Refusal(Code.GAME_NOT_PLAYING, "This game is over. Ask for a rematch.")
    if game.status is Status.PLAYING:
        _check_secrecy(game, actor, player, seat)
    if seat in SPYMASTER.values() and any(member.seat is seat for member in game.members):
        raise Refusal(Code.SEAT_TAKEN, "That team already has a spymaster. Choose another seat.")
    if present is None and len(game.members) >= MAX_PLAYERS:
        raise Refusal(Code.LIMIT_REACHED, f"This room is full: it holds {MAX_PLAYERS} players.")

    seats = {member.player: member.seat for member in game.members} | {player: seat}
    game = game.but(
        members=tuple(Member(*item) for item in seats.items()),
        removed=tuple(other for other in game.removed if other != player),
        pointers=game.pointers_without(player),
    )
    return _show_keys(game) if game.status is Status.PLAYING else game


def leave(game: Game, player: str) -> Game:
    _require_member(game, player)
    members = tuple(member for member in game.members if member.player != player)
    game = game.but(members=members, pointers=game.pointers_without(player))
    if not members:
        return game.but(host=None, status=game.status if game.is_over else Status.ABANDONED)
    if game.host == player:
        # Members are in the order they joined; a player goes before a spectator.
        heir = min(members, key=lambda member: member.seat is Seat.SPECTATOR)
        return game.but(host=heir.player)
    return game


def remove(game: Game, actor: str | None, player: str) -> Game:
    require_host(game, actor, "remove a player")
    if game.is_over and actor is not SERVICE:
        raise Refusal(Code.GAME_NOT_PLAYING, "A game that is over stays in its players' history.")
    return leave(game, player).but(removed=(*game.removed, player))


def hand_over(game: Game, actor: str | None, player: str) -> Game:
    require_host(game, actor, "hand the room over")
    _require_member(game, player)
    return game if player == game.host else game.but(host=player)


def start(game: Game, actor: str | None, board: Board) -> Game:
    require_host(game, actor, "start the game")
    if game.status is not Status.LOBBY:
        raise Refusal(Code.GAME_NOT_PLAYING, "The cards have already been dealt.")
    rules = RULES[game.edition]
    taken = {member.seat for member in game.members}
    if missing := rules.play.missing_seats(game.options, taken):
        raise Refusal(Code.SEATS_MISSING, f"Someone must first take: {', '.join(missing)}.")
    game = game.but(status=Status.PLAYING, board=board, covered=(None,) * rules.key.size)
    return _show_keys(rules.play.begin(game))


def abandon(game: Game, actor: str | None) -> Game:
    require_host(game, actor, "end the game")
    if game.is_over:
        raise Refusal(Code.GAME_NOT_PLAYING, "This game is already over.")
    return game.but(status=Status.ABANDONED)


def check_rematch(game: Game, actor: str | None) -> None:
    if actor != game.host and game.seat_of(actor) in (None, Seat.SPECTATOR):
        raise Refusal(Code.FORBIDDEN, "Only the host or a player can ask for a rematch.")
    if not game.is_over:
        raise Refusal(Code.GAME_NOT_PLAYING, "Finish this game before you ask for a rematch.")


def _check_secrecy(game: Game, actor: str | None, player: str, seat: Seat) -> None:
    key, seen = KEY_HELD.get(seat), game.shown.get(player)
    if seen and seat is not Seat.SPECTATOR and key is not seen:
        raise Refusal(
            Code.SEAT_LOCKED,
            "Whoever has seen a key cannot guess against it or see another in the same game.",
        )
    if key and player == actor and not game.options.open_seats:
        raise Refusal(
            Code.SEAT_LOCKED,
            "That seat holds a key, and the game has started. "
            "Only the host can put someone else in it.",
        )


def _show_keys(game: Game) -> Game:
    now = {member.player: key for member in game.members if (key := KEY_HELD.get(member.seat))}
    return game.but(shown=game.shown | now)


def _check_seat_exists(game: Game, seat: Seat) -> None:
    seats = (*RULES[game.edition].play.seats(game.options), Seat.SPECTATOR)
    if seat not in seats:
        raise invalid("seat", f"This game's seats are {', '.join(seats)}.")


def _require_member(game: Game, player: str) -> None:
    if game.seat_of(player) is None:
        raise Refusal(Code.NOT_FOUND, "That player has not joined this game.")
