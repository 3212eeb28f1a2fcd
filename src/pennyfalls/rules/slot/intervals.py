"""95% confidence intervals from exact integer sums."""

from __future__ import annotations

import math

Z95 = 1.959963984540054


def deviation(count: int, total: int, squares: int) -> float:
    """The sample standard deviation."""
    if count < 2:
        return 0.0
    return math.sqrt((count * squares - total * total) / (count * (count - 1)))


def mean_interval(count: int, total: int, squares: int, unit: int = 1) -> list[float]:
    """For the mean of something that is never negative, in multiples of `unit`."""
    if not count:
        return [0.0, 0.0]
    mean = total / count
    margin = Z95 * deviation(count, total, squares) / math.sqrt(count)
    return [max(mean - margin, 0.0) / unit, (mean + margin) / unit]


def deviation_interval(count: int, total: int, squares: int, fourths: float) -> list[float]:
    """Takes the variance's error to be the mean square's, which errs on the wide side."""
    if not count:
        return [0.0, 0.0]
    variance = deviation(count, total, squares) ** 2
    margin = Z95 * math.sqrt(max(fourths / count - (squares / count) ** 2, 0.0) / count)
    return [math.sqrt(max(variance - margin, 0.0)), math.sqrt(variance + margin)]


def rate_interval(seen: int, trials: int, z: float = Z95) -> list[float]:
    """Wilson's interval, which gives an outcome that was never seen an upper bound above zero."""
    if not trials:
        return [0.0, 1.0]
    centre = seen + z * z / 2
    margin = z * math.sqrt(seen * (trials - seen) / trials + z * z / 4)
    scale = trials + z * z
    return [(centre - margin) / scale if seen else 0.0, min((centre + margin) / scale, 1.0)]


def variance_over_cycles(
    cycles: int, rounds: int, round_squares: int, total: int, squares: float, products: float
) -> float:
    """The variance a round adds to a long total, where only whole cycles of rounds are independent.

    The arguments are sums over the cycles: of their lengths, their amounts, the squares of each,
    and the two multiplied.
    """
    mean = total / rounds
    residuals = squares - 2 * mean * products + mean * mean * round_squares
    return max(residuals, 0.0) / rounds * cycles / (cycles - 1)
