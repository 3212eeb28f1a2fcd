"""Boom Roll's config."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from pennyfalls.config.errors import KeyedError
from pennyfalls.config.model import GameConfig, Number, Table, Whole
from pennyfalls.rules.boom_roll.game import BoomRoll

RollNumber = Annotated[Whole, Field(ge=1, le=1000)]


class Fuse(Table):
    earliest: RollNumber
    latest: RollNumber

    @model_validator(mode="after")
    def _is_a_range(self) -> Self:
        if self.latest < self.earliest:
            raise KeyedError("latest", f"expected at least the earliest roll, {self.earliest}")
        return self


class Show(Table):
    roll_ms: Annotated[Whole, Field(ge=400, le=10_000)]
    pause_ms: Annotated[Whole, Field(ge=50, le=10_000)]
    explosion_ms: Annotated[Whole, Field(ge=400, le=10_000)]
    lift: Annotated[Number, Field(ge=0, le=2)]
    embers: Annotated[Whole, Field(ge=0, le=200)]


class Config(GameConfig):
    RULES = BoomRoll
    SHIPPED = ("classic",)
    DEFAULT = "classic"
    BLURB = "One die rolls by itself until it explodes. Nobody knows when."

    fuse: Fuse
    show: Show
