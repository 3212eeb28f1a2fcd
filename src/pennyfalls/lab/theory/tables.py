"""A theory as rows of text. Each heading says whether its figures are computed or simulated."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, cast

from pennyfalls.lab.formats import bets, label, one_in, percent
from pennyfalls.lab.tables import Table, odds
from pennyfalls.lab.theory.result import Computed, Exact, MaximumWin, Theory


def theory_tables(theory: Theory) -> Iterator[Table]:
    if theory["rtp"] is not None:
        yield from _computed(cast(Computed, theory))
    if theory["exact"]:
        yield from _exact(theory["exact"])
    if theory["maximum_win"]:
        yield _maximum_win(theory["maximum_win"])
    for mode, figures in theory["simulated"].items():
        yield _simulated(mode, figures)


def _span(interval: Sequence[float], show: Callable[[float], str] = percent) -> str:
    return " to ".join(map(show, interval))


def _computed(figures: Computed) -> Iterator[Table]:
    rows: list[Sequence[str]] = [
        ("Theoretical RTP", percent(figures["rtp"], 4)),
        ("Bounds", _span(figures["rtp_bounds"], lambda bound: percent(bound, 4))),
        ("Hit frequency", percent(figures["hit_rate"])),
        ("Spins with a candy win", percent(figures["cascade_rate"])),
        ("Cascades per spin", f"{figures['cascades_per_spin']:.5f}"),
        ("Free-spin frequency", one_in(figures["feature_rate"])),
        ("Free spins that add more", one_in(figures["retrigger_rate"])),
        ("Bake-Off frequency", one_in(figures["bake_off_rate"])),
    ]
    yield Table(("Computed", "Value"), rows)
    for heading, shares in (("from", figures["rtp_by_source"]), ("by", figures["rtp_by_symbol"])):
        rows = [(label(name), percent(share, 4)) for name, share in shares.items()]
        yield Table((f"Computed return {heading}", "Of stakes"), rows)


def _exact(exact: Exact) -> Iterator[Table]:
    boards, wheel = list(exact["opening"].values()), exact["wheel"]
    rows: list[Sequence[str]] = [
        ("Mean suns", *(f"{board['mean_suns']:.4f}" for board in boards)),
        ("Mean wilds", *(f"{board['mean_wilds']:.4f}" for board in boards)),
        ("No sun", *(percent(board["suns"][0]) for board in boards)),
        ("No wild", *(percent(board["wilds"][0]) for board in boards)),
        ("Suns for free spins", *(percent(board["free_spins_rate"]) for board in boards)),
        ("Suns for the wheel", *(percent(board["wheel_rate"]) for board in boards)),
        ("Wilds to expand", *(percent(board["expansion_rate"]) for board in boards)),
    ]
    yield Table(("Exact, on the opening board", "Paid spin", "Free spin"), rows)
    rows = [
        ("Coins, in bets", bets(wheel["pays"])),
        ("Free spins", f"{wheel['spins']:.3f}"),
        ("Wild Storms", f"{wheel['storms']:.3f}"),
        ("Charge", f"{wheel['charge']:.3f}"),
    ]
    yield Table(("Exact, for one wheel", "Mean"), rows)


def _maximum_win(maximum: MaximumWin) -> Table:
    rows = [odds("Reached", maximum["rate"], maximum["rate_interval"])]
    if costs := maximum["cost_interval"]:
        rows.append(("Return that it takes", percent(maximum["cost"]), _span(costs)))
    return Table(("Simulated maximum win", "Value", "95% interval"), rows)


def _simulated(mode: str, figures: dict[str, Any]) -> Table:
    kind = "bought" if mode == "buy" else "paid"
    rows: list[Sequence[str]] = [
        ("Simulated RTP", percent(figures["rtp"]), _span(figures["rtp_interval"])),
        *(
            (f"  {label(name)}", percent(share), "")
            for name, share in figures["rtp_by_source"].items()
            if share
        ),
        ("Hit frequency", percent(figures["hit_rate"]), ""),
        ("Standard deviation", bets(figures["sd"]), _span(figures["sd_interval"], bets)),
    ]
    if mode == "paid":
        rows.append(
            (
                "Free spins start",
                percent(figures["feature_rate"]),
                _span(figures["feature_rate_interval"]),
            )
        )
    return Table((f"Simulated, {figures['rounds']:,} {kind} rounds", "Value", "95% interval"), rows)
