"""The package's metadata, as an index and pip read it."""

import re
import shutil
import tarfile
from fnmatch import fnmatch

import pytest
from hatchling.builders.sdist import SdistBuilder
from hatchling.builders.wheel import WheelBuilder
from hatchling.metadata.core import ProjectMetadata
from hatchling.plugin.manager import PluginManager
from packaging.requirements import Requirement

from tests.support import ROOT

METADATA = ProjectMetadata(str(ROOT), PluginManager()).core


def targets(markdown):
    """What its links and pictures point at."""
    return re.findall(r'(?:\]\(|src="|href=")([^)"#]+)', markdown)


def test_each_link_of_the_readme_leads_to_a_file():
    links = targets((ROOT / "README.md").read_text(encoding="utf-8"))
    assert len(links) > 10
    assert [link for link in links if not (ROOT / link).exists()] == []


def test_the_readme_on_an_index_has_no_link_to_a_file_that_the_index_lacks():
    assert "docs/index.md" in METADATA.readme
    assert targets(METADATA.readme) == []


@pytest.mark.parametrize(
    ("python", "system", "machine", "left_out"),
    [
        ("3.11", "linux", "x86_64", []),
        ("3.14", "darwin", "arm64", []),
        ("3.12", "win32", "AMD64", []),
        ("3.12", "darwin", "x86_64", ["open-spiel"]),
        ("3.12", "win32", "ARM64", ["open-spiel"]),
        ("3.15", "linux", "x86_64", ["open-spiel", "pettingzoo"]),
    ],
)
def test_the_tests_need_nothing_that_cannot_be_installed(python, system, machine, left_out):
    here = {"python_version": python, "sys_platform": system, "platform_machine": machine}
    needed = map(Requirement, METADATA.optional_dependencies["test"])
    assert [it.name for it in needed if it.marker and not it.marker.evaluate(here)] == left_out


def test_the_sdist_has_the_package_and_nothing_else_that_lies_in_a_checkout(tmp_path):
    checkout = tmp_path / "checkout"
    shutil.copytree(
        ROOT / "cardrules", checkout / "cardrules", ignore=shutil.ignore_patterns("*.nb?")
    )
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, checkout)
    for stray in ("telegram.sqlite-wal", "cardrules/telegram.sqlite", "notes.txt"):
        (checkout / stray).write_text("the players' names")

    (sdist,) = SdistBuilder(str(checkout)).build(directory=str(tmp_path))
    with tarfile.open(sdist) as archive:
        names = {name.partition("/")[2] for name in archive.getnames()}
    assert not [name for name in names if "sqlite" in name or "notes" in name]
    packaged = {file.distribution_path for file in WheelBuilder(str(ROOT)).recurse_included_files()}
    assert packaged <= names


def test_git_ignores_every_file_of_the_telegram_bots_database():
    patterns = (ROOT / ".gitignore").read_text(encoding="utf-8").split()
    for name in ("telegram.sqlite", "telegram.sqlite-wal", "telegram.sqlite-shm"):
        assert any(fnmatch(name, pattern) for pattern in patterns)
