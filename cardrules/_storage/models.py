"""Values as fields of a pydantic model. This is imported only when pydantic asks for a schema."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    PlainValidator,
    SerializerFunctionWrapHandler,
    ValidationError,
    WithJsonSchema,
    WrapSerializer,
)
from typing_extensions import TypeAliasType

from cardrules._core.bases import BaseRules
from cardrules._core.cards import Card
from cardrules._core.options import check_choice
from cardrules._core.quoting import quote, safe_text
from cardrules._storage.documents import (
    DOCUMENTS,
    check_kind,
    class_of,
    from_dict,
    is_a,
    write_document,
)
from cardrules._storage.faults import FieldError, Json
from cardrules._storage.fields import read
from cardrules._storage.keys import Annotation, as_object, is_move, write
from cardrules._storage.schemas import schema_in_one_piece, title_of
from cardrules._storage.text import parse_json
from cardrules._text.writing.wording import capitalised
from cardrules.errors import CardRulesError, FormatError


@cache
def as_field(cls: Annotation) -> Annotation:
    """A type that pydantic checks, writes and documents as `cls` is stored."""
    output_schema = schema_in_one_piece(cls)
    input_schema = schema_in_one_piece(cls, is_input=True)
    if is_move(cls):
        input_schema = {"anyOf": [input_schema, {"type": "string"}]}

    def validated(data: object) -> object:
        return _validated(cls, data)

    validated.__name__ = title_of(cls)  # pydantic's errors name a union's member by this
    checked = Annotated[
        Any,
        PlainValidator(validated),
        WrapSerializer(partial(_written, cls)),
        WithJsonSchema(input_schema, mode="validation"),
        WithJsonSchema(output_schema, mode="serialization"),
    ]
    return TypeAliasType(title_of(cls), checked)  # its name is the one in an OpenAPI page


def as_option(name: str, values: Sequence[object]) -> Annotation:
    """A type that pydantic checks as `Rules` checks the option that takes these numbers."""

    def checked(number: int) -> object:
        try:
            return check_choice(number, name, values)
        except CardRulesError as error:
            raise _refusal(BaseRules, number, error) from None

    schema = WithJsonSchema({"type": "integer", "enum": list(values)})
    return Annotated[int, AfterValidator(checked), schema]


def _validated(cls: Annotation, data: object) -> object:
    try:
        if is_a(data, cls):
            return data
        if issubclass(class_of(cls), DOCUMENTS):
            return _read_document(cls, data)
        return _read_part(cls, data)
    except CardRulesError as error:
        raise _refusal(cls, data, error) from None


def _read_document(cls: Annotation, data: Json) -> object:
    if isinstance(data, DOCUMENTS):
        check_kind(data, cls)  # which raises: a value of the right kind has been accepted already
    if isinstance(data, str):  # as a query or a form has it
        data = parse_json(data)
    return from_dict(data, cls)


def _read_part(cls: type, data: Json) -> object:
    if cls is Card and isinstance(data, Mapping):  # a card that is a move
        data = data.get("text")
    try:
        value: object = read(data, cls)
    except FieldError as error:
        if error.path:
            raise error.as_format_error() from None
        raise FormatError("bad_field", capitalised(error.fault)) from None
    return value


def _refusal(cls: Annotation, data: object, error: CardRulesError) -> ValidationError:
    """The error, with nothing in it that JSON cannot hold.

    FastAPI answers with the input and with the attributes of the error. It fails on a NaN in the
    one, and on a card in the other. Pydantic takes a `ValidationError`'s own input as it is.
    """
    plain = type(error)(error.code, str(error))
    plain.__cause__ = error
    shown = safe_text(data) if isinstance(data, str) else quote(data)
    return ValidationError.from_exception_data(
        title_of(cls), [{"type": "value_error", "input": shown, "ctx": {"error": plain}}]
    )


def _written(cls: Annotation, value: object, select: SerializerFunctionWrapHandler) -> Json:
    """The value as plain data, from which `select` drops what `include` and `exclude` say.

    Pydantic does not check a field that is assigned, so a view's field might hold a state.
    """
    if not is_a(value, cls):
        raise TypeError(f"Expected a {title_of(cls)} in this field, not {quote(value)}.")
    if is_move(cls):
        value = as_object(value)
    return select(write_document(value) if isinstance(value, DOCUMENTS) else write(value))
