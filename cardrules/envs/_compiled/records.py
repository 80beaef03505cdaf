"""Records of numbers, declared as classes, so that mypy checks the fields that a kernel names."""

from typing import TYPE_CHECKING, Annotated, Any, ClassVar, TypeAlias, TypeVar, get_args, get_origin

import numpy as np
from numpy.typing import NDArray

from cardrules.envs._compiled.compiling import IS_INTERPRETED

Array: TypeAlias = NDArray[Any]
Int8s: TypeAlias = NDArray[np.int8]
Int16s: TypeAlias = NDArray[np.int16]
Int32s: TypeAlias = NDArray[np.int32]
Int64s: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float32]

# The arrays that a field can be, and the type of their items.
_ITEMS: dict[object, type] = {
    Int8s: np.int8,
    Int16s: np.int16,
    Int32s: np.int32,
    Int64s: np.int64,
    Floats: np.float32,
}

if TYPE_CHECKING:
    _Void = object  # NumPy's stubs forbid a subclass of `void`, though its own `record` is one
else:
    _Void = np.void


class Record(_Void):
    """An item of a structured array. Plain and compiled code both reach its fields by attribute.

    A field is an `int`, a `bool`, a NumPy number, another record, or an array with its shape:
    `hands: Annotated[Int8s, SEATS, HAND_SIZE]`.
    """

    DTYPE: ClassVar[np.dtype[Any]]
    _fields: ClassVar[dict[str, Any]] = {}

    def __init_subclass__(cls) -> None:
        cls._fields = cls._fields | cls.__annotations__
        for name, hint in cls.__annotations__.items():
            setattr(cls, name, _field_property(name, hint))
        fields = [(name, _dtype_of(hint)) for name, hint in cls._fields.items()]
        cls.DTYPE = np.dtype((cls, np.dtype(fields, align=True)))


RecordT = TypeVar("RecordT", bound=Record)


def new_record(cls: type[RecordT]) -> RecordT:
    """A record whose numbers are all 0."""
    record: RecordT = np.zeros(1, cls.DTYPE)[0]
    return record


def copy_record(record: RecordT) -> RecordT:
    copy: RecordT = np.array([record], record.DTYPE)[0]
    return copy


def _field_property(name: str, hint: Any) -> property:
    def read(record: np.void) -> Any:
        value = record[name]
        return hint(value) if hint in (int, bool) else value

    def write(record: np.void, value: Any) -> None:
        record[name] = value

    return property(read, write)


def _dtype_of(hint: Any) -> np.dtype[Any]:
    if get_origin(hint) is Annotated:
        array, *shape = get_args(hint)
        item = _ITEMS[array]
        if IS_INTERPRETED and issubclass(item, np.integer):
            # Compiled code widens a small number before it shifts or adds it, and NumPy does not.
            item = np.int64
        return np.dtype((item, tuple(shape)))
    if hint is int:
        return np.dtype(np.int64)
    dtype: np.dtype[Any] = hint.DTYPE if issubclass(hint, Record) else np.dtype(hint)
    return dtype


class BaseTable(Record):
    """One deal in progress. Each game adds its own fields."""

    rng: np.uint64  # the state of the table's own generator, so that threads play no part
    to_move: int


class BaseLayout(Record):
    """Where each slice of an observation starts. Each game adds a field for each of its own."""

    hand: int
    known: int
    hand_sizes: int
    to_move: int


class BaseCompiledRules(Record):
    """A game's options, and what the plain rules say of its cards, as numbers."""

    at: BaseLayout
    players: int
