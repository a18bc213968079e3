"""Where what earlier releases let a program import has gone. The old paths work, and warn."""

import sys
import warnings
from collections.abc import Callable
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from pkgutil import resolve_name
from types import ModuleType

# A module or a package that moved whole is the same object under both paths.
MODULES = {
    "accounts.oauth": "accounts.applications.oauth",
    "accounts.own_players": "accounts.applications.own_players",
    "accounts.webhooks": "accounts.applications.webhooks",
    "contract.codes": "contract.join_codes",
    "contract.counters": "runtime.counters",
    "contract.counters_in_redis": "runtime.counters_in_redis",
    "contract.database": "runtime.database",
    "config.export": "config.api.export",
    "games.access": "games.usecases.access",
    "games.changes": "games.usecases.commit",
    "games.cleanup": "games.usecases.cleanup",
    "games.decks": "games.cards.decks",
    "games.formats": "games.storage.formats",
    "games.gallery": "games.cards.gallery",
    "games.inputs": "games.schemas.inputs",
    "games.live.opening": "games.live.subscribe",
    "games.live.presence": "games.storage.presence",
    "games.moderation": "games.usecases.moderation",
    "games.notices": "games.usecases.notices",
    "games.packs": "games.cards.packs",
    "games.playing": "games.usecases.moves",
    "games.reading": "games.usecases.reading",
    "games.rooms": "games.usecases.rooms",
    "games.standings": "games.stats.records",
    "games.store": "games.storage.store",
    "games.tallies": "games.stats.totals",
    "games.timers": "games.usecases.timers",
    "games.usage": "games.stats.usage",
    "games.views": "games.schemas.game",
}


def _now_in(module: str, names: str) -> dict[str, str]:
    return {name: f"{module}:{name}" for name in names.split()}


# Names that have left a module, which is given by its present path.
NAMES = {
    "accounts.applications": _now_in(
        "accounts.applications.registration",
        "MAX_APPLICATIONS ApplicationChangeInput ApplicationInput ApplicationView RedirectUris "
        "delete erase_owned get of_owner own_applications register rotate_secret update",
    ),
    "contract.inputs": _now_in("contract.validation", "MAX_ERRORS"),
    "contract.problems": _now_in("contract.refusals", "unavailable")
    | _now_in("runtime.errors", "first_line"),
    "games.projection": {"Sight": "games.projection:Visibility"},
    "games.rules.actions": {"SERVICE": "games.rules.actors:SYSTEM_IN_LOG"},
    "games.schemas.game": _now_in("games.schemas.events", "EventDataView EventView FirstSeatView")
    | _now_in("games.schemas.updates", "GameUpdateView PlayerUpdateView PresenceView UpdateType"),
    "games.stats.totals": {"totals": "games.stats.totals:starting_with"},
    "games.usecases.moves": _now_in("games.usecases.batch", "MAX_RACES"),
    "games.usecases.reading": _now_in("games.usecases.inbox", "own_games"),
    "games.usecases.rooms": _now_in("games.usecases.rematches", "rematch"),
}


def names_of(module: str) -> Callable[[str], object]:
    """The `__getattr__` of a module in `NAMES`. Hide it from mypy, or any name would pass."""

    def find(name: str) -> object:
        if name not in NAMES[module]:
            raise AttributeError(f"module {module!r} has no attribute {name!r}")
        _warn(f"{module}.{name}", NAMES[module][name].replace(":", "."))
        return resolve_name(NAMES[module][name])

    return find


class _OldPaths(MetaPathFinder, Loader):
    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        for old, new in MODULES.items():
            if f"{name}.".startswith(f"{old}."):
                return ModuleSpec(name, self, loader_state=new + name.removeprefix(old))
        return None

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__
        new = module.__spec__.loader_state
        sys.modules[module.__name__] = import_module(new)
        _warn(module.__name__, new)


def _warn(old: str, new: str) -> None:
    warnings.warn(f"{old} is now {new}.", DeprecationWarning, stacklevel=3)


def install() -> None:
    """Each package that has lost a module calls this as it is imported."""
    if not any(isinstance(finder, _OldPaths) for finder in sys.meta_path):
        sys.meta_path.insert(0, _OldPaths())
