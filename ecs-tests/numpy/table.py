"""Prints the table that NumPyTest reads: one call on each line, with what NumPy makes of it.

    python table.py > ../src/test/resources/dev/lanes/tests/bulk/numpy.jsonl

A call is applied to each row on its own, so that shapes broadcast as the shapes of rows.
"""

import itertools
import json

import numpy as np

ROWS = 2
SHAPES = [(), (1,), (2,), (3,), (1, 3), (2, 1), (2, 3), (1, 1, 3), (2, 1, 2)]
REALS = ["float32", "float64"]
INTEGERS = ["int32", "int64"]
SPECIAL = [0.0, -0.0, 0.5, -0.5, 1.5, 2.5, 1, -1, np.nan, np.inf, -np.inf, 1e-40, 3e38]

random = np.random.default_rng(16)


def operand(dtype, shape, low=-40, high=40, is_nonzero=False):
    full = (ROWS, *shape)
    if dtype == "bool":
        return random.random(full) < 0.5
    if dtype in INTEGERS:
        values = random.integers(low, high, full)
        return np.where(is_nonzero & (values == 0), 7, values).astype(dtype)
    ordinary = np.round(random.uniform(low, high, full), 2)
    return np.where(random.random(full) < 0.15, random.choice(SPECIAL, full), ordinary).astype(dtype)


def describe(array):
    values = [str(value) for value in array.flat]
    return {"dtype": str(array.dtype), "shape": array.shape[1:], "values": " ".join(values)}


def record(name, call, arrays, numbers=None):
    """`numbers` follow the fields, and a list among them is one array argument."""
    numbers = numbers or []
    try:
        with np.errstate(all="ignore"):
            rows = [call(*(np.array(a[row]) for a in arrays), *numbers) for row in range(ROWS)]
        result = describe(np.stack(rows))
    except ValueError:
        result = None
    case = {"call": name, "fields": list(map(describe, arrays)), "numbers": numbers, "result": result}
    print(json.dumps(case, separators=(",", ":")))


def in_place(function):
    return lambda target, *others: function(target, *others, out=target)


def with_constants(function):
    return lambda target, values: function(target, np.array(values, target.dtype), out=target)


def assign(target, source):
    np.copyto(target, source)
    return target


def assign_where(target, mask, source):
    np.copyto(target, source, where=mask)
    return target


def where_true(function):
    return lambda target, mask, values: function(
        target, np.array(values, target.dtype), out=target, where=mask
    )


def lerp(target, goal, share):
    return np.add(target, (goal - target) * share, out=target)


def normalize(row):
    length = np.sqrt(np.sum(row * row))
    return row if length == 0 else row / length


def some_shapes(count, arity):
    return [[SHAPES[i] for i in random.integers(len(SHAPES), size=arity)] for _ in range(count)]


def broadcasting():
    for left, right in itertools.product(SHAPES, SHAPES):
        record("subtract", in_place(np.subtract), [operand("float32", left), operand("float32", right)])
        record("set", assign, [operand("int32", left), operand("int32", right)])
        record("lessThan", np.less, [operand("int64", left), operand("int64", right)])
    for first, second, third in some_shapes(60, 3):
        mask = operand("bool", second)
        record("setWhere", assign_where, [operand("int32", first), mask, operand("int32", third)])
        record("select", np.where, [mask, operand("float32", first), operand("float32", third)])
    for left, right in some_shapes(12, 2):
        record("and", np.logical_and, [operand("bool", left), operand("bool", right)])
        record("or", np.logical_or, [operand("bool", left), operand("bool", right)])


def functions():
    unary = {"abs": np.abs, "negate": np.negative, "sign": np.sign}
    real = {name: getattr(np, name) for name in "sqrt floor ceil rint sin cos tan exp log".split()}
    binary = {name: getattr(np, name) for name in "add multiply minimum maximum remainder".split()}
    comparisons = {
        "atMost": np.less_equal,
        "greaterThan": np.greater,
        "atLeast": np.greater_equal,
        "equalTo": np.equal,
    }
    real_binary = {"divide": np.divide, "atan2": np.arctan2, "hypot": np.hypot, "pow": np.power}
    bits = {"bitwiseAnd": np.bitwise_and, "bitwiseOr": np.bitwise_or, "bitwiseXor": np.bitwise_xor}
    counted = {"pow": np.power, "shiftLeft": np.left_shift, "shiftRight": np.right_shift}
    for dtype in REALS + INTEGERS:
        is_real = dtype in REALS
        for name, function in (unary | (real if is_real else {"invert": np.invert})).items():
            record(name, function, [operand(dtype, (2, 3))])
            if is_real:
                record(name, function, [np.resize(np.array(SPECIAL, dtype), (ROWS, 7))])
        for name, function in (binary | (real_binary if is_real else bits)).items():
            for right in [(2, 3), (2, 1), (2,)]:
                arrays = [operand(dtype, (2, 3)), operand(dtype, right, -4, 4, is_nonzero=True)]
                record(name, in_place(function), arrays)
            for constants in [[3], [2, -1, 5], [1, 2]]:
                record(name, with_constants(function), [operand(dtype, (2, 3))], [constants])
        for name, function in {"addWhere": np.add, "multiplyWhere": np.multiply}.items():
            for shape in [(2, 3), (2, 1), (2,)]:
                arrays = [operand(dtype, (2, 3)), operand("bool", shape)]
                record(name, where_true(function), arrays, [[-1, 0, 3]])
        record("outside", lambda a, low, high: (a < low) | (a > high), [operand(dtype, (7,), -3, 3)], [-1, 1])
        for name, function in comparisons.items():
            record(name, function, [operand(dtype, (2, 1), -2, 2), operand(dtype, (3,), -2, 2)])
        for name, function in ({} if is_real else counted).items():
            record(name, in_place(function), [operand(dtype, (2, 3)), operand(dtype, (3,), 0, 5)])
    for dtype, shape in itertools.product(REALS, [(), (3,), (2, 3)]):
        rows = operand(dtype, shape)
        rows[0] = 0
        record("normalize", normalize, [rows])
        record("lerp", lerp, [operand(dtype, (3,)), operand(dtype, (3,)), operand(dtype, shape, 0, 1)])


def reductions():
    for shape, axis in itertools.product([(3,), (2, 3), (2, 1, 2)], [-3, -1, 0, 1, 2]):
        for name, dtype in itertools.product(["sum", "mean", "min", "max"], ["float32", "int32"]):
            record(name, getattr(np, name), [operand(dtype, shape)], [axis])
        for name in ["any", "all"]:
            record(name, getattr(np, name), [operand("bool", shape)], [axis])


def views():
    def cut(row, axis, start, end):
        return np.take(row, range(start, end), axis)

    for numbers in [[0, 1, 2], [1, 0, 2], [1, 1, 3], [-1, 2, 3], [2, 0, 1]]:
        record("slice", cut, [operand("int32", (2, 3))], numbers)
    for shape in [[6], [3, 2], [2, 3, 1], [4], []]:
        record("reshape", np.reshape, [operand("int32", (2, 3))], [shape])
    targets = {"toFloats": "float32", "toDoubles": "float64", "toInts": "int32", "toLongs": "int64"}
    for source, (name, target) in itertools.product(REALS + INTEGERS + ["bool"], targets.items()):
        values = np.round(random.uniform(-2e9, 2e9, (ROWS, 3)) / [1, 1e8, 4e9], 3).astype(source)
        record(name, lambda row: row.astype(target), [values])


if __name__ == "__main__":
    broadcasting()
    functions()
    reductions()
    views()
