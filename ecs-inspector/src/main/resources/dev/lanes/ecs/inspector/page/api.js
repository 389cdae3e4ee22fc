import { notify } from "./dom.js";

/** @typedef {{name: string, level: ?string, hierarchy: ?string, components: string[], relations: string[]}} Schema */

/** The statuses that the page tells apart. */
export const GONE = 410;
export const INVALID = 422;

export class Refusal extends Error {
  /** @param {number} status @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

export const messageOf = (/** @type {unknown} */ error) => (error instanceof Error ? error.message : String(error));

/** @param {string} name @param {object} body */
export async function post(name, body) {
  const request = { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
  const response = await fetch(`api/${name}`, request).catch(() => {
    throw new Refusal(0, "The game has ended, or has closed its inspector.");
  });
  if (!response.ok) throw new Refusal(response.status, await response.text());
  return response;
}

/** @param {string} name @param {object} body */
export const call = async (name, body = {}) => (await post(name, body)).json();

let tail = Promise.resolve();

/**
 * Runs tasks one at a time, so that edits keep their order and no old reading lands after one.
 * @param {() => Promise<void>} task
 * @param {(message: string) => void} report
 */
export function enqueue(task, report) {
  tail = tail.then(task).catch((error) => report(messageOf(error)));
  return tail;
}

/**
 * Does what the user asked for, and then has the page read the world again.
 * @param {() => Promise<void>} task
 * @param {(message: string) => void} report
 */
export function act(task, report = (message) => notify(message, true)) {
  notify("");
  enqueue(async () => {
    await task();
    dispatchEvent(new Event("acted"));
  }, report);
}
