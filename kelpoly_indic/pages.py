"""What the notebooks display."""

import os

from classroom_edu.widgets.page import Page
from kelpoly_indic.network import CONTROL_VARIABLE
from kelpoly_indic.practice import reminder
from kelpoly_indic.routes import PACKAGES, screen


def page(route: str = "accueil", *, owner: bool = False) -> Page:
    """The whole application as one widget, opened on `route`.

    With `owner`, whoever runs the notebook is the teacher. That never holds for a served page.
    """
    ours = CONTROL_VARIABLE in os.environ
    served = (
        ours
        or os.environ.get("SERVER_SOFTWARE", "").startswith("voila")
        or "VOILA_PREHEAT" in os.environ
    )
    # Our own server gives browsers the scripts and styles as files, which they keep.
    return Page(screen, route, () if ours else PACKAGES, reminder, owner and not served)
