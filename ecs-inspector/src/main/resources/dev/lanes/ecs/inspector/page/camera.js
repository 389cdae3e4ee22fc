import { clamp } from "./dom.js";

/** @typedef {{x: number, y: number}} Point @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/** @param {Point} a @param {Point} b @returns {Box} */
export const boxOf = (a, b) => ({ left: Math.min(a.x, b.x), top: Math.min(a.y, b.y), right: Math.max(a.x, b.x), bottom: Math.max(a.y, b.y) });

/** Maps the game's units to a canvas's pixels. */
export class Camera {
  /** What is in the middle. */
  x = 0;
  y = 0;

  /** Pixels to a unit. */
  scale = 1;

  /** @param {HTMLElement} canvas @param {boolean} isYUp */
  constructor(canvas, isYUp) {
    this.canvas = canvas;
    this.flip = isYUp ? -1 : 1;
  }

  /** @param {Point} pixel @returns {Point} */
  toWorld({ x, y }) {
    return { x: this.x + (x - this.canvas.clientWidth / 2) / this.scale, y: this.y + (this.flip * (y - this.canvas.clientHeight / 2)) / this.scale };
  }

  /** @param {Point} point @returns {Point} */
  toPixel({ x, y }) {
    return { x: this.canvas.clientWidth / 2 + (x - this.x) * this.scale, y: this.canvas.clientHeight / 2 + this.flip * (y - this.y) * this.scale };
  }

  view() {
    return boxOf(this.toWorld({ x: 0, y: 0 }), this.toWorld({ x: this.canvas.clientWidth, y: this.canvas.clientHeight }));
  }

  /** Drags the world by some pixels. @param {number} across @param {number} down */
  pan(across, down) {
    this.x -= across / this.scale;
    this.y -= (this.flip * down) / this.scale;
  }

  /** Keeps a point where it is on the screen. @param {number} factor @param {Point} about */
  zoom(factor, about = this) {
    const scale = clamp(this.scale * factor, 1e-6, 1e6);
    const kept = this.scale / scale;
    Object.assign(this, { x: about.x + (this.x - about.x) * kept, y: about.y + (this.y - about.y) * kept, scale });
  }

  /** Shows all of a box. One with no size is only centred. @param {Box} box */
  frame({ left, top, right, bottom }) {
    const scale = Math.min((0.85 * this.canvas.clientWidth) / (right - left), (0.8 * this.canvas.clientHeight) / (bottom - top));
    Object.assign(this, { x: left / 2 + right / 2, y: top / 2 + bottom / 2, scale: Number.isFinite(scale) ? clamp(scale, 1e-6, 1e6) : this.scale });
  }
}
