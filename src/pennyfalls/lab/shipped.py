"""The long measurement behind a shipped config's rules screen."""

from typing import Any

from pennyfalls.config.loading import LoadedConfig
from pennyfalls.lab.simulate import simulate, slot_values

SEED = 1
TIMES_THE_DEFAULT_ROUNDS = 20
KEPT = ("rounds", "rtp", "rtp_interval", "hit_rate", "feature_rate", "sd", "event_rates")


def behaviour(config: LoadedConfig) -> list[float]:
    """A short run's results, which change when the rules do and so show stale figures."""
    values = slot_values(config)
    rounds = values.DEFAULT_ROUNDS // 100
    return [
        simulate(values.game, config, rounds=rounds, mode=mode, seed=SEED)["rtp"]
        for mode in values.RULES.MODES
    ]


def measure(config: LoadedConfig) -> dict[str, Any]:
    values = slot_values(config)
    rounds = values.DEFAULT_ROUNDS * TIMES_THE_DEFAULT_ROUNDS
    simulated = {}
    for mode in values.RULES.MODES:
        result = dict(simulate(values.game, config, rounds=rounds, mode=mode, seed=SEED))
        simulated[mode] = {key: result[key] for key in KEPT}
    return {
        "fingerprint": values.fingerprint(),
        "behaviour": behaviour(config),
        "theoretical_rtp": None,
        "simulated": simulated,
    }
