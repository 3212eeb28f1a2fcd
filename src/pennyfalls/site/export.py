"""Writes a game as one HTML file, or as a zip for itch.io."""

import io
import zipfile
from os import PathLike
from pathlib import Path

from pennyfalls.config.loading import ConfigChoice, load_config
from pennyfalls.files import write_whole
from pennyfalls.site.page import game_page


def export(game: str, output: str | PathLike[str], config: ConfigChoice = None) -> Path:
    """Write the game to `output`, whose suffix picks the format, and return its path."""
    path = Path(output)
    suffix = path.suffix.lower()
    if suffix not in (".html", ".htm", ".zip"):
        raise ValueError(f"{path}: expected a file name that ends in .html or .zip")
    page = game_page(load_config(game, config)).encode()
    write_whole(path, zipped({"index.html": page}) if suffix == ".zip" else page)
    return path


def zipped(files: dict[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)  # with its fixed date, so that exports are repeatable
            entry.external_attr = 0o100644 << 16  # readable by the web server that unpacks it
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
