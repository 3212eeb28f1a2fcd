"""Which candies win on a board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pennyfalls.rules.candy_kingdom_rush.counts import (
    ONE_OF_EACH_REGULAR,
    candies_with_at_least,
    count_of,
)
from pennyfalls.rules.candy_kingdom_rush.symbols import WILD
from pennyfalls.rules.kernel import kernel

if TYPE_CHECKING:
    from pennyfalls.rules.candy_kingdom_rush.maths import CandyMaths


@kernel
def group_sizes(counts: int) -> int:
    """The counts, with each Wild added to every regular candy."""
    return counts + count_of(counts, WILD) * ONE_OF_EACH_REGULAR


@kernel
def winning_candies(maths: CandyMaths, counts: int) -> int:
    """Wilds help only the candies that are on the board."""
    present = candies_with_at_least(counts, 1)
    return candies_with_at_least(group_sizes(counts), maths.smallest_win) & present
