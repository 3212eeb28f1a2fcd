import pytest

from pennyfalls import load_config
from pennyfalls.config.errors import ConfigError
from tests.royal_sands.scripts import SLUG
from tests.support.configs import edited


def test_original_has_the_first_designs_numbers():
    settings = load_config(SLUG, "original").values.settings()
    pays = settings["pays"]
    assert pays["scale"] == 1
    assert list(pays["weights"].values()) == [1.55, 1.6, 1.85, 1.75, 2.05, 2.35]
    assert {tier["size"]: tier["multiplier"] for tier in pays["tiers"]} == {
        5: 0.6, 6: 0.8, 7: 1.1, 8: 1.45, 9: 1.9, 10: 2.6, 12: 3.8, 15: 5.8, 20: 9.2,
    }  # fmt: skip
    assert settings["chances"] == {
        "base": {"sun": 3.5, "wild": 2.8},
        "bonus": {"sun": 8.5, "wild": 6},
    }
    assert settings["wallet"]["bets"] == [2, 5, 10, 20, 40, 80, 120]


def test_balanced_is_the_default_and_differs_only_in_scale_chances_and_cap():
    default = load_config(SLUG)
    default.require_ready()
    balanced, original = default.values.settings(), load_config(SLUG, "original").values.settings()
    original["chances"] = balanced["chances"]
    original["pays"]["scale"] = balanced["pays"]["scale"]
    original["free_spins"]["most_spins"] = 100
    assert (default.name, balanced) == ("balanced", original)


def test_default_rounds_allow_for_how_long_a_round_is():
    rounds = [
        load_config(SLUG, name).values.default_rounds("paid") for name in ("balanced", "original")
    ]
    assert rounds == [10_000_000, 100_000]


def tiers(*sizes):
    return [{"size": size, "multiplier": 1} for size in sizes]


NO_PRIZES = {
    f"wheel.{key}.weight": 0
    for key in ("mini", "minor", "major", "extra_spins", "wild_storm", "turbo_charge")
}


@pytest.mark.parametrize(
    ("changes", "key", "words"),
    [
        ({"pays.scale": 0}, "pays.scale", "at least"),
        ({"pays.scale": 0.1234567}, "pays.scale", "6 decimal places"),
        ({"pays.tiers": tiers(5, 5)}, "pays.tiers", "larger than the one before"),
        ({"pays.tiers": tiers(2)}, "pays.tiers[1].size", "at least 3"),
        ({"pays.tiers": tiers(21)}, "pays.tiers", "at most 20"),
        ({"pays.most_cascades": 1000}, "pays.most_cascades", "at most 20"),
        ({"pays.weights.rubi": 1}, "pays.weights.rubi", "Did you mean ruby?"),
        ({"chances.bonus": {"sun": 60, "wild": 40}}, "chances.bonus", "less than 100"),
        ({"free_spins.most_spins": 7}, "free_spins.most_spins", "at least the 8"),
        ({"free_spins.most_spins": None}, "free_spins.most_spins", "missing"),
        ({"overdrive.cells": 101}, "overdrive.cells", "at most 100"),
        (NO_PRIZES, "wheel", "at least one prize"),
        ({"pays.scale": 100, "wallet.bets": [10, 100_000]}, "pays", "at the highest bet"),
    ],
)
def test_a_bad_config_names_its_key(changes, key, words):
    with pytest.raises(ConfigError) as caught:
        edited(SLUG, changes)
    assert caught.value.problems[0].key == key
    assert words in caught.value.problems[0].message
