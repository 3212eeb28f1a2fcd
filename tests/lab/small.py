"""Candy on small grids, whose chains take a moment."""

from pennyfalls.rules.candy_kingdom_rush.symbols import CANDIES, NAMES
from tests.candy_kingdom_rush.boards import example

SMALL = {
    "max_win": 1000,
    "grid": {"columns": 4, "rows": 4},
    "pays.tiers": [6, 7, 9],
    "chances": {"wild": 1.5, "scatter": 4.5, "bonus": 2},
}


def small(**changes):
    return example(**SMALL | changes)


def weights(*numbers):
    return dict(zip(NAMES[:CANDIES], numbers, strict=True))
