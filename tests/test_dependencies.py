"""pyproject.toml names every package that the code imports, and bounds those whose insides it relies on."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.server import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
PRODUCT = ("ui", "bots", "fairness", "rules")


def declared(*lists):
    requirements = [Requirement(line) for lines in lists for line in lines]
    return {canonicalize_name(each.name): each.specifier for each in requirements}


def imported(files):
    modules = set()
    for file in files:
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                modules |= {alias.name.partition(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                modules.add(node.module.partition(".")[0])
    outside, packages = (
        modules - {*sys.stdlib_module_names, *PRODUCT, "main", "tests"},
        packages_distributions(),
    )
    return {canonicalize_name(packages.get(module, [module])[0]) for module in outside}


def test_the_product_declares_what_it_imports_and_what_nicegui_forgets_to():
    files = [ROOT / "main.py", *(file for folder in PRODUCT for file in (ROOT / folder).rglob("*.py"))]
    assert not {*imported(files), "wsproto"} - declared(PROJECT["dependencies"]).keys()


def test_the_tests_declare_what_they_import():
    available = declared(PROJECT["dependencies"], PROJECT["optional-dependencies"]["test"])
    assert not imported((ROOT / "tests").rglob("*.py")) - available.keys()


@pytest.mark.parametrize("name", ["nicegui", "python-engineio", "python-socketio", "starlette", "uvicorn"])
def test_a_package_whose_insides_are_relied_on_has_an_upper_bound(name):
    assert "<" in {bound.operator for bound in declared(PROJECT["dependencies"])[name]}
