"""Messages made at random from the vocabularies, most of them shaped like a move."""

from cardrules import french_deck
from cardrules._text.lexicon import lexicon

_VERBS = "calo attacco scarto gioco chiamo prendo chiudo metto meld attach discard play call take put".split()  # noqa: SIM905
_PARTS = (  # noqa: SIM905
    "a|q|j|2|3|due|tre|re|donna|asso|jolly|matta|pinella|-|dal|al|col|e|di|tris|scala|i|kings|7s|cuori|coppe|briscola"
    "|alla scala|al gioco 1|al secondo|tutti|tris di|scala di picche|con la matta|dal 3 all'asso|2 2|?|62"
).split("|")


def some_message(state, rng, longest=6):
    hand, words = state.hands[state.to_move] or french_deck(), []
    for _ in range(rng.randint(1, longest)):
        card, kind = rng.choice(hand), rng.random()
        spellings = [card.symbol, card.name("it").split()[0], card.name("it").split()[-1], str(card)[:-1]]
        words.append(rng.choice(spellings if kind < 0.5 else _PARTS if kind < 0.92 else list(lexicon("it").words)))
    return " ".join([rng.choice(_VERBS)] * (rng.random() < 0.85) + words)[:1000]
