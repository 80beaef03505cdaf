"""From typed text to words, each with the roles that the lexicon gives it."""

import re
import unicodedata
from collections.abc import Sequence

from cardrules._core.messages import Message
from cardrules._core.quoting import LONGEST_TEXT, quote
from cardrules._text.reading.lexicon import Lexicon, Word, lexicon, number_word
from cardrules._text.roles import EDGES, Role
from cardrules.errors import ParseError

_SAME_AS = {
    "♧": "♣",
    "♢": "♦",
    "♡": "♥",
    "❤": "♥",
    "♤": "♠",
    "🔟": " 10 ",
    "º": "°",
    "ª": "°",
    "\u2019": "'",
    "\u00b4": "'",
    "–": "-",
    "—": "-",
    "➡": "→",
}
_INVISIBLE = "\ufe0e\ufe0f\ufeff\u200b\u200d\u200e\u200f\u2060\u20e3"  # in emoji and pasted text
_TIDY = str.maketrans(_SAME_AS | dict.fromkeys(_INVISIBLE, ""))
_NOT_A_MOVE = "?¿/❓❔🤔🚫⛔❌❎👎🙅"  # marks that ask, offer a choice or deny
_DECORATIONS = ("Pc", "Pe", "Pf", "Pi", "Po", "Ps", "Sk", "So")  # Unicode's categories
_LONGEST_NUMBER = 6  # digits
_OPENING_BRACKETS = ("(", "[", "{")
_CLOSING_BRACKETS = (")", "]", "}")

_PREFIX = re.compile(
    r"""
      /(?P<command>\w+)(@\w+)?              # a chat's command
    | \(?\d{1,3}[.):]\s+(?!\d+[.):])(?=\S)  # the number of a line in a list, but not 3. 4. 5.
    | [-•]\s+                               # a bullet
    """,
    re.VERBOSE,
)
_PIECE = re.compile(
    r"""
      \b(?:10|\w)'[sS]\b                    # 7's
    | \d+°
    | [nN]°
    | [^\W_]+
    | @\w+
    | [:;=]['-]?[()/|]+                     # smileys, whose letter or digit is no card
    | [:;=]-?[bcdopsxBCDOPSX]\b
    | (?<![^\s.,!])[:;=<]-?3+\b
    | [:;]3\Z
    | -+>
    | (?<![^\s(])-\d+                       # a negative number
    | \S | \n
    """,
    re.VERBOSE,
)
_SHOUTED_WORD = re.compile(r"[A-Z]{3}")  # "AH" and "K Q" may only be cards
_SHORT_CARD = re.compile(r"(?:10|\w)[a-z]")
# Ranks with no spaces: one rank repeated, or rising numbers, or rising courts.
_SHORTEST_ROW = 3  # ranks; fewer are a number, or a card
_ROW = re.compile(r"([3-9jqka])\1+|a?2?3?4?5?6?7?8?9?|j?q?k?a?", re.IGNORECASE)
_BEFORE_A_ROW = frozenset({Role.MELD, Role.DOWN, Role.RUN, Role.SET})
_DRAWN_OUT = re.compile(r"(\w\w?)\1+\Z")
_SMALL_TALK = EDGES | {Role.REMARK, Role.PRAISE}


def split_words(text: str, lang: str) -> list[Word]:
    """The words of `text`. Punctuation and emoji leave only a mark on the word after them."""
    if not isinstance(text, str):
        raise TypeError(f"Expected text, not {quote(text)}.")
    if len(text) > LONGEST_TEXT:
        fault = Message("That text is longer than {limit} characters.", limit=LONGEST_TEXT)
        raise ParseError("too_long", fault)
    text = _tidied(text)
    if not text.isprintable():
        for chunk in text.split():
            if any(map(_is_control, chunk)):
                return [Word(chunk.lower())]
    is_shouted = text.isupper() and _SHOUTED_WORD.search(text) is not None
    return _words_in(_PIECE.findall(text), lexicon(lang), is_shouted=is_shouted)


def _tidied(text: str) -> str:
    """The text with one way to write each mark, and with no prefix."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.translate(_TIDY))
    text = text.strip()
    prefix = _PREFIX.match(text)
    if prefix:
        text = prefix.expand(r"\g<command>") + text[prefix.end() :]
    # 3/4/5 and 5;4;3 are lists, where 3/4 may be a choice and ;3 a smiley.
    if text.count("/") > 1:
        text = text.replace("/", ",")
    if text.count(";") > 1:
        text = re.sub(r"(?<=\S);(?=\d)", ",", text)
    return text


def _words_in(pieces: Sequence[str], known: Lexicon, *, is_shouted: bool) -> list[Word]:
    typed = [piece for piece in pieces if piece != "'"]
    lowered = [piece.lower() for piece in typed]
    words: list[Word] = []
    follows_break = False
    is_in_brackets = False
    index = 0
    while index < len(typed):
        piece = typed[index]
        found, length = _look_up(lowered, index, known)
        index += length
        if piece == ")" and not is_in_brackets and words and words[-1].text.isdigit():
            found = [Word(piece)]  # "8)" may be a smiley
        if words and _is_a_row_of_ranks(piece, words[-1]):
            found = [known.words[letter] for letter in piece.lower()]
        if not found:
            follows_break = True
            if piece in _OPENING_BRACKETS:
                is_in_brackets = True
            elif piece in _CLOSING_BRACKETS:
                is_in_brackets = False
            continue
        is_capitalised = piece[0].isupper() and not is_shouted
        for word in found:
            if follows_break or is_in_brackets or is_capitalised:
                word = word.as_typed(follows_break, is_in_brackets, is_capitalised)
            words.append(word)
            follows_break = False
    return words


def _is_a_row_of_ranks(piece: str, before: Word) -> bool:
    """Whether it is ranks with no spaces, where a meld is expected: "meld KKK", "calo 345"."""
    if len(piece) < _SHORTEST_ROW or before.roles.isdisjoint(_BEFORE_A_ROW):
        return False
    return _ROW.fullmatch(piece) is not None


def _look_up(pieces: Sequence[str], index: int, known: Lexicon) -> tuple[list[Word], int]:
    """The longest phrase that starts at `index`, and how many pieces it takes."""
    piece = pieces[index]
    if piece in known.longest_phrase:
        longest = min(known.longest_phrase[piece], len(pieces) - index)
        for length in range(longest, 1, -1):
            phrase = known.words.get(" ".join(pieces[index : index + length]))
            if phrase:
                return [phrase], length
    if piece in known.words:
        return [known.words[piece]], 1
    return _other_words(piece, known), 1


def _other_words(piece: str, known: Lexicon) -> list[Word]:
    """What a piece that the lexicon lacks stands for. Mere decoration stands for nothing."""
    if len(piece) == 1 and _is_decoration(piece):
        return []
    if piece.isascii() and piece.isdigit() and len(piece) <= _LONGEST_NUMBER:
        return [number_word(piece, int(piece))]
    if piece.endswith(">"):
        return [known.words["→"]]
    if piece == "n°":
        return [known.words["#"]]
    if piece.startswith("@") and not piece[1:].isdigit():  # "@2" may be a meld
        return [Word(piece, EDGES | {Role.MENTION})]
    if len(piece) > 1 and piece[0] in ":;=<":  # a smiley
        if piece[-1] in "()/|":
            return []
        return [Word(piece, EDGES)]
    shorter = known.words.get(_DRAWN_OUT.sub(r"\1", piece))  # "ciaooo", "hahahaha"
    if shorter and Role.OPENING in shorter.roles:
        return [Word(piece, shorter.roles & _SMALL_TALK)]
    names = _SHORT_CARD.findall(piece)  # "3h4h"
    cards = [known.words[name] for name in names if name in known.words]
    is_all_cards = "".join(card.text for card in cards if Role.CARD in card.roles) == piece
    if is_all_cards:
        return cards
    return [Word(piece)]


def _is_emoji(mark: str) -> bool:
    """By range, so that it is true also of emoji that are newer than this Python."""
    return "\U0001f100" <= mark <= "\U0001faff"


def _is_control(mark: str) -> bool:
    return unicodedata.category(mark).startswith("C") and not _is_emoji(mark)


def _is_decoration(mark: str) -> bool:
    is_playing_card = "\U0001f0a0" <= mark <= "\U0001f0ff"
    if mark in _NOT_A_MOVE or is_playing_card:
        return False
    return mark == "\n" or _is_emoji(mark) or unicodedata.category(mark) in _DECORATIONS
