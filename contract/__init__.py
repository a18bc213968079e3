"""The API's conventions: errors, input, paging and the two schemas."""

from contract import moved

moved.install()
