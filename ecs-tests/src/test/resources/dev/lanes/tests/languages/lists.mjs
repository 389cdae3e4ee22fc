import { readFileSync, writeFileSync } from "node:fs";
import { edit } from "./lists.js";

const state = edit();
writeFileSync("typescript.bin", state);

const { exports: rust } = (await WebAssembly.instantiate(readFileSync("lists.wasm"))).instance;
const start = rust.edit();
writeFileSync("rust.bin", new Uint8Array(rust.memory.buffer, start, state.byteLength));
