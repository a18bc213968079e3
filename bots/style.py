from enum import StrEnum


class BotStyle(StrEnum):
    CAREFUL = "careful"
    BOLD = "bold"
