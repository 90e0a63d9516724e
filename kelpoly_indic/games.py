"""The games that the application offers."""

from functools import cache
from pkgutil import resolve_name
from typing import Any

from classroom_edu.errors import Refused
from classroom_edu.game import Game

GAMES = {
    "kelpolygones": "kelpoly_edu.game:Kelpolygones",
    "indic": "indic_edu.game:Indic",
}


@cache
def game(key: str) -> Game[Any]:
    """A game is imported when it is first played."""
    if key not in GAMES:
        raise Refused("Ce jeu n'existe pas.")
    found: Game[Any] = resolve_name(GAMES[key])()
    return found
