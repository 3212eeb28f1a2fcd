"""Holds a tuned config to its targets, by figures that had no part in the search."""

from typing import Any, NamedTuple

from pennyfalls.config.slot import SlotConfig, TargetFigure
from pennyfalls.lab.theory.result import Theory
from pennyfalls.lab.tuning.result import Row, TargetConflictError

# Twice a 95% margin is four standard errors, which luck alone exceeds once in 15,000 times.
MARGINS_OF_LUCK = 2


class Reading(NamedTuple):
    """Scaled as in [targets]."""

    value: float
    margin: float


def verified_rows(config: SlotConfig, before: Theory, after: Theory) -> list[Row]:
    rows: list[Row] = []
    for key, target in config.targets:
        if target is None:
            continue
        how = config.TARGETS[key]
        unit = "%" if how.percent else "×"
        best, played = reading(after, how), _simulated(after, how)
        slack = how.tolerance * target
        if how.figure == "rtp":
            # A return is promised in points, so it gets no allowance for a noisy measurement.
            allowed = config.POINTS_OF_RETURN * max(target / 100, 1)
        else:
            allowed = slack + best.margin
        for found, limit in ((best, allowed), (played, slack + MARGINS_OF_LUCK * played.margin)):
            if abs(found.value - target) > limit:
                reason = (
                    f"the nearest config found gives {found.value:,.5g}{unit} "
                    f"(± {found.margin:.2g}) for {key} on fresh seeds"
                )
                raise TargetConflictError(config, config.TARGETS, reason)
        rows.append(
            {
                "key": key,
                "label": how.label,
                "unit": unit,
                "before": reading(before, how).value,
                "target": target,
                "after": best.value,
                "margin": best.margin,
            }
        )
    return rows


def reading(theory: Theory, how: TargetFigure) -> Reading:
    """The computed figure if there is one. A return is what is left after the maximum win."""
    computed: Any = dict(theory).get(how.figure)
    maximum = theory["maximum_win"]
    if computed is None or maximum is None:
        return _simulated(theory, how)
    if how.figure != "rtp":
        return _scaled(how, computed, 0)
    cost, interval = maximum["cost"], maximum["cost_interval"]
    return _scaled(how, computed - cost, interval[1] - cost if interval else 0)


def _simulated(theory: Theory, how: TargetFigure) -> Reading:
    figures = theory["simulated"][how.mode]
    low, high = figures[f"{how.figure}_interval"]
    return _scaled(how, figures[how.figure], (high - low) / 2)


def _scaled(how: TargetFigure, value: float, margin: float) -> Reading:
    scale = 100 if how.percent else 1
    return Reading(value * scale, margin * scale)
