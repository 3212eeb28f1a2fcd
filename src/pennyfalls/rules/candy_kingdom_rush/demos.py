"""Scripted deals that show each feature on demand, under any config."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pennyfalls.rules.candy_kingdom_rush.free_spins import start_free_spins
from pennyfalls.rules.candy_kingdom_rush.grid import Grid
from pennyfalls.rules.candy_kingdom_rush.symbols import (
    BONUS,
    CANDIES,
    LETTERS,
    REGULARS,
    SCATTER,
    WILD,
)
from pennyfalls.rules.rng import below

if TYPE_CHECKING:
    from pennyfalls.rules.candy_kingdom_rush.maths import CandyMaths
    from pennyfalls.rules.candy_kingdom_rush.play import CandyPlay
    from pennyfalls.rules.events import Command
    from pennyfalls.rules.rng import Rng

DEMOS = ("long_cascade", "wild_win", "free_spins", "bake_off", "max_win")
CHAIN_PREMIUM = "A"
LONG_CASCADE = "123" + CHAIN_PREMIUM + "456"


def board_with(maths: CandyMaths, rng: Rng, letters: str) -> list[str]:
    """These symbols, scattered among an even mix of the other candies."""
    others = [letter for letter in LETTERS[:CANDIES] if letter not in letters]
    padding = [others[at % len(others)] for at in range(maths.cells - len(letters))]
    grid = Grid(maths.columns, maths.rows)
    grid.fill(iter(_shuffled(letters + "".join(padding), rng)))
    return grid.rows()


def stage(name: str, maths: CandyMaths, play: CandyPlay, rng: Rng) -> Command:
    win = maths.smallest_win
    if name == "long_cascade":
        board = board_with(maths, rng, LONG_CASCADE[0] * win)
        return {"type": "spin", "board": board, "refills": _chain_of_wins(board, win, rng)}
    if name == "wild_win":
        wilds = min(2, win - 1)
        letters = LETTERS[REGULARS - 1] * (win - wilds) + LETTERS[WILD] * wilds
    elif name == "free_spins":
        letters = LETTERS[SCATTER] * maths.scatters_to_trigger
    elif name == "bake_off":
        letters = LETTERS[BONUS] * maths.bonuses_to_bake
    else:
        letters = _stage_maximum(maths, play)
    return {"type": "spin", "board": board_with(maths, rng, letters)}


def _chain_of_wins(board: list[str], win: int, rng: Rng) -> str:
    """Refills that bring each candy of the chain up to a win, padded with the scarcest others."""
    cells = "".join(board)
    refills = ""
    for link, letter in enumerate(LONG_CASCADE[1:]):
        kept = cells.replace(LONG_CASCADE[link], "")
        drop = letter * max(win - kept.count(letter), 0)
        padding = [other for other in LETTERS[:CANDIES] if other not in letter + CHAIN_PREMIUM]
        while len(kept + drop) < len(cells):
            counts = [(kept + drop).count(other) for other in padding]
            drop += padding[counts.index(min(counts))]
        refills += _shuffled(drop, rng)
        cells = kept + drop
    return refills


def _shuffled(letters: str, rng: Rng) -> str:
    left = list(letters)
    return "".join([left.pop(below(rng, len(left))) for _ in letters])


def _stage_maximum(maths: CandyMaths, play: CandyPlay) -> str:
    """A free spin, with the thermometer high enough for the best pay to reach the maximum."""
    best = max([max(pays[: maths.cells + 1]) for pays in maths.pays])
    candy = [best in pays for pays in maths.pays].index(True)
    start_free_spins(maths, play, 1)
    play.heat = max(play.heat, -(-maths.max_win // best))
    return LETTERS[candy] * maths.pays[candy].index(best)
