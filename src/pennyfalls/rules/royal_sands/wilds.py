"""What the wilds count as. The result is an overlay: the board itself keeps its symbols."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pennyfalls.rules.kernel import kernel
from pennyfalls.rules.royal_sands.board import cells_of, painted, spread
from pennyfalls.rules.royal_sands.cells import (
    both,
    either,
    size_of,
    some,
    touching,
    whole_columns,
    without,
)
from pennyfalls.rules.royal_sands.symbols import REGULARS, SUN

if TYPE_CHECKING:
    from pennyfalls.rules.royal_sands.board import Board
    from pennyfalls.rules.royal_sands.cells import Cells
    from pennyfalls.rules.royal_sands.maths import SandsMaths


@kernel
def commonest(maths: SandsMaths, board: Board) -> int:
    """The commonest regular symbol. A tie goes to the higher payout weight."""
    best, most = 0, -1
    for rank in range(REGULARS):
        symbol = maths.best_first[rank]
        count = size_of(cells_of(board, symbol))
        if count > most:
            best, most = symbol, count
    return best


@kernel
def adopt(maths: SandsMaths, board: Board, wilds: Cells) -> Board:
    """Each wild takes the commonest regular symbol beside it, or else the board's.

    Among four neighbours, that is the best symbol seen twice, or failing that the best seen once.
    """
    overlay = board
    seen_none = seen_no_pair = wilds
    for rank in range(REGULARS):
        symbol = maths.best_first[rank]
        once, twice = touching(cells_of(board, symbol))
        overlay = painted(overlay, either(both(once, seen_none), both(twice, seen_no_pair)), symbol)
        seen_none = without(seen_none, once)
        seen_no_pair = without(seen_no_pair, twice)
    if some(seen_none):
        overlay = painted(overlay, seen_none, commonest(maths, board))
    return overlay


@kernel
def expand(adopted: Board, wilds: Cells) -> tuple[Board, Cells]:
    """Each column's topmost wild covers all of it but the suns. Also returns the cells covered."""
    covered = without(whole_columns(wilds), cells_of(adopted, SUN))
    return spread(adopted, wilds, covered), covered
