"""Who may sit where, who is the host, and when the cards may be dealt."""

from games.rules.actions import Create
from games.rules.actors import Actor, is_system
from games.rules.bank import Bank
from games.rules.editions import RULES
from games.rules.refusals import RuleRefusal
from games.rules.seats import KEY_HELD, Seat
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


def require_host(game: Game, actor: Actor, deed: RuleRefusal | str) -> None:
    """`deed` is the refusal for anyone else, or the end of "Only the host can"."""
    if not game.gives_host_powers(actor):
        raise RuleRefusal.HOST_ONLY(deed=deed) if isinstance(deed, str) else deed()


def sit(game: Game, actor: Actor, player: str, seat: Seat) -> Game:
    _check_seat_exists(game, seat)
    present = game.seat_of(player)
    if player != actor:
        require_host(game, actor, RuleRefusal.HOST_ONLY_SEAT)
        if player not in game.removed:
            _require_member(game, player)
    elif player in game.removed:
        raise RuleRefusal.REMOVED_CANNOT_SIT()
    if present is seat:
        return game
    if game.is_over and (present or seat is not Seat.SPECTATOR):
        raise RuleRefusal.OVER_CANNOT_SIT()
    if game.status is Status.PLAYING:
        _check_secrecy(game, actor, player, seat)
    is_taken = any(member.seat is seat for member in game.members)
    if is_taken and RULES[game.edition].play.holds_one_player(seat):
        raise RuleRefusal.SPYMASTER_SEAT_TAKEN()
    if present is None and len(game.members) >= MAX_PLAYERS:
        raise RuleRefusal.ROOM_FULL(limit=MAX_PLAYERS)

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


def remove(game: Game, actor: Actor, player: str) -> Game:
    require_host(game, actor, RuleRefusal.HOST_ONLY_REMOVE)
    if game.is_over and not is_system(actor):
        raise RuleRefusal.OVER_CANNOT_REMOVE()
    return leave(game, player).but(removed=(*game.removed, player))


def hand_over(game: Game, actor: Actor, player: str) -> Game:
    require_host(game, actor, RuleRefusal.HOST_ONLY_HAND_OVER)
    _require_member(game, player)
    return game if player == game.host else game.but(host=player)


def start(game: Game, actor: Actor, board: Board) -> Game:
    require_host(game, actor, RuleRefusal.HOST_ONLY_START)
    if game.status is not Status.LOBBY:
        raise RuleRefusal.ALREADY_DEALT()
    rules = RULES[game.edition]
    taken = {member.seat for member in game.members}
    if missing := rules.play.missing_seats(game.options, taken):
        raise RuleRefusal.SEATS_MISSING(seats=[*missing])
    game = game.but(status=Status.PLAYING, board=board, covered=(None,) * rules.key.size)
    return _show_keys(rules.play.begin(game))


def abandon(game: Game, actor: Actor) -> Game:
    require_host(game, actor, RuleRefusal.HOST_ONLY_END)
    if game.is_over:
        raise RuleRefusal.ALREADY_OVER()
    return game.but(status=Status.ABANDONED)


def check_rematch(game: Game, actor: Actor) -> None:
    if actor != game.host and game.seat_of(actor) in (None, Seat.SPECTATOR):
        raise RuleRefusal.SPECTATOR_REMATCH()
    if not game.is_over:
        raise RuleRefusal.REMATCH_TOO_EARLY()


def _check_secrecy(game: Game, actor: Actor, player: str, seat: Seat) -> None:
    key, seen = KEY_HELD.get(seat), game.shown.get(player)
    if seen and seat is not Seat.SPECTATOR and key is not seen:
        raise RuleRefusal.KEY_ALREADY_SEEN()
    if key and player == actor and not game.options.open_seats:
        raise RuleRefusal.KEY_SEAT_NEEDS_HOST()


def _show_keys(game: Game) -> Game:
    now = {member.player: key for member in game.members if (key := KEY_HELD.get(member.seat))}
    return game.but(shown=game.shown | now)


def _check_seat_exists(game: Game, seat: Seat) -> None:
    seats = (*RULES[game.edition].play.seats(game.options), Seat.SPECTATOR)
    if seat not in seats:
        raise RuleRefusal.NO_SUCH_SEAT("seat", seats=[*seats])


def _require_member(game: Game, player: str) -> None:
    if game.seat_of(player) is None:
        raise RuleRefusal.PLAYER_NOT_IN_GAME()
