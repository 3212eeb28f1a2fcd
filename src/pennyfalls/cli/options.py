"""Arguments that several commands take."""

import re
from decimal import Decimal
from typing import Annotated

import typer

from pennyfalls.config.catalogue import GAMES

_COUNT = re.compile(r"(\d+|\d{1,3}(,\d{3})+|\d+(_\d+)+)|\d+(\.\d+)?[eE]\+?\d{1,2}")


def parse_count(text: str) -> int:
    """Refuses 1.000, which is one in some countries and a thousand in others."""
    if _COUNT.fullmatch(text.strip()):
        number = Decimal(text.replace(",", ""))
        if number == int(number):
            return int(number)
    raise typer.BadParameter(
        f"expected a whole number such as 100000, 100,000 or 1e5, not {text!r}"
    )


GAME_HELP = f"One of: {', '.join(GAMES)}."
Game = Annotated[str, typer.Argument(help=GAME_HELP, metavar="GAME", show_default=False)]
Config = Annotated[
    str | None, typer.Option(metavar="NAME|FILE", help="A shipped config's name, or a TOML file.")
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object instead of tables.")]
