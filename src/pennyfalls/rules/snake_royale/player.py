"""The player's snake: steering, moving, and bouncing off a shield."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pennyfalls.rules.snake_royale.arena import BOT, DEADLY, PLAYER, STORM, WALL, opposite, sides

if TYPE_CHECKING:
    from pennyfalls.rules.snake_royale.arena import Arena
    from pennyfalls.rules.snake_royale.events import Cause

SHORTEST = 2
# Two sides with this many cells each are told apart by how far they run straight.
PLENTY_OF_ROOM = 20


class Player:
    def __init__(self, arena: Arena, body: list[int]) -> None:
        self.arena = arena
        self.body = body
        self.heading = arena.heading_of(body)  # of the last move made
        self.queued: int | None = None
        self.growth = 0  # segments still to come out of the tail
        self.holding = 0  # ticks of standing still after a shield
        self.shields = 0
        arena.mark(body, PLAYER)

    def would_reverse(self, heading: int) -> bool:
        # After a shield has turned the snake, its neck is to one side.
        into_neck = self.body[0] + self.arena.steps[heading] == self.body[1]
        return into_neck or heading == opposite(self.heading)

    def steer(self, heading: int) -> None:
        self.queued = heading
        self.holding = 0

    def aim(self) -> int:
        """Take up the queued turn, and return the cell that the head is about to enter."""
        if self.queued is not None:
            self.heading = self.queued
            self.queued = None
        return self.body[0] + self.arena.steps[self.heading]

    def danger_at(self, cell: int) -> Cause | None:
        marks = self.arena.marks[cell]
        if marks & WALL:
            return "wall"
        if marks & STORM:
            return "storm"
        if marks & BOT:
            return "bot"
        if marks & PLAYER and (self.growth or cell != self.body[-1]):
            return "self"
        return None

    def enter(self, cell: int) -> None:
        if self.growth:
            self.growth -= 1
        else:
            self.arena.marks[self.body.pop()] &= ~PLAYER
        self.body.insert(0, cell)
        self.arena.marks[cell] |= PLAYER

    def bounce(self, hold_ticks: int) -> None:
        """Spend a shield, and face the roomier side.

        In a dead end the head backs along the body to the nearest way out, or the same crash
        would take the next shield too. The segments given up grow back.
        """
        self.shields -= 1
        self.holding = hold_ticks
        heading = self.heading
        for back in range(len(self.body) - SHORTEST + 1):
            if back:
                heading = self.arena.heading_of(self.body[back : back + 2])
            side = self._roomier_side(self.body[back], heading)
            if side is not None:
                self.arena.clear(self.body[:back], PLAYER)
                self.body = self.body[back:]
                self.growth += back
                self.heading = side
                return

    def lane(self, cells: int) -> list[int]:
        """The cells that the head would reach going straight."""
        return self.arena.ray(self.body[0], self.heading, cells, WALL)

    def _roomier_side(self, head: int, heading: int) -> int | None:
        arena = self.arena
        roomiest, most = None, (0, 0)
        for side in sides(heading):
            room = (
                arena.room(head + arena.steps[side], PLENTY_OF_ROOM),
                len(arena.ray(head, side, len(arena.marks), DEADLY)),
            )
            if room > most:
                roomiest, most = side, room
        return roomiest
