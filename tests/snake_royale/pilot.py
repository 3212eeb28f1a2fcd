"""A scripted player that sees only the public state, and sees it late, as a person does."""

from collections import deque

from pennyfalls import new_game

DIFFICULTIES = ("easy", "normal", "hard", "insane")
STEPS_BY_DIRECTION = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}
REACTION_MS = 200
LOOK_AHEAD = 3


def inside(area, cell):
    return area["left"] <= cell[0] <= area["right"] and area["top"] <= cell[1] <= area["bottom"]


def bot_cells(state):
    return {(x, y) for bot in state["bots"] for x, y in bot["body"]}


def best_direction(state, seen=None):
    """Towards the pellet, by a way that looks clear. `seen` is when it last looked at the bots."""
    taken = bot_cells(seen or state) | {(x, y) for x, y in state["player"]}
    x, y = state["player"][0]
    goal = state["food"] or (x, y)

    def merit(direction):
        dx, dy = STEPS_BY_DIRECTION[direction]
        clear = 0
        while clear < LOOK_AHEAD:
            cell = (x + dx * (clear + 1), y + dy * (clear + 1))
            if cell in taken or not inside(state["zone"], cell):
                break
            clear += 1
        warned = bool(state["warning"]) and inside(state["warning"], (x + dx, y + dy))
        distance = abs(goal[0] - x - dx) + abs(goal[1] - y - dy)
        return (clear > 0, not warned, clear - 2 * distance, direction == state["direction"])

    return max(STEPS_BY_DIRECTION, key=merit)


def fly(difficulty, seed):
    """Play one run to its end, and yield each tick's events with the state after it."""
    game = new_game("snake-royale", seed=seed)
    game.send({"type": "start", "difficulty": difficulty})
    state = game.state
    recent = deque([state], maxlen=1 + round(REACTION_MS / state["tick_ms"]))
    while state["phase"] == "playing":
        game.send({"type": "turn", "direction": best_direction(state, recent[0])})
        events = game.send({"type": "tick"})
        state = game.state
        recent.append(state)
        yield events, state
