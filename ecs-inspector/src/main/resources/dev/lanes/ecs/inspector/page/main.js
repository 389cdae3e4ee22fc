import { act, call, enqueue } from "./api.js";
import { refreshEntity, refreshSingletons, startDetails } from "./details.js";
import { button, byId, count, setText } from "./dom.js";
import { expand, primary, refreshOutline, select, selection } from "./outline.js";
import { refreshArchetypes, showTimings } from "./running.js";
import { startScenes } from "./scenes.js";

/** @typedef {{size: number, paused: boolean, unsaved: boolean, frames: number, undo: string, redo: string, timings: import("./running.js").Timing[]}} Status */

const LIVE_MILLIS = 200;

/** The outline and the archetypes cost the game more, so only every so many readings have them. */
const READINGS_PER_SURVEY = 5;

/** @type {Record<string, string>} */
const SHORTCUTS = {
  n: "spawn", "shift+n": "spawn-child", d: "clone", delete: "despawn", p: "pause", ".": "step",
  "ctrl+z": "undo", "ctrl+shift+z": "redo", "ctrl+y": "redo", "ctrl+s": "save",
};

/** @type {import("./api.js").Schema} */
const schema = await call("schema");
let isPaused = false;
let hasUnsavedEdits = false;

/** @type {?Promise<void>} */
let census = null;

/** What the next reading must include; null if none is waiting. @type {?{survey: boolean, afterAction: boolean}} */
let due = null;

/** @param {Status} status */
function showStatus(status) {
  isPaused = status.paused;
  hasUnsavedEdits = status.unsaved;
  setText(button("save"), hasUnsavedEdits ? "Save •" : "Save");
  const frame = schema.level === null ? ` · frame ${count(status.frames)}` : "";
  setText(byId("counts"), `${count(status.size)} ${status.size === 1 ? "entity" : "entities"}${frame}`);
  setText(button("pause"), isPaused ? "Resume" : "Pause");
  button("pause").classList.toggle("primary", isPaused);
  Object.assign(button("undo"), { disabled: !status.undo, title: `Undo ${status.undo} (Ctrl+Z)` });
  Object.assign(button("redo"), { disabled: !status.redo, title: `Redo ${status.redo} (Ctrl+Shift+Z)` });
  showTimings(status.timings);
}

/** @param {string} problem */
function showStall(problem) {
  setText(byId("stalled"), problem);
  byId("stalled").hidden = problem === "";
  document.body.classList.toggle("stalled", problem !== "");
}

/** A large fixed world takes many frames to count, so edits don't queue behind it. */
function startCensus() {
  // The reading that goes with it reports a stall.
  census ??= refreshArchetypes().catch(() => {}).finally(() => (census = null));
}

/** Reads the world. Calls that come before the reading starts share it. */
async function refresh(survey = false, afterAction = false) {
  const isWaiting = due !== null;
  due = { survey: survey || !!due?.survey, afterAction: afterAction || !!due?.afterAction };
  if (isWaiting) return;
  await enqueue(async () => {
    const wanted = due ?? { survey, afterAction };
    due = null;
    if (wanted.survey) startCensus();
    const readings = await Promise.allSettled([
      call("status").then(showStatus),
      refreshEntity(wanted.afterAction),
      refreshSingletons(wanted.afterAction),
      ...(wanted.survey ? [refreshOutline()] : []),
    ]);
    for (const reading of readings) if (reading.status === "rejected") throw reading.reason;
    showStall("");
  }, showStall);
}

function showSelection() {
  for (const id of ["spawn-child", "clone", "despawn", "download-selection"]) button(id).disabled = primary() === null;
}

/** Makes a button send a call, and select what that made. @param {string} id @param {string} name */
function bind(id, name, body = () => ({})) {
  button(id).onclick = () =>
    act(async () => {
      const made = await call(name, body());
      if (made.length > 0 || name === "despawn") select(made);
    });
}

/** @param {KeyboardEvent} event */
function runShortcut(event) {
  const hasControl = event.ctrlKey || event.metaKey;
  const keys = `${hasControl ? "ctrl+" : ""}${event.shiftKey ? "shift+" : ""}${event.key.toLowerCase()}`;
  const field = event.target instanceof HTMLElement && event.target.matches("input, select, textarea") ? event.target : null;
  if (keys === "escape") return byId("tree").focus();
  // A field with no edit under way has nothing of its own to undo.
  const isTyping = field && (!hasControl || field.matches(".dirty, #filter, #target"));
  if (event.altKey || (isTyping && keys !== "ctrl+s")) return;
  const target = event.key === "/" ? byId("filter") : document.getElementById(SHORTCUTS[keys]);
  if (!target || target.closest("[hidden]")) return;
  event.preventDefault();
  if (keys === "ctrl+s") field?.blur();
  if (event.key === "/") target.focus();
  else target.click();
}

document.title = `${schema.level ?? schema.name} · Lanes`;
setText(byId("name"), schema.level ?? schema.name);
byId("playback").hidden = schema.level !== null;
button("spawn-child").hidden = schema.hierarchy === null;
startDetails(schema);
startScenes(schema);
showSelection();

for (const name of ["spawn", "undo", "redo", "step"]) bind(name, name);
for (const name of ["clone", "despawn"]) bind(name, name, () => ({ entities: selection() }));
bind("spawn-child", "spawn", () => {
  const parent = primary();
  if (parent) expand(parent);
  return { parent };
});
button("pause").onclick = () => act(() => call(isPaused ? "resume" : "pause"));

addEventListener("keydown", runShortcut);
addEventListener("navigated", () => refresh(true));
addEventListener("follow", (event) => event instanceof CustomEvent && select([event.detail]));
addEventListener("selected", () => {
  showSelection();
  refresh();
});
addEventListener("acted", () => refresh(true, true));
addEventListener("beforeunload", (event) => hasUnsavedEdits && event.preventDefault());

for (let reading = 0; ; reading++) {
  if (!document.hidden) await refresh(reading % READINGS_PER_SURVEY === 0);
  await new Promise((resolve) => setTimeout(resolve, LIVE_MILLIS));
}
