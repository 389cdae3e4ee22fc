import { icon, make } from "./dom.js";
import { selectInTurn } from "./selection.js";

/**
 * The control for one value, which it holds as text.
 * @typedef {{control: HTMLElement, extra?: HTMLButtonElement, read: () => ?string, show: (text: ?string) => void}} Editor
 */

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
  return { ...editor, extra: icon("→", "Go to this entity", () => selectInTurn(() => [editor.read() ?? ""])) };
}

/** A text area, since an input would drop line breaks. @returns {Editor} */
function string() {
  const control = make("textarea", { rows: 1, spellcheck: false });
  let isNull = false;
  const show = (/** @type {?string} */ text) => {
    isNull = text === null;
    control.value = text ?? "";
    control.placeholder = isNull ? "null" : "";
  };
  control.oninput = () => (isNull = false);
  const extra = icon("∅", "Set to null", () => {
    show(null);
    control.dispatchEvent(new Event("change"));
  });
  return { control, extra, read: () => (isNull ? null : control.value), show };
}

/** @param {{dtype: string, constants: string[]}} field */
export function editorFor(field) {
  switch (field.dtype) {
    case "BOOL": return checkbox();
    case "ENUM": return list(field.constants);
    case "STRING": return string();
    case "ENTITY": return reference();
    default: return line();
  }
}
