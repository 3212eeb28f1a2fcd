import json
from typing import Annotated

import typer

from pennyfalls.cli.options import Config, Game, Json, parse_count
from pennyfalls.config.loading import load_config

INTERRUPTED = 130


def simulate(
    game: Game,
    config: Config = None,
    rounds: Annotated[
        int | None,
        typer.Option(parser=parse_count, metavar="N", help="Such as 100,000 or 1e8."),
    ] = None,
    mode: Annotated[str, typer.Option(metavar="paid|buy", help="How each round starts.")] = "paid",
    seed: Annotated[int | None, typer.Option(metavar="N", help="Repeat an earlier run.")] = None,
    workers: Annotated[int | None, typer.Option(metavar="N", help="Default: every core.")] = None,
    as_json: Json = False,
) -> None:
    """Play many rounds of a slot and report what it pays."""
    loaded = load_config(game, config)

    from rich.console import Console
    from rich.progress import Progress

    from pennyfalls.cli.figures import print_figures
    from pennyfalls.lab.simulate import simulate as run
    from pennyfalls.lab.simulate import slot_values

    messages = Console(stderr=True, highlight=False)
    with Progress(console=messages, transient=True, disable=not messages.is_terminal) as bar:
        task = bar.add_task("Simulating", total=None)
        result = run(
            game,
            loaded,
            rounds=rounds,
            mode=mode,
            seed=seed,
            workers=workers,
            on_compile=lambda: messages.print("Compiling the rules. Later runs skip this."),
            on_progress=lambda so_far, total: bar.update(
                task, completed=so_far.tally.rounds, total=total
            ),
        )
    if as_json:
        typer.echo(json.dumps(result))
    else:
        print_figures(slot_values(loaded), result)
    if result["partial"]:
        raise typer.Exit(INTERRUPTED)
