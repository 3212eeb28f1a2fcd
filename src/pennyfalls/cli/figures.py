"""Figures in the terminal."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table

Row = Sequence[str]


def plain_console() -> Console:
    """Prints a config's text as it is, without reading markup in it."""
    return Console(markup=False, emoji=False, highlight=False)


def table(headings: Row, rows: Iterable[Row]) -> Table:
    result = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for index, heading in enumerate(headings):
        result.add_column(heading, justify="right" if index else "left")
    for row in rows:
        result.add_row(*row)
    return result
