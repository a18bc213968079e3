class Overloaded(Exception):
    """Work has queued for too long, and was not begun."""


def first_line(error: BaseException) -> str:
    """A driver's later lines can quote a row, and so a key."""
    return str(error).partition("\n")[0]
