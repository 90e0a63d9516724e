"""Copies of the project in new environments, for the tests marked `deploy`."""

import os
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress

import psutil
from playwright.sync_api import expect
from servers import ROOT, wait_until
from wires import fetch

OUTSIDE = {"PYTHONPATH": ""}
"""Nothing of the checkout may be found by accident."""


def run(*command, cwd=None, env=None):
    done = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env=os.environ | OUTSIDE | {"PYTHONIOENCODING": "utf-8"} | (env or {}),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        timeout=900,
    )
    assert done.returncode == 0, done.stdout
    return done.stdout


def uv(*arguments, cwd=None):
    """Installs what pip would, in seconds."""
    return run(sys.executable, "-m", "uv", *arguments, cwd=cwd)


def copy_of_project(folder):
    """The project as it stands, less what git ignores."""
    ignored = [line.strip("/") for line in (ROOT / ".gitignore").read_text("utf-8").split()]
    return shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".git", *ignored))


def new_environment(folder, *requirements, cwd=None):
    """Gives its folder of programs."""
    uv("venv", "--python", sys.executable, folder, cwd=folder.parent)
    uv("pip", "install", "--python", folder, *requirements, cwd=cwd or folder.parent)
    return folder / ("Scripts" if sys.platform == "win32" else "bin")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def running(command, url, cwd, env):
    """Runs another server until the block ends, then ends it and all that it started."""
    log = cwd / "host.log"
    with log.open("wb") as output:
        settings = {"cwd": cwd, "env": os.environ | OUTSIDE | env}
        process = psutil.Popen(list(map(str, command)), stdout=output, stderr=output, **settings)

    def answers():
        assert process.poll() is None
        with suppress(OSError):
            return fetch(url)[0] == 200

    try:
        wait_until(answers, 180)
        yield process
    finally:
        print(log.read_text("utf-8", "replace"))
        with suppress(psutil.NoSuchProcess):
            family = [process, *process.children(recursive=True)]
            process.terminate()
            for survivor in psutil.wait_procs(family, 10)[1]:
                with suppress(psutil.NoSuchProcess):
                    survivor.kill()


def play_both_games(page):
    """From the home page, a round of each against the computer."""

    def press(*names):
        for name in names:
            page.get_by_role("button", name=name, exact=True).last.click()

    def type_in(name, text):
        page.get_by_role("textbox", name=name).fill(text)
        page.get_by_role("textbox", name=name).press("Enter")

    press("Jouer contre l'ordinateur")
    type_in("Ta question", "a-t-il un angle droit")
    expect(page.get_by_role("textbox", name="Ta question")).to_be_empty()
    press("Proposer une carte", "Carte 7", "Je propose celle-ci")
    expect(page.get_by_role("textbox", name="Ta question")).to_be_hidden()
    press("Accueil", "Mener l'enquête en solo")
    type_in("Ta réponse", "xylème")
    expect(page.get_by_text("Non, ce n'est pas")).to_be_visible()
