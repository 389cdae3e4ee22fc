import { PATIENCE_MILLIS, act, call, freshness, messageOf, reader, schema, send, setStalled } from "./api.js";
import { refreshEntity, showUndone } from "./details.js";
import { refreshDock } from "./dock.js";
import { button, byId, count, entities, notify, setText } from "./dom.js";
import { readShared } from "./events.js";
import "./gestures.js";
import "./keys.js";
import { showLevel } from "./level.js";
import { refreshOutline, revealIfHidden } from "./outline.js";
import { noteTimings } from "./profiler.js";
import "./scenes.js";
import { primary, select, selection } from "./selection.js";
import { followWorld, refreshScene } from "./stage.js";
import { showTimeline } from "./timeline.js";


const LIVE_MILLIS = 200;

/** The outline and the archetypes cost the game more, so only every so many readings have them. */
const READINGS_PER_SURVEY = 5;

/** @param {import("./api.js").Status} status */
function showStatus(status) {
  setText(byId("counts"), entities(status.size) + (schema.level === null ? ` · frame ${count(status.frames)}` : ""));
  setText(button("pause"), status.paused ? "Resume" : "Pause");
  button("pause").classList.toggle("primary", status.paused);
  // Not disabled, since a key may come before the status that would enable them.
  Object.assign(button("undo"), { ariaDisabled: String(!status.undo), title: `Undo ${status.undo} (Ctrl+Z)` });
  Object.assign(button("redo"), { ariaDisabled: String(!status.redo), title: `Redo ${status.redo} (Ctrl+Shift+Z)` });
  byId("failure").hidden = status.failure === "";
  setText(byId("failure-text"), status.failure.split("\n")[0]);
  setText(byId("failure-trace"), status.failure);
  showLevel(status);
  showTimeline(status);
  noteTimings(status);
  followWorld(schema.level === null && !status.paused);
  refreshDock(false);
}

/** @param {string} problem */
function showStall(problem) {
  setStalled(problem !== "");
  setText(byId("stalled"), problem && `${problem} What you see is stale, and edits are dropped.`);
  document.body.classList.toggle("stalled", problem !== "");
}

const refreshStatus = reader(async () => {
  const isFresh = freshness();
  // A breakpoint that stops every thread leaves the call unanswered.
  const watchdog = setTimeout(showStall, PATIENCE_MILLIS + 300, "The game isn't answering. It may be stopped at a breakpoint.");
  const status = await call("status").catch((error) => showStall(messageOf(error).replace(", so that was dropped", "")));
  clearTimeout(watchdog);
  if (status) showStall("");
  if (status && isFresh()) showStatus(status);
});

/** @param {boolean} isSurvey */
function refresh(isSurvey) {
  refreshStatus();
  refreshEntity();
  if (!isSurvey) return;
  refreshOutline();
  refreshScene();
  refreshDock(true);
}

/** Sends a call, and selects what that made. @param {string} name @param {object} body */
async function make(name, body = {}) {
  const made = await send(name, body);
  if (made.length > 0) select(made);
}

/** @param {string} name */
async function travel(name) {
  await make(name);
  await Promise.all([showUndone(), readShared(true, true)]);
}

/** Each reads the selection when its turn comes, after the keys before it. @type {Record<string, () => Promise<unknown>>} */
const COMMANDS = {
  spawn: () => make("spawn"),
  "spawn-child": async () => primary() && make("spawn", { parent: primary() }),
  clone: async () => primary() && make("clone", { entities: selection(), living: true }),
  undo: () => travel("undo"),
  redo: () => travel("redo"),
  step: () => send("step"),
  pause: async () => send((await call("status")).paused ? "resume" : "pause"),
  async despawn() {
    if (await revealIfHidden()) return notify("The filter was hiding some of the selection, so nothing was despawned. Here it is.", "warning");
    if (primary()) await send("despawn", { entities: selection(), living: true });
    select([]);
  },
};

function showSelection() {
  for (const id of ["spawn-child", "clone", "despawn", "download-selection"]) button(id).ariaDisabled = String(primary() === null);
}

document.title = `${schema.level ?? schema.name} · Lanes`;
document.body.classList.toggle("staged", schema.viewport);
setText(byId("name"), schema.level ?? schema.name);
byId("playback").hidden = schema.level !== null;
byId("timeline").hidden = !schema.timeline;
button("spawn-child").hidden = schema.hierarchy === null;
for (const [id, command] of Object.entries(COMMANDS)) button(id).onclick = () => act(command);
showSelection();

addEventListener("selected", showSelection);
addEventListener("navigated", () => refreshDock(false));
addEventListener("acted", () => refresh(true));

for (let reading = 0; ; reading++) {
  if (!document.hidden) refresh(reading % READINGS_PER_SURVEY === 0);
  await new Promise((resolve) => setTimeout(resolve, LIVE_MILLIS));
}
