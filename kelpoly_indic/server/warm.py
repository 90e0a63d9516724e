"""What is done once, before any page asks, so that forked kernels share it."""

import logging
from collections.abc import Callable
from functools import partial
from importlib import import_module

from kelpoly_indic import games, routes


def warm_up() -> None:
    steps: list[Callable[[], object]] = [
        partial(import_module, "kelpoly_indic.pages"),
        *(partial(routes.screen, name) for name in routes.PUPIL_ROUTES),
        *(partial(games.game, key) for key in games.GAMES),
    ]
    for step in steps:
        try:
            step()
        except Exception as error:  # The page that needs it will say so; the others can play.
            logging.getLogger(__name__).warning("Préchargement impossible : %r", error)
