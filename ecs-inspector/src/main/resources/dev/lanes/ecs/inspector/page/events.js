import { act, ask, call, freshness, schema, send } from "./api.js";
import { Cards } from "./cards.js";
import { commitTyping } from "./cell.js";
import { button, byId, count, fill, make, typed } from "./dom.js";
import { fieldView } from "./fields.js";

/** @typedef {{type: string, count: number, first: string[]}} Waiting */

const singletons = new Cards(byId("singletons"), () => readShared(true));
const type = typed("event-type", HTMLSelectElement);

/** What has been typed into the event that is about to be sent. @type {Map<string, ?string>} */
let typedCells = new Map();

/** Reads the singletons and the unread events. @param {boolean} isInOrder Whether the caller has its turn among the edits. */
export async function readShared(isInOrder = false, afterUndo = false) {
  const isFresh = freshness();
  /** @type {{forms: import("./cards.js").Form[], events: Waiting[]} | string} */
  const shared = await ask("singletons");
  if (typeof shared === "string") throw new Error(shared);
  if (!isInOrder && !isFresh()) return;
  singletons.show([], shared.forms, afterUndo);
  fill(byId("events"), shared.events, () => shared.events.map(waitingView));
}

export async function readEvents() {
  if (!byId("draft").hasChildNodes()) await draft();
  await readShared();
}

/** @param {Waiting} events */
function waitingView(events) {
  const lines = events.first.map((text) => make("div", { className: "quiet" }, text));
  return make("div", {}, make("b", {}, events.type), `: ${count(events.count)} unread`, ...lines);
}

async function draft() {
  /** @type {import("./cards.js").Form} */
  const form = await call("draft", { type: type.value });
  const cells = (typedCells = new Map());
  /** @type {import("./cell.js").Holder} */
  const holder = { type: form.type, set: async (at, text) => void cells.set(at, text) };
  byId("draft").replaceChildren(make("div", {}, ...form.fields.map((field) => fieldView(holder, field).element)));
}

type.append(...schema.events.map((name) => new Option(name)));
type.onchange = () => act(draft);
button("send").onclick = () => {
  commitTyping();
  act(() => send("send", { type: type.value, cells: [...typedCells].map(([at, text]) => ({ at, text })) }));
};
