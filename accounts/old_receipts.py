"""How release 1.0 described a request for its fingerprint: by Python's repr of it.

That is spelt out here for 1.0's fields, so that a retry across an upgrade is still recognised.
"""

from dataclasses import asdict, is_dataclass
from enum import Enum

from pydantic import BaseModel

_WORDS = "pack packs words extra_words"
_PACK = "name language adult words text file"
# By the names in the schemas, which never change.
_FIELDS = {
    "AccountInput": "username password",
    "ApplicationChangeInput": "name redirect_uris",
    "ApplicationInput": "name redirect_uris confidential",
    "AttemptInput": f"{_WORDS} city seat options board",
    "BoardInput": "words keys",
    "CampaignChangeInput": "name",
    "CampaignInput": "name free_travel",
    "ClueInput": "word",
    "GameInput": f"{_WORDS} edition seat code password board options",
    "HostInput": "player",
    "KeysInput": "side_a side_b teams",
    "NameInput": "name",
    "OptionsInput": "turns mistakes clue_order cooperative clue_check language clue_seconds "
    "guess_seconds sand_seconds blank_cards spoken_clues open_seats",
    "OwnPlayerInput": "external_id name scopes",
    "PackChangeInput": _PACK,
    "PackInput": _PACK,
    "PasswordInput": "current_password new_password",
    "SeatInput": "seat password player",
    "WebhookInput": "url events",
}


def described(value: object) -> str:
    match value:
        case BaseModel():
            name = type(value).__name__
            # A field that 1.0 did not have makes it another request.
            then = _FIELDS.get(name, "").split()
            fields = {key: item for key, item in value if key in then or item is not None}
            upload = repr(getattr(value, "_upload", None)) if _FIELDS.get(name) == _PACK else ""
            return _call(name, {key: fields.pop(key) for key in then} | fields) + upload
        case Enum():
            return f"<{type(value).__name__}.{value.name}: {value.value!r}>"
        case list():
            value = [item for item in value if not _is_absent_body(item)]
            return f"[{', '.join(map(described, value))}]"
        case tuple():
            return f"({', '.join(map(described, value))})"
    if is_dataclass(value) and not isinstance(value, type):
        fields = asdict(value)
        if "type" not in fields:
            return _call("Point", {"card": fields["card"]})
        return _call(
            "Move", {key: fields[key] for key in ("type", "word", "count", "card", "version")}
        )
    return repr(value)


def _is_absent_body(argument: object) -> bool:
    """A rematch took none."""
    match argument:
        case ("body" | "input", None):
            return True
        case ("body", BaseModel() as body):
            return type(body).__name__ == "RematchInput" and not body.model_fields_set
    return False


def _call(name: str, fields: dict[str, object]) -> str:
    return f"{name}({', '.join(f'{key}={described(item)}' for key, item in fields.items())})"
