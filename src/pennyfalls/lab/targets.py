"""Holds simulated figures to a config's [targets]."""

from collections.abc import Mapping
from typing import Any, TypedDict

from pennyfalls.config.slot import SlotConfig


class TargetCheck(TypedDict):
    """In the units of the figures, so rates are fractions."""

    key: str
    target: float
    measured: float
    missed: bool


def check_targets(config: SlotConfig, mode: str, figures: Mapping[str, Any]) -> list[TargetCheck]:
    """A target is missed when the figure's whole 95% interval lies outside its tolerance."""
    checks: list[TargetCheck] = []
    for key, value in config.targets:
        how = config.TARGETS[key]
        if value is None or how.mode != mode:
            continue
        target = value / 100 if how.percent else value
        low, high = figures[f"{how.figure}_interval"]
        slack = target * how.tolerance
        missed = not low - slack <= target <= high + slack
        checks.append(
            {"key": key, "target": target, "measured": figures[how.figure], "missed": missed}
        )
    return checks
