"""The names that a program may import from a tree, with the parameters of its functions."""

import ast
from pathlib import Path

PACKAGES = ("accounts", "bots", "contract", "games", "missions", "social")
_INTERNAL = {
    "admin",
    "api",
    "apps",
    "knowledge",
    "live",
    "management",
    "migrations",
    "play",
    "storage",
}
_PUBLIC_CONTRACT = {"inputs", "paging", "problems", "refusals", "shapes"}


def is_public(module):
    package, *parts = module.split(".")
    if package == "contract":
        return not _PUBLIC_CONTRACT.isdisjoint(parts)
    return _INTERNAL.isdisjoint(parts)


def public_names(root: Path):
    found = {}
    for path in sorted(path for name in PACKAGES for path in (root / name).rglob("*.py")):
        module = ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
        if is_public(module) and (names := dict(_defined(ast.parse(path.read_text()).body))):
            found[module] = names
    return found


def _defined(body):
    for node in body:
        match node:
            case ast.FunctionDef(name, parameters) if not name.startswith("_"):
                yield name, " ".join(p.arg for p in (*parameters.args, *parameters.kwonlyargs))
            case ast.ClassDef(name) | ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
                if not name.startswith("_") and name != "logger" and len(name) > 1:
                    yield name, None
