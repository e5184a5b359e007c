// Has the page's engine answer the question in a file: node engine.mjs ENGINE.wasm QUESTION
import { openSync, readFileSync } from "node:fs";
import { WASI } from "node:wasi";

const [engine, question] = process.argv.slice(2);
const wasi = new WASI({ version: "preview1", stdin: openSync(question) });
const { instance } = await WebAssembly.instantiate(readFileSync(engine), {
  wasi_snapshot_preview1: wasi.wasiImport,
});
wasi.start(instance);
