"""Snake Royale. `run.py` has the order of a tick, and `game.py` the commands."""
