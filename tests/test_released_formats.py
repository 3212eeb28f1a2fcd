"""Saves and configs of every released format open whole. Never edit a fixture: add a folder."""

import json
from pathlib import Path

import pytest

from pennyfalls import load_config, new_game

FIXTURES = sorted(Path(__file__).with_name("released").glob("format-*/*.toml"))


def holds(now, then):
    """Later releases may add keys to the state."""
    if isinstance(then, dict):
        return all(holds(now[key], value) for key, value in then.items())
    return now == then


@pytest.mark.parametrize("file", FIXTURES, ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_a_released_save_goes_on_to_the_same_future(file):
    config = load_config(file.stem, file)
    config.require_ready()
    fixture = json.loads(file.with_suffix(".json").read_text("utf-8"))
    game = new_game(file.stem, config)
    game.restore(fixture["save"])
    assert holds(game.state, fixture["state"])
    for command in fixture["commands"]:
        game.send(command)
    assert holds(game.state, fixture["later_state"])
    assert fixture["later_state"] != fixture["state"]
