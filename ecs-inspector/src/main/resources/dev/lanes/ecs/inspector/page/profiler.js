import { byId, colour, count, make, penOf, setText } from "./dom.js";

/**
 * @typedef {import("./api.js").Timing} Timing
 * @typedef {{frames: number, nanos: number[]}} Sample What each job took between two readings.
 */

/** About five seconds of readings. */
const SAMPLES = 25;

/** @type {Record<string, string>} */
const PATHS = {
  kernel: "Ran on a SIMD kernel.",
  warming: "Its kernel is warming up.",
  trial: "Being timed against its kernel.",
  slower: "Its kernel was slower when last timed.",
  unsupported: "This JVM or processor cannot run its kernel.",
  off: "Kernels are off. They need --add-modules jdk.incubator.vector.",
  scalar: "No kernel: plain code, a fixed world, or under 32 rows.",
};

/** @type {Sample[]} */
let samples = [];

/** @type {?{frames: number, timings: Timing[]}} */
let last = null;

const sum = (/** @type {number[]} */ numbers) => numbers.reduce((a, b) => a + b, 0);

/** @param {Timing} timing */
function jobView({ name }) {
  const parts = { bar: make("i"), millis: make("code"), trend: make("canvas"), path: make("small") };
  const element = make("div", { className: "job" }, make("span", { title: name }, name), parts.millis, make("span", { className: "bar" }, parts.bar), parts.trend, parts.path);
  return { element, ...parts };
}

/** @type {ReturnType<typeof jobView>[]} */
let views = [];

/** Keeps only the readings between which something ran, so a pause leaves the last seconds on show. @param {{frames: number, timings: Timing[]}} status */
export function noteTimings({ frames, timings }) {
  if (last?.timings.length !== timings.length) {
    samples = [];
    views = timings.map(jobView);
    byId("timings").replaceChildren();
  } else if (frames > last.frames) {
    const before = last.timings;
    const nanos = timings.map((timing, i) => timing.nanos - before[i].nanos);
    if (sum(nanos) > 0) samples = [...samples, { frames: frames - last.frames, nanos }].slice(-SAMPLES);
  }
  last = { frames, timings };
}

export async function showProfile() {
  if (!last) return;
  const { timings } = last;
  const shown = samples.length > 0 ? samples : [{ frames: Math.max(1, last.frames), nanos: timings.map((timing) => timing.nanos) }];
  const frames = sum(shown.map((sample) => sample.frames));
  const means = timings.map((_, i) => sum(shown.map((sample) => sample.nanos[i])) / frames / 1e6);
  const peak = Math.max(1, ...shown.flatMap((sample) => sample.nanos.map((nanos) => nanos / sample.frames)));
  setText(byId("timings-total"), `${sum(means).toFixed(3)} ms a frame in all, over the last ${count(frames)} frames.`);
  const order = timings.map((_, i) => i).sort((a, b) => means[b] - means[a]);
  const ink = colour("accent");
  order.forEach((job, place) => {
    const { element, bar, millis, trend, path } = views[job];
    const { obstacle, path: taken } = timings[job];
    if (byId("timings").children[place] !== element) byId("timings").insertBefore(element, byId("timings").children[place] ?? null);
    setText(millis, `${means[job].toFixed(3)} ms`);
    bar.style.width = `${(100 * means[job]) / Math.max(means[order[0]], 1e-9)}%`;
    setText(path, obstacle ? `No kernel: ${obstacle.replaceAll("`", "")}.` : PATHS[taken]);
    path.className = taken;
    const pen = penOf(trend);
    const step = trend.clientWidth / SAMPLES;
    pen.fillStyle = ink;
    shown.forEach((sample, i) =>
      pen.fillRect(trend.clientWidth - (shown.length - i) * step, trend.clientHeight, step - 1, (-trend.clientHeight * sample.nanos[job]) / sample.frames / peak));
  });
}
