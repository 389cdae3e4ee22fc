// Both languages behind one interface. Each has a state of its own, and each action returns
// whether it was accepted.
import { readFileSync } from "node:fs";
import * as arena from "./arena.js";
import * as ticks from "./ticks.js";

const { exports } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync("ticks.wasm")));

export const rust = engine(exports.memory.buffer, exports.address(), {
  init: () => exports.init() === 1,
  check: () => exports.check() === 1,
  tick: () => exports.tick() === 1,
  wrap: () => exports.wrap() === 1,
  refusals: exports.refusals,
});

const ODD_OFFSET = 3;

export const typescript = engine(new SharedArrayBuffer(arena.BYTE_SIZE + 8), ODD_OFFSET, {
  init: () => succeeds(arena.initState),
  check: () => succeeds(arena.checkState),
  tick: () => succeeds(ticks.tick),
  wrap: () => succeeds(ticks.wrap),
});

function engine(buffer, offset, actions) {
  return {
    state: new DataView(buffer, offset, arena.BYTE_SIZE),
    bytes: new Uint8Array(buffer, offset, arena.BYTE_SIZE),
    ...actions,
  };
}

function succeeds(action) {
  try {
    action(typescript.state);
    return true;
  } catch (error) {
    if (error instanceof arena.StateError) {
      return false;
    }
    throw error;
  }
}
