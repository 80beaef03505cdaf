"""The values that a field of `Rules` may have."""

import inspect
from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin

import attrs

from cardrules._core.arguments import as_int, from_numpy
from cardrules._core.json_values import Option
from cardrules._core.messages import Message, sentence
from cardrules._core.quoting import listing, quote
from cardrules.errors import SetupError

T = TypeVar("T")

_MOST_LISTED = 5


def choices(values: Iterable[object]) -> dict[str, tuple[object, ...]]:
    """The `metadata` of an option with one of these values. A `bool` or a `Literal` needs none."""
    return {"choices": tuple(values)}


def choices_of(field: "attrs.Attribute[Any]") -> Sequence[Any]:
    """The values of an option. A field that a user's subclass has added may have none."""
    annotation: object = field.type
    if get_origin(annotation) is Literal:
        return get_args(annotation)
    if annotation is bool:
        return (False, True)
    return tuple(field.metadata.get("choices", ()))


class OptionsSignature:
    """The `__signature__` of a `Rules`, which says what each of its numbers may be.

    FastAPI's `Depends` checks a query by the signature, and then calls the class. So it answers
    `?players=9` with the cause, where the class's own error would be a fault of the server.
    """

    def __get__(self, instance: object, cls: type[Any]) -> inspect.Signature:
        fields = attrs.fields_dict(cls)
        signature = inspect.signature(cls.__init__)
        parameters = []
        for name, parameter in list(signature.parameters.items())[1:]:  # after `self`
            if name in fields and fields[name].type is int and choices_of(fields[name]):
                option = Option(name, choices_of(fields[name]))
                parameter = parameter.replace(annotation=Annotated[int, option])
            parameters.append(parameter)
        return signature.replace(parameters=parameters)


def check_choice(value: object, name: str, values: Sequence[T], code: str = "bad_rules") -> T:
    """The one of `values` that a caller's `value` stands for.

    NumPy's numbers will do, and so will the text of an enum's member; 1 for `True` will not.
    """
    number = as_int(value)
    given = from_numpy(value) if number is None else number
    for choice in values:
        is_same_kind = isinstance(given, str) or type(given) is type(choice)
        if is_same_kind and given == choice:
            return choice
    if name == "players":  # the one option that people type themselves, as in "/new 7"
        fault = sentence("The number of players must be {_allowed:or}, not {value:quoted}.")
        raise SetupError(code, Message(fault, _allowed=list(values), value=value))
    raise SetupError(code, f"{name} must be {_described(values)}, not {quote(value)}.")


def _described(values: Sequence[object]) -> str:
    if len(values) > _MOST_LISTED and isinstance(values[0], int):
        return f"a whole number from {values[0]} to {values[-1]}"
    return listing(map(quote, values), "or")
