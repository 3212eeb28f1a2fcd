"""The built front end and the templates that hold it."""

from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

BUILT = Path(__file__).with_name("built")

templates = Environment(
    loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined
)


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
