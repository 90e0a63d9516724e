"""What the notebooks display."""

import os

from classroom_edu.widgets.page import Page
from kelpoly_indic.network import CONTROL_VARIABLE
from kelpoly_indic.practice import reminder
from kelpoly_indic.routes import PACKAGES, screen


def page(route: str = "accueil") -> Page:
    """The whole application as one widget, opened on `route`."""
    # Our own server gives browsers the scripts and styles as files, which they keep.
    return Page(screen, route, () if CONTROL_VARIABLE in os.environ else PACKAGES, reminder)
