"""The thirteen symbols, numbered: regular candies, premium candies, then the specials."""

NAMES = (
    "gumdrop",
    "peppermint",
    "toffee",
    "jelly_bean",
    "allsort",
    "rock_candy",
    "macaron_coach",
    "cupcake_tower",
    "gingerbread_knight",
    "sugar_crown",
    "wild",
    "scatter",
    "bonus",
)
LETTERS = "123456ABCDWSX"

REGULARS = 6
PREMIUMS = 4
CANDIES = REGULARS + PREMIUMS
WILD = 10
SCATTER = 11
BONUS = 12
