import { enterFields } from "./details.js";
import { byId } from "./dom.js";

/** The button that each key presses, wherever the focus is. @type {Record<string, string>} */
const CHORDS = { "ctrl+z": "undo", "ctrl+shift+z": "redo", "ctrl+y": "redo", "ctrl+s": "save" };

/** These work only in the outline and the viewport, so that typing never becomes a command. @type {Record<string, string>} */
const LETTERS = { n: "spawn", "shift+n": "spawn-child", d: "clone", delete: "despawn", p: "pause", ".": "step", ",": "earlier", f: "frame", g: "snap" };

const REPEATING = ["undo", "redo", "step", "earlier"];

addEventListener("keydown", (event) => {
  if (event.defaultPrevented || event.altKey || document.querySelector("dialog[open]")) return;
  const keys = `${event.ctrlKey || event.metaKey ? "ctrl+" : ""}${event.shiftKey ? "shift+" : ""}${event.key.toLowerCase()}`;
  const isIn = (/** @type {string} */ selector) => event.target instanceof Element && event.target.matches(selector);
  const takesCommands = isIn("#tree, #canvas");
  if (keys === "escape") return void (takesCommands || byId("tree").focus());
  if (takesCommands && (keys === "enter" || event.key === "/")) {
    event.preventDefault();
    return keys === "enter" ? enterFields() : byId("filter").focus();
  }
  // Text that is being typed has an undo of its own.
  if (keys !== "ctrl+s" && isIn(".dirty, #filter, #target, #grid, #typeahead")) return;
  const id = CHORDS[keys] ?? (takesCommands ? LETTERS[keys] : undefined);
  if (!id || byId(id).closest("[hidden]")) return;
  event.preventDefault();
  if (!event.repeat || REPEATING.includes(id)) byId(id).dispatchEvent(new MouseEvent("click"));
});
