import { act } from "./api.js";
import { make, notify } from "./dom.js";
import { editorFor } from "./editors.js";

/**
 * @typedef {{at: string, text: ?string, dead?: boolean, mixed?: boolean}} Cell
 * @typedef {{type: string, set: (at: string, text: ?string) => Promise<void>, choose?: (at: string) => void,
 *   edit?: (name: string, at: string, index?: number) => void}} Holder What has the values, and how to change them.
 */

/** The cells whose text the game has not taken, and how to send each if it has yet to go. @type {Map<HTMLElement, () => void>} */
const dirty = new Map();

const dirtyControls = () => [...dirty.keys()].filter((control) => control.isConnected || !dirty.delete(control));

/** Sends what has been typed, and leaves the focus where it is. */
export const commitTyping = () => dirtyControls().forEach((control) => dirty.get(control)?.());

/** Returns the names of the fields whose text is not in the world. */
export const unsettledFields = () => dirtyControls().map((control) => control.ariaLabel ?? "");

/** @param {Holder} holder @param {{dtype: string, constants: string[]}} field @param {Cell} first @param {HTMLElement} error */
export function cellView(holder, field, first, error) {
  const { control, extra, read, show } = editorFor(field);
  const element = make("span", { className: "cell" }, control, ...(extra ? [extra] : []));
  const isTyped = field.dtype !== "BOOL" && field.dtype !== "ENUM";
  let live = first;
  let isUnsent = false;
  const report = (/** @type {string} */ message) => {
    error.textContent = message;
    // Leaving a field sends it, and the next selection may then take its message away.
    if (message && document.activeElement !== control) notify(`${control.ariaLabel}: ${message}`, "error");
    control.ariaInvalid = String(message !== "");
  };
  const setDirty = (/** @type {boolean} */ isDirty) => {
    isUnsent = isDirty;
    if (isDirty) dirty.set(control, () => isUnsent && commit());
    else dirty.delete(control);
    control.classList.toggle("dirty", isDirty);
  };
  const commit = () => {
    const text = read();
    setDirty(true);
    isUnsent = false;
    act(async () => {
      await holder.set(live.at, text);
      if (!isUnsent && read() === text) setDirty(false);
      report("");
    }, report);
  };
  control.addEventListener("input", () => setDirty(true));
  control.addEventListener("focus", () => holder.choose?.(live.at));
  // Typed text is sent on Enter or on leaving; a change with no typing comes from a button.
  control.addEventListener("change", (event) => (!isTyped || !event.isTrusted) && commit());
  control.addEventListener("blur", () => isUnsent && commit());
  control.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && isTyped && !event.shiftKey && !event.isComposing) {
      event.preventDefault();
      // A value that differs across the selection can be given to all as it stands.
      if (dirty.has(control) || live.mixed) commit();
    } else if (event.key === "Escape" && dirty.has(control)) {
      event.stopPropagation();
      setDirty(false);
      report("");
      show(live.text);
    }
  });
  /** Only the user's own undo or redo rewrites the field that has the focus. @param {Cell} cell @param {boolean} afterUndo */
  const update = (cell, afterUndo) => {
    live = cell;
    control.ariaLabel = holder.type + cell.at.replaceAll("/", ".");
    control.title = cell.dead ? "This entity has been despawned" : cell.mixed ? "The selected entities differ here" : "";
    element.classList.toggle("dead", !!cell.dead);
    element.classList.toggle("mixed", !!cell.mixed);
    if (dirty.has(control)) return;
    if (extra) extra.disabled = cell.text === null || !!cell.dead;
    const hasFocus = document.activeElement === control;
    if (read() === cell.text || (hasFocus && !afterUndo)) return;
    show(cell.text);
    if (hasFocus && (control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement)) control.select();
  };
  show(first.text);
  update(first, false);
  return { element, update };
}
