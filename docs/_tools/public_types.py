"""A griffe extension that writes every type in the reference by its public name, as a link.

A private alias, such as `Cards`, is replaced by what it stands for, and a private base class by its
public subclasses. A type variable leads to the list of them. A call that raises the library's
errors gets a link to their codes.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import griffe

Piece = str | griffe.Expr

_ERROR_CODES = "[What each error code means](../reference/errors.md)"


@dataclass(eq=True, slots=True)
class _Pieces(griffe.Expr):
    """An expression that is only text and names, one after another."""

    pieces: list[Piece]

    def iterate(self, *, flat: bool = True) -> Iterator[Piece]:
        for piece in self.pieces:
            if flat and isinstance(piece, griffe.Expr):
                yield from piece.iterate(flat=True)
            else:
                yield piece


class PublicTypes(griffe.Extension):
    def on_package(self, *, pkg: griffe.Module, **_: Any) -> None:
        self._package = pkg
        self._public_paths: dict[str, list[str]] = {}
        entries = {}
        for exported in _exports(pkg):
            self._public_paths.setdefault(exported.canonical_path, []).append(exported.path)
            for entry in _with_members(exported):
                entries[entry.path] = entry
        # A docstring takes its types from the signature, so the signatures come last.
        for entry in entries.values():
            self._rewrite_docstring(entry)
        for entry in entries.values():
            self._rewrite_signature(entry)

    def _rewrite_docstring(self, entry: griffe.Object) -> None:
        if entry.docstring is None:
            return
        sections = entry.docstring.parsed
        raises_ours = False
        for section in sections:
            if not isinstance(section.value, list):
                continue
            for item in section.value:
                if isinstance(item, griffe.DocstringElement):
                    item.annotation = self._public(item.annotation, entry)
                if isinstance(item, griffe.DocstringParameter):
                    item.value = self._public(item.value, entry)
                if isinstance(item, griffe.DocstringRaise) and self._is_ours(item):
                    raises_ours = True
        if raises_ours:
            sections.append(griffe.DocstringSectionText(_ERROR_CODES))

    def _is_ours(self, error: griffe.DocstringRaise) -> bool:
        return self._find(str(error.annotation)) is not None

    def _rewrite_signature(self, entry: griffe.Object) -> None:
        if isinstance(entry, griffe.Function):
            entry.returns = self._public(entry.returns, entry)
            for parameter in entry.parameters:
                parameter.annotation = self._public(parameter.annotation, entry)
                parameter.default = self._public(parameter.default, entry)
        elif isinstance(entry, griffe.Attribute):
            entry.annotation = self._public(entry.annotation, entry)
            entry.value = self._public(entry.value, entry)

    def _public(self, expression: Piece | None, entry: griffe.Object) -> Piece | None:
        if expression is None:
            return None
        return _Pieces(list(self._pieces(expression, entry)))

    def _pieces(self, expression: Piece, entry: griffe.Object) -> Iterator[Piece]:
        if isinstance(expression, str):
            yield expression
        elif isinstance(expression, _Pieces):
            yield from expression.pieces
        elif isinstance(expression, griffe.ExprName | griffe.ExprAttribute):
            yield from self._name(expression, entry)
        elif _is_annotated(expression):
            assert isinstance(expression, griffe.ExprSubscript)
            assert isinstance(expression.slice, griffe.ExprTuple)
            yield from self._pieces(expression.slice.elements[0], entry)
        else:
            for part in expression:
                yield from self._pieces(part, entry)

    def _name(self, name: griffe.Expr, entry: griffe.Object) -> Iterator[Piece]:
        target = self._find(name.canonical_path)
        if target is None:
            yield name
        elif target.path in self._public_paths:
            yield _link(_nearest(self._public_paths[target.path], entry))
        elif target.parent is not None and target.parent.path in self._public_paths:
            yield str(name)  # a member of a class, such as `Suit.CLUBS`
        elif not isinstance(target, griffe.Attribute):
            yield from self._subclasses(target) or [name]  # check_reference.py reports the name
        elif target.value is None:
            yield "..."
        elif "TypeVar(" in str(target.value):
            letter = target.name.removeprefix("_")[0]  # `M_co` and `_Move` are both shown as `M`
            yield _link(f"TypeVar.{letter}")
        else:
            yield from self._pieces(target.value, entry)

    def _subclasses(self, base: griffe.Object) -> list[Piece]:
        """The public classes that a private base class stands for, as a union."""
        pieces: list[Piece] = []
        for path, public_paths in self._public_paths.items():
            cls = self._find(path)
            if isinstance(cls, griffe.Class) and base in cls.resolved_bases:
                pieces += [" | ", _link(public_paths[0])]
        return pieces[1:]

    def _find(self, path: str) -> griffe.Object | None:
        """The library's object at this path. A docstring may name an error that is not imported."""
        if path.endswith("Error"):
            path = next((known for known in self._public_paths if known.endswith(f".{path}")), path)
        package, _, rest = path.partition(".")
        if package != "cardrules" or not rest:
            return None
        try:
            return _target(self._package[rest])
        except (KeyError, griffe.AliasResolutionError):
            return None


def _exports(module: griffe.Module) -> Iterator[griffe.Object | griffe.Alias]:
    for name in module.exports or ():
        if not module[str(name)].is_module:
            yield module[str(name)]
    for member in module.members.values():
        if isinstance(member, griffe.Module) and not member.name.startswith("_"):
            yield from _exports(member)


def _with_members(exported: griffe.Object | griffe.Alias) -> Iterator[griffe.Object]:
    target = _target(exported)
    yield target
    for name, member in target.all_members.items():
        if name == "__init__" or not name.startswith("_"):
            yield _target(member)


def _target(member: griffe.Object | griffe.Alias) -> griffe.Object:
    return member.final_target if isinstance(member, griffe.Alias) else member


def _is_annotated(expression: griffe.Expr) -> bool:
    is_subscript = isinstance(expression, griffe.ExprSubscript)
    return is_subscript and expression.canonical_path == "typing.Annotated"


def _nearest(paths: list[str], entry: griffe.Object) -> str:
    """Of an object's public paths, the one in the entry's own game, or else the shortest."""
    game = entry.path.split(".")[1]
    own = [path for path in paths if path.split(".")[1] == game and game != "errors"]
    return min(own or paths, key=len)


def _link(path: str) -> griffe.ExprName:
    module, _, name = path.rpartition(".")
    return griffe.ExprName(name, parent=module)
