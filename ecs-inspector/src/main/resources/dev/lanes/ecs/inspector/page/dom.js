/**
 * Makes an element. Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<HTMLElementTagNameMap[K]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function typed(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`The page has no ${type.name} #${id}.`);
  return element;
}

export const byId = (/** @type {string} */ id) => typed(id, HTMLElement);
export const button = (/** @type {string} */ id) => typed(id, HTMLButtonElement);
export const count = (/** @type {number} */ number) => number.toLocaleString("en");

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Refills an element only if its data has changed, so that focus and clicks survive.
 * @param {Element} element
 * @param {unknown} data
 * @param {() => (Node | string)[]} children
 */
export function fill(element, data, children) {
  const key = JSON.stringify(data);
  if (shown.get(element) !== key) element.replaceChildren(...children());
  shown.set(element, key);
}

/** @param {HTMLElement} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {string} text @param {"" | "warning" | "error"} kind */
export function notify(text, kind = "") {
  byId("notice").textContent = text;
  byId("notice").className = kind;
}

/** @param {string} sign @param {string} title @param {() => void} onclick */
export const icon = (sign, title, onclick) => make("button", { className: "icon", title, ariaLabel: title, onclick }, sign);

export const entities = (/** @type {number} */ number) => `${count(number)} ${number === 1 ? "entity" : "entities"}`;

/** @param {number} bytes */
export function size(bytes) {
  if (bytes < 1e3) return `${bytes} B`;
  return bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

/** Returns whether the user goes ahead. Cancel has the focus, so a stray Enter loses nothing. @param {string} question @param {string} verb */
export function confirmed(question, verb) {
  const dialog = typed("question", HTMLDialogElement);
  setText(byId("question-text"), question);
  setText(button("question-yes"), verb);
  button("question-yes").onclick = () => dialog.close("yes");
  button("question-no").onclick = () => dialog.close();
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((/** @type {(answer: boolean) => void} */ resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}

/** Returns a colour of the style sheet in the present scheme, in a form that a canvas takes. @param {string} name */
export function colour(name) {
  byId("swatch").style.color = `var(--${name})`;
  return getComputedStyle(byId("swatch")).color;
}

/** Sizes a canvas to its box, and returns a pen that draws in the page's pixels. @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((length) => Math.max(1, Math.round(length * devicePixelRatio)));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser cannot draw on a canvas.");
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, canvas.clientWidth, canvas.clientHeight);
  return pen;
}
