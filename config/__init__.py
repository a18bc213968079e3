"""The project: what puts the apps together, and runs them."""

from contract import moved

moved.install()
