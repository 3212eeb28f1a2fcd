"""Finds groups: cells with the same symbol, joined side to side. All symbols are searched at once,
along the links between matching neighbours."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pennyfalls.rules.kernel import kernel
from pennyfalls.rules.royal_sands.cells import (
    ALL_BUT_THE_LAST_LANE,
    EVERYWHERE,
    FULL,
    LANE_BITS,
    in_one_and_in_two,
)

if TYPE_CHECKING:
    from pennyfalls.rules.royal_sands.board import Board, Half
    from pennyfalls.rules.royal_sands.cells import Cells

    # The cells that match the one above them, even then odd; then the one to their right.
    Links = tuple[int, int, int, int]
    Sides = tuple[int, int, int, int]

ALL_BUT_THE_TOP_ROW = FULL & (FULL >> 1)
SMALLEST_CLUSTER = 3  # `cluster_seeds` finds nothing smaller


@kernel
def links_of(board: Board) -> Links:
    even, odd = board
    return (
        ALL_BUT_THE_TOP_ROW & ~_differences(even, even, 1),
        ALL_BUT_THE_TOP_ROW & ~_differences(odd, odd, 1),
        FULL & ~_differences(even, odd, 0),
        ALL_BUT_THE_LAST_LANE & ~_differences(odd, even, LANE_BITS),
    )


@kernel
def _differences(half: Half, other: Half, shift: int) -> int:
    return (
        (half[0] ^ (other[0] >> shift))
        | (half[1] ^ (other[1] >> shift))
        | (half[2] ^ (other[2] >> shift))
    )


@kernel
def _linked_to(links: Links, cells: Cells) -> tuple[Sides, Sides]:
    """For each half, the cells linked to one of `cells` above, below, to the right and left."""
    even_up, odd_up, even_right, odd_right = links
    even, odd = cells
    return (
        (
            even_up & even >> 1,
            (even_up & even) << 1,
            even_right & odd,
            (odd_right & odd) << LANE_BITS,
        ),
        (odd_up & odd >> 1, (odd_up & odd) << 1, odd_right & even >> LANE_BITS, even_right & even),
    )


@kernel
def group_at(links: Links, start: Cells) -> Cells:
    """The flood fill: along the columns, then across to the other half, until nothing is added."""
    even_up, odd_up, even_right, odd_right = links
    even, odd = start
    while True:
        more_even = _along_columns(
            even | even_right & odd | (odd_right & odd) << LANE_BITS, even_up
        )
        more_odd = _along_columns(odd | even_right & even | odd_right & even >> LANE_BITS, odd_up)
        if more_even == even and more_odd == odd:
            return even, odd
        even, odd = more_even, more_odd


@kernel
def _along_columns(cells: int, up: int) -> int:
    """Add the linked cells up to three below, and all those above, which a carry runs through."""
    below = cells | up & cells >> 1
    below |= up & up >> 1 & below >> 2
    return below | ((cells & up) + up) ^ up


@kernel
def cluster_seeds(links: Links, smallest: int) -> Cells:
    """At least one cell of every group of `smallest` or more, and few others: the places worth a
    flood fill. Every group of three has a joint, which is a cell with two links."""
    even, odd = _linked_to(links, EVERYWHERE)
    joints = _in_two(even), _in_two(odd)
    if smallest < 5:
        return joints
    even_to_joints, odd_to_joints = _linked_to(links, joints)
    return _centres_of_five(even, even_to_joints), _centres_of_five(odd, odd_to_joints)


@kernel
def _in_two(sides: Sides) -> int:
    return in_one_and_in_two(sides[0], sides[1], sides[2], sides[3])[1]


@kernel
def _centres_of_five(sides: Sides, to_joints: Sides) -> int:
    """Five cells join up as a chain, a fork or a cross. The centre of a chain is linked to two
    joints; that of a fork has three links, one to a joint; that of a cross has four links."""
    a, b, c, d = sides
    one_joint, two_joints = in_one_and_in_two(
        to_joints[0], to_joints[1], to_joints[2], to_joints[3]
    )
    three_links = (a & b & (c | d)) | (c & d & (a | b))
    return two_joints | (three_links & one_joint) | (a & b & c & d)
