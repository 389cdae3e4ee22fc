import { colour, penOf } from "./dom.js";
import { COLOURED, DISABLED, ROUND } from "./scene.js";

/**
 * @typedef {import("./camera.js").Point} Point
 * @typedef {import("./camera.js").Camera} Camera
 * @typedef {import("./scene.js").Scene} Scene
 * @typedef {{offset: ?Point, band: ?import("./camera.js").Box, cursor: ?Point, grid: number}} Overlay The offset is that of a drag.
 */

/** A canvas takes microseconds for a shape, so the marks beyond this many are dots in an image. */
const MOST_SHAPES = 2000;
const MOST_LINES = 3000;
const MARKER_RADIUS = 4.5;
const EDGE_DASHES = [[], [5, 4], [1.5, 3]];

const css = (/** @type {number} */ rgb) => `#${(rgb & 0xffffff).toString(16).padStart(6, "0")}`;

/** Returns a colour as an image's pixel. @param {string} text */
function pixelOf(text) {
  const [red, green, blue] = (text.match(/\d+/g) ?? []).map(Number);
  return (255 << 24) | (blue << 16) | (green << 8) | red;
}

export class Painter {
  #dots = document.createElement("canvas");

  /** @type {?ImageData} */
  #image = null;

  /** Where each mark is in the canvas, and the rows of those in sight. */
  #xs = new Float32Array(0);
  #ys = new Float32Array(0);
  #seen = new Int32Array(0);

  /** @param {HTMLCanvasElement} canvas @param {Camera} camera */
  constructor(canvas, camera) {
    this.canvas = canvas;
    this.camera = camera;
  }

  /** @param {?Scene} scene @param {Overlay} overlay */
  paint(scene, { offset, band, cursor, grid }) {
    const pen = penOf(this.canvas);
    this.#paintGrid(pen, grid);
    if (scene) {
      const seen = this.#project(scene, offset);
      this.#paintEdges(pen, scene);
      this.#paintMarks(pen, scene, seen);
      this.#paintLabels(pen, scene);
    }
    pen.strokeStyle = pen.fillStyle = colour("accent");
    pen.lineWidth = 1;
    if (band) {
      pen.strokeRect(band.left + 0.5, band.top + 0.5, band.right - band.left, band.bottom - band.top);
      pen.globalAlpha = 0.12;
      pen.fillRect(band.left, band.top, band.right - band.left, band.bottom - band.top);
      pen.globalAlpha = 1;
    }
    if (cursor) {
      const { x, y } = this.camera.toPixel(cursor);
      pen.fillRect(x - 10, y - 1, 20, 2);
      pen.fillRect(x - 1, y - 10, 2, 20);
    }
  }

  /** Draws every line of the grid that there is room for. @param {CanvasRenderingContext2D} pen @param {number} grid */
  #paintGrid(pen, grid) {
    const step = grid * 5 ** Math.max(0, Math.ceil(Math.log(14 / (grid * this.camera.scale)) / Math.log(5)));
    const { left, top, right, bottom } = this.camera.view();
    const [minor, major] = [colour("grid"), colour("line")];
    for (const isUpright of [true, false]) {
      const first = Math.ceil((isUpright ? left : top) / step);
      const lines = (isUpright ? right - left : bottom - top) / step;
      for (let i = 0; i <= lines; i++) {
        const { x, y } = this.camera.toPixel({ x: (first + i) * step, y: (first + i) * step });
        pen.fillStyle = (first + i) % 5 === 0 ? major : minor;
        const thickness = first + i === 0 ? 2 : 1;
        if (isUpright) pen.fillRect(Math.round(x), 0, thickness, this.canvas.clientHeight);
        else pen.fillRect(0, Math.round(y), this.canvas.clientWidth, thickness);
      }
    }
  }

  /** @param {Scene} scene @param {?Point} offset */
  #project(scene, offset) {
    if (this.#xs.length < scene.size) [this.#xs, this.#ys, this.#seen] = [new Float32Array(scene.size), new Float32Array(scene.size), new Int32Array(scene.size)];
    const { x: centreX, y: centreY, scale, flip } = this.camera;
    const [width, height] = [this.canvas.clientWidth, this.canvas.clientHeight];
    const { x: dx, y: dy } = offset ?? { x: 0, y: 0 };
    let count = 0;
    for (let row = 0; row < scene.size; row++) {
      const x = (this.#xs[row] = width / 2 + (scene.xs[row] + scene.isChosen[row] * dx - centreX) * scale);
      const y = (this.#ys[row] = height / 2 + flip * (scene.ys[row] + scene.isChosen[row] * dy - centreY) * scale);
      const reach = MARKER_RADIUS + ((Math.abs(scene.widths[row]) + Math.abs(scene.heights[row])) * scale || 0);
      if (x > -reach && x < width + reach && y > -reach && y < height + reach) this.#seen[count++] = row;
    }
    return this.#seen.subarray(0, count);
  }

  /** @param {CanvasRenderingContext2D} pen @param {Scene} scene */
  #paintEdges(pen, scene) {
    const { edges } = scene.header;
    const [width, height] = [this.canvas.clientWidth, this.canvas.clientHeight];
    const paths = EDGE_DASHES.map(() => new Path2D());
    const chosen = new Path2D();
    for (let i = 0, drawn = 0; i < edges.length && drawn < MOST_LINES; i += 3) {
      const [from, to] = [edges[i], scene.rowOfSlot[edges[i + 1]] ?? -1];
      if (to < 0) continue;
      const [x1, y1, x2, y2] = [this.#xs[from], this.#ys[from], this.#xs[to], this.#ys[to]];
      const length = Math.hypot(x2 - x1, y2 - y1);
      if (length < 4 || Math.max(x1, x2) < 0 || Math.min(x1, x2) > width || Math.max(y1, y2) < 0 || Math.min(y1, y2) > height) continue;
      // Dashes along a line far longer than the canvas would take long to lay out.
      const path = scene.isChosen[from] || scene.isChosen[to] ? chosen : paths[length > 4 * width ? 0 : edges[i + 2] % paths.length];
      path.moveTo(x1, y1);
      path.lineTo(x2, y2);
      drawn++;
    }
    Object.assign(pen, { strokeStyle: colour("quiet"), lineWidth: 1, globalAlpha: 0.5 });
    paths.forEach((path, i) => {
      pen.setLineDash(EDGE_DASHES[i]);
      pen.stroke(path);
    });
    pen.setLineDash([]);
    Object.assign(pen, { strokeStyle: colour("picked"), globalAlpha: 1 });
    pen.stroke(chosen);
  }

  /** @param {CanvasRenderingContext2D} pen @param {Scene} scene @param {Int32Array} seen */
  #paintMarks(pen, scene, seen) {
    const inks = { plain: colour("mark"), picked: colour("picked"), panel: colour("panel") };
    const shapes = seen.length > MOST_SHAPES ? this.#paintDots(pen, scene, seen, inks) : [...seen];
    // Small marks go on top of large ones, and selected ones on top of their like.
    shapes.sort((a, b) => scene.widths[b] * scene.heights[b] - scene.widths[a] * scene.heights[a] || scene.isChosen[a] - scene.isChosen[b]);
    for (const row of shapes) this.#paintShape(pen, scene, row, inks);
    pen.globalAlpha = 1;
  }

  /**
   * Returns the rows that are left to draw as shapes: the first that are large or selected.
   * @param {CanvasRenderingContext2D} pen @param {Scene} scene @param {Int32Array} seen @param {{plain: string, picked: string}} inks
   */
  #paintDots(pen, scene, seen, inks) {
    const [width, height] = [this.canvas.clientWidth, this.canvas.clientHeight];
    if (this.#image?.width !== width || this.#image.height !== height) {
      this.#image = new ImageData(width, height);
      Object.assign(this.#dots, { width, height });
    }
    const pixels = new Int32Array(this.#image.data.buffer).fill(0);
    const [plain, picked] = [pixelOf(inks.plain), pixelOf(inks.picked)];
    const side = seen.length > 20 * MOST_SHAPES ? 1 : seen.length > 4 * MOST_SHAPES ? 2 : 3;
    const isFewChosen = scene.isChosen.reduce((sum, each) => sum + each, 0) < MOST_SHAPES / 10;
    const shapes = [];
    for (const row of seen) {
      const isLarge = Math.max(scene.widths[row], scene.heights[row]) * this.camera.scale > 8;
      if ((isLarge && shapes.length < MOST_SHAPES) || (isFewChosen && scene.isChosen[row])) {
        shapes.push(row);
        continue;
      }
      const [x, y, style] = [Math.floor(this.#xs[row] - side / 2), Math.floor(this.#ys[row] - side / 2), scene.styles[row]];
      if (x < 0 || y < 0 || x + side > width || y + side > height) continue;
      const own = style & COLOURED ? (255 << 24) | ((style & 255) << 16) | (style & 0xff00) | ((style >> 16) & 255) : plain;
      const pixel = scene.isChosen[row] ? picked : style & DISABLED ? own & 0x50ffffff : own;
      for (let line = y; line < y + side; line++) for (let column = x; column < x + side; column++) pixels[line * width + column] = pixel;
    }
    this.#dots.getContext("2d")?.putImageData(this.#image, 0, 0);
    pen.drawImage(this.#dots, 0, 0);
    return shapes;
  }

  /** @param {CanvasRenderingContext2D} pen @param {Scene} scene @param {number} row @param {{plain: string, picked: string, panel: string}} inks */
  #paintShape(pen, scene, row, inks) {
    const [x, y, style, angle] = [this.#xs[row], this.#ys[row], scene.styles[row], this.camera.flip * scene.angles[row]];
    const [across, down] = [scene.widths[row], scene.heights[row]].map((length) => Math.max(1.5, (Math.abs(length) * this.camera.scale) / 2 || MARKER_RADIUS));
    const [cos, sin] = [Math.cos(angle || 0), Math.sin(angle || 0)];
    pen.beginPath();
    if (style & ROUND) {
      pen.arc(x, y, across, 0, 2 * Math.PI);
    } else {
      for (const [u, v] of [[across, down], [-across, down], [-across, -down], [across, -down]]) pen.lineTo(x + u * cos - v * sin, y + u * sin + v * cos);
      pen.closePath();
    }
    pen.fillStyle = style & COLOURED ? css(style) : inks.plain;
    pen.globalAlpha = style & DISABLED ? 0.25 : 0.85;
    pen.fill();
    pen.globalAlpha = style & DISABLED ? 0.4 : 1;
    if (!Number.isNaN(angle)) {
      pen.moveTo(x, y);
      pen.lineTo(x + (across + 6) * cos, y + (across + 6) * sin);
    }
    if (!scene.isChosen[row] && Number.isNaN(angle)) return;
    pen.strokeStyle = scene.isChosen[row] ? inks.picked : pen.fillStyle;
    pen.lineWidth = scene.isChosen[row] ? 2.5 : 1.5;
    pen.stroke();
  }

  /** @param {CanvasRenderingContext2D} pen @param {Scene} scene */
  #paintLabels(pen, scene) {
    Object.assign(pen, { fillStyle: colour("text"), font: "11px system-ui, sans-serif", textAlign: "center" });
    for (const [key, label] of Object.entries(scene.header.labels)) {
      const row = Number(key);
      const below = (Math.abs(scene.heights[row]) * this.camera.scale) / 2 || MARKER_RADIUS;
      pen.fillText(label.length > 24 ? `${label.slice(0, 23)}…` : label, this.#xs[row], this.#ys[row] + below + 13);
    }
  }
}
