"""Random symbols and random cells. A random word gives every cell of a half one bit of its own,
so fifty independent draws are made at once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pennyfalls.rules.kernel import kernel
from pennyfalls.rules.money import CERTAIN
from pennyfalls.rules.rng import below, next_bits
from pennyfalls.rules.royal_sands.cells import CELLS, NOWHERE, SIDE, both, cell_at, either, size_of

if TYPE_CHECKING:
    from pennyfalls.rules.rng import Rng
    from pennyfalls.rules.royal_sands.board import Board, Half
    from pennyfalls.rules.royal_sands.cells import Cells


@kernel
def fill(rng: Rng, board: Board, gaps: Cells, sun_chance: int, wild_chance: int) -> Board:
    """Draw each gap on its own: a sun, a wild, or else one of six equally likely symbols."""
    even = _fill(rng, board[0], gaps[0], sun_chance, wild_chance)
    odd = _fill(rng, board[1], gaps[1], sun_chance, wild_chance)
    return even, odd


@kernel
def _fill(rng: Rng, half: Half, gaps: int, sun_chance: int, wild_chance: int) -> Half:
    wilds, specials = under_chances(rng, gaps, wild_chance, wild_chance + sun_chance)
    regulars = gaps ^ specials
    low = next_bits(rng) & regulars
    middle, high = one_in_three(rng, regulars)
    # A sun is 110 in binary, and a wild is 111.
    return half[0] | low | wilds, half[1] | middle | specials, half[2] | high | specials


@kernel
def one_in_three(rng: Rng, cells: int) -> tuple[int, int]:
    """Two bits for each cell: 00, 01 or 10. A cell that draws 11 draws again."""
    first = second = cells
    while cells:
        first ^= next_bits(rng) & cells
        second ^= next_bits(rng) & cells
        cells = first & second
    return first, second


@kernel
def under_chances(rng: Rng, cells: int, lesser: int, greater: int) -> tuple[int, int]:
    """Give each cell a random fraction, and return the cells under each of two chances.

    The fractions are drawn a binary digit at a time, and compared with the chance's digits, which
    come by long division. The first digit that differs decides a cell, so the odds are exact.
    """
    under_lesser = under_greater = 0
    tied_lesser = tied_greater = cells
    while tied_lesser | tied_greater:
        zeros = next_bits(rng)
        lesser, under_lesser, tied_lesser = _compare(zeros, lesser, under_lesser, tied_lesser)
        greater, under_greater, tied_greater = _compare(zeros, greater, under_greater, tied_greater)
    return under_lesser, under_greater


@kernel
def _compare(zeros: int, remainder: int, under: int, tied: int) -> tuple[int, int, int]:
    """One digit of `under_chances`. `zeros` are the cells whose own digit is 0."""
    remainder *= 2
    zeros &= tied
    if remainder < CERTAIN:
        return remainder, under, zeros
    return remainder - CERTAIN, under | zeros, tied ^ zeros


@kernel
def random_cells(rng: Rng, allowed: Cells, count: int) -> Cells:
    """`count` different cells of those allowed, or all of them if there are too few."""
    if count >= size_of(allowed):
        return allowed
    chosen = NOWHERE
    while size_of(chosen) < count:
        at = below(rng, CELLS)
        chosen = either(chosen, both(allowed, cell_at(at // SIDE, at % SIDE)))
    return chosen
