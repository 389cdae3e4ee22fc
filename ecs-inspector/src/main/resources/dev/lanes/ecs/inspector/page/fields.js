import { cellView } from "./cell.js";
import { count, icon, make, setText } from "./dom.js";

/**
 * @typedef {import("./cell.js").Holder} Holder
 * @typedef {{label: string, dtype: string, saved: boolean, shape: number[], constants: string[], cells: import("./cell.js").Cell[],
 *   kind?: "list" | "set" | "map", length?: number, items?: Field[][]}} Field
 * @typedef {{element: HTMLElement, update: (latest: Field, afterUndo: boolean) => void}} View
 */

const WRAPPED_COLUMNS = 4;

/**
 * Lays out an array with its indexes: in rows of a few if it has one dimension, else by its last.
 * @param {number[]} shape @param {HTMLElement[]} cells
 */
function table(shape, cells) {
  const columns = shape.length > 1 ? (shape.at(-1) ?? 1) : Math.min(cells.length, WRAPPED_COLUMNS);
  const isWrapped = shape.length === 1 && cells.length > columns;
  const rowName = (/** @type {number} */ row) =>
    shape.length === 1
      ? (isWrapped ? String(row * columns) : "")
      : shape.slice(0, -1).map((length, axis) => Math.floor(row / shape.slice(axis + 1, -1).reduce((a, b) => a * b, 1)) % length).join(",");
  const rows = [make("tr", {}, make("td"), ...Array.from({ length: columns }, (_, i) => make("th", { scope: "col" }, isWrapped ? `+${i}` : String(i))))];
  for (let row = 0; row * columns < cells.length; row++) {
    const own = cells.slice(row * columns, (row + 1) * columns);
    rows.push(make("tr", {}, make("th", { scope: "row" }, rowName(row)), ...own.map((cell) => make("td", {}, cell))));
  }
  const element = make("table");
  rows.forEach((row) => element.append(row));
  return make("div", { className: "array" }, element);
}

/** One element of a collection. @param {Holder} holder @param {Field} collection @param {Field[]} fields */
function itemView(holder, collection, fields) {
  const place = { at: "", index: 0 };
  const views = fields.map((field) => fieldView(holder, field, true));
  const number = make("small");
  const raise = icon("↑", "Move up", () => holder.edit?.("raise", place.at, place.index));
  const remove = icon("×", "Remove this element", () => holder.edit?.("delete", place.at, place.index));
  const body = make("div", {}, ...views.map((view) => view.element));
  const element = make("div", { className: "item" }, ...(collection.kind === "list" ? [number, body, raise] : [body]), remove);
  /** @param {Field[]} latest @param {string} at @param {number} index @param {boolean} afterUndo */
  const update = (latest, at, index, afterUndo) => {
    Object.assign(place, { at, index });
    setText(number, String(index));
    raise.disabled = index === 0;
    // Moving the element itself would take the focus from it.
    element.style.order = String(index);
    views.forEach((view, i) => view.update(latest[i], afterUndo));
  };
  return { element, update };
}

/** A list's elements by position, and a set's or a map's by key, as editing a key moves it. @param {Holder} holder @param {Field} field @returns {View} */
function itemsView(holder, field) {
  /** @type {Map<string, ReturnType<typeof itemView>>} */
  let views = new Map();
  let at = field.cells[0].at;
  const list = make("div", { className: "items" });
  const rest = make("small");
  const add = make("button", { className: "link", ariaLabel: `Add to ${field.label}`, onclick: () => holder.edit?.("append", at) }, "+ Add");
  const keyOf = (/** @type {Field[]} */ item, /** @type {number} */ index) =>
    field.kind === "list" ? String(index) : JSON.stringify(item.filter((each) => field.kind === "set" || /^key\b/.test(each.label)).map((each) => each.cells.map((cell) => cell.text)));
  /** @param {Field} latest @param {boolean} afterUndo */
  const update = (latest, afterUndo) => {
    at = latest.cells[0].at;
    const items = latest.items ?? [];
    const keys = items.map(keyOf);
    const spare = [...views].filter(([key]) => !keys.includes(key)).map(([, view]) => view);
    views = new Map(keys.map((key, i) => [key, views.get(key) ?? spare.shift() ?? itemView(holder, field, items[i])]));
    spare.forEach((view) => view.element.remove());
    [...views.values()].forEach((view, i) => {
      view.update(items[i], at, i, afterUndo);
      const isMisplaced = list.children[i] !== view.element && !list.contains(document.activeElement);
      if (view.element.parentNode !== list || isMisplaced) list.insertBefore(view.element, list.children[i] ?? null);
    });
    const unlisted = (latest.length ?? 0) - items.length;
    setText(rest, unlisted > 0 ? `${count(unlisted)} more are only in the JSON.` : "");
  };
  update(field, false);
  return { element: make("div", {}, list, make("div", { className: "buttons" }, add, rest)), update };
}

/** One field's label, editors and message. @param {Holder} holder @param {Field} field @returns {View} */
export function fieldView(holder, field, isInItem = false) {
  const error = make("p", { className: "error", role: "alert" });
  const cells = field.cells.map((cell) => cellView(holder, field, cell, error));
  const items = field.items && holder.edit ? itemsView(holder, field) : null;
  const isArray = field.shape.length > 0 && cells.length > 1;
  const elements = cells.map((cell) => cell.element);
  const body = make("div");
  if (items) body.append(items.element, make("details", { className: "json" }, make("summary", {}, "JSON"), ...elements));
  else if (isArray) body.append(table(field.shape, elements));
  else body.append(elements[0] ?? make("span", { className: "quiet" }, "An object with no codec"));
  body.append(error);
  const dtype = field.kind ?? field.dtype.toLowerCase() + field.shape.map((length) => `[${length}]`).join("");
  const label = make("div", { className: "label", title: dtype }, field.label, ...(isInItem ? [] : [make("small", {}, dtype)]));
  if (!field.saved) label.append(make("small", { className: "unsaved", title: "Saves leave this field out" }, "unsaved"));
  const isWide = !!items || cells.length > 2 || field.label === "";
  return {
    element: make("div", { className: isWide ? "field wide" : "field" }, ...(field.label ? [label] : []), body),
    update(latest, afterUndo) {
      cells.forEach((cell, i) => cell.update(latest.cells[i], afterUndo));
      items?.update(latest, afterUndo);
    },
  };
}
