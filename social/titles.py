"""What a game is called to someone who is not looking at it."""

from games.storage.record import Record


def of_game(record: Record) -> str:
    return record.series["title"] if record.series else record.game.edition.value.capitalize()
