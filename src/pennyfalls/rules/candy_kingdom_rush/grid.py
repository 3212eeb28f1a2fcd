"""Where the symbols sit. Positions decide nothing, so only play keeps a grid."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterator


class Grid:
    def __init__(self, columns: int, rows: int) -> None:
        self.height = rows
        self.stacks = [""] * columns  # each column's letters, bottom first

    def fill(self, letters: Iterator[str]) -> None:
        """Top up each column in turn, from the left."""
        for column, stack in enumerate(self.stacks):
            gaps = self.height - len(stack)
            self.stacks[column] = stack + "".join([next(letters) for _ in range(gaps)])

    def remove(self, letters: str) -> None:
        """Take out every one of these symbols. The rest fall."""
        for letter in letters:
            self.stacks = [stack.replace(letter, "") for stack in self.stacks]

    def rows(self) -> list[str]:
        return [
            "".join([stack[level] for stack in self.stacks])
            for level in range(self.height - 1, -1, -1)
        ]

    def cells_of(self, letters: str) -> list[list[int]]:
        return [
            [row, column]
            for row, line in enumerate(self.rows())
            for column, letter in enumerate(line)
            if letter in letters
        ]
