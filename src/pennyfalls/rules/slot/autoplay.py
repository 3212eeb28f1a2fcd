"""Autoplay's counting and its reasons to stop."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pennyfalls.rules.slot.events import AutoplayStop

MOST_SPINS = 1000


class Autoplay:
    def __init__(self, spins_left: int, lowest_balance: int, stop_on_feature: bool) -> None:
        self.spins_left = spins_left
        self.lowest_balance = lowest_balance
        self.stop_on_feature = stop_on_feature

    def reason_to_stop(self, balance: int, bet: int) -> AutoplayStop | None:
        """Asked between rounds, so that the loss limit is never overrun, even by one spin."""
        if not self.spins_left:
            return "finished"
        if balance < bet:
            return "balance"
        if balance - bet < self.lowest_balance:
            return "loss_limit"
        return None
