"""The Italian words."""

from cardrules._core.cards import Card, Rank, Suit
from cardrules._text.vocabulary import Vocabulary, by_words

_UNITS = "uno due tre quattro cinque sei sette otto nove"
_NUMBERS = by_words(range(1, 13), _UNITS + " dieci undici dodici") | {
    110: "centodieci",
    120: "centoventi",
}
for _tens, _word in by_words(range(60, 110, 10), "sessanta settanta ottanta novanta cento").items():
    _NUMBERS[_tens] = _word
    for _unit, _it in enumerate(_UNITS.split(), 1):
        _NUMBERS[_tens + _unit] = f"{_word}{_it} {_word[:-1]}{_it}" + f" {_word}tré" * (_unit == 3)

_ORDINALS = by_words(range(1, 11), "prim second terz quart quint sest settim ottav non decim")


def _forms(*stems: str) -> str:
    """The first person, the imperative and the infinitive of regular verbs in -are."""
    return " ".join(f"{stem}o {stem}a {stem}are" for stem in stems)


# Calare and its kin open a meld or attach to one, and in the Briscolas they play a card.
_LAYING = _forms("cal", "gioc", "pos") + " metto metti mettere scendo scendi scendere"
_THROWING = _forms("butt", "gett", "tir")
_OFFERING = _forms("dichiar") + " offro offri offrire rilancio rilancia"
_EITHER_DRAW = "prendo prendi prendere piglio piglia"

VOCABULARY = Vocabulary(
    rank_names={
        "french": by_words(
            Rank, "asso due tre quattro cinque sei sette otto nove dieci fante donna re jolly"
        ),
        "italian": by_words(
            Rank, "asso due tre quattro cinque sei sette otto nove dieci fante cavallo re jolly"
        ),
    },
    suit_names={
        "french": by_words(Suit, "fiori quadri cuori picche"),
        "italian": by_words(Suit, "bastoni denari coppe spade"),
    },
    card_name="{rank} di {suit}",
    articles={"": "il ", "asso": "l'", "otto": "l'", "donna": "la "},
    joker_symbol="jolly",
    uses_home_pack=True,
    suit_letters={"french": by_words(Suit, "f q c p"), "italian": by_words(Suit, "b d c s")},
    rank_letters={"1": Rank.ACE, "f": Rank.JACK, "c": Rank.QUEEN, "r": Rank.KING},
    joker_letter="j",
    either_court="donna",
    words={
        "verb": {
            "draw": f"{_forms('pesc')} {_EITHER_DRAW}",
            "take": f"raccolgo raccogli raccogliere {_EITHER_DRAW}",
            "meld": f"apro apri aprire {_forms('abbass')} {_LAYING}",
            "attach": f"{_forms('attacc', 'leg', 'allung')} appoggio appoggia appoggiare aggiungo aggiungi aggiungere"
            f" {_LAYING}",
            "discard": f"{_forms('scart')} scartando {_THROWING}",
            "play": f"{_THROWING} {_LAYING} esco",
            "swap": "scambio scambia scambiare cambio cambia cambiare",
            "bid": f"{_OFFERING} {_forms('chiam')}",
            "raise": _OFFERING,
            "pass": f"{_forms('pass')} lascio lascia lasciare",
            "call": _forms("chiam"),
        },
        "close": "chiudo chiudi chiudere",
        "wish": "voglio vorrei fammi",
        "rank": {
            Rank.ACE: "uno 1 d_asso",
            Rank.EIGHT: "d_otto",
            Rank.JACK: "jack gobbo",
            Rank.QUEEN: "regina cavaliere",
            Rank.KING: "regio kappa",
            Rank.JOKER: "joker",
        },
        "ranks": {
            Rank.ACE: "assi d_assi",
            Rank.JACK: "fanti gobbi",
            Rank.QUEEN: "donne regine cavalli",
        },
        "suit": by_words(Suit, "fiore quadro cuore picca") | {Suit.DIAMONDS: "quadro mattoni"},
        "italian_suit": {
            Suit.CLUBS: "bastone mazze mazza",
            Suit.DIAMONDS: "denaro danari danaro ori oro d_ori d_oro",
            Suit.HEARTS: "coppa",
            Suit.SPADES: "spada",
        },
        "trump": "briscola",
        "card": {Card(Rank.SEVEN, Suit.DIAMONDS): "settebello sette_bello 7_bello"},
        "wild": "matta",
        "wild_two": "pinella",
        "wilds": "matte",
        "wild_twos": "pinelle",
        "number": _NUMBERS,
        "place": {place: f"{stem}o {stem}a {place}o {place}a" for place, stem in _ORDINALS.items()}
        | {-1: "ultimo ultima"},
        "stock": "tallone mazzo",
        "pile": "monte scarti scarto pozzo pila mazzo_degli_scarti",
        "table": "terra a_terra per_terra in_tavola a_tavola sul_tavolo",
        "meld": "gioco numero n",
        "run": "scala sequenza",
        "set": "tris combinazione",
        "burraco": "burraco",
        "group": {2: "coppia", 4: "poker"},
        "a_card": "una_carta 1_carta un_altra_carta prima_carta",
        "some_card": "carta carte ultima_carta",
        "points": "punti",
        "of": "di del dello della dell dei degli delle",
        "to": "a al allo alla all ai agli alle su sul sullo sulla sull sui sugli sulle nel nella negli",
        "from": "da dal dallo dalla dall dagli dalle",
        "through": "fino",
        "with": "con col colla coi più piu usando",
        "for": "per",
        "and": "e ed",
        "all": "tutto tutta tutti tutte entrambi entrambe",
        "article": "il lo la l i gli le un una mio mia miei mie nostro nostra",
        "plural": "i gli le ai agli alle sui sugli sulle",
        "filler": "io mi ok grazie mille prego per_favore perfavore per_piacere allora dai va_bene vabbè vabbe bene"
        " ora adesso ecco quindi beh sì ciao ragazzi raga amici pure subito giù giu via",
    },
)
