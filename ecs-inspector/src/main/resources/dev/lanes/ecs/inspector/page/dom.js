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

/** @param {string} text @param {boolean} isError */
export function notify(text, isError = false) {
  byId("notice").textContent = text;
  byId("notice").className = isError ? "error" : "";
}
