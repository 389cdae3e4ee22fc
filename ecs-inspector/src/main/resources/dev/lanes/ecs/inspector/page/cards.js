import { act, send } from "./api.js";
import { icon, make } from "./dom.js";
import { fieldView } from "./fields.js";
import { chooseField, link } from "./selection.js";

/** @typedef {{type: string, target: ?string, fields: import("./fields.js").Field[]}} Form */

const isTypingIn = (/** @type {Element} */ element) => !!element.querySelector(":is(input, textarea, select):focus");

/** The records of a selection or of the singletons. Each keeps its card while it lasts, so that a neighbour's coming or going disturbs no edit. */
export class Cards {
  /** @type {Map<string, {element: HTMLElement, fields: import("./fields.js").View[]}>} */
  #cards = new Map();

  /** @type {string[]} */
  #entities = [];

  /** @param {HTMLElement} container @param {() => Promise<void>} reread */
  constructor(container, reread) {
    this.container = container;
    this.reread = reread;
  }

  /** @param {string[]} entities The last is the one that is shown. @param {Form[]} forms @param {boolean} afterUndo */
  show(entities, forms, afterUndo) {
    if (entities.length !== this.#entities.length || entities.some((id, i) => id !== this.#entities[i])) {
      this.container.replaceChildren();
      this.#cards.clear();
      this.#entities = entities;
    }
    const wanted = new Map(forms.filter((form) => !form.target || entities.length === 1).map((form) => [`${form.type} ${form.target}`, form]));
    for (const [key, { element }] of this.#cards) {
      // One that goes in the middle of an edit stays until the user leaves it.
      element.classList.toggle("gone", !wanted.has(key));
      if (!wanted.has(key) && !isTypingIn(element)) {
        if (element.contains(document.activeElement)) this.container.focus();
        element.remove();
        this.#cards.delete(key);
      }
    }
    [...wanted].forEach(([key, form], position) => {
      const view = this.#cards.get(key) ?? this.#card(form);
      this.#cards.set(key, view);
      if (!view.element.isConnected) this.container.insertBefore(view.element, this.container.children.item(position));
      view.fields.forEach((field, i) => field.update(form.fields[i], afterUndo));
    });
  }

  /** @param {Form} form */
  #card(form) {
    const owner = { type: form.type, entity: this.#entities.at(-1) ?? null, target: form.target };
    const others = this.#entities.slice(0, -1);
    /** @type {import("./cell.js").Holder} */
    const holder = {
      type: form.type,
      choose: (at) => chooseField({ ...owner, at }),
      set: async (at, text) => {
        await send("set", { ...owner, others, at, text });
        // The next edit must know where a changed key has moved to.
        if (form.fields.some((field) => field.items)) await this.reread();
      },
    };
    const heading = make("h3", {}, form.type);
    if (form.target) heading.append(make("span", { className: "quiet" }, "→"), link(form.target));
    if (others.length === 0) {
      holder.edit = (name, at, index) => act(() => send(name, { ...owner, at, index }));
      if (owner.entity) heading.append(icon("×", `Remove ${form.type}`, () => act(() => send(form.target ? "unrelate" : "remove", owner))));
    }
    const fields = form.fields.map((field) => fieldView(holder, field));
    return { fields, element: make("article", {}, heading, ...fields.map((field) => field.element)) };
  }
}
