"""A brute-force referee of Burraco melds. Model-written, from the rules alone.

Its author saw none of the library's code. It tries every card as the wild and every place for
each ace, and keeps the readings that the rules allow.

    >>> meld = new_meld("2h 3h 4h 5h 6h 7h 8h")
    >>> points(meld), bonus(meld)
    (55, 200)
    >>> meld = attach(meld, ["10h"])
    >>> " ".join(meld.cards), points(meld), bonus(meld)
    ('3h 4h 5h 6h 7h 8h 2h 10h', 65, 100)

`new_meld` and `attach` give None for a refusal; `judge` does a whole history at once. Options
are a dict with keys of DEFAULTS. The scoring numbers may be flat, or nested under "scoring";
a bool under "semi_clean" is the rule, and a number the bonus. Other keys are ignored. What
depends on the rest of the table (duplicate sets, dead ends, the pile) is not judged.

Where the rules are ambiguous:

1. Several cards attached at once. The rules do not say whether they are judged together or one
   by one. `attach` accepts them if some order of single cards does; `attach_at_once` judges
   them together, and so may differ where the run would be laid out afresh between two cards.
2. "The end that grades better", for an ace, under `strict_semi_clean` or `semi_clean=False`.
   A layout "depends only on which cards it holds", so the default grades decide here. Then
   `Ah JK 3h ... Kh` lies ace low, and is dirty under `strict_semi_clean`, though it would be
   semi-clean ace high. The option "ace_by_options" gives the other reading.
3. Under `ace_to_ace`, a wild may lie in an ace's place in a run of fourteen, as it may without
   the option. That run is full, so it does not take the second ace.
4. The natural 2 of `Ah 2h 3h` is not at an end, so it never becomes wild. Nor does that of
   `2h 3h JK 5h` when `4h` frees the joker, since the joker stays a wild.
5. `royal_bonuses` gives 250 to a clean set of exactly eight. With a wild added it falls to 150.
6. `run_of_14=None` falls back on `run_of_13`, and that on `clean`.
7. A third copy of a card, or a joker under `jokers=False`, is refused here. The rules only say
   that the pack has none, so a library may accept such a meld in isolation.
"""

from collections import Counter, namedtuple
from itertools import product

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
LOW_ACE, HIGH_ACE = 1, 14
GRADES = [None, "dirty", "semi_clean", "clean"]
SCORING = {
    "joker": 30, "two": 20, "ace": 15, "high": 10, "low": 5,
    "dirty": 100, "semi_clean": 150, "clean": 200, "run_of_13": None, "run_of_14": None,
}  # fmt: skip
DEFAULTS = {
    "sets": "any",
    "semi_clean": True,
    "strict_semi_clean": False,
    "royal_bonuses": False,
    "ace_to_ace": False,
    "jokers": True,
    "ace_by_options": False,
    "scoring": SCORING,
}

# `cards` is in order. `wild` is the index of the card that acts as wild, or None. `start` is
# the place of a run's first card, from 1 (the low ace) to 14 (the high ace); None for a set.
Meld = namedtuple("Meld", "kind cards wild start")


def _options(options):
    rules = {**DEFAULTS, "scoring": dict(SCORING)}
    for key, value in (options or {}).items():
        if key == "scoring":
            rules["scoring"].update(value)
        elif key in SCORING and not isinstance(value, bool):
            rules["scoring"][key] = value
        else:
            rules[key] = value
    return rules


def _cards(cards):
    cards = cards.split() if isinstance(cards, str) else list(cards)
    for card in cards:
        if card != "JK" and (card[:-1] not in RANKS or card[-1] not in "cdhs"):
            raise ValueError(f"not a card: {card!r}")
    return cards


def _rank(card):
    return "JK" if card == "JK" else card[:-1]


def _can_be_wild(card):
    return _rank(card) in ("JK", "2")


def _places(card):
    """Where a card may lie as itself."""
    return (LOW_ACE, HIGH_ACE) if _rank(card) == "A" else (RANKS.index(_rank(card)) + 1,)


def _readings(cards, rules):
    """Every way to lay the cards as a set or a run."""
    jokers = 4 if rules["jokers"] else 0
    if len(cards) < 3 or any(n > (jokers if c == "JK" else 2) for c, n in Counter(cards).items()):
        return
    for wild in [None, *sorted(set(filter(_can_be_wild, cards)))]:
        naturals = sorted(cards)
        if wild:
            naturals.remove(wild)
        if "JK" not in naturals:
            yield from _sets(naturals, wild, rules)
            yield from _runs(naturals, wild, rules)


def _sets(naturals, wild, rules):
    ranks = {_rank(card) for card in naturals}
    allowed = {"any": set(RANKS) - {"2"}, "aces_and_threes": {"A", "3"}, "none": set()}
    if len(ranks) == 1 and ranks <= allowed[rules["sets"]]:
        if wild:
            yield Meld("set", (*naturals, wild), len(naturals), None)
        else:
            yield Meld("set", tuple(naturals), None, None)


def _runs(naturals, wild, rules):
    size = len(naturals) + bool(wild)
    aces = sum(_rank(card) == "A" for card in naturals)
    if len({card[-1] for card in naturals}) > 1:
        return
    if aces > (2 if rules["ace_to_ace"] and size == 14 else 1):
        return
    for places in product(*map(_places, naturals)):
        row = dict(zip(places, naturals))
        if len(row) < len(naturals):
            continue
        for start in range(LOW_ACE, HIGH_ACE - size + 2):
            span = range(start, start + size)
            if all(place in span for place in row):
                gap = next((place - start for place in span if place not in row), None)
                yield Meld("run", tuple(row.get(place, wild) for place in span), gap, start)


def _naturals(run):
    """The run's natural cards, by place."""
    return {run.start + i: card for i, card in enumerate(run.cards) if i != run.wild}


def _locked(run):
    return run.wild not in (None, 0, len(run.cards) - 1)


def new_meld(cards, options=None):
    """The meld as it lies, or None if the cards are no meld."""
    rules = _options(options)

    def preference(meld):
        if meld.kind == "set":
            return ()
        better = -GRADES.index(grade(meld, rules if rules["ace_by_options"] else None))
        return meld.wild is not None, better, HIGH_ACE in _naturals(meld), meld.start

    return min(_readings(_cards(cards), rules), key=preference, default=None)


def _follows(old, new, added):
    """Whether the run `new` moves only those cards of `old` that may move."""
    stay, now = _naturals(old), _naturals(new)
    if old.wild is None and old.start == 2:
        del stay[2]  # A natural 2 at the end of a run with no wild may become its wild.
    if any(now.get(place) != card for place, card in stay.items()):
        return False
    if _locked(old):
        place = old.start + old.wild
        if place in now:
            return now[place] in added
        return new.cards[new.wild] == old.cards[old.wild]
    return True


def attach_at_once(meld, cards, options=None):
    """The meld with all the cards, judged together, or None."""
    added = _cards(cards)
    together = [*meld.cards, *added]
    for new in _readings(together, _options(options)):
        if added and new.kind == meld.kind and (new.kind == "set" or _follows(meld, new, added)):
            return new_meld(together, options)
    return None


def attach(meld, cards, options=None):
    """The meld with the cards, if some order attaches them one by one, or None."""
    cards = _cards(cards)
    reached = {(meld, tuple(sorted(cards)))} if cards else set()
    for _ in cards:
        reached = {
            (after, rest[:i] + rest[i + 1 :])
            for before, rest in reached
            for i, card in enumerate(rest)
            if (after := attach_at_once(before, [card], options))
        }
    return next((after for after, _ in reached), None)


def grade(meld, options=None):
    """None below seven cards; else "dirty", "semi_clean" or "clean"."""
    rules, size = _options(options), len(meld.cards)
    if size < 7:
        return None
    if meld.wild is None:
        return "clean"
    if meld.kind == "set":
        semi = size == 8 if rules["strict_semi_clean"] else size >= 8
    else:
        semi = max(meld.wild, size - 1 - meld.wild) >= 7
        semi = semi and not (rules["strict_semi_clean"] and _locked(meld))
    return "semi_clean" if semi and rules["semi_clean"] else "dirty"


def points(meld, options=None):
    """The value of the meld's cards, without its bonus."""
    scoring = _options(options)["scoring"]
    kinds = {"JK": "joker", "2": "two", "A": "ace", **dict.fromkeys("34567", "low")}
    return sum(scoring[kinds.get(_rank(card), "high")] for card in meld.cards)


def bonus(meld, options=None):
    """The meld's bonus as a burraco, or 0."""
    rules, size, name = _options(options), len(meld.cards), grade(meld, options)
    scoring = rules["scoring"]
    if name == "clean":
        if rules["royal_bonuses"] and (meld.kind, size) in (("run", 13), ("set", 8)):
            return 300 if meld.kind == "run" else 250
        for length in (14, 13):
            if size >= length and scoring[f"run_of_{length}"] is not None:
                return scoring[f"run_of_{length}"]
    return scoring[name] if name else 0


def judge(steps, options=None):
    """(points, bonus) after opening `steps[0]` and attaching each later step; None if refused."""
    meld = new_meld(steps[0], options)
    for cards in steps[1:]:
        meld = meld and attach(meld, cards, options)
    return meld and (points(meld, options), bonus(meld, options))
