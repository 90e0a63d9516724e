"""Installed outside the checkout, the command serves both games and prints."""

import shutil

import pytest
from installs import OUTSIDE, copy_of_project, new_environment, play_both_games, run, uv
from servers import Server

pytestmark = pytest.mark.deploy


def a_wheel(source):
    uv("build", "--wheel", "--out-dir", source / "dist", source)
    return next((source / "dist").glob("*.whl"))


def a_git_url(source):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Copy"]):
        run("git", *command, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("requirement", [a_wheel, a_git_url])
def test_an_install_serves_both_games_and_prints(tmp_path, open_url, requirement):
    source = copy_of_project(tmp_path / "source")
    program = new_environment(tmp_path / "env", requirement(source)) / "kelpoly-indic"
    shutil.move(source, tmp_path / "gone")

    with Server(tmp_path, command=[program], env=OUTSIDE, cwd=tmp_path) as server:
        play_both_games(open_url(server.url))
    assert "Traceback" not in server.output
    assert "impossible" not in server.output

    run(program, "print", "--out", "pdf", "--data", server.data, cwd=tmp_path)
    printed = [path.read_bytes()[:5] for path in (tmp_path / "pdf").rglob("*.pdf")]
    assert len(printed) > 3
    assert set(printed) == {b"%PDF-"}
