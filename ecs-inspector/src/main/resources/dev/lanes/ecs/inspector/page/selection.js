import { enqueue } from "./api.js";
import { count, make, notify } from "./dom.js";

/** @typedef {{type: string, entity: ?string, target: ?string, at: string}} Place One value in the world. */

/** More would not fit in a call. */
const MOST = 50_000;

/** In the order chosen, and never changed in place. @type {string[]} */
let chosen = [];

/** @type {?Place} */
let place = null;

export const selection = () => chosen;
export const primary = () => chosen.at(-1) ?? null;

/** @param {string[]} ids */
export function select(ids) {
  if (ids.length > MOST) notify(`A selection holds ${count(MOST)} entities, so ${count(ids.length - MOST)} were left out.`, "warning");
  chosen = ids.slice(-MOST);
  if (place?.entity) place = primary() && !place.target ? { ...place, entity: primary() } : null;
  dispatchEvent(new Event("selected"));
}

/** For a click. It waits for the commands before it, which are meant for the selection that they were given on. @param {() => string[] | Promise<string[]>} ids */
export function selectInTurn(ids) {
  dispatchEvent(new Event("selecting"));
  enqueue(async () => select(await Promise.resolve(ids()).catch(selection)));
}

/** @param {string} id */
export const toggle = (id) => selectInTurn(() => (chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]));

/** The field that last had the focus. It follows the selection to other entities. */
export const chosenField = () => place;

/** @param {Place} field */
export function chooseField(field) {
  place = field;
  dispatchEvent(new Event("navigated"));
}

export const link = (/** @type {string} */ id) => make("button", { className: "link", onclick: () => selectInTurn(() => [id]) }, id);
