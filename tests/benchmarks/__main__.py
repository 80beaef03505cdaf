"""The measurements behind the docs: python -m tests.benchmarks [PART ...]"""

import platform
import sys
from pkgutil import resolve_name

PARTS = {
    "speed": "speed:main",
    "batch": "batch:main",
    "from-view": "batch:from_view",
    "batch-threads": "batch:threads",
    "batch-check": "batch:long_check",
    "chiamata-check": "batch:long_check_of_chiamata",
    "batch-fuzz": "batch:fuzz",
    "calls": "calls:main",
    "simulate": "arena:main",
    "storage": "storage:main",
    "history": "history:main",
    "tournament": "tournament:main",
    "reading": "reading:main",
    "envs": "envs:main",
    "memory": "speed:memory",
    "strength": "strength:main",
    "thinking": "strength:thinking_time",
    "levels": "strength:levels",
    "calibration": "coach:calibration",
    "blunders": "coach:blunders",
    "hints": "coach:hints",
    "losses": "coach:losses",
    "burraco-calibration": "burraco_networks:calibration",
    "burraco-error": "burraco_networks:error",
    "burraco-losses": "burraco_losses:main",
    "burraco-habits": "burraco_habits:main",
    "long-run": "long_run:main",
}

if __name__ == "__main__":
    names = sys.argv[1:] or ["speed", "calls", "storage", "envs", "memory"]
    if not set(names) <= set(PARTS):
        sys.exit(f"The parts are: {', '.join(PARTS)}")
    print(f"Python {platform.python_version()} on {platform.machine()}")
    for name in names:
        resolve_name(f"tests.benchmarks.{PARTS[name]}")()
