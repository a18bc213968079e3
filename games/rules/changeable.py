from typing import Any, Self


class Changeable:
    """For frozen dataclasses."""

    def but(self, **changes: Any) -> Self:
        """A changed copy: `dataclasses.replace`, without its cost on the way of every move."""
        copy = object.__new__(type(self))
        copy.__dict__.update(self.__dict__, **changes)
        if len(copy.__dict__) != len(self.__dict__):
            unknown = ", ".join(sorted(changes.keys() - self.__dict__.keys()))
            raise TypeError(f"{type(self).__name__} has no field {unknown}")
        return copy
