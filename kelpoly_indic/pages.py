"""What the notebooks display."""

from classroom_edu.widgets.page import Page
from kelpoly_indic.routes import screen

PACKAGES = ("classroom_edu", "kelpoly_edu", "indic_edu", "kelpoly_indic")


def page(route: str = "accueil") -> Page:
    """The whole application as one widget, opened on `route`."""
    return Page(screen, route, PACKAGES)
