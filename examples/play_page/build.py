"""Builds the Play page as a static site: python examples/play_page/build.py FOLDER

The site is the files of `static`, this checkout's wheel, the `backend` with what the wheel needs,
and Pyodide, which runs them in the browser. Any web server can serve it.
"""

import argparse
import json
import shutil
import subprocess
import tarfile
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from hatchling.builders.wheel import WheelBuilder

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parents[1]

PYODIDE = "314.0.8"
CDN = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE}/full/"
PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
# These are plain Python, so the installed copies will do in a browser.
DEPENDENCIES = ("attrs",)


def build(site: Path, *, cdn: str = CDN, cache: Path = PROJECT / "build") -> None:
    """Write the site. Without npm it has no copy of Pyodide, and loads the one at `cdn`."""
    shutil.copytree(HERE / "static", site, dirs_exist_ok=True)
    archive = fetch_pyodide(cache)
    if archive is None:
        print(f"npm did not give Pyodide, so the Play page will load it from {cdn}")
        pyodide = cdn
    else:
        unpack_pyodide(archive, site / "pyodide")
        pyodide = "pyodide/"
    setup = {"pyodide": pyodide, "packages": [add_wheel(site), add_backend(site)]}
    (site / "setup.json").write_text(json.dumps(setup), encoding="utf-8")


def fetch_pyodide(cache: Path) -> Path | None:
    """Pyodide's archive, which npm fetches once; `None` if it cannot."""
    archive = cache / f"pyodide-{PYODIDE}.tgz"
    if archive.exists():
        return archive
    npm = shutil.which("npm")
    if npm is None:
        return None
    cache.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=cache) as folder:  # so that half a download is never kept
        command = [npm, "pack", "--fetch-retries=0", f"pyodide@{PYODIDE}"]
        if subprocess.run(command, cwd=folder, capture_output=True).returncode != 0:
            return None
        return Path(folder, archive.name).replace(archive)


def unpack_pyodide(archive: Path, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    with tarfile.open(archive) as files:
        for name in PYODIDE_FILES:
            file = files.extractfile(f"package/{name}")
            assert file is not None
            (folder / name).write_bytes(file.read())


def add_wheel(site: Path) -> str:
    """Build the library's wheel into the site, and give its name."""
    (wheel,) = WheelBuilder(str(PROJECT)).build(directory=str(site), versions=["standard"])
    return Path(wheel).name


def add_backend(site: Path) -> str:
    """Zip the page's own Python with the library's dependencies, and give the zip's name."""
    path = site / "backend.zip"
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for source in sorted(HERE.glob("backend/*.py")):
            archive.write(source, source.relative_to(HERE))
        for name in DEPENDENCIES:
            for file in distribution(name).files or ():
                if file.suffix == ".py" or file.name == "METADATA" or "licenses" in file.parts:
                    archive.write(file.locate(), file)
    return path.name


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Build the Play page as a static site.")
    parser.add_argument("folder", type=Path, help="where to write it")
    parser.add_argument("--cdn", default=CDN, help="where Pyodide is, if npm cannot fetch it")
    arguments = parser.parse_args()
    build(arguments.folder, cdn=arguments.cdn)
