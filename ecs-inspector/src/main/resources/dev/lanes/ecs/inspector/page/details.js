import { act, ask, enqueue, freshness, reader, schema, send } from "./api.js";
import { Cards } from "./cards.js";
import { commitTyping } from "./cell.js";
import { button, byId, count, entities, fill, make, setText, typed } from "./dom.js";
import { link, selection } from "./selection.js";

/** @typedef {{id: string, forms: import("./cards.js").Form[], omitted: number, incoming: {type: string, count: number, sources: string[]}[]}} Details */

/** The game marks the values that differ among no more than this many. */
const MOST_COMPARED = 32;

const cards = new Cards(byId("forms"), () => read(true));
const component = typed("component", HTMLSelectElement);
const relation = typed("relation", HTMLSelectElement);
const target = typed("target", HTMLInputElement);

/** Takes the keys that are typed before the fields of a new selection have come. */
const typeahead = typed("typeahead", HTMLInputElement);

/** What was typed there before each Tab or Enter. @type {{text: string, key: string}[]} */
let typedAhead = [];

/** The selection that the panel is of. @type {string[]} */
let shown = [];
let clicksWaiting = 0;

/** @param {boolean} isInOrder Whether the caller has its turn among the edits. */
async function read(isInOrder = false, afterUndo = false) {
  const [chosen, isFresh] = [selection(), freshness()];
  const entity = chosen.at(-1);
  /** @type {Details | string} */
  const details = entity ? await ask("entity", { entity, others: chosen.slice(-1 - MOST_COMPARED, -1) }) : "Choose an entity, or spawn one.";
  if (chosen !== selection() || !(isInOrder || isFresh())) return;
  const isNew = chosen !== shown;
  shown = chosen;
  if (isNew) setText(byId("adder-error"), "");
  setText(byId("entity-title"), chosen.length > 1 ? entities(chosen.length) : entity ? `Entity ${entity}` : "No selection");
  byId("entity").inert = clicksWaiting > 0;
  // The fields of an entity that dies stay, so that the focus does.
  byId("entity").classList.toggle("gone", typeof details === "string");
  byId("entity").hidden = typeof details === "string" && (isNew || byId("entity").hidden);
  if (typeof details === "string") setText(byId("entity-note"), details);
  else show(details, afterUndo);
}

/** @param {Details} details @param {boolean} afterUndo */
function show(details, afterUndo) {
  const isSingle = shown.length === 1;
  const omitted = details.omitted ? `${count(details.omitted)} more edges are not shown.` : "";
  setText(byId("entity-note"), isSingle ? omitted : `These are the values of ${details.id}. An edit goes to all that have the component.`);
  cards.show(shown, details.forms, afterUndo);
  const incoming = isSingle ? details.incoming : [];
  fill(byId("incoming"), incoming, () =>
    incoming.map((edges) => make("p", {}, make("span", { className: "quiet" }, `${edges.type} from ${count(edges.count)}:`), ...edges.sources.map(link))));
  const lacking = schema.components.filter((name) => !details.forms.some((form) => form.type === name));
  if (document.activeElement !== component) {
    const before = component.value;
    fill(component, lacking, () => lacking.map((name) => new Option(name, name, false, name === before)));
  }
  byId("components").hidden = !isSingle || lacking.length === 0;
  byId("relations").hidden = !isSingle || schema.relations.length === 0;
}

export const refreshEntity = reader(read);

/** For a task that has just undone or redone an edit. */
export const showUndone = () => read(true, true);

/** Moves the focus to the selection's first field. No key is lost on the way, or goes to another entity. */
export function enterFields() {
  typedAhead = [];
  typeahead.value = "";
  typeahead.focus();
  enqueue(async () => {
    await read(true);
    if (document.activeElement === typeahead) replayTyping([...typedAhead, { text: typeahead.value, key: "" }]);
  });
}

/** @param {{text: string, key: string}[]} runs */
function replayTyping(runs) {
  const controls = [...byId("forms").querySelectorAll("input, select, textarea")].filter((control) => control.checkVisibility());
  if (controls.length === 0) return byId("forms").focus();
  let at = 0;
  for (const { text, key } of runs) {
    const control = controls[Math.min(at, controls.length - 1)];
    if (control instanceof HTMLElement) control.focus();
    if (control instanceof HTMLTextAreaElement || (control instanceof HTMLInputElement && control.type === "text")) {
      control.select();
      if (text) {
        control.setRangeText(text, 0, control.value.length, "end");
        control.dispatchEvent(new Event("input"));
      }
    }
    if (key) commitTyping();
    at = Math.max(0, at + (key === "Tab" ? 1 : key === "Back" ? -1 : 0));
  }
}

/** @param {string} name @param {object} body */
function submit(name, body) {
  const entity = shown.at(-1);
  const report = (/** @type {string} */ message) => setText(byId("adder-error"), message);
  report("");
  act(() => send(name, { entity, ...body }), report);
}

const relate = () => submit("relate", { type: relation.value, target: target.value });
relation.append(...schema.relations.map((name) => new Option(name)));
button("add").onclick = () => submit("add", { type: component.value });
button("relate").onclick = relate;
target.addEventListener("keydown", (event) => event.key === "Enter" && relate());
typeahead.addEventListener("keydown", (event) => {
  if (event.key !== "Tab" && event.key !== "Enter") return;
  event.preventDefault();
  typedAhead.push({ text: typeahead.value, key: event.shiftKey && event.key === "Tab" ? "Back" : event.key });
  typeahead.value = "";
});
/** Until the next reading comes, the fields are another entity's. */
function leave() {
  commitTyping();
  byId("entity").inert = true;
}

addEventListener("selecting", () => {
  clicksWaiting++;
  leave();
  // After the click's own turn.
  queueMicrotask(() => enqueue(async () => clicksWaiting--));
});
addEventListener("selected", () => {
  leave();
  refreshEntity();
});
