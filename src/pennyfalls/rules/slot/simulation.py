"""Rounds played for their statistics alone: in slices by the page, and compiled by the lab."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pennyfalls.rules.rng import Rng
from pennyfalls.rules.slot.intervals import (
    deviation,
    deviation_interval,
    mean_interval,
    rate_interval,
)
from pennyfalls.rules.slot.tally import WIN_BANDS, Tally

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, ClassVar

    from pennyfalls.rules.slot.events import Figures, WinBand
    from pennyfalls.rules.slot.play import Maths, Play


class Simulation:
    # Names for the entries of the tally's lists.
    SYMBOLS: ClassVar[tuple[str, ...]]
    SOURCES: ClassVar[tuple[str, ...]]
    EVENTS: ClassVar[tuple[str, ...]]
    # The lab's unit of work. Each chunk has its own stream, so changing this changes the figures.
    CHUNK_ROUNDS: ClassVar[int]
    # The fields of the play that one round leaves to the next.
    CARRIED: ClassVar[tuple[str, ...]] = ()

    def __init__(
        self,
        driver: Callable[[Any, Any, Rng, Any, int], None],
        maths: Maths,
        play: Play,
        cost: int,
        seed: int,
    ) -> None:
        """`driver(maths, play, rng, tally, rounds)` is a kernel that plays whole rounds."""
        self.driver = driver
        self.maths = maths
        self.play = play
        self.cost = cost
        self.rng = Rng(seed)
        self.tally = self.new_tally()

    def new_tally(self) -> Tally:
        return Tally(len(self.SYMBOLS), len(self.SOURCES), len(self.EVENTS))

    def run(self, rounds: int) -> None:
        self.driver(self.maths, self.play, self.rng, self.tally, rounds)

    def figures(self) -> Figures:
        tally = self.tally
        bet = self.play.bet
        rounds = tally.rounds
        staked = rounds * self.cost
        squares = tally.squares()
        spread = deviation_interval(rounds, tally.won, squares, tally.fourth_powers)
        hits = tally.wins_from[0]
        spins = sum(tally.depths)
        cascading = spins - tally.depths[0]
        cells = sum(tally.dealt)
        return {
            "rounds": rounds,
            "spins": spins,
            "rtp": _ratio(tally.won, staked),
            "rtp_interval": mean_interval(rounds, tally.won, squares, self.cost),
            "rtp_by_source": _shares(self.SOURCES, tally.won_by_source, staked),
            "rtp_by_symbol": _shares(self.SYMBOLS, tally.won_by_symbol, staked),
            "sd": deviation(rounds, tally.won, squares) / bet,
            "sd_interval": [end / bet for end in spread],
            "hit_rate": _ratio(hits, rounds),
            "hit_rate_interval": rate_interval(hits, rounds),
            "average_win": _ratio(tally.won, hits * bet),
            "average_win_interval": mean_interval(hits, tally.won, squares, bet),
            "max_win": tally.best / bet,
            "feature_rate": _ratio(tally.features, rounds),
            "feature_rate_interval": rate_interval(tally.features, rounds),
            "cascade_rate": _ratio(cascading, spins),
            "cascade_rate_interval": rate_interval(cascading, spins),
            "cascades_per_spin": _ratio(tally.cascades, spins),
            "cascades_per_spin_interval": mean_interval(
                spins, tally.cascades, tally.cascade_squares
            ),
            "cascade_depths": _without_trailing_zeros(tally.depths),
            "symbol_frequency": _shares(self.SYMBOLS, tally.dealt, cells),
            "symbol_frequency_interval": _intervals(self.SYMBOLS, tally.dealt, cells),
            "event_rates": _shares(self.EVENTS, tally.events, rounds),
            "event_rates_interval": _intervals(self.EVENTS, tally.events, rounds),
            "win_bands": _bands(tally.wins_from),
        }


def _ratio(part: int, whole: int) -> float:
    return part / whole if whole else 0.0


def _shares(names: Sequence[str], parts: list[int], whole: int) -> dict[str, float]:
    return {name: _ratio(parts[index], whole) for index, name in enumerate(names)}


def _intervals(names: Sequence[str], seen: list[int], trials: int) -> dict[str, list[float]]:
    return {name: rate_interval(seen[index], trials) for index, name in enumerate(names)}


def _without_trailing_zeros(counts: list[int]) -> list[int]:
    length = len(counts)
    while length and not counts[length - 1]:
        length -= 1
    return counts[:length]


def _bands(wins_from: list[int]) -> list[WinBand]:
    above = wins_from[1:] + [0]
    return [
        {"least": least, "rounds": wins_from[band] - above[band]}
        for band, least in enumerate(WIN_BANDS)
    ]
