"""Use case: all that we hold about a player, gathered from every app."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, cast

from typing_extensions import TypedDict

from accounts import export, limits
from accounts.api.endpoint import Endpoint, operation
from accounts.api.fields import query
from accounts.api.permissions import HasOwnToken
from accounts.callers import Caller
from contract.json_stream import JsonStream

_SECTIONS = export.sections()

if TYPE_CHECKING:
    ExportView = dict[str, Any]
else:
    ExportView = TypedDict("ExportView", {section.name: section.shape for section in _SECTIONS})
    ExportView.__doc__ = "Games are shown as your seat may see them."


def gather(caller: Caller) -> ExportView:
    return {k: list(v) if isinstance(v, Iterator) else v for k, v in _lazily(caller).items()}


def _lazily(caller: Caller) -> ExportView:
    """Its long lists are iterators, which read a few rows at a time."""
    caller.require_own_token()
    limits.EXPORTS.spend(caller)
    return {section.name: section.read(caller) for section in _SECTIONS}


class Export(Endpoint):
    @operation("exportMe", HasOwnToken)
    def get(self, caller: Caller) -> ExportView:
        """Download all that is stored about you."""
        return cast(ExportView, JsonStream(_lazily(caller)))


@query
def my_export(caller: Caller) -> ExportView:
    """All that is stored about you."""
    return _lazily(caller)
