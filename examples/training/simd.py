"""Two steps on 64 numbers at once, written for LLVM, since Numba's loops take thrice as long."""

from typing import Any

import torch
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from examples.training.compiled import Array

BLOCK = 64
_VECTOR = ir.VectorType(ir.FloatType(), BLOCK)
_LANES = ir.VectorType(ir.IntType(32), BLOCK)


def padded(numbers: Array) -> Array:
    """A copy whose rows are whole blocks, and start where a line of the cache does."""
    *height, width = numbers.shape
    copy = torch.zeros(*height, width + -width % BLOCK).numpy()  # NumPy would not align it
    copy[..., :width] = numbers
    return copy


def _block_at(builder: Any, array: Any, start: Any) -> Any:
    return builder.bitcast(builder.gep(array.data, [start]), _VECTOR.as_pointer())


@intrinsic
def nonzero_mask(typing: Any, row: Any, start: Any) -> Any:
    """A bit for each number of the block from `start` that is not zero."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        array = context.make_array(row)(context, builder, arguments[0])
        block = builder.load(_block_at(builder, array, arguments[1]), align=4)
        is_nonzero = builder.fcmp_ordered("!=", block, _VECTOR(None))
        return builder.bitcast(is_nonzero, ir.IntType(BLOCK))

    return types.int64(row, types.int64), generate


@intrinsic
def add_block(
    typing: Any, layer: Any, indices: Any, values: Any, count: Any, sums: Any, start: Any
) -> Any:
    """To the block of `sums` from `start`, add `count` rows of the layer, each times its value."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        def array(number: int) -> Any:
            return context.make_array(signature.args[number])(context, builder, arguments[number])

        rows, listed, factors, totals = array(0), array(1), array(2), array(4)
        length, offset = arguments[3], arguments[5]
        width = builder.extract_value(rows.shape, 1)
        target = _block_at(builder, totals, offset)
        so_far = builder.load(target, align=4)
        total = cgutils.alloca_once_value(builder, so_far)  # type: ignore[no-untyped-call]
        with cgutils.for_range(builder, length) as loop:
            index = builder.zext(builder.load(builder.gep(listed.data, [loop.index])), width.type)
            place = builder.add(builder.mul(index, width), offset)
            weights = builder.load(_block_at(builder, rows, place), align=4)
            value = builder.load(builder.gep(factors.data, [loop.index]))
            first_lane = builder.insert_element(_VECTOR(None), value, ir.IntType(32)(0))
            every_lane = builder.shuffle_vector(first_lane, first_lane, _LANES(None))
            product = builder.fmul(weights, every_lane, flags=["contract"])
            builder.store(builder.fadd(builder.load(total), product, flags=["contract"]), total)
        builder.store(builder.load(total), target, align=4)

    return types.void(layer, indices, values, types.int64, sums, types.int64), generate
