"""A run as plain data and back again, for saves and patches."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pennyfalls.rules.snake_royale.arena import DIRECTIONS
from pennyfalls.rules.snake_royale.bots import Bot
from pennyfalls.rules.snake_royale.pickups import PowerUp
from pennyfalls.rules.snake_royale.run import Run

if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from pennyfalls.rules.events import Settings
    from pennyfalls.rules.rng import Rng


def snapshot(run: Run) -> dict[str, Any]:
    arena, player, bots, pickups = run.arena, run.player, run.bots, run.pickups
    return {
        "difficulty": run.difficulty,
        "tick": run.ticks,
        "score": run.score,
        "slow": run.slow,
        "player": arena.points(player.body),
        "direction": DIRECTIONS[player.heading],
        "queued": None if player.queued is None else DIRECTIONS[player.queued],
        "growth": player.growth,
        "holding": player.holding,
        "shields": player.shields,
        "bots": [
            {"id": b.number, "colour": b.colour, "body": arena.points(b.body), "moves": b.moves}
            for b in bots.alive
        ],
        "bots_spawned": bots.spawned,
        "bots_waited": bots.waited,
        "respawn_in": bots.respawn_in,
        "zone": arena.zone.copy(),
        "storm_turn": run.storm.turn,
        "storm_in": run.storm.due_in,
        "food": None if pickups.food is None else arena.point(pickups.food),
        "power_ups": pickups.view(),
        "power_up_in": pickups.due_in,
    }


def restored(settings: Settings, rng: Rng, data: Mapping[str, Any]) -> Run:
    run = Run(settings, data["difficulty"], rng, data["player"])
    arena, player, bots, pickups = run.arena, run.player, run.bots, run.pickups
    run.ticks = data["tick"]
    run.score = data["score"]
    run.slow = data["slow"]

    player.heading = DIRECTIONS.index(data["direction"])
    player.queued = DIRECTIONS.index(data["queued"]) if data["queued"] else None
    player.growth = data["growth"]
    player.holding = data["holding"]
    player.shields = data["shields"]

    for saved in data["bots"]:
        bot = Bot(arena, saved["id"], saved["colour"], [arena.cell(at) for at in saved["body"]])
        bot.moves = saved["moves"]
        bots.alive.append(bot)
    bots.spawned = data["bots_spawned"]
    bots.waited = data["bots_waited"]
    bots.respawn_in = data["respawn_in"]

    run.storm.close_to(data["zone"])
    run.storm.turn = data["storm_turn"]
    run.storm.due_in = data["storm_in"]

    pickups.put_food(arena.cell(data["food"]) if data["food"] else None)
    for saved in data["power_ups"]:
        pickups.add(PowerUp(saved["kind"], arena.cell(saved["cell"]), saved["ticks_left"]))
    pickups.due_in = data["power_up_in"]
    return run
