import { freshness, post, reader, schema } from "./api.js";
import { Camera } from "./camera.js";
import { byId, count, setText, typed } from "./dom.js";
import { Painter } from "./painter.js";
import { Scene } from "./scene.js";
import { selection } from "./selection.js";

/** @typedef {import("./camera.js").Point} Point */

/** The least time from one reading of a running game to the next. */
const REST_MILLIS = 40;

export const canvas = typed("canvas", HTMLCanvasElement);
export const camera = new Camera(canvas, schema.yUp);
const painter = new Painter(canvas, camera);
const gridInput = typed("grid", HTMLInputElement);

/** What the viewport shows: the last reading, and the gesture under way. A drag has its anchor at a point. */
export const stage = {
  /** @type {?Scene} */ scene: null,
  /** @type {?{anchor: string, to: Point, isDropped: boolean}} */ drag: null,
  /** @type {?(Point & {isDropped: boolean})} */ nudge: null,
  /** @type {?import("./camera.js").Box} */ band: null,
  /** @type {?Point} */ cursor: null,
};

let isPaintDue = false;
let isRunning = false;
let hasFramed = false;
let rest = 0;

export const gridStep = () => (gridInput.valueAsNumber > 0 ? gridInput.valueAsNumber : 1);

function paint() {
  isPaintDue = false;
  const { scene, drag, band, cursor } = stage;
  const row = scene && drag ? scene.rowOf(drag.anchor) : -1;
  const offset = scene && drag && row >= 0 ? { x: drag.to.x - scene.xs[row], y: drag.to.y - scene.ys[row] } : stage.nudge;
  painter.paint(scene, { offset, band, cursor, grid: gridStep() });
}

export function repaint() {
  if (!isPaintDue && schema.viewport) requestAnimationFrame(paint);
  isPaintDue = true;
}

/** Shows the selection, or if none of it has a position, everything. */
export function frame() {
  const box = stage.scene?.bounds();
  if (box) camera.frame(box);
  looked();
}

/** Follows a move of the camera. Labels, and the marks of a very large world, depend on the view. */
export function looked() {
  repaint();
  clearTimeout(rest);
  rest = setTimeout(refreshScene, 3 * REST_MILLIS);
}

/** @param {Scene} scene */
function frameFirst(scene) {
  hasFramed = true;
  frame();
  const step = Number((10 ** Math.round(Math.log10(10 / camera.scale))).toPrecision(1));
  if (scene.size > 1) gridInput.valueAsNumber = Math.max(step, schema.wholePositions ? 1 : 0);
}

export const refreshScene = reader(async () => {
  if (!schema.viewport || document.hidden) return;
  const isFresh = freshness();
  const scene = new Scene(await (await post("scene", camera.view())).arrayBuffer());
  scene.choose(selection());
  stage.scene = scene;
  if (stage.drag?.isDropped && isFresh()) stage.drag = null;
  if (stage.nudge?.isDropped && isFresh()) stage.nudge = null;
  if (!hasFramed) frameFirst(scene);
  const { size, total, isCulled, hasAllEdges } = scene.header;
  setText(byId("coverage"), `${count(size)}${isCulled ? ` of ${count(total)}` : ""} placed${hasAllEdges ? "" : ", with some of their edges"}`);
  repaint();
  if (isRunning) await new Promise((resolve) => setTimeout(resolve, REST_MILLIS)).then(() => void refreshScene());
});

/** @param {boolean} running */
export function followWorld(running) {
  if (running !== isRunning) refreshScene();
  isRunning = running;
}

byId("stage").hidden = !schema.viewport;
gridInput.oninput = repaint;
new ResizeObserver(looked).observe(canvas);
matchMedia("(prefers-color-scheme: dark)").onchange = repaint;
addEventListener("selected", () => {
  stage.scene?.choose(selection());
  repaint();
});
