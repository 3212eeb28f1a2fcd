"""How big a win feels."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pennyfalls.rules.slot.events import Celebration

# Level 1 is any win above the stake. These start levels 2 to 5, in multiples of the bet.
LEVEL_STARTS = (5, 15, 50, 100)
MAXIMUM_LEVEL = len(LEVEL_STARTS) + 2


def celebrate(amount: int, bet: int, cost: int, maximum: bool = False) -> Celebration:
    """A win that doesn't beat what was staked is never dressed up as one."""
    if maximum:
        level = MAXIMUM_LEVEL
    elif amount <= cost:
        level = 0
    else:
        level = 1 + sum([amount >= start * bet for start in LEVEL_STARTS])
    return {"level": level, "amount": amount, "multiple": amount / bet}
