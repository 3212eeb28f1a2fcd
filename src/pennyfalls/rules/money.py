"""Slot amounts are whole hundredths of a coin, and chances are whole parts per million."""

from __future__ import annotations

COIN = 100
CERTAIN = 1_000_000
LARGEST_BALANCE = 10**15  # a page's numbers are exact only up to 2**53


def hundredths(number: float) -> int:
    return round(number * COIN)


def per_million(percent: float) -> int:
    return round(percent * (CERTAIN // 100))


def format_coins(amount: int) -> str:
    coins, cents = divmod(amount, COIN)
    return f"{coins:,}.{cents:02d}"
