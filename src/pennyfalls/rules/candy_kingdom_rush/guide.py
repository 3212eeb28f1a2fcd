"""The config as a player reads it: every pay and prize at the current bet."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pennyfalls.rules.candy_kingdom_rush.play import at_bet
from pennyfalls.rules.candy_kingdom_rush.symbols import CANDIES, LETTERS, NAMES, REGULARS
from pennyfalls.rules.money import CERTAIN, COIN, hundredths

if TYPE_CHECKING:
    from pennyfalls.rules.candy_kingdom_rush.events import BakeOffer, Guide, Recipe
    from pennyfalls.rules.candy_kingdom_rush.maths import CandyMaths
    from pennyfalls.rules.candy_kingdom_rush.play import CandyPlay
    from pennyfalls.rules.events import Settings


def bake_offer(
    settings: Settings, maths: CandyMaths, play: CandyPlay, multiplier: int
) -> BakeOffer:
    scale = at_bet(play, multiplier)
    recipes: list[Recipe] = []
    for index, recipe in enumerate(settings["bake_off"]["recipes"]):
        recipes.append(
            {
                "name": recipe["name"],
                "hold_chance": maths.hold_chances[index] / CERTAIN,
                "tiers": maths.top_tiers[index],
                "prize": maths.tier_prizes[index] * scale,
                "crown": maths.crown_prizes[index] * scale,
                "average": int(maths.recipe_value(index) * scale + 0.5),
            }
        )
    values = {maths.recipe_value(index) for index in range(len(recipes))}
    return {"multiplier": multiplier, "recipes": recipes, "equal_value": len(values) == 1}


def guide(settings: Settings, maths: CandyMaths, play: CandyPlay) -> Guide:
    tiers = settings["pays"]["tiers"]
    return {
        "bet": play.bet,
        "tiers": list(tiers),
        "pays": [
            {
                "symbol": LETTERS[candy],
                "name": NAMES[candy],
                "premium": candy >= REGULARS,
                "pays": [at_bet(play, maths.pays[candy][size]) for size in tiers],
            }
            for candy in range(CANDIES)
        ],
        "scatters": maths.scatters_to_trigger,
        "free_spins": maths.free_spins,
        "retrigger_scatters": maths.scatters_to_retrigger,
        "retrigger_spins": maths.extra_spins,
        "starting_multiplier": maths.starting_heat,
        "heat_steps": [
            {"rise": step["rise"], "chance": step["weight"] / maths.heat_odds[-1]}
            for step in settings["free_spins"]["multiplier_steps"]
        ],
        "bonus_symbols": maths.bonuses_to_bake,
        "bake_off": bake_offer(settings, maths, play, 1),
        "max_win": at_bet(play, maths.max_win),
        "max_win_multiple": maths.max_win / COIN,
        "starting_balance": hundredths(settings["wallet"]["starting_balance"]),
    }
