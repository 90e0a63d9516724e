"""Puts our own server behind Binder's Jupyter, which checks the token, and lands on it."""

import sys

c = get_config()  # noqa: F821

c.ServerProxy.servers = {
    "kelpoly": {
        "command": [
            *(sys.executable, "-P", "-m", "kelpoly_indic", "--no-browser"),
            *("--port", "{port}", "--base-url", "{base_url}kelpoly/"),
        ],
        "absolute_url": True,
        "environment": {"KELPOLY_PRACTICE": "1"},
        "timeout": 120,
        "launcher_entry": {"title": "Kelpolygones et Indic'"},
    }
}
# Whichever of these Binder starts, a bare link opens the games and not a list of files.
c.ServerApp.default_url = c.LabApp.default_url = c.JupyterNotebookApp.default_url = "/kelpoly/"
