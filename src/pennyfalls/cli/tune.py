import json
import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from pennyfalls.cli.options import Config, Game, Json
from pennyfalls.config.loading import LoadedConfig, load_config
from pennyfalls.files import require_destination, write_whole

if TYPE_CHECKING:
    from pennyfalls.lab.tuning.result import Tuned

VOLATILITY_STEPS = {"higher": 1.5, "lower": 1 / 1.5}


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
    if bonus_every is not None:
        if free_spin_probability is not None:
            raise ValueError("Give --bonus-every or --free-spin-probability, not both.")
        if not 1 < bonus_every <= 10**6:
            raise ValueError("--bonus-every: expected more than 1 spin, and at most 1,000,000")
        free_spin_probability = float(f"{100 / bonus_every:.4g}")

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
            cascade_probability=cascade_probability,
            volatility=None if volatility is None else _deviation(volatility, loaded),
        )
    write_whole(output, result["toml"].encode())
    if as_json:
        typer.echo(json.dumps(result))
    else:
        _print(loaded, result)
        typer.echo(f"\nWrote {output}. To play it:")
        typer.echo(f"  pennyfalls play {result['game']} --config {shlex.quote(str(output))}")


def _deviation(text: str, config: LoadedConfig) -> float:
    """`higher` and `lower` are measured from the config's own target."""
    if text.lower() in VOLATILITY_STEPS:
        now = config.values.model_dump().get("targets", {}).get("volatility")
        if now is None:
            raise ValueError(
                f"--volatility {text} needs a volatility in {config.file}'s [targets]."
            )
        return float(round(now * VOLATILITY_STEPS[text.lower()], 1))
    try:
        return float(text)
    except ValueError:
        raise ValueError(
            f"--volatility: expected a number, higher or lower, not {text!r}"
        ) from None


def _print(config: LoadedConfig, result: "Tuned") -> None:
    from pennyfalls.cli.figures import plain_console, table
    from pennyfalls.lab.tuning.tables import tuning_tables

    console = plain_console()
    console.print(f"{config.values.title}, from config {config.name}", style="bold")
    console.print(f"Seed {result['seed']}, verified on fresh seeds")
    for headings, rows in tuning_tables(result):
        shown = table(headings, rows)
        shown.columns[0].no_wrap = True
        console.print()
        console.print(shown)
    for note in result["notes"]:
        console.print(f"\n{note}")
