"""Check the manual's TypeScript recipe against real documents: python -m tests.storage.typescript

It needs npm. `tsc` must take every document as its type, and refuse a few that are wrong.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from cardrules import GAMES, chiamata, to_dict
from tests.support import ROOT
from tests.support.matches import play_deal

TOOLS = ["json-schema-to-typescript@16", "typescript@7"]


def recipe():
    """The manual's commands, which make `view.d.ts` for Burraco's view."""
    manual = (ROOT / "docs" / "reference" / "json.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```sh\n(.*?)```", manual, re.DOTALL)
    return next(block for block in blocks if "json2ts" in block)


def cases():
    """For each class: its name in Python and in TypeScript, and documents of it."""
    news = []
    matches = []
    for name, game in GAMES.items():
        match = game.new_match(seed=1, deals=3)
        match = play_deal(match.adjust([1] * match.sheet.columns))
        states = [*match.record.states()[::7], match.state]
        views = [game.observe(state, state.to_move) for state in states]
        yield f"{name}.View", f"{name.title()}View", views
        news += match.news(0, since=-1)
        matches.append(match.next_deal())
    yield "News", "News", news
    yield "Match", "Match", matches


def wrong_views():
    """Documents that only the types of a tuple's entries refuse."""
    state = chiamata.apply_move(chiamata.new_game(seed=1), "pass")
    view = to_dict(chiamata.observe(state, 0))
    [(seat, move)] = view["bids"]
    return [view | {"bids": [bid]} for bid in ([move, seat], [seat, "pass"], [seat])]


def main():
    paths = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    environment = os.environ | paths | {"PYTHONPATH": str(ROOT)}
    with tempfile.TemporaryDirectory() as folder:

        def run(script):
            command = ["bash", "-eo", "pipefail", "-c", script]
            subprocess.run(command, cwd=folder, env=environment, check=True)

        run(f"npm install --silent --prefix . {' '.join(TOOLS)}")
        lines = []
        for cls, title, values in cases():
            run(recipe().replace("burraco.View", cls).replace("view.", f"{title}."))
            lines.append(f'import type {{ {title} }} from "./{title}";')
            documents = json.dumps([to_dict(value) for value in values])
            lines.append(f"export const all{title}: {title}[] = {documents};")
            print(f"{title}: {len(values)} documents")
        for number, view in enumerate(wrong_views()):
            lines.append("// @ts-expect-error")
            lines.append(f"export const wrong{number}: ChiamataView = {json.dumps(view)};")
        Path(folder, "documents.ts").write_text("\n".join(lines), encoding="utf-8")
        run("npx tsc --strict --noEmit documents.ts")
    print("tsc takes the documents, and refuses the wrong ones.")


if __name__ == "__main__":
    main()
