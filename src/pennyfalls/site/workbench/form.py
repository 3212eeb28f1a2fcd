"""A config's TOML as a form, and a form's edits back into the TOML with its comments kept."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from typing import Any, TypedDict

import tomlkit
from pydantic import BaseModel
from tomlkit.container import Container
from tomlkit.items import Comment, Table

from pennyfalls.config.errors import dotted_key
from pennyfalls.config.loading import load_config
from pennyfalls.config.slot import SlotConfig
from pennyfalls.lab.formats import percent_of_odds

NOT_FOR_EDITING = ("format", "game", "tuned")
Path = list[str | int]
_TARGETS_HEADING = re.compile(r"^\[targets\].*\n", re.MULTILINE)


class Cell(TypedDict):
    path: Path
    key: str  # as errors name it
    caption: str
    text: str
    numeric: bool


class Row(TypedDict):
    key: str
    note: str
    cells: list[Cell]


class Section(TypedDict):
    key: str
    note: str
    rows: list[Row]


class Edit(BaseModel):
    path: Path
    text: str


def form_of(model: type[SlotConfig], toml: str) -> list[Section]:
    data = tomllib.loads(toml)
    given = data.get("targets")
    # A target that is left out still gets a field.
    data["targets"] = dict.fromkeys(model.TARGETS) | (given if isinstance(given, dict) else {})
    notes = _notes(tomlkit.parse(toml), [], []) | _target_notes(model)
    editable = {key: value for key, value in data.items() if key not in NOT_FOR_EDITING}
    sections = [section for section in _sections(editable, [], notes) if section["rows"]]
    return sorted(sections, key=lambda section: section["key"] != "targets")


def apply_edits(model: type[SlotConfig], toml: str, edits: list[Edit]) -> str:
    for edit in edits:
        try:
            toml = _edited(model, toml, edit)
        except (LookupError, TypeError, AttributeError):
            raise ValueError(f"The config has no {dotted_key(edit.path)}.") from None
    return toml


def _edited(model: type[SlotConfig], toml: str, edit: Edit) -> str:
    *parents, last = edit.path
    document = tomlkit.parse(toml)
    holder: Any = document
    for step in parents:
        holder = holder.setdefault(step, {}) if step == "targets" else holder[step]
    if parents == ["targets"] and not edit.text.strip():
        holder.pop(last, None)
    elif parents == ["targets"] and last not in holder and _TARGETS_HEADING.search(toml):
        # tomlkit would add it after the comments that introduce the next table.
        value = tomlkit.item(_typed(edit.text, last)).as_string()
        line = f"{last} = {value}  # {_target_notes(model)[dotted_key(edit.path)]}\n"
        return _TARGETS_HEADING.sub(lambda heading: heading[0] + line, toml, count=1)
    else:
        holder[last] = _typed(edit.text, last)
    return tomlkit.dumps(document)


@cache
def _target_notes(model: type[SlotConfig]) -> dict[str, str]:
    notes = _notes(tomlkit.parse(load_config(model.RULES.SLUG).text), [], [])
    return {key: note for key, note in notes.items() if key.startswith("targets.")}


def _is_text(key: str | int) -> bool:
    return key in ("title", "name")


def _typed(text: str, key: str | int) -> Any:
    """What isn't a number goes in as text, so that the config's own check names the fault."""
    number = text.strip()
    odds = re.fullmatch(r"1 in ([1-9]\d{0,5}(,\d{3})?(\.\d+)?)", number)
    if odds and str(key).endswith("_probability"):
        return percent_of_odds(float(odds[1].replace(",", "")))
    if _is_text(key) or not re.fullmatch(r"[-+]?(\d{1,18}\.?\d*|\.\d+)([eE][-+]?\d{1,2})?", number):
        return text
    return int(number) if number.lstrip("+-").isdigit() else float(number)


def _notes(container: Container, path: Path, waiting: list[str]) -> dict[str, str]:
    """Each key's comments. Those above a heading belong, in tomlkit, to the table before it."""
    notes = {}
    for key, item in container.body:
        if isinstance(item, Comment):
            waiting.append(item.trivia.comment)
        elif key is None:
            waiting.clear()
        else:
            here: Path = [*path, key.key]
            lines = [*waiting, item.trivia.comment]
            notes[dotted_key(here)] = " ".join(line.lstrip("# ") for line in lines if line).strip()
            waiting.clear()
            if isinstance(item, Table):
                notes |= _notes(item.value, here, waiting)
    return notes


def _sections(table: dict[str, Any], path: Path, notes: dict[str, str]) -> Iterator[Section]:
    rows: list[Row] = []
    below: list[Section] = []
    for name, value in table.items():
        here: Path = [*path, name]
        note = notes.get(dotted_key(here), "")
        if isinstance(value, dict) and (not path or len(value) > 3):
            below += _sections(value, here, notes)
        elif isinstance(value, list) and any(isinstance(entry, dict) for entry in value):
            for index, entry in enumerate(value):
                rows.append(_row([*here, index], entry, "" if index else note))
        else:
            rows.append(_row(here, value, note))
    yield {"key": dotted_key(path), "note": notes.get(dotted_key(path), ""), "rows": rows}
    yield from below


def _row(path: Path, value: object, note: str) -> Row:
    if isinstance(value, dict):
        cells = [_cell([*path, name], entry, name) for name, entry in value.items()]
    elif isinstance(value, list):
        cells = [_cell([*path, index], entry) for index, entry in enumerate(value)]
    else:
        cells = [_cell(path, value)]
    return {"key": dotted_key(path), "note": note, "cells": cells}


def _cell(path: Path, value: object, caption: str = "") -> Cell:
    return {
        "path": path,
        "key": dotted_key(path),
        "caption": caption,
        "text": "" if value is None else str(value),
        "numeric": not _is_text(path[-1]),
    }
