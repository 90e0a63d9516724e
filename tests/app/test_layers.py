"""Imports point downwards only, in Python and in the browser."""

import ast
import re
from pathlib import Path

import pytest

from kelpoly_indic import routes

ROOT = Path(__file__).resolve().parents[2]
BELOW = {
    "classroom_edu": set(),
    "kelpoly_edu": {"classroom_edu"},
    "indic_edu": {"classroom_edu"},
    "kelpoly_indic": {"classroom_edu", "kelpoly_edu", "indic_edu"},
}


def imported(path):
    source = path.read_text(encoding="utf-8")
    if path.suffix == ".js":
        return set(re.findall(r'"(\w+)/[\w/]+\.js"', source))
    names = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            names.add(node.module)
    return {name.split(".")[0] for name in names}


@pytest.mark.parametrize("package", BELOW)
def test_imports_point_downwards(package):
    files = [*(ROOT / package).rglob("*.py"), *(ROOT / package).rglob("*.js")]
    assert files
    above = BELOW.keys() - BELOW[package] - {package}
    assert [path for path in files if imported(path) & above] == []


@pytest.mark.parametrize("route", routes.PUPIL_ROUTES | routes.TEACHER_ROUTES)
def test_only_the_teachers_routes_need_the_key(route):
    assert routes.screen(route).teacher_only == (route in routes.TEACHER_ROUTES)
