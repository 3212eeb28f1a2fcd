from random import Random

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from pennyfalls import ConfigError, load_config
from pennyfalls.config.snake_royale import Config
from tests.snake_royale.pilot import DIFFICULTIES
from tests.snake_royale.player import check_board, next_command
from tests.support.configs import edited

SLUG = "snake-royale"
SHIPPED = load_config(SLUG).values.settings()
TINY = {"grid.columns": 14, "grid.rows": 9, "player.x": 3, "player.y": 4}


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        (TINY, r"difficulties\.easy\.bots.*too small to start"),
        ({"player.x": 29}, r"player\.x.*too small to start"),
        ({"grid.rows": 7}, r"grid\.rows"),
        ({"grid.columns": 65}, r"grid\.columns"),
        ({"player.y": 24}, r"player\.y.*last row"),
        ({"player.length": 11}, r"player\.length"),
        ({"storm.smallest_rows": 25}, r"storm\.smallest_rows"),
        ({"bots.shortest": 7}, r"bots\.shortest"),
        ({"difficulties.hard.shrink_ticks": 14}, r"difficulties\.hard\.shrink_ticks"),
        ({"difficulties.hard.move_ms": 0}, r"difficulties\.hard\.move_ms"),
    ],
)
def test_a_config_that_cannot_be_played_is_refused(changes, complaint):
    with pytest.raises(ConfigError, match=complaint):
        edited(SLUG, changes)


@st.composite
def configs(draw):
    def between(least, most):
        return draw(st.sampled_from([least, most]) | st.integers(least, most))

    columns, rows = between(8, 64), between(8, 64)
    x = between(1, columns // 2)
    longest = between(2, min(columns, rows, 21) - 1)
    level = {
        "move_ms": between(30, 1000),
        "bots": between(0, min(columns * rows // (5 * longest), 20)),
        "bot_move_ticks": between(1, 10),
        "power_up_ticks": between(1, 50),
        "most_power_ups": between(0, 10),
        "turn_moves": between(1, 1000),
    }
    level["shrink_ticks"] = 1000 // level["move_ms"] + between(2, 20)
    changes = {
        "grid": {"columns": columns, "rows": rows},
        "player": {"x": x, "y": between(0, rows - 1), "length": between(2, min(x + 1, 20))},
        "storm": {
            "smallest_columns": between(4, columns),
            "smallest_rows": between(4, rows),
            "warning_ms": 1000,
        },
        "bots": {
            "shortest": between(2, longest),
            "longest": longest,
            "fewest": between(0, level["bots"]),
            "respawn_ticks": between(1, 20),
            "spawn_distance": between(1, 8),
            "warning_ms": between(0, 2000),
            "chase_percent": between(0, 100),
        },
        "power_ups": SHIPPED["power_ups"]
        | {"shortest_ticks": between(1, 269), "shield_hold_ms": between(0, 5000)},
        "difficulties": dict.fromkeys(DIFFICULTIES, level),
    }
    try:
        return Config.model_validate(SHIPPED | changes)
    except ValidationError:
        reject()


@settings(max_examples=50)
@given(configs(), st.integers(0, 2**64 - 1))
def test_any_accepted_config_starts_with_its_bots_and_plays_on(config, seed):
    game, random = config.RULES(config.settings(), seed), Random(seed)
    state = game.state
    assert len(state["bots"]) == config.difficulties.normal.bots
    for _ in range(200):
        game.send(next_command(random, state))
        state = game.state
        check_board(state)
