"""What a simulation counts, beyond what every slot does.

Charge and Wild Storms carry over, so rounds are not independent. But play starts afresh whenever
nothing is carried, and the cycles between those moments are. Their spread gives the intervals.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from pennyfalls.rules.kernel import kernel
from pennyfalls.rules.royal_sands.board import cells_of
from pennyfalls.rules.royal_sands.cells import size_of
from pennyfalls.rules.royal_sands.symbols import SYMBOLS
from pennyfalls.rules.slot.tally import Tally

if TYPE_CHECKING:
    from pennyfalls.rules.royal_sands.board import Board

SOURCES = ("paid_spins", "overdrive", "free_spins", "wheel")  # each kind of spin, then the wheel
FROM_WHEEL = 3
EVENTS = ("paid_spin_win", "expansion", "overdrive", "wild_storm", "wheel", "free_spin_cap")
EVENT_COUNT = len(EVENTS)
PAID_SPIN_WIN, EXPANSION, OVERDRIVE_SPIN, WILD_STORM, WHEEL, FREE_SPIN_CAP = range(EVENT_COUNT)
# A cycle's counts are the events, then these.
HITS, FEATURES, ROUNDS = range(EVENT_COUNT, EVENT_COUNT + 3)
# A config may always carry something over. Cutting its cycles here makes them batches instead.
LONGEST_CYCLE = 2048


class SandsTally(Tally):
    def __init__(self) -> None:
        super().__init__(SYMBOLS, len(SOURCES), EVENT_COUNT)
        self.noted = 0  # this round's events, a bit each
        self.cycles = 0
        # Sums over the finished cycles: of each count, its square, and it times the cycle's rounds.
        self.cycle_counts = [0] * (ROUNDS + 1)
        self.cycle_count_squares = [0] * (ROUNDS + 1)
        self.cycle_count_products = [0] * (ROUNDS + 1)
        # The same for the win. Chunks are added in order, so these floats repeat exactly.
        self.cycle_won = 0
        self.cycle_won_squares = 0.0
        self.cycle_won_products = 0.0


@kernel
def count_deal(tally: SandsTally, board: Board) -> None:
    for symbol in range(SYMBOLS):
        tally.dealt[symbol] += size_of(cells_of(board, symbol))


@kernel
def note(tally: SandsTally, event: int) -> None:
    tally.noted |= 1 << event


@kernel
def count_events(tally: SandsTally) -> None:
    """Each counts once a round, however often it happened."""
    for event in range(EVENT_COUNT):
        tally.events[event] += tally.noted >> event & 1
    tally.noted = 0


@kernel
def count_cycle(tally: SandsTally, afresh: bool) -> None:
    """Called after each round, with whether the next one inherits nothing."""
    rounds = tally.rounds - tally.cycle_counts[ROUNDS]
    if not afresh and rounds < LONGEST_CYCLE:
        return
    tally.cycles += 1
    for event in range(EVENT_COUNT):
        _count_in_cycle(tally, event, tally.events[event], rounds)
    _count_in_cycle(tally, HITS, tally.wins_from[0], rounds)
    _count_in_cycle(tally, FEATURES, tally.features, rounds)
    _count_in_cycle(tally, ROUNDS, tally.rounds, rounds)
    won = float(tally.won - tally.cycle_won)
    tally.cycle_won = tally.won
    tally.cycle_won_squares += won * won
    tally.cycle_won_products += won * rounds


@kernel
def _count_in_cycle(tally: SandsTally, index: int, total: int, rounds: int) -> None:
    count = total - tally.cycle_counts[index]
    tally.cycle_counts[index] = total
    tally.cycle_count_squares[index] += count * count
    tally.cycle_count_products[index] += count * rounds
