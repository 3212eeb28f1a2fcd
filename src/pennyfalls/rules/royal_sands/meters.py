"""Charge and Wild Storms are kept for each bet, so that a low bet can't earn them for a high one.

The steps see only the current bet's, in `SandsPlay`. The others wait here.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pennyfalls.rules.royal_sands.events import Meter
    from pennyfalls.rules.royal_sands.play import SandsPlay


class Meters:
    def __init__(self) -> None:
        self.parked: dict[str, list[int]] = {}  # keyed by text, as a save is

    def follow_bet(self, play: SandsPlay) -> None:
        """Call after anything that may have changed the bet."""
        self.parked[str(play.meter_bet)] = [play.charge, play.wild_storms]
        play.charge, play.wild_storms = self.parked.pop(str(play.bet), [0, 0])
        play.meter_bet = play.bet

    def reading(self, play: SandsPlay, bet: int) -> Meter:
        if bet == play.meter_bet:
            return {"bet": bet, "charge": play.charge, "wild_storms": play.wild_storms}
        charge, wild_storms = self.parked.get(str(bet), [0, 0])
        return {"bet": bet, "charge": charge, "wild_storms": wild_storms}
