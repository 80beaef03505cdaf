"""An MkDocs hook that builds the Play page into the manual's site, at `table/`."""

import subprocess
import sys
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

SCRIPT = Path(__file__).parents[2] / "examples" / "play_page" / "build.py"


def on_post_build(config: MkDocsConfig) -> None:
    subprocess.run([sys.executable, SCRIPT, Path(config.site_dir, "table")], check=True)
