import { call } from "./api.js";
import { byId, count, fill, make, setText, size } from "./dom.js";
import { setFilter } from "./outline.js";

/** Returns a filter that finds one of the sets alone. @param {string[]} components @param {string[][]} sets */
function filterFor(components, sets) {
  const supersets = sets.filter((set) => components.every((name) => set.includes(name)));
  const others = new Set(supersets.flat().filter((name) => !components.includes(name)));
  return [...components, ...[...others].map((name) => `!${name}`)].join(" ");
}

/** @param {string[]} components @param {string[][]} sets */
function archetypeRow(components, sets) {
  const onclick = () => setFilter(filterFor(components, sets));
  const name = make("button", { className: "link", title: "Filter the outline", onclick }, components.join(" ") || "No components");
  return make("tr", {}, make("td", {}, name), make("td"), make("td"));
}

export async function readArchetypes() {
  /** @type {{components: string[], count: number, bytes: number, reserved: number | null}[]} */
  const archetypes = await call("archetypes");
  const sets = archetypes.map((archetype) => archetype.components);
  fill(byId("archetypes"), sets, () => sets.map((set) => archetypeRow(set, sets)));
  byId("archetypes").querySelectorAll("tr").forEach((row, i) => {
    setText(row.cells[1], count(archetypes[i].count));
    const { bytes, reserved } = archetypes[i];
    setText(row.cells[2], size(bytes));
    row.cells[2].title = reserved === null ? "" : `Its arrays take ${size(reserved)}, spare room included.`;
  });
}
