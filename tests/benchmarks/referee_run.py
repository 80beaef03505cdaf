"""Every choice of hearts and wilds, and every set of four ranks, against the brute-force referee.

python -m tests.benchmarks.referee_run [TABLE ...]
"""

import sys
from random import Random

from tests.burraco.test_referee import TABLES, check_choices, choices_for_sets, choices_of_hearts


def main():
    choices = [*choices_of_hearts(range(14)), *choices_for_sets()]
    for name in sys.argv[1:] or TABLES:
        melds = check_choices(TABLES[name], choices, Random(0))
        print(f"{name:8} {len(choices)} choices, {melds} melds, and no difference.", flush=True)


if __name__ == "__main__":
    main()
