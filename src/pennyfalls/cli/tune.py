import json
import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from pennyfalls.cli.options import Config, Game, Json
from pennyfalls.config.loading import LoadedConfig, load_config
from pennyfalls.files import keep_copy, require_destination, write_whole

if TYPE_CHECKING:
    from pennyfalls.lab.tuning.result import Tuned


def _percent(help_text: str) -> Any:
    return typer.Option(metavar="PERCENT", help=help_text)


def tune(
    game: Game,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE.toml", help="Where to write.")
    ],
    config: Config = None,
    rtp: Annotated[float | None, _percent("The return of paid spins.")] = None,
    buy_rtp: Annotated[float | None, _percent("Royal Sands: the return of Buy Bonus.")] = None,
    free_spin_probability: Annotated[
        float | None, _percent("How many paid spins give free spins.")
    ] = None,
    bonus_every: Annotated[
        float | None, typer.Option(metavar="SPINS", help="The same, as once in so many spins.")
    ] = None,
    cascade_probability: Annotated[
        float | None, _percent("Candy: how many spins have a candy win.")
    ] = None,
    volatility: Annotated[
        str | None,
        typer.Option(
            metavar="BETS|higher|lower", help="Candy: the standard deviation of a round's win."
        ),
    ] = None,
    max_win: Annotated[
        float | None, typer.Option(metavar="BETS", help="Candy: set the maximum win and hold it.")
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Repeat an earlier tune.")] = None,
    as_json: Json = False,
) -> None:
    """Solve a slot's numbers for its config's targets. Flags override them."""
    loaded = load_config(game, config)
    require_destination(output, ".toml")

    from pennyfalls.cli.progress import staged_progress
    from pennyfalls.lab.tuning import tune as solve

    with staged_progress() as on_progress:
        result = solve(
            game,
            loaded,
            seed=seed,
            on_progress=on_progress,
            max_win=max_win,
            rtp=rtp,
            buy_rtp=buy_rtp,
            free_spin_probability=free_spin_probability,
            bonus_every=bonus_every,
            cascade_probability=cascade_probability,
            volatility=None if volatility is None else _number_or_word(volatility),
        )
    # A file that the tune didn't start from may hold edits that the result lacks.
    if output.exists() and (loaded.shipped or not output.samefile(loaded.file)):
        typer.echo(f"Kept the earlier {output} as {keep_copy(output)}", err=True)
    write_whole(output, result["toml"].encode())
    if as_json:
        typer.echo(json.dumps(result))
    else:
        _print(loaded, result)
        typer.echo(f"\nWrote {output}. To play it:")
        typer.echo(f"  pennyfalls play {result['game']} --config {shlex.quote(str(output))}")


def _number_or_word(text: str) -> float | str:
    try:
        return float(text)
    except ValueError:
        return text


def _print(config: LoadedConfig, result: "Tuned") -> None:
    from pennyfalls.cli.figures import plain_console, table
    from pennyfalls.lab.tuning.tables import tuning_tables

    console = plain_console()
    console.print(f"{config.values.title}, from config {config.name}", style="bold")
    console.print(f"Seed {result['seed']}, verified on fresh seeds")
    for headings, rows, _ in tuning_tables(result):
        shown = table(headings, rows)
        shown.columns[0].no_wrap = True
        console.print()
        console.print(shown)
    for note in result["notes"]:
        console.print(f"\n{note}")
