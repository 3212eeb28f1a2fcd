"""The enemy snakes: where they appear and how they steer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pennyfalls.rules.rng import below
from pennyfalls.rules.snake_royale.arena import (
    BOT,
    DEADLY,
    DIRECTIONS,
    PICKUP,
    opposite,
    sides,
    ticks_in,
)

if TYPE_CHECKING:
    from pennyfalls.rules.events import Settings
    from pennyfalls.rules.rng import Rng
    from pennyfalls.rules.snake_royale.arena import Arena
    from pennyfalls.rules.snake_royale.events import BotColour, BotView
    from pennyfalls.rules.snake_royale.player import Player

COLOURS: tuple[BotColour, ...] = ("violet", "orange", "cyan", "green", "pink", "light_pink")
# Places tried for one bot. In play it then waits for the next tick, which keeps ticks short.
TRIES_IN_PLAY = 3
TRIES_AT_START = 200


class Bot:
    def __init__(self, arena: Arena, number: int, colour: BotColour, body: list[int]) -> None:
        self.arena = arena
        self.number = number
        self.colour = colour
        self.body = body
        self.heading = arena.heading_of(body)
        self.moves = number  # so that they don't all turn together
        arena.mark(body, BOT)

    def view(self) -> BotView:
        return {
            "id": self.number,
            "colour": self.colour,
            "direction": DIRECTIONS[self.heading],
            "body": self.arena.points(self.body),
        }

    def move(self, heading: int) -> None:
        marks = self.arena.marks
        head = self.body[0] + self.arena.steps[heading]
        marks[self.body.pop()] &= ~BOT
        marks[head] |= BOT
        self.body.insert(0, head)
        self.heading = heading


class Bots:
    def __init__(self, arena: Arena, rng: Rng, settings: Settings, level: Settings) -> None:
        self.arena = arena
        self.rng = rng
        self.settings = settings
        self.level = level
        self.lane_cells = ticks_in(settings["warning_ms"], level["move_ms"])
        self.alive: list[Bot] = []
        self.spawned = 0
        self.waited = 0  # ticks since they last moved
        self.respawn_in: int = settings["respawn_ticks"]

    def add(self, body: list[int]) -> Bot:
        worn = [bot.colour for bot in self.alive]
        rarest = min(COLOURS, key=worn.count)
        self.spawned += 1
        self.alive.append(Bot(self.arena, self.spawned, rarest, body))
        return self.alive[-1]

    def move(self, player: Player) -> list[Bot]:
        """Move each bot one cell. Returns those with nowhere to go, which are eliminated."""
        lane = player.lane(self.lane_cells)
        eliminated = []
        for bot in self.alive:
            heading = self._steer(bot, lane, player.body[0])
            if heading is None:
                self.arena.clear(bot.body, BOT)
                eliminated.append(bot)
            else:
                bot.move(heading)
        for bot in eliminated:
            self.alive.remove(bot)
        return eliminated

    def wanted(self) -> int:
        """The starting number times the safe share of the board, rounded up."""
        width, height = self.arena.safe_size()
        cells = self.arena.columns * self.arena.rows
        share: int = (self.level["bots"] * width * height + cells - 1) // cells
        return max(share, int(self.settings["fewest"]))

    def respawn(self, player: Player) -> Bot | None:
        if len(self.alive) >= self.wanted():
            return None
        self.respawn_in = max(self.respawn_in - 1, 0)
        bot = None if self.respawn_in else self.spawn(player, TRIES_IN_PLAY)
        if bot:
            self.respawn_in = self.settings["respawn_ticks"]
        return bot

    def spawn(self, player: Player, tries: int) -> Bot | None:
        """Lay a bot in a straight line with a clear cell ahead, well away from the player."""
        arena, settings = self.arena, self.settings
        lane = player.lane(len(arena.marks))
        for _ in range(tries):
            ahead = arena.safe_cell(self.rng)
            if arena.marks[ahead]:
                continue
            lengths = settings["longest"] - settings["shortest"] + 1
            extra, heading = divmod(below(self.rng, 4 * lengths), 4)
            length = settings["shortest"] + extra
            body = arena.ray(ahead, opposite(heading), length, DEADLY | PICKUP)
            if len(body) == length and not any(
                cell in lane or arena.distance(cell, player.body[0]) <= settings["spawn_distance"]
                for cell in body
            ):
                return self.add(body)
        return None

    def _steer(self, bot: Bot, lane: list[int], prey: int) -> int | None:
        head, steps = bot.body[0], self.arena.steps
        bot.moves += 1
        turn_due = bot.moves % self.level["turn_moves"] == 0
        if not turn_due and self._is_inviting(head + steps[bot.heading], lane):
            return bot.heading

        ways = [
            way
            for way in sides(bot.heading) + (bot.heading,)
            if not self.arena.marks[head + steps[way]] & DEADLY and head + steps[way] not in lane
        ]
        ways = [way for way in ways if self._is_inviting(head + steps[way], lane)] or ways
        if len(ways) <= 1:
            return ways[0] if ways else None
        # One draw decides both, since a draw is the dearest part of a tick in the page.
        chance, coin = divmod(below(self.rng, 200), 2)
        if chance < self.settings["chase_percent"]:
            return min(ways, key=lambda way: self.arena.distance(head + steps[way], prey))
        turns = [way for way in ways if way != bot.heading]
        return turns[coin % len(turns)]

    def _is_inviting(self, cell: int, lane: list[int]) -> bool:
        """Empty, out of the player's way, and not a dead end."""
        marks, stride = self.arena.marks, self.arena.stride
        if marks[cell] or cell in lane:
            return False
        return not (
            marks[cell - 1] and marks[cell + 1] and marks[cell - stride] and marks[cell + stride]
        )
