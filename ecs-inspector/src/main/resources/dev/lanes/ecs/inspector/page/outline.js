import { call, enqueue, reader } from "./api.js";
import { button, byId, clamp, count, fill, make, setText, typed } from "./dom.js";
import { primary, select, selectInTurn, selection, toggle } from "./selection.js";

/** @typedef {{id: string, row: number, depth: number, parent: ?string, name: string, children: number, components: string[]}} Line */

const ROW_PIXELS = 24;

/** Browsers limit an element's height, so a longer list scrolls in proportion. */
const MAX_PIXELS = 8e6;

const tree = byId("tree");
const filter = typed("filter", HTMLInputElement);

/** @type {Set<string>} */
const open = new Set();

/** @type {Map<string, HTMLElement>} */
const elements = new Map();

/** The rows that have been read, which are those in sight and some around them. @type {Line[]} */
let lines = [];
let loaded = { offset: 0, end: 0 };
let total = 0;
let isFilteredOut = false;
let loading = Promise.resolve();

/** @type {Set<string>} */
let chosen = new Set();

const rowsInSight = () => tree.clientHeight / ROW_PIXELS;
const scrollRange = () => Math.max(1, Math.min(total * ROW_PIXELS, MAX_PIXELS) - tree.clientHeight);
const rowRange = () => Math.max(0, total - rowsInSight());
const topRow = () => Math.min(1, tree.scrollTop / scrollRange()) * rowRange();
const lineOf = (/** @type {?string} */ id) => lines.find((line) => line.id === id);
const isInSight = (/** @type {number} */ row) => row + 1 > topRow() && row < topRow() + rowsInSight();

/** @param {number} row */
function scrollTo(row) {
  const top = clamp(topRow(), row + 1 - rowsInSight(), row);
  if (top !== topRow()) tree.scrollTop = (top / Math.max(rowRange(), 1e-9)) * scrollRange();
}

/**
 * Reads the rows around what is in sight, a row or an entity, after any earlier reading.
 * @param {{around?: number, reveal?: ?string, scrolled?: boolean}} wanted
 */
function load({ around, reveal, scrolled } = {}) {
  const read = async () => {
    const rows = Math.ceil(3 * rowsInSight()) + 10;
    const offset = Math.max(0, Math.round((around ?? topRow() + rowsInSight() / 2) - rows / 2));
    /** @type {{total: number, offset: number, found: number, opened: string[], lines: Line[]}} */
    const reply = await call("rows", { filter: filter.value, open: [...open], offset, count: rows, reveal, scrolled });
    ({ total, lines } = reply);
    loaded = { offset: reply.offset, end: reply.offset + rows };
    reply.opened.forEach((id) => open.add(id));
    byId("rows").style.height = `${Math.min(total * ROW_PIXELS, MAX_PIXELS)}px`;
    if (reveal) isFilteredOut = reply.found < 0 && filter.value.trim() !== "";
    if (reply.found >= 0 || around !== undefined) scrollTo(around ?? reply.found);
    render();
  };
  const done = loading.then(read);
  loading = done.catch(() => {});
  return done;
}

export const refreshOutline = reader(() => load());
const refilter = reader(() => load({ reveal: primary() }));
const followScroll = reader(async () => {
  if (topRow() < loaded.offset || topRow() + rowsInSight() > loaded.end) await load({ scrolled: true });
});

/** Scrolls to the selection, opening its ancestors and clearing a filter that hides it. */
async function reveal() {
  const line = lineOf(primary());
  isFilteredOut = false;
  if (line) scrollTo(line.row);
  else if (primary()) await load({ reveal: primary() });
  if (isFilteredOut) {
    filter.value = "";
    await load({ reveal: primary() });
  }
  render();
}

const revealSoon = reader(reveal);

/** Asks something of the whole outline. @param {object} question @returns {Promise<{listsAll: boolean, between: string[]}>} */
const list = (question) => call("rows", { filter: filter.value, open: [...open], ...question });

/** Clears a filter that hides any of the selection, and returns whether it did. */
export async function revealIfHidden() {
  if (filter.value.trim() === "" || primary() === null) return false;
  if ((await list({ sought: selection() })).listsAll) return false;
  filter.value = "";
  await load({ reveal: primary() });
  return true;
}

/** @param {string} text */
export function setFilter(text) {
  if (filter.value !== text) filter.value = text;
  tree.scrollTop = 0;
  refilter();
}

/** @param {string} id */
function fold(id) {
  if (!open.delete(id)) open.add(id);
  return load();
}

/** @param {PointerEvent} event @param {string} id */
function press(event, id) {
  if (event.target instanceof Element && event.target.matches(".twist") && lineOf(id)?.children) {
    enqueue(() => fold(id));
  } else if (event.shiftKey) {
    selectInTurn(async () => {
      const { between } = await list({ ends: [primary() ?? id, id], scrolled: true });
      return [...new Set([...selection(), ...between].filter((other) => other !== id)), id];
    });
  } else if (event.ctrlKey || event.metaKey) {
    toggle(id);
  } else {
    selectInTurn(() => [id]);
  }
}

/** @param {Line} line */
function show({ id, row, depth, name, children, components }) {
  // Not on click: in a busy world the row may move before the button comes up.
  const element = elements.get(id) ?? make("div", { id: `e${id}`, className: "line", role: "treeitem", onpointerdown: (event) => press(event, id) });
  elements.set(id, element);
  fill(element, [name, children, components, open.has(id)], () => [
    make("span", { className: "twist", ariaHidden: "true" }, children === 0 ? "" : open.has(id) ? "▾" : "▸"),
    make("code", {}, id), ...(name ? [make("b", {}, name)] : []), make("span", { className: "quiet" }, components.join(" ")),
    ...(children > 0 ? [make("small", {}, count(children))] : []),
  ]);
  Object.assign(element, { ariaLevel: String(depth + 1), ariaSelected: String(chosen.has(id)), ariaExpanded: children > 0 ? String(open.has(id)) : null });
  element.style.setProperty("--depth", String(Math.min(depth, 10)));
  return { element, row };
}

function render() {
  const [top, scrolled] = [topRow(), tree.scrollTop];
  const shown = lines.map(show);
  const wanted = new Set(shown.map(({ element }) => element));
  for (const [id, element] of elements) {
    if (!wanted.has(element)) {
      element.remove();
      elements.delete(id);
    }
  }
  const rows = byId("rows");
  shown.forEach(({ element, row }, i) => {
    element.style.top = `${scrolled + (row - top) * ROW_PIXELS}px`;
    if (rows.children[i] !== element) rows.insertBefore(element, rows.children[i] ?? null);
  });
  setText(byId("empty"), total > 0 ? "" : filter.value.trim() ? "No entities match. A word finds a component, a label or an id." : "No entities.");
  const line = lineOf(primary());
  tree.setAttribute("aria-activedescendant", line ? `e${line.id}` : "");
  const others = chosen.size > 1 ? ` and ${count(chosen.size - 1)} more` : "";
  button("pinned").hidden = chosen.size === 0 || (chosen.size === 1 && !!line && isInSight(line.row));
  setText(button("pinned"), `Selected: ${primary()}${others}${isFilteredOut ? ", outside the filter" : ""}`);
}

/** @param {number} row @param {boolean} extend */
async function moveTo(row, extend) {
  const wanted = clamp(row, 0, total - 1);
  if (wanted < loaded.offset || wanted >= loaded.end) await load({ around: wanted, scrolled: true });
  const next = (lines.find((line) => line.row >= wanted) ?? lines.at(-1))?.id;
  if (!next) return;
  if (!extend) select([next]);
  else if (next === selection().at(-2)) select(selection().slice(0, -1));
  else select([...selection().filter((other) => other !== next), next]);
}

/** What each key does, given the selected line. @type {Record<string, (line: Line, extend: boolean) => Promise<void>>} */
const KEYS = {
  ArrowDown: (line, extend) => moveTo(line.row + 1, extend),
  ArrowUp: (line, extend) => moveTo(line.row - 1, extend),
  PageDown: (line) => moveTo(line.row + Math.floor(rowsInSight()), false),
  PageUp: (line) => moveTo(line.row - Math.floor(rowsInSight()), false),
  Home: () => moveTo(0, false),
  End: () => moveTo(total, false),
  ArrowRight: async (line) => (line.children === 0 ? undefined : open.has(line.id) ? moveTo(line.row + 1, false) : fold(line.id)),
  ArrowLeft: async (line) => (line.children > 0 && open.has(line.id) ? fold(line.id) : select(line.parent ? [line.parent] : selection())),
};

tree.addEventListener("keydown", (event) => {
  const go = KEYS[event.key];
  if (!go || event.altKey) return;
  event.preventDefault();
  enqueue(async () => {
    await loading;
    if (primary() && !lineOf(primary())) await load({ reveal: primary(), scrolled: true });
    const line = lineOf(primary());
    await (line ? go(line, event.shiftKey) : moveTo(event.key === "End" ? total : event.key === "Home" ? 0 : Math.round(topRow()), false));
  });
});
tree.addEventListener("scroll", () => {
  render();
  followScroll();
});
filter.addEventListener("input", () => setFilter(filter.value));
filter.addEventListener("keydown", (event) => ["Enter", "ArrowDown"].includes(event.key) && tree.focus());
button("pinned").onclick = () => revealSoon();
addEventListener("selected", () => {
  chosen = new Set(selection());
  render();
  revealSoon();
});
