import { call } from "./api.js";
import { byId, count, fill, make, setText } from "./dom.js";
import { setFilter } from "./outline.js";

/** @typedef {{name: string, runs: number, nanos: number, path: string}} Timing */

const SAMPLES = 60;
const [WIDTH, HEIGHT] = [360, 48];

/** One job's recent times, scaled from zero to their peak. */
class Plot {
  /** @type {number[]} */
  #millis = [];
  #canvas = make("canvas", { width: WIDTH, height: HEIGHT });
  #value = make("code", {}, "–");
  #path = make("small", { title: "Whether it ran on a SIMD kernel, or why not" });

  /** @param {Timing} timing */
  constructor(timing) {
    this.last = timing;
    byId("timings").append(make("div", { className: "plot" }, make("span", { title: timing.name }, timing.name), this.#path, this.#canvas, this.#value));
  }

  /** @param {Timing} timing */
  add(timing) {
    const runs = timing.runs - this.last.runs;
    if (runs > 0) {
      const mean = (timing.nanos - this.last.nanos) / runs / 1e6;
      this.#millis = [...this.#millis, mean].slice(-SAMPLES);
      setText(this.#value, mean.toFixed(3));
      this.#draw();
    }
    setText(this.#path, timing.path);
    this.last = timing;
  }

  #draw() {
    const pen = this.#canvas.getContext("2d");
    if (!pen) return;
    const peak = Math.max(...this.#millis, 1e-6);
    const step = WIDTH / SAMPLES;
    this.#canvas.title = `Peak ${peak.toFixed(3)} ms`;
    pen.clearRect(0, 0, WIDTH, HEIGHT);
    pen.fillStyle = getComputedStyle(this.#canvas).color;
    this.#millis.forEach((millis, i) =>
      pen.fillRect(WIDTH - (this.#millis.length - i) * step, HEIGHT, step, (-HEIGHT * millis) / peak));
  }
}

/** @type {Plot[]} */
let plots = [];

/** @param {Timing[]} timings */
export function showTimings(timings) {
  byId("timings-panel").hidden = timings.length === 0;
  if (timings.length !== plots.length) {
    byId("timings").replaceChildren();
    plots = timings.map((timing) => new Plot(timing));
  }
  timings.forEach((timing, i) => plots[i].add(timing));
}

/** @param {number} bytes */
function size(bytes) {
  if (bytes < 1e3) return `${bytes} B`;
  return bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/** Returns a filter that finds one of the sets alone. @param {string[]} components @param {string[][]} sets */
function filterFor(components, sets) {
  const supersets = sets.filter((set) => components.every((name) => set.includes(name)));
  const others = new Set(supersets.flat().filter((name) => !components.includes(name)));
  return [...components, ...[...others].map((name) => `!${name}`)].join(" ");
}

/** @param {string[]} components @param {string[][]} sets */
function archetypeRow(components, sets) {
  const onclick = () => setFilter(filterFor(components, sets));
  const name = make("button", { className: "link", title: "Filter the outline", onclick }, components.join(" ") || "No components");
  return make("tr", {}, make("td", {}, name), make("td"), make("td"));
}

export async function refreshArchetypes() {
  /** @type {{components: string[], count: number, bytes: number, reserved: number | null}[]} */
  const archetypes = await call("archetypes");
  const sets = archetypes.map((archetype) => archetype.components);
  fill(byId("archetypes"), sets, () => sets.map((set) => archetypeRow(set, sets)));
  byId("archetypes").querySelectorAll("tr").forEach((row, i) => {
    setText(row.cells[1], count(archetypes[i].count));
    const { bytes, reserved } = archetypes[i];
    setText(row.cells[2], size(bytes));
    row.cells[2].title = reserved === null ? "" : `Its arrays take ${size(reserved)}, spare room included.`;
  });
}
