import { INVALID, Refusal, call } from "./api.js";
import { byId, count, fill, make, setText, typed } from "./dom.js";

/**
 * @typedef {{id: string, name: string, children: number, components: string[]}} Line
 * @typedef {{total: number, offset: number, size: number}} Page
 * @typedef {{parent: ?string, depth: number, page: Page, line?: Line}} Row A row with no line is a pager.
 */

const tree = byId("tree");
const filter = typed("filter", HTMLInputElement);

/** The page offset of the roots (null), and of each open entity. @type {Map<?string, number>} */
const open = new Map([[null, 0]]);

/** @type {Row[]} */
let rows = [];

/** In the order chosen. @type {string[]} */
let chosen = [];
let shouldReveal = false;

export const selection = () => chosen;
export const primary = () => chosen.at(-1) ?? null;
const changed = () => dispatchEvent(new Event("navigated"));

/** @param {string[]} ids */
export function select(ids) {
  chosen = ids;
  shouldReveal = true;
  render();
  dispatchEvent(new Event("selected"));
}

/** @param {string} id */
export function expand(id) {
  if (!open.has(id)) open.set(id, 0);
}

/** @param {string} text */
export function setFilter(text) {
  filter.value = text;
  open.set(null, 0);
  changed();
}

/** @param {?string} parent @param {number} depth @returns {Promise<Row[]>} */
async function load(parent, depth) {
  /** @type {Page & {lines: Line[]}} */
  const { lines, ...page } = await call("outline", { parent, filter: filter.value, offset: open.get(parent) });
  /** @type {Row[]} */
  const loaded = page.total > page.size ? [{ parent, depth, page }] : [];
  for (const line of lines) {
    loaded.push({ parent, depth, page, line });
    if (line.children > 0 && open.has(line.id)) loaded.push(...(await load(line.id, depth + 1)));
  }
  return loaded;
}

export async function refreshOutline() {
  let problem = "";
  try {
    rows = await load(null, 0);
  } catch (error) {
    if (!(error instanceof Refusal && error.status === INVALID)) throw error;
    problem = error.message;
  }
  setText(byId("filter-error"), problem);
  render();
}

/** @param {Row} row @param {number} pages */
function turn({ parent, page }, pages) {
  open.set(parent, Math.max(0, Math.min(page.offset + pages * page.size, page.total)));
  changed();
}

/** @param {string} id */
function toggle(id) {
  if (!open.delete(id)) expand(id);
  changed();
}

/** @param {Row} row */
function pager(row) {
  const { total, offset, size } = row.page;
  /** @param {string} sign @param {string} title @param {number} pages */
  const arrow = (sign, title, pages) => {
    const disabled = pages < 0 ? offset === 0 : offset + size >= total;
    return make("button", { className: "icon", title, ariaLabel: title, disabled, onclick: () => turn(row, pages) }, sign);
  };
  const range = `${count(offset + 1)}–${count(Math.min(total, offset + size))} of ${count(total)}`;
  return make("div", { className: "pager" },
    arrow("«", "First page", -total), arrow("‹", "Previous page", -1), range, arrow("›", "Next page", 1), arrow("»", "Last page", total));
}

/** @param {Line} line @param {number} depth */
function item({ id, name, children, components }, depth) {
  const element = make("div", { id: `e${id}`, className: "line", role: "treeitem", ariaLevel: String(depth + 1) },
    make("span", { className: "twist", ariaHidden: "true" }, children === 0 ? "" : open.has(id) ? "▾" : "▸"),
    make("code", {}, id), ...(name ? [make("b", {}, name)] : []), make("span", { className: "quiet" }, components.join(" ")));
  if (children > 0) {
    element.ariaExpanded = String(open.has(id));
    element.append(make("small", {}, count(children)));
  }
  // Not on click: in a busy world the row may be replaced before the button comes up.
  element.onpointerdown = (event) => {
    if (event.target === element.firstChild && children > 0) toggle(id);
    else if (!(event.ctrlKey || event.metaKey || event.shiftKey)) select([id]);
    else select(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  };
  return element;
}

function render() {
  fill(tree, [rows, [...open.keys()]], () => {
    if (rows.length === 0) return [make("p", { className: "quiet" }, "No entities.")];
    return rows.map((row) => {
      const element = row.line ? item(row.line, row.depth) : pager(row);
      element.style.setProperty("--depth", String(row.depth));
      return element;
    });
  });
  tree.querySelectorAll(".line").forEach((line) => (line.ariaSelected = String(chosen.includes(line.id.slice(1)))));
  const active = document.getElementById(`e${primary()}`);
  tree.setAttribute("aria-activedescendant", active?.id ?? "");
  if (active && shouldReveal) {
    active.scrollIntoView({ block: "nearest" });
    shouldReveal = false;
  }
}

/** @param {KeyboardEvent} event */
function navigate(event) {
  const lines = rows.filter((row) => row.line);
  const at = lines.findIndex((row) => row.line?.id === primary());
  const row = lines[Math.max(at, 0)];
  if (event.target !== tree || !row?.line) return;
  const { id, children } = row.line;
  const moveTo = (/** @type {number} */ index) => {
    const next = lines[Math.max(0, Math.min(index, lines.length - 1))].line?.id ?? id;
    if (!event.shiftKey) select([next]);
    else if (next === chosen.at(-2)) select(chosen.slice(0, -1));
    else select([...chosen.filter((other) => other !== next), next]);
  };
  const isOpen = children > 0 && open.has(id);
  switch (event.key) {
    case "ArrowDown": moveTo(at + 1); break;
    case "ArrowUp": moveTo(at - 1); break;
    case "Home": moveTo(0); break;
    case "End": moveTo(lines.length); break;
    case "PageDown": turn(row, 1); break;
    case "PageUp": turn(row, -1); break;
    case "ArrowRight": if (isOpen) moveTo(at + 1); else if (children > 0) toggle(id); break;
    case "ArrowLeft": if (isOpen) toggle(id); else if (row.parent) select([row.parent]); break;
    case "Enter": /** @type {?HTMLElement} */ (byId("entity").querySelector("input, select, textarea"))?.focus(); break;
    default: return;
  }
  event.preventDefault();
}

tree.addEventListener("keydown", navigate);
filter.addEventListener("input", () => setFilter(filter.value));
filter.addEventListener("keydown", (event) => ["Enter", "ArrowDown"].includes(event.key) && tree.focus());
