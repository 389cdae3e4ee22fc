import { act, schema, send } from "./api.js";
import { boxOf } from "./camera.js";
import { button, byId, make, setText } from "./dom.js";
import { primary, select, selectInTurn, selection, toggle } from "./selection.js";
import { camera, canvas, frame, gridStep, looked, repaint, stage } from "./stage.js";

/** @typedef {import("./camera.js").Point} Point @typedef {{move: (pixel: Point) => void, end: (hasMoved: boolean) => void}} Gesture */

/** A press that moves less than this is a click. */
const SLOP_PIXELS = 4;
const PAN_PIXELS = 60;

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: { x: -1, y: 0 }, ArrowRight: { x: 1, y: 0 }, ArrowUp: { x: 0, y: -1 }, ArrowDown: { x: 0, y: 1 } };

/** @type {?{gesture: Gesture, start: Point, hasMoved: boolean}} */
let press = null;

/** The prefab that a click places. @type {?string} */
let armed = null;
let isSpaceHeld = false;

/** Whether a selection is waiting for its turn. */
let isChoosing = false;

const isSnapping = () => button("snap").ariaPressed === "true";
const pixelOf = (/** @type {MouseEvent} */ event) => ({ x: event.offsetX, y: event.offsetY });

/** Rounds to the grid, or to the decimal digit that a pixel is worth. @param {Point} point */
function snapped({ x, y }) {
  const step = isSnapping() ? gridStep() : 10 ** Math.floor(-Math.log10(camera.scale));
  const round = (/** @type {number} */ value) => Number((Math.round(value / step) * step).toPrecision(15));
  return { x: round(x), y: round(y) };
}

/** @param {Point} from @returns {Gesture} */
function pan(from) {
  let last = from;
  const move = (/** @type {Point} */ pixel) => {
    camera.pan(pixel.x - last.x, pixel.y - last.y);
    last = pixel;
  };
  return { move, end: looked };
}

/** Nothing is sent until the drop, so that a drag is one step to undo. @param {Point} from @param {string} anchor @param {Point} at @returns {Gesture} */
function drag(from, anchor, at) {
  const grip = camera.toWorld(from);
  selectInTurn(() => (selection().includes(anchor) ? selection() : [anchor]));
  return {
    move(pixel) {
      const { x, y } = camera.toWorld(pixel);
      stage.drag = { anchor, to: snapped({ x: at.x + x - grip.x, y: at.y + y - grip.y }), isDropped: false };
    },
    end(hasMoved) {
      if (!hasMoved || !stage.drag) return selectInTurn(() => [anchor]);
      const { to } = stage.drag;
      stage.drag.isDropped = true;
      act(() => send("move", { entities: selection(), anchor, ...to }));
    },
  };
}

/** @param {Point} from @param {boolean} adds @returns {Gesture} */
function band(from, adds) {
  let to = from;
  return {
    move: (pixel) => (stage.band = boxOf(from, (to = pixel))),
    end(hasMoved) {
      const found = hasMoved ? (stage.scene?.within(boxOf(camera.toWorld(from), camera.toWorld(to))) ?? []) : [];
      selectInTurn(() => (adds ? [...new Set([...selection(), ...found])] : found));
    },
  };
}

/** @param {string} prefab @param {?Point} point */
const place = (prefab, point) => act(async () => select(await send("place", { prefab, ...point })));

/** @param {?string} prefab */
function arm(prefab) {
  armed = prefab;
  for (const each of byId("prefabs").children) each.ariaPressed = String(each.textContent === prefab);
  stage.cursor = prefab === null ? null : snapped(camera);
  canvas.classList.toggle("placing", prefab !== null);
  repaint();
}

/** @param {PointerEvent} event @returns {Gesture} */
function gestureFor(event) {
  const pixel = pixelOf(event);
  const adds = event.shiftKey || event.ctrlKey || event.metaKey;
  if (event.button !== 0 || event.altKey || isSpaceHeld) return pan(pixel);
  if (armed !== null) return { move() {}, end: () => armed !== null && place(armed, stage.cursor) };
  const row = stage.scene?.pick(camera.toWorld(pixel), camera.scale) ?? -1;
  if (!stage.scene || row < 0) return band(pixel, adds);
  const id = stage.scene.id(row);
  if (!adds) return drag(pixel, id, stage.scene.at(row));
  // In a crowd there is no bare ground to start a box on.
  const box = band(pixel, true);
  return { move: box.move, end: (hasMoved) => (hasMoved ? box.end(true) : toggle(id)) };
}

function cancel() {
  press = stage.band = stage.drag = null;
  repaint();
}

/** Selects the next or the previous of those in view. @param {number} step */
function cycle(step) {
  const ids = stage.scene?.within(camera.view()).reverse() ?? [];
  const next = () => ids.at((Math.max(ids.indexOf(primary() ?? ""), step < 0 ? 0 : -1) + step) % ids.length);
  selectInTurn(() => [next() ?? []].flat());
}

/** Arrows move the cursor, or the selection, or with Ctrl or neither of those, the view. @param {KeyboardEvent} event @param {Point} arrow */
function nudge(event, { x, y }) {
  const step = Math.max(isSnapping() ? gridStep() : gridStep() / 10, schema.wholePositions ? 1 : 0) * (event.shiftKey ? 10 : 1);
  const offset = { x: x * step, y: y * step * camera.flip };
  if (event.ctrlKey || event.metaKey || (!stage.cursor && !primary() && !isChoosing)) camera.pan(-x * PAN_PIXELS, -y * PAN_PIXELS);
  else if (stage.cursor) stage.cursor = snapped({ x: stage.cursor.x + offset.x, y: stage.cursor.y + offset.y });
  else {
    const { x: across, y: down } = stage.nudge && !stage.nudge.isDropped ? stage.nudge : { x: 0, y: 0 };
    stage.nudge = { x: across + offset.x, y: down + offset.y, isDropped: false };
  }
}

/** A key that is held is one gesture, so nothing is sent until it comes up. */
function endNudge() {
  if (!stage.nudge || stage.nudge.isDropped) return;
  const { x, y } = stage.nudge;
  stage.nudge.isDropped = true;
  act(() => send("move", { entities: selection(), x, y }));
}

/** Returns whether the key is one of the viewport's. @param {KeyboardEvent} event */
function obey(event) {
  const hasControl = event.ctrlKey || event.metaKey;
  if (event.key in ARROWS) nudge(event, ARROWS[event.key]);
  else if (hasControl && event.key === "a") selectInTurn(() => stage.scene?.within(camera.view()) ?? []);
  else if (hasControl && !event.altKey) return false;
  else if (["+", "=", "-"].includes(event.key)) camera.zoom(event.key === "-" ? 0.8 : 1.25);
  else if (["[", "]"].includes(event.key)) cycle(event.key === "[" ? -1 : 1);
  else if (event.key === " ") isSpaceHeld = true;
  else if (event.key === "Enter" && armed !== null) place(armed, stage.cursor);
  else if (event.key === "Escape") press ? cancel() : armed !== null ? arm(null) : selectInTurn(() => []);
  else return false;
  return true;
}

canvas.onpointerdown = (event) => {
  endNudge();
  canvas.focus();
  canvas.setPointerCapture(event.pointerId);
  if (armed !== null) stage.cursor = snapped(camera.toWorld(pixelOf(event)));
  press = { gesture: gestureFor(event), start: pixelOf(event), hasMoved: false };
};
canvas.onpointermove = (event) => {
  const pixel = pixelOf(event);
  if (press) press.hasMoved ||= Math.hypot(pixel.x - press.start.x, pixel.y - press.start.y) > SLOP_PIXELS;
  if (press?.hasMoved) press.gesture.move(pixel);
  const under = snapped(camera.toWorld(pixel));
  if (armed !== null) stage.cursor = under;
  const { x, y } = press && stage.drag ? stage.drag.to : under;
  setText(byId("coordinates"), `${x}, ${y}`);
  if (press || armed !== null) repaint();
};
canvas.onpointerup = () => {
  press?.gesture.end(press.hasMoved);
  press = stage.band = null;
  repaint();
};
canvas.onpointercancel = cancel;
canvas.oncontextmenu = (event) => event.preventDefault();
canvas.addEventListener("wheel", (event) => {
  event.preventDefault();
  camera.zoom(Math.exp(-event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 0.002 : 0.06)), camera.toWorld(pixelOf(event)));
  looked();
}, { passive: false });
canvas.onkeydown = (event) => {
  if (!(event.key in ARROWS)) endNudge();
  if (!obey(event)) return;
  event.preventDefault();
  looked();
};
canvas.onkeyup = canvas.onblur = () => {
  isSpaceHeld = false;
  endNudge();
};
addEventListener("selecting", () => {
  endNudge();
  isChoosing = true;
});
addEventListener("selected", () => (isChoosing = false));

button("frame").onclick = frame;
button("snap").onclick = () => (button("snap").ariaPressed = String(!isSnapping()));
for (const name of schema.prefabs) {
  const onclick = () => {
    if (!schema.viewport) return void place(name, null);
    arm(armed === name ? null : name);
    canvas.focus();
  };
  byId("prefabs").append(make("button", { title: `Place ${name}`, onclick }, name));
}
byId("palette").hidden = schema.prefabs.length === 0;
