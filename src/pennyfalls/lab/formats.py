"""How figures read."""


def percent(rate: float, places: int = 3) -> str:
    return f"{rate:,.{places}%}"


def bets(multiple: float) -> str:
    return f"{multiple:,.2f}×"


def one_in(rate: float) -> str:
    if not rate:
        return "never"
    places = 0 if rate < 0.001 else 1 if rate < 0.1 else 3
    return f"1 in {1 / rate:,.{places}f}"


def percent_of_odds(one_in_how_many: float) -> float:
    return float(f"{100 / one_in_how_many:.4g}")


def label(name: str) -> str:
    return name.replace("_", " ").capitalize()
