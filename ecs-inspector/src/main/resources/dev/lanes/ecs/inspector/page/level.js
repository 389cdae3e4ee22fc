import { act, call, isBusy, schema, send } from "./api.js";
import { commitTyping, unsettledFields } from "./cell.js";
import { button, byId, confirmed, notify, setText } from "./dom.js";
import { select } from "./selection.js";

let mayBeUnsaved = false;
let isWorking = false;

/** @param {import("./api.js").Status} status */
export function showLevel({ unsaved, conflict }) {
  mayBeUnsaved = unsaved;
  setText(button("save"), unsaved ? "Save •" : "Save");
  byId("conflict").hidden = !conflict;
}

/** Asks about whatever writing the file would lose. @param {boolean} isAlwaysWritten */
async function mayWrite(isAlwaysWritten) {
  const refused = unsettledFields();
  if (refused.length > 0 && !(await confirmed(`What you typed in ${refused.join(", ")} was refused, and will not be saved.`, "Save without it"))) return false;
  /** @type {import("./api.js").Status} */
  const { comments, unsaved, conflict } = await call("status");
  const isLost = comments && !conflict && (isAlwaysWritten || unsaved);
  return !isLost || confirmed(`${schema.level} has comments, which saving will remove.`, "Save without them");
}

/** Makes a button do something to the file. A double click does it once. @param {string} id @param {() => Promise<?string>} work */
function bind(id, work) {
  button(id).onclick = () => {
    if (isWorking) return;
    isWorking = true;
    commitTyping();
    act(async () => notify((await work()) ?? "Nothing was changed.")).then(() => (isWorking = false));
  };
}

bind("save", async () => ((await mayWrite(true)) ? send("save").then(() => `Saved ${schema.level}.`) : null));
bind("overwrite", async () => ((await mayWrite(true)) ? send("overwrite").then(() => `Overwrote ${schema.level}.`) : null));
bind("play", async () => ((await mayWrite(false)) ? send("play").then(() => `Playing ${schema.level}.`) : null));
bind("load", async () => {
  const hasEdits = (await call("status")).unsaved || unsettledFields().length > 0;
  if (hasEdits && !(await confirmed("Loading discards your unsaved edits. Download world keeps a copy of them.", "Discard and load"))) return null;
  await send("load");
  select([]);
  return `Loaded ${schema.level}.`;
});
button("save").hidden = schema.level === null;
button("play").hidden = !schema.playable;
setText(byId("conflict-text"), `Something else has changed ${schema.level}.`);

// Until the next status tells.
addEventListener("acted", () => (mayBeUnsaved = schema.level !== null));
addEventListener("beforeunload", (event) => (mayBeUnsaved || isBusy() || unsettledFields().length > 0) && event.preventDefault());
