"""The storm, which takes one strip of the safe zone at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pennyfalls.rules.snake_royale.arena import STORM, ticks_in

if TYPE_CHECKING:
    from pennyfalls.rules.events import Settings
    from pennyfalls.rules.snake_royale.arena import Arena
    from pennyfalls.rules.snake_royale.events import Area, SnakeEvent

LEFT, RIGHT, TOP, BOTTOM = range(4)


class Storm:
    def __init__(self, arena: Arena, settings: Settings, level: Settings) -> None:
        self.arena = arena
        self.smallest = settings["smallest_columns"], settings["smallest_rows"]
        self.interval: int = level["shrink_ticks"]
        self.warning_ticks = ticks_in(settings["warning_ms"], level["move_ms"])
        self.due_in = self.interval
        self.turn = LEFT

    def next_side(self) -> int | None:
        """The sides take turns, and one that can't come in any further is passed over."""
        size = self.arena.safe_size()
        for later in range(4):
            side = (self.turn + later) % 4
            axis = 0 if side in (LEFT, RIGHT) else 1
            if size[axis] > self.smallest[axis]:
                return side
        return None

    def warning(self) -> Area | None:
        side = self.next_side() if self.due_in <= self.warning_ticks else None
        return None if side is None else self._split(side)[0]

    def percent(self) -> int:
        width, height = self.arena.safe_size()
        cells = self.arena.columns * self.arena.rows
        return (200 * (cells - width * height) + cells) // (2 * cells)

    def tick(self, events: list[SnakeEvent]) -> None:
        side = self.next_side()
        if side is None:
            return
        self.due_in -= 1
        if self.due_in == self.warning_ticks:
            events.append({"type": "storm_warning"})
        elif self.due_in == 0:
            strip, self.arena.zone = self._split(side)
            self.arena.mark(self.arena.cells_in(strip), STORM)
            self.turn = (side + 1) % 4
            self.due_in = self.interval
            events.append({"type": "storm_advanced"})

    def close_to(self, zone: Area) -> None:
        """Cover all but `zone`, on an arena that is still wholly safe."""
        self.arena.mark(self.arena.cells_in(self.arena.zone), STORM)
        self.arena.clear(self.arena.cells_in(zone), STORM)
        self.arena.zone = zone.copy()

    def _split(self, side: int) -> tuple[Area, Area]:
        """The strip along one side of the zone, and the rest."""
        strip, rest = self.arena.zone.copy(), self.arena.zone.copy()
        if side == LEFT:
            strip["right"] = strip["left"]
            rest["left"] += 1
        elif side == RIGHT:
            strip["left"] = strip["right"]
            rest["right"] -= 1
        elif side == TOP:
            strip["bottom"] = strip["top"]
            rest["top"] += 1
        else:
            strip["top"] = strip["bottom"]
            rest["bottom"] -= 1
        return strip, rest
