"""Players, their tokens and limits, and third parties' applications."""

from contract import moved

moved.install()
