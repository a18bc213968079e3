"""Rooms, moves, timers, streams and cards."""

from contract import moved

moved.install()
