"""What Boom Roll tells the screen. Nothing here names the fatal roll before it is rolled."""

from typing import Literal

from typing_extensions import TypedDict

from pennyfalls.rules.events import Refused


class Roll(TypedDict):
    """A roll begins. It looks the same whether or not it is the last."""

    type: Literal["roll"]
    roll: int
    face: int
    total: int


class Safe(TypedDict):
    type: Literal["safe"]


class Explosion(TypedDict):
    type: Literal["explosion"]
    roll: int
    safe_rolls: int
    total: int


class Restart(TypedDict):
    type: Literal["restart"]


class NextRoll(TypedDict):
    type: Literal["roll"]


class BoomState(TypedDict):
    """`summary` is the game-over sentence, and null until then."""

    roll: int
    last_face: int | None
    total: int
    exploded: bool
    summary: str | None
    next: NextRoll | None


class Fuse(TypedDict):
    earliest: int
    latest: int


class Show(TypedDict):
    roll_ms: int
    pause_ms: int
    explosion_ms: int
    lift: float
    embers: int


class PageSettings(TypedDict):
    """The parts of the config that the page reads."""

    title: str
    fuse: Fuse
    show: Show


class Protocol(TypedDict):
    """The types that the page is generated from."""

    event: Roll | Safe | Explosion | Restart | Refused
    state: BoomState
    settings: PageSettings
