"""JupyterHub for a school: each teacher's server is the game server, and not a Jupyter.

Pupils open /user/TEACHER/ with no account. Nobody, teacher or pupil, gets a way to run code.
Run `jupyterhub -f deploy/jupyterhub_config.py` from an environment that holds this project.
"""

import sys

c = get_config()  # noqa: F821

c.Spawner.cmd = [sys.executable, "-P", "-m", "kelpoly_indic", "--hub", "--no-browser"]
c.Spawner.http_timeout = 120

# After the hub's login, a teacher is taken to their own dashboard, already signed in.
c.JupyterHub.default_url = "/hub/user-redirect/enseignant"

# Teachers are the system accounts of this group, and their records are in their home folders.
# Another authenticator or spawner replaces this line alone.
c.LocalAuthenticator.allowed_groups = {"enseignants"}
