"""Bit operations that processors have and MicroPython lacks. The lab compiles each to one."""

from __future__ import annotations


def count_bits(word: int) -> int:
    return bin(word).count("1")


def lowest_bit(word: int) -> int:
    """The position of the lowest set bit of a non-zero word."""
    return len(bin(word & -word)) - len("0b1")
