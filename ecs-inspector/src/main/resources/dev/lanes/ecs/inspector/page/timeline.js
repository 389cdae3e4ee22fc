import { act, send } from "./api.js";
import { button, byId, count, setText, size, typed } from "./dom.js";

const slider = typed("scrubber", HTMLInputElement);

/** @type {?import("./api.js").Status} */
let latest = null;

/** The moment to go to once the game is free; null if none is waiting. @type {?number} */
let wanted = null;
let isHeld = false;

/** Returns the last status that was read. */
export const timelineStatus = () => latest;

/** Takes the game to a moment. A drag passes many, of which only the latest is sent. @param {number} moment */
export function seek(moment) {
  const isWaiting = wanted !== null;
  wanted = moment;
  slider.valueAsNumber = moment;
  if (isWaiting) return;
  let hasStarted = false;
  act(() => {
    const moment = wanted;
    [wanted, hasStarted] = [null, true];
    return send("seek", { moment });
  }).then(() => hasStarted || (wanted = null));
}

/** @param {import("./api.js").Status} status */
export function showTimeline(status) {
  latest = status;
  if (!status.timeline) return;
  const { first, last, at, bytes, budget, tooLarge } = status.timeline;
  if (!isHeld || status.paused) Object.assign(slider, { min: first, max: last });
  if (!isHeld) slider.valueAsNumber = at;
  button("earlier").ariaDisabled = String(at <= first);
  button("later").ariaDisabled = String(at >= last);
  const where = at < last ? `${count(last - at)} back. Resuming or editing drops the later ones.` : `${count(last - first + 1)} kept in ${size(bytes)}`;
  setText(byId("extent"), tooLarge ? `A snapshot needs ${size(tooLarge)}, and the timeline has ${size(budget)}.` : where);
  byId("extent").className = at < last || tooLarge ? "warning" : "quiet";
}

slider.oninput = () => seek(slider.valueAsNumber);
slider.onpointerdown = () => (isHeld = true);
addEventListener("pointerup", () => (isHeld = false));
button("earlier").onclick = () => act(() => send("back"));
button("later").onclick = () => act(() => send("forward"));
