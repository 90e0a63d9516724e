"""Sets up an environment in .venv, then serves the games. `python start.py test` runs the tests.

This file uses the standard library alone, in syntax that an old Python can read, so that an old
Python is told in French that it is too old.
"""

from __future__ import annotations

import hashlib
import io
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python"))
READY = VENV / "kelpoly-ready"
UNFINISHED = VENV / "kelpoly-unfinished"
LOG = VENV / "installation.log"
LOCK = VENV / "kelpoly-lock"
OLDEST = (3, 11)


class Failure(Exception):
    """Its text is French, and is all that the teacher sees."""


def fingerprint() -> str:
    """Changes with the dependencies, and when the folder is moved."""
    return hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()


def installed() -> list[str]:
    """The fingerprint and extra of the last complete set-up, if its Python still starts."""
    if UNFINISHED.exists() or not READY.exists() or not succeeds(PYTHON, "-c", "import pip"):
        return []
    return READY.read_text("utf-8").split()


def succeeds(*command: str) -> bool:
    try:
        return subprocess.run(command, capture_output=True, check=False).returncode == 0
    except OSError:
        return False


@contextmanager
def alone() -> Iterator[None]:
    """A second launch must not take a set-up in progress for an interrupted one."""
    VENV.mkdir(exist_ok=True)
    with LOCK.open("ab") as lock:
        try:
            if sys.platform == "win32":
                import msvcrt

                msvcrt.locking(lock.fileno(), msvcrt.LK_NBLCK, 1)
            else:
                import fcntl

                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            raise Failure("L'installation est déjà en cours dans une autre fenêtre.") from None
        yield


def step(title: str, *command: str) -> bool:
    """Run a long command with its English output in the log, and show that it is alive."""
    print(title, end=" ", flush=True)
    with LOG.open("ab") as log:
        process = subprocess.Popen(command, stdout=log, stderr=log, cwd=ROOT)
    began = time.monotonic()
    try:
        while process.poll() is None:
            try:
                process.wait(2)
            except subprocess.TimeoutExpired:
                print(".", end="", flush=True)
    finally:
        process.kill()
        process.wait()
    print(" échec." if process.returncode else f" fait ({time.monotonic() - began:.0f} s).")
    return process.returncode == 0


def create_environment() -> None:
    """An interrupted set-up may have left half a library, so nothing of it is kept."""
    UNFINISHED.touch()
    for path in set(VENV.iterdir()) - {UNFINISHED, LOCK}:
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()
    python = getattr(sys, "_base_executable", sys.executable)
    if not step("[1/2] Création de l'environnement Python", python, "-m", "venv", str(VENV)):
        raise Failure(
            "Python n'a pas pu créer son environnement. Sous Debian ou Ubuntu, installez d'abord "
            f"le paquet python3-venv.\nLe détail est dans « {LOG} »."
        )


def set_up(extra: str) -> None:
    before = installed()
    if before[:1] == [fingerprint()] and (not extra or extra in before):
        return
    with alone():
        print("Installation de Kelpolygones et Indic'. Il faut Internet, cette fois seulement.")
        print("Cela prend quelques minutes.")
        if UNFINISHED.exists() or not succeeds(PYTHON, "-c", "import pip"):
            create_environment()
        else:
            print("[1/2] L'environnement Python existe déjà.")
        UNFINISHED.touch()
        pip = [PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "--no-input"]
        options = ["--prefer-binary", "--retries", "2", "--editable", f".{extra}"]
        if step("[2/2] Téléchargement et installation des bibliothèques", *pip, *options):
            READY.write_text(f"{fingerprint()} {extra}\n", encoding="utf-8")
            UNFINISHED.unlink()
            return
        problem = (
            "L'installation n'a pas abouti. Vérifiez la connexion à Internet et la place sur le "
            f"disque, puis relancez la même commande.\nLe détail est dans « {LOG} »."
        )
        if before:  # pip downloads everything before it changes anything.
            UNFINISHED.unlink()
        if extra or not before:
            raise Failure(problem)
        print(f"{problem}\nEn attendant, l'installation précédente est utilisée.")


def run(command: list[str], cwd: Path | None = None) -> int:
    """Wait for a command. Ctrl+C reaches it from the terminal; other stop signals are passed on."""
    process = subprocess.Popen(command, cwd=cwd)
    signal.signal(signal.SIGINT, lambda *_: None)
    signal.signal(signal.SIGTERM, lambda *_: process.terminate())
    return process.wait()


def serve(arguments: list[str]) -> int:
    set_up("")
    command = [PYTHON, "-P", "-m", "kelpoly_indic", *arguments]
    os.environ["PYTHONPATH"] = str(ROOT)  # This checkout, even if it was moved while offline.
    if sys.platform == "win32":  # There, `exec` would give the prompt back at once.
        return run(command)
    os.execv(PYTHON, command)


def test(arguments: list[str]) -> int:
    set_up("[test]")
    probe = (PYTHON, str(ROOT / "tests" / "browser" / "browsers.py"))
    download = (PYTHON, "-m", "playwright", "install", "chromium")
    browser = succeeds(*probe) or (step("Installation de Chromium", *download) and succeeds(*probe))
    alarm = (
        f"\n{'!' * 79}\nAUCUN NAVIGATEUR : LES TESTS DANS LE NAVIGATEUR NE SONT PAS FAITS.\n"
        f"Installez Chromium, Chrome ou Edge, ou donnez son chemin dans KELPOLY_BROWSER.\n"
        f"{'!' * 79}\n"
    )
    if not browser:
        print(alarm, file=sys.stderr)
    notebooks = ["--nbval-lax", "--nbval-current-env", "-o", "testpaths=tests notebooks"]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ["KELPOLY_DATA"] = folder
        # With `-n`, the cells of one notebook must stay in one worker.
        status = run([PYTHON, "-m", "pytest", *notebooks, "--dist=loadscope", *arguments], ROOT)
    if not browser:
        print(alarm, file=sys.stderr)
    return status


def main(arguments: list[str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace", line_buffering=True)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        if sys.version_info < OLDEST:
            raise Failure("Il faut Python 3.11 ou plus récent : https://www.python.org/downloads/")
        return test(arguments[1:]) if arguments[:1] == ["test"] else serve(arguments)
    except KeyboardInterrupt:
        print("\nInstallation interrompue. Relancez la même commande pour la reprendre.")
        return 130
    except Failure as failure:
        print(failure, file=sys.stderr)
    except OSError as error:
        print(
            f"Impossible de lire ou d'écrire « {error.filename or VENV} ». Copiez tout le dossier "
            "du programme là où vous pouvez écrire et où il reste de la place.",
            file=sys.stderr,
        )
    return 1


if __name__ == "__main__":
    status = main(sys.argv[1:])
    if status == 1 and sys.platform == "win32" and not sys.argv[1:] and sys.stdin.isatty():
        input("Appuyez sur Entrée pour fermer.")  # After a double click, the window would vanish.
    sys.exit(status)
