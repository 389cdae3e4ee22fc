/** How one element is stored. */
interface Dtype<T> {
  readonly bytes: number;
  /** What fits, to end the sentence of an error. */
  readonly wanted: string;
  fits(value: T): boolean;
  read(state: DataView, at: number): T;
  write(state: DataView, at: number, value: T): void;
}

function integer(bytes: 1 | 2 | 4, signed: boolean): Dtype<number> {
  const spare = 32 - bytes * 8;
  const min = signed ? -(2 ** (bytes * 8 - 1)) : 0;
  const max = min + 2 ** (bytes * 8) - 1;
  return {
    bytes,
    wanted: `a whole number from ${min} to ${max}`,
    fits: (value) => Number.isInteger(value) && value >= min && value <= max,
    read(state, at) {
      const bits =
        bytes === 4
          ? state.getUint32(at, true)
          : bytes === 2
            ? state.getUint16(at, true)
            : state.getUint8(at);
      return signed ? (bits << spare) >> spare : bits;
    },
    write(state, at, value) {
      if (bytes === 4) {
        state.setUint32(at, value, true);
      } else if (bytes === 2) {
        state.setUint16(at, value, true);
      } else {
        state.setUint8(at, value);
      }
    },
  };
}

const BOOL: Dtype<boolean> = {
  bytes: 1,
  wanted: "true or false",
  fits: (value) => typeof value === "boolean",
  read(state, at) {
    const code = state.getUint8(at);
    expectSound(code <= 1, "a boolean is neither 0 nor 1");
    return code === 1;
  },
  write: (state, at, value) => state.setUint8(at, value ? 1 : 0),
};

const INT64: Dtype<bigint> = {
  bytes: 8,
  wanted: "a bigint from -(2n ** 63n) to 2n ** 63n - 1n",
  fits: (value) => typeof value === "bigint" && BigInt.asIntN(64, value) === value,
  read: (state, at) => state.getBigInt64(at, true),
  write: (state, at, value) => state.setBigInt64(at, value, true),
};

// Engines and processors make different NaNs, and equal states must have equal bytes.
const FLOAT32: Dtype<number> = {
  bytes: 4,
  wanted: "a number that does not overflow a 32-bit float",
  fits: (value) =>
    typeof value === "number" && Number.isFinite(value) === Number.isFinite(Math.fround(value)),
  read: (state, at) => state.getFloat32(at, true),
  write: (state, at, value) =>
    Number.isNaN(value) ? state.setUint32(at, 0x7fc00000, true) : state.setFloat32(at, value, true),
};

const FLOAT64: Dtype<number> = {
  bytes: 8,
  wanted: "a number",
  fits: (value) => typeof value === "number",
  read: (state, at) => state.getFloat64(at, true),
  write: (state, at, value) =>
    Number.isNaN(value)
      ? state.setBigUint64(at, 0x7ff8000000000000n, true)
      : state.setFloat64(at, value, true),
};

const ENTITY: Dtype<Entity> = {
  ...integer(4, false),
  wanted: "a reference to an entity, as an unsigned number, or 0",
  fits: (value) => Number.isInteger(value) && (value === 0 || (value > 0xffff && value < 2 ** 32)),
};

function enumeration<T extends string>(constants: readonly T[]): Dtype<T | null> {
  return {
    bytes: 2,
    wanted: `null or one of [${constants.join(", ")}]`,
    fits: (value) => value === null || constants.includes(value),
    read(state, at) {
      const code = state.getUint16(at, true);
      expectSound(code <= constants.length, "an enum has no such constant");
      return constants[code - 1] ?? null;
    },
    write: (state, at, value) =>
      state.setUint16(at, value === null ? 0 : constants.indexOf(value) + 1, true),
  };
}

const DTYPES = {
  BOOL,
  INT8: integer(1, true),
  INT16: integer(2, true),
  INT32: integer(4, true),
  INT64,
  UINT8: integer(1, false),
  UINT16: integer(2, false),
  UINT32: integer(4, false),
  FLOAT32,
  FLOAT64,
  ENTITY,
  ENUM: enumeration,
};

const SCALAR: readonly number[] = [];

/** The elements of one field in a row. Its defaults repeat to fill its shape. */
class Field<T> {
  private readonly name: string;
  private readonly dtype: Dtype<T>;
  private readonly inRow: number;
  private readonly shape: readonly number[];
  private readonly defaults: readonly T[];

  constructor(name: string, dtype: Dtype<T>, inRow: number, shape: number[], defaults: T[]) {
    this.name = name;
    this.dtype = dtype;
    this.inRow = inRow;
    this.shape = shape;
    this.defaults = defaults;
  }

  get(state: DataView, row: number, indexes = SCALAR): T {
    return this.dtype.read(state, this.locate(row, indexes));
  }

  set(state: DataView, row: number, value: T, indexes = SCALAR): void {
    const at = this.locate(row, indexes);
    if (!this.dtype.fits(value)) {
      throw new StateError(
        "BadValue",
        `${this.name} cannot hold the ${typeof value} ${String(value)}. Give ${this.dtype.wanted}.`,
      );
    }
    this.dtype.write(state, at, value);
  }

  reset(state: DataView, row: number): void {
    const width = this.shape.reduce((product, length) => product * length, 1);
    for (let element = 0; element < width; element++) {
      const value = this.defaults[element % this.defaults.length] as T;
      this.dtype.write(state, row + this.inRow + element * this.dtype.bytes, value);
    }
  }

  private locate(row: number, indexes: readonly number[]): number {
    let element = 0;
    for (let dimension = 0; dimension < this.shape.length; dimension++) {
      const index = indexes[dimension] ?? NaN;
      const length = this.shape[dimension] ?? 0;
      if (!Number.isInteger(index) || index < 0 || index >= length) {
        throw new StateError(
          "BadIndex",
          `${this.name} has no index ${index} in dimension ${dimension}. Give 0 to ${length - 1}.`,
        );
      }
      element = element * length + index;
    }
    return row + this.inRow + element * this.dtype.bytes;
  }
}
