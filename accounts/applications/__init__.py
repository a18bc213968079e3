"""Third parties' programs: their registration, their own players, OAuth and webhooks."""

from typing import TYPE_CHECKING

from contract import moved

if not TYPE_CHECKING:
    __getattr__ = moved.names_of(__name__)
