"""Messages made at random: moves as a player might word them, and jumbles of known words."""

from functools import cache

from cardrules import JOKER, Card, Suit, french_deck
from cardrules._text.reading.lexicon import lexicon

VERBS = {
    "en": {
        "draw": ["draw", "draw a card", "I'll take one from the deck"],
        "take": ["take", "take the pile", "pick up the discards"],
        "meld": ["meld", "lay down", "I'll open"],
        "attach": ["attach", "add"],
        "discard": ["discard", "I throw away"],
        "play": ["play", "I lead", ""],
        "swap": ["swap", "exchange the trump"],
        "bid": ["bid", "I offer"],
        "pass": ["pass", "I'll pass"],
        "call": ["call", "I call"],
    },
    "it": {
        "draw": ["pesco", "pesco una carta", "prendo dal mazzo"],
        "take": ["raccolgo", "prendo il monte", "raccolgo tutto"],
        "meld": ["calo", "apro", "metto giù"],
        "attach": ["attacco", "lego", "aggiungo"],
        "discard": ["scarto", "butto"],
        "play": ["gioco", "tiro", ""],
        "swap": ["scambio", "cambio la briscola"],
        "bid": ["dichiaro", "offro"],
        "pass": ["passo", "lascio"],
        "call": ["chiamo"],
    },
    "pt": {
        "draw": ["compro", "compro uma carta", "pego do monte"],
        "take": ["pego o lixo", "levo tudo"],
        "meld": ["baixo", "vou descer"],
        "attach": ["encaixo", "acrescento"],
        "discard": ["descarto", "jogo fora"],
        "play": ["jogo", "vou de", ""],
        "swap": ["troco", "troco o trunfo"],
        "bid": ["ofereço", "aposto"],
        "pass": ["passo", "vou passar"],
        "call": ["chamo"],
    },
}
TO_MELD = {
    "en": ["to", "on meld"],
    "it": ["a", "al", "al gioco"],
    "pt": ["no", "no jogo"],
}
AND = {"en": "and", "it": "e", "pt": "e"}
FOR_POINTS = {"en": "for", "it": "a", "pt": "com"}
SUIT_LETTERS = {"en": "cdhs", "it": "fqcp", "pt": "poce"}
PARTS = {
    "en": "a|q|j|2|3|two|kings|7s|7's|Jack|ah|all|wild|joker|-|from|to|with|and|of|set|run|the pile"
    "|to the run|to meld 1|to the second|set of|run of spades|with the wild|2 2|?|62|(|)|:3|❤️",
    "it": "a|q|j|2|3|due|tre|re|donna|asso|jolly|matta|pinella|-|dal|al|col|e|di|tris|scala|i|cuori"
    "|coppe|briscola|alla scala|al gioco 1|al secondo|tutti|tris di|scala di picche|con la matta"
    "|dal 3 all'asso|2 2|?|62|(|)|il monte|chiudo",
    "pt": "a|as|o|e|de|do|ao|2|3|dois|reis|damas|curinga|curingão|-|com|trinca|sequência|copas|tudo"
    "|trunfo|no jogo 1|no segundo|trinca de|do 3 ao ás|o lixo|e baixo|bato|2 2|?|62|(|)",
}


def worded(move, lang, rng):
    """The move as a player might type it. Its cards may lack their suits."""
    kind = "play" if isinstance(move, Card) else str(move).split()[0]
    verb = rng.choice(VERBS[lang][kind])
    if kind == "bid":
        rank = Card(move.rank, Suit.CLUBS).name(lang).split()[0] if move.rank else ""
        return f"{verb} {rank} {FOR_POINTS[lang]} {move.target}"
    if kind == "take" and move.cards:
        verb += f" {AND[lang]} " + rng.choice(
            VERBS[lang]["meld" if move.meld is None else "attach"]
        )
    cards = [move] if kind == "play" else [*getattr(move, "cards", ())]
    if hasattr(move, "card"):
        cards = [move.card]
    style = rng.choice([_symbol, _letters, _in_words, _rank_in_words])
    text = f"{verb} {rng.choice([' ', ', ']).join(style(card, lang) for card in cards)}"
    if getattr(move, "meld", None) is not None:
        text += f" {rng.choice(TO_MELD[lang])} {move.meld + 1}"
    return text.strip()


def _symbol(card, lang):
    return card.symbol


def _letters(card, lang):
    if card is JOKER:
        return "JK"
    return str(card)[:-1] + SUIT_LETTERS[lang][list(Suit).index(card.suit)]


def _in_words(card, lang):
    return card.name(lang)


def _rank_in_words(card, lang):
    return card.name(lang).split()[0]


@cache
def _known_words(lang):
    return list(lexicon(lang).words)


def some_message(state, rng, longest=6, lang="it"):
    """A jumble of words, most often shaped like a move."""
    hand = state.hands[state.to_move] or french_deck()
    words = []
    if rng.random() < 0.85:
        words.append(rng.choice(rng.choice(list(VERBS[lang].values()))))
    for _ in range(rng.randint(1, longest)):
        kind = rng.random()
        card = rng.choice(hand)
        if kind < 0.5:
            name = card.name(lang).split()
            words.append(rng.choice([card.symbol, name[0], name[-1], str(card)[:-1]]))
        elif kind < 0.92:
            words.append(rng.choice(PARTS[lang].split("|")))
        else:
            words.append(rng.choice(_known_words(lang)))
    return " ".join(words)[:1000]
