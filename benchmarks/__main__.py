from pathlib import Path
from typing import Annotated

import typer

from benchmarks import commands, pages, simulator


def main(
    parts: Annotated[list[str] | None, typer.Argument(help="Default: all of them.")] = None,
    baselines: Annotated[
        Path | None,
        typer.Option(exists=True, help="A folder with candy.c and royal_sands.c, to compare with."),
    ] = None,
) -> None:
    """Print Markdown tables. Parts: simulator, commands, start, rules, frames, leaks."""
    benchmarks = {
        "simulator": lambda: simulator.measure(baselines),
        "commands": commands.measure,
        "start": pages.start_up,
        "rules": pages.rules_time,
        "frames": pages.frames,
        "leaks": pages.leaks,
    }
    unknown = set(parts or []) - set(benchmarks)
    if unknown:
        raise typer.BadParameter(f"there is no part called {unknown.pop()}")
    for name in parts or benchmarks:
        print(f"\n| {name.capitalize()} | Result | Target |\n|---|---|---|")
        for line in benchmarks[name]():
            print(line.markdown(), flush=True)


typer.run(main)
