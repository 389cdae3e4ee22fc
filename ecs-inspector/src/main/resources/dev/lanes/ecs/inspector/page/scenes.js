import { act, post, send } from "./api.js";
import { commitTyping } from "./cell.js";
import { button, byId, make, notify, typed } from "./dom.js";
import { select, selection } from "./selection.js";

const picker = typed("file", HTMLInputElement);

/** @param {string} name @param {() => object} body */
function download(name, body) {
  commitTyping();
  act(async () => {
    const href = URL.createObjectURL(await (await post("download", body())).blob());
    make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}

button("download-world").onclick = () => download("scene.json", () => ({ whole: true }));
button("download-selection").onclick = () => download("prefab.json", () => ({ entities: selection() }));
button("upload").onclick = () => picker.click();
picker.onchange = () => {
  const file = picker.files?.[0];
  if (!file) return;
  act(async () => {
    select(await send("upload", file).finally(() => (picker.value = "")));
    const note = byId("notice").textContent;
    notify(`Added ${file.name} to the world. ${note}`, note ? "warning" : "");
  });
};
