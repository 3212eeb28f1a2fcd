"""What `theory` returns. Rates are fractions, and wins are multiples of the bet."""

from typing import Any, TypedDict


class Computed(TypedDict):
    """Before the maximum win. Names that `simulate` also uses mean the same here."""

    rtp: float
    rtp_bounds: list[float]
    rtp_by_source: dict[str, float]
    rtp_by_symbol: dict[str, float]
    hit_rate: float
    cascade_rate: float
    cascades_per_spin: float
    feature_rate: float
    retrigger_rate: float  # of free spins
    bake_off_rate: float


class MaximumWin(TypedDict):
    """Simulated."""

    multiple: float
    rounds: int
    rate: float  # of rounds that reach it
    rate_interval: list[float]
    cost: float  # what it takes from `rtp`
    cost_interval: list[float] | None  # None if no round reached it


class Opening(TypedDict):
    """Royal Sands' first board, before Overdrive, Wild Storm or any cascade."""

    suns: list[float]  # the chance of each count, from zero
    wilds: list[float]
    mean_suns: float
    mean_wilds: float
    free_spins_rate: float  # enough suns already; cascades can only add more
    wheel_rate: float
    expansion_rate: float  # enough wilds


class WheelValue(TypedDict):
    """The chance of each prize, and what one spin of the wheel gives on average."""

    chances: dict[str, float]
    pays: float
    spins: float
    storms: float
    charge: float


class Exact(TypedDict):
    opening: dict[str, Opening]  # for `base` and `bonus` spins
    wheel: WheelValue


class Theory(TypedDict):
    """The keys of `Computed` are all None where no return is computed."""

    game: str
    config: str
    note: str
    rtp: float | None
    rtp_bounds: list[float] | None
    rtp_by_source: dict[str, float] | None
    rtp_by_symbol: dict[str, float] | None
    hit_rate: float | None
    cascade_rate: float | None
    cascades_per_spin: float | None
    feature_rate: float | None
    retrigger_rate: float | None
    bake_off_rate: float | None
    maximum_win: MaximumWin | None  # Candy's, if its return is computed
    exact: Exact | None  # Royal Sands'
    simulated: dict[str, dict[str, Any]]  # by mode: some of `simulate`'s figures
