"""How to reach a simulated round in the served game."""

import shlex
from urllib.parse import urlencode

from pennyfalls.config.loading import LoadedConfig
from pennyfalls.site.network import DEFAULT_PORT


def play_command(config: LoadedConfig) -> str:
    words = ["pennyfalls", "play"]
    return shlex.join(
        words if config.shipped else [*words, config.values.game, "--config", config.file]
    )


def replay_address(config: LoadedConfig, code: str) -> str:
    query = {"config": config.name, "replay": code} if config.shipped else {"replay": code}
    return f"http://127.0.0.1:{DEFAULT_PORT}/{config.values.game}/?{urlencode(query)}"
