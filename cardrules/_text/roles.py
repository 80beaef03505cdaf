"""What a word can do in a move. A language gives each role its words, and the grammar orders them.

A word may have several roles. The examples are English, or else Italian.
"""

from enum import StrEnum, auto


class Role(StrEnum):
    """A terminal of the grammar, or a mark that `homonyms` and `said` look for."""

    # Verbs
    DRAW = auto()  # alone, it draws from the stock
    TAKE = auto()  # alone, it takes the pile
    TAKE_ONE = auto()  # with "a card", it draws
    MELD = auto()
    ATTACH = auto()
    DISCARD = auto()
    CLOSE = auto()
    PLAY = auto()
    SWAP = auto()
    BID = auto()
    CALL = auto()
    PASS = auto()

    # Around a verb
    SUBJECT = auto()  # I, I'll
    WISH = auto()  # want to, let's
    CLITIC = auto()  # lo, ci, si
    DOWN = auto()  # put it down
    UP = auto()  # pick it up
    AWAY = auto()  # throw it away

    # Cards
    WILD = auto()  # a joker or a 2
    WILDS = auto()
    WILD_TWO = auto()  # pinella
    WILD_TWOS = auto()
    COURT = auto()  # a jack, a queen or a king
    COURTS = auto()
    TRUMP = auto()
    NATURAL = auto()  # of a 2 or a meld: not wild
    SOME_CARD = auto()  # card
    SOME_CARDS = auto()
    TOP = auto()  # the top card, the last card
    ONE = auto()  # draw one

    # The table
    STOCK = auto()
    PILE = auto()
    THE_DISCARD = auto()  # the pile after an article, and else a verb
    TABLE = auto()  # on the table
    SOME_MELD = auto()  # meld, gioco, #
    RUN = auto()
    SET = auto()
    BURRACO = auto()
    NEW = auto()
    POINTS = auto()

    # Small words
    THE = auto()
    A = auto()
    THIS = auto()  # this, my
    ANOTHER = auto()
    PLURAL = auto()  # an article that shows a plural: i re
    TO_PLURAL = auto()  # a preposition that shows one: ai re
    ALL = auto()
    OF = auto()
    IN = auto()  # before a suit: in hearts, a cuori
    TO = auto()
    NEXT_TO = auto()  # after the six
    FROM = auto()
    UNTIL = auto()  # the 3 to the 5
    AND = auto()
    WITH = auto()
    FOR = auto()
    INSTEAD = auto()  # in place of
    AS = auto()  # the joker as the 5
    MADE_OF = auto()
    GOES = auto()  # the 6 goes on the run
    FACE_UP = auto()  # of the turned card
    SOME_SUIT = auto()  # suit, seme
    IS = auto()  # hearts are trumps

    # Words that add nothing to the move
    COURTESY = auto()  # before or after it: hi, thanks
    OPENING = auto()  # only before it: well
    ENDING = auto()  # only after it: your turn
    REMARK = auto()  # before or after a move that has a verb: wow
    PRAISE = auto()  # the same, but set off by punctuation, since "nice draw" is no move
    ADDRESS = auto()  # a courtesy that a name may follow: thanks Anna
    EVERYBODY = auto()  # after a courtesy: hi all
    FILLER = auto()  # anywhere: now
    PLEASE = auto()  # anywhere, and it shows that a move is meant
    ADVERB = auto()  # anywhere in a move that has a verb: also

    # Marks on words that have another role too
    SPEAKER = auto()  # it shows that the move is the speaker's own: I, pesco
    EVERYDAY = auto()  # it has another meaning in everyday talk: sei, heart
    NAME = auto()  # people are called so: Jack
    GAME = auto()  # a game is called so: briscola
    INVARIANT = auto()  # its plural is the same: re
    EITHER_COURT = auto()  # the queen, but in an Italian pack also the jack: donna

    IDIOM = auto()  # it looks like part of a move, and is none: so close, mi chiamo

    # The lexicon gives the rest, and a language need not list them.
    FETCH = auto()  # DRAW or TAKE
    LAY = auto()  # MELD or ATTACH
    DECLARE = auto()  # BID or CALL
    RANK = auto()
    RANKS = auto()  # kings
    CARD = auto()  # a rank and a suit in one word: 7h, settebello
    SUIT = auto()
    FRENCH_SUIT = auto()
    ITALIAN_SUIT = auto()
    NUMBER = auto()
    COUNT = auto()  # a number that could count cards
    SCORE = auto()  # a number that is too high for a rank
    PLACE = auto()  # second
    DASH = auto()  # between the cards of a list
    SPAN = auto()  # a dash between the ends of a range
    MENTION = auto()  # @anna
    END = auto()  # of the text


VERBS = frozenset(
    {
        Role.DRAW,
        Role.TAKE,
        Role.TAKE_ONE,
        Role.MELD,
        Role.ATTACH,
        Role.DISCARD,
        Role.CLOSE,
        Role.PLAY,
        Role.SWAP,
        Role.BID,
        Role.CALL,
        Role.PASS,
    }
)
FACES = frozenset({Role.RANK, Role.RANKS, Role.CARD})
"""The roles of a word that names cards."""
SUITS = frozenset({Role.SUIT, Role.TRUMP})
SHAPES = frozenset({Role.RUN, Role.SET, Role.BURRACO})
ARTICLES = frozenset({Role.THE, Role.A, Role.THIS, Role.PLURAL, Role.ALL})
EDGES = frozenset({Role.OPENING, Role.ENDING})
"""The roles of small talk that may come before or after a move."""
