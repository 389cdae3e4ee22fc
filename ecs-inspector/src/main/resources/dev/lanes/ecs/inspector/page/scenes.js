import { act, call, post } from "./api.js";
import { button, make, notify, typed } from "./dom.js";
import { select, selection } from "./outline.js";

/** @param {string} name @param {object} body */
async function download(name, body) {
  const href = URL.createObjectURL(await (await post("download", body)).blob());
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {import("./api.js").Schema} schema */
export function startScenes(schema) {
  const picker = typed("file", HTMLInputElement);
  button("download-world").onclick = () => act(() => download("scene.json", { whole: true }));
  button("download-selection").onclick = () => act(() => download("prefab.json", { entities: selection() }));
  button("upload").onclick = () => picker.click();
  picker.onchange = () => {
    const file = picker.files?.[0];
    if (!file) return;
    act(async () => {
      select(await call("upload", file).finally(() => (picker.value = "")));
      notify(`Added ${file.name} to the world.`);
    });
  };
  button("save").hidden = schema.level === null;
  button("save").onclick = () =>
    act(async () => {
      await call("save");
      notify(`Saved ${schema.level}.`);
    });
}
