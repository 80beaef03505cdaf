"""The rule sets under which the environments are tested, and options drawn at random."""

import attrs
import pytest
from hypothesis import strategies as st

from cardrules import briscola, burraco, chiamata, testing
from cardrules._core.options import choices_of
from cardrules._core.turns import passes

HOUSE_SCORES = burraco.Scoring(joker=10_000, low=7, clean=9000, closing=0, no_pozzetto=3333)

_RULE_SETS = {
    "briscola": briscola.Rules(),
    "briscola-open": briscola.Rules(players=3, swap_trump=True, open_hands=True),
    "briscola-partners": briscola.Rules(players=4, swap_trump=True, partners_see_last_hands=True),
    "briscola-bisca": briscola.Rules(
        players=3, ranking="bisca", match_points="cards", removed_two="spades"
    ),
    "chiamata": chiamata.Rules(),
    "chiamata-points": chiamata.Rules(bidding="points"),
    "chiamata-two": chiamata.Rules(bidding="two"),
    "burraco": burraco.Rules(),
    "burraco-must-meld": burraco.Rules(
        players=4, sets="aces_and_threes", pile="must_meld", strict_semi_clean=True
    ),
    "burraco-house": burraco.Rules(players=3, stall_rounds=1, jokers=False, scoring=HOUSE_SCORES),
    "burraco-aberto": burraco.ABERTO_RULES,
}
every_rule_set = pytest.mark.parametrize(
    ("name", "rules"),
    [(label.partition("-")[0], rules) for label, rules in _RULE_SETS.items()],
    ids=list(_RULE_SETS),
)


def as_played(rules):
    """The rules, less the one option that the environments refuse."""
    if isinstance(rules, burraco.Rules) and rules.pile == "top_card":
        return attrs.evolve(rules, pile="free")
    return rules


def states(game):
    """A strategy: states under any options that the environments play."""
    return testing.rules(game).map(as_played).flatmap(lambda rules: testing.states(game, rules))


def live_states(game):
    return states(game).filter(lambda state: not state.is_over)


seeds = st.integers(0, 2**32)


def drawn_rules(game, rng):
    """Options that the environments play, drawn without Hypothesis."""
    while True:
        options = {}
        for field in attrs.fields(game.Rules):
            if field.name == "scoring":
                names = rng.sample(list(attrs.fields_dict(burraco.Scoring)), rng.randrange(6))
                options["scoring"] = burraco.Scoring(**{it: rng.randint(0, 10_000) for it in names})
            else:
                options[field.name] = rng.choice(choices_of(field))
        if passes(game.Rules, **options):
            return as_played(game.Rules(**options))
