"""Values as fields of a pydantic model. Only pydantic's own call leads here, so it is installed."""

from collections.abc import Mapping
from functools import cache, partial
from typing import Annotated, Any, get_origin

from pydantic import PlainSerializer, PlainValidator, WithJsonSchema
from typing_extensions import TypeAliasType

from cardrules._core.cards import Card
from cardrules._storage.documents import DOCUMENTS, as_expected, document, from_dict
from cardrules._storage.faults import FieldError
from cardrules._storage.fields import check_pieces, read, write
from cardrules._storage.schemas import kinds_of, schema_in_one_piece, title_of


@cache
def as_field(cls: Any) -> Any:
    """A type that pydantic checks, writes and documents as `cls` is stored."""
    schema = WithJsonSchema(schema_in_one_piece(cls))
    checked = Annotated[
        Any, PlainValidator(partial(_validated, cls)), PlainSerializer(_written), schema
    ]
    return TypeAliasType(title_of(cls), checked)  # its name is the one in an OpenAPI page


def _validated(cls: Any, data: Any) -> Any:
    origin = get_origin(cls) or cls
    if issubclass(origin, DOCUMENTS):
        return as_expected(data, cls) if isinstance(data, DOCUMENTS) else from_dict(data, cls)
    if isinstance(data, cls):
        return data
    if cls is Card and isinstance(data, Mapping):  # a card that is a move
        data = data.get("text")
    faults = []
    for kind in kinds_of(cls):
        try:
            value: Any = read(data, kind)
            check_pieces(data, value, None)
        except FieldError as fault:
            faults.append(fault)
        else:
            return value
    raise faults[0].as_format_error()


def _written(value: Any) -> Any:
    return document(value) if isinstance(value, DOCUMENTS) else write(value)
