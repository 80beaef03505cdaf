"""Tournaments for the tests, and ways to play them."""

from hypothesis import strategies as st

from cardrules.burraco import Tournament

SYSTEMS = ("mitchell", "danese", "danese_modified", "round_robin")


def tournament(names, *rounds, **options):
    """One whose entrants are the letters of `names`."""
    return Tournament(list(names), rounds=rounds, **options)


def with_margins(evening, *margins):
    """The first entrant of each table wins by that much, or loses if it is negative."""
    for (first, second), margin in zip(evening.tables, margins, strict=True):
        evening = evening.report({first: 1000 + margin, second: 1000})
    return evening


def with_random_results(evening, rng, withdrawn=()):
    for pair in evening.tables:
        if not any(name in withdrawn for name in pair):
            evening = evening.report({name: 250 * rng.randint(-2, 8) for name in pair})
    return evening


def each_round(evening, rng):
    """The tournament at the end of each round."""
    while True:
        evening = with_random_results(evening, rng)
        yield evening
        if evening.is_over:
            return
        evening = evening.next_round()


@st.composite
def tournaments(draw, systems=SYSTEMS):
    """New ones. Those of the Danese systems may start with Mitchell rounds."""
    names = [f"Pair {number}" for number in range(draw(st.integers(2, 13)))]
    tables = (len(names) + 1) // 2
    system = draw(st.sampled_from(systems))
    if system == "round_robin":
        rounds = system
    elif system == "mitchell":
        rounds = [system] * tables
    else:
        rounds = ["mitchell"] * draw(st.integers(0, tables)) + [system] * draw(st.integers(1, 14))
    seed = draw(st.none() | st.integers())
    return Tournament(names, rounds=rounds, deals=draw(st.integers(2, 4)), seed=seed)
