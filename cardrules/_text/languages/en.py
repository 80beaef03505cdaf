"""The English words."""

from cardrules._core.cards import Rank, Suit
from cardrules._text.languages import Vocabulary, by_words
from cardrules._text.roles import Role

_UNITS = by_words(range(1, 10), "one two three four five six seven eight nine")
_TENS = by_words(range(60, 100, 10), "sixty seventy eighty ninety")
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_SHORT_ORDINALS = "1st 2nd 3rd 4th 5th 6th 7th 8th 9th 10th"
_DOUBLED = {"bid", "bin", "drop", "get", "grab", "put", "swap"}  # as in "bidding"
_I_AM = ("i_m", "im", "i_am")


def _numbers() -> dict[int, str]:
    numbers = _UNITS | {10: "ten", 11: "eleven", 12: "twelve"} | _TENS
    for tens, first in _TENS.items():
        for unit, last in _UNITS.items():
            numbers[tens + unit] = f"{first}_{last} {first}_-_{last}"
    numbers[100] = "hundred one_hundred a_hundred"
    return numbers


def _places() -> dict[int, str]:
    places = {-1: "last"}
    both = zip(_ORDINALS.split(), _SHORT_ORDINALS.split(), strict=True)
    for place, (word, short) in enumerate(both, 1):
        places[place] = f"{word} {short}"
    return places


def _forms(verbs: str) -> str:
    """Each verb as in "draw", "draws", "drawing" and "I'm drawing"."""
    forms = []
    for phrase in verbs.split():
        verb, joint, particle = phrase.partition("_")
        third = verb + "es" if verb.endswith(("s", "ch", "o")) else verb + "s"
        stem = verb + verb[-1] if verb in _DOUBLED else verb.removesuffix("e")
        progressive = [f"{subject}_{stem}ing" for subject in _I_AM]
        forms += [form + joint + particle for form in (verb, third, stem + "ing", *progressive)]
    return " ".join(forms)


_LAYING = "play put place lay"
_THROWING = "throw toss drop chuck"
_ADDING = "attach add extend append continue complete stick tack tuck slide lay_off"
_PLAYING_WITH = """
    go_with answer_with reply_with cover_with ruff_with trump_with trump_it_with take_it_with
    beat_it_with win_it_with
"""
_ASKING = "call declare ask_for go_with go_for"
_EITHER_PILE = "pick grab go_for"
_VERBS = {
    Role.DRAW: f"draw pull {_EITHER_PILE}",
    Role.TAKE: f"take collect scoop {_EITHER_PILE}",
    Role.TAKE_ONE: "take",
    Role.MELD: f"meld open make form start create build spread drop {_LAYING}",
    Role.ATTACH: f"{_ADDING} {_LAYING}",
    Role.DISCARD: f"discard dump ditch bin shed pitch get_rid_of {_THROWING}",
    Role.CLOSE: "close go_out",
    Role.PLAY: f"lead follow open start {_PLAYING_WITH} {_THROWING} {_LAYING}",
    Role.SWAP: "swap exchange trade switch",
    Role.BID: f"bid offer raise go_to go_up_to go_down_to {_ASKING}",
    Role.CALL: f"choose pick {_ASKING}",
    Role.PASS: "pass fold",
}
# Phrases that serve as verbs, and forms that stand alone.
_OTHER_VERBS = {
    Role.DRAW: "pickup i_ll_have",
    Role.TAKE: "pickup i_ll_have",
    Role.MELD: "go_down_with going_down_with",
    Role.DISCARD: "let_go_of my_discard_is",
    Role.PLAY: "give_you my_card_is my_play_is my_lead_is",
    Role.SWAP: "make_the_swap do_the_swap",
    Role.BID: "go say try down_to lower_to make_it my_bid_is make_a_bid_of",
    Role.CALL: "name make_it my_call_is",
    Role.PASS: "no_bid",
}
_WORDS = {role: f"{_forms(verbs)} {_OTHER_VERBS.get(role, '')}" for role, verbs in _VERBS.items()}
_I_WILL = """
    i i_ll ill i_will i_shall i_m_going_to im_going_to i_am_going_to i_m_gonna im_gonna imma
    i_think_i_ll i_guess_i_ll i_ll_have_to let_me lemme
"""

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
    contractions={},
    joker_symbol="JK",
    uses_home_pack=False,
    also_reads=("it",),
    suit_letters={"french": by_words(Suit, "c d h s")},
    rank_letters={},
    joker_letter="",
    ranks={
        Rank.TWO: "deuce",
        Rank.JACK: "knave",
        Rank.QUEEN: "horse horseman",
        Rank.JOKER: "jolly",
    },
    plurals=by_words(
        Rank,
        "aces twos threes fours fives sixes sevens eights nines tens jacks queens kings jokers",
    ),
    suits={
        "french": by_words(Suit, "club diamond heart spade"),
        "italian": by_words(Suit, "baton coin cup sword"),
    },
    cards={},
    numbers=_numbers(),
    counts={2: "pair_of couple_of both"},
    sets={3: "three_of_a_kind 3_of_a_kind", 4: "four_of_a_kind 4_of_a_kind"},
    places=_places(),
    words={
        **_WORDS,
        Role.SUBJECT: f"{_I_WILL} we we_ll will going_to gonna",
        Role.SPEAKER: _I_WILL,
        Role.WISH: "want_to wanna would_like_to i_d_like_to let_s lets",
        Role.DOWN: "down off",
        Role.UP: "up",
        Role.AWAY: "away out",
        Role.WILD: "wild wildcard wild_card",
        Role.WILDS: "wilds wildcards wild_cards",
        Role.WILD_TWO: "wild_two wild_2 wild_deuce",
        Role.COURT: "face_card court_card picture_card",
        Role.COURTS: "face_cards court_cards picture_cards",
        Role.TRUMP: "trump trumps",
        Role.NATURAL: "natural clean pure",
        Role.SOME_CARD: "card",
        Role.SOME_CARDS: "cards",
        Role.TOP: "top last first next final",
        Role.ONE: "one 1",
        Role.STOCK: """
            stock deck stockpile stock_pile pack the_draw_pile from_draw_pile face_down_card
            face_-_down_card facedown_card
        """,
        Role.PILE: "pile discards discard_pile discards_pile",
        Role.THE_DISCARD: "discard",
        Role.TABLE: "on_the_table to_the_table onto_the_table",
        Role.SOME_MELD: "meld number meld_number",
        Role.RUN: "run sequence straight",
        Role.SET: "set group trio triple triplet trips",
        Role.BURRACO: "burraco",
        Role.NEW: "new fresh",
        Role.POINTS: "points pts",
        Role.THE: "the",
        Role.A: "a an",
        Role.THIS: "my our this that these those",
        Role.ANOTHER: "another other",
        Role.ALL: "all both whole entire everything them_all it_all the_lot",
        Role.OF: "of",
        Role.IN: "in",
        Role.TO: "to on onto on_to into in at to_the_end_of at_the_end_of on_the_end_of",
        Role.NEXT_TO: "after before next_to on_top_of",
        Role.FROM: "from off off_of",
        Role.UNTIL: "to through thru up_to down_to",
        Role.AND: "and plus",
        Role.WITH: "with using by along_with together_with",
        Role.FOR: "for",
        Role.INSTEAD: "for in_place_of instead_of replacing to_replace",
        Role.AS: "as standing_for standing_in_for",
        Role.MADE_OF: "made_of made_up_of made_from consisting_of composed_of containing",
        Role.GOES: "goes go",
        Role.FACE_UP: "turned turned_up upturned face_up face_-_up",
        Role.SOME_SUIT: "suit trump_suit",
        Role.IS: "is are will_be",
        Role.COURTESY: """
            hi hello hey howdy afternoon ladies hf wp here_goes_nothing hi_again hello_again hiya
            good_morning good_afternoon good_evening thanks thank_you thx ty thanks_a_lot
            thanks_so_much thank_you_very_much many_thanks cheers ok okay okey yes yeah yep alright
            all_right right guys folks friends people team partner mate good_luck gl have_fun
            good_game gg well_played good_night goodnight bye evening sorry hm hmm hmmm um umm
            here_goes here_we_go here_you_go there_you_go let_s_see anyway
        """,
        Role.OPENING: "well so this_time my_turn my_move my_go",
        Role.ENDING: """
            your_turn your_move your_go over_to_you all_yours done i_m_done that_s_it that_s_all too
            as_well this_time this_turn this_round for_now for_me from_me it_is from_my_hand
            from_hand i_guess
        """,
        Role.REMARK: """
            ah oh ooh uh er ugh argh oops wow yay phew lol lmao ha hehe meh omg sigh yo lucky_me
            woohoo gotcha xd finally sorry_for_the_wait sorry_for_the_delay sorry_i_m_late i_m_back
            brb fingers_crossed wish_me_luck oh_well no_choice
        """,
        Role.PRAISE: """
            back lovely nice_one nice good great fine cool sure perfect easy damn boom here there
            morning
        """,
        Role.ADDRESS: """
            hi hello hey thanks thank_you thx ty cheers sorry your_turn your_move your_go
            over_to_you all_yours good_luck good_game well_played good_morning good_evening
            good_night
        """,
        Role.EVERYBODY: "all everyone everybody y_all to_all there",
        Role.FILLER: "now then",
        Role.PLEASE: "please pls plz",
        Role.ADVERB: "just also simply again",
        Role.EVERYDAY: """
            ah as k heart club diamond cup deck stock pack go try say make_it give_you
        """,
        Role.NAME: "jack queen king ace knight",
        Role.GAME: "hearts spades",
        Role.IDIOM: "so_close we_draw draw_pile",
    },
    points="points point pts pt",
    minus="minus",
    no_points="nothing none nil zero zero_points no_points no_cards",
)
