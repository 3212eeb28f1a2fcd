"""What a PAR sheet holds beyond a run's own figures."""

import math

from pennyfalls.config.slot import SlotConfig
from pennyfalls.lab.formats import percent
from pennyfalls.lab.sessions import BANKROLLS, Sessions
from pennyfalls.lab.simulate import Checkpoint, Result, add_checkpoint, checkpoint
from pennyfalls.lab.stream import Stream
from pennyfalls.lab.tables import Row, Table

FIRST_CHECKPOINT = 1000
BAND_ROUNDS = [10**power for power in range(2, 8)]
BAND_TAIL = 0.025


def convergence(config: SlotConfig, result: Result) -> list[Checkpoint]:
    """A run reports once a chunk, so its first chunk is played again in smaller steps."""
    so_far = config.RULES.simulation(config.settings(), result["seed"], result["mode"])
    first_chunk = min(result["rounds"], so_far.CHUNK_ROUNDS)
    stream = Stream(so_far, 0)
    early: list[Checkpoint] = []
    played, upto = 0, min(FIRST_CHECKPOINT, -(-first_chunk // 100))
    while upto < first_chunk:
        stream.play(upto - played)
        so_far.tally = stream.tally()
        add_checkpoint(early, so_far)
        played, upto = upto, math.ceil(upto * 1.12)
    later = [point for point in result["convergence"] if point["rounds"] < result["rounds"]]
    return [*early, *later, checkpoint(result)]


def volatility_index(result: Result) -> float:
    """The 95% margin of one round's return. Taken from the run's own margin, it allows for any
    state that rounds carry over."""
    return (result["rtp_interval"][1] - result["rtp"]) * math.sqrt(result["rounds"])


def return_band(result: Result, sessions: Sessions) -> Table:
    lows, highs = sessions.return_quantile(BAND_TAIL), sessions.return_quantile(1 - BAND_TAIL)
    observed = {
        int(rounds): _span(low, high)
        for rounds, low, high in zip(sessions.marks, lows, highs, strict=True)
    }
    rows: list[Row] = []
    for rounds in BAND_ROUNDS:
        margin = volatility_index(result) / math.sqrt(rounds)
        expected = _span(max(result["rtp"] - margin, 0), result["rtp"] + margin)
        rows.append((f"{rounds:,}", expected, observed.get(rounds, "")))
    return Table(("Rounds", "From the index", "In sessions"), rows)


def bankroll_life(sessions: Sessions) -> Table:
    def until(bankroll: int, share_out: float) -> str:
        rounds = sessions.rounds_until(bankroll, share_out)
        return f"over {sessions.length:,}" if rounds is None else f"{rounds:,}"

    rows: list[Row] = [
        (f"{bankroll} stakes", *(until(bankroll, share) for share in (0.1, 0.5, 0.9)))
        for bankroll in BANKROLLS
    ]
    return Table(("Bankroll", "10% are out by", "Half by", "90% by"), rows)


def _span(low: float, high: float) -> str:
    return f"{percent(low, 1)} to {percent(high, 1)}"
