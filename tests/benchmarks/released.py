"""The last release, under another name, so that one process can measure it beside today's code."""

import re
import subprocess
import sys
import tarfile
from functools import cache
from importlib import import_module
from io import BytesIO
from pathlib import Path

RELEASE = "c09638a"
NAME = "cardrules_released"
ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "build" / RELEASE


@cache
def released():
    if not FOLDER.exists():
        archive = subprocess.check_output(["git", "archive", RELEASE, "cardrules"], cwd=ROOT)
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            for member in filter(lambda member: member.name.endswith(".py"), files):
                path = FOLDER / member.name.replace("cardrules", NAME, 1)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(re.sub(rb"\bcardrules\b", NAME.encode(), files.extractfile(member).read()))
    sys.path.append(str(FOLDER))
    import_module(f"{NAME}.bots")
    return import_module(NAME)
