"""The English words."""

from cardrules._core.cards import Rank, Suit
from cardrules._text.vocabulary import Vocabulary, by_words

_UNITS = "one two three four five six seven eight nine"
_NUMBERS = by_words(range(1, 13), _UNITS + " ten eleven twelve") | {100: "hundred one_hundred"}
for _tens, _word in by_words(range(60, 100, 10), "sixty seventy eighty ninety").items():
    _NUMBERS[_tens] = _word
    _NUMBERS |= {
        _tens + unit: f"{_word}_{it} {_word}_-_{it}" for unit, it in enumerate(_UNITS.split(), 1)
    }

_ORDINALS = by_words(
    range(1, 11), "first second third fourth fifth sixth seventh eighth ninth tenth"
)
_ENDINGS = {1: "st", 2: "nd", 3: "rd"}
_PLAYING = "play plays put place lay lay_down put_down"

VOCABULARY = Vocabulary(
    rank_names={
        "french": by_words(
            Rank, "ace two three four five six seven eight nine ten jack queen king joker"
        ),
        "italian": by_words(
            Rank, "ace two three four five six seven eight nine ten jack knight king joker"
        ),
    },
    suit_names={
        "french": by_words(Suit, "clubs diamonds hearts spades"),
        "italian": by_words(Suit, "batons coins cups swords"),
    },
    card_name="{rank} of {suit}",
    articles={"": "the "},
    joker_symbol="JK",
    uses_home_pack=False,
    suit_letters={"french": by_words(Suit, "c d h s")},
    rank_letters={},
    joker_letter="",
    either_court="",
    words={
        "verb": {
            "draw": "draw drawing pick pick_up grab",
            "take": "take taking pick pick_up grab collect",
            "meld": f"meld melding open {_PLAYING}",
            "attach": f"attach attaching add adding extend lay_off {_PLAYING}",
            "discard": "discard discarding throw toss drop dump ditch",
            "play": f"lead playing throw toss drop {_PLAYING}",
            "swap": "swap exchange trade switch",
            "bid": "bid bidding offer raise call calling",
            "raise": "offer raise",
            "pass": "pass passing fold",
            "call": "call calling",
        },
        "close": "close closing go_out going_out",
        "wish": "want_to wanna would_like_to i_d_like_to going_to gonna will i_ll let_me let_s",
        "rank": {Rank.TWO: "deuce", Rank.JACK: "knave", Rank.QUEEN: "horse", Rank.JOKER: "jolly"},
        "ranks": by_words(
            Rank,
            "aces twos threes fours fives sixes sevens eights nines tens jacks queens kings jokers",
        ),
        "suit": by_words(Suit, "club diamond heart spade"),
        "italian_suit": by_words(Suit, "baton coin cup sword"),
        "trump": "trump trumps",
        "wild": "wild wildcard wild_card",
        "wild_two": "wild_two wild_2",
        "wilds": "wilds",
        "number": _NUMBERS,
        "place": {
            place: f"{word} {place}{_ENDINGS.get(place, 'th')}" for place, word in _ORDINALS.items()
        }
        | {-1: "last"},
        "stock": "stock deck stockpile stock_pile the_draw_pile",
        "pile": "pile discard discards",
        "table": "on_the_table to_the_table",
        "meld": "meld number #",
        "run": "run sequence straight",
        "set": "set group trio triple trips",
        "burraco": "burraco",
        "group": {2: "pair", 3: "three_of_a_kind", 4: "four_of_a_kind"},
        "a_card": "a_card one_card 1_card a_new_card another_card top_card",
        "some_card": "card cards last_card",
        "points": "points",
        "of": "of in",
        "to": "to on onto into at → >",
        "from": "from",
        "through": "through thru up_to",
        "with": "with using plus",
        "for": "for",
        "and": "and & +",
        "all": "all both whole everything",
        "article": "the a an my our",
        "filler": "i i_m am ok okay please pls thanks thank_you thx now then just so well yes hi hey right alright"
        " up down away out by top guys folks",
    },
)
