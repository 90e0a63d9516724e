"""start.py, on a stand-in project that installs in seconds with no network."""

import os
import shutil
import signal
import subprocess
import sys

import pytest
from installs import OUTSIDE, run
from servers import ROOT, wait_until

pytestmark = pytest.mark.deploy
OFFLINE = {"PIP_NO_INDEX": "1"}
PYPROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
BACKEND = """
import pathlib, time, zipfile

def build_editable(folder, config_settings=None, metadata_directory=None):
    with open("builds", "a") as count:
        count.write("x")
    assert not pathlib.Path("broken").exists()
    while pathlib.Path("slow").exists():
        time.sleep(0.1)
    with zipfile.ZipFile(f"{folder}/a-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("a-1.dist-info/METADATA", "Metadata-Version: 2.1\\nName: a\\nVersion: 1")
        wheel.writestr("a-1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true")
        wheel.writestr("a-1.dist-info/RECORD", "")
    return "a-1-py3-none-any.whl"
"""
PROGRAM = """
import signal, sys, time
signal.signal(signal.SIGTERM, lambda *_: sys.exit(7))
print("served", sys.argv[1:], sys.prefix, flush=True)
time.sleep(60 * ("--wait" in sys.argv))
"""


def test_set_up_once_again_when_needed_and_after_an_interruption(tmp_path):
    project = tmp_path / "Mes jeux d'école"
    project.mkdir()
    shutil.copy(ROOT / "start.py", project)
    files = {"pyproject.toml": PYPROJECT, "backend.py": BACKEND, "kelpoly_indic.py": PROGRAM}
    for name, text in (files | {"builds": "", "slow": ""}).items():
        (project / name).write_text(text, encoding="utf-8")
    command = [sys.executable, str(project / "start.py")]
    env = os.environ | OUTSIDE | OFFLINE | {"PYTHONIOENCODING": "utf-8"}

    def start(*arguments):
        return run(*command, *arguments, cwd=tmp_path, env=OFFLINE)

    def builds():
        return (project / "builds").stat().st_size

    with subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL) as first:
        try:
            wait_until(builds, 240)
            with pytest.raises(AssertionError, match="déjà en cours"):
                start()
        finally:
            first.terminate()
            (project / "slow").unlink()
    (project / ".venv" / "half-written").touch()

    said = start("--port", "1", "deux mots")
    assert "[2/2] Téléchargement" in said
    assert f"served ['--port', '1', 'deux mots'] {project / '.venv'}" in said
    assert not (project / ".venv" / "half-written").exists()
    assert start().startswith("served")
    assert builds() == 2

    (project / "pyproject.toml").write_text(f"{PYPROJECT}# changed\n", encoding="utf-8")
    (project / "broken").touch()
    said = start()
    assert "l'installation précédente est utilisée" in said
    assert "served" in said
    assert "Traceback" not in said
    (project / "broken").unlink()
    assert "[2/2]" in start()
    assert builds() == 4

    if sys.platform != "win32":
        with subprocess.Popen([*command, "--wait"], env=env, stdout=subprocess.PIPE) as serving:
            assert serving.stdout.readline().startswith(b"served")
            serving.send_signal(signal.SIGTERM)
            assert serving.wait(20) == 7
