"""The built front end and the templates that hold it."""

import base64
import gzip
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

BUILT = Path(__file__).with_name("built")
PICTURES = Path(__file__).with_name("pictures")
MEDIA_TYPES = {".svg": "image/svg+xml", ".webp": "image/webp"}


def picture_url(name: str) -> str:
    file = PICTURES / name
    return f"data:{MEDIA_TYPES[file.suffix]};base64,{base64.b64encode(file.read_bytes()).decode()}"


def packed(content: bytes) -> str:
    """Compressed before base64, which would otherwise defeat most of a server's compression."""
    return base64.b64encode(gzip.compress(content, compresslevel=6, mtime=0)).decode()


templates = Environment(
    loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined
)
templates.globals["picture_url"] = picture_url


@dataclass(frozen=True)
class Bundle:
    script: str
    style: str
    licences: str


def built_file(name: str) -> bytes:
    if not (BUILT / name).exists():
        raise FileNotFoundError(
            f"The front end is not built ({name} is missing). Run `make build`."
        )
    return (BUILT / name).read_bytes()


def bundle(name: str) -> Bundle:
    files = ("main.js", "main.css", "licences.txt")
    return Bundle(*(built_file(f"{name}/{file}").decode() for file in files))
