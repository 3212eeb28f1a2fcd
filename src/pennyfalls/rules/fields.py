"""Checks for the values in commands and patches. Each raises a ValueError that names the field."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any, TypeVar

    Choice = TypeVar("Choice")


def whole(name: str, value: object, least: int, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise ValueError(f"{name} must be a whole number from {least} to {most}, not {value!r}")
    return value


def flag(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError(f"{name} must be true or false, not {value!r}")
    return value


def one_of(name: str, value: object, choices: Sequence[Choice]) -> Choice:
    for choice in choices:
        if type(choice) is type(value) and choice == value:
            return choice
    listed = ", ".join([str(choice) for choice in choices])
    raise ValueError(f"{name} must be one of {listed}, not {value!r}")


def letters(name: str, value: object, allowed: str) -> str:
    if not isinstance(value, str) or any(letter not in allowed for letter in value):
        raise ValueError(f"{name} must be a string of the symbols {allowed}, not {value!r}")
    return value


def board(value: object, rows: int, columns: int, allowed: str) -> list[str]:
    shape = f"board must be a list of {rows} strings of {columns} symbols, top row first"
    if not isinstance(value, (list, tuple)) or len(value) != rows:
        raise ValueError(shape)
    checked = [letters("each row of board", row, allowed) for row in value]
    if any(len(row) != columns for row in checked):
        raise ValueError(shape)
    return checked


def only(what: str, values: Mapping[str, Any], allowed: Sequence[str]) -> None:
    unknown = sorted([str(name) for name in values if name not in allowed])
    if unknown:
        raise ValueError(f"{what} has no field {unknown[0]!r}; it takes {', '.join(allowed)}")
