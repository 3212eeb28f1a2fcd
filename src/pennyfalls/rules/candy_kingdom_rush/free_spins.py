"""Free spins and the Sugar Thermometer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pennyfalls.rules.kernel import kernel
from pennyfalls.rules.rng import pick

if TYPE_CHECKING:
    from pennyfalls.rules.candy_kingdom_rush.maths import CandyMaths
    from pennyfalls.rules.candy_kingdom_rush.play import CandyPlay
    from pennyfalls.rules.candy_kingdom_rush.recorder import Recorder
    from pennyfalls.rules.rng import Rng


@kernel
def start_free_spins(maths: CandyMaths, play: CandyPlay, spins: int) -> None:
    play.free_spins = spins
    play.free_spins_played = 0
    play.heat = maths.starting_heat


@kernel
def raise_heat(maths: CandyMaths, play: CandyPlay, rng: Rng, log: Recorder | None) -> None:
    rise = maths.heat_steps[pick(rng, maths.heat_odds)]
    play.heat += rise
    if log is not None:
        log.heat(rise)


@kernel
def end_free_spins(play: CandyPlay, log: Recorder | None) -> None:
    if log is not None:
        log.free_spins_end()
    play.heat = 1
    play.free_spins_played = 0
