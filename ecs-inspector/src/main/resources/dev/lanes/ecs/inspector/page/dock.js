import { reader, schema } from "./api.js";
import { readArchetypes } from "./archetypes.js";
import { byId, make } from "./dom.js";
import { readEvents, readShared } from "./events.js";
import { readHistory } from "./history.js";
import { showProfile } from "./profiler.js";

/** Only the panel on show is read. A costly one is read with the outline. */
const PANELS = [
  { id: "timings", title: "Systems", isOffered: schema.profiled, read: showProfile, isCostly: false },
  { id: "history", title: "History", isOffered: schema.timeline, read: readHistory, isCostly: false },
  { id: "singletons", title: "Singletons", isOffered: schema.singletons, read: readShared, isCostly: false },
  { id: "events", title: "Events", isOffered: schema.events.length > 0, read: readEvents, isCostly: false },
  { id: "archetypes", title: "Archetypes", isOffered: true, read: readArchetypes, isCostly: true },
]
  .filter((panel) => panel.isOffered)
  .map((panel) => ({ ...panel, refresh: reader(panel.read), tab: make("button", { id: `${panel.id}-tab`, role: "tab" }, panel.title) }));

let active = PANELS[0];

/** @param {boolean} isSurvey */
export function refreshDock(isSurvey) {
  if (isSurvey || !active.isCostly) active.refresh();
}

/** @param {typeof active} chosen */
function open(chosen) {
  active = chosen;
  for (const panel of PANELS) {
    panel.tab.ariaSelected = String(panel === chosen);
    byId(`${panel.id}-panel`).hidden = panel !== chosen;
  }
  refreshDock(true);
}

for (const panel of PANELS) {
  panel.tab.onclick = () => open(panel);
  byId("tabs").append(panel.tab);
}
open(active);
