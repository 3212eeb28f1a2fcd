"""Snake Royale's commands, and what outlasts a run: the difficulty and the best scores."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pennyfalls.rules import fields
from pennyfalls.rules.game import Game, Refusal
from pennyfalls.rules.snake_royale.arena import DIRECTIONS
from pennyfalls.rules.snake_royale.patching import LARGEST, RUN_FIELDS, patched
from pennyfalls.rules.snake_royale.run import Run, opening_run
from pennyfalls.rules.snake_royale.snapshot import restored, snapshot

if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from pennyfalls.rules.events import Command, Settings
    from pennyfalls.rules.snake_royale.events import (
        Cause,
        Difficulty,
        Phase,
        Result,
        SnakeEvent,
        SnakeState,
    )

DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "normal", "hard", "insane")
REASONS = {
    "wall": "You hit the wall.",
    "storm": "You were caught in the storm.",
    "self": "You ran into your own trail.",
    "bot": "You hit an enemy snake.",
}
NOT_NOW = {
    "ready": "No run has started.",
    "playing": "A run is under way.",
    "paused": "The run is paused.",
    "over": "The run is over.",
}
# A saved run carries on only if these are as they were.
RUN_SETTINGS = ("grid", "storm", "bots", "power_ups", "difficulties")


class SnakeRoyale(Game):
    SLUG = "snake-royale"
    COMMANDS = {
        "choose": ("difficulty",),
        "start": ("difficulty",),
        "turn": ("direction",),
        "tick": (),
        "pause": (),
        "resume": (),
        "quit": (),
    }
    PATCHABLE = RUN_FIELDS + ("best",)

    run: Run
    phase: Phase
    result: Result | None

    def __init__(self, settings: Settings, seed: int) -> None:
        super().__init__(settings, seed)
        self.difficulty: Difficulty = settings["starting_difficulty"]
        self.bests: dict[str, int] = dict.fromkeys(DIFFICULTIES, 0)
        self._lay_board()

    @property
    def state(self) -> SnakeState:
        run = self.run
        arena, player, food = run.arena, run.player, run.pickups.food
        return {
            "phase": self.phase,
            "difficulty": self.difficulty,
            "best": self.bests[self.difficulty],
            "bests": self.bests.copy(),
            "result": self.result.copy() if self.result else None,
            "columns": arena.columns,
            "rows": arena.rows,
            "tick": run.ticks,
            "tick_ms": run.level["move_ms"],
            "score": run.score,
            "player": arena.points(player.body),
            "length": len(player.body) + player.growth,
            "direction": DIRECTIONS[player.heading],
            "queued": None if player.queued is None else DIRECTIONS[player.queued],
            "holding": player.holding,
            "shields": player.shields,
            "slow": run.slow,
            "bots": [bot.view() for bot in run.bots.alive],
            "bot_period": run.bot_period(),
            "food": None if food is None else arena.point(food),
            "power_ups": run.pickups.view(),
            "zone": arena.zone.copy(),
            "warning": run.storm.warning(),
            "storm_percent": run.storm.percent(),
        }

    def on_choose(self, command: Command) -> list[SnakeEvent]:
        difficulty = fields.one_of("difficulty", command.get("difficulty"), DIFFICULTIES)
        self._require("ready", "over")
        self.difficulty = difficulty
        if self.phase == "ready" and difficulty != self.run.difficulty:
            self._lay_board()
        return [{"type": "chose", "difficulty": difficulty}]

    def on_start(self, command: Command) -> list[SnakeEvent]:
        """The first run is played on the board that is showing."""
        self.on_choose({"difficulty": command.get("difficulty", self.difficulty)})
        if self.phase == "over":
            self._lay_board()
        self.phase = "playing"
        return [{"type": "started"}]

    def on_turn(self, command: Command) -> list[SnakeEvent]:
        direction = fields.one_of("direction", command.get("direction"), DIRECTIONS)
        self._require("playing")
        player, heading = self.run.player, DIRECTIONS.index(direction)
        if player.would_reverse(heading):
            raise Refusal("The snake can't reverse.")
        # Up then Right while going right is a quick sidestep, so Right must not cancel Up.
        if heading == player.heading and not player.holding:
            raise Refusal("The snake is already going that way.")
        player.steer(heading)
        return [{"type": "turned", "direction": direction}]

    def on_tick(self, _command: Command) -> list[SnakeEvent]:
        self._require("playing")
        events: list[SnakeEvent] = [{"type": "ticked"}]
        fatal = self.run.tick(events)
        self._keep_best()
        if fatal:
            events.append({"type": "game_over", "result": self._end(fatal).copy()})
        return events

    def on_pause(self, _command: Command) -> list[SnakeEvent]:
        self._require("playing")
        self.phase = "paused"
        return [{"type": "paused"}]

    def on_resume(self, _command: Command) -> list[SnakeEvent]:
        self._require("paused")
        self.phase = "playing"
        return [{"type": "resumed"}]

    def on_quit(self, _command: Command) -> list[SnakeEvent]:
        self._require("playing", "paused")
        self._lay_board()
        return [{"type": "quit"}]

    def apply_patch(self, changes: Mapping[str, Any]) -> None:
        if "best" in changes:
            self.bests[self.difficulty] = fields.whole("best", changes["best"], 0, LARGEST)
        self.run = patched(self.run, self.settings, changes)
        self._keep_best()

    def dump(self) -> dict[str, Any]:
        return {
            "difficulty": self.difficulty,
            "bests": self.bests,
            "phase": self.phase,
            "beat_best": self.beat_best,
            "result": self.result,
            "run": snapshot(self.run),
            "settings": self._run_settings(),
        }

    def load(self, data: Mapping[str, Any]) -> None:
        self.difficulty = data["difficulty"]
        self.bests = data["bests"]
        if data["settings"] != self._run_settings():
            self._lay_board()
            return
        self.phase = data["phase"]
        self.beat_best = data["beat_best"]
        self.result = data["result"]
        self.run = restored(self.settings, self.rng, data["run"])

    def _run_settings(self) -> dict[str, Any]:
        return {name: self.settings[name] for name in RUN_SETTINGS}

    def _require(self, *phases: Phase) -> None:
        if self.phase not in phases:
            raise Refusal(NOT_NOW[self.phase])

    def _lay_board(self) -> None:
        self.run = opening_run(self.settings, self.difficulty, self.rng)
        self.phase = "ready"
        self.result = None
        self.beat_best = False

    def _keep_best(self) -> None:
        """As the score rises, so that a run left unfinished still counts."""
        if self.run.score > self.bests[self.run.difficulty]:
            self.bests[self.run.difficulty] = self.run.score
            self.beat_best = True

    def _end(self, cause: Cause) -> Result:
        self.phase = "over"
        self.result = {
            "cause": cause,
            "reason": REASONS[cause],
            "score": self.run.score,
            "best": self.bests[self.difficulty],
            "new_best": self.beat_best,
            "bots": len(self.run.bots.alive),
        }
        return self.result
