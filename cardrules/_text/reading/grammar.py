"""The grammar of moves and of lists of cards, which is the same in every language.

A text is read only if all its words fit a rule, in order. A name in capitals is a `Role`: any word
that has it. `x?` may be left out, `x*` may come any number of times, and `|` parts choices.
`slot:x` marks the words of `x` for `said`, which works out what they mean; the slot of a verb is
the kind of move. Where words fit in several ways, the game takes the one that makes a move.
"""

from collections.abc import Sequence

from cardrules._text.reading.lexicon import Word
from cardrules._text.reading.patterns import Rules, Way

_RULES = Rules("""
# A whole text

briscola = opening* (play | swap | cards:cards) worth? ending*
chiamata = opening* (play | declare | pass | bare_bid) ending*
burraco  = opening* (draw | take_and_lay | lay_or_discard | close) worth? ending*
list     = opening* AND? cards:(laid | only_a_suit)? AND? ending*

opening  = OPENING EVERYBODY?                       # hi all
ending   = AND? ENDING EVERYBODY?                   # thanks; and your turn
worth    = SCORE POINTS                             # (30 points)
who      = AND? SUBJECT* WISH? CLITIC*              # I want to; me lo

# Briscola and chiamata

play     = who play:(PLAY | DISCARD) particle? TABLE? (WITH | OF)? cards:some_cards particle? TABLE?
         | who play:PLAY cards:(IN SUIT)            # gioco a coppe
         | cards:cards CLITIC CLITIC? play:PLAY     # l'asso lo gioco
swap     = who swap:SWAP cards:some_cards? FACE_UP? ((FOR | WITH) turned TABLE?)?
turned   = article? FACE_UP (other:some_cards | SOME_CARD)?
         | (other:some_cards | article SOME_CARD) FACE_UP?
pass     = who pass:PASS (TO? THIS ONE?)?           # pass on this one
declare  = who declare:DECLARE (WITH | UNTIL | FOR)? bare_bid
         | who declare:DECLARE cards:card AND? trumps               # chiamo il re, briscola coppe
         | trumps who declare:DECLARE cards:card
bare_bid = cards:some_cards points?                 # the 2 for 70; hearts
         | cards:(IN SUIT)
         | points (WITH cards:card)?
         | trumps
trumps   = THE? (TRUMP | SOME_SUIT) IS? cards:suit  # la briscola è coppe
         | cards:SUIT (IS | AS) TRUMP
points   = (TO | FOR | WITH)? points:SCORE POINTS?

# Burraco: drawing

draw     = who draw:FETCH UP? (source:fetched | pile? cards:cards pile?)? UP?
         | source:(amount? FROM article? (STOCK | PILE) | STOCK)    # one from the stock
         | source:(THE (STOCK | PILE)) CLITIC CLITIC? draw:FETCH    # il monte lo prendo
fetched  = amount source? | source amount?
amount   = article? NEW? ONE? TOP? SOME_CARD        # a card; the top card
         | article? TOP ONE? | ONE | A THIS ONE? | THIS ONE?
         | ALL | article? COUNT? SOME_CARDS
source   = (FROM | OF | IN)? article? (TOP OF? article?)? ALL? (STOCK | PILE) ALL?
         | (FROM | OF)? article TOP? THE_DISCARD
         | FROM? TABLE
pile     = source:source

# Burraco: melding, attaching, discarding and closing

lay_or_discard = (closing (AND | WITH)?)? (lay | discard) ((TO | FOR)? closing)?
               | cards:laid (GOES? target)?         # with no verb: 3 4 5 of hearts; 6h to 2

lay      = laying cards:laid DOWN? (TABLE | target stands_for?)?
         | laying target WITH? cards:laid           # attacco al tris il jolly
         | target laying cards:laid
         | who lay:ATTACH target:(article? meld) WITH cards:laid    # extend the run with the 6
         | who lay:PLAY cards:cards target          # throw the 6 on the run
         | cards:laid CLITIC CLITIC? lay:LAY DOWN? target?
laying   = who lay:LAY DOWN? TABLE? WITH?

discard  = who discard:DISCARD particle? onto_pile? discarded? particle? (onto_pile | TABLE)?
         | who discard:PLAY ((AWAY | onto_pile) discarded | discarded (AWAY | onto_pile))
         | cards:cards CLITIC CLITIC? discard:DISCARD AWAY?
         | cards:cards GOES? discard:TO article? PILE               # the 9 to the pile
         | discard:AWAY cards:(THE card)                            # via il nove
discarded = cards:some_cards | last_card cards:cards?
last_card = article? TOP? SOME_CARD | article TOP
onto_pile = TO article? (PILE | THE_DISCARD)

closing  = who closes:CLOSE AWAY?
close    = closing (WITH? (discarded | cards:laid target?))?

# With a closed pile: take and meld 5h 6h 7h; take the pile with 6h 7h
take_and_lay = who takes:TAKE UP? (article? ALL? PILE)?
               ( (TO | FOR)? laying cards:laid? target? (AND closing)?
               | helped:WITH cards:laid target? )

# A meld on the table

target   = target:( TO article? meld
                  | (SOME_MELD | shape) SOME_MELD? NUMBER           # run 2
                  | WITH article RANKS                              # with the other kings
                  | INSTEAD THE? RANK )                             # in place of the joker
meld     = NUMBER (THE SUIT? shape suit? | SUIT)?   # to 2; to 2 (the spade run)
         | PLACE ONE?                               # to the second
         | content (SOME_MELD | shape)?             # to the kings; to the 3-4-5 run
         | SUIT                                     # to the hearts
         | PLACE? NATURAL? SUIT? (SOME_MELD | shape) PLACE? NATURAL? (SOME_MELD? NUMBER)?
           suit? ((OF | WITH | MADE_OF)? article? content)?
content  = (range | COUNT? face suit?) ((AND | DASH)? face suit?)*

# Cards

laid     = some_cards
         | heading ((OF | WITH | MADE_OF)? cards)?  # a run of hearts, 3 4 5; tris di re
         | cards (AS | IN)? article? NEW? (shape | SOME_MELD) (WITH cards)?
heading  = article? NEW? NATURAL? SUIT? (shape | SOME_MELD) NEW? NATURAL? suit?
shape    = RUN | SET | BURRACO

some_cards  = cards | only_a_suit
only_a_suit = article? suit_word SOME_CARD? | article? SOME_CARD suit
cards    = (article? suit_word)? item ((AND | WITH | DASH)? item)*
item     = card (AND? suit)* | range                # the king of hearts and spades
card     = article? COUNT? NATURAL? face NATURAL? (suit NATURAL?)? stands_for?
range    = FROM? article? range_end (UNTIL | SPAN) article? range_end
range_end = RANK suit? | CARD
face     = RANK | RANKS | CARD
suit     = (OF | IN)? suit_word
suit_word = SUIT | TRUMP
stands_for = (AS | INSTEAD) stand_in:(article? (RANK suit? | CARD))  # the joker as the 5
           | (OF | FROM) stand_in:WILD                              # o 2 de curinga

article  = (ALL OF?)? (THE | A | PLURAL | THIS) THIS? | ALL
particle = DOWN | AWAY
""")


def ways_to_read(words: Sequence[Word], rule: str) -> list[Way]:
    """Each way in which the words fit the rule, as a label for each word."""
    return _RULES.ways(rule, [word.roles for word in words])


def first_misfit(words: Sequence[Word], rule: str) -> Word:
    """The word at which a text stops fitting the rule. It is the last, if the text is cut short."""
    fitting = _RULES.words_that_fit(rule, [word.roles for word in words])
    return words[min(fitting, len(words) - 1)]
