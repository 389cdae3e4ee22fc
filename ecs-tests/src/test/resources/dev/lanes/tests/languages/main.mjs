// What ThreeLanguagesTest runs: node main.mjs <command> <language> [rounds].
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import * as arena from "./arena.js";
import * as engines from "./engines.mjs";
import { describe } from "./ticks.js";

const [command, language, rounds] = process.argv.slice(2);
const engine = engines[language];

const commands = {
  init() {
    engine.bytes.fill(0xaa);
    assert(engine.init());
    writeFileSync("out.bin", engine.bytes);
  },

  play() {
    engine.bytes.set(readFileSync("in.bin"));
    for (let round = 0; round < rounds; round++) {
      assert(round !== rounds / 2 || engine.wrap());
      assert(engine.tick() && engine.check());
      writeFileSync(`${round}.bin`, engine.bytes);
      console.log(`${describe(engine.state)}\n`);
    }
  },

  refusals() {
    console.log(String(engine.refusals()));
  },

  // Prints, for each bit of the header and the table, whether a state with it flipped is accepted.
  flips() {
    const { rust, typescript } = engines;
    const masksEnd = arena.MASKS_AT + arena.MAX_ENTITIES * arena.MASK_BYTES;
    for (let bit = 0; bit < arena.SCALARS_OFFSET * 8; bit++) {
      const at = bit >> 3;
      const damaged = readFileSync("in.bin");
      damaged[at] ^= 1 << (bit & 7);
      rust.bytes.set(damaged);
      typescript.bytes.set(damaged);
      const accepted = rust.check();
      assert.equal(typescript.check(), accepted, `bit ${bit}`);
      // Unchecked damage may be refused, but must not trap or throw anything else.
      for (let round = 0; round < 10; round++) {
        const outcomes = [rust.tick(), typescript.tick()];
        assert(!accepted || outcomes.every(Boolean), `bit ${bit}`);
      }
      const cleared = (damaged[at] & (1 << (bit & 7))) === 0;
      const inMask = at >= arena.MASKS_AT && at < masksEnd;
      console.log(accepted && cleared && inMask ? "mask" : String(accepted));
    }
  },
};

commands[command]();
