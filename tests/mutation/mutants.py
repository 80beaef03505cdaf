"""Small changes to the package's source, and a seeded sample of them."""

import ast
import copy
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

OTHER_OPERATOR = {
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
    ast.Is: ast.IsNot,
    ast.IsNot: ast.Is,
    ast.In: ast.NotIn,
    ast.NotIn: ast.In,
    ast.And: ast.Or,
    ast.Or: ast.And,
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.FloorDiv,
    ast.Div: ast.Mult,
    ast.FloorDiv: ast.Mult,
    ast.BitAnd: ast.BitOr,
    ast.BitOr: ast.BitAnd,
    ast.LShift: ast.RShift,
    ast.RShift: ast.LShift,
}


@dataclass(frozen=True)
class Mutant:
    """One piece of one file, replaced. Lines count from 1, and columns are bytes, as in `ast`."""

    path: str
    line: int
    column: int
    end_line: int
    end_column: int
    old: str
    new: str

    @property
    def room(self) -> str:
        """The package's folder that holds the file, or the package itself."""
        return "/".join(Path(self.path).parent.parts[:2])

    def applied_to(self, source: bytes) -> bytes:
        """The changed file. Every other line keeps its number."""
        lines = source.splitlines(keepends=True)
        before = b"".join(lines[: self.line - 1]) + lines[self.line - 1][: self.column]
        after = lines[self.end_line - 1][self.end_column :] + b"".join(lines[self.end_line :])
        padding = "\n" * (self.end_line - self.line)
        return before + f"({self.new}{padding})".encode() + after

    def __str__(self) -> str:
        return f"{self.path}:{self.line}:{self.column}: {self.old[:70]} -> {self.new[:70]}"


def mutants_of(root: Path, path: str) -> Iterator[Mutant]:
    """Every mutant of a file. A file of kernels has none: Numba's cache would hide them."""
    tree = ast.parse((root / path).read_bytes())
    if _has_kernels(tree):
        return
    for node in _nodes_that_run(tree):
        for changed in _changes(node):
            place = (node.lineno, node.col_offset, node.end_lineno, node.end_col_offset)
            yield Mutant(path, *place, old=ast.unparse(node), new=ast.unparse(changed))


def sample(mutants: Iterable[Mutant], size: int, seed: int) -> list[Mutant]:
    """Mutants from each room in turn, so that a run which is cut short is still even."""
    by_room = defaultdict(list)
    for mutant in mutants:
        by_room[mutant.room].append(mutant)
    numbered = []
    for room, found in sorted(by_room.items()):
        Random(f"{seed}/{room}").shuffle(found)
        numbered += enumerate(found)
    numbered.sort(key=lambda pair: pair[0])
    return [mutant for _, mutant in numbered[:size]]


def _has_kernels(tree: ast.Module) -> bool:
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    decorators = [ast.unparse(it) for function in functions for it in function.decorator_list]
    return any("kernel" in name or "njit" in name for name in decorators)


def _nodes_that_run(node: ast.AST) -> Iterator[ast.AST]:
    """The node and those under it, without annotations, decorators' arguments and f-strings."""
    if isinstance(node, ast.JoinedStr):
        return
    yield node
    for field, value in ast.iter_fields(node):
        if field in ("annotation", "returns", "decorator_list"):
            continue
        children = value if isinstance(value, list) else [value]
        for child in children:
            if isinstance(child, ast.AST):
                yield from _nodes_that_run(child)


def _changes(node: ast.AST) -> Iterator[ast.AST]:
    """The expressions that can stand in the node's place."""
    match node:
        case ast.Compare():
            for index, operator in enumerate(node.ops):
                changed = copy.deepcopy(node)
                changed.ops[index] = OTHER_OPERATOR[type(operator)]()
                yield changed
        case ast.BinOp() | ast.BoolOp() if type(node.op) in OTHER_OPERATOR:
            changed = copy.deepcopy(node)
            changed.op = OTHER_OPERATOR[type(node.op)]()
            yield changed
        case ast.UnaryOp(op=ast.Not() | ast.USub() | ast.Invert()):
            yield node.operand
        case ast.IfExp():
            yield ast.IfExp(node.test, body=node.orelse, orelse=node.body)
        case ast.Constant(value=bool()):
            yield ast.Constant(not node.value)
        case ast.Constant(value=int() | float()):
            yield ast.Constant(node.value + 1)
        case ast.Expr(value=ast.Call()) | ast.AugAssign() | ast.Raise() | ast.Break():
            yield ast.Constant(None)  # the statement is dropped
