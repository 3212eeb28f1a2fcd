"""The board as two halves, the even columns and the odd, laid out as in `cells.py`.

A half is three words: the low, middle and high bits of each cell's symbol.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from pennyfalls.rules.kernel import kernel
from pennyfalls.rules.royal_sands.cells import BOTTOMS, FULL, lanes_above

if TYPE_CHECKING:
    from pennyfalls.rules.royal_sands.cells import Cells

    Half = tuple[int, int, int]
    Board = tuple[Half, Half]

BLANK = ((0, 0, 0), (0, 0, 0))


@kernel
def cells_of(board: Board, symbol: int) -> Cells:
    return _holding(board[0], symbol), _holding(board[1], symbol)


@kernel
def _holding(half: Half, symbol: int) -> int:
    low, middle, high = half
    return (
        (low if symbol & 1 else low ^ FULL)
        & (middle if symbol & 2 else middle ^ FULL)
        & (high if symbol & 4 else high ^ FULL)
    )


@kernel
def symbol_of(board: Board, cells: Cells) -> int:
    """The symbol that all these cells hold."""
    even, odd = board
    low = (even[0] & cells[0]) | (odd[0] & cells[1])
    middle = (even[1] & cells[0]) | (odd[1] & cells[1])
    high = (even[2] & cells[0]) | (odd[2] & cells[1])
    return (low != 0) + 2 * (middle != 0) + 4 * (high != 0)


@kernel
def painted(board: Board, cells: Cells, symbol: int) -> Board:
    return _painted(board[0], cells[0], symbol), _painted(board[1], cells[1], symbol)


@kernel
def _painted(half: Half, cells: int, symbol: int) -> Half:
    low, middle, high = half
    others = cells ^ FULL
    return (
        low | cells if symbol & 1 else low & others,
        middle | cells if symbol & 2 else middle & others,
        high | cells if symbol & 4 else high & others,
    )


@kernel
def spread(board: Board, sources: Cells, cells: Cells) -> Board:
    """Give each of `cells` the symbol of the topmost source in its column."""
    return _spread(board[0], sources[0], cells[0]), _spread(board[1], sources[1], cells[1])


@kernel
def _spread(half: Half, sources: int, cells: int) -> Half:
    return (
        _spread_bit(half[0], sources, cells),
        _spread_bit(half[1], sources, cells),
        _spread_bit(half[2], sources, cells),
    )


@kernel
def _spread_bit(word: int, sources: int, cells: int) -> int:
    topmost_has_it = lanes_above(sources & word, sources & ~word)
    return (word & ~cells) | (topmost_has_it & cells)


@kernel
def collapse(board: Board, removed: Cells) -> tuple[Board, Cells]:
    """Take cells out and let the rest fall. Returns the board and the gaps left at the top."""
    even, even_gaps = _collapse(board[0], removed[0])
    odd, odd_gaps = _collapse(board[1], removed[1])
    return (even, odd), (even_gaps, odd_gaps)


@kernel
def _collapse(half: Half, removed: int) -> tuple[Half, int]:
    filled = removed ^ FULL
    low, middle, high = half[0] & filled, half[1] & filled, half[2] & filled
    while True:
        # Adding one to a column carries up to its lowest gap. All above that drops by one cell.
        falling = filled & (filled + BOTTOMS)
        if not falling:
            return (low, middle, high), filled ^ FULL
        resting = filled ^ falling
        filled = resting | (falling >> 1)
        low = (low & resting) | ((low & falling) >> 1)
        middle = (middle & resting) | ((middle & falling) >> 1)
        high = (high & resting) | ((high & falling) >> 1)
