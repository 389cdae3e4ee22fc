/** @typedef {import("./camera.js").Point} Point @typedef {import("./camera.js").Box} Box */

/** A style is a colour in its low 24 bits, and these. */
export const [COLOURED, ROUND, DISABLED] = [1 << 24, 1 << 25, 1 << 26];

/** How near a click must be to a mark that is smaller than this. */
const REACH_PIXELS = 7;

/** One reading of the entities that have a position: a row of each array for each. */
export class Scene {
  /** @param {ArrayBuffer} bytes */
  constructor(bytes) {
    const length = new DataView(bytes).getInt32(0, true);
    /** @type {{size: number, total: number, isCulled: boolean, hasAllEdges: boolean, bounds: number[], edges: number[], labels: Record<string, string>}} */
    this.header = JSON.parse(new TextDecoder().decode(new Uint8Array(bytes, 4, length)));
    const size = (this.size = this.header.size);
    const start = (length + 11) & ~7;
    /** Each one's slot and then its generation. */
    this.handles = new Int32Array(bytes, start, 2 * size);
    this.xs = new Float64Array(bytes, start + 8 * size, size);
    this.ys = new Float64Array(bytes, start + 16 * size, size);
    this.widths = new Float32Array(bytes, start + 24 * size, size);
    this.heights = new Float32Array(bytes, start + 28 * size, size);
    this.angles = new Float32Array(bytes, start + 32 * size, size);
    this.styles = new Int32Array(bytes, start + 36 * size, size);
    this.isChosen = new Uint8Array(size);
    let slots = 0;
    for (let row = 0; row < size; row++) slots = Math.max(slots, this.handles[2 * row] + 1);
    this.rowOfSlot = new Int32Array(slots).fill(-1);
    for (let row = 0; row < size; row++) this.rowOfSlot[this.handles[2 * row]] = row;
  }

  /** @param {number} row */
  id(row) {
    return `${this.handles[2 * row]}v${this.handles[2 * row + 1]}`;
  }

  /** Returns -1 for an entity that it lacks. @param {string} id */
  rowOf(id) {
    const row = this.rowOfSlot[parseInt(id)] ?? -1;
    return row >= 0 && this.id(row) === id ? row : -1;
  }

  /** @param {number} row @returns {Point} */
  at(row) {
    return { x: this.xs[row], y: this.ys[row] };
  }

  /** @param {string[]} ids */
  choose(ids) {
    this.isChosen.fill(0);
    for (const id of ids) this.isChosen[this.rowOf(id)] = 1;
  }

  /** Returns the smallest mark at a point, or the nearest of equals, or -1. @param {Point} point @param {number} scale */
  pick({ x, y }, scale) {
    const reach = REACH_PIXELS / scale;
    let [found, least] = [-1, Infinity];
    for (let row = 0; row < this.size; row++) {
      const [dx, dy] = [x - this.xs[row], y - this.ys[row]];
      const across = Math.max(reach, Math.abs(this.widths[row]) / 2 || 0);
      const down = Math.max(reach, Math.abs(this.heights[row]) / 2 || 0);
      if (Math.abs(dx) > across + down || Math.abs(dy) > across + down) continue;
      const [cos, sin] = [Math.cos(this.angles[row] || 0), Math.sin(this.angles[row] || 0)];
      const [u, v] = [(dx * cos + dy * sin) / across, (dy * cos - dx * sin) / down];
      const isInside = this.styles[row] & ROUND ? Math.hypot(u, v) <= 1 : Math.max(Math.abs(u), Math.abs(v)) <= 1;
      const rank = across * down * (1 + Math.hypot(u, v) / 100);
      if (isInside && rank < least) [found, least] = [row, rank];
    }
    return found;
  }

  /** Returns the entities whose centres are in a box, from the last slot to the first. @param {Box} box */
  within({ left, top, right, bottom }) {
    const ids = [];
    for (const row of this.rowOfSlot) {
      if (row >= 0 && this.xs[row] >= left && this.xs[row] <= right && this.ys[row] >= top && this.ys[row] <= bottom) ids.push(this.id(row));
    }
    return ids.reverse();
  }

  /** Returns the box around the selected marks, or if there are none, around all. @returns {?Box} */
  bounds() {
    const hasChoice = this.isChosen.includes(1);
    const [left, top, right, bottom] = hasChoice ? [Infinity, Infinity, -Infinity, -Infinity] : this.header.bounds;
    const box = { left, top, right, bottom };
    for (let row = 0; row < this.size; row++) {
      if (hasChoice && !this.isChosen[row]) continue;
      const radius = Math.hypot(this.widths[row], this.heights[row]) / 2;
      const reach = Number.isFinite(radius) ? radius * (hasChoice ? 2 : 1) : 0;
      box.left = Math.min(box.left, this.xs[row] - reach);
      box.top = Math.min(box.top, this.ys[row] - reach);
      box.right = Math.max(box.right, this.xs[row] + reach);
      box.bottom = Math.max(box.bottom, this.ys[row] + reach);
    }
    return box.left <= box.right ? box : null;
  }
}
