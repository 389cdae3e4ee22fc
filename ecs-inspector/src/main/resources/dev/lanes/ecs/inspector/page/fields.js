import { act, call } from "./api.js";
import { make, notify } from "./dom.js";

/**
 * @typedef {{at: string, text: ?string}} Cell
 * @typedef {{label: string, dtype: string, saved: boolean, shape: number[], constants: string[], cells: Cell[]}} Field
 * @typedef {{type: string, entity: ?string, target: ?string}} Owner
 * @typedef {{control: HTMLElement, extra?: HTMLElement, read: () => ?string, show: (text: ?string) => void}} Editor
 */

const MAX_COLUMNS = 8;

/** @param {string} id */
export function follow(id) {
  dispatchEvent(new CustomEvent("follow", { detail: id }));
}

/** @returns {Editor} */
function checkbox() {
  const control = make("input", { type: "checkbox" });
  return { control, read: () => String(control.checked), show: (text) => (control.checked = text === "true") };
}

/** @param {string[]} constants @returns {Editor} */
function list(constants) {
  const control = make("select", {}, ...constants.map((name) => new Option(name)), new Option("null", ""));
  return { control, read: () => control.value || null, show: (text) => (control.value = text ?? "") };
}

/** Numbers are text too: a JavaScript number cannot hold every long. @returns {Editor} */
function line() {
  const control = make("input", { spellcheck: false, autocomplete: "off", placeholder: "null" });
  return { control, read: () => control.value.trim() || null, show: (text) => (control.value = text ?? "") };
}

/** @returns {Editor} */
function reference() {
  const editor = line();
  const extra = make("button", { className: "icon", title: "Go to this entity", ariaLabel: "Go to this entity" }, "→");
  extra.onclick = () => follow(editor.read() ?? "");
  const show = (/** @type {?string} */ text) => {
    editor.show(text);
    extra.disabled = text === null;
  };
  return { ...editor, extra, show };
}

/** A text area, since an input would drop line breaks. @returns {Editor} */
function string() {
  const control = make("textarea", { rows: 1, spellcheck: false });
  const extra = make("button", { className: "icon", title: "Set to null", ariaLabel: "Set to null" }, "∅");
  let isNull = false;
  const show = (/** @type {?string} */ text) => {
    isNull = text === null;
    control.value = text ?? "";
    control.placeholder = isNull ? "null" : "";
  };
  control.oninput = () => (isNull = false);
  extra.onclick = () => {
    show(null);
    control.dispatchEvent(new Event("change"));
  };
  return { control, extra, read: () => (isNull ? null : control.value), show };
}

/** @param {Field} field */
function editorFor(field) {
  switch (field.dtype) {
    case "BOOL": return checkbox();
    case "ENUM": return list(field.constants);
    case "STRING": return string();
    case "ENTITY": return reference();
    default: return line();
  }
}

/** @param {Owner} owner @param {Field} field @param {Cell} cell @param {HTMLElement} error */
function cellView(owner, field, cell, error) {
  const { control, extra, read, show } = editorFor(field);
  const isTyped = field.dtype !== "BOOL" && field.dtype !== "ENUM";
  let live = cell.text;
  let isDirty = false;
  let isUnsent = false;
  const report = (/** @type {string} */ message) => {
    error.textContent = message;
    // Leaving a field sends it, and the next selection may then take its message away.
    if (message && document.activeElement !== control) notify(`${control.ariaLabel}: ${message}`, true);
    control.ariaInvalid = String(message !== "");
  };
  const setDirty = (/** @type {boolean} */ dirty) => {
    isDirty = isUnsent = dirty;
    control.classList.toggle("dirty", dirty);
  };
  const commit = () => {
    const text = read();
    setDirty(true);
    isUnsent = false;
    act(async () => {
      await call("set", { ...owner, at: cell.at, text });
      if (!isUnsent) setDirty(false);
      report("");
    }, report);
  };
  control.ariaLabel = owner.type + cell.at.replaceAll("/", ".");
  control.addEventListener("input", () => setDirty(true));
  // Typed text is sent on Enter or on leaving; a change with no typing comes from a button.
  control.addEventListener("change", (event) => (!isTyped || !event.isTrusted) && commit());
  control.addEventListener("blur", () => isUnsent && commit());
  control.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && isTyped && !event.shiftKey && !event.isComposing) {
      event.preventDefault();
      if (isDirty) commit();
    } else if (event.key === "Escape" && isDirty) {
      event.stopPropagation();
      setDirty(false);
      report("");
      show(live);
    }
  });
  show(live);
  /** @param {?string} text @param {boolean} afterAction */
  const update = (text, afterAction) => {
    live = text;
    const isInUse = isDirty || (document.activeElement === control && !afterAction);
    if (!isInUse && read() !== text) show(text);
    if (!isDirty && extra instanceof HTMLButtonElement) extra.disabled = text === null;
  };
  return { element: make("span", { className: "cell" }, control, ...(extra ? [extra] : [])), update };
}

/** One field's label, editors and message. @param {Owner} owner @param {Field} field */
export function fieldView(owner, field) {
  const error = make("p", { className: "error", role: "alert" });
  const cells = field.cells.map((cell) => cellView(owner, field, cell, error));
  const grid = make("div", { className: "grid" }, ...cells.map((cell) => cell.element));
  grid.style.setProperty("--columns", String(Math.min(field.shape.at(-1) ?? 1, cells.length || 1, MAX_COLUMNS)));
  if (cells.length === 0) grid.append(make("span", { className: "quiet" }, "An object with no codec"));
  const dtype = field.dtype.toLowerCase() + field.shape.map((length) => `[${length}]`).join("");
  const label = make("div", { className: "label" }, field.label, make("small", {}, dtype));
  if (!field.saved) label.append(make("small", { className: "unsaved", title: "Saves leave this field out" }, "unsaved"));
  return {
    element: make("div", { className: "field" }, label, make("div", {}, grid, error)),
    /** @param {Field} latest @param {boolean} afterAction */
    update: (latest, afterAction) => cells.forEach((cell, i) => cell.update(latest.cells[i].text, afterAction)),
  };
}
