"""An MkDocs hook that gives the Play page what it runs: this checkout's wheel, what that needs, and Pyodide."""

import json
import logging
import shutil
import subprocess
import tarfile
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from hatchling.builders.wheel import WheelBuilder

PYODIDE = "314.0.8"
CDN = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE}/full/"
ROOT = Path(__file__).parents[2]
_NEEDED = (
    "attrs",
    "cattrs",
    "typing_extensions",
)  # all plain Python, so the installed copies will do


def _pyodide_from_npm() -> Path | None:
    """Its archive, which is fetched once and kept in `build`."""
    archive = ROOT / "build" / f"pyodide-{PYODIDE}.tgz"
    if not archive.exists() and (npm := shutil.which("npm")):
        archive.parent.mkdir(exist_ok=True)
        with TemporaryDirectory(dir=archive.parent) as folder:
            command = [npm, "pack", "--fetch-retries=0", f"pyodide@{PYODIDE}"]
            if (
                subprocess.run(command, cwd=folder, capture_output=True, check=False).returncode
                == 0
            ):
                Path(folder, archive.name).replace(archive)
    return archive if archive.exists() else None


def _add_pyodide(folder: Path) -> str:
    """Where the page will find Pyodide."""
    if (archive := _pyodide_from_npm()) is None:
        logging.getLogger("mkdocs").info(
            "npm did not give Pyodide, so the Play page will load it from its CDN."
        )
        return CDN
    (folder / "pyodide").mkdir(exist_ok=True)
    with tarfile.open(archive) as files:
        for member in files:
            if member.name.endswith((".mjs", ".js", ".json", ".wasm", ".zip")) and (
                file := files.extractfile(member)
            ):
                (folder / "pyodide" / Path(member.name).name).write_bytes(file.read())
    return "pyodide/"


def _add_packages(folder: Path) -> list[str]:
    wheel = Path(
        next(iter(WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])))
    )
    with ZipFile(folder / "needed.zip", "w", ZIP_DEFLATED) as archive:
        for file in (file for name in _NEEDED for file in distribution(name).files or ()):
            if file.suffix == ".py" or "licenses" in file.parts or file.name == "METADATA":
                archive.write(file.locate(), file)
    return [wheel.name, "needed.zip"]


def on_post_build(config: Any) -> None:
    folder = Path(config.site_dir, "assets", "play")
    setup = {"pyodide": _add_pyodide(folder), "packages": _add_packages(folder)}
    (folder / "setup.json").write_text(json.dumps(setup), encoding="utf-8")
