"""Whole rounds, played for their statistics. Charge and Wild Storms carry over as in play."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from pennyfalls.rules.kernel import kernel
from pennyfalls.rules.royal_sands.play import FREE, OVERDRIVE, SandsPlay, next_spin_kind
from pennyfalls.rules.royal_sands.steps import buy_bonus, spin, wheel
from pennyfalls.rules.royal_sands.symbols import NAMES
from pennyfalls.rules.royal_sands.tally import (
    EVENTS,
    FEATURES,
    FREE_SPIN_CAP,
    FROM_WHEEL,
    HITS,
    OVERDRIVE_SPIN,
    PAID_SPIN_WIN,
    ROUNDS,
    SOURCES,
    WHEEL,
    SandsTally,
    count_cycle,
    count_events,
    note,
)
from pennyfalls.rules.slot.intervals import Z95, rate_interval, variance_over_cycles
from pennyfalls.rules.slot.simulation import Simulation
from pennyfalls.rules.slot.tally import count_round

if TYPE_CHECKING:
    from pennyfalls.rules.rng import Rng
    from pennyfalls.rules.royal_sands.maths import SandsMaths
    from pennyfalls.rules.slot.events import Figures

FEWEST_CYCLES = 30  # with fewer, their spread says too little, and rounds count as independent


class SimulatedPlay(SandsPlay):
    def __init__(self, bet: int, buying: bool) -> None:
        super().__init__(bet)
        self.buying = int(buying)  # a field, so that one compiled simulator serves both modes


class SandsSimulation(Simulation):
    SYMBOLS = NAMES
    SOURCES = SOURCES
    EVENTS = EVENTS
    # Each chunk starts with an empty meter, which costs it less than one Overdrive spin.
    CHUNK_ROUNDS = 1 << 15
    CARRIED = ("charge", "wild_storms")

    tally: SandsTally

    def __init__(self, maths: SandsMaths, bet: int, buying: bool, seed: int) -> None:
        cost = maths.buy_price * bet if buying else bet
        super().__init__(play_rounds, maths, SimulatedPlay(bet, buying), cost, seed)

    def new_tally(self) -> SandsTally:
        return SandsTally()

    def figures(self) -> Figures:
        """The return and the rates get intervals that allow for what rounds carry over."""
        figures = super().figures()
        tally = self.tally
        if tally.cycles < FEWEST_CYCLES:
            return figures
        variance = self._variance(
            tally.cycle_won, tally.cycle_won_squares, tally.cycle_won_products
        )
        margin = Z95 * math.sqrt(variance / tally.rounds) / self.cost
        figures["rtp_interval"] = [max(figures["rtp"] - margin, 0.0), figures["rtp"] + margin]
        figures["hit_rate_interval"] = self._rate_interval(HITS, tally.wins_from[0])
        figures["feature_rate_interval"] = self._rate_interval(FEATURES, tally.features)
        for event, name in enumerate(EVENTS):
            figures["event_rates_interval"][name] = self._rate_interval(event, tally.events[event])
        return figures

    def _variance(self, total: int, squares: float, products: float) -> float:
        tally = self.tally
        rounds, round_squares = tally.cycle_counts[ROUNDS], tally.cycle_count_squares[ROUNDS]
        return variance_over_cycles(tally.cycles, rounds, round_squares, total, squares, products)

    def _rate_interval(self, index: int, seen: int) -> list[float]:
        """Wilson's interval, stretched by how much more the rate varies than a coin's would."""
        tally = self.tally
        total = tally.cycle_counts[index]
        rate = total / tally.cycle_counts[ROUNDS]
        stretch = 1.0
        if 0 < rate < 1:
            variance = self._variance(
                total, tally.cycle_count_squares[index], tally.cycle_count_products[index]
            )
            stretch = math.sqrt(variance / (rate * (1 - rate)))
        return rate_interval(seen, tally.rounds, Z95 * stretch)


@kernel
def play_rounds(
    maths: SandsMaths, play: SimulatedPlay, rng: Rng, tally: SandsTally, rounds: int
) -> None:
    for _ in range(rounds):
        play.won = 0
        if play.buying:
            buy_bonus(maths, play, None)
        _take_steps(maths, play, rng, tally)
        count_events(tally)
        count_round(tally, play.won, play.bet)
        # Only a paid spin reads the charge.
        count_cycle(tally, play.wild_storms == 0 and (play.charge == 0 or play.buying == 1))


@kernel
def _take_steps(maths: SandsMaths, play: SandsPlay, rng: Rng, tally: SandsTally) -> None:
    free_spins = 0
    while True:
        before = play.won
        if play.wheel_pending:
            source = FROM_WHEEL
            wheel(maths, play, rng, None)
            note(tally, WHEEL)
        else:
            source = next_spin_kind(play)
            spin(maths, play, rng, tally, None)
            if source == FREE:
                free_spins += 1
            elif play.won:
                note(tally, PAID_SPIN_WIN)
            if source == OVERDRIVE:
                note(tally, OVERDRIVE_SPIN)
        tally.won_by_source[source] += play.won - before
        if not play.free_spins and not play.wheel_pending:
            break
    tally.features += free_spins > 0
    if free_spins == maths.most_free_spins:
        note(tally, FREE_SPIN_CAP)
