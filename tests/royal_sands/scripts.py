"""Boards and moves that bring about one thing at a time."""

from pennyfalls import new_game
from tests.royal_sands.plain import placed
from tests.support.configs import edited
from tests.support.slots import of_type

SLUG = "royal-sands"
# No two neighbours match, and the even and odd columns share no symbol, however they fall.
QUIET = ["CLCLCLCLCL", "GVGVGVGVGV"] * 5
TOP_FIVE = [(0, column) for column in range(5)]
ONE_WIN = {"board": placed(QUIET, "R", TOP_FIVE), "refills": "CLCLC"}


def original(changes=None, seed=1, **patch):
    game = new_game(SLUG, edited(SLUG, changes, "original") if changes else "original", seed)
    game.patch(patch)
    return game


def with_suns(count):
    return placed(QUIET, "S", [(9, column) for column in range(count)])


def spin(game, board=QUIET, refills=""):
    return game.send({"type": "spin", "board": board, "refills": refills})


def wheel(game, prize):
    return game.send({"type": "wheel", "prize": prize})


def only(events, kind):
    (event,) = of_type(events, kind)
    return event


def types(events):
    return [event["type"] for event in events]
