import { notify } from "./dom.js";

/**
 * @typedef {{name: string, level: ?string, hierarchy: ?string, components: string[], relations: string[], events: string[],
 *   prefabs: string[], singletons: boolean, playable: boolean, timeline: boolean, profiled: boolean, viewport: boolean, yUp: boolean,
 *   wholePositions: boolean}} Schema
 * @typedef {{name: string, runs: number, nanos: number, path: string, obstacle: string}} Timing
 * @typedef {{first: number, last: number, at: number, branch: number, bytes: number, budget: number, tooLarge: number}} Extent
 * @typedef {{size: number, paused: boolean, failure: string, frames: number, revision: number, undo: string, redo: string,
 *   unsaved: boolean, conflict?: boolean, comments?: boolean, timings: Timing[], timeline: ?Extent}} Status
 */

/** The statuses that the page tells apart. */
const [UNREACHABLE, GONE, INVALID, UNAVAILABLE] = [0, 410, 422, 503];

/** How long the game may take to start on an edit. */
export const PATIENCE_MILLIS = 1500;

class Refusal extends Error {
  /** @param {number} status @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

export const messageOf = (/** @type {unknown} */ error) => (error instanceof Error ? error.message : String(error));

/** The game's clock less the page's. A slow reply understates it, so it falls only slowly. */
let clockOffset = -Infinity;

/** @param {string} name @param {object} body @param {Record<string, string>} headers */
export async function post(name, body, headers = {}) {
  const request = { method: "POST", headers, body: body instanceof Blob ? body : JSON.stringify(body) };
  const response = await fetch(`api/${name}`, request).catch(() => {
    throw new Refusal(UNREACHABLE, "The game has ended, or has closed its inspector.");
  });
  clockOffset = Math.max(clockOffset - 20, Number(response.headers.get("Lanes-Clock")) - performance.now());
  if (!response.ok) throw new Refusal(response.status, await response.text());
  return response;
}

/** @param {string} name @param {object} body */
export const call = async (name, body = {}) => (await post(name, body)).json();

/** As call, but gives the reason as a string if the world has nothing of the kind. @param {string} name @param {object} body */
export function ask(name, body = {}) {
  return call(name, body).catch((error) => {
    if (error instanceof Refusal && [GONE, INVALID].includes(error.status)) return error.message;
    throw error;
  });
}

/**
 * Sends an edit, which the game drops if it gets it late, and returns the entities that it made.
 * @param {string} name @param {object} body @returns {Promise<string[]>}
 */
export async function send(name, body = {}) {
  const deadline = Math.ceil(performance.now() + clockOffset + PATIENCE_MILLIS);
  const response = await post(name, body, { "Lanes-Deadline": String(deadline) });
  const note = response.headers.get("Lanes-Note");
  if (note) notify(decodeURIComponent(note.replaceAll("+", " ")), "warning");
  return response.json();
}

/** @type {Schema} */
export const schema = await call("schema");

let tail = Promise.resolve();
let pending = 0;
let finished = 0;
let stalls = 0;
let isStalled = false;

export const isBusy = () => pending > 0;

/** Returns a test of whether a reading that starts now will still be true of the world as the user has left it. */
export function freshness() {
  const start = finished;
  return () => pending === 0 && finished === start;
}

/** @param {boolean} stalled */
export function setStalled(stalled) {
  if (stalled && !isStalled) stalls++;
  isStalled = stalled;
}

/**
 * Runs tasks one at a time, so that keys and edits keep their order.
 * @param {() => Promise<unknown>} task
 * @param {(message: string) => void} report
 */
export function enqueue(task, report = (message) => notify(message, "error")) {
  tail = tail.then(task).then(() => {}, (error) => report(messageOf(error)));
  return tail;
}

/**
 * Does what the user asked for, unless the game stops answering first, and then has the page read the world again.
 * @param {() => Promise<unknown>} task
 * @param {(message: string) => void} [report]
 */
export function act(task, report) {
  const stallsBefore = isStalled ? -1 : stalls;
  if (pending++ === 0) notify("");
  return enqueue(async () => {
    try {
      if (stalls !== stallsBefore) throw new Error("The game isn't answering, so that was dropped.");
      await task();
    } finally {
      pending--;
      finished++;
      dispatchEvent(new Event("acted"));
    }
  }, report);
}

/**
 * Returns a function that has something read. Calls that come while it is being read share one more reading.
 * @param {() => Promise<unknown>} read
 */
export function reader(read) {
  let isReading = false;
  let isDue = false;
  return async () => {
    isDue = true;
    if (isReading) return;
    isReading = true;
    while (isDue) {
      isDue = false;
      await read().catch((error) => {
        // The banner tells of a game that has stopped.
        if (!(error instanceof Refusal && [UNREACHABLE, UNAVAILABLE].includes(error.status))) notify(messageOf(error), "error");
      });
    }
    isReading = false;
  };
}
