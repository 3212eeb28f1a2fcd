"""A run, cut into seeded chunks whose tallies add up to the same figures however they're shared."""

from collections import deque
from collections.abc import Generator
from concurrent.futures import Executor, Future

from pennyfalls.lab.compiler import compiled
from pennyfalls.lab.records import copy_back, to_record
from pennyfalls.rules.rng import Rng, stream_seed
from pennyfalls.rules.slot.simulation import Simulation
from pennyfalls.rules.slot.tally import Tally

QUEUED_PER_WORKER = 4


class Chunks:
    def __init__(self, simulation: Simulation, rounds: int) -> None:
        self.rounds = rounds
        self.size = simulation.CHUNK_ROUNDS
        self._seed = simulation.rng.state
        self._simulation = simulation
        self._maths = to_record(simulation.maths)

    def __len__(self) -> int:
        return -(-self.rounds // self.size)

    def warm_up(self) -> None:
        """Compile, or load what an earlier run compiled."""
        self._play(0, 0)

    def play(self, index: int) -> Tally:
        return self._play(index, min(self.size, self.rounds - index * self.size))

    def _play(self, index: int, rounds: int) -> Tally:
        simulation = self._simulation
        tally = simulation.new_tally()
        counts = to_record(tally)
        rng = to_record(Rng(stream_seed(self._seed, index)))
        compiled(simulation.driver)(self._maths, to_record(simulation.play), rng, counts, rounds)
        copy_back(counts, tally)
        return tally

    def in_order(self, executor: Executor, workers: int) -> Generator[Tally, None, None]:
        """Each chunk's tally. Only a few wait at a time, so memory is flat in the rounds."""
        queued: deque[Future[Tally]] = deque()
        try:
            for index in range(len(self)):
                queued.append(executor.submit(self.play, index))
                if len(queued) >= workers * QUEUED_PER_WORKER:
                    yield queued.popleft().result()
            while queued:
                yield queued.popleft().result()
        finally:
            for future in queued:
                future.cancel()
