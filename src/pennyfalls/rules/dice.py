"""What the two dice games share: a fair die, and counting things in words."""

from __future__ import annotations

from pennyfalls.rules import fields
from pennyfalls.rules.rng import Rng, below

SIDES = 6


def throw(rng: Rng) -> int:
    return 1 + below(rng, SIDES)


def scripted(name: str, value: object) -> int:
    """A face that a test asked for."""
    return fields.whole(name, value, 1, SIDES)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count:,} {noun}s"
