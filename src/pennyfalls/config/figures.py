"""What the shipped configs were measured to pay, for their rules screens.

`make figures` writes the files. Entries are found by a config's numbers and never by its name, so
an edited copy shows nothing that belongs to the original.
"""

import json
from pathlib import Path
from typing import Any

from pennyfalls.config.loading import SHIPPED_FOLDER
from pennyfalls.config.model import GameConfig


def figures_file(slug: str) -> Path:
    return SHIPPED_FOLDER / slug / "figures.json"


def shipped_figures(config: GameConfig) -> dict[str, Any] | None:
    file = figures_file(config.game)
    entries = json.loads(file.read_text("utf-8")).values() if file.exists() else []
    fingerprint = config.fingerprint()
    return next((entry for entry in entries if entry["fingerprint"] == fingerprint), None)
