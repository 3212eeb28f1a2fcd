"""Checks and applies the parts of a patch that are particular to Royal Sands."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pennyfalls.rules import fields
from pennyfalls.rules.money import LARGEST_BALANCE
from pennyfalls.rules.royal_sands.bonus import end_bonus_if_over
from pennyfalls.rules.royal_sands.maths import FULL_CHARGE
from pennyfalls.rules.royal_sands.play import SPIN_KINDS, in_bonus

if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from pennyfalls.rules.royal_sands.events import LastSpin
    from pennyfalls.rules.royal_sands.maths import SandsMaths
    from pennyfalls.rules.royal_sands.play import SandsPlay

KEYS = (
    "round_win",
    "in_bonus",
    "free_spins",
    "free_spins_played",
    "bonus_win",
    "overdrive_ready",
    "charge",
    "wild_storms",
    "wheel_pending",
)
MOST_STORMS = 1000


def amount(name: str, value: object) -> int:
    return fields.whole(name, value, 0, LARGEST_BALANCE)


def patch_play(maths: SandsMaths, play: SandsPlay, changes: Mapping[str, Any]) -> None:
    """Where a flag and its number are both given, the number wins."""
    if "round_win" in changes:
        play.won = amount("round_win", changes["round_win"])
    if "overdrive_ready" in changes:
        if fields.flag("overdrive_ready", changes["overdrive_ready"]):
            play.charge = FULL_CHARGE
        elif play.charge == FULL_CHARGE:
            play.charge = 0
    if "charge" in changes:
        play.charge = fields.whole("charge", changes["charge"], 0, FULL_CHARGE)
    if "wild_storms" in changes:
        play.wild_storms = fields.whole("wild_storms", changes["wild_storms"], 0, MOST_STORMS)
    if "wheel_pending" in changes:
        play.wheel_pending = int(fields.flag("wheel_pending", changes["wheel_pending"]))
    _patch_bonus(maths, play, changes)


def _patch_bonus(maths: SandsMaths, play: SandsPlay, changes: Mapping[str, Any]) -> None:
    if "in_bonus" in changes:
        if not fields.flag("in_bonus", changes["in_bonus"]):
            play.free_spins = play.free_spins_played = 0
        elif not in_bonus(play):
            play.free_spins = maths.free_spins
    for name in ("free_spins", "free_spins_played"):
        if name in changes:
            setattr(play, name, fields.whole(name, changes[name], 0, maths.most_free_spins))
    if "bonus_win" in changes:
        win = amount("bonus_win", changes["bonus_win"])
        play.wheels_won = min(play.wheels_won, win)
        play.free_spins_won = win - play.wheels_won
    end_bonus_if_over(play, None)


def last_spin(current: LastSpin | None, bet: int, changes: object) -> LastSpin | None:
    """Fields that are left out keep their values."""
    if changes is None:
        return None
    if not isinstance(changes, dict):
        raise ValueError(f"last_spin must be a dict or None, not {changes!r}")
    spin: Any = dict(current or _losing_spin(bet))
    fields.only("last_spin", changes, sorted(spin))
    for key, value in changes.items():
        name = "last_spin." + key
        if key == "kind":
            spin[key] = fields.one_of(name, value, SPIN_KINDS)
        else:
            spin[key] = (fields.flag if isinstance(spin[key], bool) else amount)(name, value)
    checked: LastSpin = spin
    return checked


def _losing_spin(bet: int) -> LastSpin:
    return {
        "kind": "paid",
        "bet": bet,
        "win": 0,
        "cascades": 0,
        "cascade_limit": False,
        "clusters": 0,
        "suns": 0,
        "expanded": False,
        "wild_storm": False,
    }
