import { ask } from "./api.js";
import { byId, clamp, colour, count, fill, make, penOf, setText, typed } from "./dom.js";
import { chosenField, link, primary } from "./selection.js";
import { seek, timelineStatus } from "./timeline.js";

/**
 * @typedef {{isEdit: boolean, writer: string, groups: {what: string, count: number, first: string[]}[],
 *   values: {label: string, before: string, after: string, writers: string}[]}} Changes
 */

const MARGIN = 8;
const canvas = typed("plot", HTMLCanvasElement);

/** One field's values, from a moment on. @type {{key: string, first: number, values: (?number)[]}} */
let series = { key: "", first: 1, values: [] };
let changesKey = "";

/** @param {import("./api.js").Extent} extent */
function drawPlot({ first, last, at }) {
  const pen = penOf(canvas);
  const known = series.values.filter((value) => value !== null);
  if (known.length === 0) return;
  const [low, high] = [known.reduce((a, b) => Math.min(a, b)), known.reduce((a, b) => Math.max(a, b))];
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  const x = (/** @type {number} */ moment) => MARGIN + ((width - 2 * MARGIN) * (moment - first)) / Math.max(1, last - first);
  const y = (/** @type {number} */ value) => (high === low ? height / 2 : height - 20 - ((height - 40) * (value - low)) / (high - low));
  Object.assign(pen, { strokeStyle: colour("accent"), lineWidth: 1.5, lineJoin: "round", font: "11px system-ui, sans-serif" });
  pen.beginPath();
  series.values.forEach((value, i) => {
    if (value !== null) pen[series.values[i - 1] === null ? "moveTo" : "lineTo"](x(series.first + i), y(value));
  });
  pen.stroke();
  pen.fillStyle = colour("warn");
  pen.fillRect(x(at) - 0.5, 0, 1, height);
  pen.fillStyle = colour("quiet");
  pen.fillText(String(Number(high.toPrecision(6))), MARGIN, 13);
  pen.fillText(String(Number(low.toPrecision(6))), MARGIN, height - 5);
  canvas.ariaLabel = `${count(known.length)} values from ${low} to ${high}`;
}

/** @param {import("./api.js").Extent} extent */
async function readPlot(extent) {
  const field = chosenField();
  const key = JSON.stringify([field, extent.branch]);
  if (key !== series.key) series = { key, first: 1, values: [] };
  const end = series.first + series.values.length;
  /** @type {{first: number, values: (?number)[]} | string} */
  const more = !field || field.target ? "Click a field of an entity or a singleton to plot it." : await ask("plot", { ...field, after: end - 1 });
  if (typeof more !== "string") {
    const values = more.first === end ? series.values.concat(more.values) : more.values;
    const first = more.first === end ? series.first : more.first;
    series = { key, first: Math.max(first, extent.first), values: values.slice(Math.max(0, extent.first - first)) };
  }
  setText(byId("plot-title"), typeof more === "string" ? more : `${field?.type}${field?.at.replaceAll("/", ".")}${field?.entity ? ` of ${field.entity}` : ""}`);
  drawPlot(extent);
}

/** @param {Changes} changes */
function changesView({ isEdit, writer, groups, values }) {
  const rows = values.map(({ label, before, after, writers }) =>
    make("p", {}, `${label} `, make("code", {}, `${before} → ${after}`), make("span", { className: "quiet" }, writers ? ` by ${writers}` : "")));
  const summary = groups.map(({ what, count: number, first }) =>
    make("p", { className: "group" }, make("span", {}, `${count(number)} ${what}`), ...first.map(link), number > first.length ? "…" : ""));
  const title = make("h3", {}, isEdit ? "Changed by this edit" : "Changed in this frame");
  return [title, make("p", { id: "writer" }, writer), ...rows, ...summary, ...(rows.length + summary.length > 0 ? [] : ["Nothing."])];
}

/** @param {import("./api.js").Extent} extent @param {boolean} isPaused */
async function readChanges({ at, branch }, isPaused) {
  const field = chosenField()?.target ? null : chosenField();
  const key = JSON.stringify([isPaused && [at, branch], primary(), field]);
  if (key === changesKey) return;
  /** @type {Changes | string} */
  const changes = isPaused ? await ask("changes", { selected: primary(), ...field }) : "Pause, or drag the timeline, to see what changed in a frame.";
  changesKey = key;
  fill(byId("changes"), changes, () => (typeof changes === "string" ? [make("p", { className: "quiet" }, changes)] : changesView(changes)));
}

export async function readHistory() {
  const status = timelineStatus();
  if (status?.timeline) await Promise.all([readPlot(status.timeline), readChanges(status.timeline, status.paused)]);
}

canvas.onclick = (event) => {
  const extent = timelineStatus()?.timeline;
  const share = clamp((event.offsetX - MARGIN) / (canvas.clientWidth - 2 * MARGIN), 0, 1);
  if (extent) seek(Math.round(extent.first + share * (extent.last - extent.first)));
};
