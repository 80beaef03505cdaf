"""Many deals under the Brazilian and house options: no dead end, lost card or leak.

python -m tests.benchmarks.buraco_run [DEALS] [SEED]
"""

import argparse
from collections import Counter
from random import Random

from tests.burraco.deals import check_deal, some_rules


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("deals", type=int, nargs="?", default=5000)
    parser.add_argument("seed", nargs="?", default="0")
    arguments = parser.parse_args()

    endings = Counter()
    for number in range(arguments.deals):
        rng = Random(f"{arguments.seed}/{number}")
        rules = some_rules(rng)
        try:
            final = check_deal(rules, rng)
        except Exception as error:
            error.add_note(f"In deal {number}, under {rules}.")
            raise
        endings[rules.flow, rules.pile, str(final.ending)] += 1
        if number and number % 250 == 0:
            print(f"{number} deals so far", flush=True)
    for (flow, pile, ending), count in sorted(endings.items()):
        print(f"{flow:10} {pile:9} {ending:7} {count:6}")
    print(f"{arguments.deals} deals, and no fault.")


if __name__ == "__main__":
    main()
