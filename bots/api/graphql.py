from accounts.api.fields import mutation, query
from accounts.callers import Caller
from bots import review as reviews
from bots import seating
from bots.schemas import BotInput, ReviewedClueView
from contract.shapes import ID, Page
from games.schemas.game import GameView


@query
def review(caller: Caller, game_id: ID) -> Page[ReviewedClueView]:
    """What each clue of a bot meant, once the game is finished."""
    return reviews.review(caller, game_id)


@mutation
def add_bot(caller: Caller, game_id: ID, input: BotInput) -> GameView:
    """Seat a bot, as the host."""
    return seating.add(caller, game_id, input)
