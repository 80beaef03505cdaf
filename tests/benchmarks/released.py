"""The last release, under another name, so that one process can measure it beside today's."""

import re
import subprocess
import sys
import tarfile
from functools import cache
from importlib import import_module
from io import BytesIO
from pathlib import Path

RELEASE = "50b100f"
NAME = "cardrules_released"
ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "build" / RELEASE


@cache
def released():
    if not FOLDER.exists():
        unpack()
    sys.path.append(str(FOLDER))
    import_module(f"{NAME}.bots")
    return import_module(NAME)


def unpack():
    archive = subprocess.check_output(["git", "archive", RELEASE, "cardrules"], cwd=ROOT)
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        for member in files:
            if not member.isfile():
                continue
            content = files.extractfile(member).read()
            if member.name.endswith(".py"):
                content = re.sub(rb"\bcardrules\b", NAME.encode(), content)
            path = FOLDER / member.name.replace("cardrules", NAME)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
