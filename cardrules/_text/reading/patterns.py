"""Matches words to the rules of `grammar`, in every way that they fit.

It follows all the ways at once, a word at a time, so no text makes it search for long.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from typing import NamedTuple, TypeAlias

import attrs

from cardrules._text.reading.setting import too_many_ways
from cardrules._text.roles import Role

_MOST_WAYS = 48


@attrs.frozen(eq=False)
class _InTurn:
    parts: Sequence["_Pattern"]


@attrs.frozen(eq=False)
class _OneOf:
    choices: Sequence["_Pattern"]


@attrs.frozen(eq=False)
class _AnyNumberOf:
    part: "_Pattern"


@attrs.frozen(eq=False)
class _InSlot:
    slot: str
    part: "_Pattern"


_Pattern: TypeAlias = Role | _InTurn | _OneOf | _AnyNumberOf | _InSlot
_NOTHING = _InTurn(())


class Label(NamedTuple):
    """What one word does, in one way to read the text."""

    slot: str
    role: Role


Way: TypeAlias = tuple[Label, ...]


class Rules:
    """The rules of a grammar, from their text. No rule may contain itself."""

    def __init__(self, text: str) -> None:
        text = re.sub("#.*", "", text)
        _, *names_and_bodies = re.split(r"(\w+)\s+=", text)
        names = names_and_bodies[::2]
        self._bodies: Mapping[str, str] = dict(zip(names, names_and_bodies[1::2], strict=True))
        self._patterns: dict[str, _Pattern] = {}

    def ways(self, rule: str, words: Sequence[frozenset[Role]]) -> list[Way]:
        """Each way in which words with these roles fit the rule, from the first to the last."""
        # Forwards, find what could be left to match after each word.
        left: tuple[_Rest | None, ...] = (_rest(self._rule(rule), "", _THE_END),)
        steps = []
        for roles in words:
            left, step = _step(left, roles)
            if not left:
                return []
            steps.append(step)
        _, last = _step(left, _END_OF_TEXT)

        # Backwards, follow only the ways that reach the end.
        ways: dict[tuple[_Rest, Way], None] = {(rest, ()): None for rest, _ in last.get(None, ())}
        for step in reversed(steps):
            ways = {
                (before, (label, *way)): None for rest, way in ways for before, label in step[rest]
            }
            if len(ways) > _MOST_WAYS:
                raise too_many_ways()
        return [way for _, way in ways]

    def words_that_fit(self, rule: str, words: Sequence[frozenset[Role]]) -> int:
        """How many of the words, from the first, could begin a text that fits the rule."""
        left: tuple[_Rest | None, ...] = (_rest(self._rule(rule), "", _THE_END),)
        for count, roles in enumerate(words):
            left, _ = _step(left, roles)
            if not left:
                return count
        return len(words)

    def _rule(self, name: str) -> _Pattern:
        if name not in self._patterns:
            tokens = re.findall(r"\w+:?|\S", self._bodies[name])
            self._patterns[name] = self._choices([")", *reversed(tokens)])
        return self._patterns[name]

    def _choices(self, tokens: list[str]) -> _Pattern:
        """Read up to a closing bracket. The next token is the list's last."""
        choices: list[list[_Pattern]] = [[]]
        while tokens[-1] != ")":
            if tokens[-1] == "|":
                tokens.pop()
                choices.append([])
            choices[-1].append(self._part(tokens))
        tokens.pop()
        return _OneOf([_InTurn(parts) for parts in choices])

    def _part(self, tokens: list[str]) -> _Pattern:
        token = tokens.pop()
        part: _Pattern
        if token.endswith(":"):
            return _InSlot(token.removesuffix(":"), self._part(tokens))
        if token == "(":
            part = self._choices(tokens)
        elif token.isupper():
            part = Role[token]
        else:
            part = self._rule(token)

        if tokens[-1] == "?":
            tokens.pop()
            return _OneOf([part, _NOTHING])
        if tokens[-1] == "*":
            tokens.pop()
            return _AnyNumberOf(part)
        return part


class _Rest:
    """What is still to be matched: a pattern in a slot, and then the rest after it."""

    def __init__(self, pattern: _Pattern, slot: str, then: "_Rest | None") -> None:
        self.pattern = pattern
        self.slot = slot
        self.then = then

    @cached_property
    def steps(self) -> Mapping[Role, Sequence[tuple[Label, "_Rest | None"]]]:
        """For each role that the next word may have: its label, and what is left after it."""
        steps: dict[Role, list[tuple[Label, _Rest | None]]] = {}
        for rest in dict.fromkeys(self._starts()):
            assert isinstance(rest.pattern, Role)
            steps.setdefault(rest.pattern, []).append((Label(rest.slot, rest.pattern), rest.then))
        return steps

    def _starts(self) -> Iterator["_Rest"]:
        """The same, as choices that each start with a role."""
        pattern = self.pattern
        if isinstance(pattern, Role):
            yield self
            return
        assert self.then is not None  # the end of the text comes last
        if isinstance(pattern, _InTurn):
            rest = self.then
            for part in reversed(pattern.parts):
                rest = _rest(part, self.slot, rest)
            yield from rest._starts()
        elif isinstance(pattern, _OneOf):
            for choice in pattern.choices:
                yield from _rest(choice, self.slot, self.then)._starts()
        elif isinstance(pattern, _AnyNumberOf):
            yield from _rest(pattern.part, self.slot, self)._starts()
            yield from self.then._starts()
        else:
            yield from _rest(pattern.part, pattern.slot, self.then)._starts()


_rest = cache(_Rest)  # one object for each, so that ways which meet again are followed once
_THE_END = _rest(Role.END, "", None)
_END_OF_TEXT = frozenset({Role.END})

_Step: TypeAlias = Mapping[_Rest | None, Sequence[tuple[_Rest, Label]]]
"""For what is left after a word: what was left before it, and the word's label."""


@lru_cache(maxsize=8192)
def _step(
    left: tuple[_Rest | None, ...], roles: frozenset[Role]
) -> tuple[tuple[_Rest | None, ...], _Step]:
    """What is left after one more word, and how each is reached."""
    step: dict[_Rest | None, list[tuple[_Rest, Label]]] = {}
    for rest in left:
        assert rest is not None
        for role in sorted(roles):  # a set's order differs between processes
            for label, then in rest.steps.get(role, ()):
                step.setdefault(then, []).append((rest, label))
    return tuple(step), step
