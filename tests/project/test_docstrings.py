"""Every public call documents its arguments, its result and its errors."""

import enum
import inspect
import re

import attrs
import pytest

from cardrules import Game
from tests.promises.test_api import NO_PUBLIC_CONSTRUCTOR, public_values


def public_calls():
    """Each function, method and constructor once, with the docstring that the reference shows."""
    calls = {}
    for path, value in public_values():
        if inspect.isfunction(value):
            calls.setdefault(value, (path, value, value.__doc__))
        elif inspect.isclass(value) and value is not Game:  # each game documents its own calls
            for name, method in methods(value):
                calls.setdefault(method, (f"{path}.{name}", method, method.__doc__))
            if has_a_written_constructor(value):
                calls.setdefault(value.__init__, (path, value.__init__, value.__doc__))
    return list(calls.values())


def methods(cls):
    for name, member in inspect.getmembers_static(cls):
        method = getattr(member, "__func__", member)
        is_ours = inspect.isfunction(method) and method.__module__.startswith("cardrules")
        if is_ours and not name.startswith("_") and not is_another_packages_method(cls, name):
            yield name, method


def is_another_packages_method(cls, name):
    """Gymnasium and PettingZoo document the methods of an environment."""
    others = [base for base in cls.__mro__ if not base.__module__.startswith("cardrules")]
    return any(name in vars(base) for base in others)


def has_a_written_constructor(cls):
    """Where attrs writes it, the arguments are the fields, which have their own entries."""
    if issubclass(cls, enum.Enum | Exception) or cls.__name__.endswith(NO_PUBLIC_CONSTRUCTOR):
        return False
    is_written_by_attrs = attrs.has(cls) and not hasattr(cls, "__attrs_init__")
    return inspect.isfunction(cls.__init__) and not is_written_by_attrs


def undocumented(call, docstring):
    """The arguments and the sections that the docstring lacks."""
    text = inspect.cleandoc(docstring or "")
    signature = inspect.signature(call)
    arguments = list(signature.parameters)
    if arguments[:1] in (["self"], ["cls"]) and "." in call.__qualname__:
        del arguments[0]
    listed = re.search(r"^Args:\n((?:    .*\n?)+)", text, re.MULTILINE)
    described = re.findall(r"^    \**(\w+):", listed[1], re.MULTILINE) if listed else []
    missing = [name for name in arguments if name not in described]
    missing += [f"no argument {name}" for name in described if name not in arguments]
    has_a_result = signature.return_annotation not in (None, "None")
    if has_a_result and not re.search(r"^(Returns|Yields):$", text, re.MULTILINE):
        missing.append("Returns")
    # Every call checks its arguments, so one that takes any can raise.
    if arguments and not re.search(r"^Raises:$", text, re.MULTILINE):
        missing.append("Raises")
    return missing


def test_every_public_call_documents_its_arguments_result_and_errors():
    found = {path: undocumented(call, docstring) for path, call, docstring in public_calls()}
    assert len(found) > 100
    faults = [f"{path}: {', '.join(missing)}" for path, missing in found.items() if missing]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("docstring", "missing"),
    [
        ("Add.", ["cards", "Returns", "Raises"]),
        (
            "Add.\n\nArgs:\n    card: One.\n\nReturns:\n    It.",
            ["cards", "no argument card", "Raises"],
        ),
        ("Add.\n\nArgs:\n    cards: Some.\n\nReturns:\n    It.\n\nRaises:\n    TypeError: No.", []),
    ],
)
def test_what_a_docstring_lacks(docstring, missing):
    def add(cards) -> int: ...

    assert undocumented(add, docstring) == missing
