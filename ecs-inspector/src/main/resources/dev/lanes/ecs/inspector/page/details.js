import { GONE, INVALID, Refusal, act, call } from "./api.js";
import { button, byId, count, fill, make, setText, typed } from "./dom.js";
import { fieldView, follow } from "./fields.js";
import { primary } from "./outline.js";

/**
 * @typedef {{type: string, target: ?string, fields: import("./fields.js").Field[]}} Form
 * @typedef {{type: string, count: number, first: string[]}} Waiting
 * @typedef {{forms: Form[], omitted: number, incoming: {type: string, count: number, sources: string[]}[], events: Waiting[]}} Details
 */

const link = (/** @type {string} */ id) => make("button", { className: "link", onclick: () => follow(id) }, id);

/** @param {?string} entity @param {Form} form */
function card(entity, form) {
  const owner = { type: form.type, entity, target: form.target };
  const heading = make("h3", {}, form.type);
  if (form.target) heading.append(make("span", { className: "quiet" }, "→"), link(form.target));
  if (entity) {
    const title = `Remove ${form.type}`;
    const onclick = () => act(() => call(form.target ? "unrelate" : "remove", owner));
    heading.append(make("button", { className: "icon", title, ariaLabel: title, onclick }, "×"));
  }
  const fields = form.fields.map((field) => fieldView(owner, field));
  return { fields, element: make("article", {}, heading, ...fields.map((field) => field.element)) };
}

/** Keeps each card while its record lasts, so that a neighbour's coming or going disturbs no edit. */
class Cards {
  /** @type {Map<string, ReturnType<typeof card>>} */
  #cards = new Map();

  /** @param {HTMLElement} container */
  constructor(container) {
    this.container = container;
  }

  /** @param {?string} entity @param {Form[]} forms @param {boolean} afterAction */
  show(entity, forms, afterAction) {
    const wanted = new Map(forms.map((form) => [`${entity} ${form.type} ${form.target}`, form]));
    for (const [key, { element }] of this.#cards) {
      if (!wanted.has(key)) {
        element.remove();
        this.#cards.delete(key);
      }
    }
    [...wanted].forEach(([key, form], position) => {
      const view = this.#cards.get(key) ?? card(entity, form);
      this.#cards.set(key, view);
      if (!view.element.isConnected) this.container.insertBefore(view.element, this.container.children.item(position));
      view.fields.forEach((field, i) => field.update(form.fields[i], afterAction));
    });
  }
}

const entityCards = new Cards(byId("forms"));
const singletonCards = new Cards(byId("singletons"));
const component = typed("component", HTMLSelectElement);
const relation = typed("relation", HTMLSelectElement);
const target = typed("target", HTMLInputElement);

/** @type {string[]} */
let allComponents = [];

/** @type {?string} */
let shownEntity = null;

/** @param {import("./api.js").Schema} schema */
export function startDetails(schema) {
  allComponents = schema.components;
  relation.append(...schema.relations.map((name) => new Option(name)));
  byId("relations").hidden = schema.relations.length === 0;
  const report = (/** @type {string} */ message) => setText(byId("adder-error"), message);
  /** @param {string} name @param {object} body */
  const submit = (name, body) => {
    const entity = shownEntity;
    report("");
    act(() => call(name, { entity, ...body }), report);
  };
  const relate = () => submit("relate", { type: relation.value, target: target.value });
  button("add").onclick = () => submit("add", { type: component.value });
  button("relate").onclick = relate;
  target.addEventListener("keydown", (event) => event.key === "Enter" && relate());
}

/** Returns a call's details, or the reason why the world has none to give. @returns {Promise<Details | string>} */
function read(/** @type {string} */ name, body = {}) {
  return call(name, body).catch((error) => {
    if (error instanceof Refusal && [GONE, INVALID].includes(error.status)) return error.message;
    throw error;
  });
}

/** @param {boolean} afterAction */
export async function refreshEntity(afterAction) {
  const entity = primary();
  const details = entity ? await read("entity", { entity }) : "Choose an entity in the outline, or spawn one.";
  if (entity !== shownEntity) setText(byId("adder-error"), "");
  shownEntity = entity;
  setText(byId("entity-title"), entity ? `Entity ${entity}` : "No selection");
  byId("entity").hidden = typeof details === "string";
  if (typeof details === "string") return setText(byId("entity-note"), details);
  setText(byId("entity-note"), details.omitted ? `${count(details.omitted)} more edges are not shown.` : "");
  entityCards.show(entity, details.forms, afterAction);
  fill(byId("incoming"), details.incoming, () =>
    details.incoming.map((edges) =>
      make("p", {}, make("span", { className: "quiet" }, `${edges.type} from ${count(edges.count)}:`), ...edges.sources.map(link))));
  const lacking = allComponents.filter((name) => !details.forms.some((form) => form.type === name));
  fill(component, lacking, () => lacking.map((name) => new Option(name)));
  byId("components").hidden = lacking.length === 0;
}

/** @param {boolean} afterAction */
export async function refreshSingletons(afterAction) {
  const details = await read("singletons");
  if (typeof details === "string") throw new Error(details);
  byId("singletons-panel").hidden = details.forms.length === 0;
  singletonCards.show(null, details.forms, afterAction);
  byId("events-panel").hidden = details.events.length === 0;
  fill(byId("events"), details.events, () => details.events.map(waitingView));
}

/** @param {Waiting} events */
function waitingView(events) {
  const lines = events.first.map((text) => make("div", { className: "quiet" }, text));
  return make("div", {}, `${events.type}: ${count(events.count)} unread`, ...lines);
}
