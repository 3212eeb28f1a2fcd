"""The pellet and the power-ups, which lie only on safe cells that no snake is on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pennyfalls.rules.rng import below
from pennyfalls.rules.snake_royale.arena import DEADLY, PICKUP

if TYPE_CHECKING:
    from pennyfalls.rules.events import Settings
    from pennyfalls.rules.rng import Rng
    from pennyfalls.rules.snake_royale.arena import Arena
    from pennyfalls.rules.snake_royale.events import PowerKind, PowerUpView

KINDS: tuple[PowerKind, ...] = ("shield", "slow", "bonus")


class PowerUp:
    def __init__(self, kind: PowerKind, cell: int, ticks_left: int) -> None:
        self.kind = kind
        self.cell = cell
        self.ticks_left = ticks_left


class Pickups:
    def __init__(self, arena: Arena, rng: Rng, settings: Settings, level: Settings) -> None:
        self.arena = arena
        self.rng = rng
        self.settings = settings
        self.level = level
        self.food: int | None = None
        self.power_ups: list[PowerUp] = []
        self.due_in: int = level["power_up_ticks"]

    def view(self) -> list[PowerUpView]:
        return [
            {"kind": each.kind, "cell": self.arena.point(each.cell), "ticks_left": each.ticks_left}
            for each in self.power_ups
        ]

    def put_food(self, cell: int | None) -> None:
        if self.food is not None:
            self.arena.marks[self.food] &= ~PICKUP
        self.food = cell
        if cell is not None:
            self.arena.marks[cell] |= PICKUP

    def add(self, power_up: PowerUp) -> None:
        self.power_ups.append(power_up)
        self.arena.marks[power_up.cell] |= PICKUP

    def take(self, cell: int) -> PowerKind | None:
        """Remove the power-up on a cell, if there is one."""
        for power_up in self.power_ups:
            if power_up.cell == cell:
                self.power_ups.remove(power_up)
                self.arena.marks[cell] &= ~PICKUP
                return power_up.kind
        return None

    def tick(self) -> None:
        for power_up in self.power_ups:
            power_up.ticks_left -= 1
        self.tidy()
        self.due_in = max(self.due_in - 1, 0)
        if self.due_in == 0:
            self._spawn_power_up()

    def tidy(self) -> None:
        """Clear what has expired or been covered, and see that there is a pellet."""
        marks = self.arena.marks
        for power_up in self.power_ups[:]:
            if power_up.ticks_left == 0 or marks[power_up.cell] & DEADLY:
                self.take(power_up.cell)
        if self.food is None or marks[self.food] & DEADLY:
            self.put_food(self.arena.free_cell(self.rng))

    def _spawn_power_up(self) -> None:
        if len(self.power_ups) < self.level["most_power_ups"]:
            cell = self.arena.free_cell(self.rng)
            if cell is None:
                return  # still due, so the next tick tries again
            shortest, longest = self.settings["shortest_ticks"], self.settings["longest_ticks"]
            life = shortest + below(self.rng, longest - shortest + 1)
            self.add(PowerUp(KINDS[below(self.rng, len(KINDS))], cell, life))
        self.due_in = self.level["power_up_ticks"]
