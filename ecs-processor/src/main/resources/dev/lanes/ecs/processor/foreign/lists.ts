/** A list with a maximum length. The bytes of the elements beyond its size are zero. */
class BoundedList {
  private readonly name: string;
  private readonly length: Field<number>;
  private readonly maxLength: number;
  /** For each field of an element, where it starts in the row and the bytes of one element. */
  private readonly runs: readonly (readonly [number, number])[];

  constructor(name: string, length: Field<number>, maxLength: number, runs: [number, number][]) {
    this.name = name;
    this.length = length;
    this.maxLength = maxLength;
    this.runs = runs;
  }

  size(state: DataView, row: number): number {
    const size = this.length.get(state, row);
    expectSound(size >= 0 && size <= this.maxLength, "a list is longer than its maximum");
    return size;
  }

  /** Returns the row, if its list has this position. */
  holding(state: DataView, row: number, at: number): number {
    const size = this.size(state, row);
    if (!Number.isInteger(at) || at < 0 || at >= size) {
      throw new StateError("BadIndex", `${this.name} has no index ${at}. Give one below ${size}.`);
    }
    return row;
  }

  add(state: DataView, row: number): number {
    const size = this.size(state, row);
    if (size === this.maxLength) {
      throw new StateError(
        "BadIndex",
        `${this.name} is full, with ${size} elements. Remove one, or raise its maxLength.`,
      );
    }
    this.length.set(state, row, size + 1);
    return size;
  }

  remove(state: DataView, row: number, at: number): void {
    this.cut(state, this.holding(state, row, at), at, at + 1);
  }

  clear(state: DataView, row: number): void {
    this.cut(state, row, 0, this.size(state, row));
  }

  private cut(state: DataView, row: number, from: number, to: number): void {
    const size = this.size(state, row);
    const kept = size - (to - from);
    for (const [inRow, bytes] of this.runs) {
      const run = new Uint8Array(state.buffer, state.byteOffset + row + inRow, size * bytes);
      run.copyWithin(from * bytes, to * bytes).fill(0, kept * bytes);
    }
    this.length.set(state, row, kept);
  }
}
