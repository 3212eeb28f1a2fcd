"""Plays Snake Royale for the suite that every game must pass."""

from itertools import pairwise

from tests.snake_royale.pilot import DIFFICULTIES, STEPS_BY_DIRECTION, best_direction, inside

STEPS = 2500


def next_command(random, state):
    if random.random() < (0.02 if state["phase"] == "playing" else 0.5):
        return random.choice(
            [
                {"type": "choose", "difficulty": random.choice(DIFFICULTIES)},
                {"type": "start", "difficulty": random.choice(DIFFICULTIES)},
                {"type": "start"},
                {"type": "turn", "direction": random.choice(list(STEPS_BY_DIRECTION))},
                {"type": "pause"},
                {"type": "resume"},
                {"type": random.choice(["quit", "resume", "resume"])},
            ]
        )
    # Mostly well steered, so that runs last into the storm.
    wanted = best_direction(state)
    if not state["queued"] and wanted != state["direction"] and random.random() < 0.8:
        return {"type": "turn", "direction": wanted}
    return {"type": "tick"}


def check_board(state):
    """What holds under any config."""
    bodies = [state["player"], *(bot["body"] for bot in state["bots"])]
    pickups = [each["cell"] for each in state["power_ups"]] + [state["food"]] * bool(state["food"])
    cells = [(x, y) for group in (*bodies, pickups) for x, y in group]
    assert len(set(cells)) == len(cells)
    assert all(0 <= x < state["columns"] and 0 <= y < state["rows"] for x, y in cells)
    assert all(inside(state["zone"], cell) for cell in pickups)
    for body in bodies:
        steps = {(a[0] - b[0], a[1] - b[1]) for a, b in pairwise(body)}
        assert steps <= set(STEPS_BY_DIRECTION.values())


def check(before, events, after):
    check_board(after)
    assert all(3 <= len(bot["body"]) <= 6 for bot in after["bots"])
    assert 0 <= after["shields"] <= 2
    assert len(after["power_ups"]) <= (2 if after["tick_ms"] == 70 else 3)
    assert all(after["bests"][name] >= before["bests"][name] for name in DIFFICULTIES)
    assert (after["phase"] == "over") == (after["result"] is not None)
    if events[0]["type"] == "ticked":
        assert after["score"] == before["score"] + sum(event.get("points", 0) for event in events)
        assert after["length"] == before["length"] + sum(event["type"] == "ate" for event in events)
        assert after["best"] == max(before["best"], after["score"])
