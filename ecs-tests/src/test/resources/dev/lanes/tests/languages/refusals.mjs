// Each misuse of the generated TypeScript. It is JavaScript so that it can pass the wrong types.
import assert from "node:assert/strict";
import * as arena from "./arena.js";

const state = arena.createState();
const bytes = new Uint8Array(state.buffer);

function refuses(kind, message, call, ...parameters) {
  const before = bytes.slice();
  assert.throws(() => call(state, ...parameters), { name: "StateError", kind, message });
  assert.deepEqual(bytes, before);
}

const [stale, bare, e] = [arena.spawn(state), arena.spawn(state), arena.spawn(state)];
arena.addScalars(state, e);
arena.addBody(state, e);
arena.despawn(state, stale);
while (arena.entityCount(state) < arena.MAX_ENTITIES) {
  arena.addScalars(state, arena.spawn(state));
}

refuses("Full", /All 21 slots.*maxEntities/, arena.spawn);
for (const dead of [stale, 0, 0xffffffff, e + 0.5, e + 2 ** 32, NaN, undefined]) {
  assert(!arena.isAlive(state, dead) && !arena.hasScalars(state, dead));
  for (const call of [arena.despawn, arena.addBody, arena.getScalarsInt8, arena.setScalarsInt8]) {
    refuses("NotAlive", /is not alive.*isAlive/, call, dead, 1);
  }
}
refuses("NotAlive", />>> 0/, arena.despawn, -5);
refuses("DuplicateComponent", /already has Body/, arena.addBody, e);
refuses("MissingComponent", /has no Frozen/, arena.removeFrozen, e);
refuses("MissingComponent", /slot 1, generation 1\) has no Body/, arena.setBodyCentreX, bare, 1);
for (const index of [-1, 3, 0.5, NaN, undefined]) {
  refuses("BadIndex", /Body.pose.*dimension 1. Give 0 to 2/, arena.setBodyPose, e, 0, index, 1);
  refuses("BadIndex", /Clock.scores/, arena.getClockScores, index);
}

const values = {
  Flag: { fit: [false, true], misfit: [1, null] },
  Int8: { fit: [-128, 127], misfit: [-129, 128, 0.5, NaN, "1", 1n] },
  Int16: { fit: [-32768, 32767], misfit: [-32769, 32768] },
  Int32: { fit: [-(2 ** 31), 2 ** 31 - 1], misfit: [-(2 ** 31) - 1, 2 ** 31] },
  Int64: { fit: [-(2n ** 63n), 2n ** 63n - 1n], misfit: [-(2n ** 63n) - 1n, 2n ** 63n, 1] },
  Uint8: { fit: [0, 255], misfit: [-1, 256] },
  Uint16: { fit: [0, 65535], misfit: [-1, 65536] },
  Uint32: { fit: [0, 2 ** 32 - 1], misfit: [-1, 2 ** 32] },
  Float32: { fit: [-Infinity, NaN, -0, 2 ** 127], misfit: [1e39, -1e39, "1", undefined] },
  Float64: { fit: [Infinity, Number.MAX_VALUE], misfit: [1n, null] },
  Mood: { fit: [null, "ANGRY"], misfit: ["angry", 1, undefined] },
  Target: { fit: [0, stale, 0xffffffff], misfit: [5, -1, 2 ** 32, null] },
};
for (const [name, { fit, misfit }] of Object.entries(values)) {
  const [get, set] = [arena[`getScalars${name}`], arena[`setScalars${name}`]];
  for (const value of fit) {
    set(state, e, value);
    assert.equal(get(state, e), value);
  }
  for (const value of misfit) {
    refuses("BadValue", new RegExp(`Scalars.${name} cannot hold .* Give `, "i"), set, e, value);
  }
}

const row = arena.SCALARS_OFFSET + (e & 0xffff) * arena.SCALARS_STRIDE;
bytes[row + arena.SCALARS_MOOD_IN_ROW] = 4;
refuses("Corrupt", /enum/, arena.getScalarsMood, e);
bytes[row + arena.SCALARS_FLAG_IN_ROW] = 2;
refuses("Corrupt", /boolean/, arena.getScalarsFlag, e);

// Every function that takes a state checks its header.
const calls = Object.values(arena).filter((call) => /^function \w+\(state/.test(String(call)));
assert(calls.length > 60);
for (const call of calls) {
  refuses("WrongLength", /BYTE_SIZE/, () => call(new DataView(state.buffer, 1), e));
}
for (const [kind, message, at] of [
  ["WrongLayout", /layout/, arena.LAYOUT_HASH_AT + 7],
  ["WrongVersion", /format 3, not 1/, arena.FORMAT_VERSION_AT],
  ["WrongMagic", /LNFX/, arena.MAGIC_AT],
]) {
  bytes[at] ^= 2;
  for (const call of calls.filter((each) => each !== arena.initState)) {
    refuses(kind, message, call, e);
  }
}

console.log("all refused");
