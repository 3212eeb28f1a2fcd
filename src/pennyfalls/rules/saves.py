"""The envelope round every save: JSON with a format version and a checksum."""

from __future__ import annotations

import binascii
import json
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

SAVE_FORMAT = 1
_DATA_KEY = '"data": '


class DamagedSaveError(ValueError):
    pass


class NewerSaveError(ValueError):
    pass


def checksum(text: str) -> int:
    return binascii.crc32(text.encode())


def seal(slug: str, data: dict[str, Any]) -> str:
    body = json.dumps(data)
    header = f'"version": {SAVE_FORMAT}, "game": "{slug}", "checksum": {checksum(body)}, '
    return "{" + header + _DATA_KEY + body + "}"


def unseal(slug: str, text: str) -> dict[str, Any]:
    try:
        envelope = json.loads(text)
        newer = envelope["version"] > SAVE_FORMAT
    except (ValueError, TypeError, KeyError):
        raise DamagedSaveError("the save is damaged") from None
    if newer:
        raise NewerSaveError("the save was made by a newer version of the game")
    if envelope.get("game") != slug:
        raise DamagedSaveError(f"the save is not one of {slug}")
    body = text.strip().split(_DATA_KEY, 1)[-1][:-1]
    if envelope.get("checksum") != checksum(body):
        raise DamagedSaveError("the save is damaged")
    data: dict[str, Any] = envelope["data"]
    return data
