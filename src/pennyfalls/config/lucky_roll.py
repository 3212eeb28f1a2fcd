"""Lucky Roll's config."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from pennyfalls.config.errors import KeyedError
from pennyfalls.config.model import GameConfig, Table, Whole
from pennyfalls.rules.lucky_roll.game import LuckyRoll

Chips = Annotated[Whole, Field(ge=1, le=99_999)]


class Bank(Table):
    start: Chips
    maximum: Chips

    @model_validator(mode="after")
    def _starts_within_the_maximum(self) -> Self:
        if self.start > self.maximum:
            raise KeyedError("start", f"expected at most the maximum, {self.maximum}")
        return self


class Bet(Table):
    start: Chips
    minimum: Chips
    step: Chips

    @model_validator(mode="after")
    def _starts_on_a_step(self) -> Self:
        if self.start < self.minimum or (self.start - self.minimum) % self.step:
            raise KeyedError("start", f"expected {self.minimum} or more, in steps of {self.step}")
        return self


class Show(Table):
    roll_ms: Annotated[Whole, Field(ge=400, le=10_000)]
    result_light_ms: Annotated[Whole, Field(ge=400, le=10_000)]
    stars: Annotated[Whole, Field(ge=0, le=1000)]


class Config(GameConfig):
    RULES = LuckyRoll
    SHIPPED = ("classic",)
    DEFAULT = "classic"
    BLURB = "Set your bet and roll one die against the house. The higher face wins."

    bank: Bank
    bet: Bet
    show: Show

    @model_validator(mode="after")
    def _the_bank_covers_the_first_bet(self) -> Self:
        if self.bet.start > self.bank.start:
            raise KeyedError("bet.start", f"expected at most the starting bank, {self.bank.start}")
        return self
