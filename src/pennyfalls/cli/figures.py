"""A simulation's figures as terminal tables."""

from collections.abc import Callable, Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table

from pennyfalls.config.slot import SlotConfig
from pennyfalls.lab.simulate import Result

Row = Sequence[str]


def percent(rate: float) -> str:
    return f"{rate:,.3%}"


def bets(multiple: float) -> str:
    return f"{multiple:,.2f}×"


def one_in(rate: float) -> str:
    if not rate:
        return "never"
    return f"1 in {1 / rate:,.0f}" if rate < 0.001 else f"1 in {1 / rate:,.1f}"


def label(name: str) -> str:
    return name.replace("_", " ").capitalize()


def table(headings: Row, rows: Iterable[Row]) -> Table:
    result = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for index, heading in enumerate(headings):
        result.add_column(heading, justify="right" if index else "left")
    for row in rows:
        result.add_row(*row)
    return result


def print_figures(config: SlotConfig, result: Result) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(f"{config.title}, config {result['config']}", style="bold")
    console.print(
        f"{result['rounds']:,} {'bought ' if result['mode'] == 'buy' else ''}rounds, "
        f"seed {result['seed']}, {result['rounds_per_second']:,.0f} rounds a second"
    )
    if result["partial"]:
        console.print("Partial: the run was stopped early.", style="bold yellow")
    sources = [(label(name), percent(share)) for name, share in result["rtp_by_source"].items()]
    for headings, rows in (
        (("Figure", "Value", "95% interval"), _main_rows(result)),
        (("Return from", "Of stakes"), sources),
        (("Symbol", "Frequency", "95% interval", "Return"), _symbol_rows(result)),
        (("Target", "Asked", "Measured", ""), _target_rows(config, result)),
    ):
        if rows:
            console.print()
            console.print(table(headings, rows))


def _estimate(name: str, value: float, interval: list[float], show: Callable[[float], str]) -> Row:
    ends = reversed(interval) if show is one_in else interval
    return name, show(value), " to ".join(show(end) for end in ends)


def _main_rows(result: Result) -> list[Row]:
    theory = result["theoretical_rtp"]
    return [
        ("Theoretical RTP", "not computed" if theory is None else percent(theory)),
        _estimate("Simulated RTP", result["rtp"], result["rtp_interval"], percent),
        _estimate("Hit frequency", result["hit_rate"], result["hit_rate_interval"], percent),
        _estimate("Average win", result["average_win"], result["average_win_interval"], bets),
        ("Maximum win seen", bets(result["max_win"])),
        _estimate("Standard deviation", result["sd"], result["sd_interval"], bets),
        _estimate(
            "Cascades per spin",
            result["cascades_per_spin"],
            result["cascades_per_spin_interval"],
            "{:.4f}".format,
        ),
        _estimate(
            "Free-spin frequency", result["feature_rate"], result["feature_rate_interval"], one_in
        ),
        *(
            _estimate(label(name), rate, result["event_rates_interval"][name], one_in)
            for name, rate in result["event_rates"].items()
        ),
    ]


def _symbol_rows(result: Result) -> list[Row]:
    return [
        (
            *_estimate(label(name), rate, result["symbol_frequency_interval"][name], percent),
            percent(result["rtp_by_symbol"][name]) if result["rtp_by_symbol"][name] else "",
        )
        for name, rate in result["symbol_frequency"].items()
    ]


def _target_rows(config: SlotConfig, result: Result) -> list[Row]:
    rows: list[Row] = []
    for check in result["targets"]:
        how = config.TARGETS[check["key"]]
        show = percent if how.percent else bets
        verdict = "MISSED" if check["missed"] else "consistent"
        rows.append((how.label, show(check["target"]), show(check["measured"]), verdict))
    return rows
